"""Paints a lit globe from a recipe: terrain, weather, lights and air."""

from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Field, Layer, grid
from tools.art.noise import cells, encode, fbm, linear, mix, ramp, step, unit, vector, warp

Direction = tuple[float, float, float]

DAY: Direction = (-0.72, -0.46, 0.52)  # from the upper left, like all other art
DUSK: Direction = (-0.84, -0.5, 0.2)  # leaves room for the lights of the night side
CRESCENT: Direction = (-0.74, -0.56, -0.37)
EMBERS = "#000000 #901804 #ff6410 #ffd070"


@dataclass(frozen=True)
class World:
    """The recipe for one planet. Strengths run from 0 to 1; colour lists are separated by spaces."""

    ground: str  # from the lowest terrain to the highest
    air: str
    seed: int
    sun: Direction = DAY
    tilt: float = 0.3  # of the axis, in radians
    grain: float = 1.9  # the higher, the smaller the continents or the narrower the bands
    relief: float = 0.5
    mountains: float = 0.0
    terraces: int = 0
    craters: int = 0
    canyons: float = 0.0
    facets: int = 0  # a crystal crust of so many faces
    sea: float = 0.0  # terrain below this height is under water
    water: str = "#04184a #0a3a86 #1068a8 #38c0c8"
    caps: float = 0.0
    clouds: float = 0.0
    cloud: str = "#ffffff"
    bands: float = 0.0  # a gas giant, this turbulent
    storms: int = 0
    cities: float = 0.0
    lamps: str = "#ffb860"
    lava: float = 0.0
    fire: str = EMBERS
    haze: float = 1.0
    ring: str = ""  # from the inside out
    moons: str = ""  # one colour for each
    rubble: int = 0
    shattered: float = 0.0


def pole_of(world: World) -> Field:
    return unit(vector(-np.sin(world.tilt), -np.cos(world.tilt), 0.28))


def _stir(world: World, normal: Field) -> tuple[Field, Field]:
    """The sphere twisted round each storm, and how deep in a storm each point lies."""
    rng, pole = np.random.default_rng(world.seed), pole_of(world)
    depth = np.zeros(normal.shape[:-1], np.float32)
    for storm in range(world.storms):
        eye = unit(vector(rng.uniform(-0.6, 0.3), rng.uniform(-0.55, 0.5), 0.8))
        offset = normal - eye
        squash = (offset @ pole) ** 2 * (1.8 if world.bands else 0)
        near = np.exp(-((offset**2).sum(-1) + squash) / (0.24 / (1 + 0.55 * storm)) ** 2)
        angle, axial = 3.6 * near[..., None], (normal @ eye)[..., None] * eye
        normal = axial + (normal - axial) * np.cos(angle) + np.cross(eye, normal) * np.sin(angle)
        depth = np.maximum(depth, near)
    return normal, depth


def _gas(world: World, normal: Field) -> Field:
    stirred, storm = _stir(world, normal)
    latitude = stirred @ pole_of(world)
    spot = (stirred + 1.2 * latitude[..., None] * pole_of(world)) * 3.6 + world.seed * 5.3
    swirl = warp(warp(spot, 1.1, 3), 1.3, 5) - spot
    latitude = latitude + 0.085 * world.bands * swirl[..., 0]
    spot = world.seed * 1.7 + stirred * 0.3 + swirl * 0.09 + latitude[..., None] * vector(0, 2.8 * world.grain, 0)
    height = fbm(spot, 6, 0.6)
    height = (height - height.mean()) / height.std() * 0.23 + 0.5
    return np.asarray(height + (0.08 - height) * 0.6 * step(0.4, 0.8, storm))


def _rock(world: World, normal: Field) -> Field:
    spot = warp(normal * world.grain + world.seed * 5.3, 0.8)
    height = fbm(spot, 8, 0.54)
    height = (height - height.mean()) / height.std() * 0.2 + 0.5
    if world.mountains:
        height += world.mountains * 0.6 * (fbm(spot * 2.6, 6, 0.55, ridged=True) - 0.5) * step(0.3, 0.7, height)
    if world.terraces:
        level, rest = np.divmod(height * world.terraces, 1)
        height = 0.3 * height + 0.7 * (level + step(0.3, 0.7, rest)) / world.terraces
    if world.canyons:
        for size in (0.8, 2.1):
            height -= world.canyons * 0.3 / size * np.exp(-np.abs(fbm(spot * size + 9, 3) - 0.5) * 60)
    return np.asarray(height)


def craters(world: World, normal: Field) -> Field:
    rng, dents = np.random.default_rng(world.seed), np.zeros(normal.shape[:-1], np.float32)
    rough = 0.8 + 0.4 * fbm(normal * 17, 2)
    for _ in range(world.craters):
        centre, radius = unit(rng.normal(size=3).astype(np.float32)), 0.018 + 0.2 * rng.random() ** 5
        centre[2] = abs(centre[2])
        nearness = normal @ centre
        near = nearness > 1 - 2 * radius**2
        reach = np.sqrt(np.abs(2 - 2 * nearness[near])) / radius * rough[near]
        rim, peak = np.exp(-np.abs(reach - 1) * 6), np.exp(-((reach * 7) ** 2))
        dents[near] += radius * (0.7 * rim + 0.4 * peak - 1.2 * step(1, 0.55, reach))
    return dents


