"""Monitors, the system's language and input method, and libraries that are not as we ship them."""

import json
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest
import yaml
from jeepney import DBusAddress, HeaderFields, new_method_return, new_signal

from starfarers.cli import main
from starfarers.engine.cardfile import CardFileError, load_cards, parsing
from starfarers.storage import load_settings
from starfarers.ui import app, display, ibus
from starfarers.ui.loop import Loop

FIRST, SECOND = pygame.Rect(0, 0, 1920, 1080), pygame.Rect(-1728, 200, 1728, 1117)


@pytest.fixture
def monitors(monkeypatch):
    monkeypatch.setattr(display, "monitors", lambda: plugged_in)
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda desktop=False: (5, 5))
    return (plugged_in := [FIRST, SECOND])


def drag(window, rect, *kinds):
    window.app.display.window.position, window.app.display.window.size = rect.topleft, rect.size
    Loop(window.app).follow_window([pygame.Event(kind) for kind in (pygame.WINDOWSIZECHANGED, *kinds)])
    window.app.change_settings()
    return load_settings(window.app.folders)[0]


def reopened(settings):
    return display._placed(settings.window_size, settings.window_centre)


def test_the_window_comes_back_to_its_place_unless_the_monitor_is_gone(window, monitors):
    kept = drag(window, place := pygame.Rect(-1601, 301, 1101, 701))
    assert reopened(kept) == place and window.app.display.desktop == SECOND.size
    monitors.pop()
    assert reopened(kept) == place.move_to(center=FIRST.center)
    monitors[0] = pygame.Rect(0, 0, 1024, 600)
    assert monitors[0].contains(reopened(kept))


def test_the_first_window_opens_where_the_mouse_is(window, monitors, monkeypatch):
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda desktop=False: SECOND.center)
    assert SECOND.contains(reopened(window.app.settings))


@pytest.mark.parametrize(
    ("filled", "kinds"),
    [(SECOND, ()), (pygame.Rect(-1728, 237, 1728, 1080), ()), (SECOND.inflate(-80, -60), (pygame.WINDOWMAXIMIZED,))],
    ids=["a Mac's own full screen", "below a camera", "maximised beside a dock"],
)
def test_a_window_that_fills_its_monitor_keeps_its_own_size(window, monitors, filled, kinds):
    drag(window, place := pygame.Rect(100, 100, 1100, 700))
    kept = drag(window, filled, *kinds)
    assert kept.window_maximised and reopened(kept) == place.move_to(center=SECOND.center)
    assert not drag(window, place, pygame.WINDOWRESTORED).window_maximised


def test_settings_without_a_place_open_whole(window):
    folders = window.app.folders
    folders.settings_file.parent.mkdir(parents=True, exist_ok=True)
    folders.settings_file.write_text(json.dumps({"format": 1, "window_size": [1600, 900]}), encoding="utf-8")
    settings, damage = load_settings(folders)
    assert (settings.window_size, settings.window_centre, damage) == ((1600, 900), None, None)


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:zh_CN:en"}, "zh"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "zh_TW.UTF-8"}, "zh"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_CN", "LC_ALL": "", "LANGUAGE": ""}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LANGUAGE": "en"}, "en"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({}, "en"),
    ],
)
def test_linux_has_the_language_of_other_programs(monkeypatch, variables, language):
    monkeypatch.setattr(app, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(app, "os", SimpleNamespace(environ=variables))
    assert app.system_language() == language


@pytest.mark.parametrize(("system", "first"), [("darwin", "zh-Hans"), ("darwin", "zh-Hant"), ("win32", "zh")])
def test_a_chinese_mac_or_windows_starts_in_chinese(monkeypatch, system, first):
    monkeypatch.setattr(app, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": each} for each in ("ja", first, "en")])
    assert app.system_language() == "zh"


class Pinyin:
    """Stands for the bus and an engine that knows one syllable."""

    held, broken = "", False

    def filter(self, rule, queue):
        self.signals = queue

    def send_and_get_reply(self, call, timeout):
        if self.broken:
            raise TimeoutError
        if call.header.fields[HeaderFields.member] != "ProcessKeyEvent":
            return new_method_return(call, "o", ("/context",))
        keysym, _code, state = call.body
        taken = not state and (chr(keysym).islower() or bool(self.held))
        if taken and keysym == ord(" "):
            self.say("CommitText", {"xing": "星"}[self.held])
            self.held = ""
        elif taken:
            self.held = self.held[:-1] if keysym == 0xFF08 else self.held + chr(keysym)
            self.say("UpdatePreeditText", self.held)
        return new_method_return(call, "b", (taken,))

    def say(self, name, words):
        body = (("(sa{sv}sv)", ("IBusText", {}, words, None)),)
        self.signals.append(new_signal(DBusAddress("/context", interface="a.b"), name, "v", body))

    def recv_messages(self, timeout):
        raise TimeoutError

    def close(self):
        pass


def test_ibus_types_a_name_on_x11_and_plain_keys_outlive_it(window, monkeypatch):
    def keys(letters):
        for letter in letters:
            window.post(pygame.KEYDOWN, key=ord(letter), mod=0, unicode=letter)
            window.post(pygame.TEXTINPUT, text=letter)
            window.post(pygame.KEYUP, key=ord(letter), mod=0, unicode=letter)
        window.tick()

    engine = Pinyin()
    monkeypatch.setenv("XMODIFIERS", "@im=ibus")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(ibus, "open_dbus_connection", lambda: engine)
    window.click("duel", "name 0")
    keys("7xingg\b")
    assert "xing" in window.text and window.scene.draft.names[0] == "7"
    keys(" ")
    engine.broken = True
    keys("al")
    assert window.scene.draft.names[0] == "7星al"


@pytest.mark.parametrize("found", [SimpleNamespace(), None], ids=["plain pygame", "none"])
@pytest.mark.parametrize("command", [[], ["screenshot", "out.png"]])
def test_without_pygame_ce_the_repair_is_named(monkeypatch, capsys, found, command):
    monkeypatch.setitem(sys.modules, "pygame", found)
    assert main(command) == 1
    assert "pip uninstall -y pygame pygame-ce" in capsys.readouterr().err


def test_all_data_is_read_without_libyaml():
    script = (
        "import sys; sys.modules['yaml._yaml'] = None;"
        "from starfarers import Game, make_bot; from starfarers.solo.voyages import voyages;"
        "from starfarers.wording import rulebook; import yaml;"
        "assert not yaml.__with_libyaml__ and Game(1).legal_moves() and make_bot('pip') and voyages()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_fault_has_its_line_without_libyaml(monkeypatch, tmp_path, encoding):
    monkeypatch.setattr(parsing, "LOADER", yaml.SafeLoader)
    (path := tmp_path / "mine.yaml").write_text("# 上上上上上上\nrules:\n  lab_size: \a", encoding=encoding)
    with pytest.raises(CardFileError, match=r"mine\.yaml:3"):
        load_cards(path)
