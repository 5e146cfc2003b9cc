"""A player's games and record: saving in the background, listing, opening and deleting."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import gettempdir
from threading import Lock
from typing import TYPE_CHECKING

from starfarers.engine.cardfile import CardFileError, load_cards
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.position import Position
from starfarers.language import _
from starfarers.storage.disk import StorageError, failing_as, move_into, patiently, reason, shown
from starfarers.storage.folders import Folders, card_files
from starfarers.storage.listing import Entry, Listing, stamp_of
from starfarers.storage.reading import Opened, read_game
from starfarers.storage.record import Result
from starfarers.storage.saved import Header, SavedGame
from starfarers.storage.writer import Writer

if TYPE_CHECKING:
    from starfarers.storage.recordfile import RecordFile


class GameStore:
    """For use from one thread. Saves that are still due when Python exits are written first."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self._listing, self._deleted = Listing(folders.games), Listing(folders.deleted)
        self._writer = Writer(folders.games)
        self._lock = Lock()
        self._due: dict[str, tuple[SavedGame, Header]] = {}
        self._failing: set[str] = set()
        self._failure: tuple[Path, OSError] | None = None
        self._serial, self._in_play = 0, ""
        self._worker = ThreadPoolExecutor(1, "autosave")
        self._job: Future[None] = self._worker.submit(self._writer.sweep)

    def save(self, game: SavedGame, position: Position) -> None:
        """Does not wait for the write. `position`, the one after the game's steps, gives the turn and score."""
        self._queue(game, Header.of(game, position))

    @property
    def busy(self) -> bool:
        """A save is being written. Whoever holds the next decision back meanwhile is never two decisions behind."""
        return not self._job.done()

    def flush(self) -> bool:
        """Waits for the saves that are due, trying failed ones again. True if all are on disk."""
        self._job.result()
        if self._due:
            self._start_writing()
            self._job.result()
        return not self._due

    @property
    def unsaved(self) -> set[str]:
        """The ids of the games whose last save failed."""
        with self._lock:
            return set(self._failing)

    def take_failure(self) -> str | None:
        """A sentence, once for each game, when saving it has begun to fail. Later saves keep trying."""
        with self._lock:
            failure, self._failure = self._failure, None
        if failure is None:
            return None
        message = _("The game cannot be saved in {folder}: {reason}. You can play on; saving is tried after each move.")
        return message.format(folder=shown(failure[0]), reason=reason(failure[1]))

    def save_elsewhere(self) -> list[Path]:
        """Moves the unsaved games to the first other folder that takes them. Raises StorageError."""
        self._job.result()
        paths: dict[str, Path] = {}
        for folder in (self.folders.exports, self.folders.home, Path(gettempdir())):
            with suppress(OSError):
                for key in self._due.keys() - paths.keys():
                    paths[key] = self._writer.write(*self._due[key], folder)
        if len(paths) < len(self._due):
            raise StorageError(_("No other folder takes the game. Make room on the disk, and try again."))
        self.give_up_unsaved()
        return list(paths.values())

    def give_up_unsaved(self) -> None:
        self._job.result()
        self._due, self._failing, self._failure = {}, set(), None

    def path_of(self, game: SavedGame) -> Path:
        """Where the game is being saved. That changes if another running copy has played on in its file."""
        return self._writer.path_of(game.id)

    def listing(self) -> list[Entry]:
        """Every game, the newest first."""
        self._job.result()
        entries = self._listing.entries()
        self._serial = 1 + max((entry.header.serial for entry in entries if entry.header), default=0)
        return entries

    def deleted(self) -> list[Entry]:
        return self._deleted.entries()

    def latest_unfinished(self) -> Entry | None:
        """By the order of play, which no wrong clock upsets."""
        serials = {entry: entry.header.serial for entry in self.listing() if entry.header and not entry.finished}
        return max(serials, key=serials.__getitem__, default=None)

    def open(self, source: Entry | Path | str, cards: CardSet | None = None) -> Opened:
        """`read_game`, with the player's card files to repair from. Raises StorageError."""
        self.flush()
        return read_game(source.path if isinstance(source, Entry) else source, cards, self._own_cards())

    def take_up(self, opened: Opened) -> None:
        """Play goes on from what was opened. Unless that is a sound save in the folder, a copy goes there at once."""
        self._job.result()
        if not self._writer.adopt(opened):
            self._queue(opened.game, opened.header)

    def delete(self, entry: Entry) -> None:
        """To the deleted games. Raises StorageError, as do `restore` and `erase`."""
        self._job.result()
        with failing_as(_("{file} cannot be deleted: {reason}."), file=entry.path.name):
            move_into(self.folders.deleted, entry.path)

    def restore(self, entry: Entry) -> None:
        with failing_as(_("{file} cannot be restored: {reason}."), file=entry.path.name):
            move_into(self.folders.games, entry.path)

    def erase(self, entry: Entry) -> None:
        """Its result goes on record first."""
        self.record.rows([entry])
        with failing_as(_("{file} cannot be deleted: {reason}."), file=entry.path.name):
            patiently(entry.path.unlink, True)

    @cached_property
    def record(self) -> "RecordFile":
        from starfarers.storage.recordfile import RecordFile

        return RecordFile(self.folders.record_file)

    def results(self) -> list[Result]:
        """Those that the record counts, or would if they were not struck. The last played comes first."""
        return [result for result in self.record.results(self.listing() + self.deleted()) if result.is_somebodys]

    def take_record_damage(self) -> str | None:
        """A sentence, once, after the record has been found damaged."""
        damage, self.record.damage = self.record.damage, None
        return damage

    def _own_cards(self) -> Iterator[CardSet]:
        for path in card_files(self.folders):
            with suppress(CardFileError):
                yield load_cards(path)

    def _queue(self, game: SavedGame, header: Header) -> None:
        if game.id != self._in_play:
            self._in_play = game.id
            self.listing()
        with self._lock:
            self._due[game.id] = game, replace(header, serial=self._serial)
        self._start_writing()

    def _start_writing(self) -> None:
        earlier, self._job = self._job, self._worker.submit(self._write_due)
        if earlier.done():
            # A fault in our own code must not pass unseen in the other thread.
            earlier.result()

    def _write_due(self) -> None:
        with self._lock:
            batch = list(self._due.items())
        for key, due in batch:
            error = self._write(*due)
            with self._lock:
                if error and key not in self._failing:
                    self._failure = self._writer.path_of(key).parent, error
                self._failing = self._failing | {key} if error else self._failing - {key}
                if not error and self._due.get(key) is due:
                    del self._due[key]

    def _write(self, game: SavedGame, header: Header) -> OSError | None:
        stamp = None
        try:
            try:
                path = self._writer.write(game, header)
            except FileNotFoundError:
                # A copy that is starting has swept the temporary file away.
                path = self._writer.write(game, header)
            with suppress(OSError):
                stamp = stamp_of(path.name, path.stat())
        except OSError as error:
            return error
        finally:
            # If the record cannot take it now, it finds the game's file later.
            if header.finished:
                with suppress(StorageError):
                    self.record.add_game(game, header, stamp)
        return None
