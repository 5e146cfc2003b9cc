"""Advice for a person, from that person's view alone."""

from typing import NamedTuple

from starfarers.ai.bargaining import judge
from starfarers.ai.judging import judged, new_judge
from starfarers.ai.network import shipped
from starfarers.ai.phrases import phrase
from starfarers.ai.planner import Planner
from starfarers.ai.reasons import reason
from starfarers.ai.thinker import MINDS
from starfarers.engine.notation import Step
from starfarers.engine.position import Phase
from starfarers.engine.view import View

BLUNDER = 0.08
"""The loss of win chance at which the coach speaks up."""


class Hint(NamedTuple):
    move: Step
    reason: str


def hint(view: View) -> Hint:
    """Expert's move, for a view whose seat is to move."""
    if not view.legal_moves():
        raise ValueError("this seat is not to move")
    position = view.position
    planner = Planner(shipped(), position, MINDS["expert"].effort)
    if position.phase is Phase.OFFER:
        move = judge(view).answer
    else:
        worths = planner.weigh(position)
        move = planner.obvious(position) or max(worths, key=worths.__getitem__)
    return Hint(move, reason(planner, position, move))


def blunder(view: View, move: Step) -> Hint | None:
    """Hard's better move, if the legal `move` gives away much win chance."""
    position = view.position
    planner = new_judge(position)
    best, loss = judged(planner, position, move)
    return Hint(best, reason(planner, position, best)) if loss >= BLUNDER else None


def describe_move(view: View, move: Step) -> str:
    """A move that is legal in the view as a short phrase, such as "Buy 2 food"."""
    return phrase(view.position, move)
