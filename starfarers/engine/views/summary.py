"""The public position as plain data."""

from collections.abc import Iterable
from typing import Any

from starfarers.engine.model.cards import Printed
from starfarers.engine.model.pieces import KIND_BY_NAME, MODULE_BY_NAME, SEAT_BY_NAME, Seat
from starfarers.engine.model.position import Position
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.scenarios.registry import scenario_of

SEAT_NAMES = tuple(SEAT_BY_NAME)


def name_of(seat: Seat | None) -> str | None:
    """A seat as the public interface names it: "moon", "sun" or None."""
    return None if seat is None else SEAT_NAMES[seat]


def _ids(cards: Iterable[Printed]) -> list[str]:
    return sorted([card.id for card in cards])


def _holdings(position: Position, seat: Seat) -> dict[str, Any]:
    player = position.players[seat]
    fit = player.fit
    return {
        **dict(zip(KIND_BY_NAME, player.stock, strict=True)),
        "colony_ships": fit.colony_ships,
        "trade_ships": fit.trade_ships,
        "boosters": list(fit.boosters),
        "cannons": list(fit.cannons),
        "modules": {name: level for name, level in zip(MODULE_BY_NAME, fit.modules, strict=True) if level},
        "colonies": _ids(player.colonies),
        "posts": _ids(player.posts),
        "fame": player.fame,
        "friendship": player.friendship,
        "vp": victory_points(position, seat),
    }


def summary(position: Position) -> dict[str, Any]:
    public = {
        "turn": position.turn,
        "to_move": name_of(position.to_move),
        "winner": name_of(position.winner),
        "missions": _ids(position.missions),
        **{name: _holdings(position, seat) for name, seat in SEAT_BY_NAME.items()},
    }
    scenario_of(position.cards).summarise(position, public)
    return public
