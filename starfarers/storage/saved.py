"""A game as it is kept, and the few facts about it that a list shows."""

import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated, Any, Self

from msgspec import Meta

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.game import new_seed
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.outcome import Ending, Outcome
from starfarers.engine.model.pieces import MOON, SEATS, SUN, Seat
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import HEAD_STARTS
from starfarers.engine.rules.scoring import outcome_for, victory_points
from starfarers.engine.scenarios.registry import STANDARD
from starfarers.engine.setup import Setup
from starfarers.storage.fingerprint import is_edited

LONGEST_NAME = 24
MAX_SEED = 2**63 - 1
SHORT_RACE = "short"
"""The way to play that is the standard game to another number of points. The other ways go by their scenarios."""

Level = Annotated[str, Meta(pattern=r"(?ai)\A\s*[a-z0-9_-]{1,40}\s*\Z")]
"""Any id. Whoever is to play the level checks that it knows it."""
Way = Level
"""A scenario's name, or `SHORT_RACE`. A newer release may have more."""
Count = Annotated[int, Meta(ge=0, le=10**9)]
Start = tuple[Count, Count, Count]
"""How much of each of `HEAD_STARTS` a seat begins with."""
Time = Annotated[datetime, Meta(tz=True)]

# Emoji and some scripts are spelt with these; other invisible marks can reverse or hide the text around them.
_JOINERS = "\u200c\u200d"


@lru_cache(maxsize=256)
def clean_name(text: str) -> str:
    """A name that is safe to draw and to store. It may be empty."""
    spaced = " ".join(text[: 40 * LONGEST_NAME].split())
    kept = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join(unicodedata.normalize("NFC", kept).split())[:LONGEST_NAME].strip(" " + _JOINERS)


def now() -> datetime:
    return datetime.now(UTC)


def local(time: datetime) -> datetime:
    """A wrong clock may have given a time for which the system knows no zone."""
    try:
        return time.astimezone()
    except (OSError, OverflowError, ValueError):
        return time


def new_id() -> str:
    return f"{now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


@dataclass(frozen=True)
class Contestant:
    """Whoever sits in a seat: a person, or the computer at some level. The name is cleaned."""

    name: str = ""
    level: Level | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        object.__setattr__(self, "level", self.level and self.level.strip().lower())


@dataclass(frozen=True, kw_only=True)
class Facts:
    """The keys of a save beside its steps and cards. A new one needs only a line here, with a default.

    `id` is the game's, and all its copies share it. `players` are Moon's and Sun's.
    """

    id: Annotated[str, Meta(pattern=r"\A[a-z0-9_-]{1,40}\Z")] = field(default_factory=new_id)
    players: tuple[Contestant, Contestant] = (Contestant(), Contestant())
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    started: Time = field(default_factory=now)
    star_chart: bool = True
    chart_seat: Seat | None = None
    """The one seat that has the star chart, if not both do."""
    assisted: bool = False
    """Hints or play-on were used."""
    tutorial: bool = False
    challenge: str = ""
    resigned: Seat | None = None
    guest_seat: Seat | None = None
    seed_secret: Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,64}\Z")] = ""


@dataclass(frozen=True, kw_only=True)
class SavedGame(Facts):
    """`steps` may end anywhere, also where chance is due."""

    steps: tuple[str, ...] = ()
    cards: CardSet = field(default_factory=standard_cards)
    foreign: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The keys of a newer release, which are written back as they were."""

    @property
    def setup(self) -> Setup:
        return Setup.read(self.cards, self.steps)

    @property
    def charted(self) -> tuple[Seat, ...]:
        """The seats that have the star chart."""
        return tuple(seat for seat in SEATS if self.star_chart and self.chart_seat in (None, seat))

    def anew(self, players: tuple[Contestant, Contestant]) -> "SavedGame":
        """Another game with the same set-up and options, and a new seed."""
        steps = tuple(step.text for step in self.setup.steps)
        options: dict[str, Any] = {"star_chart": self.star_chart, "chart_seat": self.chart_seat}
        return SavedGame(players=players, seed=new_seed(), steps=steps, cards=self.cards, **options)

    def rematch(self) -> "SavedGame":
        """The players change seats, and a head start or the star chart goes with whoever had it."""
        game, other = self.anew(self.players[::-1]), {str(seat): str(seat.rival) for seat in SEATS}
        steps = tuple(" ".join(other.get(word, word) for word in text.split()) for text in game.steps)
        return replace(game, steps=steps, chart_seat=None if game.chart_seat is None else game.chart_seat.rival)

    def outcome(self, position: Position) -> Outcome | None:
        """`position` is the one after the game's steps."""
        if self.resigned is None:
            return position.outcome
        return outcome_for(position, self.resigned.rival, Ending.RESIGNATION)


def start_of(setup: Setup, seat: Seat) -> Start:
    astro, boosters, cannons = (setup.begins_with(seat, what) for what in HEAD_STARTS)
    return astro, boosters, cannons


def favoured_by(starts: Iterable[Start], charted: int | None) -> int | None:
    """Which of the two begins with more of something and less of nothing. `charted` alone has the star chart."""
    one, other = ((*start, charted == index) for index, start in enumerate(starts))
    ahead = {int(theirs > ours) for ours, theirs in zip(one, other, strict=True) if ours != theirs}
    return ahead.pop() if len(ahead) == 1 else None


@dataclass(frozen=True, kw_only=True)
class Header:
    """`played` is the time of the last save, with its zone. `winner` is also set when the other seat resigned."""

    players: tuple[Contestant, Contestant]
    played: Time
    turn: Count
    score: tuple[Count, Count]
    winner: Seat | None = None
    resigned: Seat | None = None
    challenge: str = ""
    assisted: bool = False
    tutorial: bool = False
    edited_cards: bool = False
    way: Way = STANDARD.name
    target: Count | None = None
    """The length of a short race."""
    starts: tuple[Start, Start] | None = None
    """Moon's and Sun's, unless both are the usual."""
    chart_seat: Seat | None = None
    serial: Count = 0
    """Above that of every game played before it, whatever the clock said."""

    @classmethod
    def of(cls, game: SavedGame, position: Position) -> Self:
        """`position` is the one after the game's steps."""
        setup, usual = game.setup, start_of(Setup(game.cards), MOON)
        starts = start_of(setup, MOON), start_of(setup, SUN)
        target = None if setup.target == game.cards.numbers.victory_points else setup.target
        return cls(
            players=game.players,
            played=now(),
            turn=position.turn,
            score=(victory_points(position, MOON), victory_points(position, SUN)),
            winner=outcome.winner if (outcome := game.outcome(position)) else None,
            resigned=game.resigned,
            challenge=game.challenge,
            assisted=game.assisted,
            tutorial=game.tutorial,
            edited_cards=is_edited(game.cards),
            way=SHORT_RACE if target else setup.scenario.name,
            target=target,
            starts=None if starts == (usual, usual) else starts,
            chart_seat=game.chart_seat,
        )

    @property
    def own_cards(self) -> bool:
        """Whether the players edited the cards. A voyage's are part of the voyage."""
        return self.edited_cards and not self.challenge

    @property
    def unusual_start(self) -> bool:
        return self.starts is not None or self.chart_seat is not None

    @property
    def head_start(self) -> bool:
        """Whether the seats began unlike each other."""
        return len(set(self.starts or ())) > 1 or self.chart_seat is not None

    @property
    def finished(self) -> bool:
        return self.winner is not None
