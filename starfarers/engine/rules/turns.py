"""Leaving modules out, the free module, and the passing of the turn."""

from msgspec.structs import replace

from starfarers.engine.model.events import Omitted, Started, TurnBegan
from starfarers.engine.model.pieces import MODULE_BY_NAME, MOON, SUN, Seat
from starfarers.engine.model.player import copies
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.refusals import DoesNotFit, Fitting, Refusal
from starfarers.engine.model.steps import Step, Verb, step

DONE = step(Verb.DONE)


def mission_due(position: Position) -> bool:
    return len(position.missions) < position.cards.numbers.open_missions and bool(position.council)


def continue_set_up(position: Position) -> None:
    """Moon makes all its choices, and then Sun."""
    numbers, fit = position.cards.numbers, position.player.fit
    if mission_due(position):
        position.phase = Phase.COUNCIL
    elif len(fit.omitted) < numbers.omissions:
        position.phase = Phase.OMIT
    elif numbers.free_module and not any(fit.modules):
        position.phase = Phase.START
    elif position.active is MOON:
        position.active = position.actor = SUN
        continue_set_up(position)
    else:
        _begin_turn(position, MOON)


def choice_refusal(position: Position, move: Step) -> Refusal | None:
    numbers, module = position.cards.numbers, MODULE_BY_NAME[move.subject]
    left, supply = copies(numbers, position.player.fit, module), numbers.supply[module]
    if not left:
        return DoesNotFit(module, Fitting.OMITTED if supply.copies else Fitting.ABSENT)
    return DoesNotFit(module, Fitting.KEPT) if move.verb is Verb.OMIT and left <= supply.kept else None


def module_choices(position: Position) -> list[Step]:
    """A move for each module of this game, refused or not."""
    verb = Verb.OMIT if position.phase is Phase.OMIT else Verb.START
    return [step(verb, str(module)) for module in position.cards.numbers.modules]


def choice_moves(position: Position) -> list[Step]:
    return [move for move in module_choices(position) if not choice_refusal(position, move)]


def omit(position: Position, move: Step) -> None:
    module, player = MODULE_BY_NAME[move.subject], position.player
    fit = replace(player.fit, omitted=tuple(sorted((*player.fit.omitted, module))))
    position.put(position.active, replace(player, fit=fit))
    position.tell(Omitted(position.active, module))
    continue_set_up(position)


def start(position: Position, move: Step) -> None:
    module, player = MODULE_BY_NAME[move.subject], position.player
    position.put(position.active, replace(player, fit=player.fit.with_module(module, 1)))
    position.tell(Started(position.active, module))
    continue_set_up(position)


def end_turn(position: Position, move: Step) -> None:
    _begin_turn(position, position.active.rival)


def _begin_turn(position: Position, seat: Seat) -> None:
    position.active = position.actor = seat
    position.turn += 1
    position.roll = position.draws = position.forced = 0
    position.posts_used, position.posts_closed, position.part_finished = (), False, False
    position.phase = Phase.ROLL
    position.tell(TurnBegan(seat, position.turn))
