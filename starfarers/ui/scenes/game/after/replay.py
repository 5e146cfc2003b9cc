"""Stepping through a finished game on the table, along its win chance and with the coach at hand."""

from functools import partial

from starfarers.ai.coach.reports import Hint, Mistake
from starfarers.engine.model.pieces import SEATS
from starfarers.engine.model.position import CHANCE_PHASES, Phase
from starfarers.language import _
from starfarers.match.analysis import Analysis
from starfarers.match.tasks import suggest
from starfarers.match.thinker import Job
from starfarers.ui.app import App
from starfarers.ui.kit import RIGHT, TABLE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, PLAIN, QUIET, button, button_row
from starfarers.ui.kit.controls import NO_TAB
from starfarers.ui.kit.fonts import body, bold, display, numerals
from starfarers.ui.kit.palette import ALERT, GO, MAIN, REWARD, SEAT_COLOURS, SECOND
from starfarers.ui.scenes.game.after.better_line import LineScene
from starfarers.ui.scenes.game.after.graphs import draw_curve, draw_marks, x_of
from starfarers.ui.scenes.game.after.stepping import SteppingScene, play_control, retry_control
from starfarers.ui.scenes.game.after.verdicts import draw_progress, line_in, sign_of, verdict
from starfarers.ui.table import layout
from starfarers.ui.table.panels.prompt import Buttons
from starfarers.wording import keys
from starfarers.wording.markup import crest, glyph

_TIMELINE = layout.PROMPT.part(140, 5, 690, 46)
_BUTTON_WIDTHS = 66, 46, 46, 46, 46, 46, 66


