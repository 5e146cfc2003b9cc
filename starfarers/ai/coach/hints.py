"""Advice for a person, from that person's view alone."""

from collections.abc import Mapping, Sequence
from heapq import nlargest

from msgspec.structs import replace

from starfarers.ai.bots.bargaining import judge
from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.coach.judging import judged, new_judge, weigh_all
from starfarers.ai.coach.phrases import phrase
from starfarers.ai.coach.plans import plan_for, winning_plan
from starfarers.ai.coach.reasons import reason
from starfarers.ai.coach.reports import Choice, Hint, Plan
from starfarers.ai.search.foresight import Foresight
from starfarers.ai.search.planner import Planner, obvious_move
from starfarers.ai.search.sure_win import keeps_win, sure_win
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.views.view import View
from starfarers.language import _

BLUNDER = 0.08
"""The loss of win chance at which the coach speaks up."""
CHOICES = 3


def _with_reason(position: Position, plan: Plan, chances: Mapping[Step, float]) -> Hint:
    best = plan.moves[0].move
    others = nlargest(CHOICES - 1, [move for move in chances if move != best], key=chances.__getitem__)
    choices = [Choice(move, phrase(position, move), min(chances[move], chances[best])) for move in (best, *others)]
    return Hint(reason(position, plan), plan, tuple(choices))


def winning_hint(position: Position, moves: Sequence[Step]) -> Hint:
    return _with_reason(position, winning_plan(position, moves), {moves[0]: 1.0})


class Expert:
    """Expert's view of one decision. Its worths are put as win chances, which keeps their order."""

    def __init__(self, position: Position, played: Step | None = None) -> None:
        effort = rival_of("expert").mind.effort
        foresight = Foresight(position, effort)
        foresight.played = played
        worths, appraiser = weigh_all(foresight, position), foresight.appraiser
        # A plan to build is the line that the trials chose. One to fly needs no trials of its later moves.
        self._position, building = position, position.phase is Phase.BUILD
        self._planner = foresight if building else Planner(position, effort, appraiser, foresight.hauls)
        self.best = obvious_move(position) or max(worths, key=worths.__getitem__)
        prize, cost, _turn = appraiser.stakes(position)
        floor = cost if position.actor is position.active else prize
        self.chances = {move: min(max((worth + floor) / (prize + cost), 0.0), 0.995) for move, worth in worths.items()}

    def hint(self, move: Step | None = None) -> Hint:
        return _with_reason(self._position, plan_for(self._planner, self._position, move or self.best), self.chances)


def hint(view: View) -> Hint:
    """Expert's move and plan, for a view whose seat is to move."""
    if not view.legal_moves():
        raise ValueError("this seat is not to move")
    position = view.position
    if win := sure_win(position):
        return winning_hint(position, win)
    return Expert(position).hint(judge(view).answer if position.phase is Phase.OFFER else None)


def second_opinion(position: Position, move: Step, loss: float) -> tuple[float, Hint]:
    """The milder of Hard's loss and Expert's, so that nobody is blamed for a move that the hint would give."""
    expert = Expert(position, move)
    if move == expert.best:
        loss = 0.0
    elif move in expert.chances:
        loss = min(loss, max(expert.chances[expert.best] - expert.chances[move], 0.0))
    return loss, expert.hint()


def blunder(view: View, move: Step) -> Hint | None:
    """A much better move, if the legal `move` gives away much win chance."""
    position = view.position
    win = sure_win(position)
    if win and not keeps_win(position, move):
        return winning_hint(position, win)
    if win or (loss := judged(new_judge(position), position, move).loss) < BLUNDER:
        return None
    loss, better = second_opinion(position, move, loss)
    if loss < BLUNDER:
        return None
    verdict = _("“{move}” leaves you about {loss:.0%} more chance to win.").format(
        move=better.choices[0].text, loss=loss
    )
    return replace(better, reason=f"{verdict}\n{better.reason}")
