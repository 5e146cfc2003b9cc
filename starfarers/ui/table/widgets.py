"""Small things that many parts of the table draw: headings, pills, badges, a pulse and a tumbling die."""

from collections.abc import Sequence
from math import pi, sin

from starfarers.engine.model.pieces import Gear, Module, Ship
from starfarers.ui.kit import CENTRE, Box, Canvas, Frame, Point
from starfarers.ui.kit.fonts import HEADING, LABEL
from starfarers.ui.kit.motion import ease_out
from starfarers.ui.kit.palette import GO, INK, MAIN, SECOND, mixed
from starfarers.ui.kit.plates import Plate

SHIP_SPRITES = {Ship.COLONY: "ship-colony", Ship.TRADE: "ship-trade"}
GEAR_SIZES = {Gear.BOOSTER: (140, 70), Gear.CANNON: (110, 50)}
_BADGES = {1: Plate("#3f78d0", "#1c3a78", "#9cc8ff", radius=8), 2: Plate("#9460e0", "#43208c", "#d0b0ff", radius=8)}


def heading(c: Canvas, box: Box, text: str, width: float = 0) -> None:
    c.text(text.upper(), box.x + 18, box.y + 25, HEADING, SECOND, width=width or box.w - 36)


def pill(c: Canvas, text: str, right: float, y: float, colour: str = GO) -> Box:
    width = round(c.measure(text, LABEL)[0]) + 20
    box = Box(right - width, y - 13, width, 26)
    c.plate(box, Plate(mixed(colour, MAIN, 0.2), mixed(colour, INK, 0.12), radius=13))
    c.text(text, box.cx, y, LABEL, INK, CENTRE)
    return box


def module_badge(c: Canvas, module: Module, level: int, box: Box) -> None:
    c.plate(box, _BADGES[max(level, 1)])
    c.icon(f"module-{module}", box.cx, box.cy, box.w * 0.7)


def stage_pips(c: Canvas, box: Box, done: int, stages: int, colour: str) -> None:
    for index, cell in enumerate(box.grid(stages, gap=3)):
        c.plate(cell, Plate(colour, colour, radius=3) if index < done else Plate(border=SECOND, radius=3, edge=1))


def breath(ui: Frame) -> float:
    """The slow pulse of a halo."""
    return round(0.78 + 0.22 * sin(ui.loop() * 2 * pi / 17), 2)


def tumble(
    ui: Frame, colour: str, faces: Sequence[int], face: int, at: Point, side: float, t: float, twist: int = 1
) -> None:
    """A die that has come `t` of the way to rest on `face`."""
    if t >= 1 or ui.reduced:
        ui.icon(f"die-{colour}-{face if t >= 1 else 'blank'}", *at, side)
        return
    spin = ease_out(t)
    showing = face if t > 0.7 else faces[(int(spin * 9) * 2 + twist + int(spin * 4)) % len(faces)]
    hop = abs(sin(t * 2.5 * pi)) * (1 - t) ** 2 * side * 0.55
    place = (at[0] - twist * (1 - spin) * side * 0.3, at[1] - hop)
    ui.pose(ui.sprite(f"die-{colour}-{showing}", side, side), place, twist * 720 * (spin - 1), moving=True)
