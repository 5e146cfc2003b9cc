"""The games folder: saving in the background, listing, opening, exporting and deleting."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from threading import Lock

from pathvalidate import sanitize_filename

from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.pieces import SEATS
from starfarers.engine.model.position import Position
from starfarers.language import _
from starfarers.storage.disk import StorageError, read_bytes, reason, shown, write_new
from starfarers.storage.folders import Folders
from starfarers.storage.listing import Entry, Listing
from starfarers.storage.reading import Opened, game_in
from starfarers.storage.saved import Header, SavedGame
from starfarers.storage.savefile import MOST_BYTES
from starfarers.storage.writer import Writer

_RETRY_SECONDS = 0.03


class GameStore:
    """For use from one thread. Saves that are still due when Python exits are written first."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self._listing = Listing(folders.games)
        self._writer = Writer(folders.games)
        self._lock = Lock()
        self._due: dict[str, tuple[SavedGame, Header]] = {}
        self._failing = False
        self._failure: OSError | None = None
        self._worker = ThreadPoolExecutor(1, "autosave")
        self._job: Future[None] = self._worker.submit(self._writer.sweep)

    def save(self, game: SavedGame, position: Position) -> None:
        """Returns at once. `position`, the one after the game's steps, gives the header its turn and score."""
        with self._lock:
            self._due[game.id] = game, Header.of(game, position)
        self._start_writing()

    @property
    def busy(self) -> bool:
        """A save is being written. Whoever holds the next decision back meanwhile is never two decisions behind."""
        return not self._job.done()

    def flush(self) -> bool:
        """Waits for the saves that are due, trying failed ones again. True if all are on disk."""
        if self._due:
            self._start_writing()
        self._job.result()
        return not self._due

    def take_failure(self) -> str | None:
        """A sentence, once, when saving has begun to fail. Later saves keep trying."""
        with self._lock:
            error, self._failure = self._failure, None
        if error is None:
            return None
        message = _("The game cannot be saved in {folder}: {reason}. You can play on; saving is tried after each move.")
        return message.format(folder=shown(self.folders.games), reason=reason(error))

    def path_of(self, game: SavedGame) -> Path:
        """Where the game is being saved. That changes if another running copy has played on in its file."""
        return self._writer.path_of(game.id)

    def listing(self) -> list[Entry]:
        """Every game, the last played first."""
        self._job.result()
        return self._listing.entries()

    def latest_unfinished(self) -> Entry | None:
        return next((entry for entry in self.listing() if entry.header and not entry.header.finished), None)

    def open(self, source: Entry | Path | str, cards: CardSet | None = None) -> Opened:
        """`read_game` for a game that will be played on. One from outside the folder is saved as a copy inside."""
        self.flush()
        path = source.path if isinstance(source, Entry) else Path(source)
        content = read_bytes(path, MOST_BYTES)
        opened = game_in(content, path, cards)
        self._writer.adopt(opened.game.id, path, b"" if opened.header.finished else content)
        return opened

    def export(self, entry: Entry) -> Path:
        """Copies the file to the exports folder, under a new name. Raises StorageError."""
        self._job.result()
        content = read_bytes(entry.path, MOST_BYTES)
        try:
            return write_new(self.folders.exports, _export_name(entry), ".json", content)
        except OSError as error:
            message = _("The game cannot be exported to {folder}: {reason}.")
            raise StorageError(message.format(folder=shown(self.folders.exports), reason=reason(error))) from error

    def delete(self, entry: Entry) -> None:
        """Raises StorageError."""
        self._job.result()
        self._due = {key: due for key, due in self._due.items() if self._writer.path_of(key) != entry.path}
        try:
            entry.path.unlink(missing_ok=True)
        except OSError as error:
            message = _("{file} cannot be deleted: {reason}.")
            raise StorageError(message.format(file=shown(entry.path.name), reason=reason(error))) from error

    def _start_writing(self) -> None:
        earlier, self._job = self._job, self._worker.submit(self._write_due)
        if earlier.done():
            # A fault in our own code must not pass unseen in the other thread.
            earlier.result()

    def _write_due(self) -> None:
        with self._lock:
            batch = list(self._due.values())
        errors = [error for due in batch if (error := self._write(due))]
        with self._lock:
            if errors and not self._failing:
                self._failure = errors[0]
            self._failing = bool(errors)

    def _write(self, due: tuple[SavedGame, Header]) -> OSError | None:
        game, header = due
        try:
            try:
                self._writer.write(game, header)
            except OSError:
                # A virus scanner may have the file open, or a copy that is starting has swept the temporary file away.
                time.sleep(_RETRY_SECONDS)
                self._writer.write(game, header)
        except OSError as error:
            return error
        with self._lock:
            if self._due.get(game.id) is due:
                del self._due[game.id]
        return None


def _export_name(entry: Entry) -> str:
    if entry.header is None:
        return entry.path.stem
    moon, sun = (
        player.name or (player.level or str(seat)).title()
        for seat, player in zip(SEATS, entry.header.players, strict=True)
    )
    name = f"Starfarers {entry.played.astimezone():%Y-%m-%d} {moon} - {sun}"
    return sanitize_filename(name, "_", max_len=200, fs_encoding="utf-8")
