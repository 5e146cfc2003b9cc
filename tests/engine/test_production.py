import pytest

from starfarers.engine.model.events import Produced
from tests.engine.scenarios import continued, events, has, legal, opening, refused

TWO_ON_A_ONE = ["colony_carbon_1", "colony_ore_1"]


def test_both_players_produce_on_the_number_of_their_colony():
    assert has(continued(opening(), "roll 1"), "carbon") == 1
    assert has(continued(opening(), "roll 1"), "fuel", seat="sun") == 1
    assert has(continued(opening(), "roll 2"), "carbon") == 0


@pytest.mark.parametrize("face", [1, 2, 3])
@pytest.mark.parametrize(
    ("module", "level", "kind", "moon_faces", "sun_faces"),
    [
        ("science", 1, "science", [2], [3]),
        ("science", 2, "science", [2, 3], [2, 3]),
        ("production", 1, "goods", [3], [2]),
        ("production", 2, "goods", [2, 3], [2, 3]),
    ],
)
def test_modules_work_for_both_players_on_their_own_numbers(module, level, kind, moon_faces, sun_faces, face):
    holdings = {"modules": {module: level}, kind: 0}
    game = continued(opening(sun=holdings, **holdings), f"roll {face}")
    assert (has(game, kind), has(game, kind, seat="sun")) == (face in moon_faces, face in sun_faces)


@pytest.mark.parametrize("face", [2, 3])
def test_the_production_module_makes_goods_and_the_trade_module_does_not(face):
    game = continued(
        opening(modules={"production": 2}, goods=0, sun={"modules": {"trade": 2}, "goods": 0}), f"roll {face}"
    )
    assert (has(game, "goods"), has(game, "goods", seat="sun")) == (1, 0)


def test_only_one_of_two_matching_colonies_produces():
    game = continued(opening(colonies=TWO_ON_A_ONE), "roll 1")
    assert legal(game) == ["produce carbon", "produce ore"]
    assert refused(game, "produce food") == "no colony with room makes that on this roll"
    assert has(continued(game, "produce ore"), "ore", "carbon") == (1, 0)


def test_nobody_is_asked_when_only_one_matching_colony_has_room():
    game = continued(opening(colonies=TWO_ON_A_ONE, carbon=2), "roll 1")
    assert has(game, "ore", "carbon") == (1, 2)
    assert "fly 1" in legal(game)


def test_suns_choice_on_moons_roll_is_asked_of_sun_after_moons():
    game = continued(opening(colonies=TWO_ON_A_ONE, sun={"colonies": ["colony_fuel_1", "colony_food_1"]}), "roll 1")
    assert game.to_move == "moon"
    game = continued(game, "produce ore")
    assert (game.to_move, legal(game)) == ("sun", ["produce food", "produce fuel"])
    game = continued(game, "produce food")
    assert (game.to_move, has(game, "food", seat="sun"), has(game, "food")) == ("moon", 1, 0)


@pytest.mark.parametrize(("logistics", "size"), [(0, 2), (1, 3), (2, 4)])
def test_a_bay_fills_to_its_size_and_the_rest_is_lost(logistics, size):
    for held in (size - 1, size):
        game = opening(modules={"logistics": logistics}, carbon=held)
        assert has(continued(game, "roll 1"), "carbon") == size
        assert next(event for event in events(game, "roll 1") if isinstance(event, Produced)).kept == (held < size)


def test_the_lab_holds_four_without_logistics():
    assert [has(continued(opening(science=held), "roll 2"), "science") for held in (3, 4)] == [4, 4]
