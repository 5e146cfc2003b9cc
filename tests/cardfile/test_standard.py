import json
from collections import Counter

from starfarers.engine.cardfile import cards_from_data, standard_cards
from starfarers.engine.model.cards import Colony, Damage, Market, Pirate, Reward, Terms
from starfarers.engine.model.pieces import FUEL, GOODS, RESOURCES, SCIENCE

CARDS = standard_cards()


def test_the_tiers_hold_the_sectors_the_homes_and_a_reserve_of_31():
    assert Counter(card.tier for card in CARDS.cards) == {0: 42, 1: 7, 2: 7, 3: 7, 4: 7, 5: 3}
    assert Counter(mission.tier for mission in CARDS.missions) == {1: 3, 2: 3, 3: 3, 4: 3}
    assert [home.id for home in CARDS.homes] == ["colony_carbon_1", "colony_fuel_1"]


def test_ids_say_what_their_cards_say():
    for card in CARDS.cards:
        if isinstance(card, Colony):
            assert card.id == f"colony_{card.resource}_{card.face}"
        elif isinstance(card, Pirate):
            assert (card.id[:-1], card.reward.fame) == (f"pirate_{card.strength}", 1)
    for kind in RESOURCES:
        for price in range(1, 6):
            market = CARDS.card_by_id[f"market_{kind}_{price}"]
            assert (market.terms, market.friendship) == (Terms((kind,), True, True, price, None), price == 3)


def test_the_special_markets_have_their_terms():
    special = {
        card.id: (card.terms, card.friendship)
        for card in CARDS.cards
        if isinstance(card, Market) and not card.id.startswith("market_")
    }
    assert special == {
        "library": (Terms((SCIENCE,), True, True, 3, None), 0),
        "diplomat_a": (Terms(RESOURCES, True, False, 3, 1), 0),
        "diplomat_b": (Terms(RESOURCES, True, False, 3, 1), 0),
        "diplomat_c": (Terms(RESOURCES, True, False, 3, 1), 1),
        "gardeners": (Terms((SCIENCE,), False, True, 4, 1), 1),
        "scientists": (Terms((SCIENCE,), True, False, 2, 1), 1),
        "merchants": (Terms(RESOURCES, False, True, 3, 2), 1),
        "median": (None, 2),
    }


def test_rewards_damage_and_costs_are_read():
    assert CARDS.mission_by_id["small_order"].reward == Reward(fame=1, picks=1, barred=(GOODS,))
    assert CARDS.card_by_id["pirate_4a"].reward == Reward(astro=4, fame=1)
    assert CARDS.card_by_id["pirate_5b"].damage is Damage.BOOSTER
    assert CARDS.numbers.costs["booster", 2][FUEL] == 2


def test_every_card_has_words_of_its_own_in_both_languages():
    printed = CARDS.cards + CARDS.missions
    assert all(all(card.name) and all(card.flavour) for card in printed)
    assert len({card.flavour.en for card in printed}) == len({card.flavour.zh for card in printed}) == len(printed)
    assert max(len(card.flavour.zh) for card in printed) <= 26
    assert max(len(mission.name.en) for mission in CARDS.missions) <= 16


def test_equal_data_gives_the_very_same_cards():
    assert cards_from_data(json.loads(json.dumps(CARDS.data, sort_keys=True))) is CARDS
