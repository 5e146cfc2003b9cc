"""A puzzle on the table, with its task in sight."""

from collections.abc import Callable, Sequence
from functools import partial

from starfarers.ai.bots.rivals import RANDOM
from starfarers.ai.coach.phrases import phrase
from starfarers.engine.errors import IllegalMove
from starfarers.engine.model.pieces import MOON, SEATS
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Step, parse
from starfarers.language import _
from starfarers.match.bulletin import Bulletin
from starfarers.match.contestants import names_of
from starfarers.match.screen import Screen
from starfarers.solo.attempt import Attempt, Verdict
from starfarers.solo.logbook import Logbook, note_solved, note_stumble
from starfarers.solo.puzzles import GRADES, Puzzle
from starfarers.storage import Contestant, GameStore, StorageError
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, TABLE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import GOLD, PLAIN, QUIET, button_row
from starfarers.ui.kit.fonts import body, bold, display, numerals
from starfarers.ui.kit.palette import ALERT, GO, LINE, MAIN, REWARD, SECOND
from starfarers.ui.kit.plates import SHEET
from starfarers.ui.scenes.game.adviser import bring_into_view
from starfarers.ui.scenes.game.tabletop import TableScene
from starfarers.ui.table import layout
from starfarers.ui.table.board import draw_table
from starfarers.ui.table.bubbles import point_at
from starfarers.ui.table.panels.prompt import Buttons, Prompt, prompt_for
from starfarers.ui.table.playback import Playback
from starfarers.ui.table.state import EMPTY_BASKET, Table
from starfarers.wording import keys
from starfarers.wording.hardware import sentence
from starfarers.wording.markup import coloured, glyph, icon

_TASK = Box(806, 642, 308, 112)
_NOTE_WIDTH = 720
_NOTE_Y = 734
"""Over the opponent's dials, whose amounts stand below them too. A puzzle may turn on their modules."""


def grade_stars(grade: int) -> str:
    return coloured(glyph("star") * grade, REWARD) + coloured(glyph("star") * (GRADES[-1] - grade), LINE)


