"""How much a search may look at."""

from msgspec import Struct


class Effort(Struct, frozen=True, forbid_unknown_fields=True):
    """A thinking budget, counted in positions."""

    starts: int
    """Hauls expanded among those that the known cards lead to."""
    width: int
    """Hauls expanded for each further action, in a sector that is all known. Fewer where more cards may come."""
    sector_width: int
    """The same, for each sector, when choosing one."""
    beam: int
    """Lines of trade and build that are followed past each deal."""
    most: int = 600
    """Lines in one search of trade and build, however much the cards allow."""
    checks: int = 0
    """The beam with which each action at the current card is played through trade and build, if any."""
    lines: int = 0
    """Lines of trade and build that are searched for what the cards to come would allow."""
    trials: int = 0
    """Trial turns that may be played to settle a close choice."""
