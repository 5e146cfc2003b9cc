"""The list of games, unfinished and finished, and the record that follows from it."""

from functools import partial
from typing import TYPE_CHECKING

from starfarers.engine.model.pieces import SEATS
from starfarers.language import _
from starfarers.match.names import names_of
from starfarers.storage import Entry, StorageError, record_of
from starfarers.ui.kit.box import Box
from starfarers.ui.kit.buttons import ACCENT, PERIL, QUIET, button, choices
from starfarers.ui.kit.canvas import CENTRE
from starfarers.ui.kit.controls import Control, Tip
from starfarers.ui.kit.frame import Frame
from starfarers.ui.kit.palette import ALERT, MAIN, OFF, REWARD, SEAT_COLOURS, SECOND, TEXT, body, bold, numerals
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.dialog import Answer, Dialog
from starfarers.ui.scenes.opening import open_file
from starfarers.ui.scenes.page import BODY, Page
from starfarers.ui.scenes.record import draw_record
from starfarers.wording.markup import crest, glyph
from starfarers.wording.narration import turn_name

if TYPE_CHECKING:
    from starfarers.ui.app import App

_ROWS = 9


class GamesScene(Page):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._tab = "unfinished"
        self._read()

    def _read(self) -> None:
        entries = self.app.store.listing()
        self._lists = {
            "unfinished": [entry for entry in entries if not (entry.header and entry.header.finished)],
            "finished": [entry for entry in entries if entry.header and entry.header.finished],
        }
        self._record = record_of(entries)

    def _show(self, tab: str) -> None:
        self._tab, self.page = tab, 0

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Games"))
        tabs = {
            "unfinished": _("Unfinished ({count})").format(count=len(self._lists["unfinished"])),
            "finished": _("Finished ({count})").format(count=len(self._lists["finished"])),
            "record": _("Record"),
        }
        choices(ui, "tab", Box(BODY.right - 840, 74, 840, 52), tabs, self._tab, self._show)
        if self._tab == "record":
            draw_record(ui, self._record)
            return
        entries = self._lists[self._tab]
        for index, (entry, row) in enumerate(
            zip(entries[self.draw_pager(ui, len(entries), _ROWS)], BODY.grid(1, _ROWS, 10), strict=False)
        ):
            self._draw_entry(ui, entry, row, index)
        if not entries:
            words = _(
                "No games here yet. Every game saves itself as you play. You can also drop a saved game on this window."
            )
            ui.paragraph(words, BODY.inset(420, 200), body(26), OFF, CENTRE, 0.5)

    def _draw_entry(self, ui: Frame, entry: Entry, row: Box, index: int) -> None:
        header = entry.header
        ui.plate(row, TILE)
        ui.text(f"{entry.played.astimezone():%Y-%m-%d  %H:%M}", row.x + 22, row.cy, TEXT, SECOND)
        status = ""
        if header:
            for seat, name in zip(SEATS, names_of(header.players), strict=True):
                ui.text(
                    f"{crest(seat)} {name}", row.x + 220 + 380 * seat, row.cy, bold(24), SEAT_COLOURS[seat], width=250
                )
            ui.text("{} : {}".format(*header.score), row.x + 530, row.cy, numerals(28), MAIN, CENTRE, 110)
            notes = [
                turn_name(header.turn),
                _("tutorial") * header.tutorial,
                _("assisted") * header.assisted,
            ]
            if header.winner is not None:
                status = _("{name} won") if header.resigned is None else _("{name} won by resignation")
                status = status.format(name=names_of(header.players)[header.winner])
            ui.text(
                "  ·  ".join(filter(None, notes)),
                row.x + 880,
                row.cy + 14 * bool(status or entry.problem),
                TEXT,
                SECOND,
                width=350,
            )
        if entry.problem:
            ui.text(
                f"{glyph('warning')} {_('Damaged')}",
                row.x + (880 if header else 220),
                row.cy - 14 * bool(header),
                bold(22),
                ALERT,
            )
            ui.add(Control(f"problem {index}", row._replace(w=1240), tip=partial(Tip, _("Damaged"), entry.problem)))
        elif status:
            ui.text(status, row.x + 880, row.cy - 14, bold(22), REWARD, width=350)
        y = row.cy - 24
        opening = Control(
            f"open {index}",
            Box(row.right - 356, y, 170, 48),
            partial(open_file, self.app, entry),
            _("Open"),
            epoch=entry.path,
        )
        button(ui, opening, ACCENT)
        for x, id_, sign, action, title in (
            (172, "export", "export", self._export, _("Export a copy")),
            (92, "delete", "trash", self._ask_delete, _("Delete")),
        ):
            button(
                ui,
                Control(
                    f"{id_} {index}",
                    Box(row.right - x, y, 70, 48),
                    partial(action, entry),
                    glyph(sign),
                    tip=partial(Tip, title),
                    epoch=entry.path,
                ),
                QUIET,
            )

    def _export(self, entry: Entry) -> None:
        try:
            self.app.tell(_("The game is exported as {file}").format(file=self.app.store.export(entry)))
        except StorageError as error:
            self.app.tell(str(error))

    def _ask_delete(self, entry: Entry) -> None:
        answers = [
            Answer("keep", _("Keep it")),
            Answer("really delete", _("Delete"), partial(self._delete, entry), PERIL),
        ]
        self.app.push(
            Dialog(self.app, _("Delete this game?"), _("It cannot be brought back, and it leaves the record."), answers)
        )

    def _delete(self, entry: Entry) -> None:
        try:
            self.app.store.delete(entry)
        except StorageError as error:
            self.app.tell(str(error))
        self._read()
