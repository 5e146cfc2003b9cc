"""The log, grouped by turn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from starfarers.engine.model import events as told
from starfarers.engine.model.pieces import Seat
from starfarers.language import _
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import Box, Control, Frame
from starfarers.ui.kit.buttons import QUIET, button
from starfarers.ui.kit.fonts import SMALL, TEXT, TITLE, display
from starfarers.ui.kit.palette import OFF, SEAT_COLOURS
from starfarers.ui.kit.plates import SHEET
from starfarers.ui.table.state import Table
from starfarers.wording import keys
from starfarers.wording.markup import crest, glyph
from starfarers.wording.narration import narrate, turn_name

_BOX = Box(470, 40, 980, 1000)
_LINES, _PITCH, _ALL = 27, 31, 10**6
Line = tuple[str, Seat | None]
"""Its text and, for the heading of a turn, whose it is."""


def log_lines(table: Table, forgetting: bool) -> Iterator[Line]:
    """Latest first. When `forgetting`, only the latest flight's cards are named."""
    forgetful = False
    for event in table.playback.past():
        if isinstance(event, told.TurnBegan):
            yield (
                f"{crest(event.seat)} {turn_name(event.turn)}  ·  {table.names[event.seat]}",
                event.seat,
            )
        elif line := narrate(event, table.coloured_names, forgetful, table.stakes):
            yield line, None
        forgetful |= forgetting and isinstance(event, told.TookOff)


class LogScene(Scene):
    overlay = True
    first_focus = ("close",)

    def __init__(self, app: App, table: Table, forgetting: bool) -> None:
        super().__init__(app)
        self._forgetting = forgetting
        self._source = log_lines(table, forgetting)
        self._lines: list[Line] = []
        self._back = 0
        self.scroll(0)

    def scroll(self, lines: int) -> None:
        back = max(self._back - 3 * lines, 0)
        self._lines += islice(self._source, max(back + _LINES + 1 - len(self._lines), 0))
        self._back = max(min(back, len(self._lines) - _LINES), 0)

    def skip(self) -> None:
        if not _BOX.holds(self.app.router.pointer):
            self.close()

    def draw(self, ui: Frame) -> None:
        ui.dim(0.55)
        ui.plate(_BOX, SHEET)
        ui.text(_("Log").upper(), _BOX.x + 36, _BOX.y + 46, TITLE)
        for index, (text, seat) in enumerate(reversed(self._lines[self._back : self._back + _LINES])):
            y = _BOX.y + 100 + _PITCH * index
            if not ui.in_time():
                break
            if seat is None:
                ui.text(text, _BOX.x + 68, y, TEXT, "#d4def2", width=_BOX.w - 170)
            else:
                ui.text(text, _BOX.x + 34, y, display(22), SEAT_COLOURS[seat])
        earlier = Control(
            "earlier", _BOX.part(_BOX.w - 84, 84, 56, 54), partial(self.scroll, -8), glyph("up"), key="Up"
        )
        earlier.refusal = None if len(self._lines) > self._back + _LINES else _("this is the start of the game")
        later = Control(
            "later", _BOX.part(_BOX.w - 84, 860, 56, 54), partial(self.scroll, 8), glyph("down"), key="Down"
        )
        later.refusal = None if self._back else _("this is the latest line")
        earlier.other_key, later.other_key = "Page Up", "Page Down"
        first = replace(
            earlier, id="first", box=earlier.box.moved(0, 66), label=glyph("first"), key="Home", other_key=""
        )
        last = replace(later, id="last", box=later.box.moved(0, -66), label=glyph("last"), key="End", other_key="")
        first.action, last.action = partial(self.scroll, -_ALL), partial(self.scroll, _ALL)
        for control in (earlier, first, last, later):
            button(ui, control, QUIET)
        if self._forgetting:
            note = _("With the star chart off, the cards of earlier flights are left out.")
            ui.text(note, _BOX.x + 36, _BOX.bottom - 42, SMALL, OFF, width=720)
        corner = _BOX.part(_BOX.w - 188, _BOX.h - 66, 160, 48)
        button(ui, Control("close", corner, self.close, _("Close"), key=keys.LOG))
