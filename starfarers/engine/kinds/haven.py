"""A haven saves all the groups aboard."""

from collections.abc import Sequence

from msgspec.structs import replace

from starfarers.engine.kinds.kind import CardKind, Deed
from starfarers.engine.model.cards import Haven
from starfarers.engine.model.events import Unloaded
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import No, Refusal
from starfarers.engine.model.steps import Step, Verb, step

UNLOAD = step(Verb.UNLOAD)


class HavenKind(CardKind[Haven]):
    def candidates(self, card: Haven) -> Sequence[Step]:
        return (UNLOAD,)

    def obstacle(self, card: Haven, position: Position, player: Player) -> Refusal | None:
        return None if player.aboard else No.NOBODY_ABOARD

    def deed(self, card: Haven, position: Position, player: Player, move: Step) -> Deed:
        emptied = replace(player, aboard=0, saved=player.saved + player.aboard)
        return Deed(move, emptied, Unloaded(position.active, card, player.aboard))
