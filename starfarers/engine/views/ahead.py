"""What the pile of a flight still holds, as far as one seat knows."""

from typing import NamedTuple

from starfarers.engine.model.cards import Card
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.views.odds import pirate_guesses, reach_chance_in_flight


class Ahead(NamedTuple):
    """The known cards from the top, each with the chance to reach it; then the number and chance of the others."""

    known: dict[Card, float]
    unknown: int
    unknown_chance: float


def ahead(position: Position) -> Ahead:
    """A face-down pirate may be one of the known cards, which is then that much less likely to come."""
    known: dict[Card, float] = {}
    unknown, unknown_chance = 0, 0.0
    for guess, weight in pirate_guesses(position) if position.phase is Phase.PIRATE else [(position, 1.0)]:
        flight = guess.flying
        for card in (*flight.top, *flight.pile, *flight.bottom):
            known[card] = known.get(card, 0) + weight * reach_chance_in_flight(guess, card)
        unknown = max(unknown, guess.sectors[flight.sector].undealt)
        unknown_chance += weight * reach_chance_in_flight(guess, None)
    return Ahead(known, unknown, unknown_chance)
