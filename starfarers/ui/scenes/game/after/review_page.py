"""The review of a finished game: the win chance, each player's accuracy and habit, and the costliest decisions."""

from functools import partial

from starfarers.ai.coach.reports import Mistake
from starfarers.engine.model.pieces import MOON, SEATS, Seat
from starfarers.language import _
from starfarers.match.analysis import Analysis
from starfarers.storage import Header
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, PLAIN, QUIET, Look, button, surface
from starfarers.ui.kit.controls import NO_TAB
from starfarers.ui.kit.fonts import TEXT, body, bold, display, numerals
from starfarers.ui.kit.palette import ALERT, GO, MAIN, OFF, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.common.ways import challenge_name, way_title
from starfarers.ui.scenes.game.after.better_line import LineScene
from starfarers.ui.scenes.game.after.graphs import draw_chances, turns_of
from starfarers.ui.scenes.game.after.replay import ReplayScene
from starfarers.ui.scenes.game.after.stepping import retry_control
from starfarers.ui.scenes.game.after.verdicts import accuracy_of, accuracy_tip, draw_progress, line_in, sign_of, verdict
from starfarers.wording.markup import crest, glyph
from starfarers.wording.narration import turn_name

_SEATS = BODY.part(0, -10, 420, 230), BODY.part(1200, -10, 420, 230)
_GRAPH = BODY.part(432, -10, 756, 230)
_LIST = BODY.part(0, 232, BODY.w, 552)
_ROWS = 5


class ReviewScene(Page):
    first_focus = ("replay",)

    def __init__(self, app: App, analysis: Analysis) -> None:
        super().__init__(app)
        self.analysis, self._turns = analysis, turns_of(analysis.timeline)
        people = (seat for seat in SEATS if not analysis.game.players[seat].level and seat is not analysis.remote)
        self._seat = next(people, MOON)
        header = Header.of(analysis.game, analysis.timeline.position)
        self._title = challenge_name(header) or way_title(header.way, header.target)

    @property
    def _listed(self) -> tuple[Mistake, ...]:
        return self.analysis.review.seats[self._seat].costliest if self.analysis.review else ()

    def paging(self) -> tuple[int, int]:
        return len(self._listed), _ROWS

    def update(self, elapsed: float) -> None:
        self.analysis.update()

    def _choose(self, seat: Seat) -> None:
        self._seat, self.page = seat, 0

    def _replay(self, steps: int) -> None:
        self.app.push(ReplayScene(self.app, self.analysis, steps))

    def _show_line(self, mistake: Mistake) -> None:
        self.app.push(LineScene(self.app, self.analysis, mistake.step, mistake.better))

    def draw(self, ui: Frame) -> None:
        analysis = self.analysis
        self.draw_sheet(ui, _("Review"))
        ui.text(self._title, BODY.x + 300, 100, display(26), SECOND, width=520)
        ui.text(_("Each decision is judged by what the player knew then."), BODY.right, 100, TEXT, SECOND, RIGHT)
        for seat in SEATS:
            self._draw_seat(ui, seat)
        ui.plate(_GRAPH, TILE)
        ui.text(_("Win chance"), _GRAPH.cx, _GRAPH.y + 20, bold(20), SECOND, CENTRE)
        draw_chances(ui, _GRAPH.part(12, 42, _GRAPH.w - 18, _GRAPH.h - 46), analysis, self._turns, self._replay)
        shown = self.draw_pager(ui)
        for (index, mistake), box in zip(list(enumerate(self._listed))[shown], _LIST.grid(1, _ROWS, 8), strict=False):
            if ui.in_time():
                self._draw_mistake(ui, mistake, f"{self._seat} mistake {index}", box)
        if analysis.pending:
            ui.text(_("Going over every decision…"), _LIST.cx, _LIST.cy - 44, body(28), MAIN, CENTRE)
            draw_progress(ui, Box.around(*_LIST.centre, 700, 22), analysis)
        elif not self._listed:
            words = _("This game could not be reviewed.") if analysis.failed else _("No mistake worth a mention.")
            ui.text(words, *_LIST.centre, body(28), OFF, CENTRE)
        label, box = f"{glyph('play')} {_('Step through the game')}", Box(BODY.right - 380, FOOT_Y, 380, 54)
        button(ui, Control("replay", box, partial(self._replay, 0), label, key="W"), ACCENT, bold(24))

    def _draw_seat(self, ui: Frame, seat: Seat) -> None:
        chosen, review = seat is self._seat, self.analysis.review
        tab = Control(f"seat:{seat}", _SEATS[seat], partial(self._choose, seat), key=str(seat + 1))
        box = surface(ui, tab, ACCENT if chosen else QUIET).inset(20, 12)
        name = f"{crest(seat)} {self.analysis.names[seat]}"
        ui.text(name, box.x, box.y + 22, display(28), SEAT_COLOURS[seat], width=box.w - 40)
        ui.icon(f"glyph-{'check' if chosen else 'down'}", box.right - 12, box.y + 22, 26, GO if chosen else SECOND)
        luck = f"{round(review.seats[seat].luck * 100):+d}%".replace("-", "−") if review else "…"
        note = _("Win chance gained from the dice and the cards in this player's turns, in percentage points.")
        figures = (
            ("accuracy", _("Accuracy"), accuracy_of(self.analysis, seat), 48, partial(accuracy_tip)),
            ("luck", _("Luck"), luck, 28, partial(Tip, _("Luck"), note)),
        )
        for (id_, label, figure, size, tip), cell in zip(
            figures, box.part(0, 48, box.w, 60).grid(2, gap=20), strict=True
        ):
            beside = ui.text(label, cell.x, cell.cy, bold(22), SECOND, width=90).right + 10
            ui.text(figure, beside, cell.cy, numerals(size), width=cell.right - beside + 10)
            ui.add(Control(f"{seat} {id_}", cell, tab.action, tip=tip, tab_rank=NO_TAB))
        if review:
            habit = review.seats[seat].habit
            words = str(habit) if habit else _("No costly habit was found.")
            ui.paragraph(words, box.part(0, 116, box.w, 88), body(22), MAIN if habit else OFF)

    def _draw_mistake(self, ui: Frame, mistake: Mistake, id_: str, row: Box) -> None:
        box = surface(ui, Control(id_, row._replace(w=row.w - 220), partial(self._replay, mistake.step)), Look(TILE))
        ui.text(f"{glyph(sign_of(mistake))} {turn_name(mistake.turn)}", box.x + 16, box.y + 24, bold(24), width=160)
        ui.paragraph(verdict(mistake), box.part(16, 44, 150, 54), bold(20), ALERT)
        ui.text(f"{glyph('cross')} {mistake.played.text}", box.x + 186, box.y + 22, TEXT, width=660)
        room = box.part(186, 40, 660, 58)
        ui.paragraph(line_in(ui, mistake.better.plan, room, bold(20)), room, bold(20), GO)
        ui.paragraph(mistake.better.reason, box.part(870, 2, box.w - 884, box.h - 4), body(22), SECOND, valign=0.5)
        show = Control(f"{id_} line", row, partial(self._show_line, mistake), f"{glyph('play')} {_('Play it through')}")
        controls = [show, *filter(None, [retry_control(self.app, self.analysis, mistake.step, f"{id_} again")])]
        for control, cell in zip(controls, row.part(row.w - 212, 0, 212, row.h).grid(1, len(controls), 6), strict=True):
            control.box = cell
            button(ui, control, PLAIN)
