"""Putting an offer together, and showing one that waits for its answer."""

from functools import partial

from starfarers.engine.model.names import kind_name
from starfarers.engine.model.pieces import ASTRO, KINDS, SEATS, Kind, Seat, Stock, lot, minus
from starfarers.engine.model.refusals import No, NoRoom, Refusal, RivalNoRoom, RivalShort, Short
from starfarers.engine.model.steps import Step, offer
from starfarers.engine.rules.commerce import ACCEPT, DECLINE, offer_refusal, swap_refusal
from starfarers.language import _
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, PLAIN, QUIET, button, button_row
from starfarers.ui.kit.controls import BIG_STEP, DECISION, NO_TAB, Amount
from starfarers.ui.kit.fonts import LABEL, display, numerals
from starfarers.ui.kit.palette import MAIN, OFF, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import PANEL, READY, TILE
from starfarers.ui.table import layout
from starfarers.ui.table.state import Panel, Table
from starfarers.ui.table.widgets import heading
from starfarers.wording import keys
from starfarers.wording.hardware import sentence
from starfarers.wording.markup import crest, glyph, lots

_CELL, _ASTRO_CELL, _GAP = 126, 240, 10


def _gives(table: Table, giver: Seat) -> str:
    return table.about(giver, _("{name} gives"), _("You give"))


def draw_composer(ui: Frame, table: Table) -> None:
    seat, stage = table.position.active, layout.STAGE
    ui.plate(stage, PANEL)
    heading(ui, stage, _("Other terms") if table.position.offer else _("Offer a trade"), 400)
    words = _("Point or Tab to an amount, then type it, turn the wheel or press ↑ and ↓.")
    ui.text(words, stage.right - 18, stage.y + 26, LABEL, SECOND, RIGHT, 760)
    for side, giver in enumerate((seat, seat.rival)):
        row = stage.part(16, 52 + 216 * side, 1216, 206)
        ui.icon(f"crest-{giver}", row.x + 76, row.y + 56, 64)
        words = _gives(table, giver)
        ui.paragraph(words, row.part(0, 100, 152, 100), display(24), SEAT_COLOURS[giver], CENTRE)
        for kind in KINDS:
            cell = row.part(160 + (_CELL + _GAP) * kind, 0, _ASTRO_CELL if kind is ASTRO else _CELL, row.h)
            _draw_counter(ui, table, side, kind, cell)


def _held(table: Table, side: int, kind: Kind) -> int:
    return (table.position.rival if side else table.position.player).stock[kind]


def _with(table: Table, side: int, kind: Kind, count: int) -> tuple[Stock, Stock]:
    changed = (*table.offer[side][:kind], count, *table.offer[side][kind + 1 :])
    return (table.offer[0], changed) if side else (changed, table.offer[1])


def _refusal(table: Table, side: int, kind: Kind, count: int) -> Refusal | None:
    """Why the offer cannot hold so many of this kind, whatever else it holds or still lacks."""
    position, seat = table.position, table.position.active
    gives, gets = (lot(stock[kind], kind) for stock in _with(table, side, kind, count))
    refusal = offer_refusal(position, offer(gives, gets))
    if refusal is not No.ONE_SIDED:
        return refusal
    mine, theirs = position.player.stock, position.rival.stock
    return swap_refusal(mine, position.capacity(seat), theirs, position.capacity(seat.rival), gives, gets)


def _put(table: Table, side: int, kind: Kind, count: int) -> None:
    """As near to `count` as the rules allow."""
    counts = range(min(count, _held(table, side, kind)), 0, -1)
    table.offer = _with(table, side, kind, next((n for n in counts if not _refusal(table, side, kind, n)), 0))


