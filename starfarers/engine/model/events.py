"""What a step did, for the table, the sounds and the log. Between them, events account for every change of stock."""

from enum import Enum, auto
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

from msgspec import Struct

from starfarers.engine.model.cards import (
    Anomaly,
    Call,
    Card,
    Colony,
    CouncilCard,
    Haven,
    Market,
    Mission,
    Pirate,
    Sighting,
    StationPart,
)
from starfarers.engine.model.orders import Order
from starfarers.engine.model.outcome import Outcome
from starfarers.engine.model.pieces import Gear, Kind, Module, Seat, Ship, Stock, Title


class Visit(Struct, frozen=True, gc=False):
    """One place in the flight row. A card that is `taken` waits there for its replacement."""

    card: Sighting
    turned: bool = False
    taken: bool = False
    replacement: bool = False


class Landing(Enum):
    CHOSEN = auto()
    OUT_OF_ACTIONS = auto()
    DEFEATED = auto()


class Event(Struct, frozen=True, tag=True, gc=False):
    seat: Seat


class Started(Event, frozen=True):
    module: Module


class Omitted(Event, frozen=True):
    module: Module


class TurnBegan(Event, frozen=True):
    turn: int


class Rolled(Event, frozen=True):
    face: int


class Produced(Event, frozen=True):
    """By a colony or else a module. Not `kept` when there was no room for it."""

    kind: Kind
    kept: bool
    colony: Colony | None = None
    module: Module | None = None

    @property
    def source(self) -> Colony | Module:
        return self.colony or Module(self.module or 0)


class TookOff(Event, frozen=True):
    sector: int
    speed: int


class Peeked(Event, frozen=True):
    card: Card | None


class PutBack(Event, frozen=True):
    card: Card | None
    on_top: bool


class CardRevealed(Event, frozen=True):
    card: Sighting


class Dealt(Event, frozen=True):
    market: Market
    change: Stock
    at_post: bool


class Colonized(Event, frozen=True):
    colony: Colony
    scores: bool


class Founded(Event, frozen=True):
    post: Market


class MissionCompleted(Event, frozen=True):
    mission: Mission


class MissionPosted(Event, frozen=True):
    mission: CouncilCard


class Analyzed(Event, frozen=True):
    anomaly: Anomaly


class Boarded(Event, frozen=True):
    call: Call
    groups: int


class Unloaded(Event, frozen=True):
    haven: Haven
    groups: int


class GroupsLost(Event, frozen=True):
    groups: int


class Assembled(Event, frozen=True):
    """`stage` counts from 1. The part is finished when that is its last."""

    part: StationPart
    stage: int


class RansomPaid(Event, frozen=True):
    pirate: Pirate


class PirateDefied(Event, frozen=True):
    pirate: Pirate


class Fought(Event, frozen=True):
    pirate: Pirate
    own_die: int
    cannons: int
    pirate_die: int
    won: bool


class Picked(Event, frozen=True):
    kind: Kind


class PicksLost(Event, frozen=True):
    count: int


class Damaged(Event, frozen=True):
    """`level` is the part's level before the damage."""

    part: Gear | Module
    level: int


class CargoLost(Event, frozen=True):
    cargo: Stock


class Refilled(Event, frozen=True):
    card: Card


class Landed(Event, frozen=True):
    sector: int
    row: tuple[Visit, ...]
    why: Landing


class Built(Event, frozen=True):
    order: Order
    cost: Stock
    scores: bool


class Scrapped(Event, frozen=True):
    ship: Ship


class Forced(Event, frozen=True):
    kind: Kind
    price: int


class Offered(Event, frozen=True):
    gives: Stock
    gets: Stock


class Answered(Event, frozen=True):
    """`seat` answered; `gives` and `gets` are the proposer's, as in the offer."""

    gives: Stock
    gets: Stock
    accepted: bool


class TitleGained(Event, frozen=True):
    title: Title


class TitleLost(Event, frozen=True):
    title: Title


class Won(Event, frozen=True):
    outcome: Outcome


if TYPE_CHECKING:
    AnyEvent = Event
else:
    # What msgspec needs to tell them apart.
    AnyEvent = reduce(or_, Event.__subclasses__())
