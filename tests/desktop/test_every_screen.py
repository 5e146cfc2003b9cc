"""What holds on every screen. The tests of one screen share a window, so the storm comes last."""

import importlib
import pkgutil
import re

import pytest

from starfarers.ui import scenes
from starfarers.ui.app import Scene
from starfarers.ui.kit.controls import DECISION
from starfarers.ui.kit.tooltip import _draw_tip
from starfarers.ui.scenes.game.after.game_over import GameOverScene
from starfarers.ui.scenes.game.after.stepping import SteppingScene
from starfarers.ui.scenes.game.tabletop import TableScene
from tests.desktop.tour import SCREENS, visiting
from tests.ui.monkey import rampage

LOOKING_UP = {"G": "goal", "H": "hint", "K": "costs", "L": "log|close", "M": "chart", "Q": "line", "U": "unseen"}
LOOKING_UP |= {"V": "look again", "Shift+M": "own chart"}
IN_A_GAME = LOOKING_UP | {
    "A": "accept",
    "B": "buy most",
    "C": "colonize",
    "D": "decline",
    "E": "end",
    "F": "fight",
    "J": "found",
    "N": "fly blind|go back|refuse|play on",
    "P": "pay",
    "R": "bargain|send offer|other terms",
    "S": "sell most",
    "T": "done",
    "W": "sink all",
    "X": "mission trace.*|board .*|next stage",
    "Y": "look|anyway|consent|take hint",
    "Shift+F": "force .*",
    "Shift+P": "post .*",
}
AFTER_A_GAME = LOOKING_UP | {
    "A": "review",
    "B": "previous mistake",
    "C": "sequel",
    "D": "no rematch",
    "F": "final table",
    "J": "turning point",
    "N": "next mistake",
    "P": "play on",
    "R": "rematch|try again",
    "S": "line",
    "T": "try again",
    "W": "replay",
    "Shift+R": "same seed",
}
_seen = {}


@pytest.fixture(scope="module", params=SCREENS)
def visit(request, tmp_path_factory):
    with visiting(request.param, tmp_path_factory.mktemp("screen"), speed="fast") as (window, friends):
        _seen[request.param] = type(window.scene)
        yield window, friends


def test_the_focus_is_somewhere_harmless_from_the_start(visit):
    app = visit[0].app
    app.router.by_keyboard = True
    app.draw()
    control = app.router.attended
    assert control.usable or control.id == "prompt"
    assert control.tab_rank != DECISION or "Space" in (control.key, control.other_key)
    assert not re.search("resigns|delete|unsaved|anyway|consent|quit", control.id)


def test_no_tip_covers_a_button(visit):
    window = visit[0]
    buttons = [control for control in window.controls.values() if control.action or control.usable]
    ui = window.app.new_frame()
    ui.controls, ui.plate, ui.pose = window.controls, lambda *_: None, lambda *_: None
    for control in window.controls.values():
        if tip := _draw_tip(ui, control):
            assert not [button.id for button in buttons if tip.meets(button.box)], control.id


def test_no_key_can_be_mistaken(visit):
    window = visit[0]
    keyed = [(key, c.id) for c in window.controls.values() for key in {c.key, c.other_key} if key and c.action]
    assert len(dict(keyed)) == len(keyed), keyed
    assert not {"O", "I"} & {key.split("+")[-1] for key, _id in keyed}
    stack = window.app.scenes
    if any(isinstance(scene, GameOverScene | SteppingScene) for scene in stack):
        meanings = AFTER_A_GAME
    else:
        meanings = IN_A_GAME if any(isinstance(scene, TableScene) for scene in stack) else None
    for key, id_ in keyed:
        if meanings and re.fullmatch(r"(Shift\+)?[A-Z]", key):
            assert re.fullmatch(meanings[key], id_), key


def test_random_input_breaks_nothing(visit):
    window, friends = visit
    scene = type(window.scene).__name__
    assert rampage(window, 6, seed=len(_seen), friends=friends)[scene]


def test_the_tour_leaves_out_no_kind_of_scene():
    if len(_seen) < len(SCREENS):
        pytest.skip("needs the whole tour")
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        importlib.import_module(module.name)

    def kinds(scene):
        return {kind for heir in scene.__subclasses__() for kind in kinds(heir)} or {scene}

    assert kinds(Scene) <= set(_seen.values())
