from pathlib import Path

import numpy as np
import pytest

from starfarers.ai.value.network import INPUTS, Network, load, shipped, weights_file, worth
from starfarers.engine.game import Game
from tools.train import duel, rounds
from tools.train.games import read_games, record_of, write_games
from tools.train.learner import CHANCE_WEIGHT, TWIN_WEIGHT, Learner, gradients, new_network, pruned, weights_of
from tools.train.rounds import Plan, play_games
from tools.train.targets import as_batch, lesson_of

STANDARD_NETWORK = shipped("standard")


@pytest.fixture(scope="module")
def games():
    return play_games(STANDARD_NETWORK, Plan(Path(), "standard", forks=0.2), ["one", "two"])


@pytest.fixture(scope="module")
def lesson(games):
    return lesson_of(STANDARD_NETWORK, record_of(games))


def loss(network, lesson, judge):
    """The judge's guesses say how much each sample counts."""
    (singles, twins), total = lesson, 0
    for samples in lesson:
        batch = as_batch(samples.rows, samples.stages)
        guesses, weights = network.guess(batch), weights_of(judge.guess(batch), samples.stages)
        chance, (value, won) = guesses[:, 0], samples.targets.T
        errors = worth(guesses) - value
        if samples is singles:
            surprise = -won * np.log(chance) - (1 - won) * np.log(1 - chance)
            total += np.sum(weights * (errors**2 / 2 + CHANCE_WEIGHT * surprise))
        else:
            total += TWIN_WEIGHT * np.sum((weights[::2] + weights[1::2]) * (errors[::2] - errors[1::2]) ** 2 / 8)
    return total / (len(singles.stages) + len(twins.stages))


@pytest.mark.parametrize("layer", Network._fields)
def test_the_gradient_is_the_slope_of_the_loss(lesson, layer):
    network = Network(*[weights.astype(float) for weights in new_network(np.random.default_rng(1))])
    slope = gradients(network, lesson)[Network._fields.index(layer)]
    nudge = 1e-6 * slope / np.linalg.norm(slope)
    nudged = network._replace(**{layer: getattr(network, layer) + nudge})
    rise = loss(nudged, lesson, network) - loss(network, lesson, network)
    assert rise == pytest.approx(np.sum(slope * nudge), rel=0.01)


def test_learning_lowers_the_loss(lesson):
    random = np.random.default_rng(1)
    start = new_network(random)
    learner = Learner(start, random)
    learner.fit([lesson] * 100, 2e-3, 0)
    assert loss(learner.network, lesson, start) < loss(start, lesson, start)


def test_pruning_drops_the_silent_units_and_changes_no_guess(lesson):
    batch = as_batch(lesson.singles.rows, lesson.singles.stages)
    network = new_network(np.random.default_rng(1))
    network.tower_bias[::2] = network.joint_bias[::3] = -100
    smaller = pruned(network, batch)
    assert len(smaller.tower_bias) <= len(network.tower_bias) / 2
    assert len(smaller.joint_bias) <= len(network.joint_bias) * 2 / 3
    assert smaller.guess(batch) == pytest.approx(network.guess(batch), abs=1e-5)


def test_a_fork_has_the_dice_of_its_game_and_another_end(games):
    for game in games:
        rolls = [step for step in game.steps if step.startswith("roll")]
        for turn, notes in enumerate(game.turns, game.prelude + 1):
            if notes.fork:
                forked = [step for step in notes.fork.steps if step.startswith("roll")]
                assert forked[: len(rolls) - turn] == rolls[turn : turn + len(forked)]
    record = record_of(games)
    ends, other_ends = record.turns[record.twins.T, -1]
    assert len(ends) > 10
    assert np.mean((ends != other_ends).any(axis=(1, 2))) > 0.9


def test_a_training_game_is_kept_as_steps_that_replay(games, tmp_path):
    write_games(path := tmp_path / "games.json.gz", games)
    assert read_games(path) == games
    assert all(Game.from_steps(game.steps).winner for game in games)


def test_a_network_keeps_what_it_learned_when_the_inputs_change(tmp_path):
    np.savez(path := tmp_path / "old.npz", **STANDARD_NETWORK._asdict(), inputs=np.array(["gone", *INPUTS[1:]]))
    tower = load(path).tower
    assert not tower[0].any()
    assert np.array_equal(tower[1:], STANDARD_NETWORK.tower[1:])


def test_a_duel_tells_a_trained_network_from_an_untrained_one():
    networks = new_network(np.random.default_rng(1)), STANDARD_NETWORK
    assert [won for won, _luck in duel.play_all(networks, "standard", 1, range(2))] == [False, False]


@pytest.mark.parametrize("scenario", ["standard", "asteroid"])
def test_training_goes_on_where_it_stopped(tmp_path, monkeypatch, scenario):
    monkeypatch.setattr(rounds, "ROUND", 1)
    plan = Plan(tmp_path, scenario, weights_file(scenario), primed=1)
    rounds.train(plan, games=1, jobs=1)
    first = (tmp_path / "network-0001.npz").stat().st_mtime_ns
    rounds.train(plan, games=2, jobs=1)
    assert (tmp_path / "network-0001.npz").stat().st_mtime_ns == first
    assert not np.array_equal(*[load(path).tower for path in tmp_path.glob("network-*")])


def test_games_that_the_folder_holds_are_learned_from_and_not_played_again(games, tmp_path, monkeypatch):
    monkeypatch.setattr(rounds, "ROUND", 2)
    monkeypatch.setattr(rounds, "play_games", None)
    write_games(tmp_path / "games-0001.json.gz", games)
    network = rounds.train(Plan(tmp_path, "standard", weights_file("standard")), games=2, jobs=1)
    assert not np.array_equal(network.head_bias, STANDARD_NETWORK.head_bias)
