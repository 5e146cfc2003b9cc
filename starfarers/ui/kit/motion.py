"""Easing, and values that glide to their targets from frame to frame."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import pi, sin
from typing import NamedTuple

from starfarers.ui.kit.box import Point

Easing = Callable[[float], float]


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Goes 9% too far, which is 8 degrees of a dial's quarter turn."""
    return 1 + 2.6 * (t - 1) ** 3 + 1.6 * (t - 1) ** 2


def between(t: float, start: float, end: float) -> float:
    """How far `t` is through that stretch, from 0 to 1."""
    return min(max((t - start) / (end - start), 0.0), 1.0)


def arc(start: Point, end: Point, t: float, height: float = 70) -> Point:
    along = ease_in_out(t)
    return start[0] + (end[0] - start[0]) * along, start[1] + (end[1] - start[1]) * along - height * sin(pi * t)


class _Glide(NamedTuple):
    start: float
    target: float
    began: float
    duration: float


class Glides:
    """A value is known by its key for as long as every frame asks for it."""

    def __init__(self) -> None:
        self._last: dict[Hashable, _Glide] = {}
        self._current: dict[Hashable, _Glide] = {}
        self.moving = False

    def next_frame(self) -> None:
        self._last, self._current, self.moving = self._current, {}, False

    @contextmanager
    def apart(self) -> Iterator["Glides"]:
        """Gathers the values that are asked for meanwhile, so that a later frame can `keep` them unasked."""
        before, moving = self._current, self.moving
        self._current, self.moving, gathered = {}, False, Glides()
        yield gathered
        gathered._current, gathered.moving = self._current, self.moving
        self._current, self.moving = before, moving
        self.keep(gathered)

    def keep(self, gathered: "Glides") -> None:
        self._current |= gathered._current
        self.moving |= gathered.moving

    def value(
        self, key: Hashable, target: float, duration: float, now: float, start: float | None, ease: Easing
    ) -> float:
        glide = self._last.get(key)
        if glide is None:
            glide = _Glide(target if start is None else start, target, now, 0 if start is None else duration)
        elif glide.target != target:
            glide = _Glide(_at(glide, now, ease), target, now, duration)
        self._current[key] = glide
        if now >= glide.began + glide.duration:
            return target
        self.moving = True
        return _at(glide, now, ease)


def _at(glide: _Glide, now: float, ease: Easing) -> float:
    if now >= glide.began + glide.duration:
        return glide.target
    return glide.start + (glide.target - glide.start) * ease((now - glide.began) / glide.duration)
