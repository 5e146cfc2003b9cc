"""One frame: a canvas that also lists controls and asks for the frames that its motion needs."""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from math import inf
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from pygame import Surface

from starfarers.language import current_language
from starfarers.ui.kit import art
from starfarers.ui.kit.box import TABLE, Box
from starfarers.ui.kit.cache import sprite_cache
from starfarers.ui.kit.canvas import Canvas
from starfarers.ui.kit.compositor import Blit
from starfarers.ui.kit.controls import Control, Router
from starfarers.ui.kit.motion import Easing, Glides, ease_out

REDUCED_FADE_MS = 120
LOOP_MS = 140
_RENDERING_MS = 4
_STRIP = 128

Args = TypeVarTuple("Args")
R = TypeVar("R")


class Part(NamedTuple):
    """All that one painter added to a frame. It holds while the `causes` are the same, and `until` that time."""

    causes: object
    until: float
    attention: tuple[str | None, ...]
    blits: list[Blit]
    texts: list[tuple[str, Box]]
    controls: dict[str, Control]
    glides: Glides
    result: Any


class Frame(Canvas):
    """The table is centred in the window at the largest scale that fits."""

    def __init__(
        self,
        window: tuple[int, int],
        now: float,
        router: Router,
        glides: Glides,
        pace: float = 1,
        reduced: bool = False,
    ) -> None:
        scale = min(window[0] / TABLE.w, window[1] / TABLE.h)
        super().__init__(scale, (round((window[0] - TABLE.w * scale) / 2), round((window[1] - TABLE.h * scale) / 2)))
        self.window = window
        self.now = now
        self.router = router
        self.pace = pace
        """Multiplies the duration of motion; 0 is instant."""
        self.reduced = reduced
        self.controls: dict[str, Control] = {}
        self.live = True
        """Controls drawn while this is off are only pictures of controls."""
        self.wake_at = inf
        self.complete = True
        self.pictures_wanted: list[tuple[str, art.Size]] = []
        """Large pictures, to be loaded once the frame is out, as it has most else to render."""
        self.rehearsal = False
        """The frame is never shown, and must leave no trace but its sprites."""
        self.parts: dict[Hashable, Part] = {}
        self.earlier_parts: dict[Hashable, Part] = {}
        self._glides = glides
        self._skies = 0
        self._rendered_before = sprite_cache.rendered_ms
        attended = router.attended
        self.attended = attended.id if attended else None

    @property
    def whole(self) -> Box:
        """The whole window, in table units."""
        return TABLE.inset(-self.left / self.scale, -self.top / self.scale)

    @property
    def rendering_ms(self) -> float:
        """The time that has gone on new sprites since the frame began."""
        return sprite_cache.rendered_ms - self._rendered_before

    def sky(self, name: str, alpha: float = 1) -> None:
        """It goes under all but other skies. While it loads, the last one stays: a large window keeps few."""
        if self.rehearsal:
            return
        loading = art.sky(name, self.window)
        if not (picture := self._when_done(loading)):
            picture, self.complete = art.sky.last_loaded(self.window) or loading.result(), False
        self.blits.insert(self._skies, (picture, 0, 0, round(255 * alpha), None))
        self._skies += 1

    def loaded(self, name: str, width: float, height: float) -> Surface | None:
        """A large picture, or None until it has loaded in the background."""
        if self.rehearsal:
            return None
        size = self.size(width, height)
        if self.pace and not self._glides.value(name, 1, 1, self.now, 0, float):
            self.pictures_wanted.append((name, size))
            return None
        return self._when_done(art.large(name, size))

    def layer(self, name: str, width: float, height: float) -> Surface | None:
        """As `loaded`, for a picture that stays for the whole game."""
        return None if self.rehearsal else self._when_done(art.layer(name, self.size(width, height)))

    def cutout(self, name: str, box: Box, alpha: float) -> None:
        """Draws a large picture that is mostly clear, once it has loaded."""
        x, y, w, h = self.pixels(box)
        if not self.rehearsal and (loaded := self._when_done(art.cutout(name, (w, h)))):
            self.blit(loaded[0], x + loaded[1], y + loaded[2], alpha)

    def _when_done(self, loading: Future[R]) -> R | None:
        if loading.done() or not self.pace:
            return loading.result()
        self.wake_in(0)
        return None

    def dim(self, alpha: float) -> None:
        strip = art.solid("#03060f", (self.window[0], _STRIP))
        for y in range(0, self.window[1], _STRIP):
            self.blit(strip, 0, y, alpha)

    def wake_in(self, delay: float) -> None:
        self.wake_at = min(self.wake_at, self.now + delay)

    def in_time(self) -> bool:
        """Whether the frame can still afford to render one more item of a long list. If not, the next one will."""
        if self.rendering_ms < _RENDERING_MS:
            return True
        self.complete = False
        self.wake_in(0)
        return False

    @contextmanager
    def inert(self, inert: bool = True) -> Iterator[None]:
        before, self.live = self.live, self.live and not inert
        yield
        self.live = before

    def part(self, name: Hashable, paint: Callable[["Frame", *Args], R], *args: *Args, given: object = None) -> R:
        """Paints, or repeats what the last frame painted under this name. That must follow from `args` and `given`."""
        causes = (
            args,
            given,
            self.left,
            self._opacity,
            self._clip,
            self.live,
            self.pace,
            self.reduced,
            current_language(),
        )
        part = self.earlier_parts.get(name)
        if not part or self.now >= part.until or part.causes != causes or part.attention != self._among(part.controls):
            outer = self.blits, self.texts, self.controls, self.wake_at
            self.blits, self.texts, self.controls, self.wake_at = [], [], {}, inf
            with self._glides.apart() as glides:
                result = paint(self, *args)
            until, attention = self.now if glides.moving else self.wake_at, self._among(self.controls)
            part = Part(causes, until, attention, self.blits, self.texts, self.controls, glides, result)
            self.blits, self.texts, self.controls, self.wake_at = outer
        self.parts[name] = part
        self.blits += part.blits
        self.texts += part.texts
        self.controls |= part.controls
        self.wake_at = min(self.wake_at, part.until)
        self._glides.keep(part.glides)
        repeated: R = part.result
        return repeated

    def _among(self, controls: dict[str, Control]) -> tuple[str | None, ...]:
        """The attended and the pressed control, as far as they are among these."""
        return tuple([id_ if id_ in controls else None for id_ in (self.attended, self.router.pressed)])

    def add(self, control: Control) -> None:
        if self.live:
            self.controls[control.id] = control

    def warmth(self, id_: str) -> float:
        """Rises to 1 while the control is hovered or focused."""
        return self._glides.value(
            (id_, self.live), self.live and self.attended == id_, 120 * bool(self.pace), self.now, None, ease_out
        )

    def is_pressed(self, id_: str) -> bool:
        return self.live and self.router.pressed == id_

    def glide(
        self, key: Hashable, target: float, duration: float, start: float | None = None, ease: Easing = ease_out
    ) -> float:
        """A movement. It comes from `start` when first asked for."""
        return self._glides.value(key, target, 0 if self.reduced else duration * self.pace, self.now, start, ease)

    def fade(self, key: Hashable, target: float, duration: float, start: float | None = None) -> float:
        """A change of opacity, which reduced motion keeps."""
        duration = REDUCED_FADE_MS * bool(self.pace) if self.reduced else duration * self.pace
        return self._glides.value(key, target, duration, self.now, start, ease_out)

    def loop(self) -> int:
        """Counts the beats of the idle loops. They stand still under reduced motion and behind a dialog."""
        if self.reduced or not self.live:
            return 0
        self.wake_in(LOOP_MS - self.now % LOOP_MS)
        return int(self.now // LOOP_MS)
