"""Models a bust in relief: outlines are inflated, stacked from back to front, and then lit all together.

Shapes are SVG path data or elements, on a square whose x runs from -50 to 50 and whose y runs down from 0 to 100.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tools.art.camera import SUN
from tools.art.canvas import Field, Layer, blend, blur, draw, grid, put, wash
from tools.art.inflate import inflate
from tools.art.noise import chance, encode, fbm, linear, mix, ramp, step, unit, vector

SIDE = 768
UNIT = SIDE / 100
INK = "#0c0814"
Grain = Literal["", "skin", "scales", "stone", "fur", "cloth"]


@dataclass(frozen=True)
class Stuff:
    colours: str  # from the top of a shape to its bottom
    gloss: float = 0.25
    grain: Grain = ""
    metal: float = 0.0
    glow: float = 0.0


def _element(shape: str) -> str:
    return shape if shape.startswith("<") else f'<path d="{shape}"/>'


def oval(x: float, y: float, across: float, down: float = 0, tilt: float = 0) -> str:
    return f'<ellipse rx="{across}" ry="{down or across}" transform="translate({x} {y}) rotate({tilt})"/>'


def slab(x: float, y: float, width: float, height: float, corner: float) -> str:
    return f'<rect x="{x - width / 2}" y="{y - height / 2}" width="{width}" height="{height}" rx="{corner}"/>'


def line(shape: str, width: float) -> str:
    return f'<g fill="none" stroke-width="{width}">{_element(shape)}</g>'


def placed(shape: str, x: float, y: float, tilt: float = 0, size: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({tilt}) scale({size})">{_element(shape)}</g>'


def pair(shape: str) -> str:
    """The shape and its mirror image."""
    return f'{_element(shape)}<g transform="scale(-1 1)">{_element(shape)}</g>'


def _scales(x: Field, y: Field) -> Field:
    gaps = []
    for across, down in np.ndindex(3, 3):
        column, row = np.floor(x) + across - 1, np.floor(y) + down - 1
        cell = (column * 131 + row * 17).astype(np.intp)
        gaps.append(np.hypot(column + 0.15 + 0.7 * chance(cell) - x, row + 0.15 + 0.7 * chance(cell + 5000) - y))
    nearest, second = np.sort(gaps, 0)[:2]
    return step(-0.1, 0.4, second - nearest)


def _texture(grain: Grain, x: Field, y: Field) -> tuple[Field, float]:
    """A pattern from 0 to 1, and how deep it is cut."""
    flat = np.stack([x, y, x * 0], -1)
    match grain:
        case "scales":
            return 0.25 + 0.35 * _scales(x / 3.2, y / 2.7), 1.6
        case "stone":
            return fbm(flat / 6, 6, 0.6, ridged=True), 9
        case "fur":
            return fbm(unit(flat - vector(0, 50, 0)) * 34 + flat / 5, 3, 0.6), 2.2
        case "cloth":
            return 0.8 * fbm(flat * vector(0.16, 0.04, 0), 2) + 0.07 * fbm(flat * 2.2, 1) + 0.07, 4
    return fbm(flat / 3, 4, 0.7) * 0.4 + 0.3, 2.5


def _slopes(height: Field) -> Field:
    down, across = np.gradient(height)
    return np.stack([-across, -down, height * 0], -1)


class Relief:
    def __init__(self, rim: str) -> None:
        self.rim, self.pose = rim, ""
        self.normal = np.tile(vector(0, 0, 1), (SIDE, SIDE, 1))
        self.colour, self.glow = np.zeros_like(self.normal), np.zeros_like(self.normal)
        self.cover, self.gloss, self.metal, self.shade = np.zeros((4, SIDE, SIDE), np.float32)

    def turn(self, tilt: float, shift: float = 0) -> None:
        """All later shapes lean about the neck. Shifting the features, but not the skull, turns the face."""
        self.pose = f"rotate({tilt} 0 66) translate({shift} 0)"

    def _mask(self, shape: str, soft: float = 0) -> Field:
        # The hairline closes the seam between the halves of a pair.
        style = (
            f'stroke="#000" stroke-width="0.36" stroke-linecap="round" stroke-linejoin="round" transform="{self.pose}"'
        )
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 0 100 100"><g {style}>{_element(shape)}</g></svg>'
        mask = draw(svg, (SIDE, SIDE))[..., 3]
        return blur(mask, soft * UNIT) if soft else mask

    def form(self, shape: str, stuff: Stuff, bevel: float = np.inf, fuse: float = 0, clip: str = "") -> None:
        """Add a body in front. With `fuse` its upper edge melts, over that distance, into what is behind."""
        whole = self._mask(shape)
        if stuff.grain == "fur":
            tufts, _ = _texture("fur", *(axis / UNIT for axis in grid((SIDE, SIDE), (SIDE / 2, 0))))
            whole = step(0.4, 0.6, blur(whole, UNIT) * (0.1 + 1.9 * tufts) + blur(whole, UNIT) ** 6)
        rows, columns = np.nonzero(whole)
        near = np.s_[max(rows.min() - 3, 0) : rows.max() + 4, max(columns.min() - 3, 0) : columns.max() + 4]
        # A body that the frame cuts off must not round off there.
        beyond = 120 * (rows.max() == SIDE - 1)
        body = np.pad(blur(whole, 2.5)[near] if stuff.grain == "fur" else whole[near], ((0, beyond), (0, 0)), "edge")
        normal = inflate(body, bevel * UNIT)[0][: len(body) - beyond]
        x, y = (axis[near] / UNIT for axis in grid((SIDE, SIDE), (SIDE / 2, 0)))
        colour = ramp(stuff.colours, (y - y.min()) / np.ptp(y))
        if stuff.grain:
            pattern, depth = _texture(stuff.grain, x + 3 * normal[..., 0], y + 3 * normal[..., 1])
            normal, colour = unit(normal + depth * _slopes(pattern)), colour * (0.45 + 1.1 * pattern)[..., None]
        mask = whole * self._mask(clip) if clip else whole
        caster, reach = mask, min(0.5 + 0.035 * float(mask.sum()) ** 0.5 / UNIT, 2) * UNIT
        if fuse:
            upper = step(0.75, 0.35, (y - y.min()) / np.ptp(y))
            mask = mask.copy()
            mask[near] *= 1 - upper * step(0.98, 0.5, blur(whole, fuse * UNIT)[near]) * self.cover[near]
            caster = mask**4
        drop = np.pad(blur(caster, reach), ((round(1.3 * reach), 0), (round(0.8 * reach), 0)))[:SIDE, :SIDE]
        self.shade = 1 - (1 - self.shade) * (1 - 0.66 * drop) * (1 - 0.5 * blur(caster, 0.4 * reach))
        here = mask[near]
        for plane, value in ((self.normal, normal), (self.colour, colour)):
            plane[near] = mix(plane[near], value, here / np.maximum(here + self.cover[near] * (1 - here), 1e-4))
        self.glow[near] = mix(self.glow[near], colour * stuff.glow, here)
        for plane, level in ((self.cover, 1), (self.gloss, stuff.gloss), (self.metal, stuff.metal), (self.shade, 0)):
            plane[near] += (level - plane[near]) * here

    def swell(self, shape: str, height: float, soft: float) -> None:
        """Push the surface out, or in if the height is negative."""
        bump = self._mask(shape, soft)
        self.normal = unit(self.normal + height * UNIT * _slopes(bump))

    def paint(self, shape: str, colour: str, soft: float = 0, amount: float = 1, clip: str = "") -> None:
        mask = amount * self._mask(shape, soft) * (self._mask(clip) if clip else 1)
        self.colour, self.glow = mix(self.colour, linear(colour), mask), mix(self.glow, 0, mask)

    def cut(self, shape: str, width: float = 0.7, colour: str = INK) -> None:
        """A groove, such as a mouth or a seam."""
        self.swell(line(shape, 1.6 * width), -0.9 * width, 0.7 * width)
        self.paint(line(shape, width), colour, 0.12, 0.93)

    def shine(self, shape: str, colour: str, soft: float = 0, power: float = 1.3, clip: str = "") -> None:
        mask = self._mask(shape, soft) * (self._mask(clip) if clip else 1)
        self.glow += power * (mask**2)[..., None] * linear(colour)

    def facet(self, shape: str, stuff: Stuff, slope: tuple[float, float]) -> None:
        """A flat face, which tilts this far to the right and down."""
        mask = self._mask(shape)
        x, y = grid((SIDE, SIDE), (SIDE / 2, 0))
        fire = fbm(np.stack([x + y * slope[0], y - x * slope[1], x * 0], -1)[mask > 0] / 60 + 9 * slope[0], 2)
        colour = np.zeros_like(self.colour)
        colour[mask > 0] = ramp(stuff.colours, 0.5 + 0.4 * sum(slope) + 0.9 * (fire - 0.5))
        self.normal = mix(self.normal, unit(vector(*slope, 1)), mask)
        self.colour, self.glow = mix(self.colour, colour, mask), mix(self.glow, colour * stuff.glow, mask)
        for plane, level in ((self.cover, 1), (self.gloss, stuff.gloss), (self.metal, 0), (self.shade, 0)):
            plane += (level - plane) * mask

    def eye(self, x: float, y: float, radius: float, iris: str, white: str = "#fff8ec", slit: float = 1) -> None:
        """It looks a little to the right. A slit below 1 narrows the pupil."""
        ball, gaze = oval(x, y, radius), x + 0.1 * radius
        self.form(oval(x, y, radius + 0.45), Stuff(INK, 0))
        self.form(ball, Stuff(white, 0.3, glow=0.12))
        self.paint(oval(gaze, y, 0.74 * radius), blend(iris, INK, 0.75))
        self.paint(oval(gaze, y + 0.04 * radius, 0.62 * radius), iris, 0.04 * radius)
        self.shine(oval(gaze, y + 0.36 * radius, 0.44 * radius, 0.28 * radius), iris, 0.1 * radius, 0.7)
        self.paint(oval(gaze, y, 0.41 * radius * slit, (0.62 - 0.21 * slit) * radius), "#04020a")
        glints = oval(x - 0.2 * radius, y - 0.2 * radius, 0.17 * radius) + oval(
            x + 0.42 * radius, y + 0.3 * radius, 0.06 * radius
        )
        self.shine(glints, "#ffffff", power=1)

    def lid(self, x: float, y: float, radius: float, stuff: Stuff, shut: float, slant: float = 0) -> None:
        """Covers that part of the eye. A positive slant is a frown."""
        tilt, edge = -slant * np.sign(x), radius * (2 * shut - 1)
        ball, curve = (
            oval(x, y, radius + 0.9),
            f"M{-2 * radius},{edge + 0.3 * radius} q{2 * radius},{-0.6 * radius} {4 * radius},0",
        )
        self.form(ball, stuff, clip=placed(f"{curve} v-30 H{-2 * radius}Z", x, y, tilt))
        self.paint(placed(line(curve, 0.8), x, y, tilt), INK, clip=ball)

    def lit(self, ground: Layer) -> Layer:
        normal = unit(self.normal)
        x, y = (axis / SIDE for axis in grid((SIDE, SIDE)))
        clear = 1 - self.shade
        sun = step(-0.45, 1.1, normal @ SUN) ** 1.5 * clear * (1.3 - 0.35 * x - 0.4 * y)
        sky = mix(0.1 * linear(self.rim), 0.17 * linear("#b0b8f0"), step(0.7, -0.7, normal[..., 1]))
        # Light that has passed through the stuff keeps its shadows colourful.
        light = self.colour * (
            1.2 * sun[..., None] * linear("#fff4e4") + (sky + 0.13 * self.colour) * (0.3 + 0.7 * clear)[..., None]
        )
        horizon = normal[..., 1] + 0.45 * normal[..., 0]
        mirrored = (
            0.1
            + 1.25 * step(0.05, -0.35, horizon) * step(-1.3, -0.6, horizon)
            + 0.4 * np.exp(-(((horizon - 0.62) * 5) ** 2))
        )
        light = mix(light, self.colour * (mirrored * (0.15 + 0.85 * clear))[..., None], 0.6 * self.metal)
        mirror = np.clip(normal @ unit(SUN + vector(0, 0, 1)), 0, 1)
        gleam = self.gloss * clear * (0.8 * self.gloss * step(0.975, 0.995, mirror) + 0.3 * mirror**18)
        light += gleam[..., None] * (0.5 + 0.6 * self.colour)
        edge = (
            step(0.55, 1, normal @ unit(vector(0.95, -0.1, -0.05)))
            * clear
            * (0.3 + 0.7 * step(1, 0.75, blur(self.cover, 3 * UNIT)))
        )
        light += edge[..., None] * linear(self.rim) * (0.6 + 0.7 * self.colour) + self.glow
        ground[..., :3] += encode(self.glow) * (1 - ground[..., :3])
        put(ground, wash(INK, 0.5 * blur(self.cover, 1.6 * UNIT)))
        put(ground, np.dstack([encode(light), np.ones_like(x)]) * self.cover[..., None])
        for radius, strength in ((0.8, 0.3), (3.4, 0.55)):
            bloom = np.dstack([blur(channel - 0.15, radius * UNIT) for channel in np.moveaxis(self.glow, -1, 0)])
            ground[..., :3] += strength * bloom**0.8 * (1 - ground[..., :3])
        return ground
