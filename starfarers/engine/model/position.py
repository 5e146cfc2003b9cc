"""Everything that the rules need to know about a game at one moment, and no history."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from starfarers.engine.model.cards import Card, CardSet, CouncilCard, Reward, Sighting
from starfarers.engine.model.events import Event, Visit
from starfarers.engine.model.outcome import Outcome
from starfarers.engine.model.pieces import Seat, Stock
from starfarers.engine.model.player import Player, capacities
from starfarers.engine.model.steps import Step


class Phase(StrEnum):
    """Who acts and what may be done."""

    OMIT = "omit"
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


CHANCE_PHASES = frozenset({Phase.ROLL, Phase.PEEK, Phase.DRAW, Phase.COMBAT, Phase.REFILL, Phase.COUNCIL})
NOBODY_DECIDES = CHANCE_PHASES | {Phase.OVER}


class Sector(NamedTuple):
    """The cards dealt to a sector, in order of id, and its places still to be filled from the pool."""

    cards: tuple[Card, ...]
    undealt: int


class Flight(Struct, gc=False):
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
    new_missions: tuple[CouncilCard, ...] = ()
    """Missions turned up at the current card."""
    foreseen: bool = False
    """The Sensor put the current card where it was drawn from, so the player knows it even face down."""

    @property
    def here(self) -> Sighting:
        return self.row[-1].card


class Position(Struct, gc=False):
    """Steps change a position in place. All that it holds but the flight is immutable, so a copy is cheap."""

    cards: CardSet
    phase: Phase
    players: tuple[Player, Player]
    sectors: tuple[Sector, ...]
    pool: tuple[Card, ...]
    """Sector cards that nobody has looked at, and so are not yet dealt to any sector. In order of id."""
    reserve: tuple[Card, ...]
    council: tuple[CouncilCard, ...]
    missions: tuple[CouncilCard, ...]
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
    producing: tuple[Seat, ...] = ()
    """The seats whose colonies are still to produce on this roll, in order."""
    posts_used: tuple[str, ...] = ()
    posts_closed: bool = False
    forced: int = 0
    part_finished: bool = False
    """The player on turn has finished a station part this turn."""
    offer: Step | None = None
    outcome: Outcome | None = None
    journal: list[Event] | None = None
    """Collects events when somebody wants them."""

    def copy(self) -> "Position":
        return replace(self, flight=self.flight and replace(self.flight), journal=None)

    @property
    def flying(self) -> Flight:
        """The flight, in a phase that has one."""
        assert self.flight is not None
        return self.flight

    @property
    def to_move(self) -> Seat | None:
        """Nobody while chance is due or after the win."""
        return None if self.phase in NOBODY_DECIDES else self.actor

    @property
    def winner(self) -> Seat | None:
        return self.outcome.winner if self.outcome else None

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
        self.put(seat, self.players[seat].given(change))

    def put_sector(self, index: int, sector: Sector) -> None:
        self.sectors = (*self.sectors[:index], sector, *self.sectors[index + 1 :])

    def tell(self, event: Event) -> None:
        if self.journal is not None:
            self.journal.append(event)
