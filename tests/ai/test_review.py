import json
from pathlib import Path

import pytest

from starfarers.ai.coach.judging import new_judge
from starfarers.ai.coach.printing import review_json, review_text
from starfarers.ai.coach.reports import Habit, Review
from starfarers.ai.coach.review import review
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.game import Game
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.wire import from_json, to_json
from starfarers.storage import read_game
from tests.ai.games import played
from tests.engine.scenarios import continued, flying_into, opening, scanning, taking_off


def reviewed(steps, progress=None):
    return review(Timeline(standard_cards(), steps), progress)


@pytest.fixture(scope="module")
def rout():
    game = played("hard", "random", 2)
    return game, reviewed(game.steps)


def test_the_win_chance_is_moons_at_the_start_of_each_turn(rout):
    game, result = rout
    assert [start.turn for start in result.turns] == list(range(1, game.position.turn + 1))
    assert all(game.steps[start.step].startswith("roll") for start in result.turns)
    assert 0.2 < result.turns[0].win_chance < 0.9 < result.turns[-1].win_chance <= 1


def test_random_loses_more_to_mistakes_than_hard_and_its_worst_are_listed(rout):
    game, result = rout
    hard, random = result.seats
    assert random.mistakes > 0.1 > hard.mistakes
    losses = [mistake.loss for mistake in random.costliest]
    assert losses and losses == sorted(losses, reverse=True)
    assert all(game.steps[each.step] == str(each.played.move) != str(each.better.move) for each in random.costliest)


def test_a_review_turns_into_json_and_prints(rout):
    _, result = rout
    assert from_json(to_json(result), Review, standard_cards()) == result
    data = json.loads(json.dumps(review_json(result)))
    assert (len(data["win_chance"]), list(data["luck"]), list(data["mistakes"])) == (
        len(result.turns),
        ["moon", "sun"],
        ["moon", "sun"],
    )
    text = review_text(result, ["Ada {x}", "Bo"])
    assert "Ada {x}:" in text
    assert result.seats[1].costliest[0].better.reason in text


@pytest.mark.parametrize("length", range(14))
def test_a_game_cut_off_anywhere_is_reviewed_with_progress(length):
    calls = []
    reviewed(played("hard", "easy", 1).steps[:length], lambda *call: calls.append(call))
    assert calls == [(done + 1, length) for done in range(length)]


def test_a_decision_is_judged_by_what_was_known_and_not_by_how_it_fell_out():
    def moon(pirate, *then):
        return reviewed(continued(flying_into(pirate), *then).steps).seats[0]

    for move in ("pay", "fight"):
        assert moon("pirate_2a", move).mistakes == moon("pirate_3a", move).mistakes
    won, lost = moon("pirate_2a", "fight", "combat 4 1"), moon("pirate_2a", "fight", "combat 1 4")
    assert won.mistakes == lost.mistakes
    assert won.luck > lost.luck + 0.02


def test_an_offer_costs_its_maker_only_when_it_is_accepted():
    steps = [*continued(flying_into("hades"), "end").steps, "offer 25 astro 1 science for 1 fuel"]
    accepted, declined = (reviewed([*steps, answer]).seats for answer in ("accept", "decline"))
    assert accepted[0].mistakes > declined[0].mistakes + 0.1
    assert declined[1].mistakes > accepted[1].mistakes + 0.1


@pytest.mark.parametrize(
    "game",
    [
        opening(),
        continued(taking_off(), "fly 1"),
        continued(opening("sensor"), "roll 1", "fly 1"),
        continued(scanning("hades", "pallas"), "bottom hades", "bottom pallas"),
        continued(flying_into("pirate_2a"), "fight"),
    ],
)
def test_luck_averages_zero_over_the_outcomes_of_chance(game):
    judge, chances = new_judge(game.position), outcomes(game.position)
    luck = {outcome: judge.luck(game.position, outcome, None) for outcome in chances}
    assert max(luck.values()) > 1e-4
    assert sum(chances[outcome] * luck[outcome] for outcome in chances) == pytest.approx(0, abs=1e-6)


def test_accuracy_tells_hard_from_random_and_a_habit_is_named(rout):
    hard, random = rout[1].seats
    assert hard.accuracy > 90 > 60 > random.accuracy >= 0
    assert (hard.habit, isinstance(random.habit, Habit)) == (None, True)


def test_each_moment_of_the_json_has_a_better_line_that_can_be_played(rout):
    game, result = rout
    moments = review_json(result)["moments"]
    assert moments
    for moment in moments:
        there = Game.from_steps(game.steps[: moment["after"]], 1)
        assert there.to_move == moment["seat"]
        assert moment["better"][0] != game.steps[moment["after"]]
        continued(there, *moment["better"])


@pytest.mark.parametrize(
    "case", sorted(Path(__file__).with_name("cases").glob("sure-win-*.txt")), ids=lambda case: case.stem
)
def test_a_missed_sure_win_is_found_and_named(case):
    game = Game.from_steps(read_game(case).game.steps, 1)
    missed = continued(game, "end", "done")
    seat = review(Timeline(standard_cards(), missed.steps), scripted=len(game.steps)).seats[game.position.actor]
    (mistake,) = seat.costliest
    assert (mistake.habit, mistake.better.plan.wins) == (Habit.MISSED_WIN, True)


def test_expert_is_asked_no_more_often_in_a_longer_game(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "starfarers.ai.coach.review.second_opinion", lambda *verdict: asked.append(verdict) or (0.0, None)
    )
    reviewed(played("random", "random", 1).steps[:900])
    assert len(asked) == 10
