"""The bot that plans, with its rival's memory, tastes and slips."""

from random import Random

from starfarers.ai.bots import bargaining
from starfarers.ai.bots.habits import Inclined, forgetful, overlooked, undoes_a_deal
from starfarers.ai.bots.rivals import Mind
from starfarers.ai.search.building import builds_point
from starfarers.ai.search.foresight import planner_for
from starfarers.ai.search.planner import obvious_move
from starfarers.ai.search.sure_win import sure_win
from starfarers.ai.value.appraiser import Appraiser, pair_of
from starfarers.ai.value.layout import Stage
from starfarers.engine.kinds.colony import COLONIZE
from starfarers.engine.model.orders import ORDER_BY_TEXT
from starfarers.engine.model.pieces import Gear
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.combat import FIGHT
from starfarers.engine.rules.flight import END, NEXT
from starfarers.engine.rules.referee import after
from starfarers.engine.rules.turns import DONE
from starfarers.engine.views.view import View

_OPENING_VARIETY = 0.4
"""In turns of play: openings this close to the best are all played."""
_LOOKING_TWICE = 0.001
_STEADY = 0.05
"""A slip no larger than this only varies among moves that are about equal."""
_SPENDING = (Verb.BUY, Verb.SELL, Verb.POST, Verb.FORCE, Verb.SCRAP, Verb.BUILD, Verb.UPGRADE)


def _plain_to_see(move: Step) -> bool:
    """Even a beginner builds a ship or a module, or serves the council, when that is the thing to do."""
    order = ORDER_BY_TEXT.get(move.text)
    return not isinstance(order.part, Gear) if order else move.verb in (Verb.MISSION, Verb.ASSEMBLE, Verb.UNLOAD)


def _self_harming(appraiser: Appraiser, position: Position, moves: list[Step]) -> list[Step]:
    """The deals and builds that are worse than doing nothing. A slip may be a poor one, but not one of these."""
    deals = [move for move in moves if move.verb in _SPENDING]
    if not deals:
        return []
    pairs = [pair_of(position), *[pair_of(after(position, deal)) for deal in deals]]
    now, *later = appraiser.worths(pairs, Stage.LANDED if position.flight else Stage.DONE)
    return [deal for deal, worth in zip(deals, later, strict=True) if worth <= now]


class PlanningBot:
    def __init__(self, mind: Mind, seed: int, offers: bool = False) -> None:
        self._mind, self._seed, self._offers = mind, seed, offers

    def choose(self, view: View) -> Step:
        moves, position = view.legal_moves(), view.position
        if not moves:
            raise ValueError("this seat is not to move")
        if position.phase is Phase.OFFER:
            return bargaining.judge(view).answer
        if len(moves) > 1:
            moves = list((self._mind.exact and sure_win(position)) or [self._think(view)])
        if self._offers and moves[0] == DONE:
            return bargaining.proposal(view, self._seed) or DONE
        return moves[0]

    def _think(self, view: View) -> Step:
        position, mind = view.position, self._mind
        if mind.forgetting:
            position = forgetful(position, mind.forgetting, f"{self._seed} forgets {position.turn}")
        if obvious := obvious_move(position):
            return obvious
        appraiser = Inclined(position, mind.tastes)
        worths = planner_for(position, mind.effort, appraiser).weigh(position)
        blur = appraiser.turn * (_OPENING_VARIETY if mind.slip and not position.turn else mind.slip)
        if max(worths.values()) > appraiser.prize:
            # The win is at hand or very near, and even a beginner looks twice.
            blur *= _LOOKING_TWICE
        elif FIGHT in worths:
            worths[FIGHT] -= mind.caution * appraiser.turn
        elif mind.slip > _STEADY:
            worths = self._considered(view, position, appraiser, worths)
        random = Random(f"{self._seed} slips {view.step_count}")
        return max(worths, key=lambda move: worths[move] + blur * random.random())

    def _considered(
        self, view: View, position: Position, appraiser: Appraiser, worths: dict[Step, float]
    ) -> dict[Step, float]:
        """The moves that a weaker rival might make. Each has a motive."""
        key = f"{self._seed} overlooks {position.turn}"
        worths = {
            move: worth
            for move, worth in worths.items()
            if not overlooked(position, move, self._mind.overlooking, key) and not undoes_a_deal(view, move)
        }
        best = max(worths, key=worths.__getitem__)
        if _plain_to_see(best):
            return {best: 0.0}
        if COLONIZE in worths:
            # To save the ship for a better colony is an expert's thought.
            return {COLONIZE: 0.0}
        points = [move for move in worths if builds_point(position, move)]
        unlikely = _self_harming(appraiser, position, [move for move in worths if move != best and move not in points])
        if NEXT in worths and best != END:
            unlikely.append(END)
        if points:
            unlikely.append(DONE)
        return {move: worth for move, worth in worths.items() if move not in unlikely}
