"""The puzzles by grade, and the player's own mistakes."""

from collections.abc import Sequence
from functools import partial

from starfarers.language import _
from starfarers.solo.logbook import Logbook
from starfarers.solo.puzzles import GRADES, Puzzle, puzzles
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, RIGHT, TABLE, Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, GOLD, QUIET, button_row, surface
from starfarers.ui.kit.fonts import HEADING, TEXT, body, bold, display, numerals
from starfarers.ui.kit.palette import GO, MAIN, OFF, REWARD, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.puzzles.solving import PuzzleScene, grade_stars
from starfarers.wording.markup import coloured, glyph, icon
from starfarers.wording.narration import turn_name

_GRADED, _OWN = BODY._replace(h=540), BODY.part(0, 556, BODY.w, 214)
_OWN_A_PAGE = 5


class PuzzlesScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()

    def uncovered(self) -> None:
        logbook = Logbook(self.app.store, self.app.settings.last_names[0])
        self._name, self._solved = logbook.name, logbook.solved
        self._own, self._next = logbook.own_mistakes, logbook.next_puzzle

    def paging(self) -> tuple[int, int]:
        return len(self._own), _OWN_A_PAGE

    def _open(self, series: Sequence[Puzzle], puzzle: Puzzle) -> None:
        self.app.push(PuzzleScene(self.app, self._name, series, puzzle, self._solved))

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Puzzles"))
        key = (
            _("Each can be won in one turn, whatever the dice."),
            f"{coloured(glyph('check'), GO)} {_('solved')}",
            f"{icon('icon-victory')} {_('at the first try')}",
        )
        ui.text("      ".join(key), BODY.right, 100, body(24), SECOND, RIGHT)
        for grade, row in zip(GRADES, _GRADED.grid(1, len(GRADES), 10), strict=True):
            self._draw_grade(ui, grade, row)
        self._draw_own(ui, _OWN)
        if self._next:
            label, action = f"{_('Next puzzle')} {glyph('arrow')}", partial(self._open, puzzles(), self._next)
            control = Control("next puzzle", TABLE, action, label, key="Space", least_width=240)
            button_row(ui, [(control, GOLD)], BODY.right, FOOT_Y, 54)

    def _draw_grade(self, ui: Frame, grade: int, row: Box) -> None:
        numbered = [(number, puzzle) for number, puzzle in enumerate(puzzles(), 1) if puzzle.grade == grade]
        solved = sum(puzzle.id in self._solved for _number, puzzle in numbered)
        ui.plate(row, TILE)
        ui.text(grade_stars(grade), row.x + 18, row.cy - 17, bold(20))
        ui.text(f"{solved} / {len(numbered)}", row.x + 22, row.cy + 19, numerals(24), SECOND)
        cells = row.part(184, 14, row.w - 198, row.h - 28).grid(len(numbered), gap=6)
        for (number, puzzle), cell in zip(numbered, cells, strict=True):
            if not ui.in_time():
                return
            done = puzzle.id in self._solved
            look = GOLD if puzzle is self._next else ACCENT if done else QUIET
            box = surface(ui, Control(f"puzzle:{number}", cell, partial(self._open, puzzles(), puzzle)), look)
            ui.text(str(number), box.cx, box.cy - 14 * done, numerals(22), look.ink, CENTRE)
            if done:
                sign, tint = ("icon-victory", None) if self._solved[puzzle.id] else ("glyph-check", GO)
                ui.icon(sign, box.cx, box.cy + 16, 26, tint)

    def _draw_own(self, ui: Frame, box: Box) -> None:
        ui.plate(box, TILE)
        title = _("Your own mistakes ({count})").format(count=len(self._own))
        ui.text(title.upper(), box.x + 22, box.y + 32, HEADING, SECOND)
        if not self._own:
            words = _("After a game, the costly mistakes that its review finds wait here until you put them right.")
            ui.text(words, box.cx, box.cy + 12, body(24), OFF, CENTRE, box.w - 60)
        cells = box.part(16, 62, box.w - 32, box.h - 78).grid(_OWN_A_PAGE, gap=12)
        for (index, puzzle), cell in zip(list(enumerate(self._own))[self.draw_pager(ui)], cells, strict=False):
            cell = surface(ui, Control(f"mistake:{index}", cell, partial(self._open, self._own, puzzle)), QUIET)
            sign, title = ("hint", _("A costly move")) if puzzle.good_moves else ("star", _("A missed win"))
            ui.text(f"{coloured(glyph(sign), REWARD)} {title}", cell.x + 16, cell.y + 30, display(24), MAIN)
            turn = turn_name(sum(step.startswith("roll") for step in puzzle.steps))
            ui.paragraph(f"{turn}\n{puzzle.task}", cell.part(16, 56, cell.w - 32, cell.h - 60), TEXT, SECOND)
