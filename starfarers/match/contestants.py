"""What the players are called."""

from itertools import accumulate
from unicodedata import east_asian_width

from starfarers.ai.bots.rivals import is_known, level_name
from starfarers.engine.model.names import seat_name
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.language import _
from starfarers.storage import Contestant
from starfarers.wording.address import You

_WIDEST = 14
"""In Latin letters; a name must leave room for the rest of a sentence."""


def shortened(name: str, widest: int = _WIDEST) -> str:
    widths = list(accumulate(2 if east_asian_width(letter) in "WF" or letter in "WM@" else 1 for letter in name))
    if not widths or widths[-1] <= widest:
        return name
    return name[: sum(width < widest for width in widths)].rstrip() + "…"


def computer_name(level: str) -> str:
    """A rival of another release goes by its id."""
    return level_name(level) if is_known(level) else shortened(level.title())


def _own_name(player: Contestant, seat: Seat) -> str:
    return shortened(player.name) or (computer_name(player.level) if player.level else seat_name(seat))


def proper_names(players: tuple[Contestant, Contestant]) -> tuple[str, str]:
    """A rival goes by its own name, and a person without a name by their ship. Namesakes are told apart by ship."""
    moon, sun = map(_own_name, players, SEATS)
    if moon == sun:
        name = shortened(moon, _WIDEST if players[0].level else _WIDEST // 2)
        moon, sun = (f"{name} {seat_name(seat)}" for seat in SEATS)
    return moon, sun


def names_of(players: tuple[Contestant, Contestant], remote: Seat | None = None) -> tuple[str, str]:
    """As this screen has them: the only person at it, if nameless, is "You"."""
    names, you = list(proper_names(players)), You(_("You"))
    people = [seat for seat in SEATS if not players[seat].level and seat is not remote]
    if len(people) == 1 and not players[people[0]].name and you not in names:
        names[people[0]] = you
        other = people[0].rival
        names[other] = _own_name(players[other], other)
    return names[0], names[1]
