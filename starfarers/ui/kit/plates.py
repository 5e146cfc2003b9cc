"""Panels, buttons, chips and halos: one shape with a gradient, a border and a glow."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from starfarers.ui.kit.cache import sprite_cache
from starfarers.ui.kit.palette import GO, LINE

CLEAR = "#00000000"
Field = NDArray[np.floating]
_GLOW_STEPS = 8
_STRIP, _LARGE = 128, 100_000


class Plate(NamedTuple):
    """`cut` takes off the top-left and bottom-right corners; `radius` rounds all four."""

    top: str = CLEAR
    bottom: str = CLEAR
    border: str = CLEAR
    cut: float = 0
    radius: float = 0
    edge: float = 1.5
    glow: str = CLEAR
    reach: float = 0


PANEL = Plate("#162244e6", "#0a1128e6", LINE, cut=12)
SHEET = Plate("#18254a", "#0b132c", "#4c6294", cut=16, glow="#000000c0", reach=28)
TILE = Plate("#1c2a52c0", "#121b3ac0", LINE, cut=9)
READY = Plate("#12485ce0", "#102c48e0", GO, cut=9)
CHIP = Plate("#0c142ee8", "#0c142ee8", LINE, radius=8)


def halo(colour: str, radius: float = 0, cut: float = 0, edge: float = 2.5, reach: float = 16) -> Plate:
    return Plate(border=colour, cut=cut, radius=radius, edge=edge, glow=colour + "b0", reach=reach)


def margin(plate: Plate, scale: float) -> int:
    return round(plate.reach * scale)


def _rgba(colour: str) -> Field:
    """Premultiplied."""
    red, green, blue, alpha = (channel / 255 for channel in pygame.Color(colour))
    return np.array([red * alpha, green * alpha, blue * alpha, alpha], np.float32)


def _distance(plate: Plate, width: int, height: int, scale: float) -> Field:
    """From each pixel to the outline; negative inside."""
    pad, radius = margin(plate, scale), min(plate.radius * scale, width / 2, height / 2)
    x = np.arange(-pad, width + pad, dtype=np.float32)[None, :] + 0.5
    y = np.arange(-pad, height + pad, dtype=np.float32)[:, None] + 0.5
    dx, dy = np.abs(x - width / 2) - width / 2 + radius, np.abs(y - height / 2) - height / 2 + radius
    distance: Field = np.sqrt(np.maximum(dx, 0) ** 2 + np.maximum(dy, 0) ** 2)
    distance += np.minimum(np.maximum(dx, dy), 0) - radius
    if plate.cut:
        corners = (plate.cut * scale - np.minimum(x + y, width + height - x - y)) * 0.7071
        distance = np.maximum(distance, corners)
    return distance


def _shade(plate: Plate, scale: float, distance: Field, depth: Field) -> NDArray[np.uint32]:
    """The RGBA of points that lie so far outside the outline, and so far down from 0 to 1."""
    distance, depth, pad = distance[:, None], depth[:, None], margin(plate, scale)
    inside = np.clip(0.5 - distance, 0, 1)
    rim = inside - np.clip(0.5 - distance - _edge(plate, scale), 0, 1)
    border = rim * _rgba(plate.border)
    colour = inside * (_rgba(plate.top) * (1 - depth) + _rgba(plate.bottom) * depth) * (1 - border[:, 3:]) + border
    if pad:
        colour += (1 - inside) * np.clip(1 - distance / pad, 0, 1) ** 2.5 * _rgba(plate.glow)
    colour[:, :3] /= np.maximum(colour[:, 3:], 1e-4)
    channels: NDArray[np.uint8] = (np.clip(colour, 0, 1) * 255 + 0.5).astype(np.uint8)
    return channels.view(np.uint32)[:, 0]


def _edge(plate: Plate, scale: float) -> float:
    return max(plate.edge * scale, 1)


def _computed(plate: Plate, width: int, height: int, scale: float) -> Surface:
    """Only the outline is shaded pixel by pixel. Within it a row has one colour, and outside it a distance has."""
    distance, pad = _distance(plate, width, height, scale), margin(plate, scale)
    depths = np.clip(np.arange(-pad, height + pad, dtype=np.float32) / height, 0, 1)
    rings = np.arange(_GLOW_STEPS * (pad + 1) + 1, dtype=np.float32) / _GLOW_STEPS
    ys, xs = np.nonzero((distance < 1) & (distance > -0.5 - _edge(plate, scale)))
    shades = _shade(
        plate,
        scale,
        np.concatenate((np.full_like(depths, -1e3), rings, distance[ys, xs])),
        np.concatenate((depths, np.zeros_like(rings), depths[ys])),
    )
    rows, glow, outline = np.split(shades, (len(depths), len(depths) + len(rings)))
    pixels = np.where(distance < 0, rows[:, None], glow.take((_GLOW_STEPS * distance).astype(np.int32), mode="clip"))
    pixels[ys, xs] = outline
    return pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "RGBA").convert_alpha()


_ends = sprite_cache(_computed)


def _end(plate: Plate, scale: float) -> int:
    """How far in from each side the plate differs from its middle column."""
    return round((max(plate.cut, plate.radius) + plate.edge) * scale + margin(plate, scale) * 0.5) + 2


@sprite_cache
def render(plate: Plate, width: int, height: int, scale: float) -> Surface:
    """The plate with its glow around it. Only its two ends are computed; the middle is one column, stretched."""
    pad, end = margin(plate, scale), _end(plate, scale)
    if width <= 2 * end + 1:
        return _computed(plate, width, height, scale)
    narrow, end = _ends(plate, 2 * end + 1, height, scale), end + pad
    surface = Surface((width + 2 * pad, narrow.height), pygame.SRCALPHA)
    middle = surface.subsurface(end, 0, surface.width - 2 * end, surface.height)
    pygame.transform.scale(narrow.subsurface(end, 0, 1, narrow.height), middle.size, middle)
    surface.blit(narrow, (0, 0), (0, 0, end, narrow.height))
    surface.blit(narrow, (surface.width - end, 0), (end + 1, 0, end, narrow.height))
    return surface


@sprite_cache
def _strip(plate: Plate, height: int, scale: float, side: int, width: int) -> Surface:
    """The left end (-1), the right end (1), or so much of the middle (0)."""
    ends = _ends(plate, 2 * _end(plate, scale) + 1, height, scale)
    end = ends.width // 2
    if side:
        return ends.subsurface((end + 1) * (side > 0), 0, end, ends.height).copy()
    return pygame.transform.scale(ends.subsurface(end, 0, 1, ends.height), (width, ends.height))


def pieces(plate: Plate, width: int, height: int, scale: float) -> list[Surface]:
    """The plate, to be laid from left to right. A large one repeats a strip, which is quick to make and to keep."""
    middle, strip = width - 2 * _end(plate, scale), round(_STRIP * scale) or 1
    if middle < 2 * strip or width * height < _LARGE * scale * scale:
        return [render(plate, width, height, scale)]
    count, rest = divmod(middle, strip)
    between = [_strip(plate, height, scale, 0, strip)] * count + [_strip(plate, height, scale, 0, rest)] * bool(rest)
    return [_strip(plate, height, scale, -1, 0), *between, _strip(plate, height, scale, 1, 0)]
