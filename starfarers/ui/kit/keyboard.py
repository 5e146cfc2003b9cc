"""Keys and the clipboard, made the same on every layout and system."""

import pygame

from starfarers.wording import keys

_LAST_LATIN = 0x24F
_LETTERS = {pygame.KSCAN_A + index: pygame.K_a + index for index in range(26)}
_DIGITS = {pygame.KSCAN_1 + index: ord(digit) for index, digit in enumerate("1234567890")}
_SIGNS_FOR_LETTERS = {(pygame.KSCAN_Q, ord(";")), (pygame.KSCAN_Q, ord("/")), (pygame.KSCAN_W, ord("'"))}
"""Greek and Hebrew have these there. On a Latin layout, a sign in a letter's place must stay a sign."""
_UNLOCKED_KEYPAD = {
    pygame.K_KP_0: pygame.K_INSERT,
    pygame.K_KP_1: pygame.K_END,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_5: pygame.K_CLEAR,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_7: pygame.K_HOME,
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_CLIPBOARD_KEYS = {"Shift+Insert": pygame.K_v, "Ctrl+Insert": pygame.K_c, "Shift+Delete": pygame.K_x}


def place_of(event: pygame.Event) -> int:
    """Names the key itself, whose meaning may change while it is down."""
    return int(getattr(event, "scancode", 0) or event.key)


def as_meant(event: pygame.Event) -> pygame.Event:
    """A key's event as a Latin keyboard with arrow keys would have sent it."""
    key, place = event.key, getattr(event, "scancode", 0)
    if place in _LETTERS and (not 0 < key <= _LAST_LATIN or (place, key) in _SIGNS_FOR_LETTERS):
        key = _LETTERS[place]
    # A Mac has no Num Lock, and its keypad always gives digits.
    elif not event.mod & pygame.KMOD_NUM and not keys.ON_A_MAC:
        key = _UNLOCKED_KEYPAD.get(key, key)
    meant = pygame.Event(event.type, event.dict | {"key": _DIGITS.get(place, key)})
    if letter := _CLIPBOARD_KEYS.get(shortcut(meant)):
        meant.key, meant.mod = letter, pygame.KMOD_LCTRL
    return meant


def shortcut(event: pygame.Event) -> str:
    """Such as "Ctrl+Shift+Z". A Mac's Cmd counts as Ctrl."""
    name = pygame.key.name(event.key).strip("[]").title()
    if event.mod & pygame.KMOD_SHIFT and (len(name) == 1 or name in ("Insert", "Delete")):
        name = f"Shift+{name}"
    # AltGr may come as Ctrl and Alt, and types a character.
    if event.mod & pygame.KMOD_ALT:
        return f"Alt+{name}"
    return f"Ctrl+{name}" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else name


def clipboard_line() -> str:
    """What can be read of the clipboard, as one line."""
    try:
        text = pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        text = error.object.decode(errors="ignore")
    return " ".join(text.split())
