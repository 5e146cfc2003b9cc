"""A call has groups of refugees waiting at its planet. A ship with room must take as many as fit."""

from collections.abc import Sequence

from msgspec.structs import replace

from starfarers.engine.kinds.kind import CardKind, Deed
from starfarers.engine.model.cards import Call
from starfarers.engine.model.events import Boarded
from starfarers.engine.model.player import Player, cabins
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import No, Refusal
from starfarers.engine.model.steps import Step, Verb, step


def waiting(call: Call, player: Player, rival: Player) -> int:
    return call.groups - player.answered.count(call) - rival.answered.count(call)


class CallKind(CardKind[Call]):
    compulsory = True

    def candidates(self, card: Call) -> Sequence[Step]:
        return (step(Verb.BOARD, card.id),)

    def obstacle(self, card: Call, position: Position, player: Player) -> Refusal | None:
        if not waiting(card, player, position.rival):
            return No.MISSION_NOT_OPEN
        return None if player.aboard < cabins(position.cards.numbers, player.fit) else No.NO_CABINS

    def deed(self, card: Call, position: Position, player: Player, move: Step) -> Deed:
        left = waiting(card, player, position.rival)
        groups = min(left, cabins(position.cards.numbers, player.fit) - player.aboard)
        carrier = replace(player, aboard=player.aboard + groups, answered=player.answered + (card,) * groups)
        return Deed(move, carrier, Boarded(position.active, card, groups), takes_card=groups == left)
