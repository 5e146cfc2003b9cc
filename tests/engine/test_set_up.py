from starfarers import Game
from tests.engine.scenarios import continued, has, legal, opening

MODULES = ["command", "logistics", "production", "science", "sensor", "trade"]


def test_both_players_start_alike_but_for_their_homes():
    start = {
        "ore": 0, "fuel": 0, "food": 0, "carbon": 0, "goods": 2, "science": 1, "astro": 25,
        "colony_ships": 1, "trade_ships": 1, "boosters": [1, 1], "cannons": [1], "modules": {},
        "posts": [], "fame": 0, "friendship": 0, "vp": 1,
    }  # fmt: skip
    assert Game(seed=1).summary() == {
        "turn": 0,
        "to_move": "moon",
        "winner": None,
        "missions": ["diplomat_gift", "merchant_gift", "pollution"],
        "moon": {**start, "colonies": ["colony_carbon_1"]},
        "sun": {**start, "colonies": ["colony_fuel_1"]},
    }


def test_moon_then_sun_picks_a_free_module_and_both_may_pick_the_same():
    game = continued(Game(seed=1), "start sensor")
    assert game.to_move == "sun"
    assert legal(game) == [f"start {module}" for module in MODULES]
    game = continued(game, "start sensor")
    assert has(game, "modules", "astro") == has(game, "modules", "astro", seat="sun") == ({"sensor": 1}, 25)


def test_moon_begins_and_the_turns_alternate():
    game = continued(opening(), "roll 1")
    assert (game.to_move, game.summary()["turn"]) == ("moon", 1)
    game = continued(game, "fly 1", "draw hades", "end", "done", "roll 1")
    assert (game.to_move, game.summary()["turn"]) == ("sun", 2)
