"""Everything that the rules need to know about a game at one moment, and no history."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeVarTuple

from starfarers.engine.model.cards import Card, CardSet, Mission, Reward
from starfarers.engine.model.events import Event, FaceDown, Visit
from starfarers.engine.model.pieces import Seat, Stock, plus
from starfarers.engine.model.player import Player, capacities
from starfarers.engine.model.steps import Step

Fields = TypeVarTuple("Fields")
# Every view and every step of a search makes a copy, and a constructor takes twice as long.
_blank = object.__new__


class Phase(StrEnum):
    """Who acts and what may be done."""

    START = "start"
    ROLL = "roll"
    PRODUCE = "produce"
    SECTOR = "sector"
    PEEK = "peek"
    SENSOR = "sensor"
    DRAW = "draw"
    CARD = "card"
    PIRATE = "pirate"
    COMBAT = "combat"
    PICK = "pick"
    LOSE = "lose"
    REFILL = "refill"
    COUNCIL = "council"
    BUILD = "build"
    OFFER = "offer"
    OVER = "over"


# Nearly every move meets these, and Python 3.11 is slow to fetch a member from its enum class.
ROLLING, CHOOSING_SECTOR = Phase.ROLL, Phase.SECTOR
PEEKING, SENSING, DRAWING, AT_CARD = Phase.PEEK, Phase.SENSOR, Phase.DRAW, Phase.CARD
AT_PIRATE, BUILDING, OVER = Phase.PIRATE, Phase.BUILD, Phase.OVER

CHANCE_PHASES = frozenset({Phase.ROLL, Phase.PEEK, Phase.DRAW, Phase.COMBAT, Phase.REFILL, Phase.COUNCIL})
NOBODY_DECIDES = CHANCE_PHASES | {Phase.OVER}


class Sector(NamedTuple):
    """The cards dealt to a sector, in order of id, and its places still to be filled from the pool."""

    cards: tuple[Card, ...]
    undealt: int


@dataclass(slots=True)
class Flight:
    """The pile is `top`, then `pile` shuffled with the sector's undealt places, then `bottom`."""

    sector: int
    speed: int
    actions: int
    pile: tuple[Card, ...]
    top: tuple[Card, ...] = ()
    bottom: tuple[Card, ...] = ()
    scanned: tuple[Card | None, ...] = ()
    """The Sensor's cards that are not yet put back. None, in a view, is a card that the seat does not see."""
    row: tuple[Visit, ...] = ()
    picks: int = 0
    reward: Reward | None = None
    """What the picks are part of."""
    new_missions: tuple[Mission, ...] = ()
    """Missions turned up at the current card."""
    foreseen: bool = False
    """The Sensor put the current card where it was drawn from, so the player knows it even face down."""

    @property
    def here(self) -> Card | FaceDown:
        return self.row[-1].card

    def copy(self) -> "Flight":
        twin = _blank(Flight)
        twin.sector, twin.speed, twin.actions = self.sector, self.speed, self.actions
        twin.pile, twin.top, twin.bottom = self.pile, self.top, self.bottom
        twin.scanned, twin.row, twin.foreseen = self.scanned, self.row, self.foreseen
        twin.picks, twin.reward, twin.new_missions = self.picks, self.reward, self.new_missions
        return twin


@dataclass(slots=True)
class Position:
    """Steps change a position in place. All that it holds but the flight is immutable, so a copy is cheap."""

    cards: CardSet
    phase: Phase
    players: tuple[Player, Player]
    sectors: tuple[Sector, ...]
    pool: tuple[Card, ...]
    """Sector cards that nobody has looked at, and so are not yet dealt to any sector. In order of id."""
    reserve: tuple[Card, ...]
    council: tuple[Mission, ...]
    missions: tuple[Mission, ...]
    active: Seat
    """The seat on turn."""
    actor: Seat
    """The seat that a decision falls to."""
    turn: int = 0
    roll: int = 0
    draws: int = 0
    """Chance steps so far this turn."""
    flight: Flight | None = None
    unshown: frozenset[Card] = frozenset()
    """Cards that are dealt but have never lain face up."""
    glimpsed: tuple[frozenset[Card], ...] = (frozenset(), frozenset())
    """Those of `unshown` that each seat's Sensor has seen."""
    posts_used: tuple[str, ...] = ()
    posts_closed: bool = False
    forced: int = 0
    offer: Step | None = None
    journal: list[Event] | None = None
    """Collects events when somebody wants them; a search does not pay for them."""
    flying: ClassVar[Flight]
    """Another name for `flight`, in a phase that has one."""

    def copy(self) -> "Position":
        twin = _blank(Position)
        twin.cards, twin.phase, twin.players = self.cards, self.phase, self.players
        twin.sectors, twin.pool, twin.reserve = self.sectors, self.pool, self.reserve
        twin.council, twin.missions = self.council, self.missions
        twin.active, twin.actor, twin.offer = self.active, self.actor, self.offer
        twin.turn, twin.roll, twin.draws = self.turn, self.roll, self.draws
        twin.unshown, twin.glimpsed = self.unshown, self.glimpsed
        twin.posts_used, twin.posts_closed, twin.forced = self.posts_used, self.posts_closed, self.forced
        twin.flight, twin.journal = self.flight and self.flight.copy(), None
        return twin

    @property
    def to_move(self) -> Seat | None:
        """Nobody while chance is due or after the win."""
        return None if self.phase in NOBODY_DECIDES else self.actor

    @property
    def winner(self) -> Seat | None:
        return self.active if self.phase is OVER else None

    @property
    def player(self) -> Player:
        """The player on turn."""
        return self.players[self.active]

    @property
    def rival(self) -> Player:
        return self.players[1 - self.active]

    def capacity(self, seat: Seat) -> Stock:
        return capacities(self.cards.numbers, self.players[seat].fit)

    def put(self, seat: Seat, player: Player) -> None:
        self.players = (self.players[0], player) if seat else (player, self.players[1])

    def give(self, seat: Seat, change: Stock) -> None:
        moon, sun = self.players
        if seat:
            self.players = moon, sun.with_stock(plus(sun.stock, change))
        else:
            self.players = moon.with_stock(plus(moon.stock, change)), sun

    def put_sector(self, index: int, sector: Sector) -> None:
        self.sectors = (*self.sectors[:index], sector, *self.sectors[index + 1 :])

    def tell(self, event: Callable[[*Fields], Event], *args: *Fields) -> None:
        if self.journal is not None:
            self.journal.append(event(*args))


# The very same slot, as every move reads it several times and a property costs a call.
Position.flying = vars(Position)["flight"]
