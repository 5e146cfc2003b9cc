"""What the table shows and asks."""

import pygame
import pytest

from starfarers import Game
from starfarers.ai.coach import hints
from starfarers.engine.model.pieces import MOON
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import parse
from starfarers.storage import Contestant
from starfarers.ui.scenes.common.dialog import Dialog
from starfarers.ui.scenes.game.after.game_over import GameOverScene
from starfarers.ui.scenes.game.menu import MenuScene
from starfarers.wording.keys import key_rows
from starfarers.wording.lessons import script
from tests.ui.games import BUILDING, OPENING, SENSING, SOLO, before, recorded

SCRIPT = [step.text for step in script()]


def test_a_persons_turn_waits_for_them_to_roll(window):
    window.open("start science / start science").tick(60_000)
    assert window.host.position.phase is Phase.ROLL
    window.click("die")
    assert window.steps[2].startswith("roll")


def test_the_die_can_roll_itself(new_window):
    window = new_window(auto_roll=True).open("start science / start science")
    window.tick()
    assert window.host.position.phase is Phase.SECTOR


def test_a_refused_move_says_why_and_changes_nothing(window):
    window.open(f"{OPENING} / draw market_carbon_2")
    window.click("buy 2 carbon")
    assert window.steps[-1] == "draw market_carbon_2"
    assert "The carbon bay has room for 1" in window.text


def test_the_largest_sale_is_one_click_away(window):
    window.open(f"{OPENING} / draw market_goods_4").click("sell most")
    assert window.steps[-1] == "sell 2 goods"


def test_buying_and_selling_keep_their_places_from_card_to_card(window):
    places = set()
    for cards in ("market_goods_5", "market_ore_3", "hades / next / draw pallas / next / draw market_fuel_1"):
        window.open(f"{OPENING} / draw {cards}")
        places.add((window.controls["buy most"].box, window.controls["sell most"].box))
    assert len(places) == 1


def test_a_lost_fight_is_still_told_after_the_flight(window):
    window.open(f"{OPENING} / draw pirate_3a / fight / combat 1 4")
    assert "2 to 7" in window.text
    window.click("look again")
    assert "Fought and lost" in window.text


def test_a_market_says_what_a_purchase_would_build(window):
    window.open(f"{OPENING} / draw market_fuel_1")
    assert "lets you build: booster I" in window.text


def test_the_prompt_names_the_player_who_must_decide_off_turn(window):
    window.open(f"{BUILDING} / offer 1 fuel for 1 astro")
    assert "Bo\x04: Will you give" in window.text


def test_build_costs_can_be_seen_in_flight(window):
    window.open(f"{OPENING} / draw market_ore_2").click("costs")
    assert "cost colony_ship" in window.controls
    window.click("close costs")
    assert "buy 2 ore" in window.controls


@pytest.mark.parametrize(
    ("steps", "move"), [(f"{OPENING} / draw colony_ore_1", "next"), (before("upgrade (trade|sensor|science)"), "done")]
)
def test_leaving_a_victory_point_lying_asks_first(new_window, steps, move):
    window = new_window(confirm_oversights=True).open(steps)
    taken = len(window.steps)
    window.click(move, "go back")
    assert len(window.steps) == taken
    window.click(move, "anyway")
    assert window.steps[taken] == move


def test_cards_with_no_legal_action_can_fly_by(new_window):
    window = new_window(auto_fly=True).open(f"{OPENING} / draw hades")
    window.tick()
    assert window.steps[5] == "next"
    window.open(f"{OPENING} / draw market_ore_1").tick(5000)
    assert len(window.steps) == 5


def test_undo_and_redo(window):
    window.open(BUILDING).click("build booster")
    window.press("Ctrl+Z")
    assert window.steps[-1] == "end"
    window.press("Ctrl+Y")
    assert window.steps[-1] == "build booster"
    window.click("undo", "undo", "undo")
    assert window.steps[-1] == "draw market_fuel_1"
    window.click("undo")
    window.tick()
    assert "consent" in window.controls


def test_space_flies_on_but_never_ends_a_turn(window):
    window.open(f"{OPENING} / draw hades").press("Space")
    assert window.steps[5] == "next"
    window.open(BUILDING).press("Space", "Space", "Return")
    assert window.steps[-1] == "end"


