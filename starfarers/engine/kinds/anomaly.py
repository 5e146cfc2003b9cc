"""An anomaly gives science to a ship with the Analysis module."""

from collections.abc import Sequence

from starfarers.engine.kinds.kind import CardKind, Deed
from starfarers.engine.model.cards import Anomaly
from starfarers.engine.model.events import Analyzed
from starfarers.engine.model.pieces import ANALYSIS, SCIENCE, lot
from starfarers.engine.model.player import Player, capacities, overflow
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import No, Refusal
from starfarers.engine.model.steps import Step, Verb, step

ANALYZE = step(Verb.ANALYZE)


class AnomalyKind(CardKind[Anomaly]):
    def candidates(self, card: Anomaly) -> Sequence[Step]:
        return (ANALYZE,)

    def obstacle(self, card: Anomaly, position: Position, player: Player) -> Refusal | None:
        if not player.fit.modules[ANALYSIS]:
            return No.NO_ANALYSIS_MODULE
        return overflow(player.stock, capacities(position.cards.numbers, player.fit), lot(card.science, SCIENCE))

    def deed(self, card: Anomaly, position: Position, player: Player, move: Step) -> Deed:
        return Deed(move, player.given(lot(card.science, SCIENCE)), Analyzed(position.active, card))
