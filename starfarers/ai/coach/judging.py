"""Hard's verdict on a move, in win chance, from what its player knew. Expert checks each harsh one."""

from typing import NamedTuple

from msgspec.structs import replace

from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.search.foresight import planner_for
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.appraiser import Appraiser
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.commerce import ACCEPT, ANSWERS
from starfarers.engine.rules.referee import after
from starfarers.engine.rules.turns import DONE

# Wider than Hard plays with, so that a good run of deals is not blamed for being hard to find.
_BEAM = 10
NOTABLE = 0.025
"""A smaller loss is within the judge's own error."""


class Judgement(NamedTuple):
    best: Step
    loss: float


def new_judge(position: Position) -> Planner:
    return planner_for(position, replace(rival_of("hard").mind.effort, beam=_BEAM), Appraiser(position, patient=True))


def judged(judge: Planner, position: Position, move: Step) -> Judgement:
    """The best move and the win chance that `move` gives away. An offer is judged as if it were accepted."""
    best, loss = _first_opinion(judge, position, move)
    if loss >= NOTABLE and position.phase is not Phase.OFFER:
        # Nobody should be blamed for a move that the hint would give.
        worths = planner_for(position, rival_of("expert").mind.effort, Appraiser(position, patient=True)).weigh(
            position
        )
        loss = min(loss, (max(worths.values()) - worths[move]) / 2) if move in worths else loss
    return Judgement(best, loss)


def _first_opinion(judge: Planner, position: Position, move: Step) -> Judgement:
    if position.phase is Phase.OFFER:
        worths = {answer: -judge.best_build(after(position, answer)).worth for answer in ANSWERS}
    else:
        worths = judge.weigh(position)
    if position.phase is Phase.BUILD and move not in (DONE, max(worths, key=worths.__getitem__)):
        result = after(position, move)
        worth = judge.best_build(after(result, ACCEPT) if move.verb is Verb.OFFER else result).worth
        worths[move] = max(worth, worths.get(move, worth))
    best = max(worths, key=worths.__getitem__)
    return Judgement(best, min((worths[best] - worths[move]) / 2, 1.0))
