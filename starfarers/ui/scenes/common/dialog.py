"""A message or a question over the current scene."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from starfarers.language import _
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import TABLE, Action, Box, Control, Frame
from starfarers.ui.kit.buttons import PLAIN, PRIMARY, Look, button_row
from starfarers.ui.kit.fonts import body, display
from starfarers.ui.kit.palette import SECOND
from starfarers.ui.kit.plates import SHEET


class Answer(NamedTuple):
    id: str
    label: str
    action: Action | None = None
    look: Look = PLAIN
    key: str = ""


class Dialog(Scene):
    """Every answer closes it, and so does Esc."""

    overlay = True

    def __init__(self, app: App, title: str, message: str, answers: Sequence[Answer] = ()) -> None:
        super().__init__(app)
        self.title, self.message = title, message
        self.answers = answers or [Answer("ok", _("OK"), look=PRIMARY, key="Space")]
        # Without an answer for Space, the focus starts on the one that does nothing yet: N, or the first.
        self.first_focus = tuple(answer.id for answer in self.answers if answer.key in ("Space", "N"))

    def _answer(self, action: Action | None) -> None:
        self.close()
        if action:
            action()

    def draw(self, ui: Frame) -> None:
        width = 760 if len(self.message) < 400 else 1300
        head = 84 if self.title else 36
        height = round(ui.measure(self.message, body(24), width - 80, 760)[1])
        box = Box.around(TABLE.cx, TABLE.cy - 40, width, head + height + 112)
        shown = ui.fade((self, "in"), 1, 150, start=0)
        ui.dim(0.6 * shown)
        with ui.faded(shown):
            ui.plate(box, SHEET)
            ui.text(self.title, box.x + 40, box.y + 48, display(32), width=box.w - 80)
            ui.paragraph(
                self.message,
                Box(box.x + 40, box.y + head, width - 80, 760),
                body(24),
                SECOND if self.title else "#f2f6ff",
            )
            buttons = [
                (Control(a.id, box, partial(self._answer, a.action), a.label, key=a.key), a.look) for a in self.answers
            ]
            button_row(ui, buttons, box.right - 32, box.bottom - 78, height=50, gap=14)
