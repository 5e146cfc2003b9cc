import pytest

from starfarers.engine.rules.chance import outcomes
from tests.engine.scenarios import continued, flying_into, has, legal, opening, refused, taking_off

GOODS_PLANETS = [f"market_goods_{price}" for price in range(1, 6)]


def test_flying_is_compulsory():
    assert legal(taking_off()) == ["fly 1", "fly 2", "fly 3", "fly 4"]
    assert refused(taking_off(), "done") == "not now: a sector must be chosen"
    assert refused(taking_off(), "fly 5") == "the sectors are numbered 1 to 4"


@pytest.mark.parametrize(
    ("roll", "boosters", "speed"), [(1, [], 1), (1, [1, 1], 3), (2, [2, 1, 1], 6), (3, [2, 2, 2], 9)]
)
def test_speed_is_the_die_plus_booster_points(roll, boosters, speed):
    cards = [f"market_{kind}_{price}" for kind in ("ore", "fuel") for price in range(1, 6)]
    game = continued(opening(boosters=boosters), f"roll {roll}", "fly 1", f"draw {cards[0]}")
    for card in cards[1:speed]:
        game = continued(game, "next", f"draw {card}")
    assert refused(game, "next") == "the mothership has flown as far as its speed allows"
    assert "end" in legal(game)


@pytest.mark.parametrize(("command", "actions"), [(0, 2), (1, 3), (2, 4)])
def test_the_last_action_ends_the_flight(command, actions):
    game = flying_into(GOODS_PLANETS[0], modules={"command": command, "logistics": 2}, goods=4, boosters=[2, 2, 2])
    for card in GOODS_PLANETS[1:actions]:
        game = continued(game, "sell 1 goods", "next", f"draw {card}")
    assert "done" in legal(continued(game, "sell 1 goods"))


def test_a_card_on_which_an_action_was_spent_lies_turned():
    game = continued(flying_into("hades"), "next", "draw market_goods_1", "sell 1 goods")
    assert [visit.turned for visit in game.position.flight.row] == [False, True]


def test_there_is_no_going_back_to_an_earlier_card():
    game = continued(flying_into("market_goods_5"), "next", "draw hades")
    assert refused(game, "sell 1 goods") == "nothing is traded here"


def test_a_card_comes_once_a_flight_and_is_shuffled_back_into_its_own_sector():
    game = flying_into("hades")
    assert "draw hades" not in map(str, outcomes(continued(game, "next").position))
    game = continued(game, "end", "done", "roll 1")
    assert "draw hades" in map(str, outcomes(continued(game, "fly 1").position))
    assert "draw hades" not in map(str, outcomes(continued(game, "fly 2").position))


def test_a_lost_planet_does_nothing():
    game = flying_into("void_1")
    assert legal(game) == ["end", "next"]
    assert has(game, "astro") == 25
