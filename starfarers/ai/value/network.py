"""The value network: one tower that reads each player alike, a layer that compares the two, and a head a stage."""

from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from starfarers.ai.value.features import AT, LAYOUT, Rows
from starfarers.ai.value.galaxy import Floats
from starfarers.bundle import ASSETS

WEIGHTS = ASSETS / "ai" / "weights.npz"


class Stage(IntEnum):
    """How far the turn has come: production is over, the flight is over, or all of it is."""

    ROLLED = 0
    LANDED = 1
    DONE = 2


_RAMPS = [
    (column, low, 1 / (high - low))
    for name, _, knots in LAYOUT
    for column in range(AT[name].start, AT[name].stop)
    for low, high in zip(knots, knots[1:], strict=False)  # noqa: RUF007
]
INPUTS = len(_RAMPS)
_COLUMNS = np.array([column for column, _, _ in _RAMPS])
_LOWS, _SLOPES = np.array([ramp[1:] for ramp in _RAMPS], np.float32).T.copy()


def inputs(rows: Rows) -> Floats:
    """Each input climbs from 0 to 1 between two knots of its column, so neighbouring counts share what is learned."""
    ramps = rows.take(_COLUMNS, axis=1).astype(np.float32)
    ramps -= _LOWS
    ramps *= _SLOPES
    return ramps.clip(0, 1, out=ramps)


def sigmoid(logits: Floats) -> Floats:
    squashed: Floats = 0.5 + 0.5 * np.tanh(0.5 * logits)
    return squashed


def worth(forecasts: Floats) -> Floats:
    """From -1 to 1. A forecast is the win chance, what the win would be worth, and what the loss would cost."""
    chance, prize, cost = forecasts.T
    expected: Floats = chance * (prize + cost) - cost
    return expected


class Forecaster(Protocol):
    def forecast(self, rows: Rows, pairs: NDArray[np.intp], stage: Stage) -> Floats:
        """One forecast for each pair of rows, for the first of the two."""


class Network(NamedTuple):
    tower: Floats
    tower_bias: Floats
    joint: Floats
    joint_bias: Floats
    heads: Floats
    head_bias: Floats

    def forecast(self, rows: Rows, pairs: NDArray[np.intp], stage: Stage) -> Floats:
        players = np.maximum(inputs(rows) @ self.tower + self.tower_bias, 0)
        both = np.maximum(players.take(pairs, axis=0).reshape(len(pairs), -1) @ self.joint + self.joint_bias, 0)
        return sigmoid(both @ self.heads[stage] + self.head_bias[stage])

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **self._asdict())


def load(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as arrays:
        return Network(*[arrays[name] for name in Network._fields])


@cache
def shipped() -> Network:
    return load(WEIGHTS)
