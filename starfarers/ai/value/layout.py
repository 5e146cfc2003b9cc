"""The columns of small numbers that describe one player to the network. None of them reads a card's id."""

from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from starfarers.engine.model.pieces import MODULES, TOP_LEVEL

Rows = NDArray[np.uint8]
Floats = NDArray[np.float32]
Column = tuple[str, int, tuple[int, ...]]
"""Name, number of columns, and knots: each column feeds one input for each stretch between two knots."""

USUAL_PRICE = 3
"""What a resource or a science is worth in Astro, roughly."""
FURTHEST = 9
LEVEL_TITLE, LEVEL_SCORE, LEVEL_PURSE = 4, 40, 20
"""How a tie in fame or friendship, a tie in points and exactly enough Astro are written, as nothing is negative."""
CERTAIN = 60
ERRANDS = 3
GOALS = (
    (("module", TOP_LEVEL),),
    (("module", 1),),
    (("colony_ship", 1),),
    (("trade_ship", 1),),
    (("module", TOP_LEVEL), ("colony_ship", 1)),
    (("module", TOP_LEVEL), ("module", 1)),
    (("module", TOP_LEVEL), ("module", TOP_LEVEL)),
)
"""What a player might be saving for."""
NEXT_BUILDS = (
    ("module", TOP_LEVEL),
    ("module", 1),
    ("colony_ship", 1),
    ("trade_ship", 1),
    ("booster", 1),
    ("cannon", 1),
    ("booster", TOP_LEVEL),
    ("cannon", TOP_LEVEL),
)


def _upto(top: int) -> tuple[int, ...]:
    return tuple(range(top + 1))


CARGO: tuple[Column, ...] = (
    ("dials", 6, _upto(4)),
    ("astro", 1, (0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 22, 30, 60)),
    ("rival_dials", 5, _upto(2)),
    ("roll", 1, _upto(3)),
)
GUIDES: tuple[Column, ...] = (
    ("missing", len(GOALS), _upto(3)),
    ("unobtainable", len(GOALS), _upto(2)),
    ("affordable", len(GOALS), _upto(1)),
    ("posts_needed", len(GOALS), (1, 3)),
    ("purse", len(GOALS), (14, 20, 26)),
    ("ready", 7, _upto(1)),
    ("prospects", 3, (0, 15, 30, 60, 120)),
    ("cargo", 1, (0, 3, 6, 10, 16)),
    ("errand_missing", ERRANDS, (0, 1, 2, 4, 8)),
    ("errand_unobtainable", ERRANDS, (0, 1, 4)),
    ("cover", 4 + ERRANDS, (0, 30, 60)),
    ("attraction", 3, (0, 30, 60, 120, 240)),
    ("rival_has", 5, _upto(2)),
    ("within_reach", 5, _upto(3)),
    ("nearly", len(NEXT_BUILDS), _upto(2)),
    ("nearly_obtainable", len(NEXT_BUILDS), _upto(2)),
    ("payable", len(NEXT_BUILDS), _upto(1)),
    ("produced", len(NEXT_BUILDS), (0, 12)),
    ("wasted", 1, (0, 8)),
)
"""Worked out from the cargo and the belongings, for a whole batch at once."""
BELONGINGS: tuple[Column, ...] = (
    ("ships", 2, _upto(2)),
    ("gear", 2, _upto(6)),
    ("modules", len(MODULES), _upto(2)),
    ("buildable", len(MODULES), _upto(1)),
    ("upgradable", len(MODULES), _upto(1)),
    ("lost_upgrades", len(MODULES), _upto(1)),
    ("upgrades", 2, _upto(4)),
    ("contested", 1, _upto(2)),
    ("forced", 2, _upto(2)),
    ("bay", 1, ()),
    ("open", len(NEXT_BUILDS), _upto(1)),
    ("reach", 1, (24, 36, 48, 60)),
    ("cabins", 2, (0, 2, 4, 6)),
    ("income", 5, (0, 4, 8)),
    ("any_income", 1, (4, 8, 12)),
    ("faces", 3, _upto(2)),
    ("supplied", 5, _upto(1)),
    ("outposts", 4, _upto(1)),
    ("to_go", 1, _upto(FURTHEST)),
    ("rival_to_go", 1, (1, 2, 3, 5, 9)),
    ("lead", 1, (20, 30, 34, 36, 38, 39, 40, 41, 42, 44, 46, 50, 60)),
    ("ending", 1, ()),
    ("ahead", 1, ()),
    ("margin", 1, ()),
    ("title_points", 2, _upto(5)),
    ("title_leads", 2, (1, 2, 3, 4, 5, 6, 7)),
    ("titles", 4, _upto(1)),
    ("aboard", 1, (0, 1, 2, 4, 6)),
    ("room", 1, (0, 1, 2, 3, 4, 6)),
    ("stage", 1, _upto(3)),
    ("colonies_by_sector", 4, ()),
    ("best_colonies", 1, (0, 8, 16, 32)),
    ("colonies_left", 1, (0, 1, 2, 3, 6)),
    ("posts_by_sector", 4, ()),
    ("best_posts", 1, (0, 8, 16, 32)),
    ("posts_left", 1, (0, 1, 3, 6)),
    ("colonies_coming", 1, (0, 3)),
    ("reserve", 1, (8, 16, 22, 27, 31)),
    ("unseen", 1, (0, 15, 40)),
    ("anomalies", 1, (0, 8, 24)),
    ("prices", 12, (0, 30)),
    ("bargains", 4 * 12, ()),
    ("offers", 4 * 6, ()),
    ("prey_by_sector", 4, ()),
    ("prey", 2, (0, 8, 32)),
    ("more_prey", 1, (0, 12)),
    ("danger", 1, (0, 16, 48)),
    ("lure", 4, ()),
    ("wanted", 6, _upto(2)),
    ("wanted_astro", 1, (0, 6, 10)),
    ("rewards", 3, _upto(2)),
    ("gear_lacking", 2, _upto(2)),
    ("council", 1, (0, 3, 6, 9)),
    ("council_end", 1, _upto(4)),
    ("waiting", 1, (0, 1, 2, 4, 8)),
    ("errand_prize", ERRANDS, (0, 4, 8, 16)),
    ("errand_pay", ERRANDS * 7, ()),
    ("errand_where", ERRANDS * 4, ()),
)
"""All but stock. Many rows of cargo share one of these."""


def _places(columns: tuple[Column, ...]) -> dict[str, slice]:
    ends = accumulate(count for _, count, _ in columns)
    return {name: slice(end - count, end) for (name, count, _), end in zip(columns, ends, strict=True)}


IN_CARGO, IN_BELONGINGS = _places(CARGO + GUIDES), _places(BELONGINGS)
CARGO_WIDTH, BELONGINGS_WIDTH = (sum(count for _, count, _ in columns) for columns in (CARGO, BELONGINGS))


class Stage(IntEnum):
    """How far the turn has come: production is over, the flight is over, or all of it is."""

    ROLLED = 0
    LANDED = 1
    DONE = 2


class Batch(NamedTuple):
    """Positions for the network. Each of `pairs` names two rows of `cargo`: the player on turn's, then the rival's."""

    cargo: Rows
    belongings: Rows
    owners: NDArray[np.intp]
    """For each row of `cargo`, its row of `belongings`."""
    pairs: NDArray[np.intp]
    stages: NDArray[np.intp]
