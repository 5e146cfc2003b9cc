"""What a guest keeps on disk of an unfinished game: how to get back in, and what to check at the end."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from starfarers.link.messages import Hex, Key, read
from starfarers.storage import Folders
from starfarers.storage.disk import content_of, replacing

_MOST_BYTES = 4096


class Ticket(Struct, frozen=True):
    game: str
    invitation: str
    key: Key
    commitment: Hex = ""
    share: Hex = ""
    host: str = ""
    seated: bool = False
    """The guest has not left, so a program that finds this at its start was cut off."""


_TICKET = msgspec.json.Decoder(Ticket)


class Tickets:
    """A disk that fails costs only the way back after a restart, so play goes on without it."""

    def __init__(self, folders: Folders) -> None:
        self._folder = folders.tickets

    def all(self) -> list[Ticket]:
        """The latest first."""
        found = []
        for path in self._folder.glob("*.json"):
            with suppress(OSError, ValueError):
                found.append((path.stat().st_mtime_ns, read(_TICKET, content_of(path, _MOST_BYTES))))
        return [ticket for _time, ticket in sorted(found, key=lambda entry: -entry[0])]

    def keep(self, ticket: Ticket) -> None:
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with replacing(self._path(ticket.game)) as put:
                put(msgspec.json.encode(ticket))

    def leave(self, ticket: Ticket) -> None:
        self.keep(msgspec.structs.replace(ticket, seated=False))

    def discard(self, game: str) -> None:
        with suppress(OSError):
            self._path(game).unlink()

    def _path(self, game: str) -> Path:
        return self._folder / f"game-{game}.json"
