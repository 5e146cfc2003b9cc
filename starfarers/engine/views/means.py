"""What the player on turn could build after landing, with the help of posts and forced purchases."""

from collections.abc import Mapping
from functools import lru_cache
from operator import le

from starfarers.engine.model.cards import CardSet, CouncilCard, StationPart
from starfarers.engine.model.orders import Order
from starfarers.engine.model.pieces import ASTRO, Seat, Stock, lots_in, minus, plus
from starfarers.engine.model.player import Player, shortfall
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.commerce import force_moves, post_moves
from starfarers.engine.rules.referee import after, refusal
from starfarers.engine.rules.shipyard import open_orders

Work = Order | StationPart
"""Something that the shipyard makes, or the next stage of a part."""
Deals = tuple[Step, ...]


def way_to_pay(position: Position, cost: Stock, most: int = 99) -> Deals | None:
    """The fewest deals, up to `most`, after which the stock covers the cost."""
    stock = position.player.stock
    if not (short := shortfall(stock, cost)):
        return ()
    if not most:
        return None
    wanted, spare, best = lots_in(short.missing)[0][1], minus(stock, cost), None
    at_posts = post_moves(position)
    # Purchases can come in any order, so only those of the first kind that is missing are tried.
    deals = [move for move in at_posts if move.gets[wanted] and all(map(le, move.gets, short.missing))]
    deals += [move for move in force_moves(position) if move.subject == str(wanted)]
    prices = [post.terms.price for post in position.player.posts if post.terms and post.terms.buy]
    if spare[ASTRO] < sum(short.missing[:ASTRO]) * max([position.cards.numbers.forced_price, *prices]):
        sales = [move for move in at_posts if any(move.gives) and all(n <= spare[k] for n, k in lots_in(move.gives))]
        deals += {(move.subject, lots_in(move.gives)[0][1]): move for move in sales}.values()
    for move in deals:
        if (rest := way_to_pay(after(position, move), cost, most - 1)) is not None:
            best, most = (move, *rest), len(rest)
            if not most:
                break
    return best


def within_means(position: Position) -> Mapping[Work, Deals]:
    """Each thing that could be paid for, were it the only one, and the deals that it would take first."""
    turn = position.posts_used, position.posts_closed, position.forced, position.part_finished
    return _within_means(position.cards, position.players, position.missions, position.active, turn)


@lru_cache(maxsize=512)
def _within_means(
    cards: CardSet,
    players: tuple[Player, Player],
    missions: tuple[CouncilCard, ...],
    seat: Seat,
    turn: tuple[tuple[str, ...], bool, int, bool],
) -> dict[Work, Deals]:
    ashore = Position(cards, Phase.BUILD, players, (), (), (), (), missions, seat, seat)
    ashore.posts_used, ashore.posts_closed, ashore.forced, ashore.part_finished = turn
    numbers, player = cards.numbers, ashore.player
    costs: dict[Work, Stock] = {
        order: order.cost(numbers) for order in open_orders(numbers, player.fit, ashore.rival.fit.modules)
    }
    for part in missions:
        if isinstance(part, StationPart):
            funded = ashore.copy()
            funded.put(seat, player.with_stock(plus(player.stock, part.pay)))
            if not refusal(funded, step(Verb.ASSEMBLE, part.id)):
                costs[part] = part.pay
    ways = {cost: way_to_pay(ashore, cost) for cost in set(costs.values())}
    return {work: way for work, cost in costs.items() if (way := ways[cost]) is not None}


def brought_nearer(position: Position, deal: Step) -> dict[Work, Deals]:
    """What a legal deal puts within means, or leaves fewer deals away, with the deals that it still takes."""
    now, then = within_means(position), within_means(after(position, deal))
    return {work: way for work, way in then.items() if work not in now or len(way) < len(now[work])}
