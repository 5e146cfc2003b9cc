"""The standard card file against the tables of the rules. Costs and set-up numbers have scenarios of their own."""

from collections import Counter

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import Colony, LostPlanet, Market, MissionPlanet, Pirate, Reward, Terms
from starfarers.engine.model.pieces import ASTRO, CARBON, FOOD, GOODS, NOTHING, ORE, RESOURCES, SCIENCE, lot, plus

CARDS = standard_cards()


def table(kind, row):
    return {card.id: row(card) for card in CARDS.cards if isinstance(card, kind)}


def test_the_dice():
    assert (CARDS.numbers.yellow_die, CARDS.numbers.blue_die) == ((1, 1, 2, 2, 3, 3), (1, 2, 2, 3, 3, 4))


def test_forty_cards_fill_the_sectors_and_the_reserve_covers_every_card_that_can_be_taken():
    in_play = [card for card in CARDS.cards if card not in CARDS.homes]
    assert Counter(card.tier for card in in_play) == {0: 40, 1: 7, 2: 7, 3: 7, 4: 7, 5: 3}
    assert sum(isinstance(card, Colony | Pirate) or getattr(card, "friendship", 0) > 0 for card in in_play) == 31


def test_the_colonies():
    tiers = {"colony_food_2": 2, "colony_carbon_3": 2, "colony_ore_3": 3, "colony_fuel_2": 3}
    assert table(Colony, lambda card: (card.resource, card.face, card.tier)) == {
        f"colony_{kind}_{face}": (kind, face, tiers.get(f"colony_{kind}_{face}", 0))
        for kind in RESOURCES[:4]
        for face in (1, 2, 3)
    }


def test_the_markets():
    planets = {
        f"market_{kind}_{price}": (0, Terms((kind,), True, True, price, None), int(price == 3))
        for kind in RESOURCES
        for price in range(1, 6)
    }
    diplomats = Terms(RESOURCES, buy=True, sell=False, price=3, limit=1)
    assert table(Market, lambda card: (card.tier, card.terms, card.friendship)) == planets | {
        "library": (0, Terms((SCIENCE,), buy=True, sell=True, price=3, limit=None), 0),
        "diplomat_a": (0, diplomats, 0),
        "diplomat_b": (0, diplomats, 0),
        "diplomat_c": (1, diplomats, 1),
        "gardeners": (1, Terms((SCIENCE,), buy=False, sell=True, price=4, limit=1), 1),
        "scientists": (2, Terms((SCIENCE,), buy=True, sell=False, price=2, limit=1), 1),
        "merchants": (3, Terms(RESOURCES, buy=False, sell=True, price=3, limit=2), 1),
        "median": (4, None, 2),
    }


def test_the_pirates():
    pick = Reward(fame=1, picks=1)
    assert table(Pirate, lambda card: (card.tier, card.strength, card.ransom, card.reward, card.damage)) == {
        "pirate_2a": (0, 2, 3, pick, "none"),
        "pirate_3a": (0, 3, 3, pick, "none"),
        "pirate_2b": (1, 2, 3, pick, "none"),
        "pirate_3b": (1, 3, 3, pick, "none"),
        "pirate_4a": (1, 4, 3, Reward(fame=1, astro=4), "none"),
        "pirate_4b": (2, 4, 5, pick, "cannon"),
        "pirate_5a": (2, 5, 5, pick, "module"),
        "pirate_5b": (3, 5, 5, pick, "booster"),
        "pirate_6a": (3, 6, 5, pick, "module"),
        "pirate_6b": (4, 6, 5, pick, "module"),
        "pirate_7a": (4, 7, 5, pick, "module"),
    }


def test_the_mission_planets_and_the_lost_planets():
    assert table(MissionPlanet, lambda card: (card.tier, card.name.en)) == {
        name.lower(): (0, name) for name in ("Pallas", "Hades", "Picasso", "Poseidon")
    }
    tiers = [1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5]
    assert table(LostPlanet, lambda card: card.tier) == {f"void_{n}": tier for n, tier in enumerate(tiers, 1)}


def test_the_missions():
    assert {
        mission.id: (mission.tier, mission.planet.id, mission.pay, mission.reward) for mission in CARDS.missions
    } == {
        "merchant_gift": (1, "pallas", NOTHING, Reward(picks=1)),
        "diplomat_gift": (1, "picasso", NOTHING, Reward(picks=1)),
        "pollution": (1, "poseidon", lot(1, SCIENCE), Reward(astro=3, picks=1)),
        "pirate_nest": (2, "hades", NOTHING, Reward(astro=3, picks=1)),
        "small_order": (2, "pallas", lot(1, GOODS), Reward(fame=1, picks=1, barred=(GOODS,))),
        "famine": (2, "picasso", lot(1, FOOD), Reward(fame=1, picks=1)),
        "plague": (3, "hades", lot(2, SCIENCE), Reward(vp=1)),
        "summit": (3, "poseidon", lot(6, ASTRO), Reward(fame=1, picks=2)),
        "rescue": (3, "picasso", NOTHING, Reward(fame=1, picks=1)),
        "rebuilding": (4, "hades", lot(10, ASTRO), Reward(fame=2)),
        "monument": (4, "pallas", plus(lot(2, ORE), lot(1, CARBON)), Reward(vp=1)),
        "large_order": (4, "poseidon", lot(2, GOODS), Reward(fame=1, picks=2)),
    }
    points = {mission.id: (mission.booster_points, mission.cannon_points) for mission in CARDS.missions}
    assert {name: have for name, have in points.items() if any(have)} == {"pirate_nest": (0, 3), "rescue": (4, 0)}
