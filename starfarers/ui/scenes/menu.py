"""The menu, behind which the game stands still."""

from functools import partial
from typing import TYPE_CHECKING

from starfarers.engine.model.pieces import Seat
from starfarers.language import _
from starfarers.match import Match
from starfarers.ui.kit.box import TABLE, Box
from starfarers.ui.kit.buttons import PERIL, PLAIN, PRIMARY, button, button_row
from starfarers.ui.kit.canvas import CENTRE
from starfarers.ui.kit.controls import Control
from starfarers.ui.kit.frame import Frame
from starfarers.ui.kit.palette import OFF, SECOND, SMALL, TITLE, body, bold
from starfarers.ui.kit.plates import SHEET
from starfarers.ui.scene import Scene
from starfarers.ui.scenes.dialog import Answer, Dialog
from starfarers.ui.scenes.rulebook import RulebookScene
from starfarers.ui.scenes.settings import SettingsScene
from starfarers.ui.scenes.unsaved import unsaved_warning
from starfarers.ui.table.table import Table
from starfarers.wording.recap import recap

if TYPE_CHECKING:
    from starfarers.ui.app import App


class MenuScene(Scene):
    overlay = True

    def __init__(self, app: "App", match: Match, table: Table) -> None:
        super().__init__(app)
        self._match, self._table = match, table

    def draw(self, ui: Frame) -> None:
        app, table = self.app, self._table
        box = Box.around(TABLE.cx, TABLE.cy, 680, 750)
        ui.dim(0.6)
        ui.plate(box, SHEET)
        ui.text(_("Paused").upper(), box.cx, box.y + 52, TITLE, align=CENTRE)
        lines = [recap(table.playback.turn_events(1), table.coloured_names)]
        lines.append(_("It is {name}'s move.").format(name=table.coloured_names[table.position.actor]))
        ui.paragraph("\n".join(filter(None, lines)), box.part(36, 84, box.w - 72, 152), body(22), SECOND, CENTRE, 0.5)
        resign = Control("resign", box, self._ask_resign, _("Resign"))
        resign.refusal = None if self._match.people else _("the computer never resigns")
        entries = (
            Control("resume", box, self.close, _("Resume"), key="Space"),
            Control("rules", box, lambda: app.push(RulebookScene(app, table.game.cards)), _("Rules")),
            Control("settings", box, lambda: app.push(SettingsScene(app)), _("Settings")),
            resign,
            Control("title", box, app.go_to_title, _("Title screen")),
            Control("quit", box, app.quit, _("Quit")),
        )
        for control, cell in zip(entries, box.part(130, 252, box.w - 260, 424).grid(1, 6, 14), strict=True):
            control.box = cell
            button(ui, control, PRIMARY if control.id == "resume" else PLAIN, bold(26))
        if warning := unsaved_warning(app):
            button_row(ui, warning, box.cx, box.bottom - 58, align=0.5)
        else:
            words = _("The game saves itself after every move.")
            ui.text(words, box.cx, box.bottom - 38, SMALL, OFF, CENTRE, box.w - 40)

    def _ask_resign(self) -> None:
        answers = [Answer("play on", _("Play on"))]
        for seat in self._match.people:
            label = _("{name} resigns").format(name=self._table.names[seat])
            answers.append(Answer(f"{seat} resigns", label, partial(self._resign, seat), PERIL))
        self.app.push(Dialog(self.app, _("Resign this game?"), _("It ends at once, and counts as a loss."), answers))

    def _resign(self, seat: Seat) -> None:
        self._match.resign(seat)
        self.close()
