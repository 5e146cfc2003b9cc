"""The flight row."""

from functools import partial

from starfarers.engine.model import events as told
from starfarers.engine.model.cards import Pirate, Sighting, face_down
from starfarers.engine.model.events import Visit
from starfarers.engine.model.position import Flight, Phase
from starfarers.language import _
from starfarers.ui.cardfaces import PIRATE_RED, SMALL_CARD, card_back, card_tip, small_card
from starfarers.ui.kit import CENTRE, Box, Control, Frame, Point
from starfarers.ui.kit.fonts import numerals
from starfarers.ui.kit.motion import between, ease_out
from starfarers.ui.kit.palette import REWARD, SECOND
from starfarers.ui.kit.plates import Plate, halo
from starfarers.ui.table import layout
from starfarers.ui.table.state import Table
from starfarers.ui.table.widgets import breath, pill

CURRENT_ZOOM, _TURNED_WIDTH, _SLOT_WIDTH, _WIDEST_GAP = 1.14, 176, 100, 34
DASHED = 'fill="#0a1022" fill-opacity=".6" stroke="#6c7eac" stroke-width="1.5" stroke-dasharray="6 6"'
_EMPTY = f'<rect x="1" y="1" width="98" height="138" rx="8" {DASHED}/>'


def places(row: tuple[Visit, ...], slots: int) -> list[float]:
    """The x of each card's middle, and then of each place that the flight can still fill."""
    widths: list[float] = [_TURNED_WIDTH if visit.turned else SMALL_CARD.w for visit in row]
    if row and not row[-1].turned:
        widths[-1] *= CURRENT_ZOOM
    widths += [_SLOT_WIDTH] * (slots - len(row))
    gap = min((layout.ROW.w - 32 - sum(widths)) / max(len(widths) - 1, 1), _WIDEST_GAP)
    return [layout.ROW.x + 20 + sum(widths[:index]) + gap * index + width / 2 for index, width in enumerate(widths)]


def current_card(table: Table, flight: Flight) -> Sighting:
    """A pirate lies face down until it is paid or fought, even for a player whose Sensor has seen it."""
    card = flight.here
    return face_down(card.ransom) if isinstance(card, Pirate) and table.position.phase is Phase.PIRATE else card


def draw_row(ui: Frame, table: Table, flight: Flight, hostile: bool) -> None:
    y, turn, colour = layout.ROW.cy, table.position.turn, PIRATE_RED if hostile else "#7dfff0"
    xs = [ui.glide((turn, "place", index), x, 240) for index, x in enumerate(places(flight.row, flight.speed))]
    flown = xs[len(flight.row) - 1] if flight.row else layout.ROW.x
    with ui.clipped(Box(layout.ROW.x, y - 12, flown - layout.ROW.x, 24)):
        ui.plate(Box(layout.ROW.x, y - 1.5, layout.ROW.w, 3), Plate(colour, colour, glow=colour + "90", reach=8))
    for index in range(len(flight.row), flight.speed):
        for dot in (10, 22) if index and xs[index] - xs[index - 1] > 130 else ():
            ui.fill(Box.around(xs[index] - _SLOT_WIDTH / 2 - dot, y, 3, 3), SECOND)
        ui.vector(Box.around(xs[index], y, _SLOT_WIDTH, 140), _EMPTY)
        ui.icon("glyph-star", xs[index], y - 14, 44, "#4c5c8c")
        ui.text(str(index + 1), xs[index], y + 40, numerals(22), SECOND, CENTRE)
    for index, visit in enumerate(flight.row):
        current = index == len(flight.row) - 1
        card = current_card(table, flight) if current else visit.card
        angle = ui.glide((turn, "turned", index), 45 * visit.turned, 240)
        box = Box.around(xs[index], y, SMALL_CARD.w, SMALL_CARD.h)
        if visit.turned:
            ui.icon("icon-action", xs[index] + 58, y + 66, 30)
        if current and _draw_arrival(ui, table, flight, visit, box.centre):
            continue
        if visit.taken and not isinstance(card, Pirate):
            ui.vector(Box.around(xs[index], y, _SLOT_WIDTH, 140), _EMPTY)
            continue
        zoom = CURRENT_ZOOM if current and not angle else 1
        if zoom > 1:
            ui.plate(
                Box.around(*box.centre, box.w * zoom + 6, box.h * zoom + 6),
                halo(colour, radius=13, edge=3, reach=18),
                breath(ui),
            )
        ui.pose(small_card(card, table.stakes), box.centre, angle, zoom, moving=angle not in (0, 45))
        if visit.replacement:
            pill(ui, _("New"), *((box.x + 34, box.y + 10) if visit.turned else (box.right + 6, box.y + 100)), REWARD)
        note = _("It came from the reserve, and cannot be used in this flight.") if visit.replacement else ""
        shown = Box.around(*box.centre, box.w * zoom, box.h * zoom)
        ui.add(Control(f"row {index}", shown, tip=partial(card_tip, card, note, table.stakes)))


def _draw_arrival(ui: Frame, table: Table, flight: Flight, visit: Visit, at: Point) -> bool:
    """Draws the current card if it is still sliding from its pile or being turned over."""
    event, t = table.playback.event, table.playback.progress()
    if ui.reduced or not isinstance(event, told.CardRevealed | told.Refilled | told.RansomPaid | told.PirateDefied):
        return False
    if isinstance(event, told.RansomPaid | told.PirateDefied):
        t, back, start = (
            between(t, 0, 0.4 if isinstance(event, told.RansomPaid) else 1),
            small_card(face_down(event.pirate.ransom)),
            at,
        )
    else:
        pile = None if isinstance(event, told.Refilled) else flight.sector
        back, start = card_back(pile), (layout.RESERVE if pile is None else layout.PILES[pile]).centre
    if t == 1:
        return False
    slide, flip = ease_out(t), between(t, 0.25, 0.95)
    size = 1 if visit.turned else CURRENT_ZOOM
    ui.pose(
        back if flip < 0.5 else small_card(current_card(table, flight), table.stakes),
        (start[0] + (at[0] - start[0]) * slide, start[1] + (at[1] - start[1]) * slide),
        45 * visit.turned * slide,
        size if start == at else 0.57 + (size - 0.57) * slide,
        max(abs(2 * flip - 1), 0.02),
        moving=True,
    )
    return True
