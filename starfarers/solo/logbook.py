"""One person's solo game as it stands: all that the screens read, and the few things that they write."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import NamedTuple, TypeVar

from starfarers.ai.bots.rivals import Rival
from starfarers.ai.coach.reports import Review
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.timeline import Timeline
from starfarers.match.standings import by_rival
from starfarers.solo import notes
from starfarers.solo.daily import Daily, Showing, daily, daily_of
from starfarers.solo.jobs import Slip
from starfarers.solo.puzzles import Puzzle, puzzles
from starfarers.solo.rating import Rated, curve, even_rival, rating_after
from starfarers.solo.seating import name_key, seat_of
from starfarers.solo.voyages import Voyage, ahead, voyage_of, voyages
from starfarers.storage import (
    Entry,
    GameStore,
    Header,
    Result,
    SavedGame,
    StorageError,
    Tally,
    local,
    read_game,
    record_of,
)

T = TypeVar("T")


class Day(NamedTuple):
    """`result` is the first try's, once that is over. `late` means that it was begun on a later day."""

    game: Daily
    tried: bool
    late: bool
    result: Showing | None
    expert: Showing | None

    @property
    def share_text(self) -> str | None:
        return self.game.share_text(self.result, self.expert) if self.result else None


class Logbook:
    """Each part is read when it is first asked for, and then kept: open a new logbook after any change."""

    def __init__(self, store: GameStore, name: str) -> None:
        self._store, self.name = store, name

    @cached_property
    def medals(self) -> dict[str, frozenset[int]]:
        """For each voyage's id, the places of the medals earned in any try."""
        earned = {voyage.id: frozenset[int]() for voyage in voyages()}
        for game_id, result in self._challenges.items():
            if not result.struck and (voyage := voyage_of(result.header.challenge)):
                earned[voyage.id] |= frozenset(self._judged.get(game_id, ()))
        return earned

    @property
    def open_voyages(self) -> list[Voyage]:
        """Those that are won, and the next few."""
        return [voyage for voyage in voyages() if self.medals[voyage.id] or voyage in self._ahead]

    @property
    def next_voyage(self) -> Voyage | None:
        """The first that is not won, or else the first that has a medal left."""
        lacking = [voyage for voyage in voyages() if len(self.medals[voyage.id]) < len(voyage.medals)]
        return next(iter(self._ahead + lacking), None)

    def unfinished(self, challenge: str) -> Entry | None:
        """The latest game of that voyage or day that can be continued."""
        own = (entry for entry in self._games if entry.header and self._is_own(entry.header) and not entry.finished)
        return next((entry for entry in own if entry.header and entry.header.challenge == challenge), None)

    def day(self, day: date) -> Day:
        game = daily(day)
        first, showing = self._first_try(game), None
        if result := self._challenges.get(first):
            header = result.header
            showing = Showing.of(game.seat, header.winner, header.turn, header.score)
            showing = showing._replace(accuracy=self._accuracy.get(first), assisted=header.assisted)
        late = bool(first) and local(self._tries[first].started).date() > day
        return Day(game, bool(first), late, showing, self._expert.get(str(day)))

    def counted_game(self, game: Daily) -> SavedGame | None:
        """The first try, while its file is kept."""
        tries = self._saved(lambda header: header.challenge == game.challenge)
        return next((each for each in tries if each.id == self._first_try(game)), None)

    def _first_try(self, game: Daily) -> str:
        tries = {key: each for key, each in self._tries.items() if each.challenge == game.challenge}
        return min(tries, key=lambda key: (tries[key].order, key), default="")

    def streak(self, today: date) -> int:
        """The days in a row whose games were begun on the day and finished. Today's may be still to come."""
        day, length = today if self.day(today).result else today - timedelta(1), 0
        while (played := self.day(day - timedelta(length))).result and not played.late:
            length += 1
        return length

    @cached_property
    def solved(self) -> dict[str, bool]:
        """For the id of each solved puzzle, whether the first solution was clean."""
        return notes.SOLVED.read(self._store, self.name)

    @property
    def next_puzzle(self) -> Puzzle | None:
        return next((puzzle for puzzle in puzzles() if puzzle.id not in self.solved), None)

    @cached_property
    def own_mistakes(self) -> list[Puzzle]:
        """Those not yet put right, of the latest game first."""
        games = reversed(notes.SLIPS.read(self._store, self.name).items())
        return [puzzle for game_id, slips in games for puzzle in slips.puzzles(game_id, but=self.solved)]

    @cached_property
    def curve(self) -> list[Rated]:
        return curve(self._results.values(), self.name)

    @property
    def rating(self) -> int:
        return rating_after(self.curve)

    @property
    def even_rival(self) -> Rival:
        return even_rival(self.rating)

    @property
    def accuracies(self) -> list[tuple[datetime, int]]:
        """Of the reviewed, unassisted games, oldest first."""
        counted = [result for result in self._results.values() if not (result.struck or result.header.assisted)]
        return sorted((each.header.played, self._accuracy[each.id]) for each in counted if each.id in self._accuracy)

    @property
    def against_rivals(self) -> dict[str, Tally]:
        return by_rival(record_of(self._results.values()))

    @property
    def against_friends(self) -> dict[str, Tally]:
        """By each name as it was last spelt, the last played first."""
        spelling, tallies = dict[str, str](), dict[str, Tally]()
        for result in self._results.values():
            header, seat = result.header, seat_of(self.name, result.header.players)
            if not result.struck and seat is not None and not (other := header.players[seat.rival]).level:
                name = spelling.setdefault(name_key(other.name), other.name)
                tallies.setdefault(name, Tally()).count(header.winner is seat, header)
        return tallies

    def _is_own(self, header: Header) -> bool:
        return seat_of(self.name, header.players) is not None

    @cached_property
    def _games(self) -> list[Entry]:
        return self._store.listing()

    @cached_property
    def _results(self) -> dict[str, Result]:
        return {result.id: result for result in self._store.results() if self._is_own(result.header)}

    @cached_property
    def _challenges(self) -> dict[str, Result]:
        """Voyages and daily games. The title screen must not wait while the record takes in all the others."""
        entries = [entry for entry in self._games + self._store.deleted() if entry.header and entry.header.challenge]
        results = self._store.record.results(entries)
        return {result.id: result for result in results if result.header.challenge and self._is_own(result.header)}

    @cached_property
    def _ahead(self) -> list[Voyage]:
        return ahead({voyage_id for voyage_id, earned in self.medals.items() if earned})

    @cached_property
    def _accuracy(self) -> dict[str, int]:
        return notes.ACCURACY.read(self._store, self.name)

    @cached_property
    def _expert(self) -> dict[str, Showing]:
        return notes.EXPERT.read(self._store, "")

    @cached_property
    def _judged(self) -> dict[str, tuple[int, ...]]:
        """The medals of each voyage's game. One that is not yet noted is judged from its file."""
        known = notes.MEDALS.read(self._store, self.name)
        due = {_mark(each.header) for key, each in self._challenges.items() if key not in known}
        found = {
            game.id: voyage.earned(game)
            for game in self._saved(lambda header: _mark(header) in due and bool(voyage_of(header.challenge)))
            if game.id not in known and (voyage := voyage_of(game.challenge))
        }
        return known | self._noted(notes.MEDALS, found)

    @cached_property
    def _tries(self) -> dict[str, notes.Try]:
        """A daily game is noted as soon as it is seen, finished or not, so that deleting it gives no new first try."""
        known = notes.TRIES.read(self._store, self.name)
        tried = {each.challenge for each in known.values()}
        games = self._saved(lambda header: header.challenge not in tried and bool(daily_of(header.challenge)))
        found = {game.id: notes.Try(game.challenge, game.started, game.assisted) for game in games}
        return known | self._noted(notes.TRIES, found)

    def _saved(self, wanted: Callable[[Header], bool]) -> Iterator[SavedGame]:
        for entry in self._games + self._store.deleted():
            if (header := entry.header) and header.challenge and self._is_own(header) and wanted(header):
                with suppress(StorageError):
                    if (opened := read_game(entry.path)).whole:
                        yield opened.game

    def _noted(self, kind: notes.Kind[T], found: dict[str, T]) -> dict[str, T]:
        # If the record cannot take them now, the files give them again.
        with suppress(StorageError):
            if found:
                self._store.record.add_notes(kind.note(self.name, key, value) for key, value in found.items())
        return found


