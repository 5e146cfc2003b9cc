"""A mission is completed at its planet, by paying or having what it asks."""

from collections.abc import Sequence

from msgspec.structs import replace

from starfarers.engine.kinds.kind import CardKind, Deed
from starfarers.engine.kinds.reward import rewarded
from starfarers.engine.model.cards import Creature, Mission, Trace
from starfarers.engine.model.events import MissionCompleted
from starfarers.engine.model.pieces import BOOSTER, CANNON, minus
from starfarers.engine.model.player import Player, shortfall
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import No, Refusal, TooFewPoints, TooFewTraces
from starfarers.engine.model.steps import Step, Verb, step


class MissionKind(CardKind[Mission]):
    def candidates(self, card: Mission) -> Sequence[Step]:
        return (step(Verb.MISSION, card.id),)

    def obstacle(self, card: Mission, position: Position, player: Player) -> Refusal | None:
        if card in player.missions:
            return No.MISSION_NOT_OPEN
        if isinstance(card, Trace) and player.traces >= card.most:
            return No.ENOUGH_TRACES
        if isinstance(card, Creature) and player.traces < card.traces:
            return TooFewTraces(card.traces, player.traces)
        for gear, needed in ((BOOSTER, card.booster_points), (CANNON, card.cannon_points)):
            if needed and player.fit.points(gear) < needed:
                return TooFewPoints(gear, needed, player.fit.points(gear))
        return shortfall(player.stock, card.pay)

    def deed(self, card: Mission, position: Position, player: Player, move: Step) -> Deed:
        paid = replace(player, stock=minus(player.stock, card.pay), missions=(*player.missions, card))
        return Deed(move, rewarded(paid, card.reward), MissionCompleted(position.active, card), True, card.reward)
