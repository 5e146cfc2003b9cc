"""A picture of the title screen or of a game's table, made without a display."""

import errno
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from starfarers.engine.timeline import Timeline
from starfarers.match.analysis import Analysis
from starfarers.match.thinker import Thinker
from starfarers.storage import Folders, SavedGame, Settings
from starfarers.ui.display import Display
from starfarers.ui.scenes.game.after.replay import ReplayScene
from starfarers.ui.window import Window

_SIGNATURES = {"png": b"\x89PNG", "jpg": b"\xff\xd8\xff"}


def screenshot(out: Path, game: SavedGame | None, size: tuple[int, int], language: str) -> None:
    """The player's own games and settings are neither read nor touched. Raises OSError."""
    kind = "jpg" if out.suffix.lower() in (".jpg", ".jpeg") else "png"
    if out.is_file():
        with out.open("rb") as old:
            if not _SIGNATURES[kind].startswith(old.read(len(_SIGNATURES[kind]))):
                raise FileExistsError(errno.EEXIST, f"it is not a {kind.upper()} picture, so it is left as it is")
    with TemporaryDirectory() as scratch:
        settings = Settings(language=language, speed="instant")
        app = Window(Display(size, headless=True), Folders.under(scratch), settings, Thinker())
        if game:
            timeline = Timeline(game.cards, game.steps)
            if not game.outcome(timeline.position):
                app.play(game)
            else:
                app.go(ReplayScene(app, Analysis(game, timeline, app.thinker), len(timeline)))
        else:
            # The title screen reads the logbook after its first frame.
            app.draw()
            app.scene.update(0)
        app.scene.refresh()
        app.draw()
        app.store.flush()
        with out.open("wb") as file:
            pygame.image.save(app.display.surface, file, kind)
