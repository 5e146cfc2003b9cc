"""Building, upgrading and scrapping."""

from functools import lru_cache
from itertools import chain
from operator import ge

from msgspec.structs import replace

from starfarers.engine.kinds.catalogue import site_for
from starfarers.engine.model.cards import Card, CardSet, Numbers
from starfarers.engine.model.events import Built, Scrapped
from starfarers.engine.model.orders import ORDER_BY_TEXT, ORDERS, Order
from starfarers.engine.model.pieces import (
    ASTRO,
    BERTHS,
    GEAR_SLOTS,
    MODULES,
    SHIPS,
    TOP_LEVEL,
    Gear,
    Module,
    Ship,
    Stock,
    minus,
)
from starfarers.engine.model.player import Fit, copies, ship_refusal, shortfall
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import DoesNotFit, Fitting, No, Refusal, SiteRemains
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.commerce import close_posts
from starfarers.engine.rules.scoring import ends_game

SCRAPS = {ship: step(Verb.SCRAP, str(ship)) for ship in SHIPS}


def fit_refusal(numbers: Numbers, fit: Fit, rival_modules: tuple[int, ...], order: Order) -> Refusal | None:
    """What stands in the order's way, its cost apart."""
    part = order.part
    if isinstance(part, Module):
        why = _module_obstacle(numbers, fit, part, rival_modules[part], order.level)
        return DoesNotFit(part, why) if why else None
    if isinstance(part, Gear):
        return _gear_refusal(part, fit.gear(part), order.level)
    return No.HANGAR_FULL if fit.colony_ships + fit.trade_ships >= BERTHS else None


def _gear_refusal(gear: Gear, levels: tuple[int, ...], to_level: int) -> Refusal | None:
    upgrading = to_level == TOP_LEVEL
    if len(levels) < GEAR_SLOTS:
        return DoesNotFit(gear, Fitting.SLOT_FREE) if upgrading else None
    if not upgrading:
        return DoesNotFit(gear, Fitting.SLOTS_FULL)
    return DoesNotFit(gear, Fitting.ALL_UPGRADED) if levels[-1] == TOP_LEVEL else None


def _module_obstacle(numbers: Numbers, fit: Fit, module: Module, rival_level: int, to_level: int) -> Fitting | None:
    level, bays, supply = fit.modules[module], copies(numbers, fit, module), numbers.supply[module]
    if not bays:
        return Fitting.OMITTED if supply.copies else Fitting.ABSENT
    if to_level != TOP_LEVEL:
        return None if level < bays else Fitting.BUILT if supply.copies == 1 else Fitting.ALL_BUILT
    if supply.levels < TOP_LEVEL:
        return Fitting.ONE_LEVEL
    if level != 1:
        return Fitting.UPGRADED if level else Fitting.UNBUILT
    return Fitting.TAKEN if rival_level == TOP_LEVEL else None


@lru_cache(maxsize=1 << 15)
def open_orders(numbers: Numbers, fit: Fit, rival_modules: tuple[int, ...]) -> tuple[Order, ...]:
    """The orders that the mothership has a place for."""
    return tuple([order for order in orders_of(numbers) if not fit_refusal(numbers, fit, rival_modules, order)])


@lru_cache(maxsize=16)
def orders_of(numbers: Numbers) -> tuple[Order, ...]:
    """All that this game's shipyard makes."""
    levels = {
        module: supply.levels if supply.copies else 0 for module, supply in zip(MODULES, numbers.supply, strict=True)
    }
    return tuple(order for order in ORDERS if not isinstance(order.part, Module) or order.level <= levels[order.part])


@lru_cache(maxsize=16)
def _by_cost(numbers: Numbers) -> dict[Stock, list[Order]]:
    return {
        cost: [order for order in orders_of(numbers) if order.cost(numbers) == cost] for cost in numbers.costs.values()
    }


@lru_cache(maxsize=1 << 15)
def _affordable(numbers: Numbers, stock: Stock) -> frozenset[Order]:
    return frozenset(chain(*[orders for cost, orders in _by_cost(numbers).items() if all(map(ge, stock, cost))]))


def possible_orders(numbers: Numbers, stock: Stock, fit: Fit, rival_modules: tuple[int, ...]) -> list[Order]:
    # Astro that makes no difference would only spoil the cache.
    affordable = _affordable(numbers, stock if numbers.builds_cost_astro else stock[:ASTRO])
    return [order for order in open_orders(numbers, fit, rival_modules) if order in affordable] if affordable else []


@lru_cache(maxsize=1 << 14)
def fitted(fit: Fit, order: Order) -> Fit:
    part = order.part
    if isinstance(part, Ship):
        return fit.with_ships(part, 1)
    if isinstance(part, Module):
        return fit.with_module(part, fit.modules[part] + 1)
    levels = fit.gear(part)
    return fit.with_gear(part, [*(levels if order.level == 1 else levels[:-1]), order.level])


def build_refusal(position: Position, move: Step) -> Refusal | None:
    order, player = ORDER_BY_TEXT[move.text], position.player
    refusal = fit_refusal(position.cards.numbers, player.fit, position.rival.fit.modules, order)
    return refusal or shortfall(player.stock, order.cost(position.cards.numbers))


def build(position: Position, move: Step) -> None:
    order, numbers = ORDER_BY_TEXT[move.text], position.cards.numbers
    player, cost = position.player, order.cost(numbers)
    position.put(position.active, replace(player, stock=minus(player.stock, cost), fit=fitted(player.fit, order)))
    close_posts(position)
    position.tell(Built(position.active, order, cost, scores := order.scores(numbers)))
    if scores:
        ends_game(position)


@lru_cache(maxsize=16)
def _sites(cards: CardSet, ship: Ship) -> frozenset[Card]:
    return frozenset([card for card in cards.cards if site_for(card) is ship])


def _site_remains(position: Position, ship: Ship) -> bool:
    """Every undealt card lies in some sector, so both players can work this out."""
    sites = _sites(position.cards, ship)
    for sector in position.sectors:
        if not sites.isdisjoint(sector.cards):
            return True
    return not sites.isdisjoint(position.pool)


def scrap_refusal(position: Position, move: Step) -> Refusal | None:
    ship = Ship(move.subject)
    return ship_refusal(position.player, ship) or (SiteRemains(ship) if _site_remains(position, ship) else None)


def scrap(position: Position, move: Step) -> None:
    ship, player = Ship(move.subject), position.player
    position.put(position.active, replace(player, fit=player.fit.with_ships(ship, -1)))
    position.tell(Scrapped(position.active, ship))


def shipyard_moves(position: Position) -> list[Step]:
    player = position.player
    fit = player.fit
    orders = possible_orders(position.cards.numbers, player.stock, fit, position.rival.fit.modules)
    moves = [order.move for order in orders] if orders else []
    for ship in SHIPS if fit.colony_ships or fit.trade_ships else ():
        if fit.ships(ship) and not _site_remains(position, ship):
            moves.append(SCRAPS[ship])
    return moves
