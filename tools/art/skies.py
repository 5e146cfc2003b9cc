"""The backgrounds: the table's skies, the title painting and the star chart's panels."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from tools.art.backs import BACKS
from tools.art.camera import View, photograph
from tools.art.canvas import Layer, Point, blend, grid, put, resize, save, wash
from tools.art.nebula import add_stars, gas_light, opaque, paint_nebula, radiance
from tools.art.noise import encode, fbm, linear, step, vector, warp
from tools.art.orbit import boulder, paint_system
from tools.art.planets import Direction, World, paint_globe
from tools.art.ships import mothership
from tools.art.worlds import WORLDS

SCREEN, PANEL = (2560, 1440), (1236, 480)
DAWN: Direction = (0.1, -0.8, -0.6)  # from behind: a crescent over city lights
HOME = World(
    "#88a858 #3c8440 #246030 #7c8448 #f0ecdc", "#68c0ff", 8, DAWN,
    grain=3, sea=0.47, mountains=0.5, clouds=0.45, cities=0.62
)  # fmt: skip
STONE = World("#30241c #786050 #c0a488", "#ffb070", 4, craters=260)


def hang(sky: Layer, world: World, diameter: int, centre: Point) -> None:
    size = (round(diameter * (2.2 if world.ring else 1.3)), round(diameter * 1.3))
    put(sky, paint_system(world, paint_globe(world, diameter), diameter, size), centre)


def sunrise(sky: Layer, centre: Point) -> Layer:
    size = sky.shape[1], sky.shape[0]
    x, y = grid(size, centre)
    angle = np.arctan2(y, x)
    rays = step(0.35, 0.8, fbm(np.stack([np.cos(angle), np.sin(angle), x * 0], -1) * 7, 3))
    light = 9 * radiance(size, centre, "#fff0d0", 20) + 0.8 * radiance(size, centre, "#ff9848", 120)
    light += 0.14 * rays[..., None] * radiance(size, centre, "#ffc890", 190)
    light += 1.3 * np.exp(-np.abs(y) / 5 - np.abs(x) / 170)[..., None] * linear("#ffd0a8")
    sky[..., :3] += encode(light) * (1 - sky[..., :3])
    return sky


def title() -> Layer:
    light = gas_light(SCREEN, "#1848b0 #6038b8 #c04880", 3) * (0.3 + 0.8 * step(500, 1400, grid(SCREEN)[0]))[..., None]
    add_stars(light, 1900, 3, 0.8)
    sky = opaque(light)
    hang(sky, replace(WORLDS["market_fuel_3"], sun=(-0.45, 0.8, 0.35)), 220, (2270, 190))
    hang(sky, replace(WORLDS["market_ore_2"], sun=(0.5, 0.8, 0.2), moons=""), 72, (1640, 190))
    hang(sky, HOME, 2300, (1990, 1975))
    sunrise(sky, (2190, 838))
    view = View(20, 50, 2)
    put(sky, photograph(mothership("#e0b050", "#b8321e", "#ffb040", True), view, (980, 600), "#ffb078"), (1790, 545))
    return put(
        sky, photograph(mothership("#b0bed4", "#3568c4", "#58c0ff", False), view, (1500, 900), "#ffb078"), (1400, 985)
    )


def victory() -> Layer:
    light = gas_light(SCREEN, "#1888c8 #2858d8 #7040d0 #c84898", 14, 0.7)
    light += 0.3 * radiance(SCREEN, (1280, 1250), "#3848e0", 600) + 0.7 * radiance(SCREEN, (1280, 1250), "#ff6870", 190)
    add_stars(light, 2200, 14, 0.8)
    sky = opaque(light)
    hang(sky, replace(HOME, seed=21, sun=(0, -0.72, -0.69)), 2800, (1280, 2620))
    return sunrise(sky, (1280, 1216))


def sector(name: str) -> Layer:
    back = BACKS[name]
    sky = paint_nebula(PANEL, f"{back.colour} {blend(back.second, '#303090', 0.45)}", 40 + int(name), 0.6)
    reach = np.hypot(*grid(PANEL, (PANEL[0] * 0.86, PANEL[1] * 0.45)))
    return put(sky, wash("#c8dcff", 0.09 * step(1.8, 0.4, np.abs(reach % 170 - 120))))


def amoeba() -> Layer:
    """Green murk, with a living web in it."""
    light = gas_light(SCREEN, "#18708c #0c8868 #602890", 27, 0.75)
    x, y = grid((SCREEN[0] // 2, SCREEN[1] // 2))
    spot = warp(np.stack([x, y, x * 0], -1) / 210, 1.5, 4)
    web = step(0.6, 0.85, fbm(spot * 1.6, 4, 0.7, ridged=True)) * step(0.35, 0.75, fbm(spot * 0.6 + 9, 2))
    light += resize(web[..., None] * linear("#40e090"), SCREEN) * (0.025 + 2 * light[..., 1:2])
    add_stars(light, 1300, 27, 0.8)
    return opaque(light)


def asteroid() -> Layer:
    """Amber dust and drifting stones. Its left is cold, so that the red of combat still comes as a change."""
    light = gas_light(SCREEN, "#3058a0 #906050 #c06c24", 3, 0.7)
    add_stars(light, 1500, 11, 0.8)
    sky, rng = opaque(light), np.random.default_rng(11)
    for index in range(170):
        x = rng.uniform(0, SCREEN[0])
        stone = boulder(STONE, round(9 + 90 * rng.random() ** 7), index) * vector(0.8, 0.72, 0.7, 1)
        put(sky, stone, (x, 1000 - 0.36 * x + rng.normal(0, 150)))
    return sky


def station() -> Layer:
    """A calm, clear orbit."""
    light = gas_light(SCREEN, "#1880b8 #2858c8 #3898b0", 19, 0.42)
    add_stars(light, 2400, 19, 0.8)
    sky = opaque(light)
    hang(sky, replace(HOME, seed=30, sun=(-0.45, -0.5, -0.74), cities=0.4), 3000, (1600, 2500))
    return put(sky, wash("#080c1c", 0.22 + 0.42 * step(800, 1150, grid(SCREEN)[1])))  # text lies over the planet


PAINTERS: dict[str, Callable[[], Layer]] = {
    "table": partial(paint_nebula, SCREEN, "#2464d8 #6048c0 #b0488c", 3, 0.62),
    "combat": partial(paint_nebula, SCREEN, "#8c2c70 #e04020", 3, 0.75),
    "amoeba": amoeba,
    "asteroid": asteroid,
    "station": station,
    "title": title,
    "victory": victory,
    **{f"sector-{name}": partial(sector, name) for name in "1234"},
}


def bake(name: str, assets: Path) -> None:
    quality = 80 if name in ("amoeba", "asteroid", "station") else 88
    save(PAINTERS[name](), assets / "art" / "sky" / f"{name}.jpg", quality=quality, subsampling=0, optimize=True)
