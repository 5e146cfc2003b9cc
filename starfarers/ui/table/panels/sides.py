"""The column on the left, with the piles and the flight's gauges, and the small things beside the prompt."""

from functools import partial
from itertools import takewhile

from starfarers.engine.model import events as told
from starfarers.engine.model.names import sector_name
from starfarers.engine.model.pieces import SENSOR
from starfarers.engine.model.player import actions, speed
from starfarers.engine.model.position import Phase
from starfarers.language import _
from starfarers.ui.cardfaces import SMALL_CARD, card_back, large_card
from starfarers.ui.kit import CENTRE, Box, Control, Frame, Tip
from starfarers.ui.kit.art import GREY
from starfarers.ui.kit.buttons import ACCENT, QUIET, button
from starfarers.ui.kit.fonts import SMALL, SMALL_HEADING, bold, numerals
from starfarers.ui.kit.palette import GO, MAIN, OFF, SECOND
from starfarers.ui.kit.plates import CHIP, PANEL, Plate, halo
from starfarers.ui.table import layout, tips
from starfarers.ui.table.panels.pile import draw_pile, shows_pile
from starfarers.ui.table.state import Deck, Panel, Table
from starfarers.ui.table.widgets import heading
from starfarers.wording import keys
from starfarers.wording.markup import glyph, icon


def _pile(ui: Frame, box: Box, sector: int | None, count: int | None) -> None:
    ui.plate(box.moved(3, 3), Plate("#2a2420", "#16120f", "#6a5a3c", radius=6, edge=1))
    ui.pose(card_back(sector), box.centre, zoom=box.w / SMALL_CARD.w)
    if count is not None:
        tag = Box(box.right - 34, box.bottom - 24, 36, 24)
        ui.plate(tag, CHIP._replace(radius=12))
        ui.text(str(count), tag.cx, tag.cy, numerals(18), MAIN, CENTRE)


def draw_sectors(ui: Frame, table: Table) -> None:
    corner = layout.SECTORS.part(layout.SECTORS.w - 50, 7, 42, 34)
    controls = []
    if table.remembers:
        explain = _("The cards that nobody has seen, the reserve and the council's deck.")
        controls.append(table.deck_control(Deck.UNSEEN, "unseen", corner, _("Still face down"), explain))
        controls[0].label, controls[0].key = glyph("library"), keys.UNSEEN
    position = table.position
    private = table.two_people and table.star_chart and not table.screen.open_book and table.deciding
    if private and position.phase in (Phase.SECTOR, Phase.CARD, Phase.BUILD) and position.player.fit.modules[SENSOR]:
        tip = partial(Tip, _("Your own star chart"), _("With what only your Sensor has seen, behind the curtain."))
        toggle, box = partial(table.toggle, Panel.OWN_CHART), corner.moved(-48, 0)
        controls.append(Control("own chart", box, toggle, icon("module-sensor"), key=keys.OWN_CHART, tip=tip))
    (draw_pile if shows_pile(table) else _draw_piles)(ui, table, layout.SECTORS.w - 28 - 48 * len(controls))
    for control in controls:
        button(ui, control, ACCENT if control.id == "own chart" and table.panel is Panel.OWN_CHART else QUIET)


def _draw_piles(ui: Frame, table: Table, title_width: float) -> None:
    flight, size = table.playback.flight, table.numbers.sector_size
    ui.plate(layout.SECTORS, PANEL)
    heading(ui, layout.SECTORS, _("Sectors"), title_width)
    explain = _("A face-down pile of {size} cards. It is shuffled after every flight, but keeps its cards.").format(
        size=size
    )
    for sector, box in enumerate(layout.PILES):
        flown = flight is not None and flight.sector == sector
        control = table.sector_choice(sector, f"pile {sector + 1}", box)
        control.tip = partial(Tip, sector_name(sector), explain)
        ui.add(control)
        if glow := 1 if flown else ui.warmth(control.id) * bool(control.action):
            ui.plate(box.inset(-3), halo("#a8fff0", radius=9, edge=3, reach=12), glow)
        _pile(ui, box, sector, size - len(flight.row) if flight and flown else None)
        ui.text(sector_name(sector), box.cx, box.bottom + 19, bold(20), GO if flown else MAIN, CENTRE, 88)
    _pile(ui, layout.RESERVE, None, len(table.position.reserve))
    ui.text(_("Reserve"), layout.RESERVE.cx, layout.RESERVE.bottom + 19, SMALL, SECOND, CENTRE, 84)
    explain = _(
        "Every card that is taken from a sector is replaced from here. The deeper cards are the more dangerous."
    )
    ui.add(table.deck_control(Deck.RESERVE, "reserve", layout.RESERVE, _("Reserve"), explain))


