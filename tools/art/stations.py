"""The stations of the library and the outposts, by card id."""

from collections.abc import Callable

import numpy as np

from tools.art.buildings import GOLD, WARM, crystal, facade, garden, keel, mast, tower, wheel
from tools.art.shapes import (
    Model,
    Paint,
    arc,
    around,
    ball,
    box,
    curve,
    drum,
    hoop,
    lamp,
    lathe,
    moved,
    skin,
    stretched,
    tube,
    turned,
)
from tools.art.ships import CARGO, STEEL, geodesic_dome

SOLAR = Paint("#2450c0", gloss=1.4, wear=0, marking="grid")


def dish(radius: float, glow: str) -> Model:
    parts = lathe(
        [(radius * t / 8, 0.34 * radius * (t / 8) ** 2) for t in range(9)],
        Paint("#a0acc4", plates=radius / 4, gloss=0.2),
    )
    parts += moved(hoop(radius, radius * 0.05, radius * 0.05, GOLD), y=0.34 * radius) + drum(
        radius * 0.16, -radius * 0.3, 1, STEEL
    )
    parts += around(tube([(0.9 * radius, 0.28 * radius, 0), (0, 0.9 * radius, 0)], radius * 0.014, STEEL, 6), 3)
    return turned(turned(parts + moved(ball(radius * 0.07, lamp(glow)), y=0.9 * radius), "z", 32), "x", 22)


def library() -> Model:
    wall, glow = facade("#e4dcc8", "#80e8ff"), "#80e8ff"
    parts = (
        keel(30, 40, wall, glow)
        + moved(wheel(44, wall, GOLD, 6), y=-4)
        + drum(24, 0, 3, wall)
        + crystal(9, 70, "#58a8f0", glow)
    )
    parts += around(moved(crystal(5.6, 46, "#3c88e0", glow), 13), 5, 20) + around(
        moved(crystal(3.8, 26, "#68c0f0", glow), 23), 9
    )
    halo = hoop(17, 0.9, 0.6, GOLD) + around(moved(ball(1, lamp(WARM)), 17), 5)
    return parts + moved(turned(halo, "z", 12), y=52) + moved(ball(1.6, lamp(glow)), y=71)


def wheel_embassy(colour: str = "#9858f0") -> Model:
    wall, trim = facade("#dcdcec"), Paint(colour, gloss=1.4)
    parts = wheel(46, wall, trim, 6) + moved(wheel(23, wall, trim, 3), y=-21) + moved(tower(7, 46, wall, trim), y=-24)
    parts += moved(keel(9, 26, wall, colour), y=-24) + moved(keel(18, 22, wall, colour), y=28)
    parts += moved(lathe(arc(13, 0), trim) + geodesic_dome(13.3, "#e0c0ff", GOLD), y=28)
    return parts + mast(40, 58, "#ff6488") + around(moved(mast(28, 38, WARM), 16), 5)


def orb_embassy() -> Model:
    wall, trim = facade("#f0e0d8"), Paint("#d84888", gloss=1.4)
    parts = ball(19, wall) + hoop(19.4, 2.6, 3, trim) + moved(keel(11, 34, wall, "#ff88c0"), y=-15)
    parts += moved(tower(4, 16, wall, trim) + moved(lathe(arc(5, 0), GOLD), y=16) + mast(20, 34, WARM), y=17)
    rim = hoop(34, 2.4, 2, GOLD) + around(moved(ball(1.5, lamp("#ff88c0")), 35), 8)
    return parts + turned(wheel(47, wall, trim, 4), "z", -14) + turned(turned(rim, "z", 52), "y", 25)


def court_embassy() -> Model:
    wall, trim, glow = facade("#d0d8f0", "#a0f8e8"), Paint("#28b0a8", gloss=1.4), "#70f0e0"
    hall = keel(13, 22, wall, glow) + tower(6, 9, wall, trim) + moved(lathe(arc(6.4, 0), trim) + mast(6, 14, WARM), y=9)
    arm = moved(hall, 40) + tube([(0, -2, 0), (34, -2, 0)], 2, wall)
    arm += tube(curve((32, 0, 0), (10, 8, 0), (6, 52, 0)), np.linspace(2, 0.4, 15).tolist(), Paint("#e8ecf8"))
    parts = (
        keel(20, 44, wall, glow)
        + tower(7, 24, wall, trim)
        + moved(ball(6.4, lamp("#b070ff")) + hoop(11, 1, 1, GOLD), y=36)
    )
    return parts + around(arm, 3, 22) + moved(hoop(40, 1.6, 1.6, GOLD), y=-3)


