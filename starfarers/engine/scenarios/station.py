"""The Diplomatic Station: build more of its parts, stage by stage, than the rival can."""

from typing import Any, ClassVar

from starfarers.engine.cardfile.card_types import Fields, Row
from starfarers.engine.cardfile.readers import number
from starfarers.engine.cardfile.schema import FACES_BY_LEVEL
from starfarers.engine.model.cards import Card, CardSet, LostPlanet, MissionPlanet, Numbers, Pirate
from starfarers.engine.model.outcome import Score, Source
from starfarers.engine.model.pieces import SEATS
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.scenarios.variant import Variant
from starfarers.language import N_


class Station(Variant):
    name = "station"
    title = N_("The Diplomatic Station")
    fields: ClassVar[Fields] = {"entertainment": FACES_BY_LEVEL, "extra_picks": number(0, 2)}

    def recast(self, card: Card, file: Row) -> Card:
        if isinstance(card, Pirate):
            return card.changed(reward=card.reward._replace(picks=card.reward.picks + file["extra_picks"]))
        return card.becoming(LostPlanet) if isinstance(card, MissionPlanet) else card

    def finished(self, cards: CardSet, file: Row) -> CardSet:
        return cards.changed(numbers=cards.numbers.changed(encore_faces=tuple(map(tuple, file["entertainment"]))))

    def score(self, numbers: Numbers, player: Player, rival: Player) -> Score:
        return {Source.PARTS: len(player.parts)}

    def summarise(self, position: Position, summary: dict[str, Any]) -> None:
        super().summarise(position, summary)
        for seat, player in zip(SEATS, position.players, strict=True):
            summary[str(seat)] |= {"part": player.project and player.project.id, "stage": player.stage}
