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
_M_MMAP_THRESHOLD = -3


class OutOfTime(Exception):
    """A rehearsal has used up its share of the frame."""


class _Shelf:
    def __init__(self, megabytes_at_1080p: int) -> None:
        self.sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self._usual_budget = megabytes_at_1080p << 20
        self.reset(1)

    def reset(self, factor: float) -> None:
        self.sprites.clear()
        self._room = int(self._usual_budget * factor)

    def keep(self, key: Hashable, sprite: Surface) -> None:
        self._room -= _weight(sprite)
        while self._room < 0 and self.sprites:
            self._room += _weight(self.sprites.popitem(last=False)[1])
        self.sprites[key] = sprite


class SpriteCache:
    """Text has a shelf of its own, or the lines of the log would push out cards that are slow to render again."""

    def __init__(self) -> None:
        self._pictures, self._texts = _Shelf(72), _Shelf(12)
        self.rendered_ms = 0.0
        self.allowed_ms = inf
        """Once `rendered_ms` is past this, finishing a new sprite raises OutOfTime."""

        self.sparing = False
        """The window is so large that there is room for a few screens' sprites only."""

    def reset(self, window_pixels: int) -> None:
        factor = max(window_pixels / (1920 * 1080), 0.6)
        self.sparing = factor > 2
        if self.sparing:
            # Or the gaps between large sprites would grow to 130 MB.
            _tell_glibc("mallopt", _M_MMAP_THRESHOLD, 1 << 19)
        for shelf in (self._pictures, self._texts):
            shelf.reset(factor / 4 if self.sparing else factor)

    def __call__(self, render: Callable[[*Args], Surface]) -> Callable[[*Args], Surface]:
        """Decorates a function that renders a surface from hashable arguments. Nobody may draw on the result."""
        return self._cached(self._pictures, render)

    def of_text(self, render: Callable[[*Args], Surface]) -> Callable[[*Args], Surface]:
        return self._cached(self._texts, render)

    def _cached(self, shelf: _Shelf, render: Callable[[*Args], Surface]) -> Callable[[*Args], Surface]:
        sprites = shelf.sprites

        @wraps(render)
        def cached(*args: *Args) -> Surface:
            key = (render, args)
            try:
                sprites.move_to_end(key)
            except KeyError:
                before, began = self.rendered_ms, time.perf_counter()
                shelf.keep(key, render(*args))
                self.rendered_ms = before + (time.perf_counter() - began) * 1000
                if self.rendered_ms > self.allowed_ms:
                    raise OutOfTime from None
            return sprites[key]

        return cached


def _weight(sprite: Surface) -> int:
    return 4 * sprite.width * sprite.height + 600


def _tell_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and (call := getattr(ctypes.CDLL(None), function, None)):
        call(*arguments)


def release_freed_memory() -> None:
    """glibc holds on to the gaps that dropped sprites leave, which would add a megabyte or two with every game."""
    _tell_glibc("malloc_trim", 0)


sprite_cache = SpriteCache()
