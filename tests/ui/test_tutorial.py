"""The tutorial, played by clicking what it points at."""

import pytest

from starfarers.ui.kit import text
from starfarers.ui.kit.controls import GRACE_MS
from starfarers.ui.scenes.game import tutor
from starfarers.ui.scenes.lobby.loading import offer_tutorial
from starfarers.ui.scenes.lobby.title import TitleScene
from starfarers.ui.table.bubbles import point_at
from starfarers.wording.lessons import LESSONS, script
from tests.ui.games import SOLO

SCRIPT = [step.text for step in script()]


@pytest.fixture
def rings(monkeypatch):
    """The boxes that the tutor has ringed."""
    boxes = []
    monkeypatch.setattr(tutor, "point_at", lambda ui, box: (boxes.append(box), point_at(ui, box)))
    return boxes


def lessons(window):
    """Stops at each lesson, and then does as it says."""
    window.click("tutorial")
    for lesson in LESSONS:
        window.settle()
        assert window.scene.tutor.lesson is lesson
        yield lesson
        if lesson is not LESSONS[-1]:
            window.click(lesson.points_at[0] if lesson.asks else "next lesson")


def assert_ringed(window, rings, ids):
    """The rings lie on those controls, which nothing covers, and take in no other."""
    rings.clear()
    window.tick()
    named = [window.controls[id_].box for id_ in ids]
    assert all(window.point_of(id_) for id_ in ids)
    assert all(any(ring.holds(box.centre) for ring in rings) for box in named)
    assert sum(ring.w * ring.h for ring in rings) <= 1.1 * sum(box.w * box.h for box in named)
    assert not any(ring.meets(window.controls["lesson"].box) for ring in rings)


def test_the_tutorial_is_offered_once(window):
    offer_tutorial(window.app)
    window.tick()
    window.click("not now")
    offer_tutorial(window.app)
    assert isinstance(window.scene, TitleScene)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_lesson_rings_just_what_it_names_and_the_last_hands_over(new_window, rings, language):
    window = new_window(language=language, confirm_oversights=True, auto_fly=True, auto_roll=True, coach=True)
    for lesson in lessons(window):
        assert_ringed(window, rings, lesson.points_at)
    window.make("done")
    window.settle()
    assert window.steps[: len(SCRIPT)] == SCRIPT
    assert window.host.position.turn == 7
    assert not text.overflows


def test_a_panel_that_hides_the_mark_has_its_way_out_ringed(window, rings):
    hidden = set()
    for lesson in lessons(window):
        for opener, closer in (("chart", "chart"), ("costs", "costs"), ("bargain", "cancel offer")):
            if opener in window.controls:
                window.click(opener)
                if "Close the open panel" in window.text:
                    hidden.add(opener)
                    assert_ringed(window, rings, [closer])
                else:
                    assert_ringed(window, rings, lesson.points_at)
                    assert not lesson.asks or window.controls[lesson.points_at[0]].usable
                window.click(closer)
                window.tick(GRACE_MS)
    assert hidden == {"chart", "costs", "bargain"}


def test_reading_on_closes_the_panel_that_a_lesson_showed(window):
    window.open(SCRIPT[: SCRIPT.index("upgrade logistics") + 1], SOLO, tutorial=True)
    assert "Closed this turn" in window.text and "closes your posts" in window.text
    window.click("next lesson", "bargain", "next lesson", "done")


def test_the_computer_waits_at_each_card_of_its_first_flight(window):
    window.open(SCRIPT[: SCRIPT.index("done")], SOLO, tutorial=True).make("done")
    for card in ("market_fuel_1", "colony_ore_2"):
        window.settle()
        window.tick(60_000)
        window.tick(60_000)
        assert window.steps[-1] == f"draw {card}"
        window.press("Space")
    window.settle()
    assert "roll" in window.controls


def test_the_last_lesson_gives_the_hint_and_the_undo_that_it_recommends(window):
    assert window.open(SCRIPT[:-2], SOLO, tutorial=True).controls["hint"].refusal
    window.make("build booster")
    window.click("next lesson", "next lesson")
    assert "You have the helm" in window.text
    window.click("hint")
    assert "hint sheet" in window.controls and "lesson" not in window.controls
    window.make("post market_food_3 buy 1 food", "build trade")
    window.click("undo")
    assert window.steps[-1] == "post market_food_3 buy 1 food"


def test_the_tutorial_survives_wrong_clicks_and_reloading_and_can_be_left(window):
    window.click("tutorial", "start trade")
    assert window.steps == [] and "Not that one yet" in window.text
    window.make("start logistics")
    window.settle()
    window.click("menu", "title", "continue", "resume", "roll")
    assert window.steps[-1] == "roll 1"
    window.click("leave tutorial", "stay", "leave tutorial", "title")
    assert "Learn to play  ·" in window.text
    window.click("tutorial", "go on", "resume")
    assert window.steps[-1] == "roll 1" and len(window.app.store.listing()) == 1
    window.click("leave tutorial", "unguided")
    window.make("fly 4")
    assert window.host.game.assisted and not window.host.game.tutorial
