"""Buttons, switches and rows of choices."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from starfarers.ui.kit.box import Box
from starfarers.ui.kit.canvas import CENTRE, LEFT
from starfarers.ui.kit.controls import Control, Tip
from starfarers.ui.kit.fonts import BUTTON, Font, bold
from starfarers.ui.kit.frame import Frame
from starfarers.ui.kit.palette import ALERT, GO, INK, LINE, MAIN, OFF, REWARD, SECOND
from starfarers.ui.kit.plates import Plate, halo
from starfarers.wording.markup import glyph

T = TypeVar("T")


class Look(NamedTuple):
    plate: Plate
    ink: str = MAIN
    shine: str = "#9cc8ff"


PLAIN = Look(Plate("#2a3c72", "#182550", "#56699c", cut=8))
QUIET = Look(Plate("#1b2850e0", "#111a3ae0", "#3f5280", cut=8))
ACCENT = Look(Plate("#135060", "#0c2c40", GO, cut=8), MAIN, GO)
PRIMARY = Look(Plate("#86f8e6", "#30c4b0", "#b8fff4", cut=8, glow="#56e6d270", reach=12), INK, GO)
GOLD = Look(Plate("#ffe29a", "#f0a43a", "#fff0c0", cut=10, glow="#ffc45c70", reach=16), "#2a1604", REWARD)
PERIL = Look(Plate("#6a2030", "#3a1222", "#ff6464", cut=8), MAIN, ALERT)
DISABLED = Look(Plate("#111a34c0", "#0d142ac0", "#2a3858", cut=8), OFF)


def surface(ui: Frame, control: Control, look: Look) -> Box:
    """Lists the control and draws its plate. Returns where the plate is, lifted or sunk, for what goes on it."""
    ui.add(control)
    box = control.box
    if control.refusal or not control.action:
        ui.plate(box, look.plate)
        return box
    warmth = ui.warmth(control.id)
    if not ui.reduced:
        box = box.moved(0, 2 if ui.is_pressed(control.id) else -min(box.h / 20, 4) * warmth)
    ui.plate(box, look.plate)
    if warmth:
        ui.plate(box, halo(look.shine, look.plate.radius, look.plate.cut, 1.5, 14), warmth)
    return box


def button(ui: Frame, control: Control, look: Look = PLAIN, font: Font = BUTTON, align: float = CENTRE) -> None:
    look = DISABLED if control.refusal else look
    box = surface(ui, control, look)
    inset = 6 if align == CENTRE else 26
    ui.text(
        control.label, box.x + inset + (box.w - 2 * inset) * align, box.cy, font, look.ink, align, box.w - 2 * inset
    )


def button_row(
    ui: Frame,
    buttons: list[tuple[Control, Look]],
    edge: float,
    y: float,
    height: float = 42,
    align: float = 1,
    gap: float = 9,
) -> float:
    """Buttons as wide as their labels, lined up at `edge`. Returns the row's left end."""
    widths = [
        max(round(ui.measure(control.label, BUTTON)[0]) + height * 0.7, height, control.least_width)
        for control, _ in buttons
    ]
    left = x = edge - (sum(widths) + gap * (len(widths) - 1)) * align
    for (control, look), width in zip(buttons, widths, strict=True):
        control.box = Box(x, y, width, height)
        button(ui, control, look)
        x += width + gap
    return left


def choices(
    ui: Frame,
    id_: str,
    box: Box,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    explain: Callable[[T], Tip] | None = None,
) -> None:
    """A row of which one is chosen, and ticked so that colour is not the only sign."""
    for cell, (value, label) in zip(box.grid(len(options), gap=8), options.items(), strict=True):
        label = f"{glyph('check')} {label}" if value == chosen else label
        control = Control(
            f"{id_}:{value}", cell, partial(choose, value), label, tip=explain and partial(explain, value)
        )
        button(ui, control, ACCENT if value == chosen else QUIET)


def switch(ui: Frame, id_: str, box: Box, label: str, on: bool, flip: Callable[[bool], object], note: str = "") -> None:
    ui.add(Control(id_, box, partial(flip, not on), label, tip=partial(Tip, label, note) if note else None))
    track = Box(box.right - 64, box.cy - 16, 64, 32)
    ui.plate(track, Plate("#1f9c8c", "#15786c", GO, radius=16) if on else Plate("#0c142e", "#0c142e", LINE, radius=16))
    if warmth := ui.warmth(id_):
        ui.plate(track, halo(GO, 16, edge=1.5, reach=12), warmth)
    x = track.x + 16 + 32 * ui.glide((id_, "knob"), on, 120)
    ui.plate(Box.around(x, track.cy, 24, 24), Plate(MAIN if on else OFF, MAIN if on else OFF, radius=12))
    if on:
        ui.icon("glyph-check", x, track.cy, 18, INK)
    ui.text(label, box.x, box.cy, bold(24), MAIN if on else SECOND, LEFT, box.w - 80)


def jump_key(ui: Frame, key: str, group: list[str]) -> None:
    """Gives the first usable control of the group a key that only moves the focus there."""
    first = next((control for id_ in group if (control := ui.controls.get(id_)) and control.usable), None)
    if first:
        first.key, first.key_only_focuses = key, True
