"""Finds each card's kind. The state machine, the planner and the advice all ask here what a ship can do at a card."""

from typing import Any, assert_never

from starfarers.engine.kinds.anomaly import AnomalyKind
from starfarers.engine.kinds.call import CallKind
from starfarers.engine.kinds.colony import ColonyKind
from starfarers.engine.kinds.haven import HavenKind
from starfarers.engine.kinds.idle import IdleKind, MissionPlanetKind
from starfarers.engine.kinds.kind import CardKind, Deed
from starfarers.engine.kinds.market import MarketKind
from starfarers.engine.kinds.mission import MissionKind
from starfarers.engine.kinds.pirate import PirateKind
from starfarers.engine.kinds.station_part import StationPartKind
from starfarers.engine.model.cards import (
    Anomaly,
    Call,
    Card,
    Colony,
    CouncilCard,
    FaceDown,
    Haven,
    Impact,
    LostPlanet,
    Market,
    Mission,
    MissionPlanet,
    Pirate,
    Sighting,
    StationPart,
)
from starfarers.engine.model.pieces import Ship
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import Refusal

_COLONY, _MARKET, _MISSION, _PIRATE = ColonyKind(), MarketKind(), MissionKind(), PirateKind()
_MISSION_PLANET, _IDLE, _ANOMALY = MissionPlanetKind(), IdleKind(), AnomalyKind()
_CALL, _HAVEN, _STATION_PART = CallKind(), HavenKind(), StationPartKind()


def kind_of(card: Card | CouncilCard) -> CardKind[Any]:
    match card:
        case Market():
            return _MARKET
        case MissionPlanet():
            return _MISSION_PLANET
        case Colony():
            return _COLONY
        case LostPlanet() | Impact():
            return _IDLE
        case Pirate():
            return _PIRATE
        case Mission():
            return _MISSION
        case Anomaly():
            return _ANOMALY
        case Call():
            return _CALL
        case Haven():
            return _HAVEN
        case StationPart():
            return _STATION_PART
        case _:
            assert_never(card)


def site_for(card: Sighting) -> Ship | None:
    """The kind of ship that takes this card."""
    return None if isinstance(card, FaceDown) else kind_of(card).site_for(card)


def cards_at(position: Position, place: Card) -> list[Card | CouncilCard]:
    """The card in the flight row, and the council's face-up cards for it."""
    cards: list[Card | CouncilCard] = [place]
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


def obstacle(position: Position, player: Player, card: Card | CouncilCard) -> Refusal | None:
    """What the player would lack for the card, on reaching it."""
    return kind_of(card).obstacle(card, position, player)
