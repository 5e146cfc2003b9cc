import pytest

from starfarers.engine.kinds.pirate import win_chance
from starfarers.engine.rules.chance import outcomes
from tests.engine.scenarios import building, continued, flying_into, has, legal, refused

LOST = ("fight", "combat 1 4")


def test_paying_the_ransom_takes_a_move_but_no_action():
    game = continued(flying_into("pirate_3a"), "pay")
    assert (has(game, "astro", "fame"), legal(game)) == ((22, 0), ["end", "next"])
    assert (len(game.position.flight.row), game.position.flight.actions) == (1, 2)


def test_a_player_who_cannot_pay_must_fight():
    assert legal(flying_into("pirate_3a", astro=3)) == ["fight", "pay"]
    assert legal(flying_into("pirate_3a", astro=2)) == ["fight"]
    assert refused(flying_into("pirate_3a"), "end") == "not now: the pirate must be paid or fought"


def test_ties_go_to_the_player():
    assert has(continued(flying_into("pirate_3a"), "fight", "combat 3 1"), "fame") == 1
    assert has(continued(flying_into("pirate_3a"), "fight", "combat 2 1"), "fame") == 0


def test_one_cannon_beats_strength_four_exactly_once_in_36():
    game = continued(flying_into("pirate_4a"), "fight")
    wins = [chance for dice, chance in outcomes(game.position).items() if has(continued(game, dice), "fame")]
    assert wins == [pytest.approx(1 / 36)]
    assert win_chance(game.position.cards.numbers, 1, 4) == pytest.approx(1 / 36)


@pytest.mark.parametrize("pirate", ["pirate_2a", "pirate_6b", "pirate_7a"])
def test_a_beaten_pirate_gives_fame_and_a_pick_and_is_replaced_unturned(pirate):
    game = continued(flying_into(pirate, cannons=[2, 2, 2]), "fight", "combat 2 1", "take ore", "refill void_1")
    assert (has(game, "fame", "ore"), legal(game), game.position.flight.actions) == ((1, 1), ["end", "next"], 2)
    assert [(visit.card.id, visit.turned) for visit in game.position.flight.row] == [("void_1", False)]


def test_a_reward_of_astro_has_no_pick():
    assert has(continued(flying_into("pirate_4a"), "fight", "combat 4 1", "refill void_1"), "astro") == 29


def test_losing_to_a_pirate_ends_the_flight_but_not_the_turn():
    game = continued(flying_into("pirate_3a"), *LOST)
    assert game.to_move == "moon"
    assert "done" in legal(game)
    assert [card.id for card in game.position.sectors[0].cards] == ["pirate_3a"]


@pytest.mark.parametrize(("pirate", "gear"), [("pirate_4b", "cannons"), ("pirate_5b", "boosters")])
@pytest.mark.parametrize(("before", "after"), [([2, 1, 1], [2, 1]), ([2, 2], [2, 1]), ([1], []), ([], [])])
def test_damage_takes_a_level_one_or_else_lowers_a_level_two(pirate, gear, before, after):
    assert has(continued(flying_into(pirate, **{gear: before}), *LOST), gear) == after


def test_a_cannon_lost_from_a_full_rack_is_rebuilt_without_science():
    game = continued(flying_into("pirate_4b", cannons=[2, 1, 1], carbon=2, science=1), *LOST, "build cannon")
    assert has(game, "cannons", "carbon", "science") == ([2, 1, 1], 0, 1)


def test_the_player_picks_the_module_that_drops_a_level():
    game = continued(flying_into("pirate_5a", modules={"command": 2, "trade": 1}), *LOST)
    assert legal(game) == ["lose command", "lose trade"]
    assert refused(game, "lose sensor") == "the Sensor module is not built"
    assert has(continued(game, "lose trade"), "modules", "vp") == ({"command": 2}, 2)
    assert has(continued(game, "lose command"), "modules", "vp") == ({"command": 1, "trade": 1}, 1)


def test_a_lost_level_two_can_be_built_by_either_player():
    ready = {"ore": 1, "food": 2, "carbon": 1}
    game = flying_into("pirate_5a", modules={"command": 2}, sun={"modules": {"command": 1}, **ready}, **ready)
    game = continued(game, *LOST, "lose command")
    assert "upgrade command" in legal(game)
    assert "upgrade command" in legal(continued(game, "done", "roll 1", "fly 2", "draw hades", "end"))


def test_module_damage_with_no_module_aboard_costs_nothing():
    game = continued(flying_into("pirate_5a", modules={}), *LOST)
    assert game.summary() == building(modules={}).summary()
    assert "done" in legal(game)


def test_cargo_is_lost_with_logistics_at_once_and_not_at_the_next_production():
    game = continued(flying_into("pirate_5a", modules={"logistics": 1}, carbon=3, science=4), *LOST, "lose logistics")
    assert has(game, "carbon", "science") == (2, 4)
    assert has(continued(game, "done", "roll 1"), "carbon", "science") == (2, 4)
