"""A game as it is kept, and the few facts about it that a list shows."""

import secrets
import unicodedata
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from typing import Self

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.pieces import MOON, SUN, Seat
from starfarers.engine.model.position import Position
from starfarers.engine.rules.scoring import victory_points

LEVELS = ("random", "easy", "normal", "hard", "expert")
LONGEST_NAME = 24
MAX_SEED = 2**63 - 1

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


def new_id() -> str:
    return f"{now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


@dataclass(frozen=True)
class Contestant:
    """Whoever sits in a seat: a person, or the computer at one of `LEVELS`. The name is cleaned."""

    name: str = ""
    level: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))


@dataclass(frozen=True, kw_only=True)
class SavedGame:
    """`players` are Moon's and Sun's. `steps` may end anywhere, also where chance is due."""

    id: str = field(default_factory=new_id)
    players: tuple[Contestant, Contestant] = (Contestant(), Contestant())
    seed: int
    steps: tuple[str, ...] = ()
    cards: CardSet = field(default_factory=standard_cards)
    started: datetime = field(default_factory=now)
    star_chart: bool = True
    assisted: bool = False
    """Hints or play-on were used."""
    tutorial: bool = False
    resigned: Seat | None = None

    def winner(self, position: Position) -> Seat | None:
        """On points or by resignation. `position` is the one after the game's steps."""
        return position.winner if self.resigned is None else self.resigned.rival


@dataclass(frozen=True, kw_only=True)
class Header:
    """`played` is the time of the last save, with its zone. `winner` is also set when the other seat resigned."""

    players: tuple[Contestant, Contestant]
    played: datetime
    turn: int
    score: tuple[int, int]
    winner: Seat | None = None
    resigned: Seat | None = None
    assisted: bool = False
    tutorial: bool = False

    @classmethod
    def of(cls, game: SavedGame, position: Position, played: datetime | None = None) -> Self:
        """`position` is the one after the game's steps."""
        return cls(
            players=game.players,
            played=played or now(),
            turn=position.turn,
            score=(victory_points(position, MOON), victory_points(position, SUN)),
            winner=game.winner(position),
            resigned=game.resigned,
            assisted=game.assisted,
            tutorial=game.tutorial,
        )

    @property
    def finished(self) -> bool:
        return self.winner is not None
