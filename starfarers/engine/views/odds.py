"""Chances worked out from a view's position, so from no more than that seat knows."""

from functools import lru_cache
from itertools import accumulate
from math import exp, lgamma, log

from starfarers.engine.kinds.pirate import win_chance
from starfarers.engine.model.cards import Card, FaceDown, Pirate
from starfarers.engine.model.pieces import Gear
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import outcomes


def pirate_guesses(position: Position) -> list[tuple[Position, float]]:
    """The position once for each pirate that the face-down one can be, with its probability."""
    face_down = position.flying.here
    if not isinstance(face_down, FaceDown):
        return [(position, 1.0)]
    undrawn = position.copy()
    undrawn.flying.row, undrawn.phase = position.flying.row[:-1], Phase.DRAW
    undrawn.draws -= 1
    suspects = {
        draw: chance
        for draw, chance in outcomes(undrawn).items()
        if isinstance(card := position.cards.card_by_id[draw.subject], Pirate) and card.ransom == face_down.ransom
    }
    total = sum(suspects.values())
    return [(referee.after(undrawn, draw), chance / total) for draw, chance in suspects.items()]


def fight_chance(position: Position) -> float:
    """The chance of beating the current pirate."""
    numbers, cannons = position.cards.numbers, position.player.fit.points(Gear.CANNON)
    return sum(
        chance * win_chance(numbers, cannons, pirate.strength)
        for guess, chance in pirate_guesses(position)
        if isinstance(pirate := guess.flying.here, Pirate)
    )


def reach_chance(position: Position, speed: int, sensor_range: int = 0) -> float:
    """The chance that a flight turns up one given card of its sector, if the player flies on until then.

    A Sensor sends the other cards that it shows to the bottom. Pirates on the way are left out of account.
    """
    return min((speed + sensor_range) / position.cards.numbers.sector_size, 1.0)


def reach_chance_in_flight(position: Position, card: Card | None) -> float:
    """The chance that the rest of this flight turns up a card of its sector. None stands for one not yet seen."""
    flight = position.flying
    moves = flight.speed - len(flight.row)
    shuffled = len(flight.pile) + position.sectors[flight.sector].undealt
    if card is None or card in flight.pile:
        return min(max((moves - len(flight.top)) / max(shuffled, 1), 0.0), 1.0)
    return float(card in [*flight.top, *[None] * shuffled, *flight.bottom][:moves])


@lru_cache(maxsize=16)
def usual_range(throws: int, chance: float) -> tuple[int, int]:
    """The counts of one face that a fair die stays within at least 19 times in 20."""
    if chance == 1:
        return throws, throws
    ways = (lgamma(throws + 1) - lgamma(hits + 1) - lgamma(throws - hits + 1) for hits in range(throws + 1))
    likelihoods = (exp(way + hits * log(chance) + (throws - hits) * log(1 - chance)) for hits, way in enumerate(ways))
    at_most = list(accumulate(likelihoods))
    return sum(total <= 0.025 for total in at_most), sum(total < 0.975 for total in at_most)
