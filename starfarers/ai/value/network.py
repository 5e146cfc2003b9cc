"""The value network: one tower that reads each player alike, a layer that compares the two, and a head a stage."""

from collections.abc import Hashable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from starfarers.ai.value.features import Query, batch_of
from starfarers.ai.value.layout import (
    BELONGINGS,
    CARGO,
    CERTAIN,
    GUIDES,
    IN_BELONGINGS,
    IN_CARGO,
    Batch,
    Column,
    Floats,
    Rows,
    Stage,
)
from starfarers.bundle import ASSETS

CHANCE, PRIZE, COST, WORTH = range(4)
"""A forecast: the win chance, what the win would be worth, what the loss would cost, and all in all, from -1 to 1."""

# A wide win counts for more, so a player who is sure to lose still has something to play for.
_PRIZES = np.minimum(0.68 + 0.04 * np.arange(256), 1).astype(np.float32)
_WIN_IN_HAND = 0.01
# A turn's lead is worth this much in the logit of the win chance, and this much for the sooner win.
TURN_IN_ODDS, _TURN_IN_TIME = 0.55, 0.03
_ENDING = slice(IN_BELONGINGS["ending"].start, IN_BELONGINGS["margin"].stop)


class Ramps:
    """Each input climbs from 0 to 1 between two knots of its column, so neighbouring counts share what is learned."""

    def __init__(self, columns: tuple[Column, ...], places: dict[str, slice]) -> None:
        ramps = [
            (f"{name} {number} {low}-{high}", places[name].start + number, low, high)
            for name, count, knots in columns
            for number in range(count)
            for low, high in pairwise(knots)
        ]
        self.names = [ramp[0] for ramp in ramps]
        self._columns = np.array([ramp[1] for ramp in ramps])
        self._lows, self._highs = np.array([ramp[2:] for ramp in ramps], np.uint8).T.copy()
        self._slopes = 1 / (self._highs - self._lows).astype(np.float32)

    def of(self, rows: Rows) -> Floats:
        climbed = rows.take(self._columns, axis=1)
        np.minimum(np.maximum(climbed, self._lows, out=climbed), self._highs, out=climbed)
        climbed -= self._lows
        ramps: Floats = climbed.astype(np.float32)
        ramps *= self._slopes
        return ramps


CARGO_RAMPS, BELONGINGS_RAMPS = Ramps(CARGO + GUIDES, IN_CARGO), Ramps(BELONGINGS, IN_BELONGINGS)
INPUTS = CARGO_RAMPS.names + BELONGINGS_RAMPS.names
_SPLIT = len(CARGO_RAMPS.names)


def sigmoid(logits: Floats) -> Floats:
    squashed: Floats = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return squashed


def prize_for(margin: int) -> float:
    return _PRIZES.item(min(margin, len(_PRIZES) - 1))


def worth(guesses: Floats) -> Floats:
    expected: Floats = guesses[:, CHANCE] * (guesses[:, PRIZE] + guesses[:, COST]) - guesses[:, COST]
    return expected


def worth_of_a_turn(guesses: Floats) -> Floats:
    """It is greatest late in a close game, and so is every error."""
    chance, stakes = guesses[:, CHANCE], guesses[:, PRIZE] + guesses[:, COST]
    turn: Floats = TURN_IN_ODDS * chance * (1 - chance) * stakes + _TURN_IN_TIME
    return turn


def with_endings(guesses: Floats, batch: Batch) -> Floats:
    """Whole forecasts, with the truth in place of the guesses as far as the game ends in this turn."""
    ending, ahead, margin = batch.belongings[:, _ENDING][batch.owners[batch.pairs[:, 0]]].T
    prize = _PRIZES.take(margin)
    # No hope of a win may be worth as much as the win itself.
    np.minimum(guesses[:, PRIZE], np.where(ahead == 2, prize - _WIN_IN_HAND, 1), out=guesses[:, PRIZE])
    forecasts: Floats = np.column_stack((guesses, worth(guesses)))
    if ending.any():
        share = ending.astype(np.float32)[:, None] / CERTAIN
        forecasts += share * (np.column_stack((ahead / 2, prize, prize, (ahead - 1.0) * prize)) - forecasts)
    return forecasts


class Forecaster(Hashable, Protocol):
    def answer(self, query: Query) -> Floats:
        """A forecast for each pair, for the first of its two players."""


class Network(NamedTuple):
    tower: Floats
    tower_bias: Floats
    joint: Floats
    joint_bias: Floats
    heads: Floats
    head_bias: Floats

    def __hash__(self) -> int:
        return id(self)

    def guess(self, batch: Batch) -> Floats:
        players = (BELONGINGS_RAMPS.of(batch.belongings) @ self.tower[_SPLIT:] + self.tower_bias).take(
            batch.owners, axis=0
        )
        players += CARGO_RAMPS.of(batch.cargo) @ self.tower[:_SPLIT]
        np.maximum(players, 0, out=players)
        # Most pairs of a batch share their rival.
        rivals, which = np.unique(batch.pairs[:, 1], return_inverse=True)
        width = players.shape[1]
        both = (players.take(rivals, axis=0) @ self.joint[width:] + self.joint_bias).take(which, axis=0)
        both += players.take(batch.pairs[:, 0], axis=0) @ self.joint[:width]
        logits = (np.maximum(both, 0) @ self.heads + self.head_bias).reshape(len(both), len(Stage), -1)
        return sigmoid(logits[np.arange(len(both)), batch.stages])

    def answer(self, query: Query) -> Floats:
        batch = batch_of([query])
        return with_endings(self.guess(batch), batch)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, inputs=np.array(INPUTS), **self._asdict())


def load(path: Path) -> Network:
    """Inputs that the file does not know start at nothing, so that features can change without losing a network."""
    with np.load(path, allow_pickle=False) as arrays:
        network = Network(*[arrays[name].astype(np.float32) for name in Network._fields])
        learned = dict(zip(arrays["inputs"].tolist(), network.tower, strict=True))
    blank = np.zeros_like(network.tower_bias)
    return network._replace(tower=np.array([learned.get(name, blank) for name in INPUTS]))


def weights_file(scenario: str) -> Path:
    return ASSETS / "ai" / f"{scenario}.npz"


@cache
def shipped(scenario: str) -> Network:
    return load(weights_file(scenario))
