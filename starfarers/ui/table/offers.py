"""Putting an offer together, and showing one that waits for its answer."""

from functools import partial

from starfarers.engine.commerce import ACCEPT, DECLINE, offer_refusal, swap_refusal
from starfarers.engine.names import kind_name
from starfarers.engine.notation import Step, offer
from starfarers.engine.refusals import No
from starfarers.engine.things import KINDS, UNITS, Kind, Stock, minus, plus
from starfarers.language import _
from starfarers.ui.kit.box import Box
from starfarers.ui.kit.buttons import ACCENT, PLAIN, QUIET, button, button_row
from starfarers.ui.kit.canvas import CENTRE
from starfarers.ui.kit.frame import Frame
from starfarers.ui.kit.palette import LABEL, MAIN, OFF, SEAT_COLOURS, SECOND, display, numerals
from starfarers.ui.kit.plates import PANEL, READY, TILE
from starfarers.ui.table import layout
from starfarers.ui.table.sides import heading
from starfarers.ui.table.table import Table
from starfarers.wording.markup import crest, glyph, lots
from starfarers.wording.parts import sentence


def draw_composer(ui: Frame, table: Table) -> None:
    seat = table.position.active
    ui.plate(layout.STAGE, PANEL)
    heading(ui, layout.STAGE, _("Offer a trade"))
    for side, giver in enumerate((seat, seat.rival)):
        row = layout.STAGE.part(16, 52 + 216 * side, 1216, 206)
        ui.icon(f"crest-{giver}", row.x + 90, row.y + 66, 64)
        words = _("{name} gives").format(name=table.names[giver])
        ui.paragraph(words, row.part(0, 110, 180, 70), display(24), SEAT_COLOURS[giver], CENTRE)
        for kind, cell in zip(KINDS, row.part(190, 0, 1026, row.h).grid(len(KINDS), gap=10), strict=True):
            _draw_counter(ui, table, side, kind, cell, table.position.players[giver].stock[kind])


def _changed(table: Table, side: int, lots_: Stock) -> tuple[Stock, Stock]:
    return (table.offer[0], lots_) if side else (lots_, table.offer[1])


def _draw_counter(ui: Frame, table: Table, side: int, kind: Kind, box: Box, held: int) -> None:
    position, count = table.position, table.offer[side][kind]
    ui.plate(box, READY if count else TILE)
    ui.text(sentence(kind_name(kind)), box.cx, box.y + 22, LABEL, SECOND, CENTRE, box.w - 8)
    ui.icon(f"icon-{kind}", box.x + 40, box.y + 76, 52, alpha=1 if count else 0.55)
    ui.text(str(count), box.x + 100, box.y + 76, numerals(44), MAIN if count else OFF, CENTRE, 66)
    ui.text(_("has {count}").format(count=held), box.cx, box.y + 126, LABEL, OFF, CENTRE)
    fewer, more = (_changed(table, side, change(table.offer[side], UNITS[kind])) for change in (minus, plus))
    name = "get" if side else "give"
    less = table.choice(
        f"{name} less {kind}", partial(setattr, table, "offer", fewer), glyph("minus"), box=box.part(8, 152, 58, 46)
    )
    less.refusal = None if count else _("there is none in the offer")
    add = table.choice(
        f"{name} more {kind}",
        partial(setattr, table, "offer", more),
        glyph("plus"),
        box=box.part(box.w - 66, 152, 58, 46),
    )
    add.refusal = offer_refusal(position, offer(*more))
    if add.refusal is No.ONE_SIDED:
        seat = position.active
        add.refusal = swap_refusal(
            position.player.stock, position.capacity(seat), position.rival.stock, position.capacity(seat.rival), *more
        )
    button(ui, less, QUIET)
    button(ui, add, PLAIN)


def draw_offer(ui: Frame, table: Table, move: Step) -> None:
    stage, seat = layout.STAGE, table.position.active
    ui.plate(stage, PANEL)
    heading(ui, stage, _("An offer"))
    for box, giver, wares in zip(
        stage.part(70, 66, stage.w - 140, 300).grid(2, gap=150),
        (seat, seat.rival),
        (move.gives, move.gets),
        strict=True,
    ):
        ui.plate(box, TILE._replace(border=SEAT_COLOURS[giver]))
        words = _("{name} gives").format(name=table.names[giver])
        ui.text(f"{crest(giver)} {words}", box.cx, box.y + 48, display(30), SEAT_COLOURS[giver], CENTRE, box.w - 30)
        ui.paragraph(
            lots(wares).replace(" ", "   "), box.part(20, 90, box.w - 40, 190), numerals(64), MAIN, CENTRE, 0.5
        )
    ui.icon("glyph-trade", stage.cx, stage.y + 216, 84, SECOND)
    if table.deciding:
        # Away from the prompt, where the offer was just sent: nobody should accept their own by a second click.
        name = table.names[seat.rival]
        decline = table.move(DECLINE, _("{name} declines").format(name=name), "D")
        accept = table.move(ACCEPT, f"{glyph('check')} {_('{name} accepts').format(name=name)}", "A")
        table.previews[accept.id] = minus(move.gives, move.gets)
        button_row(ui, [(decline, PLAIN), (accept, ACCENT)], stage.cx, stage.y + 398, height=58, align=CENTRE, gap=24)
