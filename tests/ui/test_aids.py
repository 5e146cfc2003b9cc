"""What the table shows for a decision, and the ways out of a slip."""

from itertools import permutations

import pytest

from starfarers.engine.game import Game
from starfarers.engine.model.pieces import KINDS, UNITS
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import offer
from starfarers.engine.rules.flight import NEXT
from starfarers.engine.rules.referee import refusal
from starfarers.match.bulletin import Favour
from starfarers.ui.kit import text
from starfarers.ui.kit.controls import GRACE_MS
from starfarers.ui.scenes.game.play import PlayScene
from tests.link.pair import Pair
from tests.ui.games import BUILDING, OPENING, SENSING, SOLO, recorded

GLIMPSED = f"{SENSING} / bottom market_ore_1 / bottom pirate_3a / draw market_fuel_1"


def first(wanted):
    return next(game.steps for steps in recorded() for game in Game.replay(steps) if wanted(game.position))


SMALL_OFFERS = [offer(UNITS[gives], UNITS[gets]) for gives, gets in permutations(KINDS, 2)]


def test_the_pile_ahead_is_listed_only_with_the_chart(window):
    window.open(GLIMPSED, SOLO)
    assert {"ahead market_ore_1", "ahead pirate_3a"} <= set(window.controls)
    assert "7 unknown cards\n29%" in window.text
    window.open(GLIMPSED, SOLO, star_chart=False)
    assert not {"ahead market_ore_1", "unseen"} & set(window.controls)


def test_a_passed_card_is_not_useful_now(window):
    window.open(f"{OPENING} / draw market_fuel_1").click("chart")
    assert "1 useful now" in window.text
    window.open(f"{OPENING} / draw market_fuel_1 / next / draw hades").click("chart")
    assert "useful now" not in window.text


def test_the_unseen_cards_are_those_that_this_screen_does_not_know(window):
    for players, count in ((SOLO, 37), (window.open(GLIMPSED).host.game.players, 39)):
        window.open(GLIMPSED, players).press("U")
        assert f"Not seen yet ({count})" in window.text


def test_ones_own_chart_waits_behind_the_curtain(window):
    window.open(GLIMPSED).click("own chart")
    assert "ahead market_ore_1" not in window.controls
    window.click("look")
    assert "3 of 10 seen" in window.text
    window.click("close own chart")
    assert "ahead market_ore_1" not in window.controls
    assert "may look again" in window.text


def test_a_threat_is_shown_on_the_turn_before_the_win(window):
    steps = recorded()[0]
    window.open(steps[: len(steps) - 1 - steps[::-1].index("done")]).tick()
    window.hover("threat")
    assert "could win next turn" in window.text
    assert "after a roll of" in window.text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_neither_a_hint_nor_an_answer_hides_the_threat(new_window, language):
    steps, window = recorded()[0], new_window(language=language, hints_between_people=True)
    window.open(steps[: len(steps) - 1 - steps[::-1].index("done")]).tick()
    window.click("hint")
    window.tick(1000)
    sheets = [control.box for id_, control in window.controls.items() if id_.startswith("hint ")]
    assert sheets and not any(map(window.controls["threat"].box.meets, sheets))
    window.make(next(move for move in SMALL_OFFERS if not refusal(window.host.position, move)), "decline")
    window.tick(1000)
    threat = window.controls["threat"].box
    assert len([words for words, box in window.app.frame.texts if words and box.meets(threat.inset(12))]) == 2
    assert not text.overflows


def test_a_plan_is_shown_only_if_it_says_more_than_the_best_move(window):
    window.open((), SOLO).click("hint", "take hint")
    window.tick()
    assert "hint sheet" in window.controls and "hint plan" not in window.controls


def test_advice_on_a_purchase_is_not_given_in_the_other_players_flight(window, monkeypatch):
    steps = f"{OPENING} / draw market_fuel_1"
    assert "lets you build" in window.open(steps, SOLO).text
    monkeypatch.setattr("starfarers.match.host.Host.think", lambda host: False)
    assert "One deal, of any size" in window.open(steps, SOLO[::-1]).text


def test_the_bar_and_the_shipyard_offer_only_what_can_be_done(window):
    window.open(f"{OPENING} / draw hades / end")
    assert "You can build nothing" in window.text
    assert not [id_ for id_ in window.controls if id_.startswith("scrap")]


def test_a_click_too_many_does_not_end_the_turn(window):
    window.open(f"{OPENING} / draw hades / next / draw pallas / next / draw poseidon", SOLO)
    x, y = window.point_of("end")
    window.click_at((x + 50, y))
    window.click_at((x + 50, y), after=600)
    assert window.host.position.phase is Phase.BUILD
    window.click_at((x + 50, y), after=GRACE_MS)
    assert "done" in window.steps


