"""Drawing in table units. A canvas lists the blits of one frame; cached sprites at native size do the rest."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Any, Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import Surface

from starfarers.ui.kit import art, plates, text
from starfarers.ui.kit.box import Box, Point
from starfarers.ui.kit.cache import sprite_cache
from starfarers.ui.kit.compositor import Blit, Pixels, paint
from starfarers.ui.kit.fonts import TEXT, Font
from starfarers.ui.kit.palette import MAIN
from starfarers.ui.kit.plates import Plate

P = ParamSpec("P")
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Drawing(NamedTuple):
    """A picture made of other pictures and text, rendered once for each scale. `radius` rounds its corners."""

    paint: Callable[..., None]
    width: float
    height: float
    radius: float
    args: tuple[Hashable, ...]


def drawing(
    width: float, height: float, radius: float = 0
) -> Callable[[Callable[Concatenate["Canvas", P], None]], Callable[P, Drawing]]:
    """Turns a function that paints on a canvas of this size into one that names the picture."""

    def decorate(painter: Callable[Concatenate["Canvas", P], None]) -> Callable[P, Drawing]:
        def name(*args: Any, **_none: Any) -> Drawing:
            return Drawing(painter, width, height, radius, args)

        return name

    return decorate


@sprite_cache
def _rendered(picture: Drawing, scale: float) -> Surface:
    canvas = Canvas(scale)
    picture.paint(canvas, *picture.args)
    surface = Surface(canvas.size(picture.width, picture.height), pygame.SRCALPHA)
    paint(surface, canvas.blits, surface.get_rect())
    if picture.radius:
        mask = plates.render(Plate("#ffffff", "#ffffff", radius=picture.radius), *surface.size, scale)
        surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return surface


class Canvas:
    def __init__(self, scale: float, origin: tuple[int, int] = (0, 0)) -> None:
        self.scale = scale
        self.left, self.top = origin
        self.blits: list[Blit] = []
        self.texts: list[tuple[str, Box]] = []
        """What is written where."""
        self._opacity = 255.0
        self._clip: Pixels | None = None

    def size(self, width: float, height: float) -> tuple[int, int]:
        return round(width * self.scale) or 1, round(height * self.scale) or 1

    def pixels(self, box: Box) -> Pixels:
        scale = self.scale
        x, y, w, h = box
        return self.left + round(x * scale), self.top + round(y * scale), round(w * scale) or 1, round(h * scale) or 1

    def blit(self, surface: Surface, x: int, y: int, alpha: float = 1) -> None:
        """At a place in window pixels."""
        if opacity := round(self._opacity * alpha):
            self.blits.append((surface, x, y, opacity, self._clip))

    def _centred(self, surface: Surface, cx: float, cy: float, alpha: float) -> None:
        width, height = surface.size
        scale = self.scale
        self.blit(surface, self.left + round(cx * scale - width / 2), self.top + round(cy * scale - height / 2), alpha)

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        before = self._opacity
        self._opacity *= alpha
        yield
        self._opacity = before

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before, self._clip = self._clip, self.pixels(box)
        yield
        self._clip = before

    def image(self, name: str, box: Box, tint: str | None = None, mirrored: bool = False, alpha: float = 1) -> None:
        x, y, w, h = self.pixels(box)
        self.blit(art.picture(name, (w, h), tint, mirrored), x, y, alpha)

    def cover(self, name: str, box: Box) -> None:
        """Loads the picture each time, so it is for a `drawing`, which is kept."""
        x, y, w, h = self.pixels(box)
        self.blit(art.cover(name, (w, h)), x, y)

    def icon(self, name: str, cx: float, cy: float, side: float, tint: str | None = None, alpha: float = 1) -> None:
        pixels = round(side * self.scale) or 1
        self._centred(art.picture(name, (pixels, pixels), tint, False), cx, cy, alpha)

    def pose(
        self,
        picture: Drawing | Surface,
        at: Point,
        angle: float = 0,
        zoom: float = 1,
        squash: float = 1,
        alpha: float = 1,
        moving: bool = False,
    ) -> None:
        """Draws a picture centred. A lasting zoom is rendered sharp; a `moving` pose is not worth keeping."""
        if isinstance(picture, Drawing):
            picture, zoom = _rendered(picture, self.scale * (1 if moving else zoom)), zoom if moving else 1
        if angle or zoom != 1 or squash != 1:
            picture = (art.transformed if moving else art.turned)(picture, angle, zoom, squash)
        self._centred(picture, at[0], at[1], alpha)

    def sprite(
        self, name: str, width: float, height: float, tint: str | None = None, mirrored: bool = False
    ) -> Surface:
        """A baked picture, ready for `pose`."""
        return art.picture(name, self.size(width, height), tint, mirrored)

    def plate(self, box: Box, plate: Plate, alpha: float = 1) -> None:
        x, y, w, h = self.pixels(box)
        pad = plates.margin(plate, self.scale)
        for piece in plates.pieces(plate, w, h, self.scale):
            self.blit(piece, x - pad, y - pad, alpha)
            x += piece.width

    def fill(self, box: Box, colour: str, alpha: float = 1) -> None:
        x, y, w, h = self.pixels(box)
        self.blit(art.solid(colour, (w, h)), x, y, alpha)

    def vector(self, box: Box, shapes: str, alpha: float = 1) -> None:
        """SVG shapes, with the box's top left as their origin."""
        x, y, w, h = self.pixels(box)
        self.blit(art.vector(shapes, box.w, box.h, (w, h)), x, y, alpha)

    def measure(self, words: str, font: Font, width: float = inf, height: float = 0) -> tuple[float, float]:
        across, down = text.fit(words, font, self.scale, width, height).size
        return across / self.scale, down / self.scale

    def text(
        self,
        words: str,
        x: float,
        y: float,
        font: Font = TEXT,
        colour: str = MAIN,
        align: float = LEFT,
        width: float = inf,
    ) -> Box:
        """One line, with its middle at height `y`."""
        return self._write(words, text.render(words, font, colour, self.scale, width, 0, LEFT), x, y, align, CENTRE)

    def paragraph(
        self, words: str, box: Box, font: Font = TEXT, colour: str = MAIN, align: float = LEFT, valign: float = 0
    ) -> Box:
        surface = text.render(words, font, colour, self.scale, box.w, box.h, align)
        return self._write(words, surface, box.x + box.w * align, box.y + box.h * valign, align, valign)

    def _write(self, words: str, surface: Surface, x: float, y: float, align: float, valign: float) -> Box:
        scale = self.scale
        w, h = surface.width / scale, surface.height / scale
        box = Box(x - w * align, y - h * valign, w, h)
        self.blit(surface, self.left + round(box.x * scale), self.top + round(box.y * scale))
        self.texts.append((words, box))
        return box
