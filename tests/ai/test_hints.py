import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from starfarers import Game
from starfarers.ai.bots.planning_bot import PlanningBot
from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.coach.hints import blunder, hint
from starfarers.ai.coach.judging import judged, new_judge
from starfarers.ai.coach.phrases import phrase
from starfarers.ai.coach.plans import plan_for
from starfarers.ai.coach.reasons import reason
from starfarers.ai.coach.reports import Hint, Plan, Said
from starfarers.ai.coach.review import review
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.names import part_name
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import parse
from starfarers.engine.rules.flight import NEXT
from starfarers.engine.rules.shipyard import orders_of
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.wire import from_json, to_json
from starfarers.storage import read_game
from tests.ai.games import one_of_each_phase, played
from tests.ai.test_bots import NINE_POINTS
from tests.engine.scenarios import building, continued, flying_into, scanning


def said(game):
    advice = hint(game.view(game.to_move))
    return str(advice.move), advice.reason


def test_a_hint_is_experts_best_move_in_every_phase():
    steady = PlanningBot(replace(rival_of("expert").mind, slip=0), 1)
    for game in one_of_each_phase():
        assert said(game)[0] == str(steady.choose(game.view(game.to_move)))


def named_in(text, cards):
    """The cards and the parts that the text names."""
    parts = {part_name(order.part, order.level) for order in orders_of(cards.numbers)}
    names = parts | {str(card.name) for card in (*cards.cards, *cards.missions)}
    return {name for name in names if re.search(rf"\b{re.escape(name)}\b", text)}


@pytest.mark.parametrize("setup", ["standard", "amoeba", "asteroid", "station"])
def test_over_a_whole_game_a_reason_is_short_and_names_only_what_is_in_its_plan(setup):
    naming = 0
    for number, game in enumerate(Game.replay(played("hard", "easy", 1, setup).steps)):
        position = game.view(game.to_move).position
        if game.to_move and not position.offer:
            planner = new_judge(position)
            worths = planner.weigh(position)
            for move in {max(worths, key=worths.get), game.legal_moves()[number % len(game.legal_moves())]}:
                plan = plan_for(planner, position, move)
                why = reason(position, plan)
                line = " ".join([*[each.text for each in plan.line], str(plan.hoped_at and plan.hoped_at.name)])
                # What a ship is for may be said in general words.
                named = (
                    named_in(why, position.cards) - {"trade ship", "colony ship"}
                    if move.verb == "build"
                    else named_in(why, position.cards)
                )
                assert named <= named_in(line, position.cards), why
                assert 10 < len(why) <= 110 and all(5 < len(each.text) <= 60 for each in plan.line)
                naming += bool(named)
                continued(game, *[each.move for each in plan.moves])
    assert naming > 50


def test_a_hint_names_the_build_that_its_own_plan_makes_and_the_review_agrees():
    game = Game.from_steps(read_game(Path(__file__).with_name("cases") / "hint-reason.txt").game.steps, 1)
    advice, cards = hint(game.view(game.to_move)), game.position.cards
    assert named_in(advice.reason, cards) <= named_in(" ".join(each.text for each in advice.plan.line), cards)
    followed = continued(game, *[each.move for each in advice.plan.moves])
    seat = review(Timeline(cards, followed.steps), scripted=len(game.steps)).seats[game.position.actor]
    assert seat.costliest == ()


def test_a_hint_gives_the_best_few_moves_with_falling_win_chances():
    advice = hint(flying_into("market_food_1", ore=1, carbon=1).view("moon"))
    chances = [choice.win_chance for choice in advice.choices]
    assert (len(chances), advice.choices[0].move) == (3, advice.move)
    assert 1 > chances[0] >= chances[1] >= chances[2] > 0
    assert from_json(to_json(advice), Hint, standard_cards()) == advice


def test_passing_a_colony_is_explained():
    position = flying_into("colony_ore_1").view("moon").position
    assert reason(position, plan_for(new_judge(position), position, NEXT)).startswith(
        "You already produce on this number"
    )


def test_a_purchase_names_what_it_builds():
    game = flying_into("market_food_1", ore=1, carbon=1, modules={"command": 1}, colonies=NINE_POINTS[:8])
    assert said(game) == ("buy 2 food", "2 food goes into Command II this turn")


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


def test_a_sale_is_not_said_to_pay_for_a_part_that_is_built_before_the_purchase():
    position = flying_into("market_goods_4").view("moon").position
    moves = ["sell 1 goods", "upgrade science", "force food", "done"]
    assert "Science II" not in reason(position, Plan(tuple(Said(parse(move), move) for move in moves)))
    moves[1:3] = moves[2], moves[1]
    assert "Science II" in reason(position, Plan(tuple(Said(parse(move), move) for move in moves)))


@pytest.mark.parametrize("move", ["next", "end"])
@pytest.mark.parametrize("face", [1, 2, 3])
def test_advice_to_pass_a_colony_by_says_so(move, face):
    position = flying_into(f"colony_ore_{face}").view("moon").position
    assert re.search("better colony|This colony can wait", reason(position, Plan((Said(parse(move), move),))))


@pytest.mark.parametrize(
    ("move", "words"), [("found", "Found a post at {card}, if it comes"), ("buy 1 fuel", "If {card} comes: Buy 1 fuel")]
)
def test_a_hope_names_its_card_once(move, words):
    position = Game(1).position
    card = position.cards.card_by_id["market_goods_5"]
    hope = Said(parse(move), phrase(position, parse(move), card))
    assert Plan((), card, hope).words_for(hope) == words.format(card=card.name)


def test_a_hints_chances_are_the_reviews_also_when_far_ahead():
    game = Game.from_steps(
        ["begin moon astro 35", "start trade", "start science", "roll 3"],
        1,
    )
    while game.position.phase is not Phase.SECTOR:
        game.play(game.legal_moves()[0])
    view = game.view(game.to_move)
    best, *others = [choice.win_chance for choice in hint(view).choices]
    assert best == pytest.approx(judged(new_judge(view.position), view.position, hint(view).move).chance)
    assert 0.8 < others[-1] <= best < 0.95
