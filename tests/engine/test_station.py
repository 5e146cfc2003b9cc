from starfarers import Game
from tests.engine.scenarios import building, continued, flying_into, has, legal, opening, refused


def test_there_is_no_free_module():
    game = Game.from_steps(["scenario station", "omit trade", "omit sensor"])
    assert (game.to_move, legal(game, "start")) == ("sun", [])


def test_entertainment_makes_a_colony_produce_twice_on_either_players_roll():
    game = opening(scenario="station", sun={"modules": {"entertainment": 1}})
    rolled = continued(game, "roll 1")
    assert (has(rolled, "carbon"), has(rolled, "fuel", seat="sun")) == (1, 2)


def test_each_of_the_two_productions_is_chosen_by_the_usual_rule():
    colonies = ["colony_carbon_2", "colony_ore_2"]
    game = continued(opening(scenario="station", colonies=colonies, ore=1, modules={"entertainment": 2}), "roll 2")
    assert legal(continued(game, "produce carbon")) == ["produce carbon", "produce ore"]
    assert has(continued(game, "produce ore"), "ore", "carbon") == (2, 1)


def test_a_beaten_pirate_gives_one_more_pick():
    game = continued(flying_into("pirate_4a", scenario="station"), "fight", "combat 4 1")
    assert (has(game, "astro"), len(legal(game, "take"))) == (29, 4)


def test_a_player_works_on_one_part_and_nobody_else_can_touch_it():
    game = continued(building("station", ore=2, fuel=2, sun={"ore": 1}), "assemble part_1")
    assert has(game, "part", "stage", "ore") == ("part_1", 1, 1)
    assert "must finish" in refused(game, "assemble part_2")
    sun = continued(game, "done", "roll 2", "fly 2", "draw hades", "end")
    assert "other player is working" in refused(sun, "assemble part_1")


def test_the_fourth_stage_scores_and_no_other_part_is_begun_that_turn():
    game = building("station", ore=4, fuel=1, modules={"logistics": 2})
    game = continued(game, *["assemble part_1"] * 4, "council part_4")
    assert (has(game, "part", "stage", "vp"), game.summary()["missions"]) == (
        (None, 0, 1),
        ["part_2", "part_3", "part_4"],
    )
    assert "next turn" in refused(game, "assemble part_2")


def test_assembling_closes_the_block_of_post_deals():
    game = building("station", posts=["market_ore_3", "market_food_3"])
    game = continued(game, "post market_ore_3 buy 1 ore", "assemble part_1")
    assert "posts closed" in refused(game, "post market_food_3 buy 1 food")
