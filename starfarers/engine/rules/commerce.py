"""Trading after the flight: post deals, forced purchases and offers."""

from itertools import compress

from starfarers.engine.kinds.catalogue import kind_of
from starfarers.engine.kinds.market import possible_deals
from starfarers.engine.model.cards import Market, Numbers
from starfarers.engine.model.events import Answered, Forced, Offered
from starfarers.engine.model.pieces import (
    KIND_BY_NAME,
    KINDS,
    NOTHING,
    RESOURCES,
    UNITS,
    Kind,
    Stock,
    deal_change,
    minus,
)
from starfarers.engine.model.player import Fit, bay_full, capacities, forced_purchases, overflow, shortfall, unpayable
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.refusals import BothSides, No, Refusal, RivalNoRoom, RivalShort
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.actions import do_deed

FORCES = tuple(step(Verb.FORCE, str(kind)) for kind in RESOURCES)
ACCEPT, DECLINE = step(Verb.ACCEPT), step(Verb.DECLINE)
ANSWERS: tuple[Step, ...] = ACCEPT, DECLINE


def post_deals_left(position: Position) -> int:
    return 0 if position.posts_closed else position.cards.numbers.post_deals - len(position.posts_used)


def close_posts(position: Position) -> None:
    """Post deals form one block, which whatever is built after one of them ends."""
    position.posts_closed = bool(position.posts_used)


def post_closed(position: Position, post: Market) -> Refusal | None:
    """Why no deal at all can be made at one of the player's posts."""
    if post.id in position.posts_used:
        return No.POST_USED
    if post_deals_left(position):
        return None
    return No.POSTS_CLOSED if position.posts_closed else No.POSTS_USED_UP


def post_refusal(position: Position, move: Step) -> Refusal | None:
    player, post = position.player, position.cards.card_by_id.get(move.subject)
    if not isinstance(post, Market) or post not in player.posts:
        return No.NOT_YOUR_POST
    return post_closed(position, post) or kind_of(post).refusal(post, position, player, move)


def post_moves(position: Position) -> list[Step]:
    player = position.player
    moves: list[Step] = []
    if player.posts and post_deals_left(position):
        stock, capacity = player.stock, capacities(position.cards.numbers, player.fit)
        for post in player.posts:
            if post.id not in position.posts_used:
                moves += possible_deals(post, stock, capacity, True)
    return moves


def use_post(position: Position, move: Step) -> None:
    do_deed(position, position.cards.card_by_id[move.subject], move)
    position.posts_used += (move.subject,)


def forcing_closed(numbers: Numbers, fit: Fit, forced: int) -> Refusal | None:
    """Why no forced purchase at all can be made, after so many this turn."""
    allowed = forced_purchases(numbers, fit)
    if forced < allowed:
        return None
    return No.FORCED_ENOUGH if allowed else No.NO_TRADE_MODULE


def swap_refusal(
    mine: Stock, my_capacity: Stock, theirs: Stock, their_capacity: Stock, gives: Stock, gets: Stock
) -> Refusal | None:
    """Both players must have the stock and the room."""
    if short := shortfall(theirs, gets):
        return RivalShort(short.missing)
    if full := overflow(theirs, their_capacity, gives):
        return RivalNoRoom(full.kind, full.room)
    return overflow(mine, my_capacity, gets) or shortfall(mine, gives)


def purchase_refusal(price: int, mine: Stock, capacity: Stock, theirs: Stock, kind: Kind) -> Refusal | None:
    """Whether one unit can be bought from the other player."""
    if not theirs[kind]:
        return RivalShort(UNITS[kind])
    return bay_full(mine, capacity, kind) or unpayable(mine, price)


def force_refusal(position: Position, move: Step) -> Refusal | None:
    numbers, player = position.cards.numbers, position.player
    capacity, kind = capacities(numbers, player.fit), KIND_BY_NAME[move.subject]
    closed = forcing_closed(numbers, player.fit, position.forced)
    return closed or purchase_refusal(numbers.forced_price, player.stock, capacity, position.rival.stock, kind)


def force_moves(position: Position) -> list[Step]:
    numbers, player = position.cards.numbers, position.player
    moves: list[Step] = []
    if not forcing_closed(numbers, player.fit, position.forced):
        mine, capacity, theirs = player.stock, capacities(numbers, player.fit), position.rival.stock
        for kind in compress(RESOURCES, theirs):
            if not purchase_refusal(numbers.forced_price, mine, capacity, theirs, kind):
                moves.append(FORCES[kind])
    return moves


def force(position: Position, move: Step) -> None:
    kind, price = KIND_BY_NAME[move.subject], position.cards.numbers.forced_price
    position.give(position.active, deal_change(price, NOTHING, UNITS[kind]))
    position.give(position.active.rival, deal_change(price, UNITS[kind], NOTHING))
    position.forced += 1
    position.tell(Forced(position.active, kind, price))


def offer_refusal(position: Position, move: Step) -> Refusal | None:
    if not any(move.gives) or not any(move.gets):
        return No.ONE_SIDED
    for kind in KINDS:
        if move.gives[kind] and move.gets[kind]:
            return BothSides(kind)
    seat, mine, theirs = position.active, position.player.stock, position.rival.stock
    return swap_refusal(mine, position.capacity(seat), theirs, position.capacity(seat.rival), move.gives, move.gets)


def make_offer(position: Position, move: Step) -> None:
    position.offer, position.phase, position.actor = move, Phase.OFFER, position.active.rival
    position.tell(Offered(position.active, move.gives, move.gets))


def answer(position: Position, move: Step) -> None:
    offer, accepted = position.offer, move == ACCEPT
    assert offer is not None
    if accepted:
        position.give(position.active, minus(offer.gets, offer.gives))
        position.give(position.actor, minus(offer.gives, offer.gets))
    position.tell(Answered(position.actor, offer.gives, offer.gets, accepted))
    position.offer, position.phase, position.actor = None, Phase.BUILD, position.active
