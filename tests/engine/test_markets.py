import pytest

from tests.engine.scenarios import continued, flying_into, has, legal, refused

RESOURCES = ["carbon", "food", "fuel", "goods", "ore"]


def test_a_trade_planet_buys_and_sells_at_its_price():
    game = flying_into("market_ore_4", ore=1)
    assert legal(game) == ["buy 1 ore", "end", "next", "sell 1 ore"]
    assert has(continued(game, "buy 1 ore"), "ore", "astro") == (2, 21)
    assert has(continued(game, "sell 1 ore"), "ore", "astro") == (0, 29)


def test_a_purchase_is_bounded_by_money():
    game = flying_into("market_ore_4", astro=8, modules={"logistics": 2})
    assert legal(game, "buy") == ["buy 1 ore", "buy 2 ore"]
    assert refused(game, "buy 3 ore") == "you are short of 4 Astro"


def test_one_deal_to_a_market():
    game = continued(flying_into("market_ore_3"), "buy 1 ore")
    assert legal(game) == ["end", "next"]
    assert refused(game, "sell 1 ore") == refused(game, "found") == "an action has already been spent on this card"


def test_the_library_trades_science_up_to_the_size_of_the_lab():
    game = flying_into("library")
    assert legal(game) == ["buy 1 science", "buy 2 science", "buy 3 science", "end", "next", "sell 1 science"]
    assert has(continued(game, "buy 3 science"), "science", "astro") == (4, 16)


@pytest.mark.parametrize("card", ["diplomat_a", "diplomat_b", "diplomat_c"])
def test_diplomats_sell_one_of_any_resource(card):
    game = flying_into(card, goods=1)
    assert legal(game, "buy") + legal(game, "sell") == [f"buy 1 {kind}" for kind in RESOURCES]
    assert refused(game, "buy 1 ore 1 food") == "a deal here is limited to 1"
    assert has(continued(game, "buy 1 food"), "food", "astro") == (1, 22)


@pytest.mark.parametrize(
    ("card", "deal", "after"), [("gardeners", "sell 1 science", (1, 29)), ("scientists", "buy 1 science", (3, 23))]
)
def test_the_science_outposts_make_one_deal_of_one_unit(card, deal, after):
    game = flying_into(card, science=2)
    assert legal(game) == sorted([deal, "end", "found", "next"])
    assert has(continued(game, deal), "science", "astro") == after


def test_merchants_buy_up_to_two_resources_alike_or_not():
    game = flying_into("merchants", carbon=0, ore=1, goods=3, modules={"logistics": 1})
    assert legal(game, "sell") == ["sell 1 goods", "sell 1 ore", "sell 1 ore 1 goods", "sell 2 goods"]
    assert has(continued(game, "sell 1 ore 1 goods"), "ore", "goods", "astro") == (0, 2, 31)


def test_median_makes_no_deal():
    assert legal(flying_into("median")) == ["end", "found", "next"]
