"""Advice for a person, from that person's view alone."""

from typing import NamedTuple

from starfarers.ai.bots.bargaining import judge
from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.coach.judging import judged, new_judge
from starfarers.ai.coach.phrases import phrase
from starfarers.ai.coach.reasons import case_for, reason, sure_win_reason
from starfarers.ai.search.foresight import planner_for
from starfarers.ai.search.planner import obvious_move
from starfarers.ai.search.sure_win import sure_win
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Step
from starfarers.engine.views.view import View
from starfarers.language import _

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
    planner = planner_for(position, rival_of("expert").mind.effort)
    if position.phase is Phase.OFFER:
        move = judge(view).answer
    elif win := sure_win(position):
        return Hint(win[0], sure_win_reason(win))
    else:
        worths = planner.weigh(position)
        move = obvious_move(position) or max(worths, key=worths.__getitem__)
    return Hint(move, reason(planner, position, move))


def blunder(view: View, move: Step) -> Hint | None:
    """Hard's better move, if the legal `move` gives away much win chance."""
    position = view.position
    planner = new_judge(position)
    best, loss = judged(planner, position, move)
    if loss < BLUNDER:
        return None
    verdict = _("“{move}” leaves you about {loss:.0%} more chance to win.").format(
        move=phrase(position, best), loss=loss
    )
    return Hint(best, f"{verdict}\n{case_for(planner, position, best)}")
