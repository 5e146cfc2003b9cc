"""The kinds of note that the solo game keeps in the record's store."""

import zlib
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from starfarers.ai.coach.reports import Habit
from starfarers.engine.cardfile import CardFileError, cards_from_data, standard_cards
from starfarers.solo.daily import Showing
from starfarers.solo.jobs import Slip
from starfarers.solo.puzzles import Puzzle
from starfarers.solo.seating import name_key
from starfarers.storage import GameStore, SavedGame
from starfarers.storage.fingerprint import is_edited
from starfarers.storage.heirs import CLAIM, Claim, heirs_of
from starfarers.storage.recordfile import Note
from starfarers.storage.saved import Time
from starfarers.storage.savefile import MOST_BYTES

T = TypeVar("T")


@dataclass(frozen=True)
class Kind(Generic[T]):
    word: str
    model: type[T]

    def note(self, name: str, key: str, value: T) -> Note:
        return Note(self.word, name_key(name), key, msgspec.json.encode(value).decode())

    def read(self, store: GameStore, name: str) -> dict[str, T]:
        """By key, oldest first. A note that cannot be read is a newer release's."""
        values, person, notes = dict[str, T](), name_key(name), store.record.notes(self.word)
        heirs = {} if all(note.name for note in notes) else heirs_of(store.record.claims())
        for note in notes:
            # A key that has to do with one game begins with its id.
            if (note.name or name_key(heirs.get(note.key.partition(" ")[0], ""))) == person:
                with suppress(msgspec.DecodeError):
                    values.setdefault(note.key, msgspec.json.decode(note.value, type=self.model))
        return values


class Try(Struct, frozen=True):
    challenge: str
    started: Time
    assisted: bool

    @property
    def order(self) -> tuple[datetime, bool]:
        """A game that was taken up from an earlier step began at the same time, and is assisted."""
        return self.started, self.assisted


class Slips(Struct, frozen=True):
    """`game` is the packed steps and any edited cards, so that the puzzles outlive the game's file."""

    game: bytes
    slips: tuple[Slip, ...]

    @classmethod
    def of(cls, game: SavedGame, slips: Sequence[Slip]) -> "Slips":
        packed = msgspec.json.encode((game.steps, game.cards.data if is_edited(game.cards) else None))
        return cls(zlib.compress(packed) if slips else b"", tuple(slips))

    def puzzles(self, game_id: str, but: Container[str]) -> Iterator[Puzzle]:
        """Nothing of what this release cannot read."""
        due = {f"{game_id} {slip.after}": slip for slip in self.slips}
        if not (ids := [key for key in due if key not in but]):
            return
        with suppress(zlib.error, msgspec.DecodeError, CardFileError, KeyError):
            text = zlib.decompressobj().decompress(self.game, MOST_BYTES)
            steps, data = msgspec.json.decode(text, type=tuple[tuple[str, ...], dict[str, Any] | None])
            cards = cards_from_data(data) if data else standard_cards()
            for key in ids:
                after, habit, played, solution, good_moves = due[key]
                yield Puzzle(key, 0, Habit[habit], cards, steps[:after], solution, good_moves, played)


# By the game's id.
MEDALS = Kind("medals", tuple[int, ...])
TRIES = Kind("try", Try)
ACCURACY = Kind("accuracy", int)
SLIPS = Kind("slips", Slips)
"""Also of a game without any, which is then known to be reviewed."""
# By the puzzle's id: whether it was solved cleanly.
SOLVED = Kind("solved", bool)
STUMBLED = Kind("stumbled", bool)
"""A hint or a wrong move has used up the first try."""
# By the day, under no name.
EXPERT = Kind("expert", Showing)
# By an id of its own.
CLAIMS = Kind(CLAIM, Claim)