def test_the_menu_stops_the_computer(window):
    window.open(players=(Contestant(level="easy"), Contestant(level="easy"))).press("Escape")
    assert isinstance(window.scene, MenuScene)
    steps = window.steps
    for _frame in range(20):
        window.tick(1000)
    assert window.steps == steps


def test_resigning_asks_and_then_names_the_other_player_the_winner(window):
    window.open(BUILDING).click("menu", "resign")
    assert isinstance(window.scene, Dialog)
    window.click("moon resigns")
    assert isinstance(window.scene, GameOverScene)
    assert "Bo wins" in window.text


def test_the_computers_turn_can_be_followed_and_looked_at_again(new_window):
    window = new_window(speed="normal").open(BUILDING, SOLO)
    window.click("done")
    began = window.app.now
    window.settle()
    assert 2000 < window.app.now - began < 15_000
    window.click("look again")
    assert "SPROCKET IN" in window.text


def test_the_computer_answers_an_offer_with_a_line(window):
    window.open(BUILDING, SOLO).make("offer 1 astro for 1 science")
    window.settle()
    assert window.steps[-1] == "decline"
    assert window.host.bulletin.remark and window.host.bulletin.remark in window.text


def test_a_click_skips_the_animation(new_window):
    window = new_window(speed="relaxed").open("start science / start science")
    window.click("roll")
    assert not window.scene.table.deciding
    window.click_at((2, 700), after=16)
    assert window.scene.table.deciding


def test_without_the_star_chart_the_log_forgets_earlier_flights(window):
    steps = f"{OPENING} / draw hades / end / done / roll 1 / fly 2 / draw pallas"
    window.open(steps, star_chart=False)
    assert window.controls["chart"].refusal
    window.click("log")
    assert "reached Pallas" in window.text
    assert "reached Hades" not in window.text
    window.open(steps).click("log")
    assert "reached Hades" in window.text


def test_the_log_accounts_for_production_lost_to_a_full_bay(window):
    window.open("start production / start science / roll 3").click("log")
    assert "had no room for" in window.text


def test_the_star_chart_gives_the_chance_to_reach_a_card_and_to_win_a_fight(window):
    window.open(f"{OPENING} / draw colony_ore_1 / end / done / roll 2")
    assert "1 useful now" in window.text
    window.hover("sector 1 place 0")
    assert "Chance to reach it in this flight: 40%" in window.text
    # One cannon beats strength 2 in 13 throws of 36, and strength 3 in 5.
    window.open(f"{OPENING} / draw pirate_2a")
    assert "25% to win" in window.text


def test_a_hint_marks_a_legal_move_and_the_game_as_assisted(window):
    window.open(f"{OPENING} / draw colony_food_3", SOLO).click("hint", "take hint")
    hint = window.scene.adviser.hint
    assert hint == hints.hint(window.host.timeline.view(MOON))
    assert hint.move.text in window.controls
    assert hint.reason in window.text
    assert window.host.game.assisted


def test_hints_are_off_between_two_people(window):
    window.open(BUILDING).click("hint")
    assert window.scene.adviser.hint is None


def test_the_coach_asks_before_the_win_is_thrown_away(new_window):
    games = ((steps, Game.from_steps(steps[:-1])) for steps in recorded() if steps[-1] == "colonize")
    steps = next(steps for steps, game in games if hints.blunder(game.view(game.to_move), parse("end")))
    window = new_window(coach=True, hints_between_people=True).open(steps[:-1])
    window.click("end")
    assert isinstance(window.scene, Dialog) and "counts as assisted" in window.text
    window.click("go back")
    assert window.steps == steps[:-1]
    assert window.scene.adviser.hint.move.text == "colonize"


def test_closing_the_window_ends_the_loop(window):
    window.post(pygame.QUIT)
    window.tick()
    assert not window.app.running


def test_the_rulebook_lists_every_shortcut_of_the_table(window):
    listed = {key for _label, keys in key_rows() for key in keys.split(", ")} | {"Escape"}
    moves = ("roll", "found", "colonize", "pay", "bottom", "force", "post", "accept")
    for steps in [before(move, after=200) for move in moves]:
        window.open(steps)
        if "look" in window.controls:
            assert window.controls["fly blind"].key in listed
            window.click("look")
        assert {c.key for c in window.controls.values() if c.key and not c.key[-1].isdigit()} <= listed


