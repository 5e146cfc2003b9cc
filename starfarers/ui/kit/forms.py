"""pygame_gui's text fields and sliders, as entries in the one list of controls."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import pygame
from pygame_gui import UIManager
from pygame_gui.core import UIElement
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UIHorizontalSlider, UITextEntryLine

from starfarers.bundle import ASSETS
from starfarers.ui.kit.box import Box
from starfarers.ui.kit.canvas import RIGHT
from starfarers.ui.kit.controls import Control
from starfarers.ui.kit.fonts import body
from starfarers.ui.kit.frame import Frame
from starfarers.ui.kit.keyboard import clipboard_line, shortcut
from starfarers.ui.kit.palette import GO, LINE, MAIN, OFF
from starfarers.ui.kit.plates import Plate
from starfarers.ui.kit.text import HANZI_FONT, pixel_size, runs, visible

E = TypeVar("E", bound=UIElement)
T = TypeVar("T")
Change = Callable[[T], object]
_WELL = "#080e22"
_FIELD = Plate(_WELL, _WELL, "#4c6294", cut=8)
_LONGEST_PASTE = 200
_BLINK_MS = 100
_FONT_FILE = str(ASSETS / "fonts" / f"{HANZI_FONT}.ttf")


def _theme(scale: float) -> dict[str, Any]:
    flat = {"shape": "rectangle", "border_width": "0", "shadow_width": "0"}
    size = pixel_size(22, scale)
    knob = dict.fromkeys(("normal_bg", "selected_bg"), GO) | dict.fromkeys(("hovered_bg", "active_bg"), "#b8fff4")
    return {
        "text_entry_line": {
            "misc": flat | {"padding": "2,0"},
            "colours": {
                "dark_bg": _WELL,
                "normal_text": MAIN,
                "selected_text": MAIN,
                "selected_bg": "#2a4c92",
                "text_cursor": GO,
            },
            "font": {"name": "ours", "size": str(size), "regular_path": _FONT_FILE},
        },
        "horizontal_slider": {
            "misc": flat | {"enable_arrow_buttons": "0", "sliding_button_width": str(round(18 * scale))},
            "colours": {"dark_bg": "#00000000"},
        },
        "horizontal_slider.#sliding_button": {"misc": flat, "colours": knob},
    }


class _FieldFont(GUIFontPygame):
    """pygame_gui's has one font for all characters."""

    def get_metrics(self, text: str) -> list[object]:
        """A field asks only to refuse what its font lacks."""
        return [*text]

    def get_rect(self, text: str) -> pygame.Rect:
        rect = super().get_rect(" " if text else "")
        rect.width = sum(font.size(run)[0] for run, font in runs(text, HANZI_FONT, self.point_size))
        return rect

    def render_premul_to(
        self, text: str, text_colour: pygame.Color, surf_size: tuple[int, int], surf_position: tuple[int, int]
    ) -> pygame.Surface:
        surface, (x, baseline) = pygame.Surface(surf_size, pygame.SRCALPHA), surf_position
        for run, font in runs(text, HANZI_FONT, self.point_size):
            surface.blit(font.render(run, True, text_colour), (x, baseline - font.get_ascent()))
            x += font.size(run)[0]
        return surface.premul_alpha()


class _Manager(UIManager):
    """Takes the pointer from our events, in window pixels, as the system's is in points on a scaled display."""

    pointer = (0, 0)

    def _update_mouse_position(self) -> None:
        self.mouse_position = self.pointer


