"""The window itself: its size and place, full screen, and the step from the system's points to pixels."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

import pygame

from starfarers.bundle import ASSETS
from starfarers.language import _

if TYPE_CHECKING:
    from starfarers.ui.ibus import IBus

Pair = tuple[int, int]
SMALLEST = (960, 540)
_BLIND_DRIVERS = ("dummy", "offscreen")
_MOVES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class NoDisplay(Exception):
    pass


def announce(text: str, failed: bool) -> None:
    """Shows the system's own message box, which needs no window."""
    pygame.display.message_box("Starfarers", text.replace("\0", "?"), "error" if failed else "info")


def fitted(desktop: Pair) -> Pair:
    """The largest 16:9 window that leaves room for a title bar and a task bar."""
    width = min(desktop[0] * 0.94, desktop[1] * 0.86 * 16 / 9)
    return round(width), round(width * 9 / 16)


def _allowed(size: Pair | None, desktop: Pair) -> Pair:
    """A size that was chosen on another monitor may not fit this one."""
    fits = size and all(least <= side <= most for least, side, most in zip(SMALLEST, size, desktop, strict=True))
    return size if size and fits else fitted(desktop)


@cache
def _monitors(sizes: tuple[Pair, ...]) -> list[pygame.Rect]:
    monitors = [pygame.Rect((0, 0), size) for size in sizes]
    # pygame does not say where a monitor lies, but it can put a window in the middle of one.
    for index, monitor in enumerate(monitors if len(monitors) > 1 else ()):
        probe = pygame.Window(size=(2, 2), position=(pygame.WINDOWPOS_CENTERED | index,) * 2, hidden=True)
        monitor.center = pygame.Rect(probe.position, (2, 2)).center
        probe.destroy()
    return monitors


def monitors() -> list[pygame.Rect]:
    return _monitors(tuple(pygame.display.get_desktop_sizes()))


def _monitor_at(point: Pair | None) -> pygame.Rect:
    """Failing that, the one with the mouse, or the first."""
    points = filter(None, (point, pygame.mouse.get_pos(desktop=True)))
    return next((monitor for at in points for monitor in monitors() if monitor.collidepoint(at)), monitors()[0])


def _placed(size: Pair | None, centre: Pair | None) -> pygame.Rect:
    """Wholly on one monitor, and around `centre` if it can be."""
    monitor = _monitor_at(centre)
    rect = pygame.Rect((0, 0), _allowed(size, monitor.size)).move_to(center=centre or monitor.center)
    return rect if monitor.contains(rect) else rect.move_to(center=monitor.center)


class Display:
    def __init__(
        self, size: Pair | None, headless: bool = False, centre: Pair | None = None, maximised: bool = False
    ) -> None:
        """A `size` of None fits the monitor. Raises NoDisplay."""
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "starfarers")
        if headless:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
        elif sys.platform == "linux" and "XDG_RUNTIME_DIR" not in os.environ:
            # Wayland cannot work then, and would print a complaint of its own.
            os.environ.setdefault("SDL_VIDEODRIVER", "x11")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(
                _("Starfarers needs a display, and none could be opened: {cause}").format(cause=error)
            ) from error
        # Where there is no display, SDL falls back on a driver that shows nothing.
        if pygame.display.get_driver() in _BLIND_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
            raise NoDisplay(_("Starfarers needs a display, and none was found."))
        # SDL would keep the screen awake for as long as the window is open.
        pygame.display.set_allow_screensaver(True)
        pygame.font.init()
        rect = pygame.Rect((0, 0), size) if headless and size else _placed(size, centre)
        self.window = pygame.Window(
            "Starfarers", rect.size, rect.topleft, resizable=True, allow_high_dpi=True, hidden=True
        )
        self._size = rect.size
        """The one that it has when it does not fill its monitor."""
        self._maximised = maximised
        if not headless:
            self.window.minimum_size = min(SMALLEST, self.window.size)
        self.window.set_icon(pygame.image.load(ASSETS / "icon" / "icon-64.png"))
        # This may make the window anew, which would blink if it were showing.
        self.window.get_surface()
        self.window.show()
        if centre:
            # X11 has put the title bar there, and the window would creep down from one run to the next.
            self.window.position = rect.topleft
        if maximised:
            self.window.maximize()
        self.full_screen = False
        self._typing_at: pygame.Rect | None = None
        self._ibus: IBus | None = None
        # An input method would swallow the shortcuts, so it is on only in a text field.
        pygame.key.stop_text_input()

    @property
    def _rect(self) -> pygame.Rect:
        return pygame.Rect(self.window.position, self.window.size)

    @property
    def desktop(self) -> Pair:
        """The size of the monitor that the window is on."""
        return _monitor_at(self._rect.center).size

    def follow(self, events: list[pygame.Event], centre: Pair | None) -> dict[str, object]:
        """The settings that bring the window back as these events have left it. `centre` is the one that they hold."""
        moves = [event.type for event in events if event.type in _MOVES]
        if not moves or self.full_screen:
            return {}
        for move in moves:
            self._maximised = {pygame.WINDOWMAXIMIZED: True, pygame.WINDOWRESTORED: False}.get(move, self._maximised)
        rect = self._rect
        monitor = _monitor_at(rect.center)
        # No event tells of a Mac's own full screen, which may leave a strip for the camera.
        if self._maximised or (rect.size != self._size and rect.w >= monitor.w and rect.h >= 0.9 * monitor.h):
            centre = centre if centre and monitor.collidepoint(centre) else monitor.center
            return {"window_maximised": True, "window_centre": centre}
        resized, self._size = rect.size != self._size, rect.size
        return {"window_maximised": False, "window_centre": rect.center} | (
            {"window_size": rect.size} if resized else {}
        )

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point. Mouse events come in points."""
        return self.surface.width / self.window.size[0]

    def resize(self, size: Pair | None) -> None:
        rect = _placed(size, _monitor_at(self._rect.center).center)
        self.window.restore()
        self.window.size = self._size = rect.size
        self.window.position = rect.topleft

    def set_full_screen(self, full: bool) -> None:
        if full and not self.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif self.full_screen and not full:
            self.window.set_windowed()
        self.full_screen = full

    def ask_attention(self) -> None:
        if not self.window.focused:
            # Not every desktop can.
            with suppress(pygame.error):
                self.window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def type_at(self, pixels: pygame.Rect | None) -> None:
        if pixels == self._typing_at:
            return
        self._typing_at = pixels
        if self._ibus:
            self._ibus.close()
            self._ibus = None
        if not pixels:
            pygame.key.stop_text_input()
            return
        field = pygame.Rect([round(side / self.density) for side in pixels])
        pygame.key.start_text_input()
        pygame.key.set_text_input_rect(field)
        if pygame.display.get_driver() == "x11" and "@im=ibus" in os.environ.get("XMODIFIERS", ""):
            from starfarers.ui.ibus import IBus

            self._ibus = IBus(field.move(self.window.position))

    def composed(self, events: Iterable[pygame.Event]) -> Iterable[pygame.Event]:
        """As they come out of the input method."""
        return self._ibus.composed(events) if self._ibus else events
