"""One person's solo game as it stands: all that the screens read, and the few things that they write."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import NamedTuple, TypeVar

from starfarers.ai.bots.rivals import Rival
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.timeline import Timeline
from starfarers.match.analysis import Analysis
from starfarers.match.standings import by_rival
from starfarers.solo import notes
from starfarers.solo.daily import Daily, Showing, daily, daily_of
from starfarers.solo.jobs import Slip
from starfarers.solo.puzzles import Puzzle, puzzles
from starfarers.solo.rating import Rated, curve, even_rival, rating_after
from starfarers.solo.seating import Players, name_key, seat_of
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
from starfarers.storage.heirs import heirs_of, under_name

T = TypeVar("T")

LATEST_GAMES = 60
"""How many the curves show."""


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
        files = self._files(lambda header: header.challenge == challenge and not header.finished, self._games)
        return next((entry for entry, _game in files), None)

    def day(self, day: date) -> Day:
        game = daily(day)
        first, showing = self.first_try(game), None
        if result := self._challenges.get(first):
            header = result.header
            showing = Showing.of(game.seat, header.winner, header.turn, header.score)
            showing = showing._replace(accuracy=self._accuracy.get(first), assisted=header.assisted)
        late = bool(first) and local(self._tries[first].started).date() > day
        return Day(game, bool(first), late, showing, self._expert.get(str(day)))

    def first_try(self, game: Daily) -> str:
        """The id of the game that counts, if one was begun."""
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

    @cached_property
    def stumbled(self) -> set[str]:
        """The ids of the puzzles whose first try is used up."""
        return set(notes.STUMBLED.read(self._store, self.name))

    @property
    def next_puzzle(self) -> Puzzle | None:
        return next((puzzle for puzzle in puzzles() if puzzle.id not in self.solved), None)

    @cached_property
    def own_mistakes(self) -> list[Puzzle]:
        """Those not yet put right, of the latest game first."""
        games = sorted(self._slips.items(), key=lambda item: self._places.get(item[0], len(self._places)))
        return [puzzle for game_id, slips in games for puzzle in slips.puzzles(game_id, but=self.solved)]

    def source_of(self, mistake: Puzzle) -> Header | None:
        """The game in which it was made, if the record has that."""
        result = self._results.get(mistake.id.partition(" ")[0])
        return result.header if result else None

    def unreviewed(self, only: str | None = None) -> Iterator[SavedGame]:
        """Those of the latest games, or `only` that of this id, whose review was never finished."""
        counted = [key for key, result in self._results.items() if not result.struck][:LATEST_GAMES]
        due = {key for key in (counted if only is None else [only]) if key in self._results and key not in self._slips}
        marks = {_mark(self._results[key].header) for key in due}
        for game in self._saved(lambda header: _mark(header) in marks):
            if game.id in due:
                due.remove(game.id)
                yield game

    @cached_property
    def games(self) -> dict[str, Players]:
        """By id, all that count for something or may yet do so."""
        begun = self._saved(lambda header: not (header.finished or header.tutorial))
        games = {game.id: game.players for game in begun if game.players[0] != game.players[1]}
        results = self._results_with(self._is_own)
        return games | {key: result.header.players for key, result in results.items() if result.is_somebodys}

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

    def note_medals(self, game: SavedGame, earned: tuple[int, ...]) -> None:
        """Before `medals` is read, this saves playing the game's file through."""
        self._noted(notes.MEDALS, {game.id: earned})

    def _is_own(self, played: Header | SavedGame) -> bool:
        return seat_of(self.name, played.players) is not None

    @cached_property
    def _heirs(self) -> dict[str, str]:
        return heirs_of(self._store.record.claims())

    @cached_property
    def _slips(self) -> dict[str, notes.Slips]:
        return notes.SLIPS.read(self._store, self.name)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {key: place for place, key in enumerate(self._results)}

    @cached_property
    def _games(self) -> list[Entry]:
        return self._store.listing()

    @cached_property
    def _results(self) -> dict[str, Result]:
        return {result.id: result for result in self._store.results() if self._is_own(result.header)}

    @cached_property
    def _challenges(self) -> dict[str, Result]:
        """Voyages and daily games."""
        return self._results_with(lambda header: bool(header.challenge))

    def _results_with(self, wanted: Callable[[Header], bool]) -> dict[str, Result]:
        """The title screen must not wait while the record takes in all the others."""
        entries = [entry for entry in self._games + self._store.deleted() if entry.header and wanted(entry.header)]
        results = self._store.record.results(entries)
        return {result.id: result for result in results if wanted(result.header) and self._is_own(result.header)}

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
            game.id: voyage.earned(game, Timeline(game.cards, game.steps))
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
        return (game for _entry, game in self._files(wanted, self._games + self._store.deleted()))

    def _files(self, wanted: Callable[[Header], bool], entries: list[Entry]) -> Iterator[tuple[Entry, SavedGame]]:
        """Only the file itself, by its id, tells whether a nameless game has an heir."""
        inherits = name_key(self.name) in map(name_key, set(self._heirs.values()))
        for entry in entries:
            header = entry.header
            if header and wanted(header) and self._is_own(under_name(header, self.name if inherits else None)):
                with suppress(StorageError):
                    opened = read_game(entry.path)
                    if opened.whole and self._is_own(game := under_name(opened.game, self._heirs.get(opened.game.id))):
                        yield entry, game

    def _noted(self, kind: notes.Kind[T], found: dict[str, T]) -> dict[str, T]:
        # If the record cannot take them now, the files give them again.
        with suppress(StorageError):
            if found:
                self._store.record.add_notes(kind.note(self.name, key, value) for key, value in found.items())
        return found


def _mark(header: Header) -> tuple[object, ...]:
    """Enough to find a result's file without opening every one."""
    return header.challenge, header.turn, header.score, header.winner


def note_review(store: GameStore, analysis: Analysis, slips: list[Slip] | None, remote: Seat | None = None) -> None:
    """Keeps the accuracy of those here, and their mistakes once known. Raises StorageError, as all that follow do."""
    game, timeline, review, kept = analysis.game, analysis.timeline, analysis.review, []
    if not review or game.tutorial or not game.outcome(timeline.position):
        return
    for seat in [seat for seat in SEATS if seat is not remote and not game.players[seat].level]:
        name, accuracy = game.players[seat].name, review.seats[seat].accuracy
        if accuracy is not None:
            kept.append(notes.ACCURACY.note(name, game.id, accuracy))
        if slips is not None:
            own = [slip for slip in slips if analysis.actor_at(slip.after) is seat]
            kept.append(notes.SLIPS.note(name, game.id, notes.Slips.of(game, own)))
    store.record.add_notes(kept)


def note_stumble(store: GameStore, name: str, puzzle: Puzzle) -> None:
    """Not for an own mistake, where each opening is a new try."""
    if puzzle.grade:
        store.record.add_notes([notes.STUMBLED.note(name, puzzle.id, True)])


def note_solved(store: GameStore, name: str, puzzle: Puzzle, clean: bool) -> None:
    """An own mistake comes back until it is solved cleanly."""
    if clean or puzzle.grade:
        store.record.add_notes([notes.SOLVED.note(name, puzzle.id, clean)])


def note_expert(store: GameStore, day: date, showing: Showing) -> None:
    store.record.add_notes([notes.EXPERT.note("", str(day), showing)])
