"""What the players are called."""

from itertools import accumulate
from unicodedata import east_asian_width

from starfarers.ai.bots.rivals import is_known, level_name
from starfarers.engine.model.names import seat_name
from starfarers.engine.model.pieces import SEATS
from starfarers.language import _
from starfarers.storage import Contestant

_WIDEST = 14
"""In Latin letters; a name must leave room for the rest of a sentence."""


def shortened(name: str, widest: int = _WIDEST) -> str:
    widths = list(accumulate(2 if east_asian_width(letter) in "WF" or letter in "WM@" else 1 for letter in name))
    if not widths or widths[-1] <= widest:
        return name
    return name[: sum(width < widest for width in widths)].rstrip() + "…"


def _level_title(level: str) -> str:
    """A level of another release goes by its id."""
    return level_name(level) if is_known(level) else shortened(level.title())


def computer_name(level: str) -> str:
    return _("{level} AI").format(level=_level_title(level))


def names_of(players: tuple[Contestant, Contestant]) -> tuple[str, str]:
    """A computer goes by its level, and a person without a name by their ship. Namesakes are told apart by ship."""
    moon, sun = (
        shortened(player.name) or (computer_name(player.level) if player.level else seat_name(seat))
        for seat, player in zip(SEATS, players, strict=True)
    )
    if moon == sun:
        name = _level_title(players[0].level) if players[0].level else shortened(moon, _WIDEST // 2)
        moon, sun = (f"{name} {seat_name(seat)}" for seat in SEATS)
    return moon, sun
