"""The tutorial's guide: it points at the real control, and lets only that move through."""

from functools import partial

from starfarers.engine.model.steps import Step, Verb
from starfarers.language import _
from starfarers.ui.app import App
from starfarers.ui.kit import RIGHT, Action, Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, GOLD, QUIET, button_row
from starfarers.ui.kit.fonts import SMALL, body, bold, display
from starfarers.ui.kit.palette import MAIN, OFF, REWARD
from starfarers.ui.kit.plates import SHEET
from starfarers.ui.table.bubbles import point_at
from starfarers.ui.table.state import Table
from starfarers.wording.lessons import LESSONS, Lesson, lessons_at
from starfarers.wording.markup import glyph

_CARD = Box(1030, 668, 800, 296)
"""It lies over the opponent's ship, which the lessons need least."""


class Tutor:
    def __init__(self, app: App, table: Table, leave: Action) -> None:
        self._app, self._table, self._leave = app, table, leave
        self._read: set[Lesson] = set()
        self._strayed: Lesson | None = None

    @property
    def lesson(self) -> Lesson | None:
        """The first unread lesson of this moment. One that asks for a move stays until the move is made."""
        if not self._table.bulletin.scripted or not self._table.deciding:
            return None
        return next((lesson for lesson in lessons_at(len(self._table.screen.feed)) if lesson not in self._read), None)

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

    def draw(self, ui: Frame) -> None:
        lesson = self.lesson
        if lesson is None:
            return
        marked = [ui.controls[id_].box for id_ in lesson.points_at if id_ in ui.controls]
        if marked:
            left, top = min(box.x for box in marked), min(box.y for box in marked)
            point_at(
                ui, Box(left, top, max(box.right for box in marked) - left, max(box.bottom for box in marked) - top)
            )
        box = _CARD
        with ui.faded(ui.fade(lesson, 1, 200, start=0.3)):
            ui.add(Control("lesson", box))
            ui.plate(box, SHEET._replace(border=REWARD))
            ui.text(_(lesson.title), box.x + 28, box.y + 40, display(28), REWARD, width=box.w - 170)
            ui.text(f"{LESSONS.index(lesson) + 1} / {len(LESSONS)}", box.right - 28, box.y + 40, SMALL, OFF, RIGHT)
            ui.paragraph(_(lesson.text), box.part(28, 70, box.w - 56, 158), body(28), MAIN)
            y = box.bottom - 62
            leave = Control("leave tutorial", box, self._leave, _("Leave the tutorial"))
            button_row(ui, [(leave, QUIET)], box.x + 28, y, align=0)
            if not lesson.steps:
                read, label = partial(self._read.add, lesson), f"{_('Next')} {glyph('arrow')}"
                onward = Control("next lesson", box, read, label, key="Space", epoch=lesson)
                button_row(ui, [(onward, GOLD)], box.right - 28, y)
            elif lesson is LESSONS[-1]:
                voyage = partial(self._app.leave, self._app.show_next_voyage)
                button_row(ui, [(Control("voyages", box, voyage, _("On to the voyages")), ACCENT)], box.right - 28, y)
            elif not marked and ui.live:
                ui.text(_("Press Esc to get back to the table."), box.right - 28, y + 21, bold(22), REWARD, RIGHT, 500)
            else:
                words = (
                    _("Not that one yet. Click what the arrow points at.")
                    if self._strayed is lesson
                    else _("Click what the arrow points at.")
                )
                ui.text(words, box.right - 28, y + 21, bold(22), REWARD, RIGHT, 500)
