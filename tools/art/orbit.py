"""What surrounds a globe: its glow, rings, moons and rubble."""

import numpy as np

from tools.art.canvas import Field, Layer, Size, blank, blend, blur, grid, put, resize, wash
from tools.art.noise import cells, encode, fbm, ramp, step, unit, vector, warp
from tools.art.planets import World, paint_globe, pole_of, sphere

WIDE_RING, TIGHT_RING = (1.26, 2.05), (1.06, 1.28)  # in radii
MOON_PLACES = ((-1.32, -0.74, 0.15), (1.28, 0.72, 0.1), (1.2, -0.92, 0.06))  # x, y and size, in radii


def _dust(world: World, reach: Field) -> tuple[Field, Field]:
    """The density and colour of a ring, from 0 at its inner edge to 1 at its outer."""
    across = np.linspace(0, 1, 600, dtype=np.float32)
    lanes = step(0.25, 0.7, fbm(across[:, None] * vector(9, 0, 0) + world.seed, 4, 0.72))
    gap = step(0.012, 0.035, np.abs(across - 0.45 - 0.07 * (world.seed % 5)))
    density = (0.3 + 0.66 * lanes) * gap * step(0, 0.1, across) * step(1, 0.92, across)
    index = (np.clip(reach, 0, 1) * 599).astype(np.intp)
    return density[index], encode(ramp(world.ring, across) * (0.6 + 0.5 * lanes[:, None]))[index]


def _add_ring(canvas: Layer, world: World, x: Field, y: Field, disc: Field, span: tuple[float, float]) -> None:
    pole, light = pole_of(world), unit(vector(*world.sun))
    inner, width = span[0], span[1] - span[0]
    ground = np.stack([x, y, np.sqrt(np.clip(1 - x * x - y * y, 0, 1))], -1)
    travel = -(ground @ pole) / (light @ pole)
    shadow, _ = _dust(world, (np.linalg.norm(ground + travel[..., None] * light, axis=-1) - inner) / width)
    canvas[..., :3] *= (1 - 0.5 * blur(shadow * (travel > 0), 1.5) * disc)[..., None]

    plane = np.stack([x, y, -(x * pole[0] + y * pole[1]) / pole[2]], -1)
    density, colour = _dust(world, (np.linalg.norm(plane, axis=-1) - inner) / width)
    density = density * np.where(plane[..., 2] > 0, 1, 1 - disc)
    clearance = np.linalg.norm(plane - np.minimum(plane @ light, 0)[..., None] * light, axis=-1)
    lit = (0.16 + 0.84 * step(0.92, 1.06, clearance)) * (0.86 - 0.08 * x)
    put(canvas, np.dstack([colour * lit[..., None], np.ones_like(x)]) * density[..., None])


def boulder(world: World, size: int, seed: int) -> Layer:
    x, y = (axis * 2 / size for axis in grid((size, size), (size / 2, size / 2)))
    spot = np.stack([x, y, x * 0], -1)
    body = 1 - np.hypot(x, y) / (0.35 + 0.75 * fbm(unit(spot) * 1.1 + seed * 3.1, 3))
    height = np.sqrt(np.clip(body, 0, 1)) * 0.7 + 0.45 * fbm(spot * 2.4 + seed, 4, ridged=True)
    slope_y, slope_x = np.gradient(height * size / 2)
    sun = unit(np.stack([-slope_x, -slope_y, np.ones_like(x)], -1)) @ vector(-0.74, -0.5, 0.45)
    colour = encode(ramp(world.ground, 0.3 + 0.5 * height) * (0.04 + 1.3 * np.clip(sun, 0, 1) ** 1.4)[..., None])
    return np.asarray(np.dstack([colour, np.ones_like(x)]) * step(0, 4 / size, body)[..., None])


def _add_rubble(canvas: Layer, world: World, radius: float) -> None:
    rng = np.random.default_rng(world.seed)
    for index in range(world.rubble):
        angle, reach, bulk = rng.uniform(0, 2 * np.pi), rng.normal(1.42, 0.13), 0.03 + 0.2 * rng.random() ** 6
        place = complex(np.cos(angle) * reach, np.sin(angle) * reach * 0.34 + rng.normal(0, 0.04))
        place *= np.exp(-1j * world.tilt)
        if np.sin(angle) > 0 or abs(place) > 1.1:
            centre = canvas.shape[1] / 2 + place.real * radius, canvas.shape[0] / 2 + place.imag * radius
            put(canvas, boulder(world, max(round(bulk * radius), 4), index), centre)


def _add_shards(canvas: Layer, world: World, globe: Layer) -> None:
    """The crust drifts off a glowing core, more so towards the lower right."""
    diameter = len(globe)
    core = World("#08080c #201c20 #403838", world.air, world.seed, relief=1, lava=1.5, grain=3, fire=world.fire, haze=0)
    put(canvas, paint_globe(core, round(diameter * 0.86)))
    normal, _ = sphere(diameter)
    centre, _ = cells(unit(warp(normal * 4, 0.7, 5)), 26, world.seed)
    for depth in np.unique(centre[..., 2]):
        piece = centre[..., 2] == depth
        x, y, _ = centre[piece][0].tolist()
        drift = diameter * world.shattered * 0.1 * min(max(0.55 + 0.7 * x - 0.4 * y, 0.05), 1)
        shard = globe * blur(piece, 0.6)[..., None]
        left, top = canvas.shape[1] / 2 + x * drift, canvas.shape[0] / 2 + y * drift
        for thickness in (0.016, 0.008):
            put(
                canvas,
                shard * vector(0.3, 0.28, 0.3, 1),
                (left - x * thickness * diameter, top - y * thickness * diameter),
            )
        put(canvas, shard, (left, top))


def paint_moon(colour: str, diameter: int, seed: int) -> Layer:
    ground = f"{blend(colour, '#101018', 0.7)} {colour} {blend(colour, '#ffffff', 0.5)}"
    return resize(paint_globe(World(ground, colour, seed, craters=40, haze=0.3), 2 * diameter), (diameter, diameter))


def paint_system(world: World, globe: Layer, diameter: int, size: Size, alone: bool = False) -> Layer:
    """The globe at this diameter in the middle of a clear canvas. Alone, it has no moons and a tight ring."""
    radius = diameter / 2
    x, y = (axis / radius for axis in grid(size, (size[0] / 2, size[1] / 2)))
    r = np.maximum(np.hypot(x, y), 1e-3)
    above = np.maximum(r - 1, 0)
    day = 0.1 + 0.9 * step(-0.5, 0.8, (x * world.sun[0] + y * world.sun[1]) / r)
    glow = (0.6 * np.exp(-above * 44) + 0.3 * np.exp(-above * 11)) * day * step(1.24, 1.06, r) * step(0.95, 0.97, r)
    canvas = wash(world.air, glow * min(world.haze, 1.1))
    globe = resize(globe, (diameter, diameter))
    if world.shattered:
        _add_shards(canvas, world, globe)
    else:
        put(canvas, globe)
    if world.ring:
        _add_ring(canvas, world, x, y, put(blank(size), globe)[..., 3], TIGHT_RING if alone else WIDE_RING)
    if not alone:
        _add_rubble(canvas, world, radius)
        for colour, (moon_x, moon_y, bulk) in zip(world.moons.split(), MOON_PLACES, strict=False):
            side = 1 if world.seed % 2 or world.ring else -1
            centre = size[0] / 2 + side * moon_x * radius, size[1] / 2 + moon_y * radius
            put(canvas, paint_moon(colour, round(bulk * diameter), world.seed), centre)
    return canvas
