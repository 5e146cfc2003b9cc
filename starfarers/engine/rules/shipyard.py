"""Building, upgrading and scrapping."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple

from starfarers.engine.model.cards import Card, CardSet, Numbers
from starfarers.engine.model.events import Built, Scrapped
from starfarers.engine.model.pieces import (
    BERTHS,
    DIAL_SIZE,
    GEAR_SLOTS,
    KINDS,
    MODULES,
    PARTS,
    SHIPS,
    TOP_LEVEL,
    Gear,
    Module,
    Part,
    Ship,
    Stock,
    lot,
    minus,
)
from starfarers.engine.model.player import Fit, Player, shortfall
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import DoesNotFit, Fitting, No, Refusal, SiteRemains
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.actions import ship_refusal, site_for
from starfarers.engine.rules.scoring import ends_in_victory


def part_scores(part: Part, level: int) -> bool:
    """Whether it is worth a victory point."""
    return level == TOP_LEVEL and isinstance(part, Module)


class Order(NamedTuple):
    """Something that the shipyard makes. Ships have level 1."""

    part: Part
    level: int
    move: Step

    @property
    def scores(self) -> bool:
        return part_scores(self.part, self.level)


ORDERS = tuple(
    Order(part, level, step(verb, str(part)))
    for part in PARTS
    for level, verb in ((1, Verb.BUILD), (TOP_LEVEL, Verb.UPGRADE))
    if level == 1 or not isinstance(part, Ship)
)
_BITS = tuple(1 << place for place in range(len(ORDERS)))
ORDER_BY_TEXT = {order.move.text: order for order in ORDERS}
SCRAPS = {ship: step(Verb.SCRAP, str(ship)) for ship in Ship}
_SITE_REMAINS = {ship: SiteRemains(ship) for ship in Ship}


@lru_cache(maxsize=256)
def cost(numbers: Numbers, order: Order) -> Stock:
    return numbers.costs["module" if isinstance(order.part, Module) else order.part.value, order.level]


def fit_refusal(fit: Fit, rival_modules: tuple[int, ...], order: Order) -> Refusal | None:
    """What stands in the order's way, its cost apart."""
    part = order.part
    if isinstance(part, Module):
        return _module_refusal(part, fit.modules[part], rival_modules[part], order.level)
    if isinstance(part, Gear):
        return _gear_refusal(part, fit.gear(part), order.level)
    return No.HANGAR_FULL if fit.colony_ships + fit.trade_ships >= BERTHS else None


@cache
def _gear_refusal(gear: Gear, levels: tuple[int, ...], to_level: int) -> Refusal | None:
    upgrading = to_level == TOP_LEVEL
    if len(levels) < GEAR_SLOTS:
        return DoesNotFit(gear, Fitting.SLOT_FREE) if upgrading else None
    if not upgrading:
        return DoesNotFit(gear, Fitting.SLOTS_FULL)
    return DoesNotFit(gear, Fitting.ALL_UPGRADED) if levels[-1] == TOP_LEVEL else None


@cache
def _module_refusal(module: Module, level: int, rival_level: int, to_level: int) -> Refusal | None:
    if to_level != TOP_LEVEL:
        return DoesNotFit(module, Fitting.BUILT) if level else None
    if level != 1:
        return DoesNotFit(module, Fitting.UPGRADED if level else Fitting.UNBUILT)
    return DoesNotFit(module, Fitting.TAKEN) if rival_level == TOP_LEVEL else None


def _bits(wanted: Iterable[object]) -> int:
    """A set of orders as a bit for each of `ORDERS`, which is quick to intersect and to look up."""
    return sum(compress(_BITS, wanted))


@cache
def _orders(bits: int) -> tuple[Order, ...]:
    return tuple([order for order, bit in zip(ORDERS, _BITS, strict=True) if bits & bit])


@cache
def _fitting_hardware(fit: Fit) -> int:
    return _bits([not isinstance(order.part, Module) and not fit_refusal(fit, (), order) for order in ORDERS])


@cache
def _fitting_module(module: Module, level: int, rival_level: int) -> int:
    return _bits(
        [order.part is module and not _module_refusal(module, level, rival_level, order.level) for order in ORDERS]
    )


