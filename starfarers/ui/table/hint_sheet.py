"""A hint on the table: the reason, the best few moves with their win chances, and the plan for the turn."""

from starfarers.ai.coach.reports import Choice, Hint, Plan
from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.steps import Verb
from starfarers.language import _
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame
from starfarers.ui.kit.fonts import LABEL, SMALL_HEADING, TEXT, bold, unkerned
from starfarers.ui.kit.palette import INK, LINE, MAIN, OFF, REWARD, SECOND
from starfarers.ui.kit.plates import SHEET, Plate
from starfarers.ui.table.bubbles import point_at
from starfarers.wording.markup import coloured, glyph

_VERDICT = Box(788, 636, 344, 288)
"""Between the two ships' dials, and above the sign of a linked game."""
_PAD, _CHOICE_PITCH = 12, 42
_PLAN_WIDTH, _INDENT, _ROWS, _LINE_PITCH = 762, 28, 3, 23
_MOST_LINES = 2 * _ROWS
_SHEET = SHEET._replace(border=REWARD, cut=10, reach=8)
_BADGE = Plate(REWARD, REWARD, INK, radius=11)


def _lines(plan: Plan) -> list[str]:
    # Read straight after a move in flight, "End the turn" would seem to advise against flying on.
    shown = [said for said in plan.line if said in plan.moves or said.move.verb is not Verb.DONE]
    return [plan.words_for(said) for said in shown]


def draw_hint(ui: Frame, hint: Hint, seat: Seat, followed: int = 0) -> None:
    """It leaves both ships' dials in view. `followed` moves of the plan have been made."""
    plan = hint.plan
    for number, said in reversed(list(enumerate(plan.moves, 1))[followed:]):
        if control := ui.controls.get(said.move.text):
            if number == followed + 1:
                point_at(ui, control.box)
            if len(plan.moves) > 1:
                _draw_number(ui, number, control.box.x + 2, control.box.y + 2)
    with ui.faded(ui.fade(("hint", hint.reason), 1, 200, start=0)):
        _draw_verdict(ui, hint, followed)
        if len(_lines(plan)) > 1:
            _draw_plan(ui, plan, seat, followed)


def _draw_verdict(ui: Frame, hint: Hint, followed: int) -> None:
    reason, below = f"{coloured(glyph('hint'), REWARD)} {hint.reason}", _CHOICE_PITCH * len(hint.choices) + 58
    room = _VERDICT.part(_PAD, 10, _VERDICT.w - 2 * _PAD, _VERDICT.h - below)
    head = round(ui.measure(reason, bold(20), room.w, room.h)[1])
    ui.add(Control("hint sheet", box := _VERDICT._replace(h=head + below), kept_in_view=True))
    ui.plate(box, _SHEET)
    ui.fill(room.part(0, head + 5, room.w, 1), LINE)
    ui.text(_("Chance to win").upper(), room.x, room.y + head + 24, SMALL_HEADING, SECOND, width=room.w)
    # Both are about the plan's first move.
    with ui.faded(0.4 if followed else 1):
        ui.paragraph(reason, room, bold(20))
        for index, choice in enumerate(hint.choices):
            _draw_choice(ui, choice, not index, room.part(0, head + 38 + _CHOICE_PITCH * index, room.w, _CHOICE_PITCH))


def _draw_number(ui: Frame, number: int, x: float, y: float) -> None:
    ui.plate(Box.around(x, y, 22, 22), _BADGE)
    ui.text(str(number), x, y, LABEL, INK, CENTRE)


def _draw_choice(ui: Frame, choice: Choice, best: bool, row: Box) -> None:
    font, colour = (bold(20), REWARD) if best else (TEXT, MAIN)
    ui.text(choice.text, row.x, row.y + 11, font, colour, width=row.w)
    ui.text(f"{choice.win_chance:.1%}".replace("100.0", "100"), row.right, row.y + 31, unkerned(font), colour, RIGHT)
    ui.fill(bar := row.part(0, 29, row.w - 68, 5), LINE)
    ui.fill(bar._replace(w=max(bar.w * choice.win_chance, 2)), REWARD if best else SECOND)


def _draw_plan(ui: Frame, plan: Plan, seat: Seat, followed: int) -> None:
    """Above the other ship's dials, in up to two columns. A long plan moves up as it is followed."""
    lines, sure = _lines(plan), len(plan.moves)
    first = max(min(followed, len(lines) - _MOST_LINES), 0)
    shown = list(enumerate(lines))[first : first + _MOST_LINES]
    if more := len(lines) - first - len(shown):
        shown[-1] = len(lines), _("and {count} more").format(count=more + 1)
    title = (_("The plan wins the game") if plan.wins and not plan.hope else _("The plan")).upper()
    needs = [ui.measure(words, TEXT)[0] + _INDENT for _index, words in shown]
    needs[0] = max(needs[0], ui.measure(title, SMALL_HEADING)[0])
    widths = [max(needs[at : at + _ROWS]) + 2 * _PAD for at in range(0, len(needs), _ROWS)]
    widths = [int(width * min(_PLAN_WIDTH / sum(widths), 1)) for width in widths]
    box = Box(_VERDICT.right + 6, _VERDICT.y, sum(widths) + _PAD, _LINE_PITCH * (min(len(needs), _ROWS) + 1) + 10)
    if seat:
        box = box._replace(x=_VERDICT.x - 6 - box.w)
    ui.add(Control("hint plan", box, kept_in_view=True))
    ui.plate(box, _SHEET)
    ui.text(title, box.x + _PAD, box.y + 16, SMALL_HEADING, SECOND, width=widths[0])
    for place, (index, words) in enumerate(shown):
        column, row = divmod(place, _ROWS)
        x, y = box.x + _PAD + widths[0] * column, box.y + 16 + _LINE_PITCH * (row + 1)
        if followed <= index < sure:
            _draw_number(ui, index + 1, x + 11, y)
        else:
            ui.icon("glyph-check" if index < followed else "glyph-arrow", x + 11, y, 18, OFF)
        colour = MAIN if followed <= index < sure else SECOND
        ui.text(words, x + _INDENT, y, TEXT, colour, width=widths[column] - _INDENT - 6)
