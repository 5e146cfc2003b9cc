"""The game's small vocabulary: seats, kinds of stock, modules and the other parts of a mothership."""

from enum import IntEnum, StrEnum
from operator import sub


class _Named(IntEnum):
    """An index into a tuple that is written as its lower-case name."""

    def __str__(self) -> str:
        return self._name_.lower()

    def __format__(self, spec: str) -> str:
        return format(self._name_.lower(), spec)


class Seat(_Named):
    MOON = 0
    SUN = 1

    rival: "Seat"


class Kind(_Named):
    ORE = 0
    FUEL = 1
    FOOD = 2
    CARBON = 3
    GOODS = 4
    SCIENCE = 5
    ASTRO = 6


class Module(_Named):
    LOGISTICS = 0
    COMMAND = 1
    SENSOR = 2
    TRADE = 3
    SCIENCE = 4
    PRODUCTION = 5
    ANALYSIS = 6
    PASSENGER = 7
    ENTERTAINMENT = 8


class Ship(StrEnum):
    COLONY = "colony_ship"
    TRADE = "trade_ship"


class Gear(StrEnum):
    BOOSTER = "booster"
    CANNON = "cannon"


class Title(StrEnum):
    FRIEND = "friend"
    HERO = "hero"


Part = Ship | Gear | Module

SEATS = MOON, SUN = Seat.MOON, Seat.SUN
MOON.rival, SUN.rival = SUN, MOON
KINDS = tuple(Kind)
ORE, FUEL, FOOD, CARBON, GOODS, SCIENCE, ASTRO = KINDS
RESOURCES = KINDS[:SCIENCE]
DIALS = KINDS[:ASTRO]
MODULES = tuple(Module)
USUAL_MODULES = MODULES[: Module.ANALYSIS]
SHIPS = COLONY_SHIP, TRADE_SHIP = Ship.COLONY, Ship.TRADE
BOOSTER, CANNON = Gear.BOOSTER, Gear.CANNON
TITLES = FRIEND, HERO = Title.FRIEND, Title.HERO
LOGISTICS, COMMAND, SENSOR, TRADE = MODULES[:4]
ANALYSIS, PASSENGER, ENTERTAINMENT = MODULES[Module.ANALYSIS :]
PARTS: tuple[Part, ...] = (*Ship, *Gear, *MODULES)

SEAT_BY_NAME = {str(seat): seat for seat in SEATS}
KIND_BY_NAME = {str(kind): kind for kind in KINDS}
MODULE_BY_NAME = {str(module): module for module in MODULES}
PART_BY_NAME = {str(part): part for part in PARTS}

# The mothership and the table are drawn with exactly these.
SECTORS = 4
GEAR_SLOTS = 3
BERTHS = 2
MODULE_BAYS = 6
TOP_LEVEL = 2
DIAL_SIZE = 4

Stock = tuple[int, ...]
"""One count for each `Kind`, in that order. Also serves for costs, lots and changes of stock."""

NOTHING: Stock = (0,) * len(KINDS)


def lot(count: int, kind: Kind) -> Stock:
    return (*NOTHING[:kind], count, *NOTHING[kind + 1 :])


def lots_in(stock: Stock) -> list[tuple[int, Kind]]:
    return [(count, kind) for count, kind in zip(stock, KINDS, strict=True) if count]


def plus(stock: Stock, gain: Stock) -> Stock:
    # Spelt out, as nearly every step of a search adds to a stock, and `map` takes twice as long.
    ore, fuel, food, carbon, goods, science, astro = stock
    return (
        ore + gain[0], fuel + gain[1], food + gain[2], carbon + gain[3], goods + gain[4], science + gain[5],
        astro + gain[6],
    )  # fmt: skip


def minus(stock: Stock, cost: Stock) -> Stock:
    return tuple(map(sub, stock, cost))


def deal_change(price: int, gives: Stock, gets: Stock) -> Stock:
    """What a deal at that price a unit does to the player's stock."""
    return (*minus(gets, gives)[:ASTRO], price * (sum(gives) - sum(gets)))


UNITS = tuple(lot(1, kind) for kind in KINDS)
"""One unit of each kind."""
