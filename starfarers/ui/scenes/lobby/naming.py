"""Whose logbook is open."""

from functools import partial

from starfarers.language import _
from starfarers.storage import StorageError, clean_name, record_of
from starfarers.storage.heirs import Claim
from starfarers.storage.saved import LONGEST_NAME
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import TABLE, Box, Control, Frame
from starfarers.ui.kit.buttons import PLAIN, PRIMARY, QUIET, button, button_row
from starfarers.ui.kit.fonts import body, display
from starfarers.ui.kit.palette import SECOND
from starfarers.ui.kit.plates import SHEET
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.scenes.lobby.record_tab import name_of
from starfarers.wording.markup import glyph

_COLUMNS, _MOST_NAMES = 3, 9


def whose(name: str) -> str:
    return f"{glyph('person')} {name_of(name)}"


class Inheritance:
    """Asks a new name whether what was played without one is theirs. Esc leaves that for another time."""

    def __init__(self, app: App) -> None:
        self._app, self._asked = app, {""}

    @property
    def due(self) -> bool:
        return self._app.settings.last_names[0] not in self._asked

    def ask(self) -> bool:
        """Whether the question has now been put."""
        app, name = self._app, self._app.settings.last_names[0]
        if not self.due:
            return False
        from starfarers.solo.inheritance import on_offer

        self._asked.add(name)
        if claim := on_offer(app.store, name):
            self.offer(claim)
        return bool(claim)

    def offer(self, claim: Claim) -> None:
        app, name = self._app, claim.name
        words = _(
            "Somebody has played here without a name (games: {games}, puzzles: {puzzles}). If that was you, your "
            "medals, daily games, puzzles and rating come along."
        ).format(games=len(claim.games), puzzles=len(claim.puzzles))
        answers = [
            Answer("not mine", _("That was somebody else"), partial(self._settle, Claim(name))),
            Answer("mine", _("That was me"), partial(self._settle, claim), PRIMARY, "Space"),
        ]
        app.push(Dialog(app, _("Was that you, {name}?").format(name=name_of(name)), words, answers))

    def _settle(self, claim: Claim) -> None:
        from starfarers.solo.inheritance import settle

        try:
            settle(self._app.store, claim)
        except StorageError as error:
            self._app.tell(str(error))
        else:
            # The scene below was read afresh as the question closed, a moment too soon.
            self._app.scene.uncovered()


class NameDialog(Scene):
    overlay = True
    first_focus = ("name",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._typed = app.settings.last_names[0]
        from starfarers.solo.inheritance import solvers

        names = [*record_of(app.store.results()).by_name, *solvers(app.store), ""]
        others = {name.casefold(): name for name in names}
        others.pop(self._typed.casefold(), None)
        self._known = list(others.values())[:_MOST_NAMES]

    def _take(self, name: str) -> None:
        self.app.change_settings(last_names=(clean_name(name), self.app.settings.last_names[1]))
        self.close()

    def draw(self, ui: Frame) -> None:
        rows = -(-len(self._known) // _COLUMNS)
        box = Box.around(TABLE.cx, TABLE.cy - 40, 800, 350 + 58 * rows)
        ui.dim(0.6)
        ui.plate(box, SHEET)
        ui.text(_("Who is playing?"), box.x + 40, box.y + 48, display(32))
        words = _("Each name has its own voyages, daily games, puzzles and rating. Changing it loses nothing.")
        ui.paragraph(words, box.part(40, 84, box.w - 80, 70), body(24), SECOND)
        field, rename = box.part(40, 168, box.w - 80, 54), partial(setattr, self, "_typed")
        self.app.forms.text_field(ui, "name", field, self._typed, _("Your name"), LONGEST_NAME, rename)
        # Listed next, as Enter leads from a field to the next control.
        ui.add(ok := Control("ok", TABLE, lambda: self._take(self._typed), _("OK"), least_width=130))
        cells = box.part(40, 240, box.w - 80, 58 * rows - 10).grid(_COLUMNS, rows, 10) if rows else []
        for index, (name, cell) in enumerate(zip(self._known, cells, strict=False)):
            button(ui, Control(f"known {index}", cell, partial(self._take, name), whose(name)), QUIET)
        cancel = Control("cancel", TABLE, self.close, _("Cancel"))
        button_row(ui, [(cancel, PLAIN), (ok, PRIMARY)], box.right - 40, box.bottom - 82, height=50, gap=14)
