"""A person's Elo rating, against rivals whose own are fixed."""

from collections.abc import Iterable
from datetime import datetime
from math import log10
from typing import NamedTuple

from starfarers.ai.bots.rivals import Rival, ladder, rivals_by_name
from starfarers.engine.model.pieces import MOON, Seat
from starfarers.engine.scenarios.registry import STANDARD
from starfarers.solo.seating import seat_of
from starfarers.storage import Header, Result

FIRST_RATING = 800
SETTLED_AFTER = 10
"""Until so many games, a rating moves twice as fast."""
_K = 32
_MOON_WINS = 0.57
_MOON_EDGE = 400 * log10(_MOON_WINS / (1 - _MOON_WINS))


class Rated(NamedTuple):
    """One rated game, and the rating after it."""

    game_id: str
    played: datetime
    rival: str
    won: bool
    rating: int
    change: int


def win_chance(rating: float, rival: Rival, seat: Seat | None = None) -> float:
    edge = 0 if seat is None else _MOON_EDGE if seat is MOON else -_MOON_EDGE
    return 1 / (1 + 10 ** ((rival.rating - rating - edge) / 400))


def even_rival(rating: float) -> Rival:
    return min(ladder(), key=lambda rival: abs(rival.rating - rating))


def is_for_rating(header: Header) -> bool:
    """Whether it counts, unless it is assisted. Not so a daily game, whose dice can be learnt by playing it again."""
    unusual = header.unusual_start or header.edited_cards or header.challenge or header.tutorial
    levels = [player.level for player in header.players if player.level]
    return header.way == STANDARD.name and not unusual and len(levels) == 1 and levels[0] in rivals_by_name()


def curve(results: Iterable[Result], name: str) -> list[Rated]:
    """Oldest first."""
    rating, points = float(FIRST_RATING), list[Rated]()
    for result in sorted(results, key=lambda result: (result.header.played, result.id)):
        header = result.header
        seat = seat_of(name, header.players)
        if result.struck or header.assisted or seat is None or not is_for_rating(header):
            continue
        rival = rivals_by_name()[header.players[seat.rival].level or ""]
        won, before = header.winner is seat, round(rating)
        rating += _K * (2 if len(points) < SETTLED_AFTER else 1) * (won - win_chance(rating, rival, seat))
        points.append(Rated(result.id, header.played, rival.id, won, round(rating), round(rating) - before))
    return points


def rating_after(points: list[Rated]) -> int:
    return points[-1].rating if points else FIRST_RATING
