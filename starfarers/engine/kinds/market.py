"""Deals on a market card's terms, which are the same in flight and at a trading post."""

from functools import cache, lru_cache
from itertools import product

from starfarers.engine.model.cards import Market, Terms
from starfarers.engine.model.pieces import ASTRO, DIAL_SIZE, KINDS, NOTHING, Stock, lot, lots_in, minus, plus
from starfarers.engine.model.player import overflow, shortfall, unpayable
from starfarers.engine.model.refusals import No, NotTraded, OverLimit, Refusal
from starfarers.engine.model.steps import Step, deal


@cache
def deal_change(price: int, gives: Stock, gets: Stock) -> Stock:
    """What a deal does to the player's stock, Astro included."""
    return plus(minus(gets, gives), lot(price * (sum(gives) - sum(gets)), ASTRO))


@lru_cache(maxsize=4096)
def _terms_refusal(terms: Terms, gives: Stock, gets: Stock) -> Refusal | None:
    if any(gets) and not terms.buy:
        return No.ONLY_BUYS
    if any(gives) and not terms.sell:
        return No.ONLY_SELLS
    lots = plus(gives, gets)
    if any(kind not in terms.kinds for _, kind in lots_in(lots)):
        return NotTraded(terms)
    return OverLimit(terms.limit) if terms.limit is not None and sum(lots) > terms.limit else None


def deal_refusal(terms: Terms | None, stock: Stock, capacity: Stock, move: Step) -> Refusal | None:
    if terms is None:
        return No.NOT_A_MARKET
    return _terms_refusal(terms, move.gives, move.gets) or _means_refusal(terms.price, stock, capacity, move)


def _means_refusal(price: int, stock: Stock, capacity: Stock, move: Step) -> Refusal | None:
    if move.gets == NOTHING:
        return shortfall(stock, move.gives)
    return overflow(stock, capacity, move.gets) or unpayable(stock, price * sum(move.gets))


def _largest_deal(terms: Terms) -> int:
    return terms.limit or DIAL_SIZE * len(terms.kinds)


@lru_cache(maxsize=1024)
def all_deals(terms: Terms, post: str = "") -> tuple[Step, ...]:
    """Every deal that the terms allow to a player with money, stock and room to spare. Purchases come first."""
    most = min(terms.limit or DIAL_SIZE, DIAL_SIZE)
    amounts = product(*[range(most + 1 if kind in terms.kinds else 1) for kind in KINDS])
    lots = [amount for amount in amounts if 0 < sum(amount) <= _largest_deal(terms)]
    lots.sort(key=lambda amount: (sum(amount), amount[::-1]))
    moves = [deal(buying, amount, post) for buying in (True, False) for amount in lots]
    return tuple(move for move in moves if not _terms_refusal(terms, move.gives, move.gets))


def possible_deals(market: Market, stock: Stock, capacity: Stock, at_post: bool = False) -> tuple[Step, ...]:
    terms = market.terms
    if terms is None:
        return ()
    # Only the traded kinds matter, and Astro in whole prices up to the dearest deal; so the cache mostly hits.
    traded, dearest = _what_matters(market)
    astro = stock[ASTRO]
    useful = astro - astro % terms.price if astro < dearest else dearest
    return _possible_deals(market, at_post, stock[traded], useful, capacity)


@lru_cache(maxsize=256)
def _what_matters(market: Market) -> tuple[slice, int]:
    """The part of a stock that spans the traded kinds, and the price of the largest purchase."""
    terms = market.terms
    assert terms is not None
    return slice(min(terms.kinds), max(terms.kinds) + 1), terms.price * _largest_deal(terms) if terms.buy else 0


@lru_cache(maxsize=1 << 15)
def _possible_deals(market: Market, at_post: bool, held: Stock, astro: int, capacity: Stock) -> tuple[Step, ...]:
    terms, stock = market.terms, [*NOTHING[:ASTRO], astro]
    assert terms is not None
    traded, _ = _what_matters(market)
    stock[traded] = held
    # Where a deal is limited, many stocks come to the same: more cargo, or more room, than it can use.
    if terms.limit and not (terms.buy and terms.sell):
        alike = [
            max(count, size - terms.limit) if terms.buy else min(count, terms.limit)
            for count, size in zip(stock, capacity, strict=True)
        ]
        if (plain := tuple(alike[traded])) != held:
            return _possible_deals(market, at_post, plain, astro, capacity)
    moves, rebuilt = all_deals(terms, market.id if at_post else ""), tuple(stock)
    return tuple([move for move in moves if not _means_refusal(terms.price, rebuilt, capacity, move)])
