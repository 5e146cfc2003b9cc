"""The short cuts of the drawing give the picture that the long way gives."""

import pygame
import pytest

from starfarers.engine.model.steps import parse
from starfarers.ui.kit import plates
from starfarers.ui.table import ship
from tests.ui.games import BUILDING, recorded
from tests.ui.monkey import check_kept_parts_are_current


def test_no_part_of_the_table_goes_stale_in_motion(new_window):
    window = new_window(speed="fast").open(recorded()[3][:150])
    for step in recorded()[3][150:230]:
        window.match.timeline.add(parse(step))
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
