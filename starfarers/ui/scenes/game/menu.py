"""The menu, behind which the game stands still."""

from collections.abc import Callable
from functools import partial

from starfarers.engine.model.pieces import Seat
from starfarers.language import _
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import CENTRE, TABLE, Action, Box, Control, Frame
from starfarers.ui.kit.buttons import PERIL, PLAIN, PRIMARY, button, button_row
from starfarers.ui.kit.fonts import SMALL, TITLE, body, bold
from starfarers.ui.kit.palette import OFF, SECOND
from starfarers.ui.kit.plates import SHEET
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.scenes.common.unsaved import unsaved_warning
from starfarers.ui.scenes.game.story import StoryScene
from starfarers.ui.scenes.pages.rulebook_page import RulebookScene
from starfarers.ui.scenes.pages.settings_page import SettingsScene
from starfarers.ui.table.state import Table
from starfarers.wording.recap import recap
from starfarers.wording.stories import STORIES


class MenuScene(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        table: Table,
        resign: Callable[[Seat], None],
        leave: Action,
        abandon: Action | None,
        goals: Action | None,
    ) -> None:
        """`abandon` is given once the game has stopped getting anywhere, and `goals` in a voyage."""
        super().__init__(app)
        self._table, self._give_up, self._abandon, self._goals = table, resign, abandon, goals
        self._leave = leave

    def draw(self, ui: Frame) -> None:
        app, table = self.app, self._table
        cards = table.position.cards
        story = Control("story", TABLE, lambda: app.push(StoryScene(app, cards)), _("Story and notes"))
        abandon = Control("abandon", TABLE, self._abandon, _("End without a result"))
        goals = Control("medals", TABLE, self._goals, _("The voyage and its medals"))
        extras = [goals] * bool(self._goals) + [story] * (cards.scenario in STORIES) + [abandon] * bool(self._abandon)
        box = Box.around(TABLE.cx, TABLE.cy, 680, 750 + 73 * len(extras))
        ui.dim(0.6)
        ui.plate(box, SHEET)
        linked = table.bulletin.remote is not None
        ui.text((_("Menu") if linked else _("Paused")).upper(), box.cx, box.y + 52, TITLE, align=CENTRE)
        lines = [recap(table.playback.turn_events(1), table.coloured_names)]
        lines.append(table.about(table.position.actor, _("It is {name}'s move."), _("It is your move.")))
        ui.paragraph("\n".join(filter(None, lines)), box.part(36, 84, box.w - 72, 152), body(22), SECOND, CENTRE, 0.5)
        resign = Control("resign", box, self._ask_resign, _("Resign"))
        resign.refusal = None if self._table.bulletin.people else _("the computer never resigns")
        entries = (
            Control("resume", box, self.close, _("Resume"), key="Space"),
            Control("rules", box, lambda: app.push(RulebookScene(app, table.bulletin.setup, in_game=True)), _("Rules")),
            Control("settings", box, lambda: app.push(SettingsScene(app)), _("Settings")),
            *extras,
            resign,
            Control("title", box, self._leave, _("Title screen")),
            Control("quit", box, app.quit, _("Quit")),
        )
        for control, cell in zip(
            entries, box.part(130, 252, box.w - 260, box.h - 326).grid(1, len(entries), 14), strict=True
        ):
            control.box = cell
            button(ui, control, PRIMARY if control.id == "resume" else PLAIN, bold(26))
        if warning := unsaved_warning(app):
            button_row(ui, warning, box.cx, box.bottom - 58, align=0.5)
        else:
            words = (
                _("The host's computer saves every move.") if linked else _("The game saves itself after every move.")
            )
            ui.text(words, box.cx, box.bottom - 38, SMALL, OFF, CENTRE, box.w - 40)

    def _ask_resign(self) -> None:
        answers = [Answer("play on", _("Play on"))]
        table = self._table
        for seat in table.bulletin.people:
            label = _("{name} resigns").format(name=table.names[seat]) if table.two_people else _("Resign")
            answers.append(Answer(f"{seat} resigns", label, partial(self._resign, seat), PERIL))
        self.app.push(Dialog(self.app, _("Resign this game?"), _("It ends at once, and counts as a loss."), answers))

    def _resign(self, seat: Seat) -> None:
        self._give_up(seat)
        self.close()
