"""The scenario's goal across the whole stage, with where each player stands."""

from functools import partial

from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.rules.scoring import victory_points
from starfarers.language import _
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame
from starfarers.ui.kit.buttons import button
from starfarers.ui.kit.fonts import SMALL, TEXT, bold, display, numerals
from starfarers.ui.kit.palette import MAIN, REWARD, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import PANEL, TILE
from starfarers.ui.table import layout
from starfarers.ui.table.goals.goal import Goal, Tally
from starfarers.ui.table.state import Panel, Table
from starfarers.wording.markup import amount, crest, mark
from starfarers.wording.stories import aim

_PICTURE = Box.around(layout.STAGE.cx, layout.STAGE.cy + 16, 680, 440)


def draw_outlook(ui: Frame, table: Table, goal: Goal) -> None:
    box, position = layout.STAGE, table.position
    ui.plate(box, PANEL._replace(top="#060a1cc0", bottom="#060a1cc0"))
    goal.paint(ui, _PICTURE, position)
    ui.text(goal.status(position), box.cx, box.y + 24, display(26), goal.colour, CENTRE, _PICTURE.w)
    for seat in SEATS:
        _draw_standing(ui, table, goal, seat, box.part(14 + 960 * seat, 14, 260, 350))
    ui.paragraph(aim(position.cards), box.part(18, 372, 252, 106), TEXT, SECOND, CENTRE, 0.5)
    if table.panel is Panel.GOAL:
        button(ui, Control("close goal", box.part(992, 416, 224, 46), partial(table.toggle, Panel.GOAL), _("Close")))


def _draw_standing(ui: Frame, table: Table, goal: Goal, seat: Seat, box: Box) -> None:
    position, player = table.position, table.position.players[seat]
    ui.plate(box, TILE)
    ui.text(f"{crest(seat)} {table.names[seat]}", box.cx, box.y + 30, display(24), SEAT_COLOURS[seat], CENTRE, 240)
    ui.text(amount(victory_points(position, seat), "victory"), box.cx, box.y + 80, numerals(48), REWARD, CENTRE)
    y = box.y + 136
    fame = [Tally("fame", mark("fame"), str(player.fame), _("Pirates"), "")] * table.stakes.fame
    for tally in goal.tallies(position.cards, player) + fame:
        ui.text(tally.name, box.x + 16, y, SMALL, SECOND, width=box.w - 32)
        ui.text(f"{tally.sign} {tally.value}", box.x + 16, y + 28, bold(24), MAIN, width=box.w - 32)
        y += 64
    for part in player.parts:
        ui.text(str(part.name), box.x + 16, y, SMALL, MAIN, width=180)
        ui.text(amount(1, "victory"), box.right - 16, y, SMALL, REWARD, RIGHT)
        y += 26
