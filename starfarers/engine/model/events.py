"""What a step did, for the table, the sounds and the log. Between them, events account for every change of stock."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from starfarers.engine.model.cards import Card, Colony, Market, Mission, Pirate
from starfarers.engine.model.pieces import Gear, Kind, Module, Part, Seat, Ship, Stock, Title


class FaceDown(NamedTuple):
    """A pirate of which only the ransom is known."""

    ransom: int


class Visit(NamedTuple):
    """One place in the flight row. A card that is `taken` waits there for its replacement."""

    card: Card | FaceDown
    turned: bool = False
    taken: bool = False
    replacement: bool = False


class Landing(Enum):
    CHOSEN = auto()
    OUT_OF_ACTIONS = auto()
    DEFEATED = auto()


@dataclass(frozen=True)
class Event:
    seat: Seat


@dataclass(frozen=True)
class Started(Event):
    module: Module


@dataclass(frozen=True)
class TurnBegan(Event):
    turn: int


@dataclass(frozen=True)
class Rolled(Event):
    face: int


@dataclass(frozen=True)
class Produced(Event):
    """Not `kept` when there was no room for it."""

    kind: Kind
    source: Colony | Module
    kept: bool


@dataclass(frozen=True)
class TookOff(Event):
    sector: int
    speed: int


@dataclass(frozen=True)
class Peeked(Event):
    card: Card | None


@dataclass(frozen=True)
class PutBack(Event):
    card: Card | None
    on_top: bool


@dataclass(frozen=True)
class CardRevealed(Event):
    card: Card | FaceDown


@dataclass(frozen=True)
class Dealt(Event):
    market: Market
    change: Stock
    at_post: bool


@dataclass(frozen=True)
class Colonized(Event):
    colony: Colony


@dataclass(frozen=True)
class Founded(Event):
    post: Market


@dataclass(frozen=True)
class MissionCompleted(Event):
    mission: Mission


@dataclass(frozen=True)
class MissionPosted(Event):
    mission: Mission


@dataclass(frozen=True)
class RansomPaid(Event):
    pirate: Pirate


@dataclass(frozen=True)
class PirateDefied(Event):
    pirate: Pirate


@dataclass(frozen=True)
class Fought(Event):
    pirate: Pirate
    own_die: int
    cannons: int
    pirate_die: int
    won: bool


@dataclass(frozen=True)
class Picked(Event):
    kind: Kind


@dataclass(frozen=True)
class PicksLost(Event):
    count: int


@dataclass(frozen=True)
class Damaged(Event):
    """`level` is the part's level before the damage."""

    part: Gear | Module
    level: int


@dataclass(frozen=True)
class CargoLost(Event):
    cargo: Stock


@dataclass(frozen=True)
class Refilled(Event):
    card: Card


@dataclass(frozen=True)
class Landed(Event):
    sector: int
    row: tuple[Visit, ...]
    why: Landing


@dataclass(frozen=True)
class Built(Event):
    part: Part
    level: int
    cost: Stock


@dataclass(frozen=True)
class Scrapped(Event):
    ship: Ship


@dataclass(frozen=True)
class Forced(Event):
    kind: Kind
    price: int


@dataclass(frozen=True)
class Offered(Event):
    gives: Stock
    gets: Stock


@dataclass(frozen=True)
class Answered(Event):
    """`seat` answered; `gives` and `gets` are the proposer's, as in the offer."""

    gives: Stock
    gets: Stock
    accepted: bool


@dataclass(frozen=True)
class TitleGained(Event):
    title: Title


@dataclass(frozen=True)
class TitleLost(Event):
    title: Title


@dataclass(frozen=True)
class Won(Event):
    points: int
