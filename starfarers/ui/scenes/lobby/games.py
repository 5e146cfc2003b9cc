"""The lists of games and results, and the record."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from starfarers.engine.model.pieces import SEATS
from starfarers.language import _
from starfarers.match.contestants import names_of
from starfarers.storage import Entry, Header, Result, StorageError, local, record_of
from starfarers.storage.disk import shown
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, TABLE, Action, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, PERIL, PLAIN, PRIMARY, QUIET, button, button_row, choices
from starfarers.ui.kit.fonts import TEXT, body, bold, numerals
from starfarers.ui.kit.palette import ALERT, MAIN, OFF, REWARD, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.common.ways import challenge_name, head_start_name, head_start_tip, way_title
from starfarers.ui.scenes.lobby.loading import import_files, open_file
from starfarers.ui.scenes.lobby.record_tab import draw_record
from starfarers.wording.markup import crest, glyph
from starfarers.wording.narration import turn_name

_ROWS = 9
_WAY_X, _WAY_WIDTH = 684, 270


class _ImportDialog(Dialog):
    def uncovered(self) -> None:
        """A file was dropped on it, and that has been answered."""
        self.close()


class GamesScene(Page):
    first_focus = ("open 0",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab, self._edited_cards = "unfinished", False
        self._results: list[Result] = []
        self._way: str | None = None
        self.uncovered()

    def uncovered(self) -> None:
        store = self.app.store
        entries = store.listing()
        self._lists = {
            "unfinished": [entry for entry in entries if not entry.finished],
            "finished": [entry for entry in entries if entry.finished],
            "deleted": store.deleted(),
        }
        if self._tab not in self._lists:
            self._results = store.results()
            self._record = record_of(self._results, self._edited_cards, self._way)

    def _narrow(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._record = record_of(self._results, self._edited_cards, self._way)

    def update(self, elapsed: float) -> None:
        if damage := self.app.store.take_record_damage():
            self.app.tell(damage)

    def paging(self) -> tuple[int, int]:
        return len(self._lists.get(self._tab, self._results)), _ROWS

    def _show(self, tab: str) -> None:
        self._tab, self.page = tab, 0
        self.uncovered()

    def _do(self, change: Callable[..., object], *arguments: object) -> None:
        try:
            change(*arguments)
        except StorageError as error:
            self.app.tell(str(error))
        self.uncovered()

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Games"))
        tabs = {
            "unfinished": _("Unfinished ({count})").format(count=len(self._lists["unfinished"])),
            "finished": _("Finished ({count})").format(count=len(self._lists["finished"])),
            "deleted": _("Deleted ({count})").format(count=len(self._lists["deleted"])),
            "record": _("Record"),
            "results": _("Results"),
        }
        choices(ui, "tab", Box(BODY.right - 1240, 74, 1240, 52), tabs, self._tab, self._show)
        if self._tab == "record":
            draw_record(ui, self._record, self._way, partial(self._narrow, "_way"))
            kinds = {False: _("Standard cards"), True: _("Edited cards")}
            choose = partial(self._narrow, "_edited_cards")
            choices(ui, "edited cards", Box(BODY.right - 526, FOOT_Y, 526, 54), kinds, self._edited_cards, choose)
            logbook = Control("logbook", TABLE, partial(show_logbook, self.app), _("Rating, accuracy and medals"))
            button_row(ui, [(logbook, ACCENT)], BODY.x + 196, FOOT_Y, 54, align=0)
            return
        items: list[Entry | Result] = [*self._lists.get(self._tab, self._results)]
        on_page = items[self.draw_pager(ui)]
        for index, (item, row) in enumerate(zip(on_page, BODY.grid(1, _ROWS, 10), strict=False)):
            if isinstance(item, Result):
                self._draw_result(ui, item, row, index)
            else:
                self._draw_entry(ui, item, row, index)
            if (header := item.header) and header.unusual_start:
                tip = partial(head_start_tip, header)
                ui.add(Control(f"head start {index}", row.part(_WAY_X, 0, _WAY_WIDTH, row.h), tip=tip))
        if not items:
            ui.paragraph(self._words_for_nothing(), BODY.inset(420, 200), body(26), OFF, CENTRE, 0.5)
        transfers = [
            (Control("import", TABLE, self._ask_import, _("Import")), PLAIN),
            (Control("export all", TABLE, partial(self._do, self._export, None), _("Export everything")), PLAIN),
        ]
        button_row(ui, transfers, BODY.right, FOOT_Y, 54)

    def _words_for_nothing(self) -> str:
        if self._tab == "deleted":
            return _("A game that you delete waits here, and can be restored.")
        if self._tab == "results":
            return _("Each result in the record is listed here, and can be struck from it.")
        return _(
            "No games here yet. Every game saves itself as you play. You can also drop a saved game on this window."
        )

    def _draw_result(self, ui: Frame, result: Result, row: Box, index: int) -> None:
        with ui.faded(0.5 if result.struck else 1):
            _draw_row(ui, row, result, _("Struck from the record") if result.struck else "")
        strike = partial(self._do, self.app.store.record.strike, result.id, not result.struck)
        label = _("Count it again") if result.struck else _("Strike from the record")
        box = Box(row.right - 302, row.cy - 24, 280, 48)
        button(ui, Control(f"strike {index}", box, strike, label, epoch=(result.id, result.struck)), QUIET)

    def _draw_entry(self, ui: Frame, entry: Entry, row: Box, index: int) -> None:
        trouble = _("From a newer release") if entry.newer else _("Damaged") * entry.damaged
        _draw_row(ui, row, entry, trouble and f"{glyph('warning')} {trouble}")
        if trouble:
            ui.add(Control(f"problem {index}", row._replace(w=1240), tip=lambda: Tip(trouble, entry.problem or "")))
        deleted, store = self._tab == "deleted", self.app.store
        main: tuple[str, Action, str] = ("open", partial(open_file, self.app, entry), _("Open"))
        if deleted:
            main = "restore", partial(self._do, store.restore, entry), _("Restore")
        box = Box(row.right - 356, row.cy - 24, 170, 48)
        if self._tab == "unfinished" and entry.header and not any(player.level for player in entry.header.players):
            tip = partial(Tip, _("Host a game"), _("Go on with your friend on another computer."))
            host, place = partial(open_file, self.app, entry, to_host=True), box.moved(-80, 0)._replace(w=70)
            button(ui, Control(f"host {index}", place, host, glyph("globe"), tip=tip, epoch=entry.path), QUIET)
        button(ui, Control(f"{main[0]} {index}", box, *main[1:], epoch=entry.path), ACCENT)
        for x, id_, sign, action, title in (
            (172, "export", "export", partial(self._do, self._export, entry), _("Export a copy")),
            (92, "delete", "trash", partial(self._ask_delete, entry), _("Delete for good") if deleted else _("Delete")),
        ):
            box = Box(row.right - x, row.cy - 24, 70, 48)
            control = Control(f"{id_} {index}", box, action, glyph(sign), tip=partial(Tip, title), epoch=entry.path)
            button(ui, control, QUIET)

    def _export(self, entry: Entry | None) -> None:
        from starfarers.storage.transfer import export_everything, export_game

        if entry:
            words, path = _("The game is exported as {file}"), export_game(self.app.store, entry)
        else:
            words = _("Your games, record, card files and settings are exported as {file}")
            path = export_everything(self.app.store)
        self.app.tell(words.format(file=shown(path)))

    def _ask_import(self) -> None:
        folder = self.app.folders.exports
        # If it cannot be made, dropping still works.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        words = _(
            "Drop an exported game or archive on this window, or put it in {folder} and choose Import again. "
            "Nothing here is lost by it."
        )
        files = sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in (".zip", ".json"))
        take = Answer("import folder", _("Import that folder"), partial(import_files, self.app, files), PRIMARY)
        answers = [Answer("cancel", _("Cancel")), take] if files else []
        self.app.push(_ImportDialog(self.app, _("Import"), words.format(folder=shown(folder)), answers))

    def _ask_delete(self, entry: Entry) -> None:
        if self._tab == "deleted":
            remove, label = self.app.store.erase, _("Delete for good")
            words = _("It cannot be brought back. The record stays as it is.")
        else:
            remove, label = self.app.store.delete, _("Delete")
            words = _("It moves to the deleted games, where you can restore it. The record stays as it is.")
        answers = [
            Answer("keep", _("Keep it")),
            Answer("really delete", label, partial(self._do, remove, entry), PERIL),
        ]
        self.app.push(Dialog(self.app, _("Delete this game?"), words, answers))


def show_logbook(app: App) -> None:
    from starfarers.ui.scenes.lobby.logbook_page import LogbookScene

    app.push(LogbookScene(app))


def _outcome(header: Header) -> str:
    if header.winner is None:
        return ""
    words = _("{name} won") if header.resigned is None else _("{name} won by resignation")
    return words.format(name=names_of(header.players)[header.winner])


def _draw_row(ui: Frame, row: Box, item: Entry | Result, warning: str) -> None:
    header, played = item.header, item.played if isinstance(item, Entry) else item.header.played
    ui.plate(row, TILE)
    ui.text(f"{local(played):%Y-%m-%d}", row.x + 22, row.cy - 13, TEXT, SECOND)
    ui.text(f"{local(played):%H:%M}", row.x + 22, row.cy + 13, TEXT, OFF)
    if not header:
        ui.text(warning, row.x + 150, row.cy, bold(22), ALERT)
        return
    for seat, name in zip(SEATS, names_of(header.players), strict=True):
        ui.text(f"{crest(seat)} {name}", row.x + 150 + 310 * seat, row.cy, bold(24), SEAT_COLOURS[seat], width=210)
    ui.text("{} : {}".format(*header.score), row.x + 408, row.cy, numerals(28), MAIN, CENTRE, 92)
    how = head_start_name(header), _("edited cards") * header.own_cards
    way, challenge = way_title(header.way, header.target), challenge_name(header)
    _two_lines(ui, row.part(_WAY_X, 0, _WAY_WIDTH, row.h), challenge or way, MAIN, (way,) if challenge else how)
    notes = turn_name(header.turn), _("tutorial") * header.tutorial, _("assisted") * header.assisted
    _two_lines(ui, row.part(964, 0, 292, row.h), warning or _outcome(header), ALERT if warning else REWARD, notes)


def _two_lines(ui: Frame, box: Box, head: str, colour: str, notes: tuple[str, ...]) -> None:
    line = " · ".join(filter(None, notes))
    ui.text(head, box.x, box.cy - 14 * bool(line), bold(22), colour, width=box.w)
    ui.text(line, box.x, box.cy + 14 * bool(head), TEXT, SECOND, width=box.w)
