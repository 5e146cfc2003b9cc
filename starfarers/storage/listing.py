"""The list of games, made from the head and the tail of each file."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from starfarers.storage.disk import StorageError
from starfarers.storage.reading import read_game
from starfarers.storage.saved import Header
from starfarers.storage.savefile import FORMAT, header_in
from starfarers.storage.values import json_at

_HEAD = re.compile(rb'\{\s*"format": %d,\s*"header": (.*)' % FORMAT)
_HEAD_BYTES = 1024


class Entry(NamedTuple):
    """A file in the games folder. `problem` is a sentence on its damage; without a `header` it cannot be opened."""

    path: Path
    played: datetime
    header: Header | None
    problem: str | None = None


class Listing:
    """Remembers sound files, and reads again only those that have changed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[tuple[str, int, int], Entry] = {}

    def entries(self) -> list[Entry]:
        """Newest first."""
        entries = {}
        with suppress(OSError), os.scandir(self._folder) as files:
            for file in files:
                # Another running copy may delete a file at any moment.
                with suppress(OSError):
                    if file.name.lower().endswith(".json") and not file.name.startswith(".") and file.is_file():
                        status = file.stat()
                        stamp = file.name, status.st_mtime_ns, status.st_size
                        entries[stamp] = self._known.get(stamp) or _entry(self._folder / file.name, status.st_mtime)
        # A problem is worded afresh each time, as the language may have changed.
        self._known = {stamp: entry for stamp, entry in entries.items() if not entry.problem}
        return sorted(entries.values(), key=lambda entry: entry.played, reverse=True)


def _entry(path: Path, modified: float) -> Entry:
    if header := header_if_whole(path):
        return Entry(path, header.played, header)
    changed = datetime.fromtimestamp(modified, UTC)
    try:
        opened = read_game(path)
    except StorageError as error:
        return Entry(path, changed, None, str(error))
    return Entry(path, min(opened.header.played, changed), opened.header, opened.damage)


def header_if_whole(path: Path) -> Header | None:
    """None unless the file begins and ends as we write it. Damage between the two shows when it is opened."""
    with suppress(OSError, ValueError), path.open("rb", buffering=0) as file:
        head = _HEAD.match(file.read(_HEAD_BYTES))
        file.seek(-4, os.SEEK_END)
        if head and file.read(4).rstrip().endswith(b"\n}"):
            return header_in(json_at(head[1].decode("utf-8"), 0)[0])
    return None
