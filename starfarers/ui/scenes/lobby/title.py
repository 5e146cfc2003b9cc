"""The title screen."""

from functools import partial

from starfarers.engine.setup import Setup
from starfarers.language import LANGUAGES, _, other_language
from starfarers.match.contestants import names_of
from starfarers.storage import Entry
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import RIGHT, TABLE, Action, Box, Control, Frame
from starfarers.ui.kit.buttons import GOLD, QUIET, button, button_row, surface
from starfarers.ui.kit.canvas import LEFT
from starfarers.ui.kit.fonts import SMALL, Font, bold, display, numerals
from starfarers.ui.kit.palette import OFF
from starfarers.ui.scenes.common.unsaved import unsaved_warning
from starfarers.ui.scenes.lobby.games import GamesScene
from starfarers.ui.scenes.lobby.loading import open_file, start_tutorial
from starfarers.ui.scenes.lobby.new_game import NewGameScene
from starfarers.ui.scenes.pages.rulebook_page import RulebookScene
from starfarers.ui.scenes.pages.settings_page import SettingsScene
from starfarers.version import __version__
from starfarers.wording.markup import glyph
from starfarers.wording.narration import turn_name


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()

    def uncovered(self) -> None:
        self._unfinished = self.app.store.latest_unfinished()

    def escape(self) -> None:
        pass

    def draw(self, ui: Frame) -> None:
        app = self.app
        ui.sky("title")
        ui.image("logo", Box(106, 128, 940, 122))
        tagline = _("Two ships. Four sectors. One race to the stars.").upper()
        ui.text(tagline, 121, 280, Font("Oxanium-600", 26, 3), "#d4e2ff", width=920)
        y = 370
        if self._unfinished:
            self._draw_continue(ui, self._unfinished, Box(120, y, 420, 84))
            y += 100
        entries: tuple[tuple[str, str, Action], ...] = (
            ("solo", _("Play the computer"), lambda: app.push(NewGameScene(app, solo=True))),
            ("duel", _("Two players"), lambda: app.push(NewGameScene(app, solo=False))),
            ("tutorial", _("Learn to play"), partial(start_tutorial, app)),
            ("games", _("Games"), lambda: app.push(GamesScene(app))),
            ("rules", _("Rules"), lambda: app.push(RulebookScene(app, Setup(app.cards)))),
            ("settings", _("Settings"), lambda: app.push(SettingsScene(app))),
            ("quit", _("Quit"), app.quit),
        )
        for index, (id_, label, action) in enumerate(entries):
            first = index == 0 and not self._unfinished
            control = Control(id_, Box(120, y + 70 * index, 420, 58), action, label, key="Space" * first)
            button(ui, control, GOLD if first else QUIET, display(26), LEFT)
        other = other_language()
        switch = partial(app.change_settings, language=other)
        small = [
            (Control("language", TABLE, switch, f"{glyph('globe')} {LANGUAGES[other]}"), QUIET),
            (Control("credits", TABLE, self._show_credits, _("Credits")), QUIET),
        ]
        button_row(ui, small, 120, 996, align=0)
        button_row(ui, unsaved_warning(app), 1904, 11, height=40)
        ui.text(_("Version {number}").format(number=__version__), 420, 1017, SMALL, OFF)

    def _draw_continue(self, ui: Frame, entry: Entry, box: Box) -> None:
        header = entry.header
        assert header is not None
        box = surface(ui, Control("continue", box, partial(open_file, self.app, entry), key="Space"), GOLD)
        moon, sun = names_of(header.players)
        facts = f"{moon} {header.score[0]} : {header.score[1]} {sun}"
        ui.text(_("Continue"), box.x + 26, box.y + 28, numerals(32), GOLD.ink)
        ui.text(facts, box.x + 26, box.y + 61, bold(20), "#5a3408", width=380)
        ui.text(f"{turn_name(header.turn)} {glyph('arrow')}", box.right - 22, box.y + 29, bold(22), GOLD.ink, RIGHT)

    def _show_credits(self) -> None:
        lines = (
            _(
                "Starfarers is an unofficial edition of Klaus Teuber's board game Starship Catan (2001), with its own "
                "art, text and sound."
            ),
            _("It is free software under the MIT licence, made with Python, pygame-ce, pygame_gui and NumPy."),
            _("The fonts are Oxanium, Barlow Semi Condensed and Noto Sans SC, under the SIL Open Font Licence."),
        )
        self.app.tell("\n\n".join(lines), _("Credits"))
