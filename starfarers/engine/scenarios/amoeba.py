"""The Space Amoeba: track a creature with science, then bring enough cannons to end it."""

from typing import ClassVar

from starfarers.engine.cardfile.card_types import Fields, Row
from starfarers.engine.cardfile.readers import number
from starfarers.engine.model.cards import (
    Anomaly,
    Card,
    CouncilCard,
    Creature,
    Errand,
    LostPlanet,
    MissionPlanet,
    Numbers,
)
from starfarers.engine.model.outcome import Score, Source
from starfarers.engine.model.pieces import DIAL_SIZE
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.scenarios.variant import Variant
from starfarers.language import N_


class Amoeba(Variant):
    name = "amoeba"
    title = N_("The Space Amoeba")
    fields: ClassVar[Fields] = {"analysis_science": number(1, DIAL_SIZE)}

    def recast(self, card: Card, file: Row) -> Card:
        if isinstance(card, LostPlanet):
            return card.becoming(Anomaly, science=file["analysis_science"])
        return card.changed(errand=Errand.TRACES) if isinstance(card, MissionPlanet) else card

    def due_next(self, position: Position) -> tuple[CouncilCard, ...]:
        """The creature replaces the last trace that it takes, or a rival without traces could stall the game."""
        traces = position.player.traces
        return tuple([card for card in position.council if isinstance(card, Creature) and traces >= card.traces])

    def score(self, numbers: Numbers, player: Player, rival: Player) -> Score:
        return {Source.TRACES: player.traces, Source.CREATURE: len(player.missions) - player.traces}
