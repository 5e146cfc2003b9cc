"""The ways into a game that need no form: a file, an entry in the list, and the tutorial."""

from functools import partial
from pathlib import Path

from starfarers.ai.bots.rivals import ladder
from starfarers.language import LANGUAGES, _, other_language
from starfarers.match.computer import level_refusal
from starfarers.storage import Contestant, Entry, Opened, SavedGame, StorageError
from starfarers.storage.heirs import heirs_of, under_name
from starfarers.ui.app import App
from starfarers.ui.kit.buttons import PRIMARY
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.wording.lessons import SEED
from starfarers.wording.markup import glyph

_FAULTS_TOLD = 5


def open_file(app: App, source: Entry | Path, to_host: bool = False) -> None:
    if isinstance(source, Path) and source.suffix.lower() == ".zip":
        import_files(app, [source])
        return
    try:
        opened = app.store.open(source, app.cards)
    except StorageError as error:
        app.tell(str(error), _("This game cannot be opened"))
        return
    if refusal := level_refusal(opened.game.players):
        app.tell(refusal, _("This game cannot be opened"))
        return
    resume = partial(app.leave, partial(_resume, app, opened, to_host))
    if opened.damage:
        label = _("Open the repaired game") if opened.whole else _("Open what is left")
        answers = [Answer("cancel", _("Cancel")), Answer("salvage", label, resume, PRIMARY)]
        app.push(Dialog(app, _("This game is damaged"), opened.damage, answers))
    else:
        resume()


def _resume(app: App, opened: Opened, to_host: bool) -> None:
    game = under_name(opened.game, heirs_of(app.store.record.claims()).get(opened.game.id))
    app.store.take_up(opened)
    host, here = partial(app.host, game), partial(app.sit_down, game, paused=True)
    if to_host:
        host()
    elif game.guest_seat is None or opened.header.finished or app.link:
        here()
    else:
        answers = [
            Answer("cancel", _("Cancel")),
            Answer("one screen", _("Go on at one screen"), here),
            Answer("host again", _("Host it again"), host, PRIMARY, "Space"),
        ]
        words = _("Host it again and give your friend the new invitation, or take turns at this screen.")
        app.push(Dialog(app, _("This game was played on two computers"), words, answers))


def import_files(app: App, paths: list[Path]) -> None:
    from starfarers.storage.transfer import import_file

    imports, faults = [], []
    for path in paths:
        try:
            imports.append(import_file(app.store, path, app.settings))
            app.change_settings(**imports[-1].settings)
        except StorageError as error:
            faults.append(str(error))
    news = _("New games: {games}. New results: {results}. New card files: {card_files}.").format(
        games=sum(each.games for each in imports),
        results=sum(each.results for each in imports),
        card_files=sum(each.card_files for each in imports),
    )
    if len(faults) > _FAULTS_TOLD:
        faults[_FAULTS_TOLD:] = [
            _("More files that were not imported: {count}.").format(count=len(faults) - _FAULTS_TOLD)
        ]
    app.tell("\n".join([news] * bool(imports) + faults), _("Import"))


def start_tutorial(app: App) -> None:
    players = Contestant(app.settings.last_names[0]), Contestant(level=ladder()[0].id)
    begin = partial(app.play, SavedGame(players=players, seed=SEED, tutorial=True))
    begun = [entry for entry in app.store.listing() if entry.header and entry.header.tutorial and not entry.finished]
    if not begun:
        begin()
        return
    answers = [
        Answer("cancel", _("Cancel")),
        Answer("afresh", _("Start afresh"), begin),
        Answer("go on", _("Continue"), partial(open_file, app, begun[0]), PRIMARY, "Space"),
    ]
    app.push(Dialog(app, _("Learn to play"), _("The tutorial is waiting where you left it."), answers))


def offer_tutorial(app: App) -> None:
    """Once, on the first start."""
    if not app.settings.tutorial_offered:
        _welcome(app)
        app.change_settings(tutorial_offered=True)


def _welcome(app: App) -> None:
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
