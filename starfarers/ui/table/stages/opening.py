"""The stage before the flight: the yellow die, and what it makes."""

from functools import partial

from starfarers.engine.model import events as told
from starfarers.engine.model.pieces import ENTERTAINMENT, SEATS, Seat
from starfarers.engine.model.position import Phase
from starfarers.engine.rules.production import working_modules
from starfarers.language import _
from starfarers.ui.kit import CENTRE, Box, Control, Frame, Point, Tip
from starfarers.ui.kit.buttons import QUIET, button
from starfarers.ui.kit.fonts import TEXT, bold, display, numerals
from starfarers.ui.kit.motion import between
from starfarers.ui.kit.palette import GO, MAIN, OFF, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import PANEL, READY, TILE, halo
from starfarers.ui.table import layout
from starfarers.ui.table.playback import DIE_RESTS
from starfarers.ui.table.state import Table
from starfarers.ui.table.widgets import breath, tumble
from starfarers.wording import keys
from starfarers.wording.markup import coloured, crest, glyph, icon, mark
from starfarers.wording.recap import recap

DIE: Point = (layout.STAGE.cx, 290)


def draw_production(ui: Frame, table: Table) -> None:
    position, playback = table.position, table.playback
    t = between(playback.progress(told.Rolled), 0, DIE_RESTS)
    face = position.roll if t == 1 else 0
    for seat in SEATS:
        _draw_yield(ui, table, seat, Box(340 + 812 * seat, 130, 380, 300), face)
    box = Box.around(*DIE, 190, 190)
    if position.phase is Phase.ROLL:
        explain = _("Both players produce on the number rolled. It also sets this flight's speed.")
        ui.add(table.choice("die", table.roll, box=box, tip=partial(Tip, _("Yellow die"), explain)))
        if table.deciding:
            ui.plate(box.inset(8), halo(GO, radius=34, edge=2, reach=34), breath(ui))
        ui.icon("die-yellow-blank", DIE[0], DIE[1] - 6 * ui.warmth("die"), 190)
        ui.text("?", DIE[0], DIE[1] - 8 - 6 * ui.warmth("die"), numerals(92), "#5a3c08", CENTRE)
    else:
        tumble(ui, "yellow", table.numbers.yellow_die, position.roll, DIE, 190, t)
    if position.phase is Phase.PRODUCE and not playback.holding:
        own = table.bulletin.people == [position.actor]
        words = _("Your choice") if own else _("{name} chooses").format(name=table.names[position.actor])
        ui.text(words, DIE[0], DIE[1] + 130, display(34), SEAT_COLOURS[position.actor], CENTRE, 410)
    if line := recap(playback.turn_events(1), table.coloured_names):
        strip = Box(340, 456, 1192, 96)
        ui.plate(strip, PANEL)
        ui.paragraph(line, strip.part(22, 5, 940, 86), bold(22), valign=0.5)
        draw_look_again(ui, table, strip.part(980, 27, 196, 42))


def draw_look_again(ui: Frame, table: Table, box: Box) -> None:
    if table.look_again and (table.position.turn > 1 or table.position.phase is Phase.BUILD):
        label = f"{glyph('eye')} {_('See the flight')}"
        control = Control("look again", box, table.look_again, label, key=keys.LAST_FLIGHT)
        control.tip = lambda: Tip(text=recap(table.playback.last_flight(), table.coloured_names))
        button(ui, control, QUIET)


def _draw_yield(ui: Frame, table: Table, seat: Seat, box: Box, rolled: int) -> None:
    player = table.playback.players[seat]
    ui.plate(box, PANEL)
    title = table.about(seat, _("{name} produces"), _("You produce"))
    ui.text(f"{crest(seat)} {title}", box.x + 18, box.y + 32, display(24), SEAT_COLOURS[seat], width=box.w - 36)
    for face, row in enumerate(box.part(14, 62, box.w - 28, 224).grid(1, 3, 8), 1):
        ui.plate(row, READY if face == rolled else TILE)
        with ui.faded(0.5 if rolled and face != rolled else 1):
            ui.icon(f"die-yellow-{face}", row.x + 38, row.cy, 48)
            kinds = sorted({colony.resource for colony in player.colonies if colony.face == face})
            gains = [coloured("/", SECOND).join(map(mark, kinds))] * bool(kinds)
            if gains and face in table.numbers.encore_faces[player.fit.modules[ENTERTAINMENT]]:
                gains[0] += f" × 2{icon('module-entertainment')}"
            gains += [mark(shop.kind) for shop in working_modules(table.numbers, seat, player.fit, face)]
            font, colour = (numerals(32), MAIN) if gains else (TEXT, OFF)
            ui.text(" + ".join(gains) or _("nothing"), row.x + 80, row.cy, font, colour, width=row.w - 90)
