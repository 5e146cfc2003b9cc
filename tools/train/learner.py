"""Fits the network to samples: back-propagation and AdamW."""

import numpy as np
from numpy.typing import NDArray

from starfarers.ai.value.layout import Batch, Floats, Stage
from starfarers.ai.value.network import BELONGINGS_RAMPS, CARGO_RAMPS, INPUTS, Network, sigmoid, worth, worth_of_a_turn
from tools.train.targets import Lesson, as_batch, joined

TOWER, JOINT = 256, 96
BATCH = 1024
CHANCE_WEIGHT, LANDED_WEIGHT, TWIN_WEIGHT = 0.04, 1.8, 14.0
USUAL_TURN = 0.12
DECAY = 0.02


def new_network(random: np.random.Generator) -> Network:
    empty = [
        np.zeros(shape, np.float32) for shape in ((len(INPUTS), 0), 0, (0, 0), 0, (0, 3 * len(Stage)), 3 * len(Stage))
    ]
    return widened(Network(*empty), random, 1.0)


def widened(network: Network, random: np.random.Generator, say: float = 0.05) -> Network:
    """With new units up to the full size. They start with little `say`, so that what was learned stays."""

    def grown(old: Floats, *shape: int, scale: float, mean: float = 0) -> Floats:
        layer = (mean + scale * random.standard_normal(shape)).astype(np.float32)
        layer[tuple(map(slice, old.shape))] = old
        return layer

    halves = [grown(half, TOWER, JOINT, scale=0.06 * say) for half in np.split(network.joint, 2)]
    return Network(
        grown(network.tower, len(INPUTS), TOWER, scale=0.04),
        grown(network.tower_bias, TOWER, scale=0, mean=0.1),
        np.concatenate(halves),
        grown(network.joint_bias, JOINT, scale=0, mean=0.1),
        grown(network.heads, JOINT, 3 * len(Stage), scale=0.1 * say),
        network.head_bias,
    )


def _layers(network: Network, batch: Batch) -> tuple[Floats, Floats, Floats]:
    """The inputs of each player, and the outputs of the tower and of the joint layer for each pair."""
    ramps = np.concatenate((CARGO_RAMPS.of(batch.cargo), BELONGINGS_RAMPS.of(batch.belongings)), axis=1)
    players = np.maximum(ramps @ network.tower + network.tower_bias, 0).reshape(len(batch.pairs), -1)
    return ramps, players, np.maximum(players @ network.joint + network.joint_bias, 0)


def pruned(network: Network, batch: Batch) -> Network:
    """Without the units that none of these positions stirs. Most fall silent in a fit, and would only cost time."""
    _ramps, players, both = _layers(network, batch)
    tower, joint = players.reshape(2 * len(both), -1).any(axis=0), both.any(axis=0)
    return Network(
        network.tower[:, tower],
        network.tower_bias[tower],
        network.joint[np.tile(tower, 2)][:, joint],
        network.joint_bias[joint],
        network.heads[joint],
        network.head_bias,
    )


def weights_of(guesses: Floats, stages: NDArray[np.intp]) -> Floats:
    """The noisier a sample, the less it counts, or the last turns of close games would drown the rest."""
    weights: Floats = (
        USUAL_TURN / worth_of_a_turn(guesses) * np.where(stages == Stage.LANDED, LANDED_WEIGHT, 1).astype(np.float32)
    )
    return weights


def gradients(network: Network, lesson: Lesson) -> list[Floats]:
    """Of half the squared error in worth plus some cross-entropy in win chance.

    The error of a twin is what it does not share with the other.
    """
    samples, singles = joined([lesson.singles, lesson.twins]), len(lesson.singles.stages)
    batch, size = as_batch(samples.rows, samples.stages), len(samples.stages)
    each = np.arange(size)
    ramps, players, both = _layers(network, batch)
    guesses = sigmoid((both @ network.heads + network.head_bias).reshape(size, len(Stage), 3)[each, batch.stages])
    chance, prize, cost = guesses.T
    errors = worth(guesses) - samples.targets[:, 0]
    weights = weights_of(guesses, batch.stages)
    twin_errors, twin_weights = errors[singles:].reshape(-1, 2), weights[singles:].reshape(-1, 2)
    twin_errors -= twin_errors.mean(axis=1, keepdims=True)
    twin_weights[:] = TWIN_WEIGHT * twin_weights.mean(axis=1, keepdims=True)

    by_logit = errors[:, None] * np.stack((prize + cost, chance, chance - 1), axis=1) * guesses * (1 - guesses)
    by_logit[:singles, 0] += CHANCE_WEIGHT * (chance - samples.targets[:, 1])[:singles]
    by_logit *= weights[:, None]
    by_stage = np.zeros((size, len(Stage), 3), by_logit.dtype)
    by_stage[each, batch.stages] = by_logit / size
    by_head = by_stage.reshape(size, -1)
    by_both = (by_head @ network.heads.T) * (both > 0)
    by_players = ((by_both @ network.joint.T) * (players > 0)).reshape(2 * size, -1)
    layers = [ramps.T @ by_players, by_players.sum(axis=0), players.T @ by_both, by_both.sum(axis=0)]
    return [*layers, both.T @ by_head, by_head.sum(axis=0)]


class Learner:
    def __init__(self, network: Network, random: np.random.Generator) -> None:
        self._random = random
        self.network = Network(*[layer.copy() for layer in network])
        self._weights = Network(*[layer.copy() for layer in network])
        self._means = [np.zeros_like(layer) for layer in network]
        self._squares = [np.zeros_like(layer) for layer in network]
        self._steps = 0

    def fit(self, lessons: list[Lesson], first_rate: float, last_rate: float) -> None:
        """One pass. `network` follows the weights as a running average, which is steadier than they are."""
        singles, twins = map(joined, zip(*lessons, strict=True))
        order, twin_order = (self._random.permutation(count) for count in (len(singles.stages), len(twins.stages) // 2))
        steps = max((len(order) + 2 * len(twin_order)) // BATCH, 1)
        rates = np.linspace(first_rate, last_rate, steps, endpoint=False).tolist()
        for picks, pairs, rate in zip(
            np.array_split(order, steps), np.array_split(twin_order, steps), rates, strict=True
        ):
            both = (2 * pairs[:, None] + (0, 1)).ravel()
            self._step(gradients(self._weights, Lesson(singles.at(picks), twins.at(both))), rate)

    def _step(self, slopes: list[Floats], rate: float) -> None:
        self._steps += 1
        pace = rate * min(self._steps / 50, 1) * (1 - 0.99**self._steps) ** 0.5
        for layer, average, slope, mean, square in zip(
            self._weights, self.network, slopes, self._means, self._squares, strict=True
        ):
            # The tiny terms keep a dead unit's numbers from sinking to subnormals, which are very slow.
            mean += 0.1 * (slope + 1e-20 - mean)
            square += 0.01 * (slope * slope + 1e-16 - square)
            layer -= pace * (mean / np.sqrt(square) + DECAY * layer)
            average += max(0.01, 1 / self._steps) * (layer - average)
