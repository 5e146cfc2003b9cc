"""What positions are worth to the player on turn, many at a time."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from starfarers.ai.value.features import RIVAL_TO_GO, ROLL, TO_GO, Encoder, Rows
from starfarers.ai.value.galaxy import Floats
from starfarers.ai.value.network import Forecaster, Stage, worth
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position

Pair = tuple[Player, Player]
"""The player on turn, then the rival."""

# A wide win counts for more, so a player who is sure to lose still has something to play for.
_PRIZES = np.minimum(0.68 + 0.04 * np.arange(256), 1).astype(np.float32)
_WIN_IN_HAND = 0.01


def forecast(network: Forecaster, rows: Rows, pairs: NDArray[np.intp], stage: Stage) -> Floats:
    """The network's forecasts, with the truth in their place where the game is won."""
    forecasts, mine = network.forecast(rows, pairs, stage), pairs[:, 0]
    prize = _PRIZES.take(rows[:, RIVAL_TO_GO].take(mine))
    # No hope of a win may be worth as much as the win itself.
    np.minimum(forecasts[:, 1], prize - _WIN_IN_HAND, out=forecasts[:, 1])
    to_go = rows[:, TO_GO].take(mine)
    if np.count_nonzero(to_go) < len(to_go):
        won = to_go == 0
        forecasts[won, 0], forecasts[won, 1] = 1, prize[won]
    return forecasts


class Appraiser:
    """Serves one turn: the sectors and missions are those of the position that it was made for."""

    def __init__(self, network: Forecaster, position: Position, patient: bool = False) -> None:
        """To a `patient` appraiser all wins are alike, so its worths are win chances stretched from -1 to 1."""
        self.network, self._patient = network, patient
        self.encoder = Encoder(position)

    def forecasts(self, pairs: Sequence[Pair], stage: Stage, rolls: Sequence[int] = ()) -> Floats:
        """`rolls` gives the yellow die of each pair at the stage ROLLED."""
        rows, index = self.encoder.encode(pairs)
        if rolls:
            rows, index = rows[index.ravel()], np.arange(index.size).reshape(-1, 2)
            rows[::2, ROLL] = rolls
        forecasts = forecast(self.network, rows, index, stage)
        if self._patient:
            forecasts[:, 1:] = 1
        return forecasts

    def worths(self, pairs: Sequence[Pair], stage: Stage, rolls: Sequence[int] = ()) -> list[float]:
        values: list[float] = worth(self.forecasts(pairs, stage, rolls)).tolist()
        return values


def pair_of(position: Position) -> Pair:
    return position.player, position.rival
