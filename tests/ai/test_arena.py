import pytest

from starfarers import Game, make_bot
from starfarers.ai.bots import arena
from starfarers.ai.bots.arena import interval, play_game, run_arena


def test_results_do_not_depend_on_the_number_of_jobs():
    alone, shared = (run_arena(("easy", "random"), 3, seed=5, jobs=jobs) for jobs in (1, 2))
    assert [outcome[:3] for outcome in alone.outcomes] == [outcome[:3] for outcome in shared.outcomes]
    assert alone.json() == {"games": 3, "wins": [3, 0], "unfinished": 0, "mean_turns": alone.json()["mean_turns"]}
    assert "Sprocket won 3: 100.0% (95% interval 43.8% to 100.0%)" in alone.text()
    assert alone.text().count("par ") == 1


@pytest.mark.parametrize("swapped", [False, True])
def test_a_game_is_credited_to_the_contestant_whichever_seat_it_has(swapped):
    game = Game(1)
    outcome = play_game(game, [make_bot("easy", 1), make_bot("random", 1)], swapped)
    assert (outcome.winner, game.winner) == (0, "sun" if swapped else "moon")
    assert outcome.own_turns[0] == len([step for step in game.steps if step.startswith("roll")][swapped::2])


def test_a_game_that_goes_on_too_long_is_unfinished(monkeypatch):
    monkeypatch.setattr(arena, "LONGEST", 10)
    result = run_arena(("random", "random"), 2, seed=1)
    assert result.json() == {"games": 2, "wins": [0, 0], "unfinished": 2, "mean_turns": 10}


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(("levels", "games"), [(("easy", "best"), 2), (("easy", "easy"), 0)])
def test_nonsense_is_refused_before_any_game(levels, games):
    with pytest.raises(ValueError, match=r"level|at least 1"):
        run_arena(levels, games, seed=1)
