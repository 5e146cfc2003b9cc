"""An unexpected error loses nothing, and leaves a report."""

import pytest

from starfarers.ai.bots import factory
from starfarers.storage import read_game
from starfarers.ui.loop import Loop
from starfarers.ui.scenes.game import play
from tests.ui.games import BUILDING, SOLO


def fail(*args, **kwargs):
    raise ZeroDivisionError("on purpose")


@pytest.mark.parametrize(("module", "name"), [(play, "draw_table"), (factory, "make_bot")])
def test_an_error_saves_the_game_and_says_where_its_report_is(window, monkeypatch, module, name):
    window.open(BUILDING, SOLO).click("done")
    host, loop = window.host, Loop(window.app)
    with monkeypatch.context() as broken:
        broken.setattr(module, name, fail)
        for _frame in range(8):
            window.app.store.flush()
            loop.turn([])
    (report,) = window.app.folders.logs.iterdir()
    assert report.name in window.text and "Your game is saved." in window.text
    assert "on purpose" in report.read_text(encoding="utf-8")
    assert read_game(report).game.steps == host.game.steps
    assert read_game(window.app.store.path_of(host.game)).game.steps == host.game.steps
    window.click("ok")
    if module is play:
        window.click("continue", "resume")
    window.settle()
    assert window.host.position.turn == 3
