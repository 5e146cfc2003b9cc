"""The state machine: which steps each phase takes, and the rule that each one goes to."""

from collections.abc import Callable
from dataclasses import dataclass

from starfarers.engine.errors import IllegalMove
from starfarers.engine.model.events import Event, TitleGained, TitleLost, Won
from starfarers.engine.model.pieces import NOTHING, TITLES
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import CHANCE_PHASES, NOBODY_DECIDES, Phase, Position
from starfarers.engine.model.refusals import No, NotNow, Refusal
from starfarers.engine.model.steps import CHANCE_VERBS, Step, Verb
from starfarers.engine.rules import (
    actions,
    assembling,
    chance,
    combat,
    commerce,
    flight,
    picks,
    production,
    shipyard,
    turns,
)
from starfarers.engine.rules.scoring import title_holder
from starfarers.language import N_


def _by_chance(position: Position, outcome: Step) -> Refusal | None:
    return None if chance.is_possible(position, outcome) else No.IMPOSSIBLE


@dataclass(frozen=True, slots=True)
class Rule:
    phase: Phase
    apply: Callable[[Position, Step], None]
    refusal: Callable[[Position, Step], Refusal | None] | None = None


_RULES = {
    Verb.OMIT: Rule(Phase.OMIT, turns.omit, turns.choice_refusal),
    Verb.START: Rule(Phase.START, turns.start, turns.choice_refusal),
    Verb.ROLL: Rule(Phase.ROLL, production.roll, _by_chance),
    Verb.PRODUCE: Rule(Phase.PRODUCE, production.produce, production.produce_refusal),
    Verb.FLY: Rule(Phase.SECTOR, flight.fly, flight.fly_refusal),
    Verb.PEEK: Rule(Phase.PEEK, flight.peek, _by_chance),
    Verb.TOP: Rule(Phase.SENSOR, flight.put_back, flight.sensor_refusal),
    Verb.BOTTOM: Rule(Phase.SENSOR, flight.put_back, flight.sensor_refusal),
    Verb.DRAW: Rule(Phase.DRAW, flight.draw, _by_chance),
    Verb.NEXT: Rule(Phase.CARD, flight.fly_on, actions.leaving_refusal),
    Verb.END: Rule(Phase.CARD, flight.end, actions.leaving_refusal),
    **dict.fromkeys(
        (Verb.BUY, Verb.SELL, Verb.COLONIZE, Verb.FOUND, Verb.ANALYZE, Verb.UNLOAD),
        Rule(Phase.CARD, actions.act, actions.action_refusal),
    ),
    Verb.MISSION: Rule(Phase.CARD, actions.act, actions.council_refusal),
    Verb.BOARD: Rule(Phase.CARD, actions.act, actions.council_refusal),
    Verb.PAY: Rule(Phase.PIRATE, combat.pay, combat.pay_refusal),
    Verb.FIGHT: Rule(Phase.PIRATE, combat.fight),
    Verb.COMBAT: Rule(Phase.COMBAT, combat.combat, _by_chance),
    Verb.LOSE: Rule(Phase.LOSE, combat.lose, combat.lose_refusal),
    Verb.TAKE: Rule(Phase.PICK, actions.take, picks.take_refusal),
    Verb.REFILL: Rule(Phase.REFILL, flight.refill, _by_chance),
    Verb.COUNCIL: Rule(Phase.COUNCIL, actions.post_mission, _by_chance),
    Verb.BUILD: Rule(Phase.BUILD, shipyard.build, shipyard.build_refusal),
    Verb.UPGRADE: Rule(Phase.BUILD, shipyard.build, shipyard.build_refusal),
    Verb.ASSEMBLE: Rule(Phase.BUILD, assembling.assemble, actions.council_refusal),
    Verb.SCRAP: Rule(Phase.BUILD, shipyard.scrap, shipyard.scrap_refusal),
    Verb.POST: Rule(Phase.BUILD, commerce.use_post, commerce.post_refusal),
    Verb.FORCE: Rule(Phase.BUILD, commerce.force, commerce.force_refusal),
    Verb.OFFER: Rule(Phase.BUILD, commerce.make_offer, commerce.offer_refusal),
    Verb.ACCEPT: Rule(Phase.OFFER, commerce.answer),
    Verb.DECLINE: Rule(Phase.OFFER, commerce.answer),
    Verb.DONE: Rule(Phase.BUILD, turns.end_turn),
}


