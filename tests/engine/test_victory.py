import pytest

from starfarers.engine.model.events import TitleGained, TitleLost
from starfarers.engine.model.pieces import MOON, SUN, Title
from tests.engine.scenarios import building, continued, events, flying_into, has, holding, legal, refused

POSTS = [
    "market_ore_3",
    "market_fuel_3",
    "market_food_3",
    "market_carbon_3",
    "market_goods_3",
    "gardeners",
    "merchants",
]
PIRATES = ["pirate_2b", "pirate_3b", "pirate_4a", "pirate_4b", "pirate_5a", "pirate_5b", "pirate_6a"]
NINE_POINTS = {
    "colonies": ["colony_food_2", "colony_carbon_3", "colony_ore_3", "colony_fuel_2", "colony_ore_2"],
    "modules": {"logistics": 2, "command": 2, "trade": 2, "production": 2, "science": 1},
    "ore": 2, "food": 2, "carbon": 1, "science": 2,
}  # fmt: skip


@pytest.mark.parametrize(("kind", "cards"), [("posts", POSTS), ("pirates", PIRATES)])
@pytest.mark.parametrize(
    ("moon", "sun", "points"),
    [(0, 0, (1, 1)), (2, 0, (1, 1)), (3, 0, (2, 1)), (2, 3, (1, 2)), (3, 3, (1, 1)), (4, 3, (2, 1))],
)
def test_a_title_takes_three_points_and_the_lead(kind, cards, moon, sun, points):
    game = building(**{kind: cards[:moon]}, sun={kind: cards[moon : moon + sun]})
    assert (has(game, "vp"), has(game, "vp", seat="sun")) == points


def test_fame_from_missions_and_pirates_adds_up():
    assert has(building(completed=["rebuilding"], pirates=["pirate_2b"]), "fame", "vp") == (3, 2)


def test_gaining_a_title_and_tying_for_it_are_announced():
    assert TitleGained(MOON, Title.FRIEND) in events(flying_into("median", posts=POSTS[:1]), "found")
    tying = flying_into("median", posts=POSTS[:1], sun={"posts": POSTS[1:4]})
    assert events(tying, "found")[-1] == TitleLost(SUN, Title.FRIEND)


@pytest.mark.parametrize("seat", ["moon", "sun"])
@pytest.mark.parametrize(
    ("card", "holdings", "steps"),
    [
        ("colony_ore_1", {}, ["colonize"]),
        ("market_ore_3", {"posts": ["median"]}, ["found"]),
        ("hades", {}, ["mission plague"]),
        ("poseidon", {"pirates": PIRATES[:2]}, ["mission summit"]),
        ("pirate_2a", {"pirates": PIRATES[:2]}, ["fight", "combat 4 1"]),
        ("hades", {}, ["end", "upgrade science"]),
    ],
)
def test_every_way_to_the_tenth_point_wins_at_once_for_the_player_who_took_it(seat, card, holdings, steps):
    missions, holdings = ["plague", "summit", "pollution"], NINE_POINTS | holdings
    if seat == "moon":
        game = flying_into(card, missions=missions, **holdings)
    else:
        game = continued(flying_into("pallas"), "end", "done", "roll 1", "fly 2", f"draw {card}")
        game = holding(game, missions=missions, sun=holdings)
    game = continued(game, *steps[:-1])
    assert game.winner is None
    won = events(game, steps[-1])[-1]
    assert (won.seat, won.outcome.points[won.seat], won.outcome.ending) == (game.position.active, 10, "points")
    game = continued(game, steps[-1])
    assert (game.winner, game.to_move, legal(game)) == (seat, None, [])
    assert refused(game, "done") == "the game is over"


def test_the_winning_step_has_its_own_effects_but_no_pick_or_council_follows():
    game = flying_into("poseidon", missions=["summit", "famine", "plague"], pirates=PIRATES[:2], **NINE_POINTS)
    game.play("mission summit")
    assert (game.steps[-1], has(game, "astro", "fame")) == ("mission summit", (19, 3))
    assert game.summary()["missions"] == ["famine", "plague"]
