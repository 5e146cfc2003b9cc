"""Whole games from the title screen to the victory screen, by real events alone."""

import random

from starfarers import make_bot
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import CHANCE_VERBS, Verb, parse
from starfarers.ui.kit import text
from starfarers.ui.scenes.game.after.game_over import GameOverScene
from starfarers.ui.scenes.game.play import PlayScene
from tests.ui.games import recorded


def play_to_the_end(window, choose, make):
    host = window.host
    window.settle()
    while isinstance(window.scene, PlayScene):
        position = host.position
        make("roll" if position.phase is Phase.ROLL else choose(host.timeline.view(position.actor)))
        window.settle()
    assert isinstance(window.scene, GameOverScene)
    assert window.scene.winner is host.position.winner is not None
    return host


def kind_of(text):
    move = parse(text)
    mixed = move.verb is not Verb.OFFER and sum(map(bool, move.gives)) > 1
    return "mixed" if mixed else move.verb


def test_two_people_make_every_kind_of_move_with_the_mouse(window, monkeypatch):
    """The deck is stacked as in the shortest recorded games that, between them, hold every kind of move."""
    wanted = {kind_of(step) for steps in recorded() for step in steps} - CHANCE_VERBS
    while wanted:
        steps = max(recorded(), key=lambda steps: len(wanted & set(map(kind_of, steps))) / len(steps))
        window.click("duel", "start")
        timeline = window.host.timeline
        monkeypatch.setattr("starfarers.match.host.fate", lambda position, seed, t=timeline, s=steps: parse(s[len(t)]))
        host = play_to_the_end(window, lambda view, steps=steps: steps[view.step_count], window.make)
        assert list(host.game.steps) == steps
        wanted -= set(map(kind_of, steps))
        window.click("title")
    assert not text.overflows


def test_a_person_plays_the_computer_with_the_mouse(window):
    window.click("solo", "rival:sprocket")
    window.start(7)
    host = play_to_the_end(window, make_bot("normal", seed=1).choose, window.make)
    assert host.game.seed == 7
    assert {player.level for player in host.game.players} == {None, "sprocket"}
    assert "You win\n" in window.text or "Sprocket wins" in window.text


def test_a_person_plays_the_computer_by_keyboard_alone(new_window):
    window = new_window(language="zh")

    def use(id_):
        if (key := window.controls[id_].key) and not window.controls[id_].key_only_focuses:
            window.press(key)
            return
        for _tab in range(len(window.controls) + 1):
            if window.app.router.focused == id_:
                window.press("Return")
                return
            window.press("Tab", after=1)
        raise AssertionError(f"Tab never reaches {id_}")

    def make(move):
        taken = len(window.host.timeline)
        timeline = window.host.timeline
        for id_ in ["roll"] if move == "roll" else window.clicks_for(move):
            use(id_)
        assert timeline.steps[taken].text.startswith(str(move))

    use("solo")
    use("options")
    while window.app.router.focused != "seed":
        window.press("Tab")
    window.type("3")
    window.press("Tab")
    window.press("Escape", "Tab")
    use("start")
    assert play_to_the_end(window, make_bot("hard", seed=1).choose, make).game.seed == 3
    assert not text.overflows


def test_two_computers_can_be_watched(window):
    window.click("solo", "rival:sprocket", "options", *["stand-in back"] * 2, "ok")
    window.start(1)
    host = window.host
    assert {player.level for player in host.game.players} == {"vesper", "sprocket"}
    window.settle()
    assert isinstance(window.scene, GameOverScene)
    assert host.position.winner is not None


def test_every_animation_plays_through_and_ends_on_the_true_position(new_window):
    window = new_window(speed="normal")
    steps = random.Random(1).choice(recorded())
    window.open()
    timeline, playback = window.host.timeline, window.scene.table.playback
    for step in steps[:330]:
        timeline.add(parse(step))
    window.host._settle()
    window.host._post()
    while playback.busy:
        window.tick(190)
        assert all(count >= 0 for player in playback.players for count in player.stock)
    assert playback.players == timeline.position.players
    assert not text.overflows