def test_the_player_on_turn_cannot_choose_the_others_production_by_habit(window):
    steps = first(lambda position: position.phase is Phase.PRODUCE and position.actor is not position.active)
    window.open(steps).press(*"12345", "Space")
    assert window.steps == steps
    choice = next(control for id_, control in window.controls.items() if id_.startswith("produce"))
    assert choice.box.y > 632, "below the stage and the bar"
    window.press(choice.key)
    assert window.steps[len(steps)] == choice.id


def test_a_hint_stays_while_its_plan_is_followed(window):
    window.open(BUILDING, SOLO).click("hint", "take hint")
    hint = window.scene.adviser.hint
    assert len(hint.choices) > 1
    assert len(hint.plan.moves) > 1
    for said in hint.plan.moves:
        assert all(part.text in window.text for part in (*hint.choices, *hint.plan.moves))
        window.make(said.move)
    assert window.scene.adviser.hint is None


def test_following_a_hint_past_a_colony_is_not_questioned(new_window, monkeypatch):
    monkeypatch.setattr("starfarers.ai.coach.hints.obvious_move", lambda _position: NEXT)
    window = new_window(confirm_oversights=True, coach=True).open(f"{OPENING} / draw colony_ore_1", SOLO)
    window.click("hint", "take hint")
    assert "colony" in window.scene.adviser.hint.reason
    window.click("next")
    assert window.steps[5] == "next"


def test_an_offer_can_be_answered_with_other_terms(window):
    window.open(f"{BUILDING} / offer 1 fuel for 3 astro").click("other terms")
    assert window.controls["send terms"].refusal
    window.click("get less astro", "send terms", "meet price")
    assert window.steps[-3:] == ["decline", "offer 1 fuel for 2 astro", "accept"]


@pytest.mark.parametrize(("astro", "refused"), [("more", False), ("less", True)])
def test_the_computer_says_when_it_will_not_meet_other_terms(new_window, astro, refused):
    window = new_window(rival_remarks=False, auto_roll=True)
    window.open(f"{BUILDING} / offer 1 fuel for 8 astro", SOLO[::-1])
    window.click("other terms", *[f"get {astro} astro"] * 7, "send terms")
    window.settle()
    assert ("accept" not in window.steps) is refused
    assert ("Not on those terms." in window.text) is refused
    window.tick(6000)
    assert "Not on those terms." not in window.text


def test_taking_back_against_the_computer_marks_the_game(window):
    window.open(f"{OPENING} / draw market_fuel_1", SOLO).click("undo", "play on")
    assert not window.host.game.assisted
    window.click("undo", "take back")
    assert window.steps[-1] == "roll 1"
    assert window.host.game.assisted
    assert "fly 2" in window.controls


def test_taking_back_between_people_needs_consent(window):
    window.open(f"{BUILDING} / done / roll 1").click("undo")
    window.tick()
    assert "Bo, do you agree?" in window.text
    window.press("Escape")
    assert window.controls["undo"].refusal
    assert not window.host.game.assisted
    window.open(f"{BUILDING} / done / roll 1").click("undo")
    window.tick()
    window.click("consent")
    assert window.steps == BUILDING.split(" / ")


def test_a_guest_counters_and_consents_at_the_same_table(window, tmp_path):
    both = Pair(tmp_path / "link", f"{BUILDING} / offer 1 fuel for 3 astro").seat()
    try:
        window.app.go(PlayScene(window.app, both.guest.game, both.guest))
        window.tick()
        window.click("other terms", "get less astro", "send terms")
        assert both.sync().host.bulletin.named_price.text == "offer 1 fuel for 2 astro"
        both.host.ask(Favour.TAKE_BACK)
        both.sync()
        window.tick()
        window.click("consent")
        both.sync()
        window.tick()
        assert window.scene.table.playback.shown == len(BUILDING.split(" / "))
    finally:
        both.close()


def test_a_hint_in_ones_own_chart_stays_as_long_as_the_chart(new_window):
    window = new_window(hints_between_people=True).open(GLIMPSED)
    window.click("own chart", "look", "hint")
    assert "hint sheet" in window.controls
    window.click("close own chart")
    assert window.scene.adviser.hint is None


def test_the_curtain_does_not_come_back_while_the_sensors_cards_are_put_away(new_window):
    window = new_window(speed="normal").open("start sensor / start science / roll 1 / fly 1 / peek hades / peek pallas")
    window.settle()
    window.click("look", "top hades", "top pallas")
    for _frame in range(40):
        assert "please look away" not in window.text
        window.tick(25)
