"""The ways into a game that need no form: a file, an entry in the list, and the tutorial."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from starfarers.language import LANGUAGES, _, other_language
from starfarers.storage import Contestant, Entry, SavedGame, StorageError
from starfarers.ui.kit.buttons import PRIMARY
from starfarers.ui.scenes.dialog import Answer, Dialog
from starfarers.wording.lessons import SEED
from starfarers.wording.markup import glyph

if TYPE_CHECKING:
    from starfarers.ui.app import App


def open_file(app: "App", source: Entry | Path) -> None:
    try:
        game, _header, damage = app.store.open(source, app.cards)
    except StorageError as error:
        app.tell(str(error), _("This game cannot be opened"))
        return
    resume = partial(app.play, game, paused=True)
    if damage:
        answers = [Answer("cancel", _("Cancel")), Answer("salvage", _("Open what is left"), resume, PRIMARY)]
        app.push(Dialog(app, _("This game is damaged"), damage, answers))
    else:
        resume()


def start_tutorial(app: "App") -> None:
    players = Contestant(app.settings.last_names[0]), Contestant(level="easy")
    app.play(SavedGame(players=players, seed=SEED, tutorial=True))


def offer_tutorial(app: "App") -> None:
    """Once, on the first start."""
    if not app.settings.tutorial_offered:
        _welcome(app)
        app.change_settings(tutorial_offered=True)


def _welcome(app: "App") -> None:
    def switch() -> None:
        app.change_settings(language=other_language())
        _welcome(app)

    words = _("New to the game? A guided game of about ten minutes shows you all that you need.")
    answers = [
        Answer("language", f"{glyph('globe')} {LANGUAGES[other_language()]}", switch),
        Answer("not now", _("Not now")),
        Answer("learn", _("Learn to play"), partial(start_tutorial, app), PRIMARY, "Space"),
    ]
    app.push(Dialog(app, _("Welcome aboard"), words, answers))
