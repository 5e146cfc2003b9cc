"""A wide painting for each way to play."""

from dataclasses import replace
from functools import cache

import numpy as np

from tools.art import amoeba, asteroid
from tools.art.camera import View, photograph
from tools.art.canvas import Layer, grid, put, scale, wash
from tools.art.nebula import paint_nebula
from tools.art.noise import fbm, step, unit, vector
from tools.art.ships import colony_ship, mothership, trade_ship
from tools.art.skies import HOME, hang, sunrise
from tools.art.station_parts import PARTS, hub, mounted
from tools.art.worlds import WORLDS

WIDE = (1600, 900)
LIVERIES = {"moon": ("#b0bed4", "#3568c4", "#58c0ff", False), "sun": ("#e0b050", "#b8321e", "#ffb040", True)}


@cache
def _ship(seat: str, view: View, length: int, rim: str) -> Layer:
    return photograph(mothership(*LIVERIES[seat]), view, (length, length), rim)


def standard() -> Layer:
    sky = paint_nebula(WIDE, "#1848b0 #6038b8 #c04880", 3, 0.9)
    hang(sky, WORLDS["market_fuel_3"], 250, (330, 220))
    hang(sky, replace(WORLDS["picasso"], moons=""), 110, (1420, 150))
    hang(sky, replace(HOME, sun=(-0.2, -0.9, -0.1)), 1500, (1250, 1290))
    sunrise(sky, (1400, 552))
    put(sky, _ship("sun", View(20, 50, 2), 680, "#ffb078"), (990, 300))
    return put(sky, _ship("moon", View(20, 50, 2), 980, "#ffb078"), (620, 590))


def short() -> Layer:
    goal = (1430, 250)
    sky = paint_nebula(WIDE, "#2040c0 #1890c8 #28c0b0", 8, 0.9)
    x, y = grid(WIDE, goal)
    flat, reach = np.stack([x, y, x * 0], -1), np.hypot(x, y)
    for seed, colour, fineness in ((0, "#3880ff", 16), (9, "#70f0ff", 60), (21, "#ffffff", 130)):
        streaks = fbm(unit(flat) * fineness + seed + reach[..., None] * vector(0, 0, 1 / 420), 2)
        put(sky, wash(colour, 0.6 * step(0.66, 0.9, streaks) * step(60, 420, reach)))
    sunrise(sky, goal)
    put(sky, _ship("sun", View(12, 48, -4), 860, "#a0f0ff"), (690, 290))
    return put(sky, _ship("moon", View(30, 48, 3), 1000, "#a0f0ff"), (860, 600))


def hunt() -> Layer:
    sky = paint_nebula(WIDE, "#0c6868 #14806c #602890", 27, 0.8)
    hang(sky, replace(WORLDS["pallas"], air=amoeba.SLIME), 420, (1440, 830))
    put(sky, scale(amoeba.creature(), 1), (1010, 440))
    put(sky, _ship("sun", View(10, 46, 0), 380, amoeba.SLIME), (210, 330))
    return put(sky, _ship("moon", View(28, 46, 4), 620, amoeba.SLIME), (300, 730))


def rescue() -> Layer:
    sky = paint_nebula(WIDE, "#3058a0 #903848 #b04828", 3, 0.85)
    hang(sky, replace(HOME, sun=(0.3, -0.8, -0.25), air="#ffa078", cloud="#ffe0c8"), 1100, (170, 1020))
    put(sky, scale(asteroid.burning(), 0.92), (1130, 250))
    ferry = photograph(colony_ship(), View(-12, 44, 0), (300, 300), "#ff9048")
    for size, centre in ((0.3, (560, 580)), (0.46, (700, 690)), (0.66, (790, 820))):
        put(sky, scale(ferry, size), centre)
    return put(sky, _ship("moon", View(-4, 44, 2), 660, "#ff9048"), (1240, 740))


def summit() -> Layer:
    sky = paint_nebula(WIDE, "#1880b8 #2858c8 #7048b8", 19, 0.7)
    hang(sky, replace(HOME, seed=30, sun=(-0.6, -0.6, -0.45)), 2000, (1000, 1640))
    sunrise(sky, (470, 792))
    whole = hub() + [mesh for part_id in PARTS for mesh in mounted(part_id)]
    put(sky, photograph(whole, View(-14, 16, 5), (1260, 810), "#80d0ff"), (880, 445))
    put(sky, photograph(trade_ship(), View(20, 36), (120, 120), "#80d0ff"), (130, 330))
    return put(sky, _ship("sun", View(34, 40, 4), 360, "#80d0ff"), (170, 770))


PAINTERS = {"standard": standard, "short": short, "amoeba": hunt, "asteroid": rescue, "station": summit}
