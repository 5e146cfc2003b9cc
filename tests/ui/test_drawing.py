"""The short cuts of the drawing give the picture that the long way gives, and drawing changes nothing."""

from enum import Enum

import pygame
import pytest

from starfarers.engine.model.steps import parse
from starfarers.engine.views.feed import Feed
from starfarers.ui.app import App
from starfarers.ui.kit import plates
from starfarers.ui.table.panels import ship
from tests.ui.games import BUILDING, before, recorded
from tests.ui.monkey import check_kept_parts_are_current, rampage

_OURS = ("starfarers.ui", "starfarers.match", "starfarers.storage.settings")


def test_no_part_of_the_table_goes_stale_in_motion(new_window):
    window = new_window(speed="fast").open(recorded()[3][:150])
    for step in recorded()[3][150:230]:
        window.host.timeline.add(parse(step))
    window.host._post()
    frames = 0
    while window.scene.table.playback.busy:
        window.tick(45)
        check_kept_parts_are_current(window)
        frames += 1
    assert frames > 200


def test_a_part_is_painted_again_only_when_it_changes(new_window, monkeypatch):
    painted, paint = [], ship.draw_dial
    window = new_window().open(BUILDING)
    monkeypatch.setattr(ship, "draw_dial", lambda *args: (painted.append(str(args[2])), paint(*args)))
    window.tick(500)
    assert not painted
    window.make("build booster")
    assert set(painted) == {"fuel"}


@pytest.mark.parametrize("plate", [plates.PANEL, plates.SHEET, plates.halo("#ff0000", radius=30)])
@pytest.mark.parametrize(("width", "scale"), [(900, 1), (1001, 0.667), (1300, 2)])
def test_a_large_plate_in_pieces_is_the_whole_plate(window, plate, width, scale):
    pieces, whole = plates.pieces(plate, width, 500, scale), plates.render(plate, width, 500, scale)
    x = 0
    for piece in pieces:
        part = whole.subsurface((x, 0), piece.size)
        assert pygame.image.tobytes(piece, "RGBA") == pygame.image.tobytes(part, "RGBA")
        x += piece.width
    assert len(pieces) > 3 and x == whole.width


def test_a_dialog_over_the_menu_dims_the_whole_window(new_window):
    window = new_window().open(BUILDING)
    window.click("menu", "resign")
    patched = window.app.display.surface.get_buffer().raw
    window.app.compositor.forget()
    window.app.draw()
    same = patched == window.app.display.surface.get_buffer().raw
    assert same


def state(thing, seen):
    """A copy of what a scene holds, deep enough to show any change."""
    if isinstance(thing, Feed):
        return len(thing), thing.position.copy()
    if isinstance(thing, list | tuple):
        return [state(item, seen) for item in thing]
    if isinstance(thing, dict):
        return {key: state(value, seen) for key, value in thing.items()}
    if type(thing).__module__.startswith(_OURS) and hasattr(thing, "__dict__") and not isinstance(thing, App | Enum):
        return id(thing) in seen or seen.add(id(thing)) or state(vars(thing), seen)
    return set(thing) if isinstance(thing, set) else thing


def test_drawing_changes_nothing(new_window, monkeypatch):
    window, drawn = new_window(speed="fast"), set()
    app, draw = window.app, window.app.draw

    def checked():
        earlier = state([app.scenes, app.settings], set())
        draw()
        assert state([app.scenes, app.settings], set()) == earlier
        drawn.add(type(app.scene).__name__)

    monkeypatch.setattr(app, "draw", checked)
    window.click("settings", "music_volume")
    volume = app.settings.music_volume
    window.press("Right")
    assert app.settings.music_volume > volume
    window.click("back", "rules", "gallery", "tab:market", "page last", "back", "back")
    window.click("games", "tab:record", "back", "duel", "head start", "ok", "options", "seed")
    window.type("7")
    window.open(before("post ")).hover("done")
    window.open(BUILDING).hover("build booster")
    window.click("log", "close", "menu", "resign", "sun resigns", "review", "replay")
    assert len(drawn) == 15
    rampage(window, 150, seed=1)
