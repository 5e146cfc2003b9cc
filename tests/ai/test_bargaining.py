from itertools import pairwise, permutations

import pytest

from starfarers import make_bot
from starfarers.ai.bots import bargaining
from starfarers.ai.bots.bargaining import Verdict, judge, list_price, proposal, reply
from starfarers.ai.search.building import MOST_LINES, build_lines
from starfarers.engine.model.pieces import ASTRO, DIALS, KINDS, UNITS, lot, minus, plus
from starfarers.engine.model.steps import offer
from starfarers.engine.rules.commerce import ACCEPT, DECLINE
from starfarers.engine.rules.referee import refusal
from tests.ai.games import LEVELS, choice
from tests.ai.test_bots import NINE_POINTS
from tests.engine.scenarios import building, continued, holding

ROUND = ["done", "roll 1", "fly 1", "draw hades", "end"] * 2
GENEROUS = "offer 12 astro 1 science for 1 goods"


def verdict(game, text):
    return judge(continued(game, text).view("sun"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_generous_offer_is_accepted_and_a_mean_one_declined(level):
    assert choice(level, continued(building(goods=0), GENEROUS)) == "accept"
    assert choice(level, continued(building(goods=0), "offer 1 astro for 2 goods")) == "decline"


def test_no_price_buys_the_win():
    game = building(colonies=NINE_POINTS, ore=1, carbon=1, food=1, astro=90, sun={"food": 2})
    assert verdict(game, "offer 90 astro for 1 food") is Verdict.WINNING


def test_a_win_that_also_needs_a_post_and_a_forced_purchase_is_not_handed_over():
    holdings = {"colonies": NINE_POINTS, "posts": ["market_food_3"], "modules": {"trade": 1}}
    game = building(**holdings, sun={"ore": 1, "carbon": 1})
    assert verdict(game, "offer 15 astro for 1 ore") is Verdict.WINNING


def test_an_even_swap_that_gives_the_proposer_a_point_is_declined():
    game = building(ore=1, carbon=1, food=1, sun={"food": 1})
    assert verdict(game, "offer 3 astro for 1 food") is Verdict.ONE_SIDED


def test_a_swap_with_more_consequences_than_can_be_searched_is_declined():
    posts = ["market_food_3", "market_ore_3", "market_fuel_3", "market_carbon_3", "merchants", "diplomat_c"]
    stock = dict.fromkeys(["ore", "fuel", "food", "carbon"], 2)
    game = building(posts=posts, modules={"logistics": 2, "trade": 2}, astro=60, **stock, sun=stock)
    assert verdict(game, "offer 20 astro for 1 ore") is Verdict.UNCLEAR


def test_one_swap_is_taken_a_turn():
    game = continued(building(goods=0), GENEROUS, "accept")
    assert verdict(game, "offer 12 astro for 1 goods") is Verdict.ENOUGH
    assert verdict(continued(game, *ROUND), "offer 13 astro 1 carbon for 1 goods") is not Verdict.ENOUGH


def test_no_series_of_offers_leaves_the_bot_poorer():
    game, accepted = building(ore=1, food=2, sun={"ore": 1, "carbon": 2, "food": 1}), 0
    offers = [
        offer(lot(given, mine), lot(asked, theirs))
        for mine, theirs in permutations(KINDS, 2)
        for given, asked in ((1, 1), (1, 2), (2, 1), (1, 3), (1, 6), (2, 5), (4, 1), (9, 1))
    ]
    # The most grasping offers come first, so that the mildest one to be accepted is found.
    offers.sort(key=lambda move: list_price(move.gives) - list_price(move.gets))
    for _ in range(4):
        for move in offers:
            if not refusal(game.position, move):
                before = list_price(game.position.rival.stock)
                game.play(move)
                game.play(choice("easy", game))
                accepted += game.steps[-1] == "accept"
                assert list_price(game.position.rival.stock) >= before
        game = continued(game, *ROUND)
    assert 0 < accepted <= 4


def replied(game, move):
    return reply(continued(game, move).view("sun"))


def test_the_remark_gives_the_reason_where_no_near_price_would_do():
    assert replied(building(goods=0, astro=1), "offer 1 astro for 2 goods") == (
        DECLINE,
        "You ask for more than you give.",
        None,
    )
    assert replied(building(), "offer 1 carbon for 20 astro").price is None
    assert replied(building(goods=0), GENEROUS) == (ACCEPT, "Agreed. That suits me well.", None)
    assert all(len(each.value) <= 50 for each in Verdict)


def test_a_named_price_is_the_least_that_every_level_accepts():
    game, named = building(goods=0, ore=1, sun={"food": 2, "carbon": 1}), set()
    purchases = [offer(lot(1, ASTRO), UNITS[kind]) for kind in DIALS]
    for move in purchases + [offer(UNITS[kind], lot(5, ASTRO)) for kind in DIALS]:
        if refusal(game.position, move) or not (said := replied(game, move)).price:
            continue
        price, declined = said.price, continued(game, move, said.answer)
        extra = list_price(minus(price.gives, price.gets)) - list_price(minus(move.gives, move.gets))
        assert said.words == f"For {extra} Astro {'more' if move in purchases else 'less'}, yes."
        assert (price.gives[:ASTRO], price.gets[:ASTRO]) == (move.gives[:ASTRO], move.gets[:ASTRO])
        assert list_price(price.gives) >= list_price(price.gets)
        assert {choice(level, continued(declined, price)) for level in LEVELS} == {"accept"}
        coin = UNITS[ASTRO]
        cheaper = (
            offer(minus(price.gives, coin), price.gets)
            if move in purchases
            else offer(price.gives, plus(price.gets, coin))
        )
        assert replied(declined, cheaper).answer == DECLINE
        named.add(move in purchases)
    assert named == {True, False}


@pytest.mark.parametrize("astro", [1, 3, 9])
def test_no_price_is_named_for_the_win_or_for_a_second_swap(astro):
    game = building(colonies=NINE_POINTS, ore=1, carbon=1, food=1, sun={"food": 2})
    assert replied(game, f"offer {astro} astro for 1 food")[::2] == (DECLINE, None)
    game = continued(building(goods=0), GENEROUS, "accept")
    assert replied(game, f"offer {astro} astro for 1 goods")[::2] == (DECLINE, None)


def test_naming_a_price_searches_no_more_than_two_full_searches(monkeypatch):
    sizes = []
    monkeypatch.setattr(
        bargaining, "build_lines", lambda *args: sizes.append(len(lines := build_lines(*args))) or lines
    )
    stock = dict.fromkeys(["ore", "fuel", "food", "carbon"], 2)
    game = building(posts=["market_food_3"], modules={"logistics": 2, "trade": 1}, astro=60, **stock, sun=stock)
    replied(game, "offer 3 astro for 1 ore")
    assert MOST_LINES < sum(sizes) <= 2 * MOST_LINES


def test_a_bot_makes_no_offer_unless_asked_to():
    view = building(ore=1, carbon=1, food=1, fuel=0, colony_ships=1, sun={"food": 2}).view("moon")
    assert any(proposal(view, seed) for seed in range(8))
    assert not any(make_bot("hard", seed).choose(view).verb == "offer" for seed in range(8))


def test_its_offers_are_fair_and_grow_rarer_when_declined():
    game, offered = building(), []
    bot = make_bot("hard", 1, offers=True)
    for _ in range(30):
        # Moon always lacks just one of the food that Sun has.
        game = holding(game, ore=1, carbon=1, fuel=0, food=0, sun={"food": 2})
        if (move := bot.choose(game.view("moon"))).verb == "offer":
            assert 0 <= list_price(move.gives) - list_price(move.gets) <= 1
            offered.append(game.position.turn)
            game = continued(game, move, "decline")
            assert str(bot.choose(game.view("moon"))) == "done"
        game = continued(game, *ROUND)
    gaps = [later - earlier for earlier, later in pairwise(offered)]
    assert len(gaps) >= 2
    assert all(gap >= 8 * 2**count for count, gap in enumerate(gaps))


def test_an_offer_that_would_do_early_is_declined_from_a_player_close_to_winning():
    def verdict(colonies):
        game = building(colonies=colonies, sun={"colonies": NINE_POINTS[:1], "fuel": 2})
        return judge(continued(game, "offer 6 astro for 1 fuel").view("sun"))

    assert (verdict(NINE_POINTS[:1]), verdict(NINE_POINTS[:8])) == (Verdict.GOOD, Verdict.RACE)