class Forms:
    """A widget lives for as long as every frame asks for it."""

    def __init__(self, window: tuple[int, int], scale: float) -> None:
        self._manager = _Manager(window, _theme(scale), enable_live_theme_updates=False)
        self._last: dict[str, UIElement] = {}
        self._current: dict[str, UIElement] = {}
        self._watched: list[tuple[object, Callable[[], Any], Change[Any]]] = []
        self._composing = ""
        """What an input method holds until a candidate is chosen. pygame_gui does not show it."""
        self._in_shortcut = False
        """On X11, Ctrl with a letter that is not Latin also types it."""
        self.typing_at: pygame.Rect | None = None
        """Where an input method should show its candidates."""

    def handle(self, event: pygame.Event) -> None:
        """Takes an event whose position is in window pixels."""
        self._manager.pointer = getattr(event, "pos", self._manager.pointer)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._in_shortcut = event.type == pygame.KEYDOWN and shortcut(event).startswith("Ctrl+")
        if event.type == pygame.TEXTINPUT and self._in_shortcut:
            return
        if event.type == pygame.TEXTEDITING:
            self._composing = visible(event.text)
        elif event.type == pygame.TEXTINPUT:
            event, self._composing = pygame.Event(pygame.TEXTINPUT, text=visible(event.text)), ""
        elif event.type == pygame.KEYDOWN and self.typing_at and shortcut(event) in ("Ctrl+V", "Ctrl+Shift+V"):
            # pygame_gui would take unprintable text, yet refuse all of it for one letter too many.
            event = pygame.Event(pygame.TEXTINPUT, text=visible(clipboard_line()[:_LONGEST_PASTE]))
        if self._current:
            self._manager.update(0)
            self._manager.process_events(event)

    def update(self, seconds: float) -> None:
        """Tells each widget's owner what input has made of it."""
        if self._current:
            self._manager.update(seconds)
        for drawn, read, change in self._watched:
            if (value := read()) != drawn:
                change(value)

    def next_frame(self) -> None:
        self._watched = []
        self._last, self._current, self.typing_at = self._current, {}, None

    def end_frame(self) -> None:
        for element in self._last.values():
            element.unfocus()  # type: ignore[no-untyped-call]
            element.kill()  # type: ignore[no-untyped-call]
        if self._last:
            # Only an update gives back the arrow for a text field's cursor.
            self._manager.update(0)
        self._last = {}

    def _widget(self, id_: str, kind: type[E], create: Callable[[], E]) -> E:
        element = self._last.pop(id_, None)
        self._current[id_] = element = element if isinstance(element, kind) else create()
        return element

    def _show(self, ui: Frame, *elements: UIElement | None) -> None:
        for element in elements:
            if element and element.image:
                # pygame_gui paints over its images in place, which the compositor would not notice.
                ui.blit(element.image.copy(), int(element.rect.x), int(element.rect.y))

    def text_field(self, ui: Frame, id_: str, box: Box, text: str, hint: str, limit: int, change: Change[str]) -> None:
        def create() -> UITextEntryLine:
            field = UITextEntryLine(pygame.Rect(ui.pixels(box.inset(12, 5))), self._manager, initial_text=visible(text))
            field.set_text_length_limit(limit)
            field.font, field.paste_text_enabled = _FieldFont(_FONT_FILE, pixel_size(22, ui.scale)), False
            field.rebuild()  # type: ignore[no-untyped-call]
            return field

        if ui.rehearsal:
            ui.plate(box, _FIELD)
            return
        field, focused = self._widget(id_, UITextEntryLine, create), ui.live and ui.router.focused == id_
        ui.add(Control(id_, box, label=hint, typing=True))
        if focused and not field.is_focused:
            self._manager.set_focus_set(field)
            self._composing = ""
            field.edit_position, field.cursor_has_moved_recently = len(field.text), True
        elif field.is_focused and not focused:
            self._manager.set_focus_set(None)
        ui.plate(box, _FIELD._replace(border=GO) if focused else _FIELD)
        self._show(ui, field)
        if focused:
            self.typing_at = pygame.Rect(ui.pixels(box))
            ui.text(self._composing[-20:], box.right - 14, box.cy, body(22), GO, RIGHT)
            ui.wake_in(_BLINK_MS)
        elif not field.text:
            ui.text(hint, box.x + 14, box.cy, body(22), OFF, width=box.w - 28)
        self._watched.append((text, field.get_text, change))

    def slider(self, ui: Frame, id_: str, box: Box, value: float, change: Change[float]) -> None:
        """From 0 to 1."""
        rect = pygame.Rect(ui.pixels(box))
        create = partial(UIHorizontalSlider, rect, round(value * 100), (0, 100), self._manager, click_increment=10)
        slider = self._widget(id_, UIHorizontalSlider, create)

        def nudge(direction: int) -> None:
            slider.set_current_value(min(max(slider.get_current_value() + 5 * direction, 0), 100))

        ui.add(Control(id_, box, nudge=nudge))
        value = round(value * 100) / 100
        self._watched.append((value, lambda: slider.get_current_value() / 100, change))
        track = Box(box.x, box.cy - 4, box.w, 8)
        ui.plate(track, Plate(_WELL, _WELL, LINE, radius=4))
        ui.plate(track._replace(w=max(box.w * value, 8)), Plate("#30c4b0", "#1f9c8c", radius=4))
        self._show(ui, slider.sliding_button)
