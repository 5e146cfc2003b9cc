"""Pointers that follow from the rules alone: what a deal unlocks, what is useful now, what is about to be missed."""

from functools import lru_cache
from statistics import median
from typing import NamedTuple

from starfarers.engine.kinds.catalogue import deeds_at
from starfarers.engine.kinds.colony import COLONIZE
from starfarers.engine.kinds.market import possible_deals
from starfarers.engine.model.cards import Card, CardSet, Market
from starfarers.engine.model.names import listed, part_name
from starfarers.engine.model.orders import ORDERS, Order
from starfarers.engine.model.pieces import KINDS, Stock, deal_change, plus
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.rules.commerce import force_moves, post_moves
from starfarers.engine.rules.flight import END, NEXT
from starfarers.engine.rules.shipyard import open_orders, possible_orders
from starfarers.engine.rules.turns import DONE
from starfarers.language import _, pgettext
from starfarers.wording.markup import glyph


def unlocked(position: Position, change: Stock) -> list[Order]:
    """What the player on turn could build after this change of stock, and cannot now. Victory points come first."""
    numbers, player, taken = position.cards.numbers, position.player, position.rival.fit.modules
    now = possible_orders(numbers, player.stock, player.fit, taken)
    then = possible_orders(numbers, plus(player.stock, change), player.fit, taken)
    return sorted((order for order in then if order not in now), key=lambda order: not order.scores(numbers))


def unlocks_in_words(orders: list[Order], most: int = 2) -> str:
    names = [part_name(order.part, order.level) for order in orders]
    if len(names) <= most + 1:
        return listed(names)
    return _("{parts} and {count} more").format(
        parts=pgettext("list", ", ").join(names[:most]), count=len(names) - most
    )


def best_purchase(position: Position, market: Market, at_post: bool = False) -> tuple[Step, list[Order]] | None:
    """The smallest purchase here that unlocks the most, if any unlocks anything."""
    if market.terms is None:
        return None
    deals = possible_deals(market, position.player.stock, position.capacity(position.active), at_post)
    options = [(deal, unlocked(position, deal_change(market.terms.price, deal.gives, deal.gets))) for deal in deals]
    useful = [(deal, orders) for deal, orders in options if orders and any(deal.gets)]
    return max(useful, key=lambda option: (option[1][0].scores(position.cards.numbers), len(option[1])), default=None)


@lru_cache(maxsize=8)
def _median_price(cards: CardSet) -> float:
    return median([card.terms.price for card in cards.cards if isinstance(card, Market) and card.terms] or [0])


def use_now(position: Position, card: Card) -> str:
    """A word for what the player on turn could do at the card; empty if nothing worth a flight."""
    player = position.player
    deeds = deeds_at(position, player, card)
    verbs = {deed.move.verb for deed in deeds}
    if Verb.COLONIZE in verbs:
        return f"{glyph('colony')} {_('Settle')}"
    if Verb.FOUND in verbs:
        return f"{glyph('post')} {_('Post')}"
    if Verb.MISSION in verbs:
        return f"{glyph('mission')} {_('Mission')}"
    if isinstance(card, Market) and card.terms:
        price, usual = card.terms.price, _median_price(position.cards)
        if price > usual and Verb.SELL in verbs:
            return _("Sell")
        costs = [
            order.cost(position.cards.numbers)
            for order in open_orders(position.cards.numbers, player.fit, position.rival.fit.modules)
        ]
        needed = [kind for kind in KINDS if sum(wanted[kind] for wanted in costs) > player.stock[kind]]
        if price < usual and any(deed.move.gets[kind] for deed in deeds for kind in needed):
            return _("Buy")
    return ""


class Oversight(NamedTuple):
    """`instead` is the move that leads to the point; `anyway` names the one that leaves it."""

    question: str
    anyway: str
    instead: Step


def oversight(position: Position, move: Step) -> Oversight | None:
    """What to ask before a move that leaves a victory point lying."""
    if move in (NEXT, END) and position.phase is Phase.CARD and not referee.refusal(position, COLONIZE):
        wins = referee.after(position, COLONIZE).winner is not None
        words = (
            _("Settling this colony wins the game.") if wins else _("You can settle this colony for a victory point.")
        )
        return Oversight(words, _("Pass it by"), COLONIZE)
    if move != DONE:
        return None
    for deal in (None, *post_moves(position), *force_moves(position)):
        then = referee.after(position, deal) if deal else position
        for order in ORDERS:
            if order.scores(position.cards.numbers) and not referee.refusal(then, order.move):
                words = (
                    _("One purchase would let you build {part} for a victory point.")
                    if deal
                    else _("You can still build {part} for a victory point.")
                )
                return Oversight(
                    words.format(part=part_name(order.part, order.level)), _("End the turn"), deal or order.move
                )
    return None