def _draw_counter(ui: Frame, table: Table, side: int, kind: Kind, box: Box) -> None:
    count, held, name = table.offer[side][kind], _held(table, side, kind), "get" if side else "give"
    put = partial(_put, table, side, kind)
    no_more: object = _refusal(table, side, kind, count + 1)
    if isinstance(no_more, Short | RivalShort):
        no_more = _("there is no more to give") if held else _("there is none to give")
    elif isinstance(no_more, NoRoom | RivalNoRoom) and table.position.offer:
        # The engine speaks to the proposer, and this is read by the other.
        no_more = _("there is no room for more")
    counter = Control(f"{name} {kind}", box, tab_rank=DECISION if count or not no_more else NO_TAB)
    if table.deciding:
        counter.amount = Amount(lambda: table.offer[side][kind], put, len(str(held)))
    ui.add(counter)
    ui.plate(box, READY if count else TILE)
    ui.text(sentence(kind_name(kind)), box.cx, box.y + 22, LABEL, SECOND, CENTRE, box.w - 8)
    ui.icon(f"icon-{kind}", box.cx - 28 - 10 * (kind is ASTRO), box.y + 76, 52, alpha=1 if count else 0.55)
    ui.text(str(count), box.cx + 30, box.y + 76, numerals(44), MAIN if count else OFF, CENTRE, box.w / 2)
    ui.text(_("has {count}").format(count=held), box.cx, box.y + 126, LABEL, OFF, CENTRE)
    steps = [("less", -1, glyph("minus")), ("more", 1, glyph("plus"))]
    if kind is ASTRO:
        steps = [("much less", -BIG_STEP, f"−{BIG_STEP}"), *steps, ("much more", BIG_STEP, f"+{BIG_STEP}")]
    for (word, by, label), cell in zip(steps, box.part(7, 152, box.w - 14, 46).grid(len(steps), gap=6), strict=True):
        control = table.choice(f"{name} {word} {kind}", partial(put, count + by), label, box=cell)
        control.refusal = no_more if by > 0 else None if count else _("there is none in the offer")
        control.tab_rank = NO_TAB
        button(ui, control, PLAIN if by > 0 else QUIET)


def _reopen(table: Table, move: Step) -> None:
    table.offer, table.panel = (move.gives, move.gets), Panel.OFFER


def draw_offer(ui: Frame, table: Table, move: Step) -> None:
    stage, seat = layout.STAGE, table.position.active
    ui.plate(stage, PANEL)
    heading(ui, stage, _("An offer"))
    for giver, box in zip(SEATS, stage.part(70, 66, stage.w - 140, 300).grid(2, gap=150), strict=True):
        wares = move.gives if giver is seat else move.gets
        ui.plate(box, TILE._replace(border=SEAT_COLOURS[giver]))
        words = _gives(table, giver)
        ui.text(f"{crest(giver)} {words}", box.cx, box.y + 48, display(30), SEAT_COLOURS[giver], CENTRE, box.w - 30)
        ui.paragraph(
            lots(wares).replace(" ", "   "), box.part(20, 90, box.w - 40, 190), numerals(64), MAIN, CENTRE, 0.5
        )
    ui.icon("glyph-trade", stage.cx, stage.y + 216, 84, SECOND)
    if table.deciding:
        # Away from the prompt, where the offer was just sent: nobody should accept their own by a second click.
        no, yes = (_("{name} declines"), _("{name} accepts")) if table.two_people else (_("Decline"), _("Accept"))
        name = table.names[seat.rival]
        decline = table.move(DECLINE, no.format(name=name), keys.DECLINE)
        accept = table.move(ACCEPT, f"{glyph('check')} {yes.format(name=name)}", keys.ACCEPT)
        accept.preview = minus(move.gives, move.gets)
        other = table.choice("other terms", partial(_reopen, table, move), _("Other terms"), keys.OFFER)
        button_row(
            ui,
            [(decline, PLAIN), (other, PLAIN), (accept, ACCENT)],
            stage.cx,
            stage.y + 398,
            height=58,
            align=CENTRE,
            gap=24,
        )
