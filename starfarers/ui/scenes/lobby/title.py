"""The title screen."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from starfarers.ai.bots.rivals import level_name
from starfarers.engine.setup import Setup
from starfarers.language import LANGUAGES, _, other_language
from starfarers.match.contestants import names_of
from starfarers.storage import Entry
from starfarers.ui.app import App, Rehearsed, Scene
from starfarers.ui.kit import RIGHT, TABLE, Action, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import GOLD, PLAIN, QUIET, button, button_row, surface
from starfarers.ui.kit.canvas import LEFT
from starfarers.ui.kit.fonts import SMALL, Font, bold, display, numerals
from starfarers.ui.kit.palette import REWARD, SECOND
from starfarers.ui.scenes.common.unsaved import unsaved_warning
from starfarers.ui.scenes.common.ways import challenge_name
from starfarers.ui.scenes.lobby.games import GamesScene, show_logbook
from starfarers.ui.scenes.lobby.loading import open_file, start_tutorial
from starfarers.ui.scenes.lobby.naming import Inheritance, NameDialog, whose
from starfarers.ui.scenes.lobby.new_game import NewGameScene
from starfarers.ui.scenes.pages.settings_page import SettingsScene
from starfarers.ui.table.portraits import draw_portrait
from starfarers.version import __version__
from starfarers.wording.markup import glyph
from starfarers.wording.narration import turn_name

if TYPE_CHECKING:
    from starfarers.solo.logbook import Day
    from starfarers.solo.voyages import Voyage

_COLUMN = Box(120, 340, 560, 84)
_PITCH = 96
_GOLD_NOTE = "#5a3408"


class Glance(NamedTuple):
    """What the logbook has to say on the title screen."""

    today: date
    day: "Day"
    streak: int
    voyage: "Voyage | None"


class TitleScene(Scene):
    """The solo game is imported and read only once the first frame is out, so that the window opens no later."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._offer = Inheritance(app)
        self.uncovered()

    def uncovered(self) -> None:
        self._unfinished = self.app.store.latest_unfinished()
        self._glance: Glance | None = None

    def escape(self) -> None:
        pass

    def update(self, elapsed: float) -> None:
        if self._glance:
            self._offer.ask()

    def refresh(self) -> None:
        today = date.today()
        if self.app.frame.blits and not (self._glance and self._glance.today == today):
            from starfarers.solo.logbook import Logbook

            book = Logbook(self.app.store, self.app.settings.last_names[0])
            self._glance = Glance(today, book.day(today), book.streak(today), book.next_voyage)

    def previews(self) -> Iterator[Rehearsed]:
        yield NewGameScene(self.app, solo=True).draw
        yield self._rulebook().draw

    def _show_daily(self) -> None:
        from starfarers.ui.scenes.solo.daily_page import DailyScene

        self.app.push(DailyScene(self.app, self.app.settings.last_names[0]))

    def _show_voyages(self) -> None:
        from starfarers.ui.scenes.solo.star_map import StarMapScene

        self.app.push(StarMapScene(self.app))

    def _show_puzzles(self) -> None:
        from starfarers.ui.scenes.puzzles.shelf import PuzzlesScene

        self.app.push(PuzzlesScene(self.app))

    def _rulebook(self) -> Scene:
        from starfarers.ui.scenes.pages.rulebook_page import RulebookScene

        return RulebookScene(self.app, Setup(self.app.cards))

    def draw(self, ui: Frame) -> None:
        app, box = self.app, _COLUMN
        ui.image("logo", Box(106, 128, 940, 122))
        tagline = _("Two ships. Four sectors. One race to the stars.").upper()
        ui.text(tagline, 121, 280, Font("Oxanium-600", 26, 3), "#d4e2ff", width=920)
        if self._unfinished:
            self._draw_continue(ui, self._unfinished, box)
            box = box.moved(0, _PITCH)
        self._draw_daily(ui, box)
        self._draw_voyage(ui, box.moved(0, _PITCH))
        if not self._glance or (ui.live and self._offer.due):
            ui.wake_in(0)
        entries: tuple[tuple[str, str, Action], ...] = (
            ("puzzles", _("Puzzles"), self._show_puzzles),
            ("tutorial", _("Learn to play"), partial(start_tutorial, app)),
            ("solo", _("Play the computer"), lambda: app.push(NewGameScene(app, solo=True))),
            ("duel", _("Two players"), lambda: app.push(NewGameScene(app, solo=False))),
            ("games", _("Games"), lambda: app.push(GamesScene(app))),
            ("logbook", _("Logbook"), partial(show_logbook, app)),
            ("rules", _("Rules"), lambda: app.push(self._rulebook())),
            ("settings", _("Settings"), lambda: app.push(SettingsScene(app))),
        )
        rows = -(-len(entries) // 2)
        cells = box.part(0, 2 * _PITCH + 20, box.w, 68 * rows - 12).grid(2, rows, 12)
        for (id_, label, action), cell in zip(entries, cells, strict=False):
            button(ui, Control(id_, cell, action, label), QUIET, display(24), LEFT)
        tip = partial(Tip, _("Change player"))
        player = Control("player", TABLE, lambda: app.push(NameDialog(app)), whose(app.settings.last_names[0]), tip=tip)
        other = other_language()
        switch = partial(app.change_settings, language=other)
        small = [
            (player, QUIET),
            (Control("language", TABLE, switch, f"{glyph('globe')} {LANGUAGES[other]}"), QUIET),
            (Control("credits", TABLE, self._show_credits, _("Credits")), QUIET),
            (Control("quit", TABLE, app.quit, _("Quit")), QUIET),
        ]
        button_row(ui, small, 120, 996, align=0)
        button_row(ui, unsaved_warning(app), 1904, 11, height=40)
        ui.text(_("Version {number}").format(number=__version__), 1890, 1050, SMALL, SECOND, RIGHT)
        # Last, so that the first frame's text is rendered while this loads.
        ui.sky("title")

    def _draw_daily(self, ui: Frame, box: Box) -> None:
        box = surface(ui, Control("daily", box, self._show_daily, key="D"), PLAIN)
        ui.text(_("Today's game"), box.x + 26, box.y + 28, display(28))
        if not self._glance:
            return
        day, streak = self._glance.day, self._glance.streak
        words = _("{game}, against {rival}").format(game=day.game.title, rival=level_name(day.game.rival))
        ui.text(str(day.result or words), box.x + 26, box.y + 61, bold(20), SECOND, width=box.w - 116)
        draw_portrait(ui, day.game.rival, day.game.seat.rival, (box.right - 48, box.cy), 64)
        if streak:
            ui.text(f"{glyph('star')} {streak}", box.right - 96, box.y + 28, numerals(22), REWARD, RIGHT)

    def _draw_voyage(self, ui: Frame, box: Box) -> None:
        look, quiet = (PLAIN, SECOND) if self._unfinished else (GOLD, _GOLD_NOTE)
        key = "V" if self._unfinished else "Space"
        box = surface(ui, Control("voyages", box, self._show_voyages, key=key, other_key="V"), look)
        ui.text(_("Voyages"), box.x + 26, box.y + 28, display(28), look.ink)
        if not self._glance:
            return
        voyage = self._glance.voyage
        words = _("Next: {name}").format(name=voyage.name) if voyage else _("Every medal is yours.")
        ui.text(words, box.x + 26, box.y + 61, bold(20), quiet, width=box.w - 116)
        if voyage:
            ui.image(f"thumbs/{voyage.picture}", Box.around(box.right - 48, box.cy, 78, 78))

    def _draw_continue(self, ui: Frame, entry: Entry, box: Box) -> None:
        header = entry.header
        assert header is not None
        box = surface(ui, Control("continue", box, partial(open_file, self.app, entry), key="Space"), GOLD)
        moon, sun = names_of(header.players)
        facts = f"{moon} {header.score[0]} : {header.score[1]} {sun}"
        if header.tutorial:
            facts = f"{_('Learn to play')}  ·  {facts}"
        elif header.challenge and self._glance:
            facts = f"{challenge_name(header)}  ·  {facts}"
        ui.text(_("Continue"), box.x + 26, box.y + 28, numerals(32), GOLD.ink)
        ui.text(facts, box.x + 26, box.y + 61, bold(20), _GOLD_NOTE, width=box.w - 48)
        ui.text(f"{turn_name(header.turn)} {glyph('arrow')}", box.right - 22, box.y + 29, bold(22), GOLD.ink, RIGHT)

    def _show_credits(self) -> None:
        lines = (
            _(
                "Starfarers is an unofficial edition of Klaus Teuber's board game Starship Catan (2001), with its own "
                "art, text and sound."
            ),
            _("It is free software under the MIT licence, made with Python, pygame-ce, pygame_gui and NumPy."),
            _(
                "The fonts are Oxanium, Barlow Semi Condensed, Noto Sans SC and Noto Emoji, "
                "under the SIL Open Font Licence."
            ),
        )
        self.app.tell("\n\n".join(lines), _("Credits"))
