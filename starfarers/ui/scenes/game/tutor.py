"""The tutorial's guide: it points at the real control, and lets only that move through."""

from functools import partial

from starfarers.engine.model.steps import Step, Verb
from starfarers.language import _
from starfarers.ui.app import App
from starfarers.ui.kit import RIGHT, Action, Box, Control, Frame
from starfarers.ui.kit.buttons import GOLD, QUIET, button_row
from starfarers.ui.kit.fonts import SMALL, body, bold, display
from starfarers.ui.kit.palette import MAIN, OFF, REWARD
from starfarers.ui.kit.plates import SHEET
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.table.bubbles import point_at
from starfarers.ui.table.state import Panel, Table
from starfarers.wording.lessons import LESSONS, Lesson, lessons_at
from starfarers.wording.markup import glyph

_CARD, _WATCHING_CARD = Box(1030, 668, 800, 296), Box(90, 668, 800, 296)
"""It lies over the ship of the player who is not on turn."""
_WAYS_OUT = {Panel.CHART: "chart", Panel.COSTS: "costs", Panel.OFFER: "cancel offer"}
_NEIGHBOURS = 12


def _rings(boxes: list[Box]) -> list[Box]:
    """One for each box, but one for a run of boxes that lie side by side."""
    rings: list[Box] = []
    for box in boxes:
        if rings and rings[-1].meets(box.inset(-_NEIGHBOURS)):
            last = rings.pop()
            left, top = min(last.x, box.x), min(last.y, box.y)
            rings.append(Box(left, top, max(last.right, box.right) - left, max(last.bottom, box.bottom) - top))
        else:
            rings.append(box)
    return rings


class Tutor:
    def __init__(self, app: App, table: Table, leave: Action) -> None:
        self._app, self._table, self._leave = app, table, leave
        self._read: set[Lesson] = set()
        self._strayed: Lesson | None = None

    @property
    def lesson(self) -> Lesson | None:
        """The first unread lesson of this moment. One that asks for a move stays until the move is made."""
        table = self._table
        if not table.bulletin.scripted:
            return None
        lesson = next((lesson for lesson in lessons_at(len(table.screen.feed)) if lesson not in self._read), None)
        return lesson if lesson and (not table.playback.busy if lesson.watched else table.deciding) else None

    def allows(self, move: Step | None) -> bool:
        """None is the roll of the die."""
        wanted = self._table.bulletin.scripted
        if wanted is None or move == wanted or (move is None and wanted.verb is Verb.ROLL):
            return True
        if self.lesson is LESSONS[-1]:
            return True
        # Whoever tries a move has read enough, and is shown the one that is wanted.
        *talk, self._strayed = lessons_at(len(self._table.screen.feed))
        self._read.update(talk)
        self._table.panel = None
        self._app.sounds.play("refuse")
        return False

    def _go_on(self, lesson: Lesson) -> None:
        self._read.add(lesson)
        self._table.panel = None

    def _ask_leave(self) -> None:
        words = _("You can finish this game on your own. If you go to the title screen, the lessons wait for you.")
        answers = [
            Answer("stay", _("Stay"), key="N"),
            Answer("unguided", _("Play on without lessons"), self._leave),
            Answer("title", _("Title screen"), self._app.go_to_title),
        ]
        self._app.push(Dialog(self._app, _("Leave the tutorial"), words, answers))

    def _way_out(self, ui: Frame, lesson: Lesson) -> str | None:
        """The control that closes the open panel, if that is in the lesson's way."""
        marked = [ui.controls.get(id_) for id_ in lesson.points_at]
        if self._table.panel and not all(control and (control.action or not lesson.asks) for control in marked):
            return _WAYS_OUT.get(self._table.panel)
        return None

    def draw(self, ui: Frame) -> None:
        lesson = self.lesson
        if lesson is None:
            return
        way_out = self._way_out(ui, lesson)
        marked = [way_out] if way_out else lesson.points_at
        for ring in _rings([ui.controls[id_].box for id_ in marked if id_ in ui.controls]):
            point_at(ui, ring)
        box = _WATCHING_CARD if lesson.watched else _CARD
        with ui.faded(ui.fade(lesson, 1, 200, start=0.3)):
            ui.add(Control("lesson", box))
            ui.plate(box, SHEET._replace(border=REWARD))
            ui.text(_(lesson.title), box.x + 28, box.y + 40, display(28), REWARD, width=box.w - 170)
            ui.text(f"{LESSONS.index(lesson) + 1} / {len(LESSONS)}", box.right - 28, box.y + 40, SMALL, OFF, RIGHT)
            ui.paragraph(_(lesson.text), box.part(28, 70, box.w - 56, 158), body(28), MAIN)
            self._draw_foot(ui, lesson, box.part(28, box.h - 62, box.w - 56, 42), bool(way_out))

    def _draw_foot(self, ui: Frame, lesson: Lesson, foot: Box, hidden: bool) -> None:
        leave = Control("leave tutorial", foot, self._ask_leave, _("Leave the tutorial"))
        button_row(ui, [(leave, QUIET)], foot.x, foot.y, align=0)
        words, right = "", foot.right
        if not lesson.asks:
            read, label = partial(self._go_on, lesson), f"{_('Next')} {glyph('arrow')}"
            onward = Control("next lesson", foot, read, label, key="Space", epoch=lesson)
            right = button_row(ui, [(onward, GOLD)], right, foot.y) - 12
        elif lesson is LESSONS[-1]:
            voyage = partial(self._app.leave, self._app.show_next_voyage)
            button_row(ui, [(Control("voyages", foot, voyage, _("On to the voyages")), QUIET)], right, foot.y)
        elif self._strayed is lesson:
            words = _("Not that one yet. Click what the arrow points at.")
        else:
            words = _("Click what the arrow points at.")
        ui.text(_("Close the open panel first.") if hidden else words, right, foot.cy, bold(22), REWARD, RIGHT, 500)
