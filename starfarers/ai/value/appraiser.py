"""What positions are worth to the player on turn, many at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from starfarers.ai.value.features import Encoder, Pair
from starfarers.ai.value.layout import Floats, Stage
from starfarers.ai.value.network import CHANCE, COST, PRIZE, WORTH, Forecaster, prize_for, shipped, worth_of_a_turn
from starfarers.engine.model.position import Position


class Stakes(NamedTuple):
    """What a win would be worth to the player on turn, what a loss would cost, and what a turn's lead is worth."""

    prize: float
    cost: float
    turn: float


class Appraiser:
    """Serves one turn: the sectors and missions are those of the position that it was made for."""

    def __init__(self, position: Position, network: Forecaster | None = None, patient: bool = False) -> None:
        """To a `patient` appraiser all wins are alike, so its worths are win chances stretched from -1 to 1."""
        self.network: Forecaster = network or shipped(position.cards.scenario)
        self.patient, self._encoder = patient, Encoder(position)
        self.spent = 0
        """Positions appraised so far, which is how thinking is budgeted."""

    def turned_to(self, position: Position) -> "Appraiser":
        """One that judges alike, for another turn."""
        return Appraiser(position, self.network, self.patient)

    def forecasts(self, pairs: Sequence[Pair], stage: Stage, rolls: Sequence[int] = ()) -> Floats:
        """`rolls` gives the yellow die of each pair at the stage ROLLED."""
        self.spent += len(pairs)
        return self.network.answer(self._encoder.query(pairs, stage, rolls))

    def stakes(self, position: Position) -> Stakes:
        forecasts = self.forecasts([pair_of(position)], Stage.LANDED)
        return Stakes(forecasts.item(PRIZE), forecasts.item(COST), worth_of_a_turn(forecasts).item())

    def win(self) -> float:
        """What it would be worth to win in this turn."""
        return 1.0 if self.patient else prize_for(self._encoder.margin)

    def worths(self, pairs: Sequence[Pair], stage: Stage, rolls: Sequence[int] = ()) -> list[float]:
        forecasts = self.forecasts(pairs, stage, rolls)
        values: list[float] = (2 * forecasts[:, CHANCE] - 1 if self.patient else forecasts[:, WORTH]).tolist()
        return values


def pair_of(position: Position) -> Pair:
    return position.player, position.rival
