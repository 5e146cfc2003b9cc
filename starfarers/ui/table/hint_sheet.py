"""A hint on the table: the reason, the best few moves with their win chances, and the plan for the turn."""

from starfarers.ai.coach.reports import Choice, Hint, Plan
from starfarers.engine.model.pieces import Seat
from starfarers.language import _
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame
from starfarers.ui.kit.fonts import LABEL, SMALL_HEADING, TEXT, bold
from starfarers.ui.kit.palette import INK, LINE, MAIN, OFF, REWARD, SECOND
from starfarers.ui.kit.plates import SHEET, Plate
from starfarers.ui.table import layout
from starfarers.ui.table.bubbles import point_at
from starfarers.wording.markup import coloured, glyph

_WIDTH, _PAD, _CHOICES_WIDTH = 784, 20, 330
_CHOICE_PITCH, _LINE_PITCH, _MOST_LINES = 46, 28, 7
_BADGE = Plate(REWARD, REWARD, INK, radius=12)


def _lines(plan: Plan) -> list[str]:
    lines = [said.text for said in plan.moves]
    if plan.hope and plan.hoped_at:
        lines.append(_("If {card} comes: {move}").format(card=plan.hoped_at.name, move=plan.hope.text))
    return lines + [said.text for said in plan.afterwards]


def draw_hint(ui: Frame, hint: Hint, seat: Seat, followed: int = 0) -> None:
    """Over the other seat's ship. `followed` moves of the plan have been made."""
    plan, lines = hint.plan, _lines(hint.plan)
    for number, said in reversed(list(enumerate(plan.moves, 1))[followed:]):
        if control := ui.controls.get(said.move.text):
            if number == followed + 1:
                point_at(ui, control.box)
            if len(plan.moves) > 1:
                _draw_number(ui, number, control.box.x + 2, control.box.y + 2)
    reason = f"{coloured(glyph('hint'), REWARD)} {hint.reason}"
    head = round(ui.measure(reason, bold(20), _WIDTH - 2 * _PAD, 80)[1]) + 24
    body = max(_CHOICE_PITCH * len(hint.choices), _LINE_PITCH * min(len(lines), _MOST_LINES))
    box = Box(16 if seat else 1904 - _WIDTH, layout.PROMPT.bottom + 8, _WIDTH, head + body + 44)
    with ui.faded(ui.fade(("hint", hint.reason), 1, 200, start=0)):
        ui.add(Control("hint sheet", box))
        ui.plate(box, SHEET._replace(border=REWARD, cut=10, reach=14))
        ui.paragraph(reason, box.part(_PAD, 12, box.w - 2 * _PAD, 80), bold(20))
        ui.fill(box.part(_PAD, head - 4, box.w - 2 * _PAD, 1), LINE)
        left = box.part(_PAD, head + 34, _CHOICES_WIDTH, body)
        right = Box(left.right + 28, left.y, box.right - _PAD - left.right - 28, body)
        ui.text(_("Chance to win").upper(), left.x, left.y - 17, SMALL_HEADING, SECOND, width=left.w)
        title = _("The plan wins the game") if plan.wins and not plan.hope else _("The plan")
        ui.text(title.upper(), right.x, right.y - 17, SMALL_HEADING, SECOND, width=right.w)
        with ui.faded(0.5 if followed else 1):
            for index, choice in enumerate(hint.choices):
                _draw_choice(ui, choice, not index, left.part(0, _CHOICE_PITCH * index, left.w, _CHOICE_PITCH))
        _draw_plan(ui, lines, len(plan.moves), followed, right)


def _draw_number(ui: Frame, number: int, x: float, y: float) -> None:
    ui.plate(Box.around(x, y, 24, 24), _BADGE)
    ui.text(str(number), x, y, LABEL, INK, CENTRE)


def _draw_choice(ui: Frame, choice: Choice, best: bool, row: Box) -> None:
    font, colour = (bold(20), REWARD) if best else (TEXT, MAIN)
    ui.text(choice.text, row.x, row.y + 14, font, colour, width=row.w - 60)
    ui.text(f"{choice.win_chance:.1%}".replace("100.0", "100"), row.right, row.y + 14, font, colour, RIGHT)
    ui.fill(row.part(0, 30, row.w, 5), LINE)
    ui.fill(row.part(0, 30, max(row.w * choice.win_chance, 2), 5), REWARD if best else SECOND)


def _draw_plan(ui: Frame, lines: list[str], sure: int, followed: int, box: Box) -> None:
    """The first `sure` lines depend on no chance. A long plan moves up as it is followed."""
    first = max(min(followed, len(lines) - _MOST_LINES), 0)
    shown = list(enumerate(lines))[first : first + _MOST_LINES]
    if more := len(lines) - first - len(shown):
        shown[-1] = len(lines), _("and {count} more").format(count=more + 1)
    for row, (index, words) in enumerate(shown):
        y = box.y + 14 + _LINE_PITCH * row
        if followed <= index < sure:
            _draw_number(ui, index + 1, box.x + 12, y)
        else:
            ui.icon("glyph-check" if index < followed else "glyph-arrow", box.x + 12, y, 18, OFF)
        colour = MAIN if followed <= index < sure else SECOND
        ui.text(words, box.x + 32, y, TEXT, colour, width=box.w - 32)
