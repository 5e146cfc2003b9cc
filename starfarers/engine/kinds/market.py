"""A market makes deals on its terms, in flight and as a trading post. One with friendship can become a post."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

from msgspec.structs import replace

from starfarers.engine.kinds.kind import CardKind, Deed
from starfarers.engine.model.cards import Market, Terms
from starfarers.engine.model.events import Dealt, Founded
from starfarers.engine.model.pieces import ASTRO, DIAL_SIZE, KINDS, NOTHING, TRADE_SHIP, Ship, Stock, deal_change
from starfarers.engine.model.player import Player, capacities, overflow, ship_refusal, shortfall, unpayable
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import No, NotTraded, OverLimit, Refusal
from starfarers.engine.model.steps import DEAL_VERBS, Step, Verb, deal, step

FOUND = step(Verb.FOUND)


class MarketKind(CardKind[Market]):
    def site_for(self, card: Market) -> Ship | None:
        return TRADE_SHIP if card.friendship else None

    def refusal(self, card: Market, position: Position, player: Player, move: Step) -> Refusal | None:
        if move.verb in DEAL_VERBS and card.terms:
            capacity = capacities(position.cards.numbers, player.fit)
            return _terms_refusal(card.terms, move) or _means_refusal(card.terms, player.stock, capacity, move)
        if move == FOUND and self.site_for(card):
            return ship_refusal(player, TRADE_SHIP)
        return super().refusal(card, position, player, move)

    def moves(self, card: Market, position: Position, player: Player) -> Sequence[Step]:
        deals = possible_deals(card, player.stock, capacities(position.cards.numbers, player.fit))
        return (*deals, FOUND) if card.friendship and not self.refusal(card, position, player, FOUND) else deals

    def deed(self, card: Market, position: Position, player: Player, move: Step) -> Deed:
        if move.verb is FOUND.verb:
            founder = replace(player, fit=player.fit.with_ships(TRADE_SHIP, -1), posts=(*player.posts, card))
            return Deed(move, founder, Founded(position.active, card), takes_card=True)
        assert card.terms is not None
        change = _change(card.terms.price, move)
        return Deed(move, player.given(change), Dealt(position.active, card, change, bool(move.subject)))


@cache
def _change(price: int, move: Step) -> Stock:
    return deal_change(price, move.gives, move.gets)


@lru_cache(maxsize=4096)
def _terms_refusal(terms: Terms, move: Step) -> Refusal | None:
    if any(move.gets) and not terms.buy:
        return No.ONLY_BUYS
    if any(move.gives) and not terms.sell:
        return No.ONLY_SELLS
    lots = move.gets if any(move.gets) else move.gives
    if sum(map(lots.__getitem__, terms.kinds)) < sum(lots):
        return NotTraded(terms)
    return OverLimit(terms.limit) if terms.limit is not None and sum(lots) > terms.limit else None


def _means_refusal(terms: Terms, stock: Stock, capacity: Stock, move: Step) -> Refusal | None:
    if move.gets == NOTHING:
        return shortfall(stock, move.gives)
    return overflow(stock, capacity, move.gets) or unpayable(stock, terms.price * sum(move.gets))


@lru_cache(maxsize=1024)
def all_deals(terms: Terms, post: str = "") -> tuple[Step, ...]:
    """Every deal that the terms allow to a player with money, stock and room to spare. Purchases come first."""
    amounts = product(*[range((terms.limit or DIAL_SIZE) + 1 if kind in terms.kinds else 1) for kind in KINDS])
    lots = sorted(filter(any, amounts), key=lambda amount: (sum(amount), amount[::-1]))
    moves = [deal(buying, amount, post) for buying in (True, False) for amount in lots]
    return tuple(move for move in moves if not _terms_refusal(terms, move))


def possible_deals(market: Market, stock: Stock, capacity: Stock, at_post: bool = False) -> tuple[Step, ...]:
    terms = market.terms
    if terms is None:
        return ()
    # Only the traded kinds matter, and Astro in whole prices up to the largest deal; so the cache mostly hits.
    kinds, units = terms.kinds, stock[ASTRO] // terms.price
    return _possible_deals(
        market, at_post, stock[kinds[0] : kinds[-1] + 1], units if units < DIAL_SIZE else DIAL_SIZE, capacity
    )


@lru_cache(maxsize=1 << 15)
def _possible_deals(market: Market, at_post: bool, held: Stock, units: int, capacity: Stock) -> tuple[Step, ...]:
    terms = market.terms
    assert terms is not None
    stock = (*(NOTHING[: terms.kinds[0]] + held + NOTHING)[:ASTRO], units * terms.price)
    deals = all_deals(terms, market.id if at_post else "")
    return tuple([move for move in deals if not _means_refusal(terms, stock, capacity, move)])
