"""One frame: a canvas that also lists controls and asks for the frames that its motion needs."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from math import inf

from pygame import Surface

from starfarers.ui.kit import art
from starfarers.ui.kit.box import TABLE, Box
from starfarers.ui.kit.cache import sprite_cache
from starfarers.ui.kit.canvas import Canvas
from starfarers.ui.kit.controls import Control, Router
from starfarers.ui.kit.motion import Easing, Glides, ease_out

REDUCED_FADE_MS = 120
LOOP_MS = 140
_RENDERING_MS = 4
_STRIP = 128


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
        self._glides = glides
        self._rendered_before = sprite_cache.rendered_ms
        attended = router.attended
        self.attended = attended.id if attended else None

    @property
    def whole(self) -> Box:
        """The whole window, in table units."""
        return TABLE.inset(-self.left / self.scale, -self.top / self.scale)

    def sky(self, name: str, alpha: float = 1) -> None:
        self.blit(art.sky(name, self.window).result(), 0, 0, alpha)

    def loaded(self, name: str, width: float, height: float) -> Surface | None:
        """A large picture, or None until it has loaded in the background."""
        loading = art.large(name, self.size(width, height))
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
        if sprite_cache.rendered_ms - self._rendered_before < _RENDERING_MS:
            return True
        self.complete = False
        self.wake_in(0)
        return False

    @contextmanager
    def inert(self, inert: bool = True) -> Iterator[None]:
        before, self.live = self.live, self.live and not inert
        yield
        self.live = before

    def add(self, control: Control) -> None:
        if self.live:
            self.controls[control.id] = control

    def warmth(self, id_: str) -> float:
        """Rises to 1 while the control is hovered or focused."""
        return self._glides.value(
            id_, self.live and self.attended == id_, 120 * bool(self.pace), self.now, None, ease_out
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
