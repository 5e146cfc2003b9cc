from functools import partial

import pytest

from starfarers import Game
from starfarers.engine.model.events import GroupsLost
from starfarers.engine.model.pieces import MOON
from starfarers.engine.model.steps import parse
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.scenarios.asteroid import Asteroid
from tests.engine.scenarios import building, continued, events, flying_into, has, legal, refused

asteroid_at = partial(flying_into, scenario="asteroid")


def test_one_passenger_module_must_be_kept():
    game = Game.from_steps(["scenario asteroid", "omit passenger", "omit passenger"])
    assert "must be kept" in refused(game, "omit passenger")


def test_passenger_modules_are_built_singly_up_to_those_that_are_kept():
    game = building("asteroid", ore=2, food=2, carbon=2, modules={"passenger": 2})
    assert "no level II" in refused(game, "upgrade passenger")
    game.play("build passenger")
    assert has(game, "modules") == {"passenger": 3}
    assert "every bay" in refused(game, "build passenger")


def test_both_players_know_the_planet_that_each_sector_starts_with():
    sectors = Game.from_steps(["scenario asteroid"]).view(None).position.sectors
    assert [[card.id for card in sector.cards] for sector in sectors] == [
        ["pallas"],
        ["hades"],
        ["picasso"],
        ["poseidon"],
    ]


def test_boarding_is_compulsory_and_takes_as_many_as_fit():
    game = asteroid_at("teldur", modules={"passenger": 1}, aboard=1)
    assert legal(game) == ["board rescue_teldur_2"]
    assert "taken aboard first" in refused(game, "next")
    assert "taken aboard first" in refused(game, "end")
    game.play("board rescue_teldur_2")
    assert (has(game, "aboard", "vp"), game.summary()["waiting"]["rescue_teldur_2"]) == ((2, 2), 1)
    assert legal(game) == ["end", "next"]


def test_the_library_saves_all_groups_and_makes_no_deals():
    game = asteroid_at("library", modules={"passenger": 2}, aboard=3)
    assert legal(game) == ["end", "next", "unload"]
    assert has(continued(game, "unload"), "aboard", "saved", "vp") == (0, 3, 3)
    assert "no groups" in refused(asteroid_at("library"), "unload")


def test_groups_that_no_longer_fit_are_lost_with_a_passenger_module():
    game = continued(asteroid_at("pirate_5a", modules={"passenger": 2}, aboard=3), "fight", "combat 1 4")
    assert GroupsLost(MOON, 1) in events(game, "lose passenger")
    assert has(continued(game, "lose passenger"), "aboard", "vp") == (2, 2)


def before_the_impact(**holdings):
    """Moon has taken the last two groups of a call, and only the last tier is left."""
    game = asteroid_at("teldur", modules={"passenger": 1}, **holdings)
    game.position.council = game.position.council[-3:]
    return continued(game, "board rescue_teldur_2")


@pytest.mark.parametrize(
    ("sun", "winner", "ending"),
    [
        ({"saved": 1}, "moon", "impact"),
        ({"saved": 2, "pirates": ["pirate_3a"]}, "sun", "impact"),
        ({"saved": 2, "astro": 24}, "moon", "impact_on_astro"),
        ({"saved": 2, "astro": 26}, "sun", "impact_on_astro"),
        ({"saved": 2}, "sun", "impact_on_seat"),
    ],
)
def test_the_impact_ends_the_game_whoever_is_on_turn(sun, winner, ending):
    game = continued(before_the_impact(sun=sun), "council impact")
    assert (game.winner, game.position.outcome.ending) == (winner, ending)
    assert game.summary()["missions"] == ["rescue_picasso_2"]


def test_the_chance_of_the_end_is_the_chance_that_the_impact_is_drawn():
    position = before_the_impact().position
    assert Asteroid().end_chance(position, *position.players) == outcomes(position)[parse("council impact")] == 1 / 3
