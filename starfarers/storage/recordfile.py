"""The record's own store, in SQLite. It outlives the games' files, and is rebuilt from them if it is damaged."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from starfarers.language import _
from starfarers.storage.disk import StorageError, move_into, reason, shown
from starfarers.storage.fingerprint import digest
from starfarers.storage.folders import Folders
from starfarers.storage.heirs import CLAIM, Claim, claims_in, heirs_of, under_name
from starfarers.storage.listing import Entry, Listing
from starfarers.storage.reading import read_game
from starfarers.storage.record import Result
from starfarers.storage.saved import Facts, Header, SavedGame
from starfarers.storage.savefile import header_in
from starfarers.storage.values import checksum, json_object, plain_fields

T = TypeVar("T")

# The statements that lead to each version of the schema. They only add, so that older releases can share the file.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE results (id TEXT PRIMARY KEY, play TEXT UNIQUE, header TEXT, struck INTEGER, checksum TEXT)",
        "CREATE TABLE files_read (stamp TEXT PRIMARY KEY)",
    ),
    ("CREATE TABLE notes (kind TEXT, name TEXT, key TEXT, value TEXT, checksum TEXT, PRIMARY KEY (kind, name, key))",),
)
_NOT_DAMAGE = tuple(f"SQLITE_{name}" for name in ("BUSY", "LOCKED", "READONLY", "CANTOPEN", "FULL", "IOERR", "PERM"))


class Row(NamedTuple):
    """A game is known by its id and by its `play`, as copies that release 1 made have ids of their own."""

    id: str
    play: str
    header: str
    struck: int = 0


class Note(NamedTuple):
    """A fact about a person, beyond results; `value` is JSON. None ever changes, so two records merge by adding."""

    kind: str
    name: str
    key: str
    value: str


def _row_of(game: SavedGame, header: Header) -> Row:
    facts = plain_fields(Facts, game)
    play = digest([[str(step) for step in game.steps], *map(facts.get, ("started", "seed", "players", "resigned"))])
    return Row(game.id, play, json.dumps(plain_fields(Header, header)))


class RecordFile:
    """Each call has a connection of its own, so that threads and running copies can take turns."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.damage: str | None = None
        """A sentence for the player, once the file has been found damaged."""

    def add_game(self, game: SavedGame, header: Header, stamp: str | None) -> None:
        """`stamp` is that of the file just written, which then need not be played through. Raises StorageError."""

        def add(base: sqlite3.Connection) -> None:
            _insert(base, [_row_of(game, header)])
            _mark_read(base, [stamp] if stamp else [])

        self._use(add)

    def add(self, rows: list[Row]) -> None:
        """A game that is there already stays as it is, unless the new row strikes it. Raises StorageError."""

        def add_all(base: sqlite3.Connection) -> None:
            _insert(base, rows)
            _strike(base, {row.id for row in rows if row.struck}, True)

        self._use(add_all)

    def strike(self, game_id: str, struck: bool) -> None:
        """The row stays, or the game's file would bring it back. Raises StorageError."""
        self._use(lambda base: _strike(base, {game_id}, struck))

    def rows(self, entries: list[Entry]) -> list[Row]:
        """After taking in the finished games among the `entries`: in memory only, if the file cannot be written."""
        try:
            return self._use(lambda base: _caught_up(base, entries))
        except StorageError:
            with closing(sqlite3.connect(":memory:")) as memory:
                _migrate(memory)
                with suppress(sqlite3.Error), closing(sqlite3.connect(self._path, timeout=0)) as file:
                    _insert(memory, _rows(file))
                return _caught_up(memory, entries)

    def results(self, entries: list[Entry]) -> list[Result]:
        """The last played first."""
        results, heirs = [], heirs_of(self.claims())
        for row in self.rows(entries):
            # A row that passes its checksum and still cannot be read is a newer release's.
            with suppress(ValueError):
                if header := header_in(json_object(row.header)):
                    results.append(Result(row.id, under_name(header, heirs.get(row.id)), bool(row.struck)))
        return sorted(results, key=lambda result: result.header.played, reverse=True)

    def add_notes(self, notes: Iterable[Note]) -> None:
        """One of the same kind, name and key stays as it is. Raises StorageError."""
        rows = [(*note, checksum(note)) for note in notes]
        insert = "INSERT OR IGNORE INTO notes (kind, name, key, value, checksum) VALUES (?, ?, ?, ?, ?)"
        self._use(lambda base: base.executemany(insert, rows))

    def notes(self, kind: str | None = None) -> list[Note]:
        """Of that kind or of all, oldest first. They are read even if the file cannot be written."""
        try:
            return self._use(lambda base: _notes(base, kind))
        except StorageError:
            with suppress(sqlite3.Error), closing(sqlite3.connect(self._path, timeout=0)) as file:
                return _notes(file, kind)
            return []

    def claims(self) -> list[Claim]:
        return claims_in(note.value for note in self.notes(CLAIM))

    def _use(self, work: Callable[[sqlite3.Connection], T], rebuilt: bool = False) -> T:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            try:
                with closing(sqlite3.connect(self._path)) as base, base:
                    _migrate(base)
                    return work(base)
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if rebuilt or getattr(error, "sqlite_errorname", "").startswith(_NOT_DAMAGE):
                    raise
            kept = move_into(self._path.parent, self._path, "record-damaged")
        except (OSError, sqlite3.Error) as error:
            message = _("The record cannot be saved in {folder}: {reason}.")
            why = reason(error) if isinstance(error, OSError) else error
            raise StorageError(message.format(folder=shown(self._path.parent), reason=why)) from error
        message = _("The record was damaged, and is rebuilt from your games. The damaged file is kept as {file}.")
        self.damage = message.format(file=shown(kept))
        return self._use(work, rebuilt=True)


