"""The parts that stations and settlements are built from."""

import numpy as np

from tools.art.shapes import (
    Model,
    Paint,
    around,
    ball,
    box,
    clutter,
    curve,
    drum,
    hoop,
    lamp,
    lathe,
    moved,
    tube,
    turned,
)
from tools.art.ships import STEEL, geodesic_dome, tree

WARM = "#ffcc78"
GOLD = Paint("#e8b450", gloss=1.6, wear=0.1)


def facade(colour: str, windows: str = WARM) -> Paint:
    return Paint(colour, plates=4.2, windows=windows)


def mast(low: float, high: float, glow: str) -> Model:
    return tube([(0, low, 0), (0, high, 0)], (0.55, 0.16), STEEL, 8) + moved(ball(0.7, lamp(glow)), y=high)


def wheel(radius: float, wall: Paint, trim: Paint, spokes: int) -> Model:
    spoke = tube([(0, 0, 0), (radius, 0, 0)], 0.9, STEEL) + moved(box(7.4, 6.4, 4.4, trim), radius, -3.2)
    spoke += moved(ball(0.6, lamp(wall.windows)), radius, 3.7) + tube([(0, 9, 0), (radius - 2, 1, 0)], 0.22, STEEL, 6)
    rim = hoop(radius, 5.5, 5, wall)
    return (
        rim
        + hoop(radius - 3, 0.5, 0.7, lamp(wall.windows))
        + around(spoke, spokes, 20)
        + clutter(rim, 120, (STEEL, trim), 0.45)
    )


def keel(radius: float, depth: float, wall: Paint, glow: str) -> Model:
    """The stepped underside of a platform whose deck is at height 0."""
    steps = (
        (0, 0),
        (0.96, 0),
        (1, -0.02),
        (1, -0.11),
        (0.9, -0.15),
        (0.62, -0.24),
        (0.62, -0.32),
        (0.3, -0.44),
        (0.3, -0.56),
        (0.14, -0.64),
        (0.02, -1),
    )
    parts = lathe([(r * radius, y * depth) for r, y in steps], wall, 64)
    for r, y in ((1, -0.12), (0.62, -0.33), (0.3, -0.57)):
        parts += moved(hoop(r * radius, 0.6, 0.5, lamp(glow)), y=y * depth)
    fin = tube(
        curve((0.8 * radius, -0.17 * depth, 0), (0.3 * radius, -0.4 * depth, 0), (0.12 * radius, -0.8 * depth, 0)),
        radius * 0.022,
        STEEL,
        6,
    )
    return parts + around(fin, 8, 10) + moved(ball(0.4 + radius * 0.025, lamp(glow)), y=-depth)


def tower(radius: float, height: float, wall: Paint, trim: Paint, sides: int = 32) -> Model:
    parts = drum(radius * 1.25, 0, height * 0.3, wall, sides) + drum(radius, 0, height, wall, sides)
    for level in (0.3, 0.68, 1):
        parts += drum(radius * (1.36 if level < 0.5 else 1.2), level * height - 0.5, level * height + 0.5, trim, sides)
    return parts


def crystal(radius: float, height: float, colour: str, glow: str) -> Model:
    outline = [(0.8 * radius, 0), (radius, 0.62 * height), (0, height)]
    edges = around(tube([(r, y, 0) for r, y in outline], 0.17, lamp(glow), 6), 6, 0)
    return lathe(outline, Paint(colour, plates=4.2, gloss=1.8, wear=0.1, windows=glow), 6) + edges


def garden(radius: float, wall: Paint, tint: str = "#80ffd0") -> Model:
    rng = np.random.default_rng(round(radius * 10))
    parts = drum(radius, -1, 0.5, Paint("#60b840", gloss=0, wear=0.7)) + hoop(radius, 1.6, 2, wall)
    for index in range(count := round(radius * 0.9)):
        reach = 0.8 * (index / count) ** 0.5
        leaves = ("#58c040", "#2c9440", "#a0d848", "#30a868", "#f098c0")[rng.integers(5)]
        parts += turned(moved(tree(radius * (0.8 - 0.62 * reach), leaves), reach * radius), "y", index * 137.5)
    return parts + geodesic_dome(radius, tint, Paint("#e8f4ec"))
