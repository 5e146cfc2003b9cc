"""Rough guides to what a player's stock is good for. The network learns how far to trust them."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from starfarers.ai.value.layout import (
    CERTAIN,
    ERRANDS,
    GOALS,
    IN_BELONGINGS,
    IN_CARGO,
    LEVEL_PURSE,
    NEXT_BUILDS,
    USUAL_PRICE,
    Floats,
    Rows,
)
from starfarers.engine.model.cards import Numbers
from starfarers.engine.model.pieces import ASTRO, SCIENCE, SECTORS

_FIRST_GOALS = 4
_GOALS, _NEXT = slice(len(GOALS)), slice(len(GOALS), None)
_AT = IN_BELONGINGS


@lru_cache(maxsize=8)
def goal_costs(numbers: Numbers) -> Floats:
    """Of the `GOALS`, and then of the `NEXT_BUILDS`."""
    costs = [np.sum([numbers.costs[build] for build in goal], axis=0) for goal in GOALS]
    return np.array([*costs, *[numbers.costs[build] for build in NEXT_BUILDS]], np.float32)[:, :ASTRO, None]


def with_guides(cargo: Rows, belongings: Rows, owners: NDArray[np.intp], costs: Floats) -> Rows:
    """The rows of cargo, each followed by its `GUIDES`."""
    # With a row of these tables for each column, every slice below is contiguous.
    held, count = np.ascontiguousarray(cargo.T, np.float32), len(cargo)
    known = np.ascontiguousarray(belongings.T, np.float32)

    def column(name: str) -> Floats:
        return known[_AT[name]].take(owners, axis=1)

    resources, astro, supplied = held[:SCIENCE], held[ASTRO], column("supplied")
    lacking = np.maximum(costs[:, :SCIENCE] - resources, 0)
    science_lacking = np.maximum(costs[:, SCIENCE] - held[SCIENCE], 0)
    from_posts = lacking * supplied
    unsupplied = lacking - from_posts
    missing = lacking.sum(axis=1) + science_lacking
    may_force = known[_AT["forced"].start].take(owners)
    rival_has = np.minimum(held[IN_CARGO["rival_dials"]], may_force)
    forced = np.minimum(np.minimum(unsupplied, rival_has).sum(axis=1), may_force)
    unobtainable = unsupplied.sum(axis=1) - forced + science_lacking
    purse = astro - USUAL_PRICE * missing + forced
    affordable = (unobtainable == 0) & (purse >= 0)
    sought = np.minimum(unsupplied, 1)
    is_open, income, room = column("open"), column("income"), column("bay") - resources
    wanted = known[_AT["wanted"].start : _AT["wanted_astro"].stop].take(owners, axis=1)
    ready = np.logical_and(held[: ASTRO + 1] >= wanted, wanted)

    bargains = column("bargains").reshape(SECTORS, 2, ASTRO, count)
    buying = np.einsum("skn,kn->sn", bargains[:, 0, :SCIENCE], np.minimum(room, 2)) / 16
    selling = np.einsum("skn,kn->sn", bargains[:, 1], held[:ASTRO]) / 16
    ships = np.minimum(column("ships"), 1)
    settling = 3 * ships[0] * column("colonies_by_sector") + ships[1] * column("posts_by_sector")
    prospects = np.array((2 * buying, 4 * selling, buying + selling + settling)).max(axis=1)

    short = np.maximum(column("errand_pay").reshape(ERRANDS, -1, count) - held[: ASTRO + 1], 0)
    errand_missing = short[:, :ASTRO].sum(axis=1) + np.ceil(short[:, ASTRO] / USUAL_PRICE)
    short[:, :SCIENCE] *= 1 - supplied

    # The chance that one flight through a sector passes a market for each kind that a goal still lacks.
    missed = np.log(1.001 - known[_AT["reach"]] / CERTAIN) * known[_AT["offers"]] / 8
    passing = np.log(1.01 - np.exp(missed)).take(owners, axis=1).reshape(SECTORS, ASTRO, count)
    cover = np.exp(np.einsum("gkn,skn->gsn", sought[:_FIRST_GOALS], passing[:, :SCIENCE]))
    errand_cover = np.exp(np.einsum("gkn,skn->gsn", np.minimum(short[:, :ASTRO], 1), passing))
    errand_cover *= column("errand_where").reshape(ERRANDS, SECTORS, count) / 8
    errands = np.einsum("gn,gsn->sn", column("errand_prize"), errand_cover)
    upgrading = np.minimum(known[_AT["upgrades"].start].take(owners), 1)
    lures = 2 * errands + settling + column("lure") + column("prey_by_sector")
    drawn = 2 * lures + buying + selling + 40 * upgrading * cover[0] + 20 * cover[1:3].max(axis=0)

    guides = np.concatenate(
        (
            missing[_GOALS],
            unobtainable[_GOALS],
            affordable[_GOALS],
            np.minimum(from_posts[_GOALS], 1).sum(axis=1),
            np.maximum(purse[_GOALS] + LEVEL_PURSE, 0),
            ready,
            prospects,
            resources.sum(axis=0, keepdims=True),
            errand_missing,
            short[:, :ASTRO].sum(axis=1),
            CERTAIN * cover.max(axis=1),
            CERTAIN * errand_cover.max(axis=1),
            (drawn.max(axis=0), drawn.mean(axis=0), 4 * errands.max(axis=0)),
            rival_has,
            resources + rival_has,
            is_open * np.maximum(2 - missing[_NEXT], 0),
            is_open * np.maximum(2 - unobtainable[_NEXT], 0),
            is_open * affordable[_NEXT],
            is_open * np.einsum("gkn,kn->gn", sought[_NEXT], income),
            (income * (room == 0)).sum(axis=0, keepdims=True),
        )
    )
    return np.concatenate((held, np.minimum(guides, 255))).T.astype(np.uint8, order="C")
