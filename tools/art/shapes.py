"""Solid shapes for ships and stations. The y axis is up; a ship's nose points along x."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from tools.art.canvas import Field
from tools.art.noise import unit, vector

Numbers = Sequence[float]


@dataclass(frozen=True)
class Paint:
    colour: str
    plates: float = 0.0  # the size of a hull plate; 0 is seamless
    gloss: float = 0.5
    wear: float = 0.25
    windows: str = ""  # the colour of the windows in upright walls
    kind: Literal["solid", "lamp", "glass", "flame", "matte"] = "solid"  # a matte hides and shades, unseen
    marking: Literal["", "skull", "stripes", "grid"] = ""


@dataclass(frozen=True)
class Mesh:
    """Triangles. Each array is shaped (triangles, 3 corners, coordinates)."""

    corners: Field
    normals: Field
    texture: Field
    paint: Paint


Model = list[Mesh]


def lamp(colour: str) -> Paint:
    return Paint(colour, kind="lamp")


def _triangles(quads: Sequence[Field]) -> Field:
    a, b, c, d = (corner.reshape(-1, corner.shape[-1]) for corner in quads)
    return np.concatenate([np.stack([a, b, c], 1), np.stack([a, c, d], 1)]).astype(np.float32)


def skin(points: Field, paint: Paint, texture: Field | None = None) -> Model:
    """A surface over a grid of points: smooth where it bends a little, creased where it bends much."""
    rows, columns = points.shape[0] - 1, points.shape[1] - 1
    offsets = ((0, 0), (0, 1), (1, 1), (1, 0))
    a, b, c, d = quads = [points[i : i + rows, j : j + columns] for i, j in offsets]
    faces = unit(np.cross(c - a, d - b))
    padded = np.pad(faces, ((1, 1), (1, 1), (0, 0)))
    if np.allclose(points[:, 0], points[:, -1], atol=1e-3):
        padded[:, 0], padded[:, -1] = padded[:, -2], padded[:, 1]
    normals = []
    for i, j in offsets:
        touching = np.stack([padded[i + k : i + k + rows, j + m : j + m + columns] for k, m in offsets])
        normals.append(unit((touching * ((touching * faces).sum(-1, keepdims=True) > 0.9)).sum(0)))
    if texture is None:
        across = np.linalg.norm(np.diff(points, axis=1), axis=-1).max(0)
        along = np.linalg.norm(np.diff(points, axis=0), axis=-1).mean(1)
        texture = np.stack(np.meshgrid(np.append(0, across.cumsum()), np.append(0, along.cumsum())), -1)
    places = [texture[i : i + rows, j : j + columns] for i, j in offsets]
    return [Mesh(_triangles(quads), _triangles(normals), _triangles(places), paint)]


def rotation(axis: str, degrees: float) -> Field:
    i, j = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
    matrix, angle = np.eye(3, dtype=np.float32), np.radians(degrees)
    matrix[i, i] = matrix[j, j] = np.cos(angle)
    matrix[j, i], matrix[i, j] = np.sin(angle), -np.sin(angle)
    return matrix


def turned(model: Model, axis: str, degrees: float) -> Model:
    matrix = rotation(axis, degrees).T
    return [replace(mesh, corners=mesh.corners @ matrix, normals=mesh.normals @ matrix) for mesh in model]


def moved(model: Model, x: float = 0, y: float = 0, z: float = 0) -> Model:
    return [replace(mesh, corners=mesh.corners + vector(x, y, z)) for mesh in model]


def stretched(model: Model, x: float, y: float, z: float) -> Model:
    by = vector(x, y, z)
    return [replace(mesh, corners=mesh.corners * by, normals=unit(mesh.normals / by)) for mesh in model]


def paired(model: Model) -> Model:
    """On both sides of the keel."""
    return model + stretched(model, 1, 1, -1)


def around(model: Model, count: int, start: float = 0) -> Model:
    return [mesh for index in range(count) for mesh in turned(model, "y", start + 360 * index / count)]


def lathe(profile: Sequence[Numbers], paint: Paint, sides: int = 48) -> Model:
    """A profile of (radius, height) spun round the y axis."""
    radius, height = np.array(profile, np.float32).T[..., None]
    angle = np.linspace(0, 2 * np.pi, sides + 1) + np.pi / sides - np.pi / 2
    return skin(np.stack([radius * np.cos(angle), height + 0 * angle, radius * np.sin(angle)], -1), paint)


def arc(radius: float, start: float = -90, end: float = 90, steps: int = 12) -> list[tuple[float, float]]:
    return [
        (radius * np.cos(angle), radius * np.sin(angle)) for angle in np.radians(np.linspace(start, end, steps + 1))
    ]


def ball(radius: float, paint: Paint) -> Model:
    return lathe(arc(radius), paint, 40 if radius > 4 else 16)


def drum(radius: float, low: float, high: float, paint: Paint, sides: int = 48) -> Model:
    edge = min(radius, high - low) * 0.14
    wall = [(radius - edge, low), (radius, low + edge), (radius, high - edge), (radius - edge, high)]
    return lathe([(0, low), *wall, (0, high)], paint, sides)


def box(length: float, height: float, width: float, paint: Paint) -> Model:
    """Stands on the origin."""
    return stretched(drum(0.707 * length, 0, height, paint, 4), 1, 1, width / length)


def hoop(radius: float, width: float, height: float, paint: Paint) -> Model:
    section = ((0.3, -0.5), (0.5, -0.3), (0.5, 0.3), (0.3, 0.5), (-0.3, 0.5), (-0.5, 0.3), (-0.5, -0.5), (0.3, -0.5))
    return lathe([(radius + r * width, y * height) for r, y in section], paint, 72)


def tube(path: Sequence[Numbers], radius: float | Numbers, paint: Paint, sides: int = 16) -> Model:
    spine = np.array(path, np.float32)
    ahead = unit(np.gradient(spine, axis=0))
    side = unit(np.cross(ahead, vector(0.13, 0.21, 0.97)))
    angle = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
    circle = side[:, None] * np.cos(angle) + np.cross(ahead, side)[:, None] * np.sin(angle)
    return skin(spine[:, None] + circle * np.reshape(radius, (-1, 1, 1)), paint)


def curve(start: Numbers, pull: Numbers, end: Numbers, steps: int = 14) -> list[list[float]]:
    t = np.linspace(0, 1, steps + 1)[:, None]
    points: list[list[float]] = ((1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end).tolist()
    return points


def barrel(profile: Sequence[Numbers], paint: Paint, sides: int = 24) -> Model:
    """A profile of (x, radius) spun round the x axis."""
    return turned(lathe([(radius, x) for x, radius in profile], paint, sides), "z", -90)


def hull(frames: Sequence[Numbers], paint: Paint) -> Model:
    """A faceted body through frames of (x, half width, half height) and, if off the keel, z."""
    section = np.array(
        [(0.5, 1), (0.88, 0.5), (1, 0), (0.6, -1), (-0.6, -1), (-1, 0), (-0.88, 0.5), (-0.5, 1), (0.5, 1)]
    )
    table = np.array([(*frame, 0)[:4] for frame in frames], np.float32)
    table = np.vstack([table[0] * (1, 0, 0, 1), table, table[-1] * (1, 0, 0, 1)])
    x, width, height, z = table.T[..., None]
    points = np.stack([x + 0 * section[:, 0], height * section[:, 1], z + width * section[:, 0]], -1)
    return skin(points, paint, points[..., ::2] - vector(float(x.min() + x.max()) / 2, float(z.mean())))


def wing(ribs: Sequence[Numbers], thickness: float, paint: Paint) -> Model:
    """A bevelled blade through ribs of (z, x of the trailing edge, x of the leading edge) and, if bent, y."""
    chord, rise = np.array([(0, 0), (0.14, 1), (0.72, 1), (1, 0), (0.72, -1), (0.14, -1), (0, 0)]).T
    z, back, front, y = np.array([(*rib, 0)[:4] for rib in (*ribs, ribs[-1])], np.float32).T[..., None]
    depth = thickness * np.minimum((front - back) / 14, 1)
    depth[-1] = 0
    points = np.stack([back + (front - back) * chord, y + depth * rise, z + 0 * chord], -1)
    return skin(points, paint, points[..., ::2])


def clutter(model: Model, count: int, paints: Sequence[Paint], size: float = 1.0) -> Model:
    """Small machinery strewn over the level parts of a model's top."""
    rng = np.random.default_rng(count)
    corners = np.concatenate([mesh.corners for mesh in model])
    faces = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    area = np.abs(faces[:, 1]).astype(float) * (np.abs(unit(faces)[:, 1]) > 0.93)
    parts: Model = []
    for index in rng.choice(len(corners), count, p=area / area.sum()):
        x, y, z = rng.dirichlet((2, 2, 2)) @ corners[index]
        length, height, width = rng.uniform((1.2, 0.5, 0.7), (5, 1.3, 2)) * size
        parts += moved(box(length, height, width, paints[int(rng.integers(len(paints)))]), x, y - 0.2, z)
    return parts
