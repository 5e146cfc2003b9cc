"""IBus, the input method of most Linux desktops. On X11, pygame's own SDL cannot reach it."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import pygame
from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

_SERVICE = "org.freedesktop.portal.IBus"
_PORTAL = DBusAddress("/org/freedesktop/IBus", _SERVICE, "org.freedesktop.IBus.Portal")
_CONTEXT = "org.freedesktop.IBus.InputContext"
_FAILURES = (OSError, KeyError, ValueError, RuntimeError, DBusErrorResponse)
"""What jeepney raises for a missing or silent bus."""
_PATIENCE_S = 1
_SHOWS_PREEDIT, _HAS_FOCUS = 1, 8
_RELEASED = 1 << 30
_MODIFIERS = {pygame.KMOD_SHIFT: 1, pygame.KMOD_CAPS: 2, pygame.KMOD_CTRL: 4, pygame.KMOD_ALT: 8}
_KEYSYMS = {
    pygame.K_BACKSPACE: 0xFF08,
    pygame.K_TAB: 0xFF09,
    pygame.K_RETURN: 0xFF0D,
    pygame.K_ESCAPE: 0xFF1B,
    pygame.K_HOME: 0xFF50,
    pygame.K_LEFT: 0xFF51,
    pygame.K_UP: 0xFF52,
    pygame.K_RIGHT: 0xFF53,
    pygame.K_DOWN: 0xFF54,
    pygame.K_PAGEUP: 0xFF55,
    pygame.K_PAGEDOWN: 0xFF56,
    pygame.K_END: 0xFF57,
    pygame.K_KP_ENTER: 0xFF8D,
    pygame.K_LSHIFT: 0xFFE1,
    pygame.K_RSHIFT: 0xFFE2,
    pygame.K_DELETE: 0xFFFF,
}


def _keysym(event: pygame.Event) -> int:
    """X's number for the key, or 0 for one that no input method wants."""
    typed = ord(event.unicode[:1] or "\0")
    return _KEYSYMS.get(event.key) or next((code for code in (typed, event.key) if 0x20 <= code < 0x7F), 0)


class IBus:
    """It lasts for as long as one text field has the focus. If IBus fails, the keys type what is on them."""

    def __init__(self, field: pygame.Rect) -> None:
        """The candidates are shown under `field`, a place on the desktop."""
        self._signals: deque[Any] = deque()
        self._bus: Any = None
        self._took_key = False
        try:
            self._bus = open_dbus_connection()
            self._bus.filter(MatchRule(type="signal", interface=_CONTEXT), queue=self._signals)
            (path,) = self._call(_PORTAL, "CreateInputContext", "s", "Starfarers")
            self._context = DBusAddress(path, _SERVICE, _CONTEXT)
            self._call(self._context, "SetCapabilities", "u", _SHOWS_PREEDIT | _HAS_FOCUS)
            self._call(self._context, "FocusIn")
            self._call(self._context, "SetCursorLocation", "iiii", field.x, field.y, 0, field.h)
        except _FAILURES:
            self.close()

    def close(self) -> None:
        """IBus drops the context with the connection."""
        if self._bus:
            self._bus.close()
        self._bus = None

    def _call(self, address: DBusAddress, method: str, signature: str | None = None, *arguments: object) -> Any:
        call = new_method_call(address, method, signature, arguments)
        return unwrap_msg(self._bus.send_and_get_reply(call, timeout=_PATIENCE_S))

    def composed(self, events: Iterable[pygame.Event]) -> Iterator[pygame.Event]:
        """The events without the keys that IBus takes, and with the text that it makes of them."""
        for event in events:
            taken = False
            try:
                taken = bool(self._bus) and self._takes(event)
            except _FAILURES:
                self.close()
            yield from self._text()
            if not taken:
                yield event
        # A candidate may also be clicked. A timeout says that nothing more has come.
        with suppress(*_FAILURES):
            while self._bus:
                self._bus.recv_messages(timeout=0)
        yield from self._text()

    def _takes(self, event: pygame.Event) -> bool:
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._call(self._context, "FocusIn" if event.type == pygame.WINDOWFOCUSGAINED else "FocusOut")
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return event.type == pygame.TEXTINPUT and self._took_key
        down, keysym = event.type == pygame.KEYDOWN, _keysym(event)
        state = sum(bit for mod, bit in _MODIFIERS.items() if event.mod & mod) + _RELEASED * (not down)
        taken = bool(keysym and self._call(self._context, "ProcessKeyEvent", "uuu", keysym, 0, state)[0])
        if down:
            self._took_key = taken
        return taken and down

    def _text(self) -> Iterator[pygame.Event]:
        while self._signals:
            signal = self._signals.popleft()
            name = signal.header.fields[HeaderFields.member]
            if name == "HidePreeditText":
                yield pygame.Event(pygame.TEXTEDITING, text="")
            elif name in ("CommitText", "UpdatePreeditText"):
                _signature, (_type, _attachments, text, _attributes) = signal.body[0]
                yield pygame.Event(pygame.TEXTINPUT if name == "CommitText" else pygame.TEXTEDITING, text=text)
