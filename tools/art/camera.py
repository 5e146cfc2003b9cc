"""Photographs a model: a z-buffer with one shadow-casting sun, a coloured rim light and bloom."""

from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Field, Layer, Size, blur, scale, trim
from tools.art.noise import encode, linear, mix, step, unit, vector
from tools.art.shapes import Mesh, Model, rotation
from tools.art.surfaces import colour_of, windows_of

SUN = unit(vector(-0.62, -0.6, 0.52))  # on the screen, where y runs down
RIM = unit(vector(0.85, -0.1, -0.25))
OVERSAMPLE = 2
MARGIN = 0.05  # of the picture's size, for the bloom


@dataclass(frozen=True)
class View:
    yaw: float = 0
    pitch: float = 18
    roll: float = 0

    @property
    def matrix(self) -> Field:
        turn = rotation("z", self.roll) @ rotation("x", self.pitch) @ rotation("y", self.yaw)
        return np.asarray(turn.T * vector(1, -1, 1))


def _spread(counts: Field) -> tuple[Field, Field]:
    """For runs of these lengths, each element's run and its place in that run."""
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) - (counts.cumsum() - counts)[run]


def _rasterise(corners: Field, size: Size) -> tuple[Field, Field, Field]:
    """The covered pixels' flat indices, the nearest triangle at each, and the weights of its corners there."""
    corners = corners.astype(np.float64)
    flat = np.dstack([corners[..., :2], np.ones(corners.shape[:2])])
    usable = np.flatnonzero(np.abs(np.linalg.det(flat)) > 1e-3)
    planes = np.linalg.inv(flat[usable])  # (x, y, 1) times this gives the weights
    top, bottom = (np.ceil(edge(corners[usable, :, 1], 1)).astype(np.intp) for edge in (np.min, np.max))
    triangle, row = _spread(bottom - top)
    y = top[triangle] + row
    slope, offset = planes[triangle, 0], planes[triangle, 1] * y[:, None] + planes[triangle, 2]
    crossing = -offset / np.where(slope == 0, 1, slope)
    left = np.ceil(np.where(slope > 1e-9, crossing, 0).max(1) - 1e-4).astype(np.intp)
    right = np.floor(np.where(slope < -1e-9, crossing, size[0] - 1).min(1) + 1e-4).astype(np.intp)
    line, column = _spread(np.maximum(right + 1 - left, 0))
    x, depths = left[line] + column, corners[usable, :, 2][triangle]
    depth = (slope * depths).sum(1)[line] * x + (offset * depths).sum(1)[line]
    # Depth in the high bits and the scan line in the low ones: one maximum finds both.
    nearest = np.zeros(size[0] * size[1], np.int64)
    np.maximum.at(nearest, y[line] * size[0] + x, ((depth + 8192) * 256).astype(np.int64) << 32 | line)
    pixels = np.flatnonzero(nearest)
    line = nearest[pixels] & 0xFFFFFFFF
    return pixels, usable[triangle[line]], (slope[line] * (pixels % size[0])[:, None] + offset[line]).astype(np.float32)


def _between(values: Field, triangle: Field, weights: Field) -> Field:
    result: Field = np.einsum("pc,pcv->pv", weights, values[triangle])
    return result


def _sunlit(corners: Field, points: Field) -> Field:
    """How much of the sun each point sees, by a shadow map."""
    side = unit(np.cross(SUN, vector(0, 0, 1)))
    frame = np.stack([side, np.cross(SUN, side), SUN], 1)
    corners, points = corners @ frame, points @ frame
    low, zoom = corners.min((0, 1)), 1000 / np.ptp(corners, axis=(0, 1)).max()
    corners, points = (corners - low) * zoom + 12, (points - low) * zoom + 12
    pixels, triangle, weights = _rasterise(corners, (1024, 1024))
    depth = np.zeros(1024 * 1024, np.float32)
    depth[pixels] = _between(corners[..., 2:], triangle, weights)[:, 0]
    index = np.rint(points[:, 1]).astype(np.intp) * 1024 + np.rint(points[:, 0]).astype(np.intp)
    taps = [down * 1024 + across for down in (-1, 0, 1) for across in (-1, 0, 1)]
    lit = [depth.take(index + tap, mode="clip") < points[:, 2] + 3 for tap in taps]
    return np.asarray(np.mean(lit, 0), np.float32)


