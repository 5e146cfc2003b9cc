"""Writes a game to its file, unless that would destroy something, and then to another."""

from contextlib import suppress
from itertools import chain
from pathlib import Path

from starfarers.storage.disk import PART, StorageError, content_of, numbered, replacing
from starfarers.storage.fingerprint import fingerprint
from starfarers.storage.listing import header_if_whole
from starfarers.storage.reading import Opened, game_in
from starfarers.storage.saved import Header, SavedGame
from starfarers.storage.savefile import MOST_BYTES, encode


def goes_on_from(game: SavedGame, earlier: SavedGame) -> bool:
    """Whether `earlier` holds nothing that `game` does not."""
    return (
        (earlier.id, earlier.seed, earlier.players) == (game.id, game.seed, game.players)
        and fingerprint(earlier.cards) == fingerprint(game.cards)
        and earlier.steps == tuple(map(str, game.steps[: len(earlier.steps)]))
        and (earlier.resigned is None or (earlier.resigned, len(earlier.steps)) == (game.resigned, len(game.steps)))
        and earlier.assisted <= game.assisted
    )


def sound_game_in(content: bytes, path: Path) -> SavedGame | None:
    with suppress(StorageError):
        opened = game_in(content, path)
        return opened.game if opened.source else None
    return None


class Writer:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, tuple[Path, bytes | None]] = {}
        """For each game, its file, and the content that this copy is playing on from."""

    def sweep(self) -> None:
        """Removes what killed copies left. A live copy that loses its temporary file simply writes again."""
        with suppress(OSError):
            for path in list(self._folder.glob(f"*.json{PART}")):
                with suppress(OSError):
                    if not path.with_suffix("").exists() and header_if_whole(path):
                        path.rename(path.with_suffix(""))
                    else:
                        path.unlink()

    def path_of(self, game_id: str) -> Path:
        return self._files[game_id][0] if game_id in self._files else self._folder / f"game-{game_id}.json"

    def adopt(self, opened: Opened) -> bool:
        """Whether play goes on in the file that was opened. It may then be replaced even by fewer steps."""
        self._files.pop(opened.game.id, None)
        if opened.source:
            path, content = opened.source
            if path.suffix.lower() == ".json" and path.parent.resolve() == self._folder.resolve():
                self._files[opened.game.id] = self._folder / path.name, None if opened.header.finished else content
        return opened.game.id in self._files

    def write(self, game: SavedGame, header: Header, elsewhere: Path | None = None) -> Path:
        """Raises OSError. A game that is written `elsewhere` goes on being saved there."""
        content, (usual, ours) = encode(game, header), self._files.get(game.id, (self.path_of(game.id), None))
        others = numbered(elsewhere or usual.parent, f"game-{game.id}", ".json")
        for path in others if elsewhere else chain([usual], others):
            with replacing(path) as put:
                old = content_of(path, MOST_BYTES) if path.exists() else None
                if old is None or old == ours or ((held := sound_game_in(old, path)) and goes_on_from(game, held)):
                    put(content)
                    break
        # A finished game stays, whatever is played from one of its earlier steps.
        self._files[game.id] = path, None if header.finished else content
        return path