def test_with_the_star_chart_a_face_down_pirate_has_its_suspects_listed(window):
    def written():
        box = window.controls["suspects"].box
        return [words for words, place in window.app.frame.texts if box.holds(place.centre)]

    window.open(f"{OPENING} / draw pirate_2a")
    either = written()
    assert (either[4::4], [words[-1] for words in either[5::4]]) == (["50%", "50%"], ["2", "3"])
    window.open(f"{OPENING} / draw pirate_3a")
    assert written() == either
    window.open(f"{OPENING} / draw pirate_2a / pay / next / draw pirate_3a")
    assert written()[4::4] == ["100%"]
    assert "suspects" not in window.open(f"{OPENING} / draw pirate_2a", star_chart=False).controls


@pytest.mark.parametrize("language", ["en", "zh"])
def test_clicking_on_where_the_turn_was_ended_chooses_no_sector(new_window, language):
    window = new_window(language=language).open(BUILDING)
    clicked = [window.controls["done"].box]
    window.click("done")
    clicked.append(window.controls["roll"].box)
    window.click("roll")
    assert not any(box.meets(window.controls[f"fly {sector}"].box) for box in clicked for sector in range(1, 5))


def test_a_sale_of_more_than_is_held_says_how_much_is(window):
    window.open(f"{OPENING} / draw market_carbon_2").click("sell 2 carbon")
    assert "You have only 1 carbon to sell" in window.text


def test_the_other_player_is_told_when_they_may_look_again(window, monkeypatch):
    heard = []
    monkeypatch.setattr(window.app.sounds, "play", heard.append)
    window.open(SENSING).make("bottom pirate_3a")
    assert "may look again" not in window.text and "your-turn" not in heard
    window.make("top market_ore_1")
    assert "Bo\x04 may look again" in window.text and heard.count("your-turn") == 1
    window.make("next")
    assert "may look again" not in window.text


@pytest.mark.parametrize(("own", "computers"), [("instant", "normal"), ("normal", "instant")])
def test_each_turn_is_shown_at_its_own_speed(window, own, computers):
    window.open(BUILDING, SOLO).click("menu", "settings", f"speed:{own}", f"computer_speed:{computers}")
    window.click("back", "resume", "build booster")
    animated = {"own": window.scene.table.playback.busy, "computer's": False}
    window.make("done")
    while window.host.position.turn == 2:
        window.app.store.flush()
        window.tick(100)
        animated["computer's"] |= window.scene.table.playback.event is not None
        if window.scene.table.deciding and window.host.position.turn == 2:
            window.make(window.host.timeline.view(MOON).legal_moves()[-1])
    assert animated == {"own": own == "normal", "computer's": computers == "normal"}


def test_ending_the_turn_one_purchase_from_a_point_asks_and_leads_there(new_window):
    window = new_window(confirm_oversights=True)
    window.open(SCRIPT[: SCRIPT.index("post market_food_3 buy 1 food")])
    window.press("T")
    assert "One purchase would let you build Logistics II" in window.text
    window.press("N", "Return")
    assert window.steps[-1] == "post market_food_3 buy 1 food"


def test_a_fight_at_instant_speed_is_still_told(window):
    window.open(f"{OPENING} / draw pirate_3a / fight / combat 1 4")
    assert "lost to" in window.text and "done" in window.controls


def test_with_the_die_rolling_itself_the_recap_waits_at_the_choice_of_sector(new_window):
    window = new_window(auto_roll=True).open(f"{BUILDING} / done / roll 3")
    assert "Aurora: bought 2" in window.text and "fly 1" in window.controls


def test_a_mission_says_where_its_planet_was_seen(window):
    window.open(f"{OPENING} / draw pallas")
    assert "in Aurora" in window.text and "not found yet" in window.text


def test_the_log_goes_to_its_start_and_end_by_key(window):
    window.open(recorded()[0][:300]).press("L", "Home")
    assert "started with" in window.text
    window.press("End")
    assert "started with" not in window.text
