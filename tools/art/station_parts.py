"""The Diplomatic Station: a hub of bare girders, and twelve parts whose places on it do not overlap."""

from collections.abc import Callable

import numpy as np

from tools.art.buildings import GOLD, WARM, crystal, facade, garden, keel, mast, tower, wheel
from tools.art.shapes import (
    Model,
    Paint,
    arc,
    around,
    ball,
    box,
    curve,
    drum,
    hoop,
    lamp,
    lathe,
    moved,
    stretched,
    tube,
    turned,
)
from tools.art.ships import CARGO, SOOT, STEEL, colony_ship, geodesic_dome, trade_ship
from tools.art.stations import dish, solar_panel

WALL, PLATE = facade("#e0e4f0"), Paint("#dce2ee", plates=3.4, gloss=0.9)
ICE = "#70e0ff"


def _enamel(colour: str) -> Paint:
    return Paint(colour, plates=3.4, gloss=1.3, wear=0.15)


def _girder(length: int) -> Model:
    """Runs from the origin along x."""
    parts = [mesh for y in (-2, 2) for z in (-2, 2) for mesh in tube([(0, y, z), (length, y, z)], 0.55, PLATE, 8)]
    for x in range(0, length, 4):
        rise = 2 if x % 8 else -2
        parts += [mesh for z in (-2, 2) for mesh in tube([(x, rise, z), (x + 4, -rise, z)], 0.36, GOLD, 6)]
    return parts


def hub() -> Model:
    trim = _enamel("#3568c4")
    socket = drum(4.6, -3, 3, PLATE, 24) + hoop(4.7, 0.5, 0.8, lamp(ICE))
    core = drum(6, -52, 44, WALL) + ball(15, WALL) + hoop(15.2, 2.4, 3.4, trim) + hoop(16.4, 0.5, 0.7, lamp(ICE))
    for y in (-50, -40, -22, 22, 31, 42):
        core += drum(8.6, y - 2, y + 2, trim if y in (-40, 31) else PLATE) + moved(hoop(8.7, 0.4, 0.5, lamp(WARM)), y=y)
    side = _girder(124) + moved(socket, 90) + moved(socket, 124, 0, -3)
    side += moved(_girder(48) + moved(socket, 48), y=27) + moved(_girder(44) + moved(socket, 44), y=-40)
    return core + side + stretched(side, -1, 1, 1)


def docking_ring() -> Model:
    trim = _enamel("#e05040")
    pier = moved(box(11, 1.6, 5, PLATE), 52, -1) + moved(mast(0, 7, "#70f0e0"), 49)
    shuttle = [mesh for mesh in trade_ship() if mesh.paint.kind != "flame"]
    pier += moved(turned(stretched(shuttle, 0.24, 0.3, 0.24), "y", 90), 57, 2)
    return (
        wheel(45, WALL, trim, 6) + moved(hoop(45, 7, 3, trim), y=-3.4) + around(pier, 4, 45) + drum(5.6, -4, 10, WALL)
    )


def fuel_depot() -> Model:
    orange = _enamel("#ffa52e")
    tank = (
        ball(8.6, orange)
        + hoop(8.6, 0.8, 2.2, PLATE)
        + drum(2, 7, 10, STEEL, 16)
        + moved(ball(0.9, lamp(WARM)), y=10.6)
    )
    pipe = tube(curve((11, 8, 0), (9, 15, 0), (0, 14, 0)), 0.7, STEEL, 8)
    tanks = around(moved(tank, 12) + pipe, 4, 45 + 18) + moved(hoop(19, 1.2, 1.4, PLATE), y=-4)
    return tanks + drum(3.4, -14, 19, WALL) + moved(ball(7, orange) + hoop(7, 0.8, 1.8, PLATE), y=-16)


def gardens() -> Model:
    return garden(19, PLATE) + keel(20.5, 13, facade("#ccd8c0", "#e8ff98"), "#b0ff88")


def shipyard() -> Model:
    yellow = _enamel("#f0c030")
    rib = tube([(0, y, z) for y, z in ((-9, 9), (-9, -9), (7, -10), (11, -5), (11, 5))], 1, yellow, 6)
    parts = [mesh for x in (-18, -6, 6, 18) for mesh in moved(rib + moved(ball(0.9, lamp(ICE)), 0, 10, 5.6), x)]
    parts += moved(box(44, 2, 20, PLATE), y=-11) + moved(box(40, 2.4, 4, yellow), y=10) + drum(2.2, 11, 22, PLATE)
    ship = [mesh for mesh in colony_ship() if mesh.paint.kind != "flame"]
    for index, colour in enumerate(CARGO):
        parts += moved(box(4.4, 3, 3, Paint(colour)), 7 * index - 14, -9, 8)
    return turned(parts + moved(turned(stretched(ship, 0.46, 0.5, 0.4), "x", 24), 0, -1, 2), "y", -20)


def observatory() -> Model:
    copper = _enamel("#e08858")
    scope = drum(3.8, 0, 27, PLATE) + drum(4.8, 22, 29, _enamel("#3568c4")) + drum(4.3, 15, 16.5, GOLD)
    scope += moved(stretched(ball(4, lamp(ICE)), 1, 0.35, 1), y=29)
    dome = lathe(arc(13, 0), copper) + turned(turned(hoop(12.4, 2, 6, SOOT), "x", 90), "y", 35)
    return (
        tower(11.5, 11, WALL, GOLD)
        + moved(dome + turned(turned(scope, "z", 48), "y", 35), y=12)
        + keel(16, 8, WALL, ICE)
    )


