"""Pointers that follow from the rules alone: what a deal unlocks, what is useful now, what is about to be missed."""

from functools import lru_cache
from statistics import median
from typing import NamedTuple

from starfarers.engine.kinds.catalogue import deeds_at
from starfarers.engine.kinds.colony import COLONIZE
from starfarers.engine.kinds.haven import UNLOAD
from starfarers.engine.kinds.market import possible_deals
from starfarers.engine.model.cards import Card, CardSet, Creature, Market, StationPart, Trace
from starfarers.engine.model.names import listed, part_name
from starfarers.engine.model.orders import ORDERS, Order
from starfarers.engine.model.pieces import KINDS, Stock
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.rules.assembling import assembly_moves
from starfarers.engine.rules.commerce import force_moves, post_moves
from starfarers.engine.rules.flight import END, NEXT
from starfarers.engine.rules.shipyard import open_orders
from starfarers.engine.rules.turns import DONE
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.engine.views.means import Deals, Work, brought_nearer
from starfarers.language import N_, _, ngettext
from starfarers.wording.council_text import action_name
from starfarers.wording.markup import glyph, lots


def _scores(position: Position, work: Work) -> bool:
    return not isinstance(work, Order) or work.scores(position.cards.numbers)


def unlocked(position: Position, deal: Step) -> list[tuple[Work, Deals]]:
    """What a legal deal helps to build. Victory points come first, and then what needs no further deal."""
    return sorted(brought_nearer(position, deal).items(), key=lambda way: (not _scores(position, way[0]), len(way[1])))


def work_name(work: Work) -> str:
    if isinstance(work, Order):
        return part_name(work.part, work.level)
    return _("a stage of “{card}”").format(card=work.name)


def deals_in_words(deals: Deals) -> str:
    """The help that it takes; empty if none."""
    if not deals:
        return ""
    posts = sum(deal.verb is Verb.POST for deal in deals)
    forced = len(deals) - posts
    return listed(
        [ngettext("a post deal", "{count} post deals", posts).format(count=posts)] * bool(posts)
        + [ngettext("a forced purchase", "{count} forced purchases", forced).format(count=forced)] * bool(forced)
    )


def unlocks_in_words(ways: list[tuple[Work, Deals]]) -> str:
    """A line for what can be built at once, and one for each kind of help."""
    names: dict[str, list[str]] = {}
    for work, deals in sorted(ways, key=lambda way: len(way[1])):
        names.setdefault(deals_in_words(deals), []).append(work_name(work))
    return "\n".join(
        (_("With {deals}: {parts}") if deals else _("Lets you build: {parts}")).format(deals=deals, parts=listed(parts))
        for deals, parts in names.items()
    )


def best_purchase(position: Position, market: Market, at_post: bool = False) -> str:
    """The smallest purchase here that unlocks the most, in one line; empty if none unlocks anything."""
    deals = possible_deals(market, position.player.stock, position.capacity(position.active), at_post)
    options = [
        (deal, ways)
        for deal in deals
        if any(deal.gets) and not referee.refusal(position, deal) and (ways := unlocked(position, deal))
    ]
    if not options:
        return ""
    deal, ((work, further), *_others) = max(
        options, key=lambda option: (_scores(position, option[1][0][0]), -len(option[1][0][1]), len(option[1]))
    )
    if not further:
        return _("{lots} lets you build: {parts}").format(lots=lots(deal.gets), parts=work_name(work))
    words = ngettext("{lots} and one more deal: {parts}", "{lots} and {count} more deals: {parts}", len(further))
    return words.format(lots=lots(deal.gets), count=len(further), parts=work_name(work))


@lru_cache(maxsize=8)
def _median_price(cards: CardSet) -> float:
    return median([card.terms.price for card in cards.cards if isinstance(card, Market) and card.terms] or [0])


def _council_costs(position: Position) -> list[Stock]:
    """What is still to pay for the traces and parts that the player on turn may go for."""
    player = position.player
    if part := player.project:
        return [part.pay] * (part.stages - player.stage)
    return [
        card.pay
        for card in position.missions
        if isinstance(card, Trace | StationPart) and card is not position.rival.project
    ]


def use_now(position: Position, card: Card) -> str:
    """A word for what the player on turn could do at the card; empty if nothing worth a flight."""
    player = position.player
    deeds = deeds_at(position, player, card)
    verbs = {deed.move.verb for deed in deeds}
    if Verb.COLONIZE in verbs:
        return f"{glyph('colony')} {_('Settle')}"
    if Verb.FOUND in verbs and (scenario_of(position.cards).has_titles or (isinstance(card, Market) and card.terms)):
        return f"{glyph('post')} {_('Post')}"
    if task := next((deed.move.subject for deed in deeds if deed.move.verb in (Verb.MISSION, Verb.BOARD)), ""):
        return action_name(position.cards.mission_by_id[task])
    if Verb.UNLOAD in verbs:
        return f"{glyph('unload')} {_('Unload')}"
    if Verb.ANALYZE in verbs:
        return f"{glyph('analyze')} {_('Analyse')}"
    if isinstance(card, Market) and card.terms:
        price, usual = card.terms.price, _median_price(position.cards)
        if price > usual and Verb.SELL in verbs:
            return _("Sell")
        costs = [
            order.cost(position.cards.numbers)
            for order in open_orders(position.cards.numbers, player.fit, position.rival.fit.modules)
        ]
        costs += _council_costs(position)
        needed = [kind for kind in KINDS if sum(wanted[kind] for wanted in costs) > player.stock[kind]]
        if price < usual and any(deed.move.gets[kind] for deed in deeds for kind in needed):
            return _("Buy")
    return ""


class Oversight(NamedTuple):
    """`instead` is the move that leads to the point; `anyway` names the one that leaves it."""

    question: str
    anyway: str
    instead: Step
    title: str = N_("A victory point is in reach")


def _passed_by(position: Position) -> Oversight | None:
    for move in referee.legal_moves(position):
        card = position.cards.mission_by_id.get(move.subject)
        if move == COLONIZE and position.cards.numbers.holdings_score:
            wins = referee.after(position, COLONIZE).winner is not None
            words = (
                _("Settling this colony wins the game.")
                if wins
                else _("You can settle this colony for a victory point.")
            )
        elif isinstance(card, Creature):
            words = _("Attacking the creature wins the game.")
        elif isinstance(card, Trace):
            words = _("You can take this trace for a victory point.")
        elif move == UNLOAD:
            words = _("Unloading here saves them for good, and makes room for more.")
            return Oversight(words, _("Pass it by"), move, N_("Groups are aboard"))
        else:
            continue
        return Oversight(words, _("Pass it by"), move)
    return None


def _finishes_part(position: Position, stage: Step) -> bool:
    """Whether all the stages that the part lacks can be paid for."""
    while not position.part_finished and not referee.refusal(position, stage):
        position = referee.after(position, stage)
    return position.part_finished


def oversight(position: Position, move: Step) -> Oversight | None:
    """What to ask before a move that leaves a victory point lying."""
    if move in (NEXT, END) and position.phase is Phase.CARD:
        return _passed_by(position)
    if move != DONE:
        return None
    for deal in (None, *post_moves(position), *force_moves(position)):
        then = referee.after(position, deal) if deal else position
        for stage in assembly_moves(then):
            if _finishes_part(then, stage):
                words = (
                    _("One purchase would let you finish “{card}” for a victory point.")
                    if deal
                    else _("You can still finish “{card}” for a victory point.")
                )
                name = position.cards.mission_by_id[stage.subject].name
                return Oversight(words.format(card=name), _("End the turn"), deal or stage)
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
