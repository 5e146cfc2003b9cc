import pytest

from starfarers.engine.model.events import PicksLost
from starfarers.engine.rules.chance import outcomes
from tests.engine.scenarios import continued, events, flying_into, has, legal, refused

FULL = {"ore": 2, "fuel": 2, "food": 2, "carbon": 2, "goods": 2}
OTHERS = ["diplomat_gift", "pollution"]


def test_a_mission_is_paid_for_then_rewarded_then_replaced():
    game = continued(flying_into("poseidon"), "mission pollution")
    assert has(game, "science", "astro") == (0, 28)
    game = continued(game, "take ore")
    assert {step.subject for step in outcomes(game.position)} == {"pirate_nest", "small_order", "famine"}
    game = continued(game, "council famine")
    assert (has(game, "ore"), game.summary()["missions"]) == (1, ["diplomat_gift", "famine", "merchant_gift"])


def test_a_mission_needs_its_planet_its_price_and_to_lie_face_up():
    assert refused(flying_into("hades"), "mission pollution") == "that mission is for Poseidon"
    assert refused(flying_into("poseidon", science=0), "mission pollution") == "you are short of 1 science"
    assert refused(flying_into("poseidon"), "mission summit") == "that mission does not lie face up"


@pytest.mark.parametrize(
    ("mission", "planet", "gear", "too_few", "enough"),
    [("pirate_nest", "hades", "cannons", [1, 1], [2, 1]), ("rescue", "picasso", "boosters", [1, 1, 1], [2, 1, 1])],
)
def test_having_counts_points_and_spends_nothing(mission, planet, gear, too_few, enough):
    move, missions = f"mission {mission}", [mission, *OTHERS]
    assert f"you have {sum(too_few)}" in refused(flying_into(planet, missions=missions, **{gear: too_few}), move)
    assert has(continued(flying_into(planet, missions=missions, **{gear: enough}), move), gear) == enough


def test_several_missions_at_one_planet_take_an_action_each():
    game = flying_into("pallas", missions=["merchant_gift", "small_order", "pollution"])
    game = continued(game, "mission merchant_gift", "take ore", "council famine")
    assert "done" in legal(continued(game, "mission small_order", "take ore", "council pirate_nest"))


def test_a_new_mission_for_the_same_planet_waits_for_a_later_flight():
    game = continued(flying_into("pallas"), "mission merchant_gift", "take ore", "council small_order")
    assert refused(game, "mission small_order") == "a new mission for this planet must wait for a later flight"
    assert "mission small_order" in legal(continued(game, "end", "done", "roll 1", "fly 1", "draw pallas"))


def test_a_new_mission_for_another_planet_is_open_at_once():
    game = continued(flying_into("pallas"), "mission merchant_gift", "take food", "council famine")
    assert "mission famine" in legal(continued(game, "next", "draw picasso"))


def test_no_mission_is_turned_up_once_the_council_deck_is_empty():
    game = flying_into("pallas")
    game.position.council = ()
    game = continued(game, "mission merchant_gift", "take ore")
    assert (game.summary()["missions"], legal(game)) == (OTHERS, ["end", "next"])


def test_a_pick_is_a_resource_with_room():
    game = continued(flying_into("pallas", ore=2), "mission merchant_gift")
    assert legal(game) == ["take carbon", "take food", "take fuel"]


def test_the_small_order_cannot_be_rewarded_in_goods():
    game = continued(flying_into("pallas", missions=["small_order", *OTHERS]), "mission small_order")
    assert refused(game, "take goods") == "this reward cannot be goods"


def test_a_pick_with_no_room_anywhere_is_lost():
    game = continued(flying_into("poseidon", missions=["summit", *OTHERS], **FULL | {"ore": 1}), "mission summit")
    assert events(game, "take ore")[-1] == PicksLost(game.position.active, 1)
    assert legal(continued(game, "take ore", "council famine"), "take") == []


def test_what_a_mission_costs_makes_room_for_its_picks():
    game = continued(flying_into("poseidon", missions=["large_order", *OTHERS], **FULL), "mission large_order")
    assert has(continued(game, "take goods", "take goods"), "goods", "fame") == (2, 1)