def solar_wing() -> Model:
    parts = tube([(0, -46, 0), (0, 46, 0)], 0.8, STEEL) + moved(ball(3.4, GOLD), z=2)
    for y in (-35, -14, 14, 35):
        parts += moved(turned(turned(solar_panel(18, 19), "x", 88), "y", -14), 0, y, 3)
    return parts + mast(46, 52, "#ff6464")


def reactor() -> Model:
    glow, trim = "#ff60b8", _enamel("#8848d0")
    cage = tube(curve((6, 13, 0), (24, 0, 0), (5, -14, 0)), 1.2, PLATE, 8) + moved(box(5, 7, 1.6, trim), 16, -3.5)
    caps = lathe([(0, 18), (7, 18), (10, 13), (5, 10), (0, 10)], trim) + moved(keel(8, 13, PLATE, glow), y=-12)
    return ball(9, lamp(glow)) + around(cage, 6, 0) + caps + hoop(17, 1.4, 1.4, GOLD)


def archive() -> Model:
    spires = crystal(5.6, 31, "#58a8f0", ICE) + around(
        moved(turned(crystal(3.6, 19, "#9870f0", "#d8c0ff"), "z", -16), 8.5), 6
    )
    return spires + keel(16, 17, WALL, ICE) + moved(turned(hoop(14, 0.7, 0.6, GOLD), "z", 12), y=19)


def embassies() -> Model:
    parts = keel(20, 12, WALL, WARM)
    for colour, (radius, height, x, z) in zip(
        CARGO,
        ((4.6, 27, 0, -5), (3.8, 18, -11, -2), (3.8, 21, 11, -3), (3.6, 9, -6, 10), (3.6, 11, 7, 10)),
        strict=True,
    ):
        roof = lathe([(1.25 * radius, 0), (0.9 * radius, 0.8 * radius), (0, 1.6 * radius)], _enamel(colour))
        flag = mast(4, 12, WARM) + moved(box(4, 2.4, 0.3, Paint(colour, wear=0)), 2.2, 8.6)
        parts += moved(tower(radius, height, WALL, GOLD) + moved(roof + flag, y=height), x, 0, z)
    return parts


def antenna() -> Model:
    base = keel(10, 7, WALL, ICE) + tower(4, 18, WALL, _enamel("#28b0a8"))
    return base + moved(turned(dish(18, "#ff6464"), "y", 10), 0, 23, 3) + moved(mast(0, 16, ICE), 8)


def jump_gate() -> Model:
    frame = hoop(17, 4, 5, PLATE) + around(moved(box(7, 6.6, 4, _enamel("#28b0a8")), 18, -3.3), 8)
    swirl = tube(
        [(t * np.cos(t / 4), 1, t * np.sin(t / 4)) for t in range(1, 16)],
        np.linspace(0.7, 0.2, 15).tolist(),
        lamp("#38b8ff"),
        6,
    )
    frame += (
        drum(15, -1, 0, Paint("#1830a0", gloss=0, wear=0))
        + around(swirl, 6)
        + ball(2.6, lamp(ICE))
        + moved(hoop(14.6, 0.8, 1, lamp(ICE)), y=1.6)
    )
    frame += around(moved(ball(0.9, lamp(WARM)), 18.5, 3.5), 8)
    return turned(turned(frame, "x", 80), "y", -24) + drum(2.2, 19, 28, PLATE)


def assembly_hall() -> Model:
    columns = around(moved(drum(0.9, 0, 10, PLATE, 10), 19), 20) + drum(16, 0, 10, lamp("#e89840"))
    dome = lathe(arc(16, 0), GOLD) + geodesic_dome(16.3, "#ffe0a0", PLATE) + moved(tower(2.4, 4, WALL, GOLD), y=15.5)
    roof = drum(21, 0, 2.6, PLATE) + moved(dome + mast(19, 28, WARM), y=2.6)
    return keel(24, 14, WALL, WARM) + columns + moved(roof, y=10)


# Each part's builder, and the x and y of every place where it stands.
PARTS: dict[str, tuple[Callable[[], Model], tuple[tuple[float, float], ...]]] = {
    "part_1": (docking_ring, ((0, 0),)),
    "part_2": (fuel_depot, ((-44, -60),)),
    "part_3": (gardens, ((-48, 36),)),
    "part_4": (shipyard, ((-88, -24),)),
    "part_5": (observatory, ((-90, 8),)),
    "part_6": (solar_wing, ((-124, 0), (124, 0))),
    "part_7": (reactor, ((0, -69),)),
    "part_8": (archive, ((44, -73),)),
    "part_9": (embassies, ((48, 35),)),
    "part_10": (antenna, ((90, 7),)),
    "part_11": (jump_gate, ((90, -30),)),
    "part_12": (assembly_hall, ((0, 53),)),
}


def mounted(part_id: str) -> Model:
    build, places = PARTS[part_id]
    return [mesh for x, y in places for mesh in moved(build(), x, y)]
