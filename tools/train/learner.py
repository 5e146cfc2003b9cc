"""Fits the network to samples: back-propagation, AdamW, and a running average of the weights."""

import numpy as np

from starfarers.ai.value.galaxy import Floats
from starfarers.ai.value.network import INPUTS, Network, Stage, inputs, sigmoid, worth
from tools.train.targets import Samples

TOWER, JOINT = 192, 96
BATCH = 256
CHANCE_WEIGHT = 0.1
AVERAGING = 0.003


def new_network(random: np.random.Generator, tower: int = TOWER, joint: int = JOINT) -> Network:
    def weights(*shape: int, scale: float) -> Floats:
        return (scale * random.standard_normal(shape)).astype(np.float32)

    return Network(
        weights(INPUTS, tower, scale=0.04),
        np.full(tower, 0.1, np.float32),
        weights(2 * tower, joint, scale=0.06),
        np.full(joint, 0.1, np.float32),
        np.repeat(weights(1, joint, 3, scale=0.1), len(Stage), axis=0),
        np.zeros((len(Stage), 3), np.float32),
    )


def gradients(network: Network, batch: Samples) -> tuple[list[Floats], Floats]:
    """Of half the squared error in worth plus some cross-entropy in win chance. Also each sample's error in worth."""
    size, each = len(batch.stages), np.arange(len(batch.stages))
    ramps = inputs(batch.rows.reshape(2 * size, -1))
    players = np.maximum(ramps @ network.tower + network.tower_bias, 0).reshape(size, -1)
    both = np.maximum(players @ network.joint + network.joint_bias, 0)
    forecasts = sigmoid((both @ network.heads)[batch.stages, each] + network.head_bias[batch.stages])
    chance, prize, cost = forecasts.T
    errors = worth(forecasts) - batch.targets[:, 0]

    by_logit = errors[:, None] * np.stack((prize + cost, chance, chance - 1), axis=1) * forecasts * (1 - forecasts)
    by_logit[:, 0] += CHANCE_WEIGHT * (chance - batch.targets[:, 1])
    by_head = np.zeros((len(Stage), size, 3), np.float32)
    by_head[batch.stages, each] = by_logit / size
    by_both = (by_head @ network.heads.transpose(0, 2, 1)).sum(axis=0) * (both > 0)
    by_players = ((by_both @ network.joint.T) * (players > 0)).reshape(2 * size, -1)
    layers = [ramps.T @ by_players, by_players.sum(axis=0), players.T @ by_both, by_both.sum(axis=0)]
    return [*layers, both.T @ by_head, by_head.sum(axis=1)], errors


class Learner:
    def __init__(self, network: Network, random: np.random.Generator) -> None:
        self._random = random
        self._weights = Network(*[layer.copy() for layer in network])
        self.network = Network(*[layer.copy() for layer in network])
        """The running average, which is steadier than the latest weights and is the one that plays."""
        self._means = [np.zeros_like(layer) for layer in network]
        self._squares = [np.zeros_like(layer) for layer in network]
        self._steps = 0

    def fit(self, samples: Samples, rate: float, decay: float) -> None:
        """One pass over the samples."""
        order = self._random.permutation(len(samples.stages))
        for picks in np.array_split(order, max(len(order) // BATCH, 1)):
            slopes, _ = gradients(self._weights, Samples._make(part[picks] for part in samples))
            self._steps += 1
            pace = rate * min(self._steps / 100, 1) * (1 - 0.995**self._steps) ** 0.5
            for layer, average, slope, mean, square in zip(
                self._weights, self.network, slopes, self._means, self._squares, strict=True
            ):
                # The tiny terms keep a dead unit's numbers from sinking to subnormals, which are very slow.
                mean += 0.1 * (slope + 1e-20 - mean)
                square += 0.005 * (slope * slope + 1e-16 - square)
                layer -= pace * (mean / np.sqrt(square) + decay * layer)
                average += AVERAGING * (layer - average)
