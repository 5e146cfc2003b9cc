import pytest

from starfarers.engine.cardfile import cards_from_data, standard_cards
from starfarers.engine.model.cards import Colony
from starfarers.engine.model.steps import parse
from starfarers.engine.rules.referee import legal_moves
from tests.engine.scenarios import building, continued, has, legal, refused, without_sites

STOCK = dict.fromkeys(["ore", "fuel", "food", "carbon", "goods", "science"], 2)
MODULE_II = {"ore": 1, "carbon": 1, "food": 2}


@pytest.mark.parametrize(
    ("move", "aboard", "cost", "result"),
    [
        ("build colony_ship", {"trade_ships": 0}, {"ore": 1, "fuel": 1, "food": 1}, ("colony_ships", 2)),
        ("build trade_ship", {"colony_ships": 0}, {"ore": 1, "fuel": 1, "goods": 1}, ("trade_ships", 2)),
        ("build booster", {}, {"fuel": 2}, ("boosters", [1, 1, 1])),
        ("upgrade booster", {"boosters": [2, 1, 1]}, {"fuel": 2, "science": 1}, ("boosters", [2, 2, 1])),
        ("build cannon", {}, {"carbon": 2}, ("cannons", [1, 1])),
        ("upgrade cannon", {"cannons": [1, 1, 1]}, {"carbon": 2, "science": 1}, ("cannons", [2, 1, 1])),
        ("build trade", {"modules": {}}, {"ore": 1, "carbon": 1, "food": 1}, ("modules", {"trade": 1})),
        ("upgrade science", {}, MODULE_II, ("modules", {"science": 2})),
    ],
)
def test_each_build_takes_exactly_its_cost(move, aboard, cost, result):
    game = continued(building(**STOCK, **aboard), move)
    assert has(game, *STOCK, "astro") == (*[2 - cost.get(kind, 0) for kind in STOCK], 25)
    assert has(game, result[0]) == result[1]
    for kind, count in cost.items():
        assert refused(building(**STOCK | {kind: count - 1}, **aboard), move) == f"you are short of 1 {kind}"


@pytest.mark.parametrize("boosters", [[], [1, 1, 1], [2, 2, 2]])
def test_a_cannon_costs_the_same_whatever_the_boosters(boosters):
    assert has(continued(building(boosters=boosters, **STOCK), "build cannon"), "carbon", "science") == (0, 2)


@pytest.mark.parametrize(
    ("move", "aboard", "why"),
    [
        ("build colony_ship", {}, "both berths of the hangar are taken"),
        ("build booster", {"boosters": [1, 1, 1]}, "all three booster slots are filled"),
        ("upgrade booster", {}, "all three booster slots must be filled first"),
        ("upgrade cannon", {"cannons": [2, 2, 2]}, "every cannon is already at level II"),
        ("build science", {}, "the Science module is already built"),
        ("upgrade trade", {}, "the Trade module is not built"),
        ("upgrade trade", {"modules": {"trade": 2}}, "the Trade module is already at level II"),
        (
            "upgrade science",
            {"sun": {"modules": {"science": 2}}},
            "there is only one Science II, and the other player has it",
        ),
    ],
)
def test_a_build_needs_its_place(move, aboard, why):
    game = building(**STOCK, **aboard)
    assert refused(game, move) == why
    assert move not in legal(game)


def test_whatever_is_built_works_at_once():
    assert "force fuel" in legal(continued(building(**STOCK | {"fuel": 0}), "build trade"))


def test_a_ship_cannot_be_scrapped_while_a_site_lies_in_a_sector_even_unseen():
    assert refused(building(), "scrap colony_ship") == "a sector still holds a site for a colony ship"


def test_a_ship_with_sites_only_in_the_reserve_is_scrapped_for_no_refund():
    game = without_sites(building(), lambda card: isinstance(card, Colony))
    assert legal(game, "scrap") == ["scrap colony_ship"]
    scrapped = continued(game, "scrap colony_ship")
    assert scrapped.summary()["moon"] == game.summary()["moon"] | {"colony_ships": 0}
    assert refused(scrapped, "scrap colony_ship") == "there is no colony ship in the hangar"


@pytest.mark.parametrize(("astro", "listed"), [(0, False), (19, False), (20, True), (21, True), (500, True)])
def test_a_cost_in_astro_is_listed_only_for_who_can_pay_it(astro, listed):
    position = building(fuel=1, astro=astro).position
    data = standard_cards().data
    position.cards = cards_from_data(data | {"costs": data["costs"] | {"booster_1": {"fuel": 1, "astro": 20}}})
    assert (parse("build booster") in legal_moves(position)) is listed
