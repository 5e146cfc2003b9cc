"""Turns a flat outline into a rounded body, as if it were a balloon."""

import numpy as np
from PIL import Image

from tools.art.canvas import Field
from tools.art.noise import unit


def _resampled(plane: Field, width: int, height: int) -> Field:
    return np.asarray(Image.fromarray(plane.astype(np.float32)).resize((width, height), Image.Resampling.BILINEAR))


def _pressure(mask: Field, bevel: float) -> Field:
    """Poisson's equation within the mask, relaxed from a coarser answer. A short bevel leaves the middle flat."""
    height, width = mask.shape
    field = np.zeros((height + 2, width + 2), np.float32)
    if min(height, width) > 10:
        coarse = _pressure(_resampled(mask, width // 2, height // 2), bevel / 2)
        field[1:-1, 1:-1] = 4 * _resampled(coarse, width, height)
    inside = (mask**2 / (4 + bevel**-2)).astype(np.float32)
    for _ in range(40):
        field[1:-1, 1:-1] = (field[:-2, 1:-1] + field[2:, 1:-1] + field[1:-1, :-2] + field[1:-1, 2:] + 1) * inside
    return field[1:-1, 1:-1]


def inflate(mask: Field, bevel: float = np.inf) -> tuple[Field, Field]:
    """The body's normals, and its height in pixels. A disc becomes a ball."""
    pressure = _pressure(mask, bevel)
    slope_y, slope_x = np.gradient(pressure)
    height = 2 * np.sqrt(pressure)
    return unit(np.stack([-2 * slope_x, -2 * slope_y, height + 1e-3], -1)), height
