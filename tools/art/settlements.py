"""The towns on the colonies' cards."""

from collections.abc import Callable

import numpy as np

from tools.art.buildings import WARM, crystal, facade, garden, keel, mast
from tools.art.shapes import (
    Model,
    Paint,
    around,
    ball,
    clutter,
    drum,
    hoop,
    lamp,
    lathe,
    moved,
    stretched,
    tube,
    turned,
)
from tools.art.ships import SOOT, STEEL, flame


def _mine(size: float, wall: Paint, trim: Paint) -> Model:
    legs = tube([(0.6 * size, 0, 0), (0.16 * size, 2.1 * size, 0)], 0.45, trim, 6)
    parts = (
        around(legs, 4, 45)
        + drum(size, 0, 0.45 * size, wall, 8)
        + tube([(0, 0, 0), (0, 2 * size, 0)], 0.6, lamp("#ff7848"))
    )
    for level in (0.9, 1.5, 2.1):
        parts += drum((0.72 - 0.2 * level) * size, level * size, level * size + 0.9, trim, 8)
    return parts + moved(turned(hoop(0.34 * size, 0.8, 1.2, STEEL), "x", 90), y=2.45 * size)


def _refinery(size: float, wall: Paint, trim: Paint) -> Model:
    tank = moved(ball(0.8 * size, Paint("#f0e4d0", plates=3, gloss=1)) + hoop(0.8 * size, 1, 1.6, trim), y=size)
    stack = drum(1.1, 0, 2.2 * size, STEEL, 16) + moved(turned(flame(1.3, 9, "#ffa030"), "z", -90), y=2.2 * size)
    return tank + drum(0.7 * size, 0, 0.5 * size, wall) + moved(stack, size, 0, -3)


def _diamond_works(size: float, wall: Paint, trim: Paint) -> Model:
    parts = drum(size, 0, 3, wall, 6) + crystal(0.5 * size, 2.5 * size, "#b8d8f8", "#c0f0ff")
    return parts + around(
        moved(turned(crystal(0.28 * size, 1.4 * size, trim.colour, "#c0f0ff"), "z", -22), 0.4 * size), 3
    )


Works = tuple[str, Callable[[float, Paint, Paint], Model]]  # the colour of the trim, and the builder
WORKS: dict[str, Works] = {
    "ore": ("#e05040", _mine),
    "fuel": ("#ffa52e", _refinery),
    "food": ("#48b058", lambda size, wall, _: moved(garden(1.25 * size, wall), y=2) + drum(1.3 * size, 0, 2, wall)),
    "carbon": ("#6890d0", _diamond_works),
}


SITES = (((-34, 10), (0, 13), (34, 9)), ((-24, 17), (26, 12)), ((0, 19), (-38, 7), (38, 7)))  # x and size of the works


def settlement(industry: Works, seed: int) -> Model:
    """Towers behind the works of its industry."""
    rng = np.random.default_rng(seed)
    colour, works = industry
    wall, trim = facade("#dce0ec"), Paint(colour, gloss=1)
    deck = stretched(drum(58, -5, 0, facade("#788098"), 64) + hoop(58, 1, 0.7, lamp(WARM)), 1, 1, 0.5)
    parts = deck + clutter(deck, 90, (wall, STEEL, SOOT, trim), 1.3)
    peak = (rng.uniform(-20, 20), 20, -24)[seed % 3]
    for x in np.linspace(-40, 40, (8, 5, 6)[seed % 3]).tolist():
        height, radius = rng.uniform(13, 25) + 38 * np.exp(-(((x - peak) / 15) ** 2)), rng.uniform(2.8, 4.6)
        outline = ((1.7, 0), (1.3, 0.15), (1.15, 0.55), (0.85, 0.58), (0.75, 0.9), (0.1, 1.12))
        spire = lathe([(r * radius, y * height) for r, y in outline], wall, (32, 4, 6)[seed % 3])
        spire += moved(hoop(1.2 * radius, 0.8, 0.8, trim), y=0.56 * height) + mast(height, 1.12 * height + 4, "#ff7878")
        if height > 36:
            spire += moved(
                keel(2.1 * radius, 9, trim, WARM) + stretched(ball(1.6 * radius, wall), 1, 0.4, 1), y=0.86 * height
            )
        parts += moved(spire, x, 0, rng.uniform(-17, -9))
    for x, size in SITES[seed % 3]:
        parts += moved(works(size, wall, trim), x, 0, 7 if x else 12)
    return parts + tube([(-34, 2, 8), (0, 2, 12), (34, 2, 8)], 1.6, wall)
