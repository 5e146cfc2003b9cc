"""Whether a game has stopped getting anywhere, which edited cards can bring about."""

from collections.abc import Sequence
from itertools import takewhile

from starfarers.engine.model.pieces import NOTHING
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position

QUIET_TURNS = 40


def _progress(position: Position) -> list[Player]:
    return [player.with_stock(NOTHING) for player in position.players]


def is_stuck(positions: Sequence[Position]) -> bool:
    """Whether nothing has been built, won or taken for `QUIET_TURNS`. The positions are in the order of play."""
    now = positions[-1]
    recent = list(takewhile(lambda position: position.turn >= now.turn - QUIET_TURNS, reversed(positions)))
    return len(recent) < len(positions) and all(_progress(position) == _progress(now) for position in recent)
