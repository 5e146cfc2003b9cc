"""The animation queue: it walks along a feed, event by event, and says what is on show."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from starfarers.engine.model import events as told
from starfarers.engine.model.cards import Creature, FaceDown, Impact, Trace
from starfarers.engine.model.pieces import ASTRO, Kind, Seat, lot, lots_in, plus
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Flight
from starfarers.engine.views.feed import Feed
from starfarers.engine.views.ledger import stock_changes

E = TypeVar("E", bound=told.Event)
PACES = {"relaxed": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}
TOKEN_MS, _TOKEN_GAP_MS, _MOST_COINS = 420, 70, 3
_DEFEAT_MS = 1800
"""A lost fight stays on the stage for long enough to be read."""
_BRISK = 1.65


class Cue(NamedTuple):
    """How an event is shown. Nobody may decide until one that `holds` is over, as that would give away its end."""

    duration: float
    sound: str = ""
    holds: bool = False
    lands: float = 0.6
    """The share of the cue after which the players hold what the step left them."""


_CUES: dict[type[told.Event], Cue] = {
    told.Started: Cue(450, "build", lands=0),
    told.Omitted: Cue(350, "card", lands=0),
    told.Analyzed: Cue(600, "analyze"),
    told.Boarded: Cue(900, "board", lands=0.8),
    told.Unloaded: Cue(900, "unload", lands=0.1),
    told.GroupsLost: Cue(900, "refuse", holds=True),
    told.Assembled: Cue(560, "assemble"),
    told.TurnBegan: Cue(0),
    told.Rolled: Cue(950, "dice", holds=True),
    told.Produced: Cue(460, "gain", holds=True),
    told.TookOff: Cue(300),
    told.Peeked: Cue(160, "sensor"),
    told.PutBack: Cue(220, "card"),
    told.CardRevealed: Cue(380, "card"),
    told.Dealt: Cue(560, "coins"),
    told.Colonized: Cue(800, "found"),
    told.Founded: Cue(700, "found"),
    told.MissionCompleted: Cue(800, "mission"),
    told.MissionPosted: Cue(400, "card"),
    told.RansomPaid: Cue(900, "coins"),
    told.PirateDefied: Cue(400, "card"),
    told.Fought: Cue(2000, "dice", holds=True, lands=0.9),
    told.Picked: Cue(460, "gain"),
    told.PicksLost: Cue(800, "refuse", holds=True),
    told.Damaged: Cue(900, "damage", holds=True, lands=0.2),
    told.CargoLost: Cue(600, holds=True),
    told.Refilled: Cue(600, "card"),
    told.Landed: Cue(400, holds=True),
    told.Built: Cue(750, "build"),
    told.Scrapped: Cue(400, "damage", lands=0.2),
    told.Forced: Cue(560, "coins"),
    told.Offered: Cue(300, "your-turn"),
    told.Answered: Cue(600),
    told.TitleGained: Cue(800, "point", holds=True),
    told.TitleLost: Cue(600, "refuse", holds=True),
    told.Won: Cue(1400, holds=True),
}
DIE_RESTS = 0.68
"""The share of a roll's cue by which the yellow die lies still."""
FIGHT_DICE, FIGHT_TOTALS, FIGHT_SHOTS = 0.33, 0.48, 0.73
"""The shares of a fight's cue by which the dice have settled, the totals are counted and the shots have landed."""


def milestone(event: told.Event | None) -> Cue | None:
    """The cue of an event that brings a scenario's goal nearer, for which the goal takes the stage."""
    match event:
        case told.MissionCompleted(mission=Creature()):
            return Cue(1800, "explosion", holds=True)
        case told.MissionCompleted(mission=Trace()):
            return Cue(1700, "trace", holds=True, lands=0.4)
        case told.MissionPosted(mission=Creature()):
            return Cue(1700, "creature", holds=True)
        case told.MissionPosted(mission=Impact()):
            return Cue(2600, "impact", holds=True)
        case told.Assembled(part=part, stage=stage) if stage == part.stages:
            return Cue(1700, "part", holds=True, lands=0.4)
    return None


def _cue(event: told.Event) -> Cue:
    return milestone(event) or _CUES[type(event)]


class Token(NamedTuple):
    """A unit, or a handful of Astro, on its way to (`count` > 0) or from a player."""

    seat: Seat
    kind: Kind
    amount: int
    leaves: float


def _tokens(event: told.Event) -> list[Token]:
    tokens = []
    wait = _CUES[told.Fought].duration * FIGHT_SHOTS if isinstance(event, told.Fought) else 0
    for seat, change in stock_changes(event).items():
        for count, kind in lots_in(change):
            pieces = min(abs(count), _MOST_COINS) if kind is ASTRO else abs(count)
            for piece in range(pieces):
                share = count * (piece + 1) // pieces - count * piece // pieces
                tokens.append(Token(seat, kind, share, wait + piece * _TOKEN_GAP_MS))
    return tokens


def _later_sounds(event: told.Event, tokens: list[Token]) -> list[tuple[float, str]]:
    duration = _cue(event).duration
    sounds = [
        (token.leaves + TOKEN_MS * 0.8, "dial") for token in tokens if token.kind is not ASTRO and token.amount > 0
    ]
    match event:
        case told.Fought():
            sounds += [(duration * FIGHT_TOTALS, "shot"), (duration * 0.62, "explosion" if event.won else "damage")]
        case told.CardRevealed(card=FaceDown()):
            sounds.append((150, "alarm"))
        case told.MissionCompleted(mission=Trace()):
            sounds.append((600, "creature"))
        case told.Dealt(at_post=False):
            sounds.append((120, "turn"))
    if isinstance(event, told.Colonized | told.Built) and event.scores:
        sounds.append((duration * 0.7, "point"))
    return sorted(sounds)


