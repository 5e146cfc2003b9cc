"""A colony is settled by giving up a colony ship."""

from collections.abc import Sequence

from msgspec.structs import replace

from starfarers.engine.kinds.kind import CardKind, Deed
from starfarers.engine.model.cards import Colony
from starfarers.engine.model.events import Colonized
from starfarers.engine.model.pieces import COLONY_SHIP, Ship
from starfarers.engine.model.player import Player, ship_refusal
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import Refusal
from starfarers.engine.model.steps import Step, Verb, step

COLONIZE = step(Verb.COLONIZE)


class ColonyKind(CardKind[Colony]):
    def site_for(self, card: Colony) -> Ship:
        return COLONY_SHIP

    def candidates(self, card: Colony) -> Sequence[Step]:
        return (COLONIZE,)

    def obstacle(self, card: Colony, position: Position, player: Player) -> Refusal | None:
        return ship_refusal(player, COLONY_SHIP)

    def deed(self, card: Colony, position: Position, player: Player, move: Step) -> Deed:
        settled = replace(player, fit=player.fit.with_ships(COLONY_SHIP, -1), colonies=(*player.colonies, card))
        return Deed(
            move, settled, Colonized(position.active, card, position.cards.numbers.holdings_score), takes_card=True
        )
