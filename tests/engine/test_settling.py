import pytest

from starfarers.engine.rules.chance import outcomes
from tests.engine.scenarios import continued, flying_into, has, legal, refused


def test_a_colony_takes_a_colony_ship_and_an_action_and_scores_a_point():
    game = continued(flying_into("colony_ore_1"), "colonize", "refill void_1")
    assert has(game, "colonies", "colony_ships", "trade_ships", "vp") == (["colony_carbon_1", "colony_ore_1"], 0, 1, 2)
    assert game.position.flight.actions == 1


@pytest.mark.parametrize(("card", "friendship"), [("market_ore_3", 1), ("gardeners", 1), ("median", 2)])
def test_a_post_takes_a_trade_ship_and_gives_its_friendship(card, friendship):
    game = continued(flying_into(card), "found", "refill void_1")
    assert has(game, "posts", "colony_ships", "trade_ships", "friendship", "vp") == ([card], 1, 0, friendship, 1)


@pytest.mark.parametrize("card", ["market_ore_2", "library", "diplomat_a", "colony_ore_1"])
def test_only_a_market_with_friendship_becomes_a_post(card):
    assert refused(flying_into(card), "found") == "no trading post can be founded here"


def test_the_other_kind_of_ship_will_not_do():
    assert refused(flying_into("colony_ore_1", colony_ships=0), "colonize") == "there is no colony ship in the hangar"
    assert refused(flying_into("market_ore_3", trade_ships=0), "found") == "there is no trade ship in the hangar"


def test_the_replacement_for_a_new_colony_cannot_be_traded_with():
    game = continued(flying_into("colony_ore_1"), "colonize", "refill gardeners")
    assert legal(game) == ["end", "next"]
    assert refused(game, "sell 1 science") == "a replacement card cannot be used in this flight"


def test_a_replacement_lies_turned_in_the_same_place_and_a_pirate_does_not_attack():
    game = continued(flying_into("colony_ore_1", boosters=[1]), "colonize", "refill pirate_2b")
    assert [(visit.card.id, visit.turned) for visit in game.position.flight.row] == [("pirate_2b", True)]
    assert legal(game) == ["end", "next"]


def test_a_card_taken_with_the_last_action_is_still_replaced():
    game = continued(flying_into("market_goods_1"), "sell 1 goods", "next", "draw colony_ore_1", "colonize")
    assert "done" in legal(continued(game, "refill void_1"))


@pytest.mark.parametrize("tier", [1, 2, 3, 4, 5])
def test_the_reserve_is_used_tier_by_tier_down_to_the_fifth(tier):
    game = flying_into("colony_ore_1")
    game.position.reserve = tuple(card for card in game.position.reserve if card.tier >= tier)
    game = continued(game, "colonize")
    refills = outcomes(game.position)
    assert {step.subject for step in refills} == {card.id for card in game.position.cards.cards if card.tier == tier}
    refill = next(iter(refills))
    assert [card.id for card in continued(game, refill).position.sectors[0].cards] == [refill.subject]
