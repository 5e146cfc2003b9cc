"""Words laid over the table: the computer's remarks, advice, and the ring that points at a control."""

from starfarers.engine.model.pieces import Seat
from starfarers.ui.kit import CENTRE, TABLE, Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, button_row
from starfarers.ui.kit.fonts import BUTTON, bold
from starfarers.ui.kit.palette import MAIN, REWARD, SEAT_COLOURS
from starfarers.ui.kit.plates import SHEET, halo
from starfarers.ui.table import layout
from starfarers.ui.table.portraits import draw_portrait
from starfarers.ui.table.widgets import breath
from starfarers.wording.markup import coloured, crest, glyph

_NEWS = Box(0, 0, 744, 140)


def _bubble(ui: Frame, text: str, colour: str, reply: Control | None = None) -> None:
    width, height = (round(side) for side in ui.measure(text, bold(22), 1100, 90))
    beside = round(ui.measure(reply.label, BUTTON)[0]) + 36 if reply else 0
    height = max(height, 42 * bool(reply))
    box = Box(layout.PROMPT.cx - (width + beside) / 2 - 20, layout.PROMPT.bottom + 8, width + beside + 40, height + 16)
    with ui.faded(ui.fade(("bubble", text), 1, 200, start=0)):
        ui.plate(box, SHEET._replace(border=colour, cut=10, reach=14))
        ui.paragraph(text, Box.around(box.cx - beside / 2, box.cy, 1100, 90), bold(22), MAIN, CENTRE, 0.5)
        if reply:
            button_row(ui, [(reply, ACCENT)], box.right - 10, box.cy - 21)


def draw_remark(ui: Frame, seat: Seat, remark: str, reply: Control | None = None) -> None:
    _bubble(ui, f"{crest(seat)} {remark}", SEAT_COLOURS[seat], reply)


def draw_news(ui: Frame, seat: Seat, news: str) -> None:
    """Over that seat's ship, so that the other's stays in view while they decide."""
    if not news:
        return
    width, height = (round(side) for side in ui.measure(news, bold(22), _NEWS.w, _NEWS.h))
    middle = layout.BETWEEN_SHIPS.cx + (layout.BETWEEN_SHIPS.w + _NEWS.w + 52) * (seat - 0.5)
    box = Box(middle - width / 2 - 20, layout.PROMPT.bottom + 8, width + 40, height + 16)
    with ui.faded(ui.fade(("news", news), 1, 200, start=0)):
        ui.plate(box, SHEET._replace(cut=10, reach=14))
        ui.paragraph(news, Box.around(*box.centre, _NEWS.w, _NEWS.h), bold(22), MAIN, CENTRE, 0.5)


def draw_speech(ui: Frame, seat: Seat, rival: str | None, words: str) -> None:
    """Just above the speaker's dock, where nothing is ever decided."""
    dock = layout.DOCKS[seat]
    box = Box(dock.x + 44, dock.y - 62, round(ui.measure(words, bold(22), 780)[0]) + 76, 50)
    with ui.faded(ui.fade(("speech", words), 1, 200, start=0)):
        ui.plate(box, SHEET._replace(border=SEAT_COLOURS[seat], cut=0, radius=16, reach=14))
        if rival:
            draw_portrait(ui, rival, seat, (box.x + 4, box.cy - 12), 84)
        else:
            ui.icon(f"crest-{seat}", box.x + 30, box.cy, 38)
        ui.text(words, box.x + 58, box.cy, bold(22), width=780)


def draw_advice(ui: Frame, text: str) -> None:
    _bubble(ui, f"{coloured(glyph('hint'), REWARD)} {text}", REWARD)


def point_at(ui: Frame, box: Box) -> None:
    """A ring and an arrow, so that the mark does not rest on colour."""
    ui.plate(box.inset(-5), halo(REWARD, radius=10, edge=4, reach=20), breath(ui))
    arrows = [
        arrow
        for gap in (24, 56)
        for arrow in (
            (Box.around(box.cx, box.y - gap, 40, 28), "M3,3H37L20,25Z"),
            (Box.around(box.cx, box.bottom + gap, 40, 28), "M3,25H37L20,3Z"),
            (Box.around(box.right + gap, box.cy, 28, 40), "M25,3V37L3,20Z"),
            (Box.around(box.x - gap, box.cy, 28, 40), "M3,3V37L25,20Z"),
        )
    ]
    others = [control for control in ui.controls.values() if not control.box.holds(box.centre)]
    # On another button, it would seem to mean that one.
    buttons = [control.box for control in others if control.action and control.box.h < (150 if control.usable else 70)]
    obstacles = buttons, [place for words, place in ui.texts if words], [control.box for control in others]

    def harm(arrow: tuple[Box, str]) -> tuple[bool, ...]:
        place = arrow[0]
        return not TABLE.inset(12).holds(place.centre), *(any(map(place.meets, boxes)) for boxes in obstacles)

    tip, path = min(arrows, key=harm)
    ui.vector(tip, f'<path d="{path}" fill="{REWARD}" stroke="#0a1022" stroke-width="3"/>')