def _lights(world: World, normal: Field, diameter: int) -> Field:
    spot = normal + world.seed
    sprawl = step(0.56 - 0.12 * world.cities, 0.72, fbm(spot * 6, 6, 0.72))
    _, border = cells(unit(warp(normal * 9, 0.4, 2)), 420, world.seed)
    roads = np.exp(-border * max(diameter / 6, 120)) * step(0.42, 0.62, fbm(spot * 6, 3, 0.72)) * world.cities**2
    return np.asarray((sprawl**2 + 0.6 * roads) * (0.14 + 1.4 * step(0.55, 0.8, fbm(spot * diameter / 5, 2))))


def _weather(world: World, normal: Field, colour: Field, sun: Field) -> Field:
    stirred, storm = _stir(world, normal)
    wind = (stirred + 0.8 * (stirred @ pole_of(world))[..., None] * pole_of(world)) * 2.3 + world.seed
    vapour = fbm(warp(wind, 1.1), 8, 0.66) + 0.07 * storm
    cover = step(0.61 - 0.15 * world.clouds, 0.7 - 0.05 * world.clouds, vapour)
    drop = max(len(normal) // 150, 1)
    colour = colour * (1 - 0.55 * np.roll(cover, drop, (0, 1)))[..., None]
    billow = 1 + 2.2 * (vapour - np.roll(vapour, drop // 2 + 1, (0, 1)))
    lit = (0.008 + 1.15 * billow * np.clip(sun + 0.06, 0, 1) ** 1.2)[..., None]
    return mix(colour, lit * mix(linear("#ffb08c"), linear(world.cloud), step(0, 0.35, sun + 0.1)), cover)


def _surface(world: World, normal: Field, diameter: int) -> Field:
    light = unit(vector(*world.sun))
    sun, half = normal @ light, unit(light + vector(0, 0, 1))
    height = _gas(world, normal) if world.bands else _rock(world, normal)
    dents = craters(world, normal) if world.craters else np.zeros_like(height)
    land = step(-0.006, 0.006, height - (world.sea or -9))
    colour = ramp(world.ground, (height + 0.6 * dents - world.sea) / (1 - world.sea))
    if world.sea:
        colour = mix(ramp(world.water, np.exp(np.minimum(height - world.sea, 0) * 8)), colour, land)
    if world.caps:
        frost = np.abs(normal @ pole_of(world)) + 0.4 * (height - 0.5) + 0.3 * (fbm(normal * 12, 4, 0.7) - 0.5)
        colour = mix(colour, linear("#e4eefa"), step(0.98 - 0.3 * world.caps, 1.04 - 0.3 * world.caps, frost))
    slope_y, slope_x = np.gradient(height * world.relief * (0.12 if world.bands else 1) + 2.2 * dents)
    bump = (slope_x * light[0] + slope_y * light[1]) * diameter * -0.05
    shade = sun + bump * land * normal[..., 2] * step(-0.15, 0.2, sun)
    glint = (1 - land) * (0.3 * np.clip(normal @ half, 0, 1) ** 110 + 0.04 * np.clip(normal @ half, 0, 1) ** 14)
    if world.facets:
        centre, border = cells(normal, world.facets, world.seed)
        face = unit(centre + 0.24 * np.sin(centre * 91) + 0.7 * normal)
        colour = mix(colour, ramp(world.ground, 0.5 + 0.3 * np.sin(centre[..., 0] * 57) + border), land * 0.6)
        shade = shade + (face @ light - sun) * 1.6 * step(-0.3, 0.2, sun)
        glint += 0.5 * np.clip(face @ half, 0, 1) ** 60 + 0.45 * np.exp(-border * 130)
    colour = (colour + glint[..., None]) * (linear("#18223e") + 1.15 * np.clip(shade + 0.05, 0, 1.2)[..., None] ** 1.3)
    if world.cities:
        glow = _lights(world, normal, diameter) * land * step(0.42, -0.05, sun)
        colour += 2 * glow[..., None] * linear(world.lamps)
    if world.lava:
        rift = np.abs(fbm(warp(normal * 1.6 * world.grain + world.seed, 0.8), 5) - 0.5)
        heat = (0.8 * np.exp(-rift * 85) + 0.3 * np.exp(-rift * 16)) * step(0.4 + 0.55 * world.lava, 0.25, height)
        colour += 1.7 * ramp(
            world.fire, np.maximum(heat, step(0.24, 0.08, height) * (0.85 - 3 * rift) * min(world.lava, 1))
        )
    if world.clouds:
        colour = _weather(world, normal, colour, sun)
    haze = world.haze * (1 - normal[..., 2]) ** 2.8 * (0.07 + 1.3 * step(-0.35, 0.7, sun))
    return np.asarray(colour + (0.004 + haze)[..., None] * linear(world.air))


def sphere(diameter: int) -> tuple[Field, Field]:
    """The normals of a ball that fills a square, and how much of each pixel it covers."""
    x, y = (axis * 2 / diameter for axis in grid((diameter, diameter), (diameter / 2, diameter / 2)))
    r = np.hypot(x, y)
    return unit(np.stack([x, y, np.sqrt(np.clip(1 - r * r, 0, 1))], -1)), step(1, 1 - 3 / diameter, r)


def paint_globe(world: World, diameter: int) -> Layer:
    """The bare globe, filling a square."""
    normal, disc = sphere(diameter)
    return np.dstack([encode(_surface(world, normal, diameter)) * disc[..., None], disc]).astype(np.float32)