@lru_cache(maxsize=1 << 12)
def _fitting(fit: Fit, rival_modules: tuple[int, ...]) -> int:
    # Whole fits are too many to remember, but their pieces are few.
    return _fitting_hardware(fit._replace(modules=())) + sum(map(_fitting_module, MODULES, fit.modules, rival_modules))


@lru_cache(maxsize=16)
def _covered(numbers: Numbers) -> tuple[tuple[int, ...], ...]:
    """By kind and by count held, the orders for which that is enough. The last count is enough for all."""
    costs = [cost(numbers, order) for order in ORDERS]
    counts = range(max(DIAL_SIZE, *map(max, costs)) + 1)
    return tuple(
        tuple(_bits([not shortfall(lot(count, kind), lot(price[kind], kind)) for price in costs]) for count in counts)
        for kind in KINDS
    )


def open_orders(fit: Fit, rival_modules: tuple[int, ...]) -> tuple[Order, ...]:
    """The orders that the mothership has a place for."""
    return _orders(_fitting(fit, rival_modules))


def possible_orders(numbers: Numbers, stock: Stock, fit: Fit, rival_modules: tuple[int, ...]) -> tuple[Order, ...]:
    ore, fuel, food, carbon, goods, science, astro = _covered(numbers)
    affordable = ore[stock[0]] & fuel[stock[1]] & food[stock[2]] & carbon[stock[3]] & goods[stock[4]]
    affordable &= science[stock[5]] & astro[stock[6] if stock[6] < len(astro) else -1]
    return _orders(affordable & _fitting(fit, rival_modules)) if affordable else ()


@lru_cache(maxsize=1 << 14)
def fitted(fit: Fit, order: Order) -> Fit:
    part = order.part
    if isinstance(part, Ship):
        return fit.with_ships(part, 1)
    if isinstance(part, Module):
        return fit.with_module(part, order.level)
    levels = fit.gear(part)
    return fit.with_gear(part, [*(levels if order.level == 1 else levels[:-1]), order.level])


def built(numbers: Numbers, player: Player, order: Order) -> Player:
    return Player(minus(player.stock, cost(numbers, order)), fitted(player.fit, order), *player[2:])


def build_refusal(position: Position, move: Step) -> Refusal | None:
    order, player = ORDER_BY_TEXT[move.text], position.player
    refusal = fit_refusal(player.fit, position.rival.fit.modules, order)
    return refusal or shortfall(player.stock, cost(position.cards.numbers, order))


def build(position: Position, move: Step) -> None:
    order, numbers = ORDER_BY_TEXT[move.text], position.cards.numbers
    position.put(position.active, built(numbers, position.player, order))
    position.posts_closed = bool(position.posts_used)
    position.tell(Built, position.active, order.part, order.level, cost(numbers, order))
    if order.scores:
        ends_in_victory(position)


@lru_cache(maxsize=16)
def _sites(cards: CardSet, ship: Ship) -> frozenset[Card]:
    return frozenset([card for card in cards.cards if site_for(card) is ship])


def _site_refusal(position: Position, ship: Ship) -> Refusal | None:
    """Every undealt card lies in some sector, so both players can work this out."""
    sites = _sites(position.cards, ship)
    for sector in position.sectors:
        if not sites.isdisjoint(sector.cards):
            return _SITE_REMAINS[ship]
    return None if sites.isdisjoint(position.pool) else _SITE_REMAINS[ship]


def scrap_refusal(position: Position, move: Step) -> Refusal | None:
    ship = Ship(move.subject)
    return ship_refusal(position.player, ship) or _site_refusal(position, ship)


def scrap(position: Position, move: Step) -> None:
    ship, player = Ship(move.subject), position.player
    position.put(position.active, player._replace(fit=player.fit.with_ships(ship, -1)))
    position.tell(Scrapped, position.active, ship)


def shipyard_moves(position: Position) -> list[Step]:
    player = position.player
    fit = player.fit
    orders = possible_orders(position.cards.numbers, player.stock, fit, position.rival.fit.modules)
    moves = [order.move for order in orders] if orders else []
    if fit.colony_ships or fit.trade_ships:
        for ship in SHIPS:
            if not (ship_refusal(player, ship) or _site_refusal(position, ship)):
                moves.append(SCRAPS[ship])
    return moves
