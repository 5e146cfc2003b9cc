from functools import partial

from starfarers import Game
from starfarers.engine.rules.chance import outcomes
from tests.engine.scenarios import building, continued, flying_into, has, legal, refused

FOUR = ["trace_picasso_1", "trace_library_1", "trace_pallas_2", "trace_poseidon_2"]
FIVE = [*FOUR, "trace_hades_2"]
amoeba_at = partial(flying_into, scenario="amoeba")


def test_one_usual_module_is_left_out_and_never_built():
    game = Game.from_steps(["scenario amoeba"])
    assert "must be kept" in refused(game, "omit analysis")
    game.play("omit trade")
    assert "start analysis" in legal(game)
    assert "left out" in refused(game, "start trade")
    assert "left out" in refused(building("amoeba", ore=1, food=1, carbon=1), "build trade")


def test_neither_science_nor_analysis_has_a_level_two():
    game = building("amoeba", ore=1, food=2, carbon=1, modules={"science": 1, "analysis": 1})
    assert legal(game, "upgrade") == []
    assert "no level II" in refused(game, "upgrade science")


def test_a_lost_planet_is_analysed_once_with_the_module_and_room():
    game = continued(amoeba_at("void_1", modules={"analysis": 1}), "analyze")
    assert has(game, "science") == 2
    assert "already been spent" in refused(game, "analyze")
    assert "Analysis module" in refused(amoeba_at("void_1"), "analyze")
    assert "no room" in refused(amoeba_at("void_1", modules={"analysis": 1}, science=4), "analyze")


def test_the_library_allows_a_deal_or_a_trace_but_not_both():
    game = amoeba_at("library", science=2)
    assert "already been spent" in refused(continued(game, "buy 1 science"), "mission trace_library_1")
    traced = continued(game, "mission trace_library_1", "council trace_hades_2")
    assert (has(traced, "science", "vp"), legal(traced)) == ((0, 1), ["end", "next"])


def test_colonies_level_two_and_titles_score_nothing():
    game = building(
        "amoeba",
        colonies=["colony_ore_1", "colony_ore_2"],
        modules={"command": 2},
        pirates=["pirate_2a", "pirate_3a", "pirate_3b"],
    )
    assert has(game, "vp") == 0


def test_the_fifth_trace_brings_the_amoeba_up():
    game = continued(amoeba_at("hades", completed=FOUR, science=2), "mission trace_hades_1")
    assert [str(step) for step in outcomes(game.position)] == ["council amoeba"]


def test_nobody_takes_a_sixth_trace():
    assert "all the traces" in refused(amoeba_at("hades", completed=FIVE, science=4), "mission trace_hades_1")


def test_the_amoeba_needs_five_traces_and_five_cannon_points_and_wins():
    at_pallas = partial(amoeba_at, "pallas", missions=["amoeba"])
    assert "5 traces" in refused(at_pallas(completed=FOUR, cannons=[2, 2, 2]), "mission amoeba")
    assert "5 cannon points" in refused(at_pallas(completed=FIVE, cannons=[2, 1, 1]), "mission amoeba")
    game = continued(at_pallas(completed=FIVE, cannons=[2, 2, 1]), "mission amoeba")
    assert (game.winner, has(game, "vp")) == ("moon", 6)
