"""Advice for a person, from that person's view alone."""

from collections.abc import Sequence
from heapq import nlargest

from msgspec.structs import replace

from starfarers.ai.bots.bargaining import judge
from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.coach.judging import judged, new_judge, weigh_all
from starfarers.ai.coach.phrases import phrase
from starfarers.ai.coach.plans import plan_for, winning_plan
from starfarers.ai.coach.reasons import reason
from starfarers.ai.coach.reports import Choice, Hint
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
_DOUBT = 0.001
"""Only a sure win is shown as certain."""


def winning_hint(position: Position, moves: Sequence[Step]) -> Hint:
    plan = winning_plan(position, moves)
    return Hint(reason(position, plan), plan, (Choice(moves[0], phrase(position, moves[0]), 1.0),))


class Expert:
    """Expert's view of one decision."""

    def __init__(self, position: Position, played: Step | None = None) -> None:
        effort = rival_of("expert").mind.effort
        foresight = Foresight(position, effort)
        foresight.played = played
        self._worths, appraiser = weigh_all(foresight, position), foresight.appraiser
        # A plan to build is the line that the trials chose. One to fly needs no trials of its later moves.
        self._position, building = position, position.phase is Phase.BUILD
        self._planner = foresight if building else Planner(position, effort, appraiser, foresight.hauls)
        self.best = obvious_move(position) or max(self._worths, key=self._worths.__getitem__)
        prize, cost, _turn = appraiser.stakes(position)
        self._stakes = prize + cost

    def milder(self, move: Step, loss: float) -> float:
        """Of Hard's `loss` and Expert's, so that nobody is blamed for a move that the hint would give."""
        if move == self.best:
            return 0.0
        if move not in self._worths:
            return loss
        return min(loss, max(self._worths[self.best] - self._worths[move], 0.0) / self._stakes)

    def hint(self, move: Step | None = None) -> Hint:
        position = self._position
        plan = plan_for(self._planner, position, move or self.best)
        return Hint(reason(position, plan), plan, self._choices(plan.moves[0].move))

    def _choices(self, advised: Step) -> tuple[Choice, ...]:
        """Their chances are the review's. A worth also counts how soon and how widely the game is won."""
        position, planner, chances = self._position, new_judge(self._position), dict[Step, float]()
        others = nlargest(CHOICES - 1, [move for move in self._worths if move != advised], key=self._worths.__getitem__)
        for move in (advised, *others):
            verdict = judged(planner, position, move)
            chance = max(verdict.chance - self.milder(move, verdict.loss), _DOUBT)
            chances[move] = min(chance, chances.get(advised, 1 - _DOUBT))
        moves = sorted(chances, key=chances.__getitem__, reverse=True)
        return tuple(Choice(move, phrase(position, move), chances[move]) for move in moves)


def hint(view: View) -> Hint:
    """Expert's move and plan, for a view whose seat is to move."""
    if not view.legal_moves():
        raise ValueError("this seat is not to move")
    position = view.position
    if win := sure_win(position):
        return winning_hint(position, win)
    return Expert(position).hint(judge(view).answer if position.phase is Phase.OFFER else None)


def second_opinion(position: Position, move: Step, loss: float) -> tuple[float, Hint]:
    """The milder of Hard's loss and Expert's, and Expert's advice."""
    expert = Expert(position, move)
    return expert.milder(move, loss), expert.hint()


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
