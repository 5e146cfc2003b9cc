"""The card backs, and the application's icon. Each sector has its own figure and emblem as well as its colour."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tools.art.canvas import Layer, Size, blend, blur, draw, drawing, grid, put, resize, save, wash
from tools.art.nebula import add_stars, gas_light, opaque, radiance
from tools.art.noise import step, vector
from tools.art.orbit import paint_system
from tools.art.planets import paint_globe
from tools.art.worlds import WORLDS

SIZE = (448, 628)
GOLD = ("#ffe8b0", "#c08c40")


@dataclass(frozen=True)
class Back:
    colour: str
    second: str
    corners: int  # of the figure behind the compass rose; 0 is a circle
    emblem: str  # a path within 40 units of the centre
    metal: tuple[str, str] = GOLD


CURTAINS = (
    "M-32,20 V-2 L-23,-12 V15Z M-18,13 V-18 L-7,-32 V12Z M-2,13 V-22 L9,-14 V18Z M14,20 V-10 L30,-22 V18Z M-30,26 "
    "Q-12,14 4,23 T28,24 Q16,36 0,29 T-30,26Z"
)
FLAME = (
    "M2,-38 C4,-18 26,-10 26,11 A26,25 0 0 1 -26,11 Q-26,-4 -16,-14 Q-15,-4 -10,-2 Q-14,-24 2,-38Z M0,4 Q-20,26 "
    "0,29 Q20,26 0,4Z"
)
WAVES = " ".join(f"M-32,{y} q16,-16 32,-2 t32,-2 v11 q-16,16 -32,2 t-32,2Z" for y in (-22, -3, 16))
EYE = (
    "M-38,0 Q0,-44 38,0 Q0,44 -38,0Z M-16,0 a16,16 0 1 0 32,0 a16,16 0 1 0 -32,0Z M0,-12 L4,-4 12,0 4,4 0,12 -4,4 "
    "-12,0 -4,-4Z"
)
STACK = "M0,-30 L32,-14 0,2 -32,-14Z M-32,1 l8,-4 24,12 24,-12 8,4 -32,16Z M-32,16 l8,-4 24,12 24,-12 8,4 -32,16Z"
BACKS = {
    "1": Back("#1ca890", "#38b860", 0, CURTAINS),
    "2": Back("#e06428", "#b82838", 3, FLAME),
    "3": Back("#2c64e0", "#2898d8", 4, WAVES),
    "4": Back("#8040e0", "#b040b0", 6, EYE),
    "reserve": Back("#707888", "#585c6c", 8, STACK, ("#e8ecf4", "#8890a4")),
}
NAMES = [*BACKS, "pirate"]


def _ink(body: str, size: Size = SIZE) -> Layer:
    """Draw round the middle of the canvas, with a shadow."""
    box = f"{-size[0] / 2} {-size[1] / 2} {size[0]} {size[1]}"
    ink = draw(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" stroke-linejoin="round">{body}</svg>', size)
    return put(wash("#04060f", 0.7 * np.roll(blur(ink[..., 3], 5), (4, 2), (0, 1))), ink)


def _spun(shape: str, count: int, start: float = 0) -> str:
    return "".join(f'<g transform="rotate({start + 360 * i / count})">{shape}</g>' for i in range(count))


def _points(length: float, width: float, light: str, dark: str, start: float = 0) -> str:
    halves = (
        f'<path d="M0,0 L{side * width},{-width} 0,{-length}Z" fill="{fill}"/>'
        for side, fill in ((-1, light), (1, dark))
    )
    return _spun("".join(halves), 4, start)


def _border(colour: str) -> str:
    line = "M0,-292 H178 L202,-268 V0 M150,-283 H174 L193,-264 V-240"
    corner = f'<path d="{line}" fill="none" stroke="{colour}" stroke-width="2" opacity="0.7"/>'
    return "".join(f'<g transform="scale({x} {y})">{corner}</g>' for x in (-1, 1) for y in (-1, 1))


def _figure(corners: int, radius: float, style: str) -> str:
    if not corners:
        return f'<circle r="{radius}" {style}/>'
    reach = radius * (1 + 2.7 / corners**2)
    angles = np.arange(corners) * 2 * np.pi / corners + (np.pi / 8 if corners == 8 else 0)
    return (
        f'<polygon points="{" ".join(f"{reach * np.sin(a):.1f},{-reach * np.cos(a):.1f}" for a in angles)}" {style}/>'
    )


def _sky(size: Size, colour: str, second: str, seed: int) -> Layer:
    light = gas_light(size, f"{colour} {second}", seed, 1.1) + 0.5 * radiance(
        size, (size[0] / 2, size[1] / 2), colour, 170
    )
    add_stars(light, 130, seed)
    return opaque(light)


def _sector(back: Back, seed: int) -> Layer:
    light, dark = back.metal
    deep, pale = blend(back.colour, "#060818", 0.78), blend(back.colour, "#ffffff", 0.55)
    body = _border(light) + _figure(
        back.corners, 160, f'fill="{deep}" fill-opacity="0.6" stroke="{light}" stroke-width="7"'
    )
    body += _figure(back.corners, 146, f'fill="none" stroke="{pale}" stroke-width="1.5"')
    body += _spun(f'<path d="M0,-84 v-9" stroke="{light}" stroke-width="1.6" opacity="0.8"/>', 48)
    body += (
        _points(128, 30, pale, back.colour, 45) + f'<g transform="scale(1 1.22)">{_points(192, 30, light, dark)}</g>'
    )
    body += f'<circle r="66" fill="{deep}" stroke="{light}" stroke-width="5"/>'
    body += (
        f'<path d="{back.emblem}" transform="scale(1.35)" fill="{blend(pale, "#ffffff", 0.6)}" fill-rule="evenodd"/>'
    )
    return put(_sky(SIZE, back.colour, back.second, seed), _ink(body))


def _pirate() -> Layer:
    medallion = _spun('<path d="M-11,-128 L0,-152 11,-128Z" fill="#e86058"/>', 16)
    medallion += '<circle r="128" fill="#24080e" stroke="#ff9484" stroke-width="5"/>'
    medallion += '<circle r="117" fill="none" stroke="#a03038" stroke-width="2"/>'
    card = put(
        _sky(SIZE, "#b82820", "#801840", 9),
        _ink(f'{_border("#ff9484")}<g transform="translate(0 -44)">{medallion}</g>'),
    )
    skull = draw(drawing("glyph-pirate"), (184, 184))
    skull[..., :3] *= vector(1, 0.92, 0.86) - grid((184, 184))[1][..., None] / 184 * vector(0.06, 0.2, 0.22)
    return put(card, skull, (224, 272))


def bake(name: str, assets: Path) -> None:
    back = _pirate() if name == "pirate" else _sector(BACKS[name], 30 + NAMES.index(name))
    save(back, assets / "art" / "backs" / f"{name}.webp", quality=88)


def bake_icon(assets: Path) -> None:
    size, world = (1024, 1024), WORLDS["poseidon"]
    icon = _sky(size, "#2450c8", "#9038a8", 12)
    put(icon, paint_system(world, paint_globe(world, 1100), 1100, (1400, 1400)), (680, 1130))
    ring = f'<circle r="290" fill="#0a1128" fill-opacity="0.55" stroke="{GOLD[0]}" stroke-width="22"/>'
    put(icon, _ink(ring + _points(270, 62, "#d8ecff", "#5890e0", 45) + _points(430, 76, *GOLD), size))
    x, y = (np.abs(axis) / 480 for axis in grid(size, (512, 512)))
    edge = (x**5 + y**5) ** 0.2
    icon = put(icon, wash("#9cc8ff", 0.7 * step(0.972, 0.978, edge))) * step(1, 0.995, edge)[..., None]
    save(resize(icon, (512, 512)), assets / "icon" / "icon.png", optimize=True)
    save(resize(icon, (64, 64)), assets / "icon" / "icon-64.png", optimize=True)
    save(resize(icon, (256, 256)), assets / "icon" / "icon.ico", sizes=[(n, n) for n in (16, 24, 32, 48, 64, 256)])
    save(np.round(icon * 85) / 85, assets / "icon" / "icon.icns")  # fewer shades make a far smaller file
