"""How a game is scored, and how it ended."""

from enum import StrEnum, auto

from msgspec import Struct

from starfarers.engine.model.pieces import Seat


class Source(StrEnum):
    """Where points come from."""

    COLONIES = auto()
    MODULES = auto()
    MISSIONS = auto()
    PIRATES = auto()
    TITLES = auto()
    TRACES = auto()
    CREATURE = auto()
    SAVED = auto()
    ABOARD = auto()
    PARTS = auto()


Score = dict[Source, int]


class Ending(StrEnum):
    POINTS = auto()
    RESIGNATION = auto()
    IMPACT = auto()
    IMPACT_ON_ASTRO = auto()
    """The scores were level."""
    IMPACT_ON_SEAT = auto()
    """So was the Astro."""


class Outcome(Struct, frozen=True):
    """`points` are Moon's and Sun's."""

    winner: Seat
    points: tuple[int, int]
    ending: Ending
