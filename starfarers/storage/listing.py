"""The list of games, made from the head and the tail of each file. No game is played through for it."""

import os
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starfarers.language import current_language
from starfarers.storage.disk import StorageError, read_bytes, text_of
from starfarers.storage.migrations import Members, migrated
from starfarers.storage.reading import read_game
from starfarers.storage.saved import Header, now
from starfarers.storage.savefile import MOST_BYTES, Unreadable, decode, header_in, is_intact, is_newer, salvage

_HEAD_BYTES = 2048
_HEAD_KEYS = ("format", "header", "cards_fingerprint", "checksums")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_CLOCKS_DIFFER = timedelta(minutes=5)


class Entry(NamedTuple):
    """A file in a folder of games. `stamp` changes whenever the file does."""

    path: Path
    stamp: str
    played: datetime
    header: Header | None
    damaged: bool = False
    newer: bool = False

    @property
    def finished(self) -> bool:
        return bool(self.header and self.header.finished)

    @property
    def problem(self) -> str | None:
        """A sentence on what is wrong with the file, which is played through to find it."""
        return _problem(self.path, self.stamp, current_language()) if self.damaged or self.newer else None


@lru_cache(maxsize=32)
def _problem(path: Path, _stamp: str, _language: str) -> str | None:
    try:
        return read_game(path).damage
    except StorageError as error:
        return str(error)


class Listing:
    """Reads again only the files that have changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[str, Entry] = {}

    def entries(self) -> list[Entry]:
        """Newest first. A date in the future says nothing but that a clock was wrong, so those come last."""
        entries = {}
        with suppress(OSError), os.scandir(self._folder) as files:
            for file in files:
                # Another running copy may delete a file at any moment.
                with suppress(OSError):
                    if file.name.lower().endswith(".json") and not file.name.startswith(".") and file.is_file():
                        status = file.stat()
                        stamp = stamp_of(file.name, status)
                        entries[stamp] = self._known.get(stamp) or _entry(Path(file), stamp, status.st_mtime)
        self._known, latest = entries, now() + _CLOCKS_DIFFER
        return sorted(entries.values(), key=lambda entry: (entry.played <= latest, entry.played), reverse=True)


def stamp_of(name: str, status: os.stat_result) -> str:
    return f"{name!a} {status.st_mtime_ns} {status.st_size}"


def _entry(path: Path, stamp: str, modified: float) -> Entry:
    if header := header_if_whole(path):
        return Entry(path, stamp, header.played, header)
    try:
        found, broken = decode(text_of(read_bytes(path, MOST_BYTES)))
        header, newer = _header(found), is_newer(found)
    except (StorageError, Unreadable, RecursionError):
        header, newer, broken = None, False, None
    played = header.played if header else _EPOCH + timedelta(seconds=modified)
    return Entry(path, stamp, played, header, not newer and bool(broken or not header), newer)


def _header(found: Members) -> Header | None:
    return header_in(found["header"]) if is_intact(found, "header") and not is_newer(found) else None


def header_if_whole(path: Path) -> Header | None:
    """None unless the file begins and ends as we write it. Damage between the two shows when it is opened."""
    with suppress(OSError, RecursionError), path.open("rb", buffering=0) as file:
        head = salvage(text_of(file.read(_HEAD_BYTES)), _HEAD_KEYS)
        file.seek(-4, os.SEEK_END)
        header = _header(migrated(head)) if file.read(4).rstrip().endswith(b"\n}") else None
        # The head of an old save cannot tell cards with other rules from cards with other names.
        return None if header and header.edited_cards and "checksums" not in head else header
    return None
