"""What the planner means to do after a move, to the end of the turn."""

from collections.abc import Sequence
from itertools import chain

from starfarers.ai.coach.phrases import phrase
from starfarers.ai.coach.reports import Plan, Said
from starfarers.ai.search.building import after_building, best_of, landed
from starfarers.ai.search.flying import pile_of
from starfarers.ai.search.hauls import Action
from starfarers.ai.search.pile import PileSearch
from starfarers.ai.search.planner import Planner, obvious_move
from starfarers.engine.model.cards import Card
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.rules.referee import after
from starfarers.engine.rules.turns import DONE
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.engine.views.odds import pirate_guesses

_TRAVELLING = (Verb.FLY, Verb.NEXT, Verb.TOP, Verb.BOTTOM)
_IN_FLIGHT = (Phase.SENSOR, Phase.CARD, Phase.PICK, Phase.LOSE)


def _settled(position: Position) -> Position:
    """Past a chance step on whose outcome a sure line does not depend."""
    while position.phase in CHANCE_PHASES:
        position = after(position, next(iter(outcomes(position))))
    return position


def _told(position: Position, moves: Sequence[Step]) -> tuple[tuple[Said, ...], tuple[Said, ...]]:
    """The moves in words: those up to the first chance step, and the rest."""
    said, sure = [], len(moves)
    for number, move in enumerate(moves, 1):
        said.append(Said(move, phrase(position, move)))
        if position.phase is Phase.PIRATE:
            position = pirate_guesses(position)[0][0]
        if number < len(moves) and (position := after(position, move)).phase in CHANCE_PHASES:
            position, sure = _settled(position), min(sure, number)
    return tuple(said[:sure]), tuple(said[sure:])


def winning_plan(position: Position, moves: Sequence[Step]) -> Plan:
    sure, later = _told(position, moves)
    return Plan(sure, afterwards=later, wins=True)


def _building(planner: Planner, position: Position, first: Step | None = None) -> tuple[list[Step], bool]:
    """The best trade and build that begins so, and whether it wins."""
    lines = [line for line in planner.lines(position) if first in (None, line.first)]
    if first and not lines:
        moves, wins = _building(planner, after_building(position, first))
        return [first, *moves], wins
    line = best_of(lines)
    return [*line.moves, *[DONE] * (not line.wins)], line.wins


def best_action(planner: Planner, player: Player, card: Card) -> Action | None:
    choices = planner.hauls.actions(planner.hauls.of(player), card)
    planner.hauls.appraise()
    return max(choices, key=lambda choice: choice[1].worth, default=None)


def _hoped_card(planner: Planner, position: Position) -> Card | None:
    """The next card if it is known, or else the one that adds most, counting its chance of being there."""
    flight = position.flying
    if flight.top:
        return flight.top[0]
    pile = pile_of(position, flight.sector, flight.pile)
    ahead = PileSearch(planner.hauls, pile, flight.speed - len(flight.row))
    added = ahead.by_card(planner.hauls.of(position.player), flight.actions)
    card = max([card for card in added if added[card] > 0], key=lambda card: pile[card] * added[card], default=None)
    return card if card in flight.pile else None


def plan_for(planner: Planner, position: Position, move: Step) -> Plan:
    if position.phase is Phase.BUILD and move.verb is not Verb.OFFER:
        moves, wins = _building(planner, position, move)
        sure, later = _told(position, moves)
        return Plan(sure, afterwards=later, wins=wins)
    if position.phase not in (*_IN_FLIGHT, Phase.SECTOR):
        return Plan((Said(move, phrase(position, move)),))
    moves, at = [move], after(position, move)
    while at.phase in _IN_FLIGHT:
        moves.append(obvious_move(at) or planner.best_move(at))
        at = after(at, moves[-1])
    if at.outcome:
        return Plan(_told(position, moves)[0], wins=at.winner is position.active)
    if at.phase is Phase.BUILD:
        building, wins = _building(planner, at)
        sure, later = _told(position, moves + building)
        return Plan(sure, afterwards=later, wins=wins)
    player, hope = at.player, None
    card = _hoped_card(planner, at) if move.verb in _TRAVELLING else None
    if card and (action := best_action(planner, player, card)):
        player, hope = action[1].player, Said(action[0], phrase(position, action[0], card))
    ashore = landed(at, player)
    if scenario_of(at.cards).end_chance(ashore, player, at.rival) == 1:
        return Plan(_told(position, moves)[0], card, hope)
    building, wins = _building(planner, ashore)
    return Plan(_told(position, moves)[0], card, hope, tuple(chain(*_told(ashore, building))), wins)
