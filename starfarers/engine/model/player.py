"""What one player holds, and all that follows from it. Players never change, so they serve as cache keys."""

from functools import cache, lru_cache
from itertools import compress
from operator import ge
from typing import NamedTuple

from starfarers.engine.model.cards import Colony, Market, Mission, Numbers, Pirate
from starfarers.engine.model.pieces import (
    ASTRO,
    BOOSTER,
    COLONY_SHIP,
    KINDS,
    LOGISTICS,
    Gear,
    Kind,
    Module,
    Ship,
    Stock,
    lot,
)
from starfarers.engine.model.refusals import NoRoom, Short


class Fit(NamedTuple):
    """The mothership's hardware. Boosters and cannons list their levels, highest first; `modules` is by `Module`."""

    colony_ships: int
    trade_ships: int
    boosters: tuple[int, ...]
    cannons: tuple[int, ...]
    modules: tuple[int, ...]

    def ships(self, ship: Ship) -> int:
        return self.colony_ships if ship is COLONY_SHIP else self.trade_ships

    def gear(self, gear: Gear) -> tuple[int, ...]:
        return self.boosters if gear is BOOSTER else self.cannons

    def points(self, gear: Gear) -> int:
        return sum(self.gear(gear))

    def with_ships(self, ship: Ship, change: int) -> "Fit":
        count = self.ships(ship) + change
        return self._replace(colony_ships=count) if ship is COLONY_SHIP else self._replace(trade_ships=count)

    def with_gear(self, gear: Gear, levels: list[int]) -> "Fit":
        fitted = tuple(sorted(filter(None, levels), reverse=True))
        return self._replace(boosters=fitted) if gear is BOOSTER else self._replace(cannons=fitted)

    def with_module(self, module: Module, level: int) -> "Fit":
        return self._replace(modules=(*self.modules[:module], level, *self.modules[module + 1 :]))


class Player(NamedTuple):
    stock: Stock
    fit: Fit
    colonies: tuple[Colony, ...]
    posts: tuple[Market, ...] = ()
    pirates: tuple[Pirate, ...] = ()
    missions: tuple[Mission, ...] = ()

    @property
    def fame(self) -> int:
        return sum([won.reward.fame for won in self.pirates + self.missions])

    @property
    def friendship(self) -> int:
        return sum([post.friendship for post in self.posts])

    def with_stock(self, stock: Stock) -> "Player":
        # Nearly every step comes through here, and _replace takes three times as long.
        return tuple.__new__(Player, (stock, self.fit, self.colonies, self.posts, self.pirates, self.missions))


def capacities(numbers: Numbers, fit: Fit) -> Stock:
    """The most that the mothership holds of each kind."""
    return numbers.capacity_by_logistics[fit.modules[LOGISTICS]]


def speed(fit: Fit, roll: int) -> int:
    return roll + sum(fit.boosters)


# Listing the legal moves meets the same few refusals again and again.
_short = lru_cache(maxsize=1024)(Short)
_no_room = cache(NoRoom)


def shortfall(stock: Stock, cost: Stock) -> Short | None:
    if all(map(ge, stock, cost)):
        return None
    return _short(tuple([needed - held if needed > held else 0 for held, needed in zip(stock, cost, strict=True)]))


def unpayable(stock: Stock, price: int) -> Short | None:
    """The shortfall of a cost that is all Astro."""
    return None if stock[ASTRO] >= price else _short(lot(price - stock[ASTRO], ASTRO))


def overflow(stock: Stock, capacity: Stock, gain: Stock) -> NoRoom | None:
    for kind in compress(KINDS, gain):
        if gain[kind] > capacity[kind] - stock[kind]:
            return _no_room(kind, capacity[kind] - stock[kind])
    return None


def bay_full(stock: Stock, capacity: Stock, kind: Kind) -> NoRoom | None:
    """Whether one more unit would overflow."""
    return None if stock[kind] < capacity[kind] else _no_room(kind, 0)