class ReplayScene(SteppingScene):
    def __init__(self, app: App, analysis: Analysis, steps: int) -> None:
        timeline = analysis.timeline
        phases = list(enumerate(moment.position.phase for moment in timeline.moments))
        first = len(timeline.setup.steps)
        self._turns = sorted({first, *(index for index, phase in phases if phase is Phase.ROLL), len(timeline)})
        decisions = [index for index, phase in phases[first:] if phase not in CHANCE_PHASES]
        super().__init__(app, analysis, timeline, sorted({*self._turns, *decisions}), max(steps, first))
        self._hinting = False
        """Once asked for, the hint follows from decision to decision."""
        self._hints: dict[int, Hint] = {}
        self._asked: tuple[int, Job[Hint]] | None = None

    @property
    def _has_decision(self) -> bool:
        return self.analysis.timeline.moments[self.here].position.to_move is not None

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self.app.router.pressed == "timeline":
            self._seek_pointer()
        elif self._hinting and self._has_decision and not self._asked and self.here not in self._hints:
            view = self.table.screen.feed_for(self.analysis.actor_at(self.here)).view(self.here)
            self._asked = self.here, self.app.thinker.ask(self.analysis.timeline.setup, suggest, view)
        if self._asked and self._asked[1].done():
            # A hint that fails must not be asked for again and again.
            (steps, job), self._asked, hinting, self._hinting = self._asked, None, self._hinting, False
            self._hints[steps], self._hinting = job.result(), hinting

    def is_worth_a_pause(self) -> bool:
        return self.here in self.analysis.mistakes

    def _seek_pointer(self) -> None:
        if not self.app.router.by_keyboard:
            x = self.app.router.pointer[0]
            self.seek(min(self.stops, key=lambda stop: abs(x_of(_TIMELINE, self.analysis, stop) - x)))

    def _top_buttons(self) -> Buttons:
        explain = _("Shows Expert's best moves at each decision, from what the player knew then.")
        flip, label = partial(setattr, self, "_hinting", not self._hinting), _("Hint")
        sign = glyph("check" if self._hinting else "hint")
        hint = Control("hint", TABLE, flip, f"{sign} {label}", key=keys.HINT, tip=partial(Tip, label, explain))
        play_on = play_control(self.app, self.analysis, self.here, "play on", _("Play on from here"), "P")
        if self.analysis.timeline.moments[self.here].position.phase is Phase.OVER:
            play_on.refusal = _("the game is over")
        return [(play_on, QUIET), (hint, ACCENT if self._hinting else QUIET)]

    def _navigation(self) -> Buttons:
        mistakes, sign = list(self.analysis.mistakes), glyph("warning")
        earlier = [
            self.mover("previous mistake", glyph("left") + sign, mistakes, False, "B", _("Previous mistake")),
            self.mover("go first", glyph("first"), self._turns, False, "Page Up", _("Previous turn")),
        ]
        later = [
            self.mover("go last", glyph("last"), self._turns, True, "Page Down", _("Next turn")),
            self.mover("next mistake", sign + glyph("right"), mistakes, True, "N", _("Next mistake")),
        ]
        if self.analysis.pending:
            earlier[0].refusal = later[1].refusal = _("the review is not ready yet")
        return [*((each, PLAIN) for each in earlier), *self.step_buttons(), *((each, PLAIN) for each in later)]

    def draw(self, ui: Frame) -> None:
        self.draw_board(ui, self._top_buttons(), "", [])
        x = _TIMELINE.right + 16
        for (control, look), width in zip(self._navigation(), _BUTTON_WIDTHS, strict=True):
            control.box, x = Box(x, _TIMELINE.cy - 21, width, 42), x + width + 5
            button(ui, control, look, bold(20))
        self._draw_timeline(ui)
        if self._asked:
            ui.wake_in(30)
        if self.table.playback.busy:
            return
        if self._hinting and (hint := self._hints.get(self.here)):
            self._draw_hint(ui, hint)
        elif mistake := self.analysis.mistakes.get(self.here):
            self._draw_mistake(ui, mistake)
        elif self._hinting and self._has_decision:
            box = self.draw_note(ui, self.analysis.actor_at(self.here), None)
            ui.text(f"{glyph('hint')} {_('Thinking…')}", box.x, box.y + 16, display(26), REWARD)

    def _draw_timeline(self, ui: Frame) -> None:
        analysis, plot, shown = self.analysis, _TIMELINE, self.table.playback.shown
        draw_curve(ui, plot, analysis)
        tip = partial(Tip, _("Win chance"), _("Click or drag to go to any decision. Home and End go to either end."))
        ui.add(Control("timeline", plot, self._seek_pointer, tip=tip, tab_rank=NO_TAB))
        for key, steps, x in (("Home", self.stops[0], plot.x - 8), ("End", self.stops[-1], plot.right)):
            ui.add(
                Control(f"go {key}", plot._replace(x=x, w=8), partial(self.seek, steps), other_key=key, tab_rank=NO_TAB)
            )
        ui.fill(Box.around(x_of(plot, analysis, shown), plot.cy, 3, plot.h + 6), GO)
        draw_marks(ui, plot, analysis, self.seek, 20)
        draw_progress(ui, plot.part(0, plot.h - 6, plot.w, 6), analysis)
        if (chance := analysis.chance_at(shown)) is not None:
            for seat, share in zip(SEATS, (chance, 1 - chance), strict=True):
                words, y = f"{crest(seat)}{share:.0%}", plot.y + 11 + 24 * seat
                ui.text(words, plot.x - 86, y, bold(20), SEAT_COLOURS[seat], width=84)

    def _draw_mistake(self, ui: Frame, mistake: Mistake) -> None:
        seat = self.analysis.actor_at(self.here)
        box = self.draw_note(ui, seat, mistake.better.move)
        ui.text(f"{glyph(sign_of(mistake))} {verdict(mistake)}", box.x, box.y + 16, display(26), ALERT, width=560)
        ui.text(f"{crest(seat)} {self.table.names[seat]}", box.right, box.y + 16, bold(22), SEAT_COLOURS[seat], RIGHT)
        ui.text(f"{glyph('cross')} {mistake.played.text}", box.x, box.y + 56, bold(22), width=box.w)
        self._draw_plan(ui, box, mistake.better, 76)

    def _draw_hint(self, ui: Frame, hint: Hint) -> None:
        box, played = self.draw_note(ui, self.analysis.actor_at(self.here), hint.move), self.analysis.timeline.steps
        for row, choice in enumerate(hint.choices):
            words, y = choice.text, box.y + 14 + 29 * row
            if played[self.here : self.here + 1] == [choice.move]:
                words = _("{move} (as played)").format(move=words)
            ui.text(f"{choice.win_chance:.0%}", box.x + 60, y, numerals(22), SECOND if row else REWARD, RIGHT)
            ui.text(words, box.x + 76, y, bold(22), SECOND if row else MAIN, width=box.w - 76)
        self._draw_plan(ui, box, hint, 96)

    def _draw_plan(self, ui: Frame, box: Box, hint: Hint, top: float) -> None:
        room = box.part(0, top, box.w, 60)
        below = ui.paragraph(line_in(ui, hint.plan, room, bold(22)), room, bold(22), GO).bottom + 6
        ui.paragraph(hint.reason, Box(box.x, below, box.w, box.bottom - 48 - below), body(22), SECOND)
        show = Control(
            "line",
            TABLE,
            lambda: self.app.push(LineScene(self.app, self.analysis, self.here, hint)),
            f"{glyph('play')} {_('Play it through')}",
            key="S",
        )
        retry = retry_control(self.app, self.analysis, self.here, "try again", "T")
        button_row(ui, [(show, ACCENT), *([(retry, PLAIN)] if retry else [])], box.right, box.bottom - 42)
