"""The bot that plans, with its level's memory and slips."""

from random import Random

from starfarers.ai.bots import bargaining
from starfarers.ai.bots.levels import Level
from starfarers.ai.search.building import builds_point
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.appraiser import pair_of
from starfarers.ai.value.layout import Stage
from starfarers.ai.value.network import Network
from starfarers.engine.kinds.colony import COLONIZE
from starfarers.engine.model.orders import ORDER_BY_TEXT
from starfarers.engine.model.pieces import Gear
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.flight import END, NEXT
from starfarers.engine.rules.referee import after
from starfarers.engine.rules.turns import DONE
from starfarers.engine.views.secrets import undealt
from starfarers.engine.views.view import View

# A turn's lead is worth this much in the logit of the win chance, and this much for the sooner win.
_TURN_IN_ODDS, _TURN_IN_TIME = 0.55, 0.03
_SPENDING = (Verb.BUY, Verb.SELL, Verb.POST, Verb.FORCE, Verb.SCRAP, Verb.BUILD, Verb.UPGRADE)


def forgetful(position: Position, share: float, key: str) -> Position:
    """The position with some of the cards that are out of sight back in the pool, as if never seen."""
    position, flight = position.copy(), position.flight
    in_sight = {*flight.top, *flight.bottom, *flight.scanned, *[visit.card for visit in flight.row]} if flight else ()
    random = Random(key)
    lost = {card for card in position.cards.cards if random.random() < share and card not in in_sight}
    dealt = frozenset([card for sector in position.sectors for card in sector.cards])
    position.sectors, position.pool = undealt(position.sectors, position.pool, dealt & lost)
    if position.flight:
        position.flight.pile = tuple([card for card in position.flight.pile if card not in lost])
    return position


def _plain_to_see(move: Step) -> bool:
    """Even a beginner builds a ship or a module, when that is the thing to do."""
    order = ORDER_BY_TEXT.get(move.text)
    return order is not None and not isinstance(order.part, Gear)


def _self_harming(planner: Planner, position: Position, moves: list[Step]) -> list[Step]:
    """The deals and builds that are worse than doing nothing. A slip may be a poor one, but not one of these."""
    deals = [move for move in moves if move.verb in _SPENDING]
    if not deals:
        return []
    pairs = [pair_of(position), *[pair_of(after(position, deal)) for deal in deals]]
    now, *later = planner.appraiser.worths(pairs, Stage.LANDED if position.flight else Stage.DONE)
    return [deal for deal, worth in zip(deals, later, strict=True) if worth <= now]


class PlanningBot:
    def __init__(self, level: Level, seed: int, offers: bool = False, network: Network | None = None) -> None:
        self._level, self._seed, self._offers, self._network = level, seed, offers, network

    def choose(self, view: View) -> Step:
        moves, position = view.legal_moves(), view.position
        if not moves:
            raise ValueError("this seat is not to move")
        if position.phase is Phase.OFFER:
            return bargaining.judge(view).answer
        move = moves[0] if len(moves) == 1 else self._think(view)
        if self._offers and move == DONE:
            return bargaining.proposal(view, self._seed) or DONE
        return move

    def _think(self, view: View) -> Step:
        position, (*_words, effort, forgetting, slip) = view.position, self._level
        if forgetting:
            position = forgetful(position, forgetting, f"{self._seed} forgets {position.turn}")
        planner = Planner(position, effort, self._network)
        if obvious := planner.obvious(position):
            return obvious
        worths = planner.weigh(position)
        best = max(worths, key=worths.__getitem__)
        if not slip or _plain_to_see(best):
            return best
        chance, prize, cost, _worth = planner.appraiser.forecasts([pair_of(position)], Stage.LANDED)[0].tolist()
        if worths[best] > prize:
            # The win is at hand or very near, and even a beginner looks twice.
            return best
        if COLONIZE in worths:
            # To save the ship for a better colony is an expert's thought.
            return COLONIZE
        if NEXT in worths and best != END:
            del worths[END]
        if position.phase is Phase.BUILD and any(builds_point(position, move) for move in worths):
            del worths[DONE]
        for move in _self_harming(planner, position, [move for move in worths if move != best]):
            del worths[move]
        blur = slip * (_TURN_IN_ODDS * chance * (1 - chance) * (prize + cost) + _TURN_IN_TIME)
        random = Random(f"{self._seed} slips {view.step_count}")
        return max(worths, key=lambda move: worths[move] + blur * random.random())