def _creases(pixels: Field, depth: Field, normal: Field, size: Size) -> tuple[Field, Field]:
    """How open each point is to the sky, and whether it lies on an edge that catches the light."""
    depths, normals = np.full(size[0] * size[1], -1e4, np.float32), np.zeros((size[0] * size[1], 3), np.float32)
    depths[pixels], normals[pixels] = depth, normal
    shut = np.zeros_like(depth)
    for tap in range(16):
        reach = max(size) * (0.002 + 0.0013 * tap)
        across, down = round(reach * np.cos(tap * 2.4)), round(reach * np.sin(tap * 2.4))
        rise = depths.take(pixels + down * size[0] + across, mode="clip") - depth
        above = (normal[:, 0] * across + normal[:, 1] * down + normal[:, 2] * rise) / np.hypot(reach, rise)
        shut += np.clip(above - 0.1, 0, 1) * step(reach * 9, reach * 3, rise)
    beside = normals.take(pixels - 2 * size[0] - 2, axis=0, mode="clip")
    return np.clip(1 - shut / 6, 0.1, 1), step(0.96, 0.8, (beside * normal).sum(1)) * step(-0.1, 0.5, normal @ SUN)


def _facing(normal: Field) -> Field:
    return unit(normal) * np.where(normal[:, 2:] < 0, np.float32(-1), np.float32(1))


def _solids(model: Model, corners: Field, view: View, size: Size, rim: str) -> tuple[Layer, Field, Field]:
    """The lit model, the light that it gives off and its depth, all with one row a pixel."""
    pixels, triangle, weights = _rasterise(corners, size)
    screen = _between(corners, triangle, weights)
    upright, texture, place = (
        _between(np.concatenate([getattr(mesh, part) for mesh in model]), triangle, weights)
        for part in ("normals", "texture", "corners")
    )
    normal = _facing(upright @ view.matrix)
    paints = list(dict.fromkeys(mesh.paint for mesh in model))
    owner = np.repeat([paints.index(mesh.paint) for mesh in model], [len(mesh.corners) for mesh in model])[triangle]
    colour, glow, gloss = np.zeros_like(normal), np.zeros_like(normal), np.zeros_like(normal[:, 0])
    for index in np.unique(owner):
        paint, here = paints[index], owner == index
        if paint.kind == "lamp":
            glow[here] = linear(paint.colour) * (0.6 + normal[here, 2:] ** 2) + 0.35 * normal[here, 2:] ** 8
            continue
        colour[here], gloss[here] = colour_of(paint, texture[here], place[here]), paint.gloss
        if paint.windows:
            pane, lit = windows_of(texture[here], upright[here])
            colour[here] *= 1 - 0.9 * pane[:, None]
            glow[here] = 1.7 * lit[:, None] * linear(paint.windows)

    sunlit = _sunlit(corners, screen + normal * max(size) * 0.003)
    open_sky, edge = _creases(pixels, screen[:, 2], normal, size)
    sun = np.clip(normal @ SUN, 0, 1) * sunlit * (0.5 + 0.5 * open_sky)
    # The sun fades across the picture, or large flat decks would look like cut paper.
    sun *= 1.4 - 0.95 * step(0.2, 0.85, 0.45 * screen[:, 0] / size[0] + 0.55 * screen[:, 1] / size[1])
    sky = mix(0.2 * linear(rim), 0.3 * linear("#a0b8f0"), step(0.7, -0.7, normal[:, 1])) * open_sky[:, None]
    back = np.clip(normal @ RIM, 0, 1) ** 2 * open_sky
    mirror = np.clip(normal @ unit(SUN + vector(0, 0, 1)), 0, 1)
    shine = gloss * sunlit * (0.9 * mirror**70 + 0.45 * mirror**10) + 0.5 * edge * (0.3 + 0.7 * sunlit)
    light = colour * (1.3 * sun[:, None] ** 1.2 * linear("#fff6e8") + sky) + glow
    light += shine[:, None] * (0.12 + 0.9 * colour) + back[:, None] * linear(rim) * (0.3 + 0.9 * colour)

    layer, given, depth = (np.zeros((size[0] * size[1], n), np.float32) for n in (4, 3, 1))
    layer[pixels, :3], layer[pixels, 3], given[pixels], depth[pixels] = encode(light), 1, glow, screen[:, 2:]
    layer[pixels[np.array([paint.kind == "matte" for paint in paints])[owner]]] = 0
    return layer, given, depth[:, 0]


