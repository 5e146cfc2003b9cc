"""Seeded noise and colour ramps, shared by the painters. Points are arrays whose last axis is x, y, z."""

import numpy as np

from tools.art.canvas import Field, srgb

_LATTICE = np.random.default_rng(1).random(64**3, np.float32)
_TWIST = np.array([[0, 0.8, 0.6], [-0.8, 0.36, -0.48], [-0.6, -0.48, 0.64]], np.float32)


def vector(*values: float) -> Field:
    return np.array(values, np.float32)


def unit(vectors: Field) -> Field:
    result: Field = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return result


def linear(colour: str) -> Field:
    """A hex colour in linear light."""
    return srgb(colour) ** 2.2


def encode(light: Field) -> Field:
    """Linear light as sRGB. Highlights roll off, and the brightest spill towards white as on film."""
    light = np.maximum(light, 0)
    light = light + 0.08 * np.maximum(light.max(-1, keepdims=True) - 1, 0)
    return np.asarray(np.where(light < 0.7, light, 0.7 + 0.3 * np.tanh((light - 0.7) / 0.3)) ** (1 / 2.2))


def step(low: float, high: float, value: Field) -> Field:
    t: Field = np.clip((value - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(a: Field, b: Field | float, amount: Field) -> Field:
    result: Field = a + (b - a) * amount[..., None]
    return result


def ramp(colours: str, value: Field) -> Field:
    """Linear light along a list of hex colours that are separated by spaces."""
    table = np.array([linear(colour) for colour in colours.split()])
    stops = np.linspace(0, 1, len(table))
    return np.stack([np.interp(value, stops, channel) for channel in table.T], -1).astype(np.float32)


def chance(index: Field) -> Field:
    """A fixed random number from 0 to 1 for each integer."""
    result: Field = _LATTICE.take(index & (64**3 - 1))
    return result


def _value_noise(points: Field) -> Field:
    """Takes x, y, z on the first axis, which keeps each of them contiguous."""
    cell = np.floor(points)
    t = points - cell
    u, v, w = t * t * (3 - 2 * t)
    x, y, z = cell.astype(np.intp)
    index = 4099 * x + 67 * y + z
    corners = [chance(index + offset) for offset in (0, 1, 67, 68, 4099, 4100, 4166, 4167)]
    for weight in (w, v, u):
        corners = [a + (b - a) * weight for a, b in zip(corners[::2], corners[1::2], strict=True)]
    return corners[0]


def fbm(points: Field, octaves: int, gain: float = 0.52, ridged: bool = False) -> Field:
    """Layered value noise, centred on 0.5. Ridged noise has sharp crests."""
    flat = points.reshape(-1, 3).astype(np.float32)
    total = np.zeros(len(flat), np.float32)
    for start in range(0, len(flat), 16384):  # a batch that stays in the processor's cache
        batch = flat[start : start + 16384].T.copy()
        for octave in range(octaves):
            value = _value_noise(batch)
            total[start : start + 16384] += gain**octave * (0.85 - np.abs(2 * value - 1) if ridged else value)
            batch[:] = _TWIST.T @ batch * 2.03 + 7.1
    return total.reshape(points.shape[:-1]) * (1 - gain) / (1 - gain**octaves)


def warp(points: Field, amount: float, octaves: int = 4) -> Field:
    return np.asarray(points + amount * (np.stack([fbm(points + shift, octaves) for shift in (3, 17, 31)], -1) - 0.5))


def cells(normal: Field, count: int, seed: int) -> tuple[Field, Field]:
    """Split the near half of a sphere into cells: each point's cell centre, and how far it is from a border."""
    centres = unit(np.random.default_rng(seed).normal(size=(count, 3)).astype(np.float32))
    centres[:, 2] = np.abs(centres[:, 2])
    best = np.full(normal.shape[:-1], -1, np.float32)
    second, owner = best.copy(), np.zeros(best.shape, np.intp)
    for index, centre in enumerate(centres):
        nearness = normal @ centre
        owner[nearness > best] = index
        second, best = np.maximum(second, np.minimum(best, nearness)), np.maximum(best, nearness)
    return centres[owner], (best - second) * count**0.5 / 2
