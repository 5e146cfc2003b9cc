"""The free module, and the passing of the turn."""

from msgspec.structs import replace

from starfarers.engine.model.events import Started, TurnBegan
from starfarers.engine.model.pieces import MODULE_BY_NAME, MOON, SUN, Seat
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb, step

STARTS = tuple(step(Verb.START, name) for name in MODULE_BY_NAME)
DONE = step(Verb.DONE)


def mission_due(position: Position) -> bool:
    return len(position.missions) < position.cards.numbers.open_missions and bool(position.council)


def continue_set_up(position: Position) -> None:
    position.phase = Phase.COUNCIL if mission_due(position) else Phase.START


def start(position: Position, move: Step) -> None:
    seat, module = position.actor, MODULE_BY_NAME[move.subject]
    player = position.players[seat]
    position.put(seat, replace(player, fit=player.fit.with_module(module, 1)))
    position.tell(Started(seat, module))
    if seat is MOON:
        position.active = position.actor = SUN
    else:
        _begin_turn(position, MOON)


def end_turn(position: Position, move: Step) -> None:
    _begin_turn(position, position.active.rival)


def _begin_turn(position: Position, seat: Seat) -> None:
    position.active = position.actor = seat
    position.turn += 1
    position.roll = position.draws = position.forced = 0
    position.posts_used, position.posts_closed = (), False
    position.phase = Phase.ROLL
    position.tell(TurnBegan(seat, position.turn))
