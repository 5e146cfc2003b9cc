from pathlib import Path

import pytest
from msgspec.structs import replace

from starfarers import Game
from starfarers.ai.bots.factory import make_bot
from starfarers.ai.search.sure_win import sure_win
from starfarers.engine.model.pieces import MOON
from starfarers.storage import read_game
from tests.ai.test_bots import NINE_POINTS
from tests.engine.scenarios import building, flying_into, scanning

CASES = sorted(Path(__file__).with_name("cases").glob("sure-win-*.txt"))


def win_in(game):
    return [str(move) for move in sure_win(game.view(game.to_move).position) or ()]


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_the_strong_rivals_take_a_sure_win_of_many_moves(case, level):
    for seed in range(3):
        game = Game.from_steps(read_game(case).game.steps, seed)
        seat, turn, bot = game.to_move, game.position.turn, make_bot(level, seed)
        while game.to_move and game.position.turn == turn:
            game.play(bot.choose(game.view(seat)))
        assert game.winner == seat


def test_the_shortest_win_is_given():
    game = building(colonies=NINE_POINTS, posts=["market_food_3"], ore=1, carbon=1, food=2)
    assert win_in(game) == ["upgrade science"]


def test_a_win_through_the_sensors_cards_is_sure_and_one_through_unknown_cards_is_not():
    assert win_in(scanning("pirate_3a", "colony_food_3", colonies=NINE_POINTS))[-1] == "colonize"
    assert win_in(flying_into("hades", colonies=NINE_POINTS)) == []


def test_a_fight_is_part_of_a_sure_win_only_if_no_throw_can_lose_it():
    hero = {"colonies": NINE_POINTS, "pirates": ["pirate_2b", "pirate_3b"]}
    assert win_in(flying_into("pirate_2a", cannons=[2, 2, 2], **hero)) == ["fight"]
    assert win_in(flying_into("pirate_2a", cannons=[2, 2, 1], **hero)) == []


def test_the_last_part_of_the_station_is_found_through_a_post():
    game = building("station", posts=["market_ore_3"], ore=2)
    position = game.position
    position.put(MOON, replace(position.player, parts=position.council[:5]))
    assert win_in(game) == [*["assemble part_1"] * 2, "post market_ore_3 buy 2 ore", *["assemble part_1"] * 2]
