"""Gas, dust lanes and stars."""

import numpy as np

from tools.art.canvas import Field, Layer, Point, Size, grid, resize
from tools.art.noise import encode, fbm, linear, ramp, step, warp

STAR_COLOURS = ("#ffffff", "#bcd6ff", "#ffe0b8")


def gas_light(size: Size, colours: str, seed: int, strength: float = 1.0) -> Field:
    """The nebula in linear light, shading through its colours from left to right."""
    width, height = coarse = (size[0] // 2, size[1] // 2) if size[0] > 1500 else size
    x, y = grid(coarse)
    flat = np.stack([x, y, x * 0], -1) * 3.4 / max(coarse) + seed * 3.7
    spot = warp(flat, 0.8, 5)
    band = np.exp(-(((y / height - 0.66 + 0.42 * x / width) * 2.1) ** 2))
    vapour = fbm(spot, 8, 0.6)
    gas = step(-2.6, 3.4, (vapour - vapour.mean()) / vapour.std()) * (0.3 + 0.8 * band)
    dust = fbm(spot * 1.6 + 11, 7, 0.6)
    threads = step(0.55, 0.85, fbm(spot * 1.3 + 23, 6, 0.6, ridged=True))
    tint = ramp(colours, step(0.1, 0.9, x / width + fbm(flat + 5, 3) - 0.5))
    light = 0.8 * tint * (gas**2 * (1 + 1.2 * threads))[..., None] + 0.3 * tint**0.45 * (gas**6)[..., None]
    light *= strength * (1 - 0.82 * step(0.47, 0.62, dust))[..., None]
    return resize(light + linear("#080c1c") + 0.012 * tint, size)


def add_stars(light: Field, count: int, seed: int, sharpness: float = 1.0) -> None:
    rng = np.random.default_rng(seed)
    height, width = light.shape[:2]
    x, y = grid((width, height))
    for _ in range(count):
        star_x, star_y, power = rng.random() * width, rng.random() * height, rng.random() ** 16
        near = np.s_[max(int(star_y) - 40, 0) : int(star_y) + 40, max(int(star_x) - 40, 0) : int(star_x) + 40]
        across, down = np.abs(x[near] - star_x) * sharpness, np.abs(y[near] - star_y) * sharpness
        gap = np.hypot(across, down)
        star = (0.04 + 0.25 * rng.random() ** 2 + 2 * power) * np.exp(-(gap**2) / (0.5 + 1.4 * power))
        star += 0.12 * power * np.exp(-gap / 3.2)
        star += 0.5 * power**5 * np.exp(-np.minimum(across, down) * 1.8 - gap / 4)
        light[near] += star[..., None] * linear(STAR_COLOURS[rng.integers(3)])


def radiance(size: Size, centre: Point, colour: str, reach: float) -> Field:
    """A round glow in linear light."""
    result: Field = np.exp(-np.hypot(*grid(size, centre)) / reach)[..., None] * linear(colour)
    return result


def opaque(light: Field) -> Layer:
    return np.dstack([encode(light), np.ones(light.shape[:2])]).astype(np.float32)


def paint_nebula(size: Size, colours: str, seed: int, strength: float = 1.0) -> Layer:
    light = gas_light(size, colours, seed, strength)
    add_stars(light, size[0] * size[1] // 2000, seed, 0.8 if size[0] > 1500 else 1)
    return opaque(light)
