"""The one filter. A face-down pirate and what the other seat's Sensor saw leave positions, steps and events here.

A `seat` of None stands for what both players know.
"""

from functools import lru_cache

from msgspec.structs import replace

from starfarers.engine.model.cards import Card, FaceDown, Pirate, face_down
from starfarers.engine.model.events import CardRevealed, Event, Peeked, PutBack, Visit
from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.position import Flight, Phase, Position, Sector
from starfarers.engine.model.steps import SENSOR_VERBS, Step, Verb, step
from starfarers.engine.rules.decks import in_order

_NONE: frozenset[Card] = frozenset()
MASKED = {verb: step(verb, "?") for verb in SENSOR_VERBS}
"""How these steps read to all but the seat whose they are."""


def known_position(position: Position, seat: Seat | None) -> Position:
    """The position with every card that the seat has not seen back in the pool."""
    known = position.copy()
    hidden = _NONE
    if position.unshown:
        own = _NONE if seat is None else position.glimpsed[seat]
        hidden = position.unshown - own
        known.unshown, known.glimpsed = own, (_NONE, own) if seat else (own, _NONE)
        if hidden:
            known.sectors, known.pool = undealt(position.sectors, position.pool, hidden)
    if known.flight is not None and (hidden or seat is not known.active or known.phase is Phase.PIRATE):
        _hide_in_flight(known, known.flight, seat is known.active)
    return known


@lru_cache(maxsize=64)
def undealt(
    sectors: tuple[Sector, ...], pool: tuple[Card, ...], hidden: frozenset[Card]
) -> tuple[tuple[Sector, ...], tuple[Card, ...]]:
    """The sectors and the pool, as if these dealt cards had never been seen."""
    return tuple([_without(sector, hidden) for sector in sectors]), in_order((*pool, *hidden))


def _without(sector: Sector, hidden: frozenset[Card]) -> Sector:
    if hidden.isdisjoint(sector.cards):
        return sector
    cards = tuple([card for card in sector.cards if card not in hidden])
    return Sector(cards, sector.undealt + len(sector.cards) - len(cards))


def _hide_in_flight(known: Position, flight: Flight, own_flight: bool) -> None:
    if not own_flight:
        flight.top = flight.bottom = ()
        flight.scanned = (None,) * len(flight.scanned)
        flight.foreseen = False
    if known.phase is Phase.PIRATE and not flight.foreseen:
        assert isinstance(flight.here, Pirate)
        flight.row = (*flight.row[:-1], Visit(face_down(flight.here.ransom)))
    placed = {*flight.top, *flight.bottom, *flight.scanned, *[visit.card for visit in flight.row]}
    flight.pile = tuple([card for card in known.sectors[flight.sector].cards if card not in placed])


def face_down_step(position: Position) -> Step:
    """How the last step reads while the pirate that it drew is not yet paid or fought."""
    pirate = position.flying.here
    assert isinstance(pirate, Pirate | FaceDown)
    return step(Verb.DRAW, face_down(pirate.ransom).id)


def known_event(event: Event, seat: Seat | None) -> Event:
    if isinstance(event, Peeked | PutBack) and event.seat is not seat:
        return replace(event, card=None)
    if isinstance(event, CardRevealed) and isinstance(event.card, Pirate):
        return replace(event, card=face_down(event.card.ransom))
    return event
