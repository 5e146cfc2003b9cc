import pickle
import subprocess
import sys

import pytest

from starfarers import Game, make_bot
from starfarers.ai.bots.habits import forgetful
from starfarers.ai.search.building import builds_point
from starfarers.engine.model.position import CHANCE_PHASES, Phase
from starfarers.engine.rules.referee import legal_moves
from tests.ai.games import BOT_LEVELS, LEVELS, choice, one_of_each_phase, played, turn_of
from tests.engine.scenarios import building, continued, flying_into, holding, scanning, taking_off

THREE_COLONIES = ["colony_carbon_1", "colony_ore_1", "colony_ore_2"]
NINE_POINTS = [*THREE_COLONIES, "colony_fuel_2", "colony_fuel_3", "colony_food_1", "colony_food_2", "colony_ore_3"]
NINE_POINTS += ["colony_carbon_3"]


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="random, beginner, easy, normal, hard, expert, pip"):
        make_bot("grandmaster")


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_bot_refuses_a_view_that_is_not_to_move(level):
    with pytest.raises(ValueError, match="not to move"):
        make_bot(level).choose(Game(1).view("sun"))


def test_the_sample_games_reach_every_decision():
    assert {game.position.phase for game in one_of_each_phase()} == set(Phase) - CHANCE_PHASES - {Phase.OVER}


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_new_bot_with_a_pickled_view_moves_as_a_used_one_does_in_every_phase(level):
    used = make_bot(level, 1)
    for game in one_of_each_phase():
        view = game.view(game.to_move)
        move = used.choose(view)
        assert move in game.legal_moves()
        assert view.position == game.view(game.to_move).position
        assert make_bot(level, 1).choose(pickle.loads(pickle.dumps(view))) == move


def test_moves_do_not_depend_on_the_process(monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "5")
    script = "from tests.ai.games import played; print(played('hard', 'easy', 1).steps)"
    printed = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    assert printed.strip() == str(played("hard", "easy", 1).steps)


def test_the_levels_and_random_play_load_no_numpy():
    script = (
        "import sys, starfarers as s; s.make_bot('random').choose(s.Game().view('moon')); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").strip() == "False"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_beats_random_without_dawdling(level):
    game = played(level, "random", 2)
    assert game.winner == "moon"
    assert game.position.turn < (90 if level == "beginner" else 60)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_colonises_for_the_win(level):
    assert choice(level, flying_into("colony_food_3", colonies=NINE_POINTS)) == "colonize"


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_flies_past_a_colony_that_adds_to_its_income(level):
    assert {choice(level, flying_into("colony_food_3"), seed) for seed in range(5)} == {"colonize"}


@pytest.mark.parametrize("colony", ["colony_ore_1", "colony_food_1"])
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_lower_levels_also_take_a_colony_that_shares_its_number_with_their_home(level, colony):
    assert {choice(level, flying_into(colony), seed) for seed in range(5)} == {"colonize"}


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_ends_its_turn_with_a_point_that_it_could_build(level):
    modules = {"logistics": 1, "command": 1, "sensor": 2, "trade": 2, "science": 1, "production": 1}
    for stock in ({"ore": 1, "food": 3, "carbon": 2}, {"ore": 2, "food": 2, "carbon": 1, "fuel": 1}):
        game = building(modules=modules, astro=5, sun={"colonies": NINE_POINTS[1:8]}, **stock)
        moves, _ = turn_of(level, game)
        end = continued(game, *moves[:-1]).position
        assert not any(builds_point(end, move) for move in legal_moves(end))


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_builds_more_colony_ships_than_it_lacks_points(level):
    game = building(colonies=NINE_POINTS, colony_ships=1, trade_ships=0, ore=2, fuel=2, food=1)
    assert "build colony_ship" in map(str, game.legal_moves())
    assert "build colony_ship" not in turn_of(level, game)[0]


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_win_that_needs_two_posts_and_a_forced_purchase_is_found(level):
    posts = ["market_food_3", "market_ore_3"]
    game = building(colonies=NINE_POINTS, posts=posts, modules={"trade": 1}, sun={"carbon": 1})
    assert turn_of(level, game)[1].winner == "moon"


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_two_dear_purchases_that_win_only_together_are_both_made(level):
    game = scanning("market_food_5", "market_ore_5", colonies=NINE_POINTS, carbon=1, colony_ships=0)
    assert turn_of(level, game)[1].winner == "moon"


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_sensor_sinks_a_deadly_pirate_and_keeps_a_colony(level):
    moves, _ = turn_of(level, scanning("pirate_7a", "colony_food_3"))
    assert sorted(moves[:2]) == ["bottom pirate_7a", "top colony_food_3"]


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_for_its_last_point_it_flies_to_the_sector_where_it_saw_colonies(level):
    seen = ["fly 3", "draw colony_ore_2", "next", "draw colony_food_3", "next", "draw colony_carbon_2", "end", "done"]
    game = continued(taking_off(), *seen, "roll 1", "fly 1", "draw hades", "end", "done", "roll 3")
    unseen = [colony for colony in NINE_POINTS if f"draw {colony}" not in seen]
    assert choice(level, holding(game, colonies=unseen, modules={"science": 2})) == "fly 3"


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_an_action_is_saved_for_a_better_card_that_the_sensor_put_next(level):
    game = scanning("colony_food_3", "market_goods_4", colonies=NINE_POINTS)
    game = continued(game, "top colony_food_3", "top market_goods_4", "draw market_goods_4")
    game.position.flight.actions = 1
    assert choice(level, game) == "next"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_slip_is_never_a_deal_that_only_does_harm(level):
    assert {choice(level, flying_into("market_goods_1"), seed) for seed in range(20)} == {"next"}


def test_forgetting_hides_cards_but_loses_none():
    game = next(game for game in Game.replay(played("hard", "easy", 1).steps) if game.position.turn == 15)
    known = game.view(game.to_move).position
    hazy = forgetful(known, 0.5, "key")
    assert len(hazy.pool) > len(known.pool) + 5
    before, after = ({*each.pool, *(card for pile in each.sectors for card in pile.cards)} for each in (known, hazy))
    assert before == after
    assert sum(sector.undealt for sector in hazy.sectors) == len(hazy.pool)