class PuzzleScene(TableScene):
    def __init__(self, app: App, name: str, series: Sequence[Puzzle], puzzle: Puzzle) -> None:
        """It leads on to the next of the `series` that is not solved."""
        self.attempt = attempt = Attempt(puzzle)
        logbook = Logbook(app.store, name)
        self._name, self._series, solved = name, series, logbook.solved
        self._untried = puzzle.id not in solved and puzzle.id not in logbook.stumbled
        self._number = series.index(puzzle) + 1
        others = [*series[self._number :], *series[: self._number - 1]]
        self._next = next((each for each in others if each.id not in solved), None)
        source = None if puzzle.grade else logbook.source_of(puzzle)
        rival = names_of(source.players)[attempt.seat.rival] if source else _("Opponent")
        own, other = Contestant(name), Contestant(rival, RANDOM)
        bulletin = Bulletin(attempt.setup, (own, other) if attempt.seat is MOON else (other, own), SEATS)
        screen = Screen(bulletin, lambda _seat: attempt.feed)
        table = Table(screen, Playback(attempt.feed, app.sounds.play), self._play, reckons=False)
        table.put_all_back = lambda verb: self._play(*screen.putting_back(verb))
        table.counter = lambda _terms: self._say("warning", ALERT, _("A puzzle is solved without offers."))
        table.look_again = self.show_last_flight
        super().__init__(app, table)
        self._note, self._note_colour = "", REWARD
        self._advised: Step | None = None
        self._first_try = False
        self._recall_mistake()
        self.refresh()

    def _recall_mistake(self) -> None:
        if played := self.attempt.puzzle.played:
            move = phrase(self.attempt.feed.position, parse(played))
            self._say("log", SECOND, _("In the game you chose: {move}").format(move=move))

    def _say(self, sign: str, colour: str, words: str) -> None:
        self._note, self._note_colour = f"{coloured(glyph(sign), colour)} {words}", colour

    def update(self, elapsed: float) -> None:
        self.table.playback.update(elapsed, self.app.pace)

    def refresh(self) -> None:
        self.table.deciding = not self.attempt.solved and not self.table.playback.holding
        super().refresh()

    def escape(self) -> None:
        if self.table.panel:
            self.table.panel = None
        else:
            self.close()

    def scroll(self, lines: int) -> None:
        self.app.router.wheel(-lines)

    def _tidy(self) -> None:
        self.table.playback.skip()
        self.table.panel, self.table.basket, self._note, self._advised = None, EMPTY_BASKET, "", None

    def _play(self, *moves: Step) -> None:
        self._tidy()
        for move in moves:
            before = self.attempt.feed.position
            try:
                verdict = self.attempt.play(move)
            except IllegalMove as refusal:
                self._say("warning", ALERT, str(refusal))
                return
            if verdict is Verdict.WRONG:
                self._tidy()
                self._record(note_stumble)
                self.app.sounds.play("refuse")
                words = _("After “{move}” the win is no longer sure. Back to the start.")
                if self.attempt.puzzle.good_moves:
                    words = _("There is a better move than “{move}”. Try again.")
                self._say("cross", ALERT, words.format(move=sentence(phrase(before, move))))
                return
            if verdict is Verdict.SOLVED:
                self._keep()
                return

    def _keep(self) -> None:
        self.app.sounds.play("mission")
        self._first_try, self._untried = self.attempt.clean and self._untried, False
        self._record(partial(note_solved, clean=self._first_try))

    def _record(self, note: Callable[[GameStore, str, Puzzle], None]) -> None:
        try:
            note(self.app.store, self._name, self.attempt.puzzle)
        except StorageError as error:
            self.app.tell(str(error))

    def _restart(self) -> None:
        self.attempt.reset()
        self._tidy()
        self._recall_mistake()

    def _hint(self) -> None:
        tip = self.attempt.hint()
        self._record(note_stumble)
        self._tidy()
        self._say("hint", REWARD, sentence(tip.text))
        if tip.move:
            self._advised = tip.move
            bring_into_view(self.app, self.table, tip.move)

    def _go_on(self) -> None:
        self.close()
        if self._next:
            self.app.push(PuzzleScene(self.app, self._name, self._series, self._next))

    def _buttons(self) -> Buttons:
        attempt = self.attempt
        label = f"{glyph('hint')} {_('Show the move') if attempt.hints else _('Hint')}"
        tip = partial(
            Tip, _("Hint"), _("The first hint names the idea, and the second the move. Either uses up your first try.")
        )
        hint = Control("hint", TABLE, self._hint, label, key=keys.HINT, tip=tip)
        hint.refusal = None if self.table.deciding else _("there is nothing for you to decide just now")
        again = Control("restart", TABLE, self._restart, f"{glyph('undo')} {_('Start afresh')}", key=keys.UNDO)
        again.refusal = None if len(attempt.feed) > attempt.start else _("no move has been made")
        leave = Control("back", TABLE, self.close, f"{glyph('menu')} {_('Puzzles')}")
        leave.key = "" if self.table.panel else "Escape"
        return [*self.reference_buttons(), (hint, QUIET), (again, QUIET), (leave, QUIET)]

    def _prompt(self) -> Prompt:
        if self.attempt.solved:
            return _("The puzzle is solved."), []
        words, buttons = prompt_for(self.table)
        if self.table.deciding and self.table.position.phase is Phase.BUILD:
            words = _("Build and trade. A puzzle is solved without offers.")
        return words, [(control, look) for control, look in buttons if control.key != keys.OFFER]

    def draw(self, ui: Frame) -> None:
        table, puzzle = self.table, self.attempt.puzzle
        draw_table(ui, table, self._buttons(), self._prompt(), self.show_trophies)
        ui.plate(_TASK, SHEET._replace(border=REWARD, cut=10, reach=14))
        title = _("Your mistake") if not puzzle.grade else _("Puzzle {number}").format(number=self._number)
        stars = f"  {grade_stars(puzzle.grade)}" * bool(puzzle.grade)
        ui.text(title + stars, _TASK.cx, _TASK.y + 24, bold(20), SECOND, CENTRE, _TASK.w - 20)
        ui.paragraph(
            puzzle.task, _TASK.part(10, 38, _TASK.w - 20, 66), display(28 if puzzle.grade else 24), REWARD, CENTRE, 0.5
        )
        side = Box(
            _TASK.right + 24 if self.attempt.seat is MOON else _TASK.x - 24 - _NOTE_WIDTH, _NOTE_Y, _NOTE_WIDTH, 96
        )
        if self.attempt.solved and not table.playback.holding:
            self._draw_solved(ui, side._replace(y=_TASK.y, h=layout.SHIPS[0].h - 70))
        elif self._note:
            with ui.faded(ui.fade((self._note, self.attempt.wrong_tries), 1, 200, start=0)):
                ui.plate(side, SHEET._replace(border=self._note_colour, cut=10, reach=14))
                ui.paragraph(self._note, side.inset(20, 6), bold(24), MAIN, CENTRE, 0.5)
        if self._advised and (control := ui.controls.get(self._advised.text)):
            point_at(ui, control.box)
        if ui.live and table.playback.busy:
            ui.wake_in(0)

    def _draw_solved(self, ui: Frame, box: Box) -> None:
        attempt = self.attempt
        words = str(attempt.puzzle.idea)
        if not (attempt.clean or attempt.puzzle.grade):
            words = _("It will come back until you solve it at the first try, with no hint.")
        with ui.faded(ui.fade((self, "solved"), 1, 200, start=0)):
            ui.add(Control("solved", box))
            ui.plate(box, SHEET._replace(border=GO))
            title = _("Solved at the first try!") if self._first_try else _("Solved!")
            ui.text(
                f"{icon('icon-victory') if self._first_try else glyph('check')} {title}",
                box.x + 28,
                box.y + 50,
                numerals(40),
                GO,
            )
            ui.paragraph(words, box.part(28, 90, box.w - 56, 90), body(26))
            buttons = [(Control("list", TABLE, self.close, _("All puzzles")), PLAIN)]
            if self._next:
                label = f"{_('Next puzzle')} {glyph('arrow')}"
                buttons.append((Control("next puzzle", TABLE, self._go_on, label, key="Space"), GOLD))
            button_row(ui, buttons, box.right - 28, box.bottom - 78, 54, gap=14)
