"""What is drawn over every scene for the control under attention: its focus ring, its tip and the shortcuts."""

from functools import lru_cache
from itertools import product

from pygame import FRect

from starfarers.language import _
from starfarers.ui.kit.box import TABLE, Box
from starfarers.ui.kit.canvas import CENTRE, RIGHT
from starfarers.ui.kit.controls import Control, Tip
from starfarers.ui.kit.fonts import LABEL, SMALL, TEXT, bold, display
from starfarers.ui.kit.frame import Frame
from starfarers.ui.kit.palette import ALERT, INK, MAIN, OFF, SECOND
from starfarers.ui.kit.plates import SHEET, Plate
from starfarers.wording.hardware import sentence
from starfarers.wording.keys import key_name
from starfarers.wording.markup import glyph

_WIDTH, _PAD, _ROW, _CARDS_ACROSS = 400, 16, 30, 6
_GAP, _BELOW, _DETOUR, _PREVIEW_DETOUR = 12, 4, 80, 400
_RING = Plate(border=MAIN, radius=8, edge=3, glow="#000000e0", reach=6)
_KEYCAP = Plate("#f2f6ff", "#b8c4dc", "#0a1022", radius=5)
_SHIFT = f'<path d="M8,1L15,9H11V15H5V9H1Z" fill="none" stroke="{INK}" stroke-width="1.6"/>'
_TITLE = display(24)


def draw_attention(ui: Frame, space_is_enter: bool) -> None:
    router = ui.router
    control = ui.controls.get(ui.attended or "")
    if control and router.by_keyboard:
        ui.plate(control.box.inset(-4), _RING)
    if router.by_keyboard and not router.typing:
        space_is_taken = space_is_enter and control and control.action
        for other in ui.controls.values():
            overruled = other.key == "Space" and space_is_taken and other is not control
            if other.key and other.action and not other.refusal and not overruled:
                _keycap(ui, other)
    # A control on which the focus only rests does not explain itself unasked.
    if not control or (router.by_keyboard and control.id != router.focused):
        return
    if ui.now >= router.tip_at:
        _draw_tip(ui, control)
    else:
        ui.wake_in(router.tip_at - ui.now)


def _keycap(ui: Frame, control: Control) -> None:
    name = key_name(control.key).removeprefix("Shift+")
    shift = 16 * control.key.startswith("Shift+")
    width = max(round(ui.measure(name, LABEL)[0]) + 8, 22 - shift // 4) + shift
    cap = Box(control.box.right - width + 5, max(control.box.y - 13, 0), width, 22)
    ui.plate(cap, _KEYCAP)
    ui.text(name, cap.cx + shift / 2, cap.cy, LABEL, INK, CENTRE)
    if shift:
        ui.vector(cap.part(3, 3, 16, 16), _SHIFT)


def _draw_tip(ui: Frame, control: Control) -> Box | None:
    """Returns where it is, if there is one."""
    tip = control.tip() if control.tip else Tip()
    refusal = f"{glyph('cross')} {sentence(control.refusal)}" if control.refusal else ""
    key = (
        _("Key: {key}").format(key=key_name(control.key))
        if control.key and not (control.refusal or ui.router.by_keyboard)
        else ""
    )
    above = [(tip.title, _TITLE, MAIN), (tip.text, TEXT, SECOND)]
    below = [(refusal, bold(20), ALERT), (key, SMALL, OFF)]
    sizes = {words: ui.measure(words, font, _WIDTH, 600) for words, font, _colour in above + below if words}
    if not sizes and not tip.rows and not tip.cards:
        return None
    row_widths = [ui.measure(label, TEXT)[0] + ui.measure(value, bold(20))[0] + 40 for label, value in tip.rows]
    width = round(max([w for w, _h in sizes.values()] + row_widths, default=0))
    height = round(sum(h + 4 for _w, h in sizes.values())) + _ROW * len(tip.rows)
    across = min(len(tip.cards), _CARDS_ACROSS)
    cell_w = tip.cards[0].width + 10 if tip.cards else 0
    cell_h = tip.cards[0].height + 10 if tip.cards else 0
    cards_w, cards_h = across * cell_w, -(-len(tip.cards) // _CARDS_ACROSS) * cell_h - 10
    size = cards_w + width + 2 * _PAD + (4 if width else -10), max(height, cards_h) + 2 * _PAD - 4
    buttons = tuple(other.box for other in ui.controls.values() if other.action or other.usable)
    in_view = tuple(other.box for other in ui.controls.values() if other.kept_in_view)
    # The dials show the preview.
    box = _placed(control.box, size, buttons, in_view, _PREVIEW_DETOUR if any(control.preview) else _DETOUR)

    with ui.faded(ui.fade(("tip", control.id), 1, 120, start=0)):
        if not box.meets(control.box.inset(-2 * _GAP)) and not ui.router.by_keyboard:
            # From afar, it must show what it speaks of.
            ui.plate(control.box.inset(-3), _RING._replace(border=SECOND, edge=2))
        ui.plate(box, SHEET._replace(cut=10, reach=16))
        for index, card in enumerate(tip.cards):
            row, column = divmod(index, _CARDS_ACROSS)
            ui.pose(card, (box.x + _PAD - 5 + cell_w * (column + 0.5), box.y + _PAD - 7 + cell_h * (row + 0.5)))
        x, y = box.x + _PAD + cards_w + 4 * bool(tip.cards), box.y + _PAD - 2
        for part in (above, None, below):
            for words, font, colour in part or ():
                if words:
                    y = ui.paragraph(words, Box(x, y, _WIDTH, 600), font, colour).bottom + 4
            for label, value in tip.rows if part is None else ():
                ui.text(label, x, y + _ROW / 2, TEXT, SECOND)
                ui.text(value, x + width, y + _ROW / 2, bold(20), MAIN, RIGHT)
                y += _ROW
    return box


@lru_cache(maxsize=8)
def _placed(
    anchor: Box, size: tuple[float, float], buttons: tuple[Box, ...], in_view: tuple[Box, ...], detour: float
) -> Box:
    """As near to the control as it can be without covering a button. It goes a `detour` round what is `in_view`."""
    (width, height), room = size, TABLE.inset(8)
    taken = [anchor.inset(-_GAP), *(box.inset(-2) for box in buttons)]
    xs = {anchor.cx - width / 2, *(x for box in (*taken, *in_view) for x in (box.x - width, box.right))}
    ys = {anchor.cy - height / 2, *(y for box in (*taken, *in_view) for y in (box.y - height, box.bottom))}
    across = [_step(x, width, room.x, room.right, anchor.x, anchor.right) for x in xs]
    down = [_step(y, height, room.y, room.bottom, anchor.y, anchor.bottom) for y in ys]
    never, seldom = ([FRect(box.inset(1)) for box in boxes] for boxes in (taken, in_view))
    free = [
        (far + further + _BELOW * (y >= anchor.y) + detour * (rect.collidelist(seldom) >= 0), x, y)
        for (x, far), (y, further) in product(across, down)
        if (rect := FRect(x, y, width, height)).collidelist(never) < 0
    ]
    return Box(*min(free)[1:], *size) if free else Box.around(*room.centre, *size)


def _step(at: float, length: float, least: float, most: float, start: float, end: float) -> tuple[float, float]:
    """Along one side of the table: the place, kept within bounds, and how far it is from the control."""
    at = min(max(at, least), most - length)
    gap = max(start - at - length, at - end, 0)
    return at, gap + abs(at + length / 2 - (start + end) / 2) / 4
