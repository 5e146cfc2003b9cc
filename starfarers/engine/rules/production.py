"""The production phase: the yellow die, both players' modules, then one colony each."""

from functools import lru_cache

from starfarers.engine.model.cards import Colony, Numbers, Workshop
from starfarers.engine.model.events import Produced, Rolled
from starfarers.engine.model.pieces import ENTERTAINMENT, KIND_BY_NAME, UNITS, Kind, Module, Seat
from starfarers.engine.model.player import Fit, bay_full
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.refusals import No, Refusal
from starfarers.engine.model.steps import Step, Verb, step


@lru_cache(maxsize=1 << 13)
def working_modules(numbers: Numbers, seat: Seat, fit: Fit, face: int) -> tuple[Workshop, ...]:
    return tuple([shop for shop in numbers.workshops if face in shop.faces[seat][fit.modules[shop.module]]])


def producers(position: Position, seat: Seat) -> dict[Kind, Colony]:
    """The colonies that show the roll and have room for what they make. One of them produces."""
    player, face, with_room = position.players[seat], position.roll, {}
    for colony in player.colonies:
        if colony.face == face and not bay_full(player.stock, position.capacity(seat), colony.resource):
            with_room[colony.resource] = colony
    return with_room


def roll(position: Position, chance: Step) -> None:
    position.roll = face = chance.numbers[0]
    active = position.active
    position.tell(Rolled(active, face))
    seats = (active, active.rival)
    for seat in seats:
        for shop in working_modules(position.cards.numbers, seat, position.players[seat].fit, face):
            _produce(position, seat, shop.kind, module=shop.module)
    encores = position.cards.numbers.encore_faces
    for seat in seats:
        position.producing += (
            (seat, seat) if face in encores[position.players[seat].fit.modules[ENTERTAINMENT]] else (seat,)
        )
    _run_colonies(position)


def produce_moves(position: Position) -> list[Step]:
    return [step(Verb.PRODUCE, str(kind)) for kind in sorted(producers(position, position.actor))]


def produce_refusal(position: Position, move: Step) -> Refusal | None:
    return None if KIND_BY_NAME[move.subject] in producers(position, position.actor) else No.NOT_PRODUCED


def produce(position: Position, move: Step) -> None:
    seat, kind = position.actor, KIND_BY_NAME[move.subject]
    _produce(position, seat, kind, producers(position, seat)[kind])
    _run_colonies(position)


def _run_colonies(position: Position) -> None:
    while position.producing:
        seat, position.producing = position.producing[0], position.producing[1:]
        choices = producers(position, seat)
        if len(choices) > 1:
            position.phase, position.actor = Phase.PRODUCE, seat
            return
        # With no room anywhere, the first matching colony's unit is the one that is lost.
        for colony in choices.values() or position.players[seat].colonies:
            if colony.face == position.roll:
                _produce(position, seat, colony.resource, colony)
                break
    position.phase, position.actor = Phase.SECTOR, position.active


def _produce(
    position: Position, seat: Seat, kind: Kind, colony: Colony | None = None, module: Module | None = None
) -> None:
    kept = not bay_full(position.players[seat].stock, position.capacity(seat), kind)
    if kept:
        position.give(seat, UNITS[kind])
    position.tell(Produced(seat, kind, kept, colony, module))
