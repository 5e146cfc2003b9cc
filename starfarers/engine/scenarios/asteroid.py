"""The Asteroid: ferry refugees to the haven before the impact, through more pirates than usual."""

from typing import Any, ClassVar

from starfarers.engine.cardfile.build import printed_in
from starfarers.engine.cardfile.card_types import Fields, Row
from starfarers.engine.cardfile.readers import an_id, list_of, number, table
from starfarers.engine.cardfile.scenario_file import IDS
from starfarers.engine.cardfile.schema import WORDS
from starfarers.engine.kinds.call import waiting
from starfarers.engine.model.cards import Call, Card, CardSet, Errand, Haven, Impact, MissionPlanet, Numbers
from starfarers.engine.model.outcome import Ending, Score, Source
from starfarers.engine.model.pieces import ASTRO, MOON, SEATS, SECTORS, SUN, Seat
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.scenarios.variant import Variant, sector_card
from starfarers.language import N_


class Asteroid(Variant):
    name = "asteroid"
    title = N_("The Asteroid")
    races = False
    fields: ClassVar[Fields] = {
        "cabin_size": number(1, 2),
        "haven": table({"id": an_id} | WORDS),
        "landmarks": list_of(an_id, SECTORS, SECTORS),
        "reserve": table({"keep": IDS, "rest_tier": number(1, 9), "last": IDS, "last_tier": number(1, 9)}),
    }

    def recast(self, card: Card, file: Row) -> Card:
        reserve = file["reserve"]
        if card.id == file["haven"]["id"]:
            return Haven(**printed_in({**file["haven"], "tier": card.tier}))
        if card.tier and card.id not in reserve["keep"]:
            return card.changed(tier=reserve["last_tier" if card.id in reserve["last"] else "rest_tier"])
        return card.changed(errand=Errand.CALLS) if isinstance(card, MissionPlanet) else card

    def finished(self, cards: CardSet, file: Row) -> CardSet:
        _haven, *landmarks = (sector_card(cards, name) for name in (file["haven"]["id"], *file["landmarks"]))
        return cards.changed(landmarks=tuple(landmarks), numbers=cards.numbers.changed(cabin_size=file["cabin_size"]))

    def score(self, numbers: Numbers, player: Player, rival: Player) -> Score:
        return {Source.SAVED: player.saved, Source.ABOARD: player.aboard, Source.PIRATES: player.fame}

    def end_chance(self, position: Position, player: Player, rival: Player) -> float:
        impact = next((card for card in position.council if isinstance(card, Impact)), None)
        if impact is None:
            return 1.0
        calls = sum([isinstance(card, Call) and waiting(card, player, rival) > 0 for card in position.missions])
        draws = (
            position.cards.numbers.open_missions - calls - sum([card.tier < impact.tier for card in position.council])
        )
        return min(max(draws / sum([card.tier == impact.tier for card in position.council]), 0.0), 1.0)

    def verdict(self, position: Position) -> tuple[Seat, Ending] | None:
        if not any(isinstance(card, Impact) for card in position.missions):
            return None
        numbers, (moon, sun) = position.cards.numbers, position.players
        if lead := self.points(numbers, moon, sun) - self.points(numbers, sun, moon):
            return MOON if lead > 0 else SUN, Ending.IMPACT
        if lead := moon.stock[ASTRO] - sun.stock[ASTRO]:
            return MOON if lead > 0 else SUN, Ending.IMPACT_ON_ASTRO
        return SUN, Ending.IMPACT_ON_SEAT

    def summarise(self, position: Position, summary: dict[str, Any]) -> None:
        super().summarise(position, summary)
        calls = {card.id: waiting(card, *position.players) for card in position.missions if isinstance(card, Call)}
        summary |= {"missions": sorted(calls), "waiting": calls}
        for seat, player in zip(SEATS, position.players, strict=True):
            summary[str(seat)] |= {"aboard": player.aboard, "saved": player.saved}
