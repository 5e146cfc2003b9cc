"""The course of a game as graphs: the win chance with its mistakes, and the points turn by turn."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import pygame

from starfarers.engine.model.outcome import Score
from starfarers.engine.model.pieces import SEATS
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.rules.scoring import score
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.match.analysis import Analysis
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame, Tip
from starfarers.ui.kit.cache import sprite_cache
from starfarers.ui.kit.controls import NO_TAB
from starfarers.ui.kit.fonts import SMALL
from starfarers.ui.kit.palette import GO, MAIN, OFF, SEAT_COLOURS, SECOND, SPACE
from starfarers.ui.kit.plates import Plate
from starfarers.ui.scenes.game.after.verdicts import sign_of, verdict
from starfarers.wording.markup import crest
from starfarers.wording.narration import turn_name
from starfarers.wording.stakes import source_name

_MOST_COLUMNS, _MOST_LABELS, _LABEL_WIDTH = 120, 8, 40
_GROUND = "#0c142e"
Go = Callable[[int], object]


class Turn(NamedTuple):
    """From `start` steps up to `end`, and the scores before and after it."""

    number: int
    start: int
    end: int
    before: tuple[Score, ...]
    after: tuple[Score, ...]


def _scores(position: Position) -> tuple[Score, ...]:
    return tuple(score(position.cards, position.players[seat], position.players[seat.rival]) for seat in SEATS)


def turns_of(timeline: Timeline) -> list[Turn]:
    positions = [moment.position for moment in timeline.moments]
    bounds = [*(index for index, position in enumerate(positions[:-1]) if position.phase is Phase.ROLL), len(timeline)]
    scores = {index: _scores(positions[index]) for index in bounds}
    return [Turn(positions[start].turn, start, end, scores[start], scores[end]) for start, end in pairwise(bounds)]


def x_of(plot: Box, analysis: Analysis, steps: float) -> float:
    return plot.x + plot.w * steps / max(len(analysis.timeline), 1)


@sprite_cache
def _curve(chances: tuple[tuple[int, float], ...], length: int, size: tuple[int, int]) -> pygame.Surface:
    """Moon's lead is filled above the middle, and Sun's below."""
    width, height = size
    picture = pygame.Surface(size)
    picture.fill(_GROUND)
    by_column = {round(steps * (width - 1) / length): (1 - chance) * (height - 1) for steps, chance in chances}
    points = [(0, height / 2), *by_column.items()]
    points.append((width, points[-1][1]))
    for seat, colour in enumerate(("#2c58a8", "#a87828")):
        picture.set_clip((0, seat * height // 2, width, height // 2 + 1))
        pygame.draw.polygon(picture, colour, [*points, (width, height // 2)])
    picture.set_clip(None)
    pygame.draw.line(picture, OFF, (0, height // 2), (width, height // 2))
    if chances:
        pygame.draw.aalines(picture, MAIN, False, points)
    return picture


def draw_curve(ui: Frame, plot: Box, analysis: Analysis) -> None:
    x, y, width, height = ui.pixels(plot)
    ui.blit(_curve(analysis.chances, max(len(analysis.timeline), 1), (width, height)), x, y)


def draw_marks(ui: Frame, plot: Box, analysis: Analysis, go: Go, side: float = 26) -> None:
    """Moon's mistakes lie along the top, and Sun's along the bottom."""
    for steps, mistake in analysis.mistakes.items():
        seat, id_ = analysis.actor_at(steps), f"mark {steps}"
        box = Box.around(x_of(plot, analysis, steps), plot.y + side / 3 + (plot.h - side / 1.5) * seat, side, side)
        ui.plate(box, Plate(SPACE, SPACE, GO if ui.attended == id_ else SEAT_COLOURS[seat], radius=side / 2))
        ui.icon(f"glyph-{sign_of(mistake)}", *box.centre, side * 0.66, SEAT_COLOURS[seat])
        tip = partial(Tip, f"{crest(seat)} {verdict(mistake)}", mistake.played.text)
        ui.add(Control(id_, box, partial(go, steps), tip=tip, tab_rank=NO_TAB))


def _turn_tip(analysis: Analysis, turn: Turn) -> Tip:
    names, rows = analysis.names, []
    for seat in SEATS:
        before, after = turn.before[seat], turn.after[seat]
        rows.append((f"{crest(seat)} {names[seat]}", str(sum(after.values()))))
        changes = {source: after[source] - before[source] for source in after}
        rows += [(source_name(source), f"{by:+d}".replace("-", "−")) for source, by in changes.items() if by]
    if (chance := analysis.chance_at(turn.end)) is not None:
        rows.append((_("Win chance"), f"{crest(SEATS[0])} {chance:.0%}  {crest(SEATS[1])} {1 - chance:.0%}"))
    return Tip(turn_name(turn.number), _("Choose it to see it on the table."), tuple(rows))


def _draw_turns(ui: Frame, plot: Box, analysis: Analysis, turns: Sequence[Turn], go: Go) -> None:
    """Each turn's column tells of it and leads to it. In a very long game, only some do."""
    listed = turns[:: 1 + len(turns) // _MOST_COLUMNS]
    edges = [x_of(plot, analysis, steps) for steps in (*(turn.start for turn in listed), len(analysis.timeline))]
    for turn, (left, right) in zip(listed, pairwise(edges), strict=True):
        box, id_ = plot._replace(x=left, w=right - left), f"turn {turn.number}"
        ui.add(Control(id_, box, partial(go, turn.start), tip=partial(_turn_tip, analysis, turn), tab_rank=NO_TAB))
        if ui.attended == id_:
            ui.fill(box, GO, 0.25)
    stride, labelled_at = 5 * (1 + len(turns) // (5 * _MOST_LABELS)), plot.x - plot.w
    for turn in turns[stride - 1 :: stride]:
        if (x := x_of(plot, analysis, (turn.start + turn.end) / 2)) - labelled_at > _LABEL_WIDTH:
            labelled_at = x
            ui.text(str(turn.number), x, plot.bottom + 18, SMALL, OFF, CENTRE)


def draw_chances(ui: Frame, box: Box, analysis: Analysis, turns: Sequence[Turn], go: Go) -> None:
    plot = box.part(44, 0, box.w - 60, box.h - 30)
    draw_curve(ui, plot, analysis)
    for seat, y in zip(SEATS, (plot.y + 16, plot.bottom - 16), strict=True):
        ui.icon(f"crest-{seat}", box.x + 16, y, 30)
    ui.text("50%", plot.x - 6, plot.cy, SMALL, SECOND, RIGHT)
    _draw_turns(ui, plot, analysis, turns, go)
    draw_marks(ui, plot, analysis, go)


def draw_points(ui: Frame, box: Box, analysis: Analysis, turns: Sequence[Turn], go: Go) -> None:
    """Sun's line is dashed, and each ends in its crest."""
    plot = box.part(44, 0, box.w - 84, box.h - 30)
    totals = [[sum(each[seat].values()) for each in (turns[0].before, *(t.after for t in turns))] for seat in SEATS]
    most = max(2, *totals[0], *totals[1])
    rise = (plot.h - 42) / most
    ui.fill(plot, _GROUND)
    for points in range(0, most + 1, 1 + most // 6):
        y = plot.bottom - 12 - rise * points
        ui.fill(plot._replace(y=y, h=1), "#ffffff20")
        ui.text(str(points), plot.x - 10, y, SMALL, SECOND, RIGHT)
    lines, lead = "", totals[0][-1] - totals[1][-1]
    apart = max(30 - rise * abs(lead), 0) / 2 * (1 if lead >= 0 else -1)
    for seat in SEATS:
        heights = [plot.h - 14 + 4 * seat - rise * points for points in totals[seat]]
        rises = "".join(
            f"H{x_of(plot, analysis, turn.end) - plot.x - 2:.0f}V{after:.0f}"
            for turn, (before, after) in zip(turns, pairwise(heights), strict=True)
            if after != before
        )
        style = f'fill="none" stroke="{SEAT_COLOURS[seat]}" stroke-width="4"' + ' stroke-dasharray="10 5"' * seat
        lines += f'<path d="M0,{heights[0]:.0f}{rises}H{plot.w}" {style}/>'
        ui.icon(f"crest-{seat}", plot.right + 22, plot.y + heights[-1] + apart * (2 * seat - 1), 30)
    ui.vector(plot, lines)
    _draw_turns(ui, plot, analysis, turns, go)
