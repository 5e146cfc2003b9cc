"""The review of a finished game: the win chance turn by turn, luck and skill, and the costliest decisions."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

import pygame

from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.match.contestants import names_of
from starfarers.storage import SavedGame
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, Look, button, surface
from starfarers.ui.kit.cache import sprite_cache
from starfarers.ui.kit.controls import NO_TAB
from starfarers.ui.kit.fonts import SMALL, TEXT, body, bold, display, numerals
from starfarers.ui.kit.palette import ALERT, GO, LINE, MAIN, OFF, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import TILE, Plate
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.game.replay import ReplayScene
from starfarers.wording.markup import coloured, crest, glyph
from starfarers.wording.narration import turn_name

if TYPE_CHECKING:
    from starfarers.ai.coach.reports import Mistake, Review

_GRAPH = BODY._replace(h=290)
_PLOT = _GRAPH.part(230, 22, _GRAPH.w - 300, 226)
_MOST_COLUMNS = 150


@sprite_cache
def _curve(chances: tuple[float, ...], size: tuple[int, int]) -> pygame.Surface:
    """Moon's lead is filled above the middle, and Sun's below."""
    width, height = size
    picture = pygame.Surface(size)
    picture.fill("#0c142e")
    points = [
        (index * (width - 1) / (len(chances) - 1), (1 - chance) * (height - 1)) for index, chance in enumerate(chances)
    ]
    for seat, colour in enumerate(("#2c58a8", "#a87828")):
        picture.set_clip((0, seat * height // 2, width, height // 2 + 1))
        pygame.draw.polygon(picture, colour, [(0, height // 2), *points, (width, height // 2)])
    picture.set_clip(None)
    pygame.draw.line(picture, OFF, (0, height // 2), (width, height // 2))
    for start, end in pairwise(points):
        pygame.draw.aaline(picture, MAIN, start, end, max(round(height / 80), 2))
    return picture


class ReviewScene(Page):
    def __init__(self, app: App, game: SavedGame, timeline: Timeline) -> None:
        # Imported here, so that the window starts without the network.
        from starfarers.match.reviewing import look_back

        super().__init__(app)
        self._game, self._timeline = game, timeline
        # A newer release's keys need not be of any type that can be sent.
        self._job = app.thinker.ask(game.setup, look_back, replace(game, foreign={}))
        self.review: Review | None = None

    def update(self, elapsed: float) -> None:
        if self.review is None and self._job.done():
            try:
                self.review = self._job.result()
            except Exception:
                self.close()
                raise

    def close(self) -> None:
        super().close()
        if not self._job.done():
            # The next game's computer must not wait for a review that nobody reads.
            self.app.thinker.stop()

    def _replay(self, steps: int) -> None:
        self.app.push(ReplayScene(self.app, self._game, self._timeline, self.review, steps))

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Review"))
        ui.text(_(scenario_of(self._timeline.position.cards).title), BODY.x + 300, 100, display(26), SECOND, width=520)
        replay = Control(
            "replay",
            Box(BODY.right - 380, FOOT_Y, 380, 54),
            partial(self._replay, 0),
            f"{glyph('play')} {_('Step through the game')}",
            key="S",
        )
        button(ui, replay, ACCENT, bold(24))
        if self.review is None:
            bar = Box.around(BODY.cx, BODY.cy, 700, 22)
            ui.text(_("Hard is going over every decision…"), bar.cx, bar.y - 44, body(28), MAIN, CENTRE)
            ui.plate(bar, Plate("#080e22", "#080e22", LINE, radius=11))
            ui.plate(
                bar._replace(w=22 + round((bar.w - 22) * min(self._job.progress, 1))), Plate(GO, "#30c4b0", radius=11)
            )
            ui.wake_in(60)
            return
        ui.text(_("Each decision is judged by what the player knew then."), BODY.right, 100, TEXT, SECOND, RIGHT)
        self._draw_graph(ui, self.review)
        for seat, box in zip(SEATS, BODY.part(0, 306, BODY.w, 474).grid(2, gap=20), strict=True):
            self._draw_seat(ui, self.review, seat, box)

    def _draw_graph(self, ui: Frame, review: "Review") -> None:
        names, position = names_of(self._game.players), self._timeline.position
        ui.plate(_GRAPH, TILE)
        ui.text(_("Win chance"), _GRAPH.x + 24, _PLOT.cy, bold(24), width=190)
        for seat, y in zip(SEATS, (_PLOT.y + 14, _PLOT.bottom - 14), strict=True):
            ui.text(f"{crest(seat)} {names[seat]}", _GRAPH.x + 24, y, bold(22), SEAT_COLOURS[seat], width=190)
        ending = [float(position.winner == 0)] if position.winner is not None else []
        chances = (*(turn.win_chance for turn in review.turns), *ending)
        if len(chances) < 2:
            ui.text(_("The game was too short for a graph."), _PLOT.cx, _PLOT.cy, TEXT, OFF, CENTRE)
            return
        x, y, width, height = ui.pixels(_PLOT)
        ui.blit(_curve(chances, (width, height)), x, y)
        for label, level in (("100%", _PLOT.y + 12), ("50%", _PLOT.cy), ("100%", _PLOT.bottom - 12)):
            ui.text(label, _PLOT.right + 10, level, SMALL, SECOND)
        pitch, stride = _PLOT.w / (len(chances) - 1), 1 + len(chances) // _MOST_COLUMNS
        for index, turn in list(enumerate(review.turns))[::stride]:
            centre, id_ = _PLOT.x + pitch * index, f"turn {turn.turn}"
            title = turn_name(turn.turn)
            rows = ((names[0], f"{turn.win_chance:.0%}"), (names[1], f"{1 - turn.win_chance:.0%}"))
            box = Box.around(centre, _PLOT.cy, pitch * stride, _PLOT.h)
            ui.add(
                Control(
                    id_,
                    box,
                    partial(self._replay, turn.step),
                    tip=partial(Tip, title, _("Choose it to see it on the table."), rows),
                    tab_rank=NO_TAB,
                )
            )
            if ui.attended == id_:
                ui.plate(
                    Box.around(centre, _PLOT.bottom - _PLOT.h * turn.win_chance, 16, 16), Plate(GO, GO, MAIN, radius=8)
                )
            if index % (stride * (1 + len(chances) // stride // 20)) == 0:
                ui.text(str(turn.turn), centre, _PLOT.bottom + 20, SMALL, OFF, CENTRE)

    def _draw_seat(self, ui: Frame, review: "Review", seat: Seat, box: Box) -> None:
        verdict = review.seats[seat]
        ui.plate(box, TILE)
        name = f"{crest(seat)} {names_of(self._game.players)[seat]}"
        ui.text(name, box.x + 22, box.y + 40, display(28), SEAT_COLOURS[seat], width=270)
        luck = _("Win chance gained from the dice and the cards in this player's turns, in percentage points.")
        skill = _("Win chance given away by this player's decisions, in percentage points.")
        figures = ("luck", _("Luck"), verdict.luck, luck), ("skill", _("Mistakes"), -verdict.mistakes, skill)
        for index, (id_, label, value, note) in enumerate(figures):
            cell = box.part(310 + 230 * index, 14, 220 + 20 * index, 52)
            figure = coloured(f"{round(value * 100):+d}%".replace("-", "−"), GO if value >= 0 else ALERT)
            ui.text(f"{label}  {figure}", cell.right - 12, cell.cy, numerals(26), SECOND, RIGHT, cell.w - 12)
            ui.add(Control(f"{seat} {id_}", cell, tip=partial(Tip, label, note)))
        for index, mistake in enumerate(verdict.costliest[:5]):
            self._draw_mistake(ui, mistake, f"{seat} mistake {index}", box.part(16, 80 + 77 * index, box.w - 32, 70))
        if not verdict.costliest:
            ui.text(_("No mistake worth a mention."), box.cx, box.cy, body(24), OFF, CENTRE)

    def _draw_mistake(self, ui: Frame, mistake: "Mistake", id_: str, box: Box) -> None:
        tip = partial(
            Tip, mistake.better.choices[0].text, f"{mistake.better.reason}\n{_('Choose it to see it on the table.')}"
        )
        box = surface(ui, Control(id_, box, partial(self._replay, mistake.step), tip=tip), Look(TILE))
        ui.text(turn_name(mistake.turn), box.x + 16, box.cy, bold(22), SECOND, width=110)
        ui.text(f"{glyph('cross')} {mistake.played.text}", box.x + 130, box.y + 21, TEXT, MAIN, width=box.w - 230)
        ui.text(
            f"{glyph('check')} {mistake.better.choices[0].text}", box.x + 130, box.y + 49, TEXT, GO, width=box.w - 230
        )
        ui.text(f"−{mistake.loss:.0%}", box.right - 18, box.cy, numerals(28), ALERT, RIGHT)
