"""Piles of cards. A sector's cards are dealt when first looked at, so no hidden order exists to leak."""

from collections.abc import Iterable
from operator import attrgetter
from typing import TypeVar

from starfarers.engine.model.cards import Card, Printed
from starfarers.engine.model.position import Position, Sector

P = TypeVar("P", bound=Printed)
T = TypeVar("T")
_ID = attrgetter("id")
Places = tuple[tuple[int, tuple[Card, ...]], ...]


def in_order(cards: Iterable[P]) -> tuple[P, ...]:
    """By id, so that the order says nothing about who saw what when."""
    return tuple(sorted(cards, key=_ID))


def without(cards: tuple[T, ...], card: T) -> tuple[T, ...]:
    rest = [*cards]
    rest.remove(card)
    return tuple(rest)


def stacked(cards: Iterable[P]) -> tuple[P, ...]:
    return tuple(sorted(cards, key=attrgetter("tier", "id")))


def top_tier(deck: tuple[P, ...]) -> tuple[P, ...]:
    """The cards of a stacked deck that can come next, all equally likely."""
    return tuple([card for card in deck if card.tier == deck[0].tier])


def next_places(position: Position) -> Places:
    """What the top of the flight's pile can be: so many equally likely places, each holding one of these cards."""
    flight = position.flying
    if flight.top:
        return ((1, flight.top[:1]),)
    undealt = position.sectors[flight.sector].undealt
    if flight.pile or undealt:
        return ((len(flight.pile), flight.pile), (undealt, position.pool))
    return ((1, flight.bottom[:1]),)


def lift(position: Position, card: Card) -> None:
    """Takes the card off the flight's pile, dealing it to the sector if nobody has looked at it before."""
    flight = position.flying
    if flight.top:
        flight.top = flight.top[1:]
    elif card in flight.pile:
        flight.pile = without(flight.pile, card)
    elif card in flight.bottom:
        flight.bottom = flight.bottom[1:]
    else:
        cards, undealt = position.sectors[flight.sector]
        position.put_sector(flight.sector, Sector(in_order((*cards, card)), undealt - 1))
        position.pool = without(position.pool, card)
        position.unshown |= {card}


def glimpse(position: Position, card: Card) -> None:
    """The player on turn sees the card in private."""
    if card in position.unshown:
        moon, sun = position.glimpsed
        position.glimpsed = (moon, sun | {card}) if position.active else (moon | {card}, sun)


def show(position: Position, card: Card) -> None:
    """Both players see the card."""
    if card in position.unshown:
        position.unshown -= {card}
        position.glimpsed = tuple([seen - {card} for seen in position.glimpsed])
