"""A plan of the coach's, played through on the table in place of what happened."""

from starfarers.ai.coach.reports import Hint
from starfarers.language import _
from starfarers.match.analysis import Analysis
from starfarers.ui.app import App
from starfarers.ui.kit import RIGHT, Frame
from starfarers.ui.kit.buttons import ACCENT
from starfarers.ui.kit.fonts import TEXT, bold, display
from starfarers.ui.kit.palette import GO, MAIN, OFF, REWARD, SECOND
from starfarers.ui.scenes.game.after.stepping import SteppingScene, retry_control
from starfarers.ui.scenes.game.after.verdicts import moves_of
from starfarers.wording.markup import glyph

_ROWS = 4


class LineScene(SteppingScene):
    def __init__(self, app: App, analysis: Analysis, steps: int, hint: Hint) -> None:
        self.line, self._places = analysis.branch(steps, hint.plan)
        super().__init__(app, analysis, self.line, sorted({steps, *self._places, len(self.line)}), steps)
        self._hint, self._start = hint, steps

    def _status(self) -> str:
        if any(step.is_chance for step in self.line.steps[self._start : self.here]):
            return _("From here on, the cards are only an example.")
        return _("The line ends here.") if self.here == self.stops[-1] else _("Step through the better line.")

    def draw(self, ui: Frame) -> None:
        retry = retry_control(self.app, self.analysis, self._start, "try again", "T")
        self.draw_board(ui, [], self._status(), ([(retry, ACCENT)] if retry else []) + self.step_buttons())
        made, moves = sum(place < self.here for place in self._places), moves_of(self._hint.plan)
        due = self._hint.plan.line[made].move if made < len(self._places) and not self.table.playback.busy else None
        box = self.draw_note(ui, self.analysis.actor_at(self._start), due)
        ui.text(f"{glyph('hint')} {_('The better line')}", box.x, box.y + 16, display(26), REWARD)
        ui.text(f"{made} / {len(moves)}", box.right, box.y + 16, bold(22), SECOND, RIGHT)
        first = max(min(made - _ROWS // 2, len(moves) - _ROWS), 0)
        for row, index in enumerate(range(first, min(first + _ROWS, len(moves)))):
            sign, colour = ("check", OFF) if index < made else ("arrow", GO) if index == made else ("", MAIN)
            y = box.y + 56 + 32 * row
            if sign:
                ui.icon(f"glyph-{sign}", box.x + 12, y, 24, colour)
            ui.text(f"{index + 1}. {moves[index]}", box.x + 34, y, bold(22), colour, width=box.w - 34)
        ui.paragraph(self._hint.reason, box.part(0, 174, box.w, 76), TEXT, SECOND, valign=0.5)
