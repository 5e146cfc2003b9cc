"""Finds each card's kind. The state machine, the planner and the advice all ask here what a ship can do at a card."""

from typing import Any, assert_never

from starfarers.engine.kinds.colony import ColonyKind
from starfarers.engine.kinds.kind import CardKind, Deed
from starfarers.engine.kinds.market import MarketKind
from starfarers.engine.kinds.mission import MissionKind
from starfarers.engine.kinds.pirate import PirateKind
from starfarers.engine.kinds.planets import LostPlanetKind, MissionPlanetKind
from starfarers.engine.model.cards import (
    Card,
    Colony,
    FaceDown,
    LostPlanet,
    Market,
    Mission,
    MissionPlanet,
    Pirate,
    Sighting,
)
from starfarers.engine.model.pieces import Ship
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import Refusal

_COLONY, _MARKET, _MISSION, _PIRATE = ColonyKind(), MarketKind(), MissionKind(), PirateKind()
_MISSION_PLANET, _LOST_PLANET = MissionPlanetKind(), LostPlanetKind()


def kind_of(card: Card | Mission) -> CardKind[Any]:
    match card:
        case Market():
            return _MARKET
        case MissionPlanet():
            return _MISSION_PLANET
        case Colony():
            return _COLONY
        case LostPlanet():
            return _LOST_PLANET
        case Pirate():
            return _PIRATE
        case Mission():
            return _MISSION
        case _:
            assert_never(card)


def site_for(card: Sighting) -> Ship | None:
    """The kind of ship that takes this card."""
    return None if isinstance(card, FaceDown) else kind_of(card).site_for(card)


def cards_at(position: Position, place: Card) -> list[Card | Mission]:
    """The card in the flight row, and the council's face-up cards for it."""
    cards: list[Card | Mission] = [place]
    for mission in position.missions:
        if mission.planet is place:
            cards.append(mission)
    return cards


def deeds_at(position: Position, player: Player, place: Card) -> list[Deed]:
    """Every way in which the player could spend an action on arriving there."""
    deeds = []
    for card in cards_at(position, place):
        kind = kind_of(card)
        for move in kind.moves(card, position, player):
            deeds.append(kind.deed(card, position, player, move))
    return deeds


def mission_refusal(position: Position, player: Player, mission: Mission) -> Refusal | None:
    """What the player would lack for it, on reaching its planet."""
    kind = kind_of(mission)
    return kind.refusal(mission, position, player, kind.candidates(mission)[0])
