"""The puzzles by grade, and the player's own mistakes."""

from collections.abc import Iterator, Sequence
from functools import partial

from starfarers.engine.model.pieces import MOON
from starfarers.language import _
from starfarers.match.contestants import names_of
from starfarers.solo.challenges import challenge_title
from starfarers.solo.logbook import Logbook
from starfarers.solo.puzzles import GRADES, Puzzle, puzzles
from starfarers.solo.seating import seat_of
from starfarers.storage import local
from starfarers.ui.app import App, Rehearsed
from starfarers.ui.kit import CENTRE, RIGHT, TABLE, Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, GOLD, QUIET, button_row, surface
from starfarers.ui.kit.fonts import HEADING, TEXT, body, bold, display, numerals
from starfarers.ui.kit.palette import GO, MAIN, OFF, REWARD, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.puzzles.solving import PuzzleScene, grade_stars
from starfarers.ui.scenes.solo.keeping import Backlog
from starfarers.wording.markup import coloured, glyph, icon
from starfarers.wording.narration import turn_name

_GRADED, _OWN = BODY._replace(h=540), BODY.part(0, 556, BODY.w, 214)
_OWN_A_PAGE = 5


class PuzzlesScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.uncovered()
        self._backlog = Backlog(app, self._logbook)

    def uncovered(self) -> None:
        self._logbook = logbook = Logbook(self.app.store, self.app.settings.last_names[0])
        self._solved, self._stumbled = logbook.solved, logbook.stumbled
        self._own, self._next = logbook.own_mistakes, logbook.next_puzzle

    def update(self, elapsed: float) -> None:
        if self._backlog.update():
            self.uncovered()

    def close(self) -> None:
        self._backlog.stop()
        super().close()

    def paging(self) -> tuple[int, int]:
        return len(self._own), _OWN_A_PAGE

    def previews(self) -> Iterator[Rehearsed]:
        if self._next:
            yield PuzzleScene(self.app, self._logbook.name, puzzles(), self._next).draw

    def _open(self, series: Sequence[Puzzle], puzzle: Puzzle) -> None:
        self.app.push(PuzzleScene(self.app, self._logbook.name, series, puzzle))

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Puzzles"))
        key = (
            _("Each can be won in one turn, whatever the dice."),
            f"{glyph('pause')} {_('tried')}",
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
            tried = done or puzzle.id in self._stumbled
            ui.text(str(number), box.cx, box.cy - 14 * tried, numerals(22), look.ink, CENTRE)
            if done:
                sign, tint = ("icon-victory", None) if self._solved[puzzle.id] else ("glyph-check", GO)
                ui.icon(sign, box.cx, box.cy + 16, 26, tint)
            elif tried:
                ui.icon("glyph-pause", box.cx, box.cy + 16, 22, look.ink)

    def _draw_own(self, ui: Frame, box: Box) -> None:
        ui.plate(box, TILE)
        title = _("Your own mistakes ({count})").format(count=len(self._own))
        ui.text(title.upper(), box.x + 22, box.y + 32, HEADING, SECOND)
        self._backlog.draw(ui, box.right - 22, box.y + 32)
        if not self._own:
            words = _("After a game, the costly mistakes that its review finds wait here until you put them right.")
            ui.text(words, box.cx, box.cy + 12, body(24), OFF, CENTRE, box.w - 60)
        cells = box.part(16, 62, box.w - 32, box.h - 78).grid(_OWN_A_PAGE, gap=12)
        for (index, puzzle), cell in zip(list(enumerate(self._own))[self.draw_pager(ui)], cells, strict=False):
            control = Control(f"mistake:{index}", cell, partial(self._open, self._own, puzzle), epoch=puzzle.id)
            self._draw_mistake(ui, surface(ui, control, QUIET), puzzle)

    def _draw_mistake(self, ui: Frame, box: Box, puzzle: Puzzle) -> None:
        sign, title = ("hint", _("A costly move")) if puzzle.good_moves else ("star", _("A missed win"))
        ui.text(f"{coloured(glyph(sign), REWARD)} {title}", box.x + 16, box.y + 26, display(24), MAIN)
        lines = [turn_name(sum(step.startswith("roll") for step in puzzle.steps))]
        if game := self._logbook.source_of(puzzle):
            rival = names_of(game.players)[seat_of(self._logbook.name, game.players) is MOON]
            lines[0] += f" · {_('against {name}').format(name=rival)}"
            lines += filter(None, (challenge_title(game.challenge), f"{local(game.played):%Y-%m-%d %H:%M}"))
        for row, line in enumerate(lines):
            ui.text(line, box.x + 16, box.y + 60 + 26 * row, TEXT, SECOND, width=box.w - 32)
