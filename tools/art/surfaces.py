"""The look of a painted surface: plates, wear, markings and windows."""

from functools import cache

import numpy as np

from tools.art.canvas import Field, draw, drawing
from tools.art.noise import chance, fbm, linear, mix, step
from tools.art.shapes import Paint

BONE = "#f4e8d8"
SKULL_SIZE = 13


@cache
def _skull() -> Field:
    return draw(drawing("glyph-pirate"), (256, 256))[..., 3]


def _tiles(u: Field, v: Field, width: float, height: float, stagger: float) -> tuple[Field, Field]:
    """A random number for each tile, and the distance to the tile's edge."""
    row, down = np.divmod(v / height, 1)
    column, across = np.divmod(u / width + stagger * chance(row.astype(np.intp)), 1)
    edge = np.minimum((0.5 - np.abs(across - 0.5)) * width, (0.5 - np.abs(down - 0.5)) * height)
    return chance((row * 131 + column * 7).astype(np.intp)), edge


def colour_of(paint: Paint, texture: Field, place: Field) -> Field:
    u, v = texture.T
    colour = np.tile(linear(paint.colour), (len(u), 1))
    if paint.marking == "stripes":
        slant = np.abs(np.abs(u + 0.5 * (np.abs(v) - np.abs(v).mean()) - np.quantile(u, 0.4)) - 2.2)
        colour = mix(colour, linear(BONE), step(1.4, 1.25, slant))
    if paint.marking == "skull":
        row, column = np.clip((np.stack([u, v]) / SKULL_SIZE + 0.5) * 256, 0, 255).astype(np.intp)
        colour = mix(colour * 0.6, linear(BONE), _skull()[row, column])
    if paint.marking == "grid":
        shade, edge = _tiles(u, v, 2.6, 2.6, 0)
        colour = mix(colour * (0.7 + 0.6 * shade)[:, None], linear("#b8d0f0"), step(0.14, 0.06, edge))
    if paint.plates:
        shade, edge = _tiles(u, np.abs(v), paint.plates * 1.6, paint.plates, 1)
        hatch, rim = _tiles(u, np.abs(v), paint.plates * 0.53, paint.plates / 3, 1)
        seams = 1 - 0.62 * step(0.15, 0.05, edge) + 0.16 * step(0.4, 0.2, edge)
        colour *= ((0.78 + 0.4 * shade) * seams * (1 - 0.36 * (hatch > 0.88) * step(0.1, 0.2, rim)))[:, None]
    if paint.wear:
        colour *= (1 - paint.wear * step(0.42, 0.72, fbm(place * (0.12, 0.25, 0.25), 5, 0.7)))[:, None]
    return colour


def windows_of(texture: Field, normal: Field) -> tuple[Field, Field]:
    """Where there is a pane, and how brightly it is lit."""
    u, v = texture.T
    occupied, _ = _tiles(u, v, 1.3, 2.1, 0)
    floor, _ = _tiles(u, v, 7.8, 2.1, 0)
    pane = (np.abs(u / 1.3 % 1 - 0.5) < 0.3) & (np.abs(v / 2.1 % 1 - 0.5) < 0.17)
    pane &= (np.abs(normal[:, 1]) < 0.5) & (floor > 0.25)
    return pane, pane * step(0.15, 0.7, occupied)
