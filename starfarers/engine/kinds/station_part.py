"""A station part is assembled stage by stage, after the flight, by the one player who began it."""

from collections.abc import Sequence

from msgspec.structs import replace

from starfarers.engine.kinds.kind import CardKind, Deed
from starfarers.engine.model.cards import StationPart
from starfarers.engine.model.events import Assembled
from starfarers.engine.model.pieces import minus
from starfarers.engine.model.player import Player, shortfall
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import No, Refusal
from starfarers.engine.model.steps import Step, Verb, step


class StationPartKind(CardKind[StationPart]):
    def candidates(self, card: StationPart) -> Sequence[Step]:
        return (step(Verb.ASSEMBLE, card.id),)

    def obstacle(self, card: StationPart, position: Position, player: Player) -> Refusal | None:
        if position.rival.project is card:
            return No.PART_TAKEN
        if player.project and player.project is not card:
            return No.OTHER_PART_IN_HAND
        return No.PART_FINISHED if position.part_finished else shortfall(player.stock, card.pay)

    def deed(self, card: StationPart, position: Position, player: Player, move: Step) -> Deed:
        stage, paid = player.stage + 1, player.with_stock(minus(player.stock, card.pay))
        event = Assembled(position.active, card, stage)
        if stage < card.stages:
            return Deed(move, replace(paid, project=card, stage=stage), event)
        return Deed(move, replace(paid, project=None, stage=0, parts=(*player.parts, card)), event, takes_card=True)