def _mark(header: Header) -> tuple[object, ...]:
    """Enough to find a result's file without opening every one."""
    return header.challenge, header.turn, header.score, header.winner


def note_review(
    store: GameStore, game: SavedGame, review: Review, slips: list[Slip], remote: Seat | None = None
) -> None:
    """Keeps the accuracy and mistakes of those here, once the game is over. Raises StorageError, as the next two do."""
    timeline, kept = Timeline(game.cards, game.steps), []
    if game.tutorial or not game.outcome(timeline.position):
        return
    for seat in [seat for seat in SEATS if seat is not remote]:
        player, accuracy = game.players[seat], review.seats[seat].accuracy
        if not player.level and accuracy is not None:
            kept.append(notes.ACCURACY.note(player.name, game.id, accuracy))
        if own := [slip for slip in slips if timeline.moments[slip.after].position.actor is seat]:
            kept.append(notes.SLIPS.note(player.name, game.id, notes.Slips.of(game, own)))
    store.record.add_notes(kept)


def note_solved(store: GameStore, name: str, puzzle: Puzzle, clean: bool) -> None:
    """An own mistake comes back until it is solved cleanly."""
    if clean or puzzle.grade:
        store.record.add_notes([notes.SOLVED.note(name, puzzle.id, clean)])


def note_expert(store: GameStore, day: date, showing: Showing) -> None:
    store.record.add_notes([notes.EXPERT.note("", str(day), showing)])
