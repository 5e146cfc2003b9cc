"""What the window loads when, and what it keeps."""

import subprocess
import sys
from threading import Event

import pygame
import pytest

from starfarers.ui.display import Display
from starfarers.ui.kit import art
from starfarers.ui.kit.cache import sprite_cache
from starfarers.ui.rehearsal import Rehearsal
from tests.ui.games import before


def test_the_title_waits_for_neither_the_table_nor_pygame_gui(tmp_path):
    code = f"""
import sys
from starfarers.ui.loop import *
Window(Display((960, 540), headless=True), Folders.under({str(tmp_path)!r}), load_settings(Folders.under("none"))[0],
       Thinker()).draw()
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "starfarers.ui.scenes.lobby.title" in loaded
    assert not {"pygame_gui", "yaml", "starfarers.ui.table.board"} & set(loaded)


def test_the_last_sky_stays_while_the_next_loads(new_window):
    window, loader_may_go_on = new_window(size=(1000, 600), speed="normal"), Event()
    title_sky = window.app.frame.blits[0][0]
    window.app.scene.update(0)
    art._loader.submit(loader_may_go_on.wait, 20)
    try:
        window.controls["settings"].action()
        window.app.tick([], 16)
        assert "SETTINGS" in window.text and window.app.frame.blits[0][0] is title_sky
    finally:
        loader_may_go_on.set()
    window.tick()
    assert window.app.frame.blits[0][0] is art.sky("table", (1000, 600)).result()


def test_at_4k_two_skies_are_kept_and_the_fullest_screen_still_fits(new_window):
    window = new_window(size=(3840, 2160)).open(before("fight", after=500))
    window.click("chart", "log")
    for name in art.SKIES:
        art.sky(name, (3840, 2160)).cancel()
    assert len(art.sky._kept) == 2
    art.sky._kept.clear()
    window.app.draw()
    rendered, window.app.frame.parts = sprite_cache.rendered_ms, {}
    window.app.draw()
    assert sprite_cache.rendered_ms == rendered


def test_after_the_rehearsal_a_full_table_decodes_next_to_nothing(new_window, monkeypatch):
    window = new_window()
    window.tick()
    rehearsal = Rehearsal(window.app)
    while rehearsal.go_on():
        window.tick()
    decoded, load = [], pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda *args: decoded.append(str(args[-1])) or load(*args))
    window.open(before("next", after=500))
    assert any(id_.startswith("ahead") for id_ in window.controls)
    assert not [file for file in decoded if file.startswith(("thumbs/", "sprites/glyph", "sprites/icon"))]


@pytest.mark.parametrize("clicks", [("rules",), ("solo", "head start"), ("puzzles", "next puzzle")])
def test_the_screen_that_likely_comes_next_is_rendered_beforehand(new_window, clicks):
    def sprites_on_opening(rehearsed):
        window = new_window()
        window.click(*clicks[:-1])
        rehearsal = Rehearsal(window.app)
        while rehearsed and rehearsal.go_on():
            window.tick()
        window.tick(1000)
        known = set(sprite_cache._texts.sprites)
        window.click(clicks[-1])
        return len(set(sprite_cache._texts.sprites) - known)

    assert sprites_on_opening(rehearsed=True) <= 2 < 10 < sprites_on_opening(rehearsed=False)


def test_the_window_is_shown_only_once_it_has_its_surface(monkeypatch):
    calls = []

    class Watched(pygame.Window):
        def __init__(self, *args, hidden=False, **kwargs):
            super().__init__(*args, hidden=hidden, **kwargs)
            self.showing = not hidden

        def show(self):
            self.showing = True

        def get_surface(self):
            calls.append(self.showing)
            return super().get_surface()

    monkeypatch.setattr(pygame, "Window", Watched)
    window = Display((960, 540), headless=True).window
    assert (calls, window.showing) == ([False], True)
    window.destroy()
