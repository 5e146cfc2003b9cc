import pytest
from msgspec.structs import replace

from starfarers import Game
from starfarers.ai.bots.planning_bot import PlanningBot
from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.coach.hints import blunder, hint
from starfarers.ai.coach.judging import new_judge
from starfarers.ai.coach.phrases import phrase
from starfarers.ai.coach.reasons import reason
from starfarers.engine.model.steps import parse
from tests.ai.games import one_of_each_phase, played
from tests.ai.test_bots import NINE_POINTS
from tests.engine.scenarios import building, continued, flying_into, scanning


def said(game):
    move, why = hint(game.view(game.to_move))
    return str(move), why


def test_a_hint_is_experts_best_move_in_every_phase():
    steady = PlanningBot(replace(rival_of("expert").mind, slip=0), 1)
    for game in one_of_each_phase():
        assert said(game)[0] == str(steady.choose(game.view(game.to_move)))


def test_every_legal_move_has_a_short_phrase_and_a_short_reason():
    for game in [*one_of_each_phase(), *Game.replay(played("hard", "easy", 1).steps)]:
        if game.to_move:
            view = game.view(game.to_move)
            planner = new_judge(view.position)
            if not view.position.offer:
                planner.weigh(view.position)
            for move in view.legal_moves():
                assert 5 < len(phrase(view.position, move)) <= 60
                assert 10 < len(reason(planner, view.position, move)) <= 90


def test_passing_a_colony_is_explained():
    position = flying_into("colony_ore_1").view("moon").position
    assert reason(new_judge(position), position, parse("next")).startswith("You already produce on this number")


def test_a_purchase_names_what_it_builds():
    game = flying_into("market_food_1", ore=1, carbon=1, modules={"command": 1}, colonies=NINE_POINTS[:8])
    assert said(game) == ("buy 2 food", "2 food lets you build Command II this turn")


def test_a_winning_move_says_so():
    assert said(flying_into("colony_food_3", colonies=NINE_POINTS)) == ("colonize", "This wins the game")


def test_a_fight_gives_the_chance_from_what_is_known():
    assert said(flying_into("pirate_3a", cannons=[2, 2, 2]))[1].startswith("Your chance in a fight, 100%")


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (flying_into("market_food_1"), "buy 2 food", "Buy 2 food"),
        (building(), "upgrade science", "Upgrade to Science II"),
        (building(), "build trade_ship", "Build a trade ship"),
        (building(), "offer 1 goods 2 astro for 1 fuel", "Offer 1 goods and 2 Astro for 1 fuel"),
        (scanning("hades", "pallas"), "bottom hades", "Put Hades at the bottom"),
    ],
)
def test_moves_are_described_in_the_games_words(game, move, words):
    assert phrase(game.view("moon").position, parse(move)) == words


def test_the_coach_stops_a_player_from_passing_up_the_win():
    rival = {"colonies": ["colony_fuel_1"], "modules": dict.fromkeys(["trade", "command", "sensor", "logistics"], 2)}
    rival |= {"completed": ["plague", "monument", "rebuilding", "famine"], "posts": ["median", "market_food_3"]}
    view = flying_into("colony_food_3", colonies=NINE_POINTS, sun=rival).view("moon")
    assert str(blunder(view, parse("end")).move) == "colonize"
    assert blunder(view, parse("colonize")) is None


def test_the_coach_keeps_quiet_over_a_trifle():
    assert blunder(flying_into("market_ore_4").view("moon"), parse("next")) is None


def test_the_coach_warns_of_a_ruinous_offer_on_either_side():
    game, ruinous = building(), parse("offer 25 astro 1 science for 1 fuel")
    assert blunder(game.view("moon"), ruinous) is not None
    assert str(blunder(continued(game, ruinous).view("sun"), parse("decline")).move) == "accept"
