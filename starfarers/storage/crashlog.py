"""The report of an unexpected error. All but its steps are comments, so the log itself opens as a game."""

import json
import platform
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from starfarers.engine.cardfile import standard_cards
from starfarers.storage.disk import write_new
from starfarers.storage.folders import Folders
from starfarers.storage.saved import SavedGame, now
from starfarers.version import __version__


def write_crash_log(folders: Folders, error_text: str, game: SavedGame | None) -> Path | None:
    """Where the log is, or None if it could not be written. Never raises: the caller is already handling an error."""
    with suppress(Exception):
        content = _report(error_text, game).encode("utf-8", errors="backslashreplace")
        stem = f"starfarers-crash-{now():%Y%m%d-%H%M%S}"
        with suppress(OSError):
            return write_new(folders.logs, stem, ".txt", content)
        return write_new(Path(gettempdir()), stem, ".txt", content)
    return None


def _report(error_text: str, game: SavedGame | None) -> str:
    notes = [
        f"Starfarers {__version__}, Python {platform.python_version()}, {platform.platform()}",
        now().isoformat(timespec="seconds"),
        "",
        *error_text.splitlines(),
    ]
    if game:
        seats = " against ".join(player.level or "a person" for player in game.players)
        notes += ["", f"Seed {game.seed}; {seats}. To see the position: starfarers THIS_FILE"]
        if game.cards is not standard_cards():
            cards = json.dumps(game.cards.data, ensure_ascii=False)
            notes += ["It needs --cards, with the next line as the card file.", cards]
    return "".join([f"# {note}\n" for note in notes] + [f"{step}\n" for step in (game.steps if game else ())])