class Playback:
    """`shown` counts the steps that are on show. Skipping, undo, loading and review simply set it."""

    def __init__(self, feed: Feed, sound: Callable[[str], None] = lambda name: None) -> None:
        self.feed = feed
        self.brisk: Sequence[Seat] = ()
        """The seats whose turns are only watched, and so are shown faster; but not the cards that they turn up."""
        self._sound = sound
        self.jump(len(feed))

    def jump(self, steps: int, goal: int | None = None) -> None:
        """Shows that moment at once, then plays on to `goal`, or to the feed's end, however it grows."""
        self.shown, self._goal = steps, goal
        self._enter()
        self._queue.clear()
        self._settle()

    def skip(self) -> None:
        self.jump(self.goal, self._goal)

    @property
    def goal(self) -> int:
        return len(self.feed) if self._goal is None else self._goal

    @property
    def busy(self) -> bool:
        return self.event is not None or self.shown < self.goal

    @property
    def holding(self) -> bool:
        """Whether a decision must wait for the show."""
        events = [self.event, *self._queue] if self.event else []
        return self.shown < self.goal or any(_cue(event).holds for event in events)

    def update(self, elapsed: float, pace: float) -> None:
        if not self.busy:
            self.rested += elapsed
            return
        if not pace:
            self._sound_last()
            self.skip()
            return
        brisk = self.position.active in self.brisk and not isinstance(self.event, told.CardRevealed | told.Won)
        self.clock += elapsed / pace * (_BRISK if brisk else 1)
        while self._sounds and self._sounds[0][0] <= self.clock:
            self._sound(self._sounds.pop(0)[1])
        while self.busy and (self.event is None or self.clock >= self._duration):
            self._next_event()

    def _sound_last(self) -> None:
        events = self.feed.moments[self.goal].events if self.shown < self.goal else ()
        if name := next(filter(None, (_cue(event).sound for event in events)), ""):
            self._sound(name)

    def _enter(self) -> None:
        moment = self.feed.moments[self.shown]
        self.position, events = moment.position, moment.events
        self._queue = list(events)
        self._landing = next((event for event in events if isinstance(event, told.Landed)), None)

    def _settle(self) -> None:
        self.event: told.Event | None = None
        self.tokens: list[Token] = []
        self.clock = self.rested = self._duration = 0.0
        self.before = self.position
        self._players = self.position.players
        self._sounds: list[tuple[float, str]] = []
        self._landing = None

    def _next_event(self) -> None:
        if self.event:
            self.clock = self._duration + TOKEN_MS
            self._players = self.players
        while not self._queue:
            self._settle()
            if self.shown == self.goal:
                return
            self.shown += 1
            self._enter()
        self.event = event = self._queue.pop(0)
        self.tokens, self.clock, cue = _tokens(event), 0, _cue(event)
        defeat = isinstance(event, told.Landed) and event.why is told.Landing.DEFEATED
        self._duration = max(
            [_DEFEAT_MS if defeat else cue.duration, *(token.leaves + TOKEN_MS for token in self.tokens)]
        )
        self._sounds = _later_sounds(event, self.tokens)
        if cue.sound:
            self._sound(cue.sound)

    def progress(self, kind: type[told.Event] = told.Event) -> float:
        """How far the current event has got, if it is of that kind; else 1."""
        return min(self.clock / self._duration, 1) if isinstance(self.event, kind) and self._duration else 1

    @property
    def die_tumbles(self) -> bool:
        return self.progress(told.Rolled) < DIE_RESTS

    @property
    def players(self) -> tuple[Player, Player]:
        """What the players are shown to hold: nothing arrives before its token does."""
        if self.event is None:
            return self._players
        stocks = [player.stock for player in self._players]
        for seat, kind, amount, leaves in self.tokens:
            if self.clock >= leaves + TOKEN_MS * 0.8 * (amount > 0):
                stocks[seat] = plus(stocks[seat], lot(amount, kind))
        moon, sun = self.position.players if self._has_landed() else self._players
        return moon.with_stock(stocks[0]), sun.with_stock(stocks[1])

    def _has_landed(self) -> bool:
        assert self.event is not None
        awaits_damage = any(isinstance(event, told.Damaged) for event in self._queue)
        return self.progress() >= _cue(self.event).lands and not awaits_damage

    @property
    def flight(self) -> Flight | None:
        """The flight on show. One that has just ended stays until its last step is played out."""
        if self._landing and self.before.flight:
            flight = replace(self.before.flight)
            flight.row = self._landing.row
            flight.actions *= self._landing.why is not told.Landing.OUT_OF_ACTIONS
            return flight
        return self.position.flight

    def past(self, with_current: bool = True) -> Iterator[told.Event]:
        """The events shown so far, latest first."""
        unplayed = len(self._queue) + (bool(self.event) and not with_current)
        for index in range(self.shown, 0, -1):
            events = self.feed.moments[index].events
            yield from reversed(events[: len(events) - unplayed])
            unplayed = 0

    def latest(self, kind: type[E], since: type[told.Event] = told.TurnBegan) -> E | None:
        for event in self.past():
            if isinstance(event, kind):
                return event
            if isinstance(event, since):
                break
        return None

    def turn_events(self, turns_ago: int) -> list[told.Event]:
        """In order, what has been shown of the turn on show (0), or of an earlier one."""
        events: list[told.Event] = []
        for event in self.past():
            if isinstance(event, told.TurnBegan):
                turns_ago -= 1
            elif turns_ago == 0:
                events.append(event)
            elif turns_ago < 0:
                break
        return events[::-1]

    def last_flight(self) -> list[told.Event]:
        """The turn of the latest flight."""
        return self.turn_events(0 if self.latest(told.TookOff) else 1)
