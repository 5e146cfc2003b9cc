"""What one player holds, and all that follows from it. Players never change, so they serve as cache keys."""

from itertools import compress
from operator import ge

from msgspec import Struct
from msgspec.structs import replace

from starfarers.engine.model.cards import Call, Colony, Market, Mission, Numbers, Pirate, StationPart, Trace
from starfarers.engine.model.pieces import (
    ASTRO,
    BOOSTER,
    COLONY_SHIP,
    COMMAND,
    KINDS,
    LOGISTICS,
    PASSENGER,
    SENSOR,
    TRADE,
    Gear,
    Kind,
    Module,
    Ship,
    Stock,
    lot,
    plus,
)
from starfarers.engine.model.refusals import NoRoom, NoShip, Short


class Fit(Struct, frozen=True, cache_hash=True, gc=False):
    """The mothership's hardware. Boosters and cannons list their levels, highest first."""

    colony_ships: int
    trade_ships: int
    boosters: tuple[int, ...]
    cannons: tuple[int, ...]
    modules: tuple[int, ...]
    """By `Module`, its level; of passenger modules, their number."""
    omitted: tuple[Module, ...] = ()

    def ships(self, ship: Ship) -> int:
        return self.colony_ships if ship is COLONY_SHIP else self.trade_ships

    def gear(self, gear: Gear) -> tuple[int, ...]:
        return self.boosters if gear is BOOSTER else self.cannons

    def points(self, gear: Gear) -> int:
        return sum(self.gear(gear))

    def level(self, part: Gear | Module) -> int:
        """A module's, or that of the weakest booster or cannon."""
        return self.modules[part] if isinstance(part, Module) else min(self.gear(part), default=0)

    def with_ships(self, ship: Ship, change: int) -> "Fit":
        count = self.ships(ship) + change
        return replace(self, colony_ships=count) if ship is COLONY_SHIP else replace(self, trade_ships=count)

    def with_gear(self, gear: Gear, levels: list[int]) -> "Fit":
        fitted = tuple(sorted(filter(None, levels), reverse=True))
        return replace(self, boosters=fitted) if gear is BOOSTER else replace(self, cannons=fitted)

    def with_module(self, module: Module, level: int) -> "Fit":
        return replace(self, modules=(*self.modules[:module], level, *self.modules[module + 1 :]))


class Player(Struct, frozen=True, cache_hash=True, gc=False):
    stock: Stock
    fit: Fit
    colonies: tuple[Colony, ...]
    posts: tuple[Market, ...] = ()
    pirates: tuple[Pirate, ...] = ()
    missions: tuple[Mission, ...] = ()
    answered: tuple[Call, ...] = ()
    """The call of each group that has ever boarded."""
    aboard: int = 0
    saved: int = 0
    parts: tuple[StationPart, ...] = ()
    project: StationPart | None = None
    """The station part in hand, of which `stage` stages are paid."""
    stage: int = 0

    @property
    def traces(self) -> int:
        return sum([isinstance(mission, Trace) for mission in self.missions])

    @property
    def fame(self) -> int:
        return sum([won.reward.fame for won in self.pirates + self.missions])

    @property
    def friendship(self) -> int:
        return sum([post.friendship for post in self.posts])

    def with_stock(self, stock: Stock) -> "Player":
        return replace(self, stock=stock)

    def given(self, change: Stock) -> "Player":
        return replace(self, stock=plus(self.stock, change))


def capacities(numbers: Numbers, fit: Fit) -> Stock:
    """The most that the mothership holds of each kind."""
    return numbers.capacity_by_logistics[fit.modules[LOGISTICS]]


def speed(fit: Fit, roll: int) -> int:
    return roll + sum(fit.boosters)


def actions(numbers: Numbers, fit: Fit) -> int:
    return numbers.actions[fit.modules[COMMAND]]


def sensor_range(numbers: Numbers, fit: Fit) -> int:
    return numbers.sensor_range[fit.modules[SENSOR]]


def forced_purchases(numbers: Numbers, fit: Fit) -> int:
    return numbers.forced_purchases[fit.modules[TRADE]]


def cabins(numbers: Numbers, fit: Fit) -> int:
    """The most groups that fit aboard."""
    return numbers.cabin_size * fit.modules[PASSENGER]


def copies(numbers: Numbers, fit: Fit, module: Module) -> int:
    """How many of the module the mothership has bays for."""
    return numbers.supply[module].copies - fit.omitted.count(module)


def bays(numbers: Numbers, fit: Fit) -> list[Module]:
    """The modules that are not left out, each as often as it can be built."""
    return [module for module in numbers.modules for _copy in range(copies(numbers, fit, module))]


def ship_refusal(player: Player, ship: Ship) -> NoShip | None:
    return None if player.fit.ships(ship) else NoShip(ship)


def shortfall(stock: Stock, cost: Stock) -> Short | None:
    if all(map(ge, stock, cost)):
        return None
    return Short(tuple([needed - held if needed > held else 0 for held, needed in zip(stock, cost, strict=True)]))


def unpayable(stock: Stock, price: int) -> Short | None:
    """The shortfall of a cost that is all Astro."""
    return None if stock[ASTRO] >= price else Short(lot(price - stock[ASTRO], ASTRO))


def overflow(stock: Stock, capacity: Stock, gain: Stock) -> NoRoom | None:
    for kind in compress(KINDS, gain):
        if gain[kind] > capacity[kind] - stock[kind]:
            return NoRoom(kind, capacity[kind] - stock[kind])
    return None


def bay_full(stock: Stock, capacity: Stock, kind: Kind) -> NoRoom | None:
    """Whether one more unit would overflow."""
    return None if stock[kind] < capacity[kind] else NoRoom(kind, 0)
