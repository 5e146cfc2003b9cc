"""What a scenario shows of its goal."""

from collections.abc import Callable
from typing import NamedTuple

from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.ui.kit import Box, Frame


class Tally(NamedTuple):
    """One count of a player's progress. `sign` is markup; `name` and `note` explain it."""

    id: str
    sign: str
    value: str
    name: str
    note: str


class Goal(NamedTuple):
    colour: str
    paint: Callable[[Frame, Box, Position], None]
    status: Callable[[Position], str]
    """A line on how near the end is."""
    tallies: Callable[[CardSet, Player], list[Tally]]


def fitted(box: Box, aspect: float) -> Box:
    """The largest box of that width to height in the middle of this one."""
    height = min(box.h, box.w / aspect)
    return Box.around(box.cx, box.cy, height * aspect, height)
