"""The window itself: its size, full screen, and the step from the system's points to pixels."""

import os
import sys
from contextlib import suppress

import pygame

from starfarers.bundle import ASSETS
from starfarers.language import _

SMALLEST = (960, 540)
_BLIND_DRIVERS = ("dummy", "offscreen")


class NoDisplay(Exception):
    pass


def announce(text: str, failed: bool) -> None:
    """Shows the system's own message box, which needs no window."""
    pygame.display.message_box("Starfarers", text.replace("\0", "?"), "error" if failed else "info")


def fitted(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 window that leaves room for a title bar and a task bar."""
    width = min(desktop[0] * 0.94, desktop[1] * 0.86 * 16 / 9)
    return round(width), round(width * 9 / 16)


class Display:
    def __init__(self, size: tuple[int, int] | None, headless: bool = False) -> None:
        """A `size` of None fits the desktop. Raises NoDisplay."""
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
        self.window = pygame.Window(
            "Starfarers", size if headless and size else self.allowed(size), resizable=True, allow_high_dpi=True
        )
        if not headless:
            self.window.minimum_size = min(SMALLEST, self.window.size)
        self.window.set_icon(pygame.image.load(ASSETS / "icon" / "icon-64.png"))
        self.window.get_surface()
        self.full_screen = False
        self._typing_at: pygame.Rect | None = None
        # An input method would swallow the shortcuts, so it is on only in a text field.
        pygame.key.stop_text_input()

    @property
    def desktop(self) -> tuple[int, int]:
        return pygame.display.get_desktop_sizes()[0]

    def allowed(self, size: tuple[int, int] | None) -> tuple[int, int]:
        """A size that was chosen on another screen may not fit this one."""
        fits = size and all(
            least <= side <= most for least, side, most in zip(SMALLEST, size, self.desktop, strict=True)
        )
        return size if size and fits else fitted(self.desktop)

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point. Mouse events come in points."""
        return self.surface.width / self.window.size[0]

    def resize(self, size: tuple[int, int] | None) -> None:
        self.window.restore()
        self.window.size = self.allowed(size)
        self.window.position = pygame.WINDOWPOS_CENTERED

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
        if pixels:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect([round(side / self.density) for side in pixels])
        else:
            pygame.key.stop_text_input()
