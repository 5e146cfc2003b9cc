"""What each recorded position proved to be worth: TD(lambda) returns with the luck taken out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from starfarers.ai.value.layout import BELONGINGS_WIDTH, IN_BELONGINGS, Batch, Floats, Rows, Stage
from starfarers.ai.value.network import CHANCE, COST, PRIZE, WORTH, with_endings
from tools.train.games import WIDTH, Record
from tools.train.sharing import Guesser

DISCOUNT = 0.975
"""For each turn. Quicker wins are better, so a player who is far ahead does not dawdle."""
TRACE = 0.5
GUESSED = 0.8
"""The share of a twin's target that is the guess at the landing, in place of the best end that was found.

Luck is measured by that guess, so it leaves less noise. In the traces of whole games it would make the fit diverge.
"""
_HORIZON = 20
# From the rival's worth and win chance at the start of the next turn to one's own at the end of this.
_TURNED, _OFFSET = np.array([(-DISCOUNT, -1), (0, 1)], np.float32)


class Samples(NamedTuple):
    """`rows` has two for each position; `targets` has its worth and its win chance."""

    rows: Rows
    stages: NDArray[np.uint8]
    targets: Floats

    def at(self, picks: NDArray[np.intp]) -> "Samples":
        return Samples._make(part[picks] for part in self)


def joined(parts: Sequence[Samples]) -> Samples:
    return Samples._make(map(np.concatenate, zip(*parts, strict=True)))


class Lesson(NamedTuple):
    """Of `twins`, each two in a row are a game's position and its fork's. Only their difference is to be learned."""

    singles: Samples
    twins: Samples


def as_batch(rows: Rows, stages: NDArray[np.uint8]) -> Batch:
    flat, each = rows.reshape(2 * len(rows), WIDTH), np.arange(2 * len(rows))
    cargo, belongings = flat[:, :-BELONGINGS_WIDTH], flat[:, -BELONGINGS_WIDTH:]
    return Batch(cargo, belongings, each, each.reshape(-1, 2), stages.astype(np.intp))


def _values(network: Guesser, ends: Rows, stage: Stage = Stage.DONE) -> tuple[Floats, Floats]:
    """Each end's worth and win chance, and the worth of a win there less that of a loss."""
    batch = as_batch(ends, np.full(len(ends), stage, np.uint8))
    forecasts = with_endings(network.guess(batch), batch) if len(ends) else np.zeros((0, 4), np.float32)
    return forecasts[:, (WORTH, CHANCE)], forecasts[:, PRIZE] + forecasts[:, COST]


def lesson_of(network: Guesser, record: Record) -> Lesson:
    rolled, landed, best_end, chosen_end = record.turns.transpose(1, 0, 2, 3)
    best, stakes = _values(network, best_end)
    chosen, strayed = best.copy(), (best_end != chosen_end).any(axis=(1, 2))
    if strayed.any():
        chosen[strayed] = _values(network, chosen_end[strayed])[0]
    # The stakes of the turn before, so that the scale does not depend on the luck that it weighs.
    stakes = np.where(np.roll(record.followed, 1), np.roll(stakes, 1), stakes)
    per_luck = np.stack((np.ones_like(stakes), 1 / stakes), axis=1)
    roll_luck, flight_luck = np.multiply(record.luck.T[:, :, None], per_luck)

    def turn_before(flown: Floats) -> Floats:
        values: Floats = np.roll(flown - roll_luck, -1, axis=0) * _TURNED + _OFFSET
        return values

    done, followed = chosen, record.followed
    for _ in range(_HORIZON):
        flown = best + np.float32(TRACE) * followed[:, None] * (done - chosen) - flight_luck
        done = turn_before(flown)

    played = ~record.opens
    landings = np.concatenate((landed[played], record.asides[:, 0]))
    built = np.concatenate((best[played], _values(network, record.asides[:, 1])[0]))
    open_still = landings[:, 0, IN_BELONGINGS["ending"].start - BELONGINGS_WIDTH] == 0
    parts = {
        Stage.ROLLED: (rolled[played], flown[played]),
        Stage.LANDED: (landings[open_still], built[open_still]),
        Stage.DONE: (chosen_end[followed], done[followed]),
    }
    rows, targets = map(np.concatenate, zip(*parts.values(), strict=True))
    stages = np.repeat(np.array(list(parts), np.uint8), [len(part) for part, _ in parts.values()])
    # A fork is short, so twins look only one turn ahead.
    twins, on_landing = record.twins.ravel(), _values(network, landed, Stage.LANDED)[0]
    next_turns = turn_before(best + np.float32(GUESSED) * (on_landing - best) - flight_luck)
    return Lesson(
        Samples(rows, stages, targets),
        Samples(chosen_end[twins], np.full(len(twins), Stage.DONE, np.uint8), next_turns[twins]),
    )
