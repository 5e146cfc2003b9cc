"""Writes a game to its file, unless that would destroy something, and then to a new one."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from starfarers.storage.disk import PART, StorageError, read_bytes, replacing
from starfarers.storage.listing import header_if_whole
from starfarers.storage.reading import game_in
from starfarers.storage.saved import Header, SavedGame, new_id
from starfarers.storage.savefile import MOST_BYTES, encode


class Writer:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._forks: dict[str, str] = {}
        self._ours: dict[Path, bytes] = {}
        """For each file, the digest of the content that this copy is playing on from."""

    def sweep(self) -> None:
        """Removes what killed copies left. A live copy that loses its temporary file simply writes again."""
        with suppress(OSError):
            for path in list(self._folder.glob(f"*.json{PART}")):
                with suppress(OSError):
                    # Windows replaces a file in several steps, so a kill can leave this as the only copy.
                    if not path.with_suffix("").exists() and header_if_whole(path):
                        path.rename(path.with_suffix(""))
                    else:
                        path.unlink()

    def path_of(self, game_id: str) -> Path:
        return self._folder / f"game-{self._forks.get(game_id, game_id)}.json"

    def adopt(self, game_id: str, path: Path, content: bytes) -> None:
        """Play goes on from this content, so it may be replaced, even by fewer steps after an undo."""
        self._forks.pop(game_id, None)
        self._ours.pop(own := self.path_of(game_id), None)
        if path.resolve() == own.resolve():
            self._ours[own] = sha256(content).digest()

    def write(self, game: SavedGame, header: Header) -> None:
        try:
            self._write(game, header)
        except FileExistsError:
            self._forks[game.id] = new_id()
            self._write(game, header)

    def _write(self, game: SavedGame, header: Header) -> None:
        path = self.path_of(game.id)
        content = encode(replace(game, id=self._forks.get(game.id, game.id)), header)
        with replacing(path, exclusive=True) as file:
            if not self._may_replace(path, game):
                raise FileExistsError
            file.write(content)
        # A finished game is on record, and taking it up again from an earlier step makes another.
        self._ours[path] = b"" if header.finished else sha256(content).digest()

    def _may_replace(self, path: Path, game: SavedGame) -> bool:
        """Whether the file is as this copy left it, or holds nothing that `game` does not."""
        if not path.exists():
            return True
        try:
            content = read_bytes(path, MOST_BYTES)
            if sha256(content).digest() == self._ours.get(path):
                return True
            old, _header, damage = game_in(content, path)
        except StorageError:
            return False
        return (
            not damage
            and (old.seed, old.cards) == (game.seed, game.cards)
            and old.steps == tuple(map(str, game.steps[: len(old.steps)]))
            and old.resigned in (None, game.resigned)
        )
