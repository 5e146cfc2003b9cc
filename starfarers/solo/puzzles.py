"""Positions to solve: the built-in sure wins, and a player's own mistakes."""

import gzip
import sys
from enum import Enum
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from starfarers.ai.coach.reports import Habit
from starfarers.bundle import PUZZLE_FILE
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import CardSet
from starfarers.language import N_, _

GRADES = range(1, 6)


class Idea(Enum):
    """What a sure win turns on. Its value is the first hint."""

    PIRATE = N_("A pirate stands between you and the win. Count your cannons and your Astro.")
    SENSOR = N_("The Sensor's cards are enough, in the right order.")
    NEW_POST = N_("A post that is founded now can be used in this turn.")
    TITLE_TAKEN = N_("A title can change hands.")
    SELL_FIRST = N_("Sell something, to afford what you lack.")
    PICK = N_("The right pick completes the bill.")
    BUILD_FIRST = N_("Build a module, then upgrade it.")
    TITLE = N_("A title is worth a point.")
    TWO_POSTS = N_("Use two posts before you build anything.")
    FORCE = N_("Your opponent has what you need, and cannot refuse.")
    MARKET = N_("Buy exactly what your last point needs.")
    COUNT = N_("Count the points that are within reach in this turn.")

    def __str__(self) -> str:
        return _(self.value)


class Puzzle(NamedTuple):
    """Whoever is to move after `steps` solves it. An own mistake has grade 0, and the move that was `played`."""

    id: str
    grade: int
    idea: Idea | Habit
    cards: CardSet
    steps: tuple[str, ...]
    solution: tuple[str, ...]
    good_moves: tuple[str, ...] = ()
    """Any one of these solves it. If there are none, it takes a win in this turn."""
    played: str = ""

    @property
    def task(self) -> str:
        return _("Find a better move than you did.") if self.good_moves else _("Win in this turn.")


class Mined(Struct, frozen=True):
    """A puzzle as the file holds it. `idea` is an `Idea`'s name, and the steps are parted by `/`."""

    id: str
    grade: int
    idea: str
    steps: str
    solution: tuple[str, ...]


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """The built-in ones, easiest first."""
    rows = msgspec.json.decode(gzip.decompress(PUZZLE_FILE.read_bytes()), type=list[Mined])
    # A few hundred steps make up all the games, and a copy for each use would take a frame's time.
    games = [tuple(map(sys.intern, row.steps.split("/"))) for row in rows]
    return tuple(
        Puzzle(row.id, row.grade, Idea[row.idea], standard_cards(), steps, row.solution)
        for row, steps in zip(rows, games, strict=True)
    )
