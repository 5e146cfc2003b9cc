"""Building, upgrading and scrapping."""

from functools import lru_cache
from typing import NamedTuple

from starfarers.engine.actions import NO_SHIP, site_for
from starfarers.engine.cards import Card, Numbers
from starfarers.engine.events import Built, Scrapped
from starfarers.engine.notation import Step, Verb, step
from starfarers.engine.player import Fit, Player, shortfall
from starfarers.engine.position import Position, Sector
from starfarers.engine.refusals import DoesNotFit, Fitting, No, Refusal, SiteRemains
from starfarers.engine.scoring import ends_in_victory
from starfarers.engine.things import ASTRO, BERTHS, GEAR_SLOTS, PARTS, TOP_LEVEL, Gear, Module, Part, Ship, Stock, minus


class Order(NamedTuple):
    """Something that the shipyard makes. Ships have level 1."""

    part: Part
    level: int
    move: Step


ORDERS = tuple(
    Order(part, level, step(verb, str(part)))
    for part in PARTS
    for level, verb in ((1, Verb.BUILD), (TOP_LEVEL, Verb.UPGRADE))
    if level == 1 or not isinstance(part, Ship)
)
ORDER_BY_TEXT = {order.move.text: order for order in ORDERS}
SCRAPS = {ship: step(Verb.SCRAP, str(ship)) for ship in Ship}
_does_not_fit = lru_cache(maxsize=128)(DoesNotFit)


@lru_cache(maxsize=256)
def cost(numbers: Numbers, order: Order) -> Stock:
    return numbers.costs["module" if isinstance(order.part, Module) else order.part.value, order.level]


def fit_refusal(fit: Fit, rival_modules: tuple[int, ...], order: Order) -> Refusal | None:
    """What stands in the order's way, its cost apart."""
    part, upgrading = order.part, order.level == TOP_LEVEL
    if isinstance(part, Module):
        why = _module_obstacle(fit.modules[part], rival_modules[part], upgrading)
    elif isinstance(part, Gear):
        why = _gear_obstacle(fit.gear(part), upgrading)
    else:
        return No.HANGAR_FULL if fit.colony_ships + fit.trade_ships >= BERTHS else None
    return _does_not_fit(part, why) if why else None


@lru_cache(maxsize=64)
def _gear_obstacle(levels: tuple[int, ...], upgrading: bool) -> Fitting | None:
    if len(levels) < GEAR_SLOTS:
        return Fitting.SLOT_FREE if upgrading else None
    if not upgrading:
        return Fitting.SLOTS_FULL
    return Fitting.ALL_UPGRADED if levels[-1] == TOP_LEVEL else None


@lru_cache(maxsize=64)
def _module_obstacle(level: int, rival_level: int, upgrading: bool) -> Fitting | None:
    if not upgrading:
        return Fitting.BUILT if level else None
    if level != 1:
        return Fitting.UPGRADED if level else Fitting.UNBUILT
    return Fitting.TAKEN if rival_level == TOP_LEVEL else None


@lru_cache(maxsize=1 << 14)
def open_orders(fit: Fit, rival_modules: tuple[int, ...]) -> tuple[Order, ...]:
    """The orders that the mothership has a place for."""
    return tuple([order for order in ORDERS if not fit_refusal(fit, rival_modules, order)])


@lru_cache(maxsize=64)
def _dearest(numbers: Numbers) -> Stock:
    return tuple(map(max, *numbers.costs.values()))


@lru_cache(maxsize=1 << 15)
def _affordable(numbers: Numbers, stock: Stock) -> frozenset[str]:
    useful = tuple(map(min, stock, _dearest(numbers)))
    if useful != stock:
        return _affordable(numbers, useful)
    return frozenset([order.move.text for order in ORDERS if not shortfall(stock, cost(numbers, order))])


def possible_orders(numbers: Numbers, stock: Stock, fit: Fit, rival_modules: tuple[int, ...]) -> list[Order]:
    # Astro beyond the dearest cost cannot matter; without it the cache nearly always hits.
    dearest = _dearest(numbers)
    affordable = _affordable(numbers, stock[:ASTRO] + dearest[ASTRO:] if stock[ASTRO] > dearest[ASTRO] else stock)
    if not affordable:
        return []
    return [order for order in open_orders(fit, rival_modules) if order.move.text in affordable]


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
    ends_in_victory(position)


@lru_cache(maxsize=256)
def ships_with_a_site(sectors: tuple[Sector, ...], pool: tuple[Card, ...]) -> frozenset[Ship | None]:
    """Every undealt card lies in some sector, so both players can work this out."""
    return _sites(pool).union(*[_sites(sector.cards) for sector in sectors])


@lru_cache(maxsize=256)
def _sites(cards: tuple[Card, ...]) -> frozenset[Ship | None]:
    return frozenset(map(site_for, cards))


def _scrap_refusal(fit: Fit, with_a_site: frozenset[Ship | None], ship: Ship) -> Refusal | None:
    if not fit.ships(ship):
        return NO_SHIP[ship]
    return SiteRemains(ship) if ship in with_a_site else None


@lru_cache(maxsize=256)
def _scraps(fit: Fit, with_a_site: frozenset[Ship | None]) -> tuple[Step, ...]:
    return tuple([move for ship, move in SCRAPS.items() if not _scrap_refusal(fit, with_a_site, ship)])


def scrap_refusal(position: Position, move: Step) -> Refusal | None:
    return _scrap_refusal(position.player.fit, ships_with_a_site(position.sectors, position.pool), Ship(move.subject))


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
        moves += _scraps(fit, ships_with_a_site(position.sectors, position.pool))
    return moves