def draw_gauges(ui: Frame, table: Table) -> None:
    box, position, flight = layout.GAUGES, table.position, table.playback.flight
    player = table.playback.players[position.active]
    roll = 0 if table.playback.die_tumbles else position.roll
    ui.plate(box, PANEL)
    ui.icon(f"die-yellow-{roll or 'blank'}", box.x + 54, box.y + 52, 72, alpha=1 if roll else 0.3)
    ui.text(_("Speed").upper(), box.x + 104, box.y + 27, SMALL_HEADING, SECOND)
    total = flight.speed if flight else speed(player.fit, roll)
    ui.text(str(total) if roll else "?", box.x + 104, box.y + 67, numerals(48), MAIN if roll else OFF)
    boosters = total - roll
    ui.text(_("{count} on the die").format(count=roll or "?"), box.x + 146, box.y + 55, SMALL, SECOND, width=130)
    ui.text(_("+{count} by boosters").format(count=boosters), box.x + 146, box.y + 78, SMALL, SECOND, width=130)
    ui.add(Control("speed", box.part(0, 0, box.w, 100), tip=partial(tips.speed_tip, player, roll)))

    ui.fill(box.part(16, 102, box.w - 32, 1), "#ffffff20")
    most = actions(table.numbers, player.fit)
    over = not flight and position.phase in (Phase.BUILD, Phase.OFFER, Phase.OVER)
    left = flight.actions if flight else 0 if over else most
    ui.text(_("Actions").upper(), box.x + 18, box.y + 123, SMALL_HEADING, SECOND)
    words = _("Flight over") if over else _("{left} of {most} left").format(left=left, most=max(most, left))
    ui.text(words, box.x + 18, box.y + 149, bold(22), SECOND if over else MAIN, width=116)
    for pip in range(most):
        x = box.right - 30 - 34 * (most - 1 - pip)
        ui.icon("icon-action", x, box.y + 135, 36, GREY, 0.3)
        ui.icon("icon-action", x, box.y + 135, 36, alpha=ui.fade(("pip", pip), pip < left, 240))
    explain = _("Each use of a card, such as a deal or a colony, takes one. The flight ends when the last is spent.")
    ui.add(Control("actions", box.part(0, 104, box.w, 66), tip=partial(Tip, _("Actions"), explain)))


def draw_costs_button(ui: Frame, table: Table) -> None:
    label = f"{glyph('wrench')} {_('Build costs')}"
    toggle, tip = partial(table.toggle, Panel.COSTS), partial(tips.costs_tip, table.numbers)
    control = Control("costs", layout.COSTS, toggle, label, key=keys.COSTS, tip=tip)
    if len(table.position.players[table.owner].fit.omitted) < table.numbers.omissions:
        control.refusal = _("the modules are not chosen yet")
    button(ui, control, ACCENT if table.panel is Panel.COSTS else QUIET)


def draw_current_card(ui: Frame, table: Table) -> None:
    """Beside the build costs, the card that the player may be shopping at."""
    box, flight = layout.POSTS, table.playback.flight
    ui.plate(box, PANEL)
    if flight and flight.row and table.position.phase is Phase.CARD:
        heading(ui, box, _("Current card"))
        ui.pose(large_card(flight.here, table.stakes), (box.cx, box.y + 216))
    else:
        landed = table.position.phase is Phase.BUILD
        words = _("Close this to build.") if landed else _("Shop in flight, then build once you have landed.")
        ui.paragraph(words, box.part(28, 60, box.w - 56, 310), colour=SECOND, align=CENTRE, valign=0.5)
    button(ui, Control("close costs", box.part(54, 416, 224, 46), partial(table.toggle, Panel.COSTS), _("Close")))


def draw_sensor_note(ui: Frame, table: Table) -> None:
    """Both players may know where the Sensor's cards went."""
    turn = takewhile(lambda event: not isinstance(event, told.TookOff), table.playback.past())
    on_top = [event.on_top for event in turn if isinstance(event, told.PutBack)] if table.playback.flight else []
    if on_top:
        words = _("{top} on top, {bottom} at the bottom").format(top=sum(on_top), bottom=len(on_top) - sum(on_top))
        box = layout.NOTE
        ui.plate(box, PANEL._replace(cut=8))
        ui.text(f"{icon('module-sensor')} {words}", box.cx, box.cy, bold(20), SECOND, CENTRE, box.w - 16)
