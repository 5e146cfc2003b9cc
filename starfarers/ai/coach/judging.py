"""Hard's verdict on a move, in win chance, from what its player knew."""

from typing import NamedTuple

from msgspec.structs import replace

from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.coach.reports import Habit
from starfarers.ai.search.building import after_building
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.appraiser import Appraiser
from starfarers.engine.model.pieces import SHIPS
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.commerce import ACCEPT, ANSWERS
from starfarers.engine.rules.flight import END, NEXT
from starfarers.engine.rules.referee import after
from starfarers.engine.rules.turns import DONE

# Wider than Hard plays with, so that a good run of deals is not blamed for being hard to find.
_BEAM = 10
NOTABLE = 0.025
"""A smaller loss is within the judge's own error."""


class Judgement(NamedTuple):
    """`chance` is the mover's win chance with the best move."""

    best: Step
    chance: float
    loss: float


def new_judge(position: Position) -> Planner:
    return Planner(position, replace(rival_of("hard").mind.effort, beam=_BEAM), Appraiser(position, patient=True))


def weigh_all(planner: Planner, position: Position) -> dict[Step, float]:
    """As `Planner.weigh`, and also for the answers to an offer."""
    if position.phase is Phase.OFFER:
        return {answer: -planner.best_build(after(position, answer)).worth for answer in ANSWERS}
    return planner.weigh(position)


def judged(judge: Planner, position: Position, move: Step) -> Judgement:
    """The best move and the win chance that `move` gives away. An offer is judged as if it were accepted."""
    worths = weigh_all(judge, position)
    if position.phase is Phase.BUILD and move not in (DONE, max(worths, key=worths.__getitem__)):
        result = after_building(position, move)
        line = judge.best_build(after(result, ACCEPT) if move.verb is Verb.OFFER else result)
        worths[move] = max(line.worth, worths.get(move, line.worth))
    best = max(worths, key=worths.__getitem__)
    chance, left = (min(max((worths[each] + 1) / 2, 0.0), 1.0) for each in (best, move))
    return Judgement(best, chance, chance - left)


def habit_of(judge: Planner, position: Position, played: Step, best: Step) -> Habit:
    """The kind of mistake that the played move is."""
    match position.phase:
        case Phase.OMIT | Phase.START:
            return Habit.OUTFIT
        case Phase.SECTOR:
            return Habit.SECTOR
        case Phase.SENSOR:
            return Habit.SENSOR
        case Phase.PIRATE | Phase.LOSE:
            return Habit.PIRATE
        case Phase.PICK | Phase.PRODUCE:
            return Habit.PICK
        case Phase.CARD:
            return Habit.WASTED_ACTION if played in (NEXT, END) else Habit.POOR_DEAL
    if position.phase is Phase.OFFER or played.verb is Verb.OFFER:
        return Habit.OFFER
    wanted = judge.best_build(position).moves
    made = () if played == DONE else (played, *judge.best_build(after_building(position, played)).moves)
    missed = [move for move in wanted if move not in made]
    if any(move.verb is Verb.BUILD and move.subject in tuple(SHIPS) for move in missed):
        return Habit.LATE_SHIP
    if played != DONE:
        return Habit.POOR_TRADE if played.verb in (Verb.POST, Verb.FORCE) else Habit.POOR_BUILD
    return Habit.IDLE_POSTS if best.verb in (Verb.POST, Verb.FORCE) else Habit.LATE_BUILD