def _veil(mesh: Mesh, corners: Field, view: View, size: Size, depth: Field) -> tuple[Field, Layer]:
    """The pixels where glass or flame is in front, and its premultiplied colour there."""
    pixels, triangle, weights = _rasterise(corners, size)
    seen = _between(corners, triangle, weights)[:, 2] > depth[pixels]
    pixels, triangle, weights = pixels[seen], triangle[seen], weights[seen]
    normal, tint = _facing(_between(mesh.normals, triangle, weights) @ view.matrix), linear(mesh.paint.colour)
    if mesh.paint.kind == "flame":
        along = _between(mesh.texture, triangle, weights)[:, 1] / mesh.texture[..., 1].max()
        heat = (normal[:, 2] / normal[:, 2].max(initial=0.1)) ** 2 * (1 - along) * (1 + 0.07 * np.cos(along * 34))
        colour, alpha = encode(mix(tint * 1.2, 1.6, step(0.3, 1.05, heat) ** 1.5)), step(0, 0.7, heat)
    else:
        glint = np.clip(normal @ unit(SUN + vector(0, 0, 1)), 0, 1)
        glint = 0.8 * glint**160 + 0.2 * glint**16
        colour = encode(mix(tint * (0.7 + 0.5 * normal @ SUN)[:, None], 1.5, glint))
        alpha = np.clip(0.14 + 0.75 * (1 - normal[:, 2]) ** 1.7 + glint, 0, 1)
    return pixels, np.column_stack([colour, np.ones_like(alpha)]) * alpha[:, None]


def photograph(model: Model, view: View, fit: Size, rim: str) -> Layer:
    """The model as large as fits, with its bloom reaching a little further."""
    seen = [mesh.corners @ view.matrix for mesh in model]
    everything = np.concatenate(seen)
    low, extent = everything.min((0, 1)), np.ptp(everything, axis=(0, 1))
    zoom, margin = OVERSAMPLE * min(fit[0] / extent[0], fit[1] / extent[1]), OVERSAMPLE * MARGIN * max(fit)
    size = (round(extent[0] * zoom + 2 * margin), round(extent[1] * zoom + 2 * margin))
    return trim(_expose(model, [(corners - low) * zoom + margin for corners in seen], view, size, rim, max(fit)))


def photograph_in_place(model: Model, view: View, size: Size, zoom: float, rim: str) -> Layer:
    """The origin in the middle and so many pixels to a unit, so that pictures of several models line up."""
    seen = [OVERSAMPLE * (mesh.corners @ view.matrix * zoom + vector(size[0] / 2, size[1] / 2, 0)) for mesh in model]
    return _expose(model, seen, view, (OVERSAMPLE * size[0], OVERSAMPLE * size[1]), rim, max(size) / 2)


def _expose(model: Model, seen: list[Field], view: View, size: Size, rim: str, bloom_scale: float) -> Layer:
    veils = [index for index, mesh in enumerate(model) if mesh.paint.kind in ("glass", "flame")]
    solid = [index for index in range(len(model)) if index not in veils]
    layer, glow, depth = _solids([model[i] for i in solid], np.concatenate([seen[i] for i in solid]), view, size, rim)
    for index in sorted(veils, key=lambda i: seen[i][..., 2].mean()):
        pixels, veil = _veil(model[index], seen[index], view, size, depth)
        layer[pixels] = layer[pixels] * (1 - veil[:, 3:]) + veil
        if model[index].paint.kind == "flame":
            glow[pixels] += 0.7 * veil[:, 3:] * linear(model[index].paint.colour)
    layer, glow = (scale(image.reshape(size[1], size[0], -1), 1 / OVERSAMPLE) for image in (layer, glow))
    for radius, strength in ((0.004, 0.5), (0.018, 0.85)):
        bloom = np.dstack([blur(channel**0.6, radius * bloom_scale) for channel in np.moveaxis(glow, -1, 0)]) * strength
        layer += np.dstack([bloom, bloom.max(-1)]) * (1 - layer)
    return layer
