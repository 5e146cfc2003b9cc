import numpy as np
import pytest

from starfarers.ai.value.layout import Stage
from starfarers.ai.value.network import Network, load, shipped, worth
from tools.train import __main__ as trainer
from tools.train import duel
from tools.train.learner import CHANCE_WEIGHT, Learner, gradients, new_network
from tools.train.selfplay import play
from tools.train.targets import Samples, samples


@pytest.fixture(scope="module")
def batch():
    return samples(shipped(), play(shipped(), "test", 1))


def loss(network, batch):
    rows, pairs = batch.rows.reshape(2 * len(batch.rows), -1), np.arange(2 * len(batch.rows)).reshape(-1, 2)
    forecasts = np.array([network.forecast(rows, pairs, stage) for stage in Stage])[batch.stages, pairs[:, 0] // 2]
    chance, (value, won) = forecasts[:, 0], batch.targets.T
    surprise = -won * np.log(chance) - (1 - won) * np.log(1 - chance)
    return np.mean((worth(forecasts) - value) ** 2 / 2 + CHANCE_WEIGHT * surprise)


@pytest.mark.parametrize("layer", Network._fields)
def test_the_gradient_is_the_slope_of_the_loss(batch, layer):
    network = Network(*[weights.astype(float) for weights in new_network(np.random.default_rng(1))])
    slope = gradients(network, batch)[0][Network._fields.index(layer)]
    nudge = 1e-6 * slope / np.linalg.norm(slope)
    rise = loss(network._replace(**{layer: getattr(network, layer) + nudge}), batch) - loss(network, batch)
    assert rise == pytest.approx(np.sum(slope * nudge), rel=0.01)


def test_learning_lowers_the_loss(batch):
    random = np.random.default_rng(1)
    learner = Learner(new_network(random), random)
    before = loss(learner.network, batch)
    learner.fit(Samples(*[np.concatenate([part] * 100) for part in batch]), 2e-3, 1)
    assert loss(learner.network, batch) < before


def test_a_duel_tells_a_trained_network_from_an_untrained_one():
    networks = new_network(np.random.default_rng(1)), shipped()
    assert [duel.play(networks, 1, number)[0] for number in (0, 1)] == [False, False]


def test_training_goes_on_where_it_stopped(tmp_path, monkeypatch):
    for name in ("ROUND", "SHARE", "REPLAYED"):
        monkeypatch.setattr(trainer, name, 1)
    trainer.train(tmp_path, games=1, jobs=1)
    first = (tmp_path / "network-0001.npz").stat().st_mtime_ns
    trainer.train(tmp_path, games=2, jobs=1)
    assert (tmp_path / "network-0001.npz").stat().st_mtime_ns == first
    assert not np.array_equal(*[load(path).tower for path in tmp_path.glob("network-*")])
    assert np.isfinite(trainer.settled(tmp_path).tower).all()
