"""The pirates' ships, by card id: one kit of fittings on hulls that differ in outline and colour."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tools.art.canvas import blend
from tools.art.shapes import (
    Model,
    Numbers,
    Paint,
    ball,
    box,
    clutter,
    curve,
    hull,
    lamp,
    moved,
    paired,
    tube,
    turned,
    wing,
)
from tools.art.ships import SOOT, STEEL, engine, gun, turret


@dataclass(frozen=True)
class Livery:
    metal: str
    accent: str
    glow: str

    @property
    def plating(self) -> Paint:
        return Paint(blend(self.metal, "#d0d8f0", 0.14), plates=3.6, gloss=1.4, wear=0.55)

    @property
    def trim(self) -> Paint:
        return Paint(self.accent, plates=5, gloss=1.4, wear=0.55)

    @property
    def flash(self) -> Paint:
        return Paint(self.accent, plates=5, gloss=1.4, wear=0.55, marking="stripes")

    def body(self, tail: float, nose: float, width: float, height: float = 6) -> Model:
        """A fuselage with the skull on its back and a glowing cockpit."""
        length = nose - tail
        outline = ((0, 0.7, 0.7), (0.08, 1, 1), (0.45, 1, 1), (0.6, 0.68, 0.85), (0.8, 0.46, 0.6), (1, 0.04, 0.1))
        parts = hull([(tail + t * length, w * width, h * height) for t, w, h in outline], self.plating)
        back = hull([(-12, 7, 1), (-9, 11, 3), (9, 11, 3), (13, 5, 1)], Paint(self.metal, wear=0.35, marking="skull"))
        parts += moved(back, tail + 0.3 * length, height - 1)
        eye = tail + 0.6 * length
        parts += moved(hull([(-2, 3, 1.4), (2, 4.6, 2.2), (14, 1, 0.6)], SOOT), eye, height * 0.8)
        parts += moved(
            paired(hull([(0, 1, 0.6, 2.2), (3, 1.3, 1.2, 1.8), (11, 0.2, 0.3, 0.5)], lamp(self.glow))),
            eye,
            height * 0.8 + 1.4,
        )
        cheek = hull(
            [(eye - 6, 1, 1, 0.75 * width), (eye + 2, 2.6, 2.4, 0.56 * width), (nose + 2, 0.1, 0.2, 1.4)], self.trim
        )
        pipe = tube(
            [(tail + 3, 0.6 * height, 0.9 * width), (tail + 0.46 * length, 0.6 * height, 0.9 * width)], 0.7, STEEL
        )
        return parts + paired(moved(cheek, y=1.2) + pipe)

    def deck(self, ribs: Sequence[Numbers], thickness: float = 2) -> Model:
        """A wing crowded with machinery."""
        parts = wing(ribs, thickness, self.plating)
        machinery = (SOOT, STEEL, Paint(blend(self.metal, "#ffffff", 0.1)), Paint(self.metal))
        return parts + clutter(parts, 70, machinery, 0.85)

    def blade(self, frames: Sequence[Numbers]) -> Model:
        """A painted outrigger, with a line of light along its spine."""
        spine = [(x, height + 0.1, z) for x, _, height, z in frames[1:-1]]
        return hull(frames, self.flash) + (tube(spine, 0.28, lamp(self.glow), 6) if len(spine) > 1 else [])

    def vents(self, x: float, y: float, z: float) -> Model:
        parts = box(11, 2, 7, SOOT)
        for slot in (-3, -1, 1, 3):
            parts += moved(box(0.7, 2.2, 4.4, lamp(self.glow)), slot)
        return moved(parts, x, y, z)

    def drive(self, x: float, z: float, radius: float = 4, y: float = 0) -> Model:
        return moved(engine(radius, 4.5 * radius, self.plating, self.glow), x, y, z)

    def cannon(self, x: float, z: float, length: float = 26, bore: float = 0.7) -> Model:
        return moved(gun(length, self.glow, bore), x, 0.5, z)

    def battery(self, x: float, y: float, z: float) -> Model:
        return moved(turret(3.4, self.trim, self.glow), x, y, z)

    def fin(self, x: float, z: float, height: float, lean: float = 70) -> Model:
        return moved(turned(wing([(0, 0, 17), (height, -9, -4)], 0.8, self.trim), "x", -lean), x, 3, z)


def ash_raider(kit: Livery) -> Model:
    side = kit.deck([(8, -24, 4), (30, -24, -8)]) + kit.blade(
        [(-38, 0.2, 0.2, 37), (-20, 4.5, 2.6, 31), (-4, 3.4, 2, 30), (26, 0.1, 0.1, 28)]
    )
    return kit.body(-30, 46, 10) + paired(side + kit.drive(-40, 5.5) + kit.cannon(-4, 19) + kit.vents(-13, 1.4, 17))


def red_corsair(kit: Livery) -> Model:
    side = kit.deck([(9, -26, 4), (22, -22, 0), (34, -30, 10)]) + kit.cannon(-2, 18, 34) + kit.vents(-12, 1.4, 19)
    side += kit.blade([(-42, 0.2, 0.2, 42), (-24, 5.5, 3, 35), (4, 5, 3, 35), (26, 3.4, 2, 31), (48, 0.1, 0.1, 22)])
    return kit.body(-32, 56, 12) + kit.drive(-44, 0) + paired(side + kit.drive(-40, 10, 3.6))


def dust_jackal(kit: Livery) -> Model:
    side = kit.deck([(8, -22, 6), (22, -18, -2)]) + kit.drive(-34, 23, 5.4) + kit.fin(-24, 7, 19, 62)
    side += moved(hull([(-14, 6, 5.8), (-2, 6.4, 6), (10, 3, 3)], kit.flash), z=23) + kit.cannon(6, 23, 18)
    return kit.body(-28, 44, 10, 7) + paired(side)


def tin_magpie(kit: Livery) -> Model:
    side = kit.deck([(8, -14, 14), (22, -4, 20, 2)]) + kit.cannon(10, 14, 20) + kit.drive(-32, 7, 3.2)
    for feather in range(5):
        quill = wing(
            [(0, -4, 4), (18, -5.5, 4), (31 - 2.5 * feather, -4, -3)], 1.6, kit.plating if feather % 2 else kit.trim
        )
        side += moved(turned(quill, "y", -8 - 17 * feather), 14 - 4.6 * feather, 3 - 0.6 * feather, 20 - 1.6 * feather)
    return (
        kit.body(-24, 44, 10)
        + moved(hull([(-62, 0.3, 0.2), (-50, 4.4, 1), (-20, 2, 1.6)], kit.flash), y=4)
        + paired(side)
    )


def gilded_shark(kit: Livery) -> Model:
    side = wing([(10, -6, 22), (24, -12, 8, -1), (40, -22, -19, -3)], 2, kit.flash) + kit.drive(-46, 6, 4.4)
    side += wing([(6, -36, -22), (24, -46, -42, 2)], 1.4, kit.trim) + kit.cannon(12, 18, 24)
    side += kit.deck([(2, 42, 56), (17, 41, 50)], 2.4) + moved(ball(2.2, lamp(kit.glow)), 46, 0.5, 17.5)
    for gill in range(4):
        side += tube([(2 + 2.6 * gill, 8.3, 7), (3.5 + 2.6 * gill, 4.4, 12.6)], 0.42, lamp(kit.glow), 6)
    return kit.body(-36, 58, 14, 8) + moved(kit.fin(-34, 0, 20, 90), y=3) + paired(side)


def iron_viper(kit: Livery) -> Model:
    side = kit.deck([(8, -22, 30), (19, -12, 27), (27, 0, 20)], 2.6) + kit.vents(8, 2, 17)
    side += kit.blade([(-26, 0.2, 0.2, 14), (-6, 3.4, 3, 26), (14, 4, 3.4, 29), (32, 3, 2.6, 21), (64, 0.1, 0.1, 10)])
    parts = kit.body(-22, 46, 11) + paired(side + kit.drive(-34, 12, 3))
    for joint in range(4):
        parts += moved(
            hull([(-9, 8 - joint, 5.6 - 0.6 * joint), (1, 6 - joint, 4 - 0.5 * joint)], kit.trim), -20 - 8 * joint
        )
    return parts + kit.drive(-60, 0, 3)


def night_reaver(kit: Livery) -> Model:
    side = kit.deck([(9, -32, 16), (24, -24, 8), (36, -22, 10, 2)]) + kit.battery(-8, 2, 22) + kit.cannon(8, 16, 26)
    side += wing([(33, -26, 12, 2), (42, -12, 22, 4), (48, 12, 34, 5), (49, 50, 51, 5)], 2.4, kit.flash)
    side += kit.blade([(-50, 0.1, 0.1, 40), (-28, 3, 3.6, 33), (0, 2.4, 4.4, 33), (18, 0.2, 2, 33)])
    return kit.body(-34, 44, 12) + paired(side + kit.drive(-44, 6) + kit.drive(-38, 17, 3) + kit.fin(-28, 9, 14))


def comet_hound(kit: Livery) -> Model:
    side = kit.deck([(8, -28, 12), (30, -34, -12)]) + kit.drive(-46, 17, 6, 2) + kit.drive(-44, 31, 3.2)
    side += kit.blade([(-24, 6, 8, 17), (-8, 6, 7, 17), (20, 3.4, 3, 15), (62, 0.2, 0.3, 9)])
    return (
        kit.body(-34, 50, 10)
        + kit.drive(-48, 0, 5)
        + paired(side + kit.cannon(-26, 31, 38, 0.9) + kit.fin(-32, 20, 18, 55))
    )


def black_widow(kit: Livery) -> Model:
    side = kit.deck([(8, -20, 20), (20, -12, 12)], 3) + kit.drive(-52, 7, 4.2) + kit.cannon(26, 7, 24)
    for x, sweep in ((13, 50), (5, 22), (-4, -12), (-12, -42)):
        knee, foot = (x + 0.3 * sweep, 10, 38 - 0.12 * abs(sweep)), (x + sweep, -5, 56 - 0.55 * abs(sweep))
        side += tube([(x, 1, 16), knee], (2.8, 2), kit.plating, 6) + moved(ball(3, STEEL), *knee)
        side += tube(
            curve(knee, (x + 0.55 * sweep, 10, 52 - 0.2 * abs(sweep)), foot, 5), (2.4, 3, 2.6, 2, 1.2, 0.1), kit.trim, 6
        )
        side += moved(ball(1.2, lamp(kit.glow)), knee[0], 12.6, knee[2])
    belly = hull([(-46, 8, 5), (-39, 16, 9), (-26, 17, 10), (-14, 8, 5)], kit.plating)
    hourglass = moved(hull([(-38, 8, 1), (-31.5, 1, 1), (-25, 8, 1)], lamp(kit.glow)), y=9.2)
    return kit.body(-18, 44, 12, 7) + belly + hourglass + paired(side)


def storm_baron(kit: Livery) -> Model:
    side = (
        kit.deck([(10, -38, 26), (26, -38, 34), (36, -34, 6)], 3.4)
        + kit.vents(-28, 3, 22)
        + kit.cannon(26, 24, 30, 1.1)
    )
    side += (
        kit.blade([(-46, 2, 2, 39), (-36, 6, 5.5, 38), (14, 6, 5.5, 38), (28, 3, 3, 37)])
        + kit.battery(-10, 3.4, 23)
        + kit.battery(10, 3.4, 22)
    )
    side += (
        moved(gun(26, kit.glow, 1.4), 22, 0, 37)
        + kit.drive(-52, 7, 5)
        + kit.drive(-50, 22, 5)
        + kit.fin(-34, 38, 16, 60)
    )
    return kit.body(-40, 52, 14, 8) + paired(side)


def dread_queen(kit: Livery) -> Model:
    side = kit.deck([(12, -42, 22), (24, -40, 44), (40, -36, 14)], 3.2) + kit.vents(-30, 3, 26)
    side += kit.blade([(-52, 0.2, 0.2, 46), (-34, 6, 5, 41), (6, 6, 5, 41), (34, 3.6, 3, 35), (66, 0.1, 0.1, 24)])
    for spike in range(4):
        side += wing(
            [(42, -34 + 15 * spike, -16 + 15 * spike), (63 - 4 * spike, -46 + 16 * spike, -45 + 16 * spike, 5)],
            2.2,
            kit.trim,
        )
        side += kit.fin(-40 + spike, 3 + 4 * spike, 25 - 3 * spike, 84 - 13 * spike) if spike < 3 else []
    side += kit.battery(-12, 3.2, 27) + kit.battery(8, 3.2, 26) + kit.cannon(30, 19, 30, 1)
    return (
        kit.body(-44, 70, 16, 9)
        + kit.drive(-58, 0, 5.6)
        + paired(side + kit.drive(-54, 14, 4.8) + kit.drive(-50, 28, 4.2))
    )


def cutter(kit: Livery) -> Model:
    side = kit.deck([(8, -28, 20), (32, -32, -16)]) + kit.blade(
        [(-42, 0.2, 0.2, 36), (-28, 4, 3, 33), (-14, 3, 2.4, 32), (8, 0.1, 0.1, 31)]
    )
    return kit.body(-30, 48, 11) + paired(side + kit.drive(-40, 6) + kit.cannon(0, 17) + kit.fin(-26, 9, 13))


def unknown_pirate(kit: Livery) -> Model:
    """A bat of a ship, unlike any in the deck, with nothing alight but its eyes."""
    side = wing(
        [(6, -40, 30), (18, -24, 14), (30, -38, 20), (42, -18, 26), (54, -26, 30), (60, 12, 44), (60.5, 58, 59)],
        2.6,
        kit.plating,
    )
    side += hull([(-58, 0.1, 0.1, 16), (-20, 3, 4, 11), (30, 3, 3, 11), (62, 0.1, 0.1, 7)], kit.plating)
    side += moved(hull([(0, 1.6, 0.6, 6), (5, 2, 1.4, 4), (14, 0.2, 0.3, 1.2)], lamp(kit.glow)), 14, 6)
    return hull([(-50, 1, 1), (-20, 12, 7), (14, 12, 7), (48, 0.4, 0.4)], kit.plating) + paired(side)


SHADOW = Livery("#000000", "#000000", "#ff5028")
PIRATES: dict[str, tuple[Callable[[Livery], Model], Livery]] = {
    "pirate_2a": (ash_raider, Livery("#74747e", "#d8642a", "#ff9c30")),
    "pirate_3a": (red_corsair, Livery("#686878", "#d02838", "#ff4030")),
    "pirate_2b": (dust_jackal, Livery("#8c7860", "#d8a050", "#ffc040")),
    "pirate_3b": (tin_magpie, Livery("#b8c0cc", "#28508c", "#50e0e8")),
    "pirate_4a": (gilded_shark, Livery("#88785c", "#f0b830", "#ff6838")),
    "pirate_4b": (iron_viper, Livery("#646c6c", "#4c9c38", "#98ff40")),
    "pirate_5a": (night_reaver, Livery("#50546c", "#5040b8", "#9878ff")),
    "pirate_5b": (comet_hound, Livery("#8890a0", "#2890c0", "#58c8ff")),
    "pirate_6a": (black_widow, Livery("#484650", "#807c90", "#ff2438")),
    "pirate_6b": (storm_baron, Livery("#687080", "#e0b020", "#70a0ff")),
    "pirate_7a": (dread_queen, Livery("#585064", "#a0249c", "#ff48d8")),
    "any_pirate": (cutter, Livery("#6c6c74", "#983c38", "#ff6040")),
}
