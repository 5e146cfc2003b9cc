"""Layouts, the keypad, the clipboard, a Mac's keys, and names in any script."""

from pathlib import Path

import pygame
import pytest

from starfarers.ui.kit import spare_fonts, text
from starfarers.wording import keys
from tests.ui.games import BUILDING, OPENING, SENSING, before

MARKET = f"{OPENING} / draw market_fuel_1"
FIELDS = {
    "name 0": ("duel", "name 0"),
    "seed": ("solo", "options", "seed"),
    "name": ("player",),
    "invitation": ("duel", "opponent:linked", "join"),
}


def strike(window, key, scancode, mod=0, types=""):
    window.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode=types)
    if types:
        window.post(pygame.TEXTINPUT, text=types)
    window.post(pygame.KEYUP, key=key, scancode=scancode, mod=mod, unicode=types)
    window.tick(1000)


def written(window, field):
    return window.app.forms._current[field].get_text()


@pytest.mark.parametrize("letter", "уεקث")
def test_a_letter_shortcut_works_on_a_layout_that_is_not_latin(window, letter):
    strike(window.open(MARKET), ord(letter), pygame.KSCAN_E)
    assert window.steps[-1] == "end"
    strike(window, ord("я"), pygame.KSCAN_Z, pygame.KMOD_LCTRL)
    assert window.steps[-1] == "draw market_fuel_1"


def test_a_latin_layout_goes_by_its_letters_and_by_the_place_of_its_digits(window):
    strike(window.open(MARKET), ord("."), pygame.KSCAN_E)
    strike(window, ord("č"), pygame.KSCAN_2)
    strike(window, ord("e"), pygame.KSCAN_D)
    assert window.steps[-2:] == ["buy 2 fuel", "end"]


@pytest.mark.parametrize(("mod", "mac", "buys"), [(0, False, False), (pygame.KMOD_NUM, False, True), (0, True, True)])
def test_the_keypad_is_arrows_without_num_lock(window, monkeypatch, mod, mac, buys):
    monkeypatch.setattr(keys, "ON_A_MAC", mac)
    strike(window.open(MARKET), pygame.K_KP_2, pygame.KSCAN_KP_2, mod)
    assert (window.steps[-1] == "buy 2 fuel") == buys
    assert (window.app.router.focused is None) == buys


@pytest.fixture
def latin_1_clipboard(monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", b"1\xeb2\xe2\x80\x8b\xc2\xa03\r\n".decode)


@pytest.mark.parametrize("field", FIELDS)
def test_every_paste_key_gives_what_can_be_read_and_drawn(window, latin_1_clipboard, field):
    window.click(*FIELDS[field])
    window.tick()
    window.press("Ctrl+V", "Ctrl+Shift+V", "Cmd+V", "Shift+Insert")
    assert written(window, field) == "12 3" * 4
    strike(window, ord("ф"), pygame.KSCAN_A, pygame.KMOD_LCTRL, "ф")
    strike(window, ord("м"), pygame.KSCAN_V, pygame.KMOD_LCTRL, "м")
    strike(window, pygame.K_v, pygame.KSCAN_V, pygame.KMOD_LCTRL | pygame.KMOD_RALT, "@")
    assert written(window, field) == "12 3@"


def test_the_paste_button_survives_text_that_is_not_utf_8(window, latin_1_clipboard):
    window.click(*FIELDS["invitation"], "paste")
    assert "glyph-warning" in window.text


@pytest.mark.parametrize("redo", ["Ctrl+Y", "Ctrl+Shift+Z", "Cmd+Shift+Z"])
def test_each_usual_key_redoes(window, redo):
    window.open(MARKET).press("E", "Cmd+Z", redo)
    assert window.steps[-1] == "end"


def test_a_mac_is_told_its_own_keys(window, monkeypatch):
    monkeypatch.setattr(keys, "ON_A_MAC", True)
    window.open(MARKET).press("E", "Cmd+Z")
    told = f"{window.text} {keys.key_rows()}"
    window.click("menu", "settings")
    assert "\nCmd+Shift+Z\n" in told and "Option+Return" in window.text
    window.click("back", "rules", "chapter keys")
    assert not text.overflows
    assert "Ctrl" not in told and "F11" not in told


def test_the_sensors_keys_do_not_end_the_flight(window):
    window.open(SENSING).press("Y", "Shift+1")
    assert window.steps[-1] == "bottom pirate_3a"


def test_the_arrows_start_from_the_focus_that_a_screen_opens_with(window):
    window.click("solo")
    window.press("Escape", "Down")
    assert window.app.router.focused == "puzzles"
    window.press("Return", "Return")
    assert window.scene.attempt


def test_enter_chooses_nothing_where_no_answer_is_the_usual_one(window):
    window.open(steps := before("pay", 100)).press("L", "L", "Return", "Return")
    assert window.app.router.attended.id == "prompt" and window.steps == steps


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("steps", [BUILDING, before("force", 200), before("post", 230), before("fly", 200)])
def test_the_hint_leaves_all_dials_and_buttons_in_view(new_window, language, steps):
    window = new_window(language=language, hints_between_people=True).open(steps)
    window.click("hint")
    sheets = [control.box for id_, control in window.controls.items() if id_.startswith("hint ")]
    needed = [control for id_, control in window.controls.items() if control.action or id_.endswith(" dial")]
    assert sheets and not [control.id for control in needed if any(map(control.box.meets, sheets))]
    assert not text.overflows


def test_an_emoji_is_no_box_in_a_field_or_at_the_table(window):
    fields = []
    for letter in "🚀🐙□":
        window.click("duel", "name 0")
        window.type(letter)
        window.click("way:standard")
        fields.append(pygame.image.tobytes(window.app.forms._current["name 0"].image, "RGBA"))
        window.click("back")
    assert len(set(fields)) == 3
    assert [run for run, _font in text.runs("Al🚀🇫🇷", "Barlow-500", 20)] == ["Al", "🚀🇫🇷"]


def test_another_script_takes_a_font_of_the_system(window, monkeypatch):
    import pygame_gui

    fonts = Path(pygame_gui.__file__).parent / "data"
    files = [str(fonts / f"NotoSans{name}-Regular.ttf") for name in ("Gone", "Hebrew", "KR")]
    monkeypatch.setattr(spare_fonts, "_system_files", lambda: files)
    spare_fonts._file_with.cache_clear()
    runs = text.runs("민수דָוִד\U00010450", "Barlow-500", 20)
    spare_fonts._file_with.cache_clear()
    assert [run for run, _font in runs] == ["민수", "דָוִד", "□"]
