"""The levels that a player can choose: one planner, with more or less effort, memory and care."""

from typing import NamedTuple

from starfarers.ai.search.effort import Effort
from starfarers.language import N_, _


class Level(NamedTuple):
    name: str
    description: str
    effort: Effort
    forgetting: float = 0.0
    """The chance that a card seen on an earlier flight is forgotten for a turn."""
    slip: float = 0.0
    """The most that a move's worth is misjudged by, in turns of play."""


_GLANCE = Effort(starts=0, width=0, sector_width=0, beam=1)
LEVELS = {
    "easy": Level(N_("Easy"), N_("A beginner: forgets most cards and often misjudges a deal."), _GLANCE, 0.75, 0.7),
    "normal": Level(N_("Normal"), N_("A casual player: forgets some cards and makes small slips."), _GLANCE, 0.4, 0.35),
    "hard": Level(
        N_("Hard"),
        N_("Remembers every card it has seen and plans each flight."),
        Effort(starts=2, width=0, sector_width=0, beam=3),
    ),
    "expert": Level(
        N_("Expert"),
        N_("Remembers every card and searches much further. It never cheats."),
        Effort(starts=6, width=6, sector_width=2, beam=60, most=5000, checks=6, lines=1600, ends=6),
    ),
}
BOT_LEVELS = ("random", *LEVELS)


def level_name(level: str) -> str:
    return _(LEVELS[level].name) if level in LEVELS else _("Random")


def describe(level: str) -> str:
    return _(LEVELS[level].description)
