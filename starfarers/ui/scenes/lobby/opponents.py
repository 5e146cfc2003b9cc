"""Choosing the opponent: a rival from the ladder, or a friend at this screen or at another."""

from collections.abc import Callable
from functools import partial

from starfarers.ai.bots.rivals import Rival, ladder
from starfarers.engine.model.names import seat_name
from starfarers.engine.model.pieces import SEATS
from starfarers.language import N_, _
from starfarers.storage.saved import LONGEST_NAME
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, QUIET, button, choices, surface
from starfarers.ui.kit.canvas import Canvas, drawing
from starfarers.ui.kit.fonts import LABEL, TEXT, body, bold, display, numerals, unkerned
from starfarers.ui.kit.palette import GO, INK, MAIN, OFF, REWARD, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import TILE, Plate
from starfarers.ui.scenes.lobby.draft import FRIEND, LINKED, OPPONENT, RIVAL, USER, Draft
from starfarers.wording.markup import glyph

_LEVELS = {
    "beginner": N_("Beginner"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}
_TAG = Plate("#0a1022e0", "#0a1022e0", REWARD, radius=11, edge=1)
_FACE = 100


@drawing(_FACE, _FACE, 10)
def _portrait(canvas: Canvas, rival_id: str) -> None:
    canvas.image(f"rival-{rival_id}", Box(0, 0, _FACE, _FACE))


def draw_portrait(ui: Frame, rival: Rival, cx: float, cy: float, side: float) -> None:
    ui.pose(_portrait(rival.id), (cx, cy), zoom=side / _FACE)


def level_of(rival: Rival) -> str:
    return _(_LEVELS[rival.level]) if rival.level else ""


def standing(rival: Rival) -> str:
    return "  ·  ".join(filter(None, [_("Rating {number}").format(number=rival.rating), level_of(rival)]))


def draw_tick(ui: Frame, cx: float, cy: float) -> None:
    """On what is chosen, so that colour is not the only sign."""
    ui.plate(Box.around(cx, cy, 32, 32), Plate(GO, GO, INK, radius=16))
    ui.icon("glyph-check", cx, cy, 22, INK)


def _draw_rung(ui: Frame, draft: Draft, rival: Rival, cell: Box) -> None:
    chosen, name = rival is draft.rival, str(rival.name)
    tip = partial(Tip, name, f"{standing(rival)}\n{rival.style}")
    control = Control(f"rival:{rival.id}", cell, partial(setattr, draft, "rival", rival), name, tip=tip)
    box = surface(ui, control, ACCENT if chosen else QUIET)
    draw_portrait(ui, rival, box.cx, box.y + 51, 90)
    if level := level_of(rival):
        ui.plate(Box.around(box.cx, box.y + 85, 92, 24), _TAG)
        ui.text(level, box.cx, box.y + 84, LABEL, REWARD, CENTRE, 88)
    ui.text(name, box.cx, box.bottom - 36, bold(20), MAIN, CENTRE, box.w - 12)
    ui.text(str(rival.rating), box.cx, box.bottom - 15, unkerned(LABEL), SECOND, CENTRE)
    if chosen:
        draw_tick(ui, box.right - 20, box.y + 20)


def _draw_ladder(ui: Frame, _app: App, draft: Draft, box: Box) -> None:
    rivals, rival = ladder(), draft.rival
    for each, cell in zip(rivals, box._replace(h=300).grid(-(-len(rivals) // 2), 2, 8), strict=False):
        _draw_rung(ui, draft, each, cell)
    foot = box.part(0, 314, box.w, box.h - 314)
    draw_portrait(ui, rival, foot.x + foot.h / 2, foot.cy, foot.h)
    x = foot.x + foot.h + 20
    name = ui.text(str(rival.name), x, foot.y + 22, display(32))
    ui.text(standing(rival), name.right + 20, foot.y + 24, numerals(22), REWARD)
    ui.text(str(rival.style), x, foot.y + 64, body(24), SECOND, width=foot.right - x)


def _name_field(ui: Frame, app: App, draft: Draft, entrant: int, box: Box, hint: str) -> None:
    rename = partial(draft.names.__setitem__, entrant)
    app.forms.text_field(ui, f"name {entrant}", box, draft.names[entrant], hint, LONGEST_NAME, rename)


def _draw_friend(ui: Frame, app: App, draft: Draft, box: Box) -> None:
    orders = _("takes the first turn"), _("takes the second turn")
    for seat, order in zip(SEATS, orders, strict=True):
        x, name = box.cx + 400 * seat - 200, seat_name(seat)
        if draft.begins is not None:
            name = f"{name}  ·  {draft.label(draft.begins ^ seat)}"
        ui.icon(f"crest-{seat}", x, box.y + 160, 128)
        ui.text(name, x, box.y + 254, display(28), SEAT_COLOURS[seat], CENTRE, 380)
        ui.text(order, x, box.y + 290, TEXT, SECOND, CENTRE)
    _name_field(ui, app, draft, OPPONENT, box.part(_KINDS_X, 0, box.w - _KINDS_X, 54), _("Your friend's name"))
    words = _("You take turns at this screen. Whatever only one of you may see waits behind a curtain.")
    ui.text(words, box.cx, box.bottom - 56, body(24), SECOND, CENTRE, box.w)
    words = _("Without a name, you go by your ship's: Moon or Sun.")
    ui.text(words, box.cx, box.bottom - 20, TEXT, OFF, CENTRE, box.w)


def _draw_linked(ui: Frame, app: App, _draft: Draft, box: Box) -> None:
    hosting, joining = box.part(0, 8, box.w, box.h - 56).grid(2, gap=16)
    sides = (
        (
            hosting,
            "globe",
            _("You host"),
            _("Set the game up here and press Host a game. You get an invitation for your friend."),
        ),
        (joining, "person", _("Your friend hosts"), _("They choose the set-up. You need only their invitation.")),
    )
    for side, sign, title, words in sides:
        ui.plate(side, QUIET.plate)
        ui.icon(f"glyph-{sign}", side.cx, side.y + 66, 72, GO)
        ui.text(title, side.cx, side.y + 138, display(30), MAIN, CENTRE, side.w - 40)
        ui.paragraph(words, side.part(36, 170, side.w - 72, 96), body(24), SECOND, CENTRE)
    place = Box.around(joining.cx, joining.bottom - 52, 280, 54)
    button(ui, Control("join", place, app.join, _("Join a game"), key="J"), ACCENT, bold(24))
    words = _("On the same network or a VPN, or through a forwarded port. There is no server and no account.")
    ui.text(words, box.cx, box.bottom - 20, TEXT, OFF, CENTRE, box.w)


_KINDS_X = 420
_KINDS: dict[str, tuple[str, str, Callable[[Frame, App, Draft, Box], None]]] = {
    RIVAL: ("computer", N_("A rival"), _draw_ladder),
    FRIEND: ("person", N_("A friend"), _draw_friend),
    LINKED: ("globe", N_("Network"), _draw_linked),
}
"""Each kind of opponent has a sign, a name, and a pane."""


def draw_opponent(ui: Frame, app: App, draft: Draft, panel: Box) -> None:
    ui.plate(panel, TILE)
    box = panel.inset(20, 18)
    own = box.part(0, 0, 300, 54)
    if stand_in := draft.rival_as(USER):
        draw_portrait(ui, stand_in, own.x + 27, own.cy, 54)
        ui.text(draft.label(USER), own.x + 68, own.cy, display(28), width=own.w - 68)
    else:
        _name_field(ui, app, draft, USER, own, _("Your name"))
    ui.text(_("against"), own.right + 60, own.cy, bold(24), SECOND, CENTRE, 110)
    kinds = {kind: f"{glyph(sign)} {_(name)}" for kind, (sign, name, _pane) in _KINDS.items()}
    row = box.part(_KINDS_X, 0, box.w - _KINDS_X, 54)
    choices(ui, "opponent", row, kinds, draft.opponent, partial(setattr, draft, "opponent"))
    _KINDS[draft.opponent][2](ui, app, draft, box.part(0, 68, box.w, box.h - 68))