def gardeners() -> Model:
    wall, glow = facade("#ccd8c0", "#e8ff98"), "#b0ff88"
    parts = moved(garden(27, wall) + keel(29, 36, wall, glow), y=16) + moved(tower(4.4, 36, wall, GOLD), y=-36)
    parts += moved(keel(8, 16, wall, glow), y=-36)
    for radius, x, y, z in ((16, -42, -8, 14), (14, 44, 2, -6), (11, 26, -22, 26)):
        parts += moved(garden(radius, wall) + keel(radius + 1.4, 15, wall, glow), x, y, z)
        parts += tube(curve((0, -33, 0), (x, y - 28, z), (x, y - 7, z)), 1.7, Paint("#a8c098", plates=3))
    return parts


def scientists() -> Model:
    wall, trim, glow = facade("#dce4f0", "#88e8ff"), Paint("#3078d8", gloss=1.2), "#50d8ff"
    parts = moved(tower(5.5, 56, wall, trim), y=-32) + ball(13, wall) + moved(wheel(20, wall, trim, 4), y=-24)
    parts += moved(turned(hoop(5.4, 2, 3, GOLD) + ball(4.2, lamp(glow)), "x", 90), z=11.6) + moved(
        dish(27, glow), -2, 30
    )
    array = (
        tube([(10, 0, 0), (60, 0, 0)], 0.9, STEEL) + moved(ball(3.6, GOLD), 16) + moved(ball(0.9, lamp("#ff6464")), 61)
    )
    for x in (27, 40, 53):
        array += moved(turned(solar_panel(11.4, 28), "x", 58), x, 0, 1)
    return parts + array + stretched(array, -1, 1, 1) + moved(keel(7, 20, wall, glow), y=-32)


def solar_panel(width: float, length: float) -> Model:
    corners = np.array([[(x, 0.7, z) for x in (-width / 2, width / 2)] for z in (-length / 2, length / 2)])
    return skin(corners, SOLAR) + box(width + 0.9, 0.6, length + 0.9, GOLD)


def merchants() -> Model:
    wall = facade("#e8c898")
    parts = keel(42, 46, wall, WARM) + moved(hoop(41, 1.6, 2, GOLD), y=0.6)
    onion = [
        (0.8, 0),
        (1.15, 0.25),
        (1.32, 0.6),
        (1.3, 0.95),
        (1.1, 1.3),
        (0.75, 1.62),
        (0.4, 1.92),
        (0.15, 2.3),
        (0, 2.9),
    ]
    towers = (
        (7.4, 42, 0, -2),
        (5.2, 32, -15, -6),
        (5, 29, 16, -8),
        (4.6, 18, -27, 2),
        (4.6, 20, 27, 3),
        (5, 15, 10, 16),
        (4.2, 11, -12, 18),
    )
    for index, (radius, height, x, z) in enumerate(towers):
        roof = lathe(
            [(r * radius, y * radius) for r, y in onion],
            Paint(("#20b0a8", "#e04888", "#f0b840")[index % 3], plates=2.4, gloss=1.5),
        )
        parts += moved(
            tower(radius, height, wall, GOLD) + moved(roof + mast(2.5 * radius, 3.3 * radius, WARM), y=height), x, 0, z
        )
    for index in range(46):
        crate = box(3.6, 2.8, 4.4, Paint(CARGO[index * 7 % 11 % 5], plates=1.4))
        parts += turned(moved(crate, 36, 2.8 * (index >= 34)), "y", index * 360 / 34 * (1 if index < 34 else 3))
    pier = (
        moved(box(18, 1.4, 5, wall), 48, -3)
        + moved(mast(-2, 6, "#70f0e0"), 56)
        + moved(box(5, 3, 3.4, Paint(CARGO[1])), 50, -1.6)
    )
    return parts + around(pier, 5, 8)


STATIONS: dict[str, Callable[[], Model]] = {
    "library": library,
    "diplomat_a": wheel_embassy,
    "diplomat_b": orb_embassy,
    "diplomat_c": court_embassy,
    "gardeners": gardeners,
    "scientists": scientists,
    "merchants": merchants,
    "any_outpost": lambda: wheel_embassy("#5888c8"),
}
