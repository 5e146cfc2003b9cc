"""An exact search of the rest of the turn, on the real rules, for a win that no die and no unknown card can spoil."""

from starfarers.engine.model.cards import StationPart
from starfarers.engine.model.orders import ORDER_BY_TEXT
from starfarers.engine.model.pieces import DIAL_SIZE, DIALS, TOP_LEVEL, Module, Stock
from starfarers.engine.model.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.rules.commerce import post_closed, post_deals_left
from starfarers.engine.rules.flight import END
from starfarers.engine.rules.referee import after, legal_moves
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.rules.shipyard import open_orders
from starfarers.engine.rules.turns import DONE
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.engine.views.odds import pirate_guesses

MOST_POSITIONS = 20_000
_FURTHEST = 4
"""No search is made for more points than this in one turn."""
_SEARCHED = (Phase.SENSOR, Phase.CARD, Phase.PIRATE, Phase.PICK, Phase.LOSE, Phase.BUILD)

Moves = tuple[Step, ...]


def _bills(position: Position, points: int) -> list[Stock]:
    """What trade and build must at least spend for so many points, in each way that there is."""
    numbers, player = position.cards.numbers, position.player
    parts = [card for card in position.missions if isinstance(card, StationPart) and points == 1]
    bills = [tuple([count * (part.stages - player.stage) for count in part.pay]) for part in parts]
    if numbers.holdings_score:
        ready = sum([order.scores(numbers) for order in open_orders(numbers, player.fit, position.rival.fit.modules)])
        costs = zip(numbers.costs["module", TOP_LEVEL], numbers.costs["module", 1], strict=True)
        bills.append(tuple([points * second + max(points - ready, 0) * first for second, first in costs]))
    return bills


def _may_afford(position: Position, bill: Stock) -> bool:
    """False only where no deals at all could make up the bill."""
    numbers, player = position.cards.numbers, position.player
    forced, deals = max(numbers.forced_purchases) - position.forced, post_deals_left(position)
    offers = [post.terms for post in player.posts if post.terms and post.terms.buy and not post_closed(position, post)]
    unsupplied = 0
    for kind in DIALS:
        lacking = bill[kind] - player.stock[kind]
        lacking -= sum(
            sorted([terms.limit or DIAL_SIZE for terms in offers if kind in terms.kinds], reverse=True)[:deals]
        )
        if lacking > position.rival.stock[kind]:
            return False
        unsupplied += max(lacking, 0)
    return unsupplied <= forced


def _is_useful(move: Step) -> bool:
    """A ship, a booster or a cannon can score only on a later flight."""
    order = ORDER_BY_TEXT.get(move.text)
    return isinstance(order.part, Module) if order else move.verb is not Verb.SCRAP and move != DONE


class _Search:
    def __init__(self, most: int) -> None:
        self._left = most
        self._hopeless: dict[object, int] = {}
        """The most moves in which each position is known to have no sure win."""

    def wins(self, position: Position, limit: int) -> Moves | None:
        """A sure win in at most so many moves. Past a chance step, the moves are for one of its outcomes."""
        if position.outcome:
            return () if position.winner is position.active else None
        flight = position.flight
        place = flight and (flight.actions, flight.row[-1:], len(flight.row), flight.top, flight.scanned, flight.picks)
        turn = frozenset(position.posts_used), position.posts_closed, position.forced
        key = position.players, position.phase, position.missions, place, turn
        if self._hopeless.get(key, -1) >= limit or self._left <= 0:
            return None
        self._left -= 1
        moves = self._after_chance(position, limit) if position.phase in CHANCE_PHASES else self._best(position, limit)
        if moves is None:
            self._hopeless[key] = limit
        return moves

    def in_every_case(self, positions: list[Position], limit: int) -> Moves | None:
        moves = None
        for position in positions:
            if (moves := self.wins(position, limit)) is None:
                break
        return moves

    def _after_chance(self, position: Position, limit: int) -> Moves | None:
        if position.phase is Phase.DRAW and not position.flying.top:
            return None
        # A card from the reserve cannot be used in this flight, so one stands for all.
        results = list(outcomes(position))[: 1 if position.phase is Phase.REFILL else None]
        return self.in_every_case([after(position, result) for result in results], limit)

    def _best(self, position: Position, limit: int) -> Moves | None:
        if not limit:
            return None
        if position.phase is Phase.BUILD:
            points = position.cards.numbers.victory_points - victory_points(position, position.active)
            if not any(_may_afford(position, bill) for bill in _bills(position, points)):
                return None
        truths = [guess for guess, _ in pirate_guesses(position)] if position.phase is Phase.PIRATE else [position]
        for move in sorted(filter(_is_useful, legal_moves(position)), key=lambda move: move is not END):
            if (moves := self.in_every_case([after(truth, move) for truth in truths], limit - 1)) is not None:
                return (move, *moves)
        return None


def keeps_win(position: Position, move: Step) -> bool:
    """Whether the win is still sure after the move. An offer leaves it to the rival, and so decides nothing."""
    if move.verb is Verb.OFFER:
        return True
    truths = [guess for guess, _ in pirate_guesses(position)] if position.phase is Phase.PIRATE else [position]
    return (
        move != DONE and _Search(MOST_POSITIONS).in_every_case([after(truth, move) for truth in truths], 99) is not None
    )


def sure_win(position: Position, most: int = MOST_POSITIONS) -> Moves | None:
    """The shortest that a search of so many positions finds. The position is as the player on turn knows it."""
    if scenario_of(position.cards).races:
        within_reach = position.cards.numbers.victory_points - victory_points(position, position.active) <= _FURTHEST
    else:
        within_reach = len(position.council) == 1
    if position.phase not in _SEARCHED or not within_reach:
        return None
    search, shortest = _Search(most), None
    while (moves := search.wins(position, len(shortest) - 1 if shortest else 99)) is not None:
        shortest = moves
    return shortest
