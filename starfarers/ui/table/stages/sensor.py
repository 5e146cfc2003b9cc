"""The Sensor's look at a pile, and the curtain that keeps it private at one screen."""

from functools import partial
from itertools import takewhile

from starfarers.engine.model import events as told
from starfarers.engine.model.cards import Card
from starfarers.engine.model.names import sector_name
from starfarers.engine.model.player import sensor_range
from starfarers.engine.model.position import Flight
from starfarers.engine.model.steps import SENSOR_VERBS, Verb, step
from starfarers.engine.rules.referee import refusal
from starfarers.engine.views.feed import Moment
from starfarers.language import _, ngettext
from starfarers.ui.cardfaces import LARGE, SMALL_CARD, card_back, card_tip, large_card, thumb
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, PLAIN, PRIMARY, button, button_row
from starfarers.ui.kit.fonts import TEXT, bold, display, numerals
from starfarers.ui.kit.palette import MAIN, OFF, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import PANEL, SHEET, TILE
from starfarers.ui.table import layout
from starfarers.ui.table.state import Panel, Table
from starfarers.ui.table.widgets import heading, pill
from starfarers.wording import keys
from starfarers.wording.advice import use_now
from starfarers.wording.card_text import text_of
from starfarers.wording.markup import glyph

_HAND, _PILE = Box(312, 76, 880, 490), Box(1204, 76, 356, 490)


def _draw_screen(ui: Frame, table: Table, what: str) -> Control:
    """Returns the control that opens the curtain."""
    box, seat = layout.STAGE, table.position.active
    ui.plate(box, SHEET._replace(reach=0))
    ui.icon("glyph-eye-off", box.cx, box.y + 110, 130, SEAT_COLOURS[seat.rival])
    names = {"name": table.coloured_names[seat], "rival": table.coloured_names[seat.rival]}
    ui.text(_("{rival}, please look away").format(**names), box.cx, box.y + 228, display(52), MAIN, CENTRE, box.w - 80)
    ui.text(what.format(**names), box.cx, box.y + 290, bold(24), SECOND, CENTRE, box.w - 80)
    words = _("A chime will sound when {rival} may look again.").format(**names)
    ui.text(words, box.cx, box.y + 324, bold(24), SECOND, CENTRE, box.w - 80)
    return table.choice(
        "look", partial(setattr, table.screen, "curtain_open", True), f"{glyph('eye')} {_('Look')}", keys.LOOK
    )


def draw_chart_curtain(ui: Frame, table: Table) -> None:
    box = layout.STAGE
    look = _draw_screen(ui, table, _("The star chart is about to show what only {name}'s Sensor has seen."))
    cancel = table.choice("cancel look", partial(table.toggle, Panel.OWN_CHART), _("Cancel"))
    button_row(ui, [(cancel, PLAIN), (look, PRIMARY)], box.cx, box.y + 372, height=58, align=CENTRE, gap=24)


def draw_curtain(ui: Frame, table: Table) -> None:
    box = layout.STAGE
    look = _draw_screen(ui, table, _("The Sensor is about to show {name} the top cards of this sector."))
    # Away from the prompt, where a second click on the sector's button would land.
    begun = isinstance(next(table.playback.past(), None), told.PutBack)
    blind = table.choice(
        "fly blind",
        partial(table.put_all_back, Verb.TOP),
        _("Leave the rest on top") if begun else _("Fly without looking"),
        keys.FLY_BLIND,
    )
    button_row(ui, [(blind, PLAIN), (look, PRIMARY)], box.cx, box.y + 372, height=58, align=CENTRE, gap=24)


def _in_place(moments: list[Moment]) -> list[tuple[int, Card | None]]:
    """Each card keeps the place, and so the keys, that it came up with."""
    steps = (moment.step for moment in reversed(moments) if moment.step)
    look = takewhile(lambda step: step.verb in SENSOR_VERBS, steps)
    peeked = [step.subject for step in look if step.verb is Verb.PEEK][::-1]
    return [
        (peeked.index(card.id) if card else index, card)
        for index, card in enumerate(moments[-1].position.flying.scanned)
    ]


