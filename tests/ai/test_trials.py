"""Trials of a turn, and how their results are weighed against the planner's guesses."""

from random import Random
from statistics import fmean

import pytest

from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.search import foresight
from starfarers.ai.search.trials import next_turn, run_off, trial_chance
from starfarers.ai.value.appraiser import Appraiser
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.rules.flight import END, NEXT
from starfarers.engine.rules.referee import after
from tests.ai.games import turn_of
from tests.engine.scenarios import building, flying_into, holding

FOODLESS = [f"colony_{kind}_{face}" for kind in ("ore", "fuel") for face in (1, 2, 3)] + ["colony_carbon_2"]
UPGRADE = {"ore": 1, "carbon": 1, "food": 1}
MOONS_MODULES = {"logistics": 2, "production": 2, "science": 2, "trade": 1}


def scattered(truth, scatter, asked):
    def worths(trials):
        asked.extend(trials)
        return [Random(f"{truth} {trial}").gauss(truth, scatter) for trial in trials]

    return worths


def test_trials_that_agree_overturn_a_close_guess_and_stop_early():
    asked = []
    gaps = run_off([0.01, 0.0], [scattered(0.0, 0.002, asked), scattered(0.05, 0.002, asked)], 0.015, 600)
    assert gaps[1] == 0 < gaps[0]
    assert len(asked) < 40


def test_trials_that_scatter_widely_leave_the_guess_and_keep_to_the_budget():
    asked = []
    gaps = run_off([0.01, 0.0], [scattered(0.0, 1, asked), scattered(0.05, 1, asked)], 0.015, 60)
    assert gaps == pytest.approx([0, 0.01], abs=0.004)
    assert len(asked) == 60


def test_trials_draw_cards_as_often_as_the_rules_say():
    position = after(flying_into("market_food_1").view("moon").position, NEXT)
    draws = [trial_chance(position, trial) for trial in range(4000)]
    assert {draw: draws.count(draw) / len(draws) for draw in draws} == pytest.approx(outcomes(position), abs=0.01)


def one_food_from_losing(**holdings):
    """Sun has nine points, a Trade module, and all for an upgrade but one food."""
    return building(
        sun={"colonies": FOODLESS, "modules": {"trade": 1, "sensor": 2, "command": 2}, **UPGRADE}, **holdings
    )


def test_the_rivals_turn_shows_the_win_that_a_forced_purchase_gives():
    def rivals_worth(food):
        # Moon is close behind, so a turn's delay costs Sun dearly, and Sun has no ship to score with instead.
        colonies = ["colony_food_1", "colony_food_2", "colony_food_3", "colony_carbon_1", "colony_carbon_3"]
        game = one_food_from_losing(food=food, colonies=colonies, modules=MOONS_MODULES)
        end = holding(game, sun={"astro": 2, "boosters": (), "colony_ships": 0, "trade_ships": 0}).view("moon").position
        return fmean(next_turn(Appraiser(end), end).trials(range(12)))

    assert rivals_worth(food=1) > rivals_worth(food=0) + 0.1


def test_expert_sells_the_food_that_the_rival_would_force_from_it():
    moves, _ = turn_of("expert", one_food_from_losing(food=1, posts=["market_food_3"]))
    assert "post market_food_3 sell 1 food" in moves


def test_trials_are_spared_only_where_they_cannot_bring_the_played_move_to_the_top(monkeypatch):
    run_offs = []
    monkeypatch.setattr(foresight, "margin", lambda _error: 2.0)
    monkeypatch.setattr(foresight, "run_off", lambda guesses, *_: run_offs.append(guesses) or [0.0] * len(guesses))
    position = flying_into("market_food_1").view("moon").position
    for played, expected in ((END, 0), (NEXT, 1)):
        planner = foresight.Foresight(position, rival_of("expert").mind.effort)
        planner.played = played
        planner.weigh(position)
        assert len(run_offs) == expected
