"""One store for every rendered surface, which drops the least recently used when it is full."""

import ctypes
import sys
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from math import inf
from typing import TypeVarTuple

from pygame import Surface

Args = TypeVarTuple("Args")
_BUDGET_AT_1080P = 80 << 20


class OutOfTime(Exception):
    """A rehearsal has used up its share of the frame."""


class SpriteCache:
    def __init__(self) -> None:
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0
        self._budget = _BUDGET_AT_1080P
        self.rendered_ms = 0.0
        self.deadline = inf
        """Past this `perf_counter` time, finishing a new sprite raises OutOfTime."""

    def reset(self, window_pixels: int) -> None:
        self._sprites.clear()
        self._bytes = 0
        self._budget = int(_BUDGET_AT_1080P * max(window_pixels / (1920 * 1080), 0.6))

    def __call__(self, render: Callable[[*Args], Surface]) -> Callable[[*Args], Surface]:
        """Decorates a function that renders a surface from hashable arguments. Nobody may draw on the result."""
        sprites = self._sprites

        @wraps(render)
        def cached(*args: *Args) -> Surface:
            key = (render, args)
            try:
                sprites.move_to_end(key)
            except KeyError:
                before, began = self.rendered_ms, time.perf_counter()
                self._keep(key, render(*args))
                self.rendered_ms = before + (time.perf_counter() - began) * 1000
                if time.perf_counter() > self.deadline:
                    raise OutOfTime from None
            return sprites[key]

        return cached

    def _keep(self, key: Hashable, sprite: Surface) -> None:
        self._bytes += _weight(sprite)
        while self._bytes > self._budget and self._sprites:
            self._bytes -= _weight(self._sprites.popitem(last=False)[1])
        self._sprites[key] = sprite


def _weight(sprite: Surface) -> int:
    return 4 * sprite.width * sprite.height + 600


def release_freed_memory() -> None:
    """glibc holds on to the gaps that dropped sprites leave, which would add a megabyte or two with every game."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


sprite_cache = SpriteCache()