def draw_sensor(ui: Frame, table: Table) -> None:
    moments = table.screen.feed_for(table.position.active).moments[: table.playback.shown + 1]
    position = moments[-1].position
    flight = position.flying
    ui.plate(_HAND, PANEL)
    heading(ui, _HAND, _("Sensor: the top of {sector}").format(sector=sector_name(flight.sector)))
    if table.two_people and not table.screen.open_book:
        words = _("For {name}'s eyes only").format(name=table.coloured_names[position.active])
        ui.text(f"{glyph('eye-off')} {words}", _HAND.right - 18, _HAND.y + 25, bold(22), MAIN, RIGHT, 400)
    places = sensor_range(table.numbers, position.player.fit)
    for index, card in _in_place(moments):
        box = Box.around(_HAND.cx + 272 * (index - (places - 1) / 2), _HAND.y + 208, LARGE.w, LARGE.h)
        if card is None:
            ui.pose(card_back(flight.sector), box.centre, zoom=LARGE.w / SMALL_CARD.w)
            continue
        ui.pose(large_card(card, table.stakes), box.centre)
        # It reaches round the buttons, so that its tip keeps clear of them.
        ui.add(
            Control(f"scanned {card.id}", box._replace(h=box.h + 108), tip=partial(card_tip, card, stakes=table.stakes))
        )
        if use := use_now(position, card):
            pill(ui, use, box.right - 8, box.y + 206)
        ui.text(str(index + 1), box.x - 20, box.y + 22, numerals(24), OFF, CENTRE)
        options = (
            (Verb.TOP, "up", _("On top"), keys.ON_TOP, ACCENT),
            (Verb.BOTTOM, "down", _("At the bottom"), keys.AT_BOTTOM, PLAIN),
        )
        for row, (verb, arrow, words, letters, look) in enumerate(options):
            move = step(verb, card.id)
            control = table.move(
                move, f"{glyph(arrow)} {words}", letters[index], Box(box.x, box.bottom + 14 + 50 * row, box.w, 42)
            )
            control.refusal = refusal(position, move)
            button(ui, control, look)
    _draw_pile(ui, table, flight, position.sectors[flight.sector].undealt)


def _draw_pile(ui: Frame, table: Table, flight: Flight, undealt: int) -> None:
    ui.plate(_PILE, PANEL)
    heading(ui, _PILE, _("The pile, from the top"))
    rows: list[Card | None] = [*flight.top, None, *flight.bottom]
    for index, card in enumerate(rows):
        row = _PILE.part(14, ui.glide(("pile", card), 52 + 76 * index, 220), _PILE.w - 28, 68)
        ui.plate(row, TILE)
        if card:
            thumb(ui, card, row.x + 38, row.cy, 48)
            ui.text(str(card.name), row.x + 76, row.y + 21, bold(22), width=row.w - 86)
            ui.text(text_of(card, table.stakes).short_formula, row.x + 76, row.y + 48, TEXT, SECOND)
        else:
            count = len(flight.pile) + undealt - flight.scanned.count(None)
            ui.pose(card_back(flight.sector), (row.x + 38, row.cy), zoom=0.34)
            words = ngettext("{count} shuffled card", "{count} shuffled cards", count).format(count=count)
            split = table.remembers and None not in flight.scanned
            ui.text(words, row.x + 76, row.y + 21 if split else row.cy, TEXT, MAIN, width=row.w - 86)
            if split:
                words = _("{known} known, {unknown} unknown").format(known=len(flight.pile), unknown=undealt)
                ui.text(words, row.x + 76, row.y + 48, TEXT, SECOND, width=row.w - 86)
    words = _("The card put on top last is turned up first. This flight reaches {speed} cards.").format(
        speed=flight.speed
    )
    ui.paragraph(words, _PILE.part(18, 364, _PILE.w - 36, 114), bold(22), SECOND, valign=1)
