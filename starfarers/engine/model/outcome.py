"""How a game is scored, and how it ended."""

from enum import StrEnum, auto

from msgspec import Struct

from starfarers.engine.model.pieces import Seat


class Source(StrEnum):
    """Where points come from."""

    COLONIES = auto()
    MODULES = auto()
    MISSIONS = auto()
    TITLES = auto()


Score = dict[Source, int]


class Ending(StrEnum):
    POINTS = auto()
    RESIGNATION = auto()


class Outcome(Struct, frozen=True):
    """`points` are Moon's and Sun's."""

    winner: Seat
    points: tuple[int, int]
    ending: Ending