def fill(folders: Folders) -> None:
    """Catches up ahead of need. Any trouble is left for the next reader, who can tell the player of it."""
    entries = Listing(folders.games).entries() + Listing(folders.deleted).entries()
    if entries:
        with suppress(sqlite3.Error, UnicodeDecodeError), closing(sqlite3.connect(folders.record_file)) as base, base:
            _migrate(base)
            _caught_up(base, entries)


def _migrate(base: sqlite3.Connection) -> None:
    if base.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError
    if base.execute("PRAGMA user_version").fetchone()[0] < len(MIGRATIONS):
        with base:
            base.execute("BEGIN IMMEDIATE")
            # Another running copy may have come first.
            done = base.execute("PRAGMA user_version").fetchone()[0]
            for version, statements in enumerate(MIGRATIONS[done:], done + 1):
                for statement in (*statements, f"PRAGMA user_version = {version}"):
                    base.execute(statement)


def _checked(cursor: sqlite3.Cursor) -> list[Any]:
    """The rows without their checksums. SQLite notices damage to its own structure only."""
    found = cursor.fetchall()
    if any(bytes in map(type, row) or checksum(row[:-1]) != row[-1] for row in found):
        raise sqlite3.DatabaseError
    return [row[:-1] for row in found]


def _rows(base: sqlite3.Connection) -> list[Row]:
    return [Row(*row) for row in _checked(base.execute("SELECT id, play, header, struck, checksum FROM results"))]


def _notes(base: sqlite3.Connection, kind: str | None) -> list[Note]:
    select = "SELECT kind, name, key, value, checksum FROM notes WHERE kind = coalesce(?, kind) ORDER BY rowid"
    return [Note(*row) for row in _checked(base.execute(select, (kind,)))]


def _insert(base: sqlite3.Connection, rows: Iterable[Row]) -> None:
    insert = "INSERT OR IGNORE INTO results (id, play, header, struck, checksum) VALUES (?, ?, ?, ?, ?)"
    base.executemany(insert, [(*row, checksum(row)) for row in rows])


def _mark_read(base: sqlite3.Connection, stamps: list[str]) -> None:
    base.executemany("INSERT OR IGNORE INTO files_read (stamp) VALUES (?)", [(stamp,) for stamp in stamps])


def _strike(base: sqlite3.Connection, ids: set[str], struck: bool) -> None:
    for row in [row._replace(struck=int(struck)) for row in _rows(base) if row.id in ids] if ids else ():
        base.execute("UPDATE results SET struck = ?, checksum = ? WHERE id = ?", (row.struck, checksum(row), row.id))


def _caught_up(base: sqlite3.Connection, entries: list[Entry]) -> list[Row]:
    """A result comes from playing the steps through, once for each file, and never from a header."""
    read = {stamp for (stamp,) in base.execute("SELECT stamp FROM files_read")}
    rows, stamps = [], []
    for entry in reversed(entries):
        if (entry.finished or entry.damaged) and entry.stamp not in read:
            try:
                opened = read_game(entry.path)
                if opened.whole and opened.header.finished:
                    rows.append(_row_of(opened.game, opened.header))
            except StorageError as error:
                if isinstance(error.__cause__, OSError):
                    continue
            stamps.append(entry.stamp)
    _insert(base, rows)
    _mark_read(base, stamps)
    return _rows(base)
