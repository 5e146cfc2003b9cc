import pytest

from tests.engine.scenarios import building, continued, flying_into, has, legal, refused

POSTS = ["market_ore_3", "market_fuel_3", "market_food_3"]
ORE, FUEL, FOOD = (f"post market_{kind}_3 buy 1 {kind}" for kind in ("ore", "fuel", "food"))
ROUND = ("done", "roll 2", "fly 2", "draw pallas", "end", "done", "roll 2", "fly 2", "draw pallas", "end")


def test_two_different_posts_make_one_deal_each_a_turn():
    game = continued(building(posts=POSTS), ORE)
    assert has(game, "ore", "astro") == (1, 22)
    assert refused(game, ORE) == "this post has already made its deal this turn"
    game = continued(game, FUEL)
    assert refused(game, FOOD) == "no more posts can be used this turn"
    assert ORE in legal(continued(game, *ROUND))


def test_a_post_founded_this_turn_can_be_used():
    assert ORE in legal(continued(flying_into("market_ore_3"), "found", "refill void_1", "end"))


def test_the_other_players_post_cannot_be_used():
    assert refused(building(sun={"posts": POSTS}), ORE) == "that is not one of your trading posts"


def test_building_after_a_post_deal_closes_the_posts_but_building_before_does_not():
    game = building(posts=POSTS, carbon=2)
    assert refused(continued(game, ORE, "build cannon"), FUEL) == "the posts closed when you built after a post deal"
    assert FUEL in legal(continued(game, "build cannon", ORE))


def test_forced_purchases_and_offers_are_outside_the_block_of_post_deals():
    game = building(posts=POSTS, modules={"trade": 1})
    assert FOOD in legal(continued(game, ORE, "force fuel", "offer 1 ore for 1 astro", "accept"))


def test_a_post_deal_never_takes_astro_below_zero():
    game = building(posts=POSTS, astro=2)
    assert refused(game, ORE) == "you are short of 1 Astro"
    assert legal(game, "post") == []


@pytest.mark.parametrize(
    ("post", "deal"),
    [("diplomat_c", "buy 2 ore"), ("gardeners", "sell 2 science"), ("merchants", "sell 1 carbon 2 goods")],
)
def test_an_outpost_keeps_its_limit_as_a_post(post, deal):
    assert "a deal here is limited to" in refused(building(posts=[post], science=2), f"post {post} {deal}")


def test_a_forced_purchase_pays_the_other_player_two_astro():
    game = continued(building(modules={"trade": 1}), "force fuel")
    assert (has(game, "fuel", "astro"), has(game, "fuel", "astro", seat="sun")) == ((1, 23), (0, 27))
    assert game.to_move == "moon"


@pytest.mark.parametrize("level", [1, 2])
def test_the_trade_module_buys_once_a_turn_or_twice_at_level_two(level):
    game = continued(building(modules={"trade": level}, goods=0), *["force goods"] * level)
    assert refused(game, "force fuel") == "the Trade module has made all its purchases this turn"
    assert "force fuel" in legal(continued(game, *ROUND))


def test_a_forced_purchase_needs_the_module_the_stock_the_room_and_the_money():
    assert refused(building(), "force fuel") == "a forced purchase needs the Trade module"
    game = building(modules={"trade": 1}, astro=1)
    assert refused(game, "force ore") == "the other player is short of 1 ore"
    assert refused(game, "force goods") == "the goods bay has no room left"
    assert refused(game, "force fuel") == "you are short of 1 Astro"


def test_the_other_player_accepts_or_declines_an_offer():
    before = building()
    game = continued(before, "offer 1 science 3 astro for 1 fuel")
    assert (game.to_move, legal(game)) == ("sun", ["accept", "decline"])
    assert continued(game, "decline").summary() == before.summary()
    game = continued(game, "accept")
    assert has(game, "fuel", "science", "astro") == (1, 0, 22)
    assert has(game, "fuel", "science", "astro", seat="sun") == (0, 2, 28)
    assert game.to_move == "moon"


@pytest.mark.parametrize(
    ("offer", "why"),
    [
        ("1 astro for 2 astro", "Astro cannot be on both sides of an offer"),
        ("1 ore for 1 astro", "you are short of 1 ore"),
        ("1 carbon for 26 astro", "the other player is short of 1 Astro"),
        ("1 goods for 1 astro", "the other player has no room for goods"),
        ("1 astro for 1 goods", "the goods bay has no room left"),
    ],
)
def test_an_offer_needs_stock_and_room_on_both_sides(offer, why):
    assert refused(building(), f"offer {offer}") == why


def test_offers_are_made_only_while_trading_and_building():
    assert refused(flying_into("hades"), "offer 1 astro for 1 fuel") == "not now: the mothership is in flight"