def construction_moves(position: Position) -> list[Step]:
    """The moves of trade and build that are no deals, but for ending the turn."""
    return shipyard.shipyard_moves(position) + assembling.assembly_moves(position)


def _build_moves(position: Position) -> list[Step]:
    moves = construction_moves(position) + commerce.post_moves(position) + commerce.force_moves(position)
    moves.append(turns.DONE)
    return moves


_MOVES: dict[Phase, Callable[[Position], list[Step]]] = {
    **dict.fromkeys(NOBODY_DECIDES, lambda position: []),
    Phase.OMIT: turns.choice_moves,
    Phase.START: turns.choice_moves,
    Phase.PRODUCE: production.produce_moves,
    Phase.SECTOR: lambda position: [*flight.FLIGHTS],
    Phase.SENSOR: flight.sensor_moves,
    Phase.CARD: actions.card_moves,
    Phase.PIRATE: combat.pirate_moves,
    Phase.PICK: picks.take_moves,
    Phase.LOSE: combat.lose_moves,
    Phase.BUILD: _build_moves,
    Phase.OFFER: lambda position: [*commerce.ANSWERS],
}

_AWAITED = {
    Phase.OMIT: N_("a module must be left out"),
    Phase.START: N_("a first module must be chosen"),
    Phase.ROLL: N_("the yellow die must be rolled"),
    Phase.PRODUCE: N_("a colony must be chosen to produce"),
    Phase.SECTOR: N_("a sector must be chosen"),
    Phase.PEEK: N_("the Sensor must show its next card"),
    Phase.SENSOR: N_("the Sensor's cards must be put back"),
    Phase.DRAW: N_("a card must be turned up"),
    Phase.CARD: N_("the mothership is in flight"),
    Phase.PIRATE: N_("the pirate must be paid or fought"),
    Phase.COMBAT: N_("the blue dice must be rolled"),
    Phase.PICK: N_("a resource must be picked"),
    Phase.LOSE: N_("a module must be chosen to take the damage"),
    Phase.REFILL: N_("the card must be replaced from the reserve"),
    Phase.COUNCIL: N_("a new mission must be turned up"),
    Phase.BUILD: N_("it is time to trade and build"),
    Phase.OFFER: N_("the offer must be accepted or declined"),
}


def legal_moves(position: Position) -> list[Step]:
    """Every legal move but offers, which are open-ended. None while chance is due."""
    return _MOVES[position.phase](position)


def refusal(position: Position, step: Step) -> Refusal | None:
    """Why the move or chance step cannot come next, if it cannot."""
    rule = _RULES.get(step.verb)
    if rule is None:
        return No.SET_UP_STEP
    if rule.phase is position.phase:
        return rule.refusal(position, step) if rule.refusal else None
    return No.GAME_OVER if position.phase is Phase.OVER else NotNow(_AWAITED[position.phase])


def check_move(position: Position, move: Step) -> None:
    """Raises IllegalMove unless a player may make this move."""
    if why := No.CHANCE if move.verb in CHANCE_VERBS else refusal(position, move):
        raise IllegalMove(str(why))


def apply(position: Position, step: Step) -> None:
    """Takes a step that is known to be possible, in place."""
    if position.phase in CHANCE_PHASES:
        position.draws += 1
    _RULES[step.verb].apply(position, step)


def after(position: Position, step: Step) -> Position:
    position = position.copy()
    apply(position, step)
    return position


def _beside_stock(position: Position) -> list[Player]:
    """Most steps change no more than stock, and so no title."""
    return [player.with_stock(NOTHING) for player in position.players]


def play_out(position: Position, step: Step) -> tuple[Position, tuple[Event, ...]]:
    """The position after a step that is known to be possible, and all that happened on the way."""
    events: list[Event] = []
    result = position.copy()
    result.journal = events
    apply(result, step)
    result.journal = None
    for title in TITLES if _beside_stock(result) != _beside_stock(position) else ():
        old, new = title_holder(position, title), title_holder(result, title)
        if old is not new:
            events += [
                change(seat, title) for change, seat in ((TitleLost, old), (TitleGained, new)) if seat is not None
            ]
    if result.outcome:
        events.append(Won(result.outcome.winner, result.outcome))
    return result, tuple(events)
