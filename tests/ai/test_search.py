"""What Expert searches that the lower levels only estimate."""

import pytest
from msgspec.structs import replace

from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.coach.judging import new_judge
from starfarers.ai.search.building import best_line, landed
from starfarers.ai.search.checking import CheckedHauls
from starfarers.ai.search.foresight import planner_for
from starfarers.ai.search.hauls import Hauls
from starfarers.ai.value.appraiser import Appraiser
from starfarers.engine.model.position import Phase
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.timeline import Timeline
from tests.ai.games import played
from tests.engine.scenarios import flying_into


def best_purchase(holdings, position):
    results = [result for _, result, _ in holdings.actions(holdings.of(position.player), position.flying.here)]
    holdings.appraise()
    return max(results, key=lambda result: result.worth)


def test_a_likely_holding_is_worth_what_trade_and_build_make_of_it():
    position = flying_into("market_food_1", ore=1, carbon=1).view("moon").position
    appraiser = Appraiser(position)
    checked = best_purchase(CheckedHauls(appraiser, position, lines=1000), position)
    line = best_line(appraiser, landed(position, checked.player), 2)
    assert line.moves
    assert checked.worth == pytest.approx(line.worth, abs=1e-5)


def test_past_its_budget_the_estimate_stands():
    position = flying_into("market_food_1", ore=1, carbon=1).view("moon").position
    appraiser = Appraiser(position)
    unchecked = best_purchase(CheckedHauls(appraiser, position, lines=0), position)
    assert unchecked.worth == best_purchase(Hauls(appraiser, position), position).worth


def test_no_flight_is_worth_more_than_the_win_however_many_ways_there_are_to_it():
    flights = []
    for seed in range(4):
        game = played("hard", "hard", seed)
        for position in [moment.position for moment in Timeline(game.position.cards, game.steps).moments]:
            if position.phase is Phase.SECTOR and victory_points(position, position.active) >= 8:
                flights.append(max(new_judge(position).weigh(position).values()))
    assert 0.5 < max(flights) <= 1


def test_the_rivals_turn_reorders_close_ends_but_leaves_the_best_worth():
    game, effort, changed = played("hard", "easy", 1), replace(rival_of("expert").mind.effort, beam=3), 0
    for position in [moment.position for moment in Timeline(game.position.cards, game.steps).moments]:
        if position.phase is Phase.BUILD:
            near, far = (planner_for(position, replace(effort, trials=trials)).weigh(position) for trials in (0, 12))
            assert max(far.values()) == pytest.approx(max(near.values()))
            assert near[max(far, key=far.get)] > max(near.values()) - 0.1
            changed += max(far, key=far.get) != max(near, key=near.get)
    assert changed
