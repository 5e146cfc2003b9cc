"""The fittings that all ships share, and the players' ships."""

from tools.art.shapes import (
    Model,
    Paint,
    arc,
    ball,
    barrel,
    box,
    clutter,
    drum,
    hoop,
    hull,
    lamp,
    lathe,
    moved,
    paired,
    stretched,
    tube,
    turned,
    wing,
)

STEEL = Paint("#8890a4", gloss=1.2)
SOOT = Paint("#30333f", gloss=0.8)
IVORY = Paint("#e4e9f2", plates=6, wear=0.15)
CANOPY = Paint("#2c88e0", gloss=2, wear=0)
CARGO = ("#c883ff", "#ffa52e", "#4aa8f0", "#f25c5c", "#74d95a")
EXHAUST = "#48b8ff"


def flame(radius: float, length: float, colour: str) -> Model:
    """Streams from the origin towards negative x."""
    profile = [(-length * t / 12, radius * (1 + 0.2 * t) * (1 - t / 12) ** 1.1) for t in range(13)]
    return barrel(profile, Paint(colour, kind="flame"), 32)


def engine(radius: float, length: float, casing: Paint, glow: str, plume: float = 6.5) -> Model:
    """Its nozzle is at the origin."""
    r = radius
    parts = barrel([(0, 0.8 * r), (0, 0.95 * r), (0.9 * r, 0.66 * r), (1.6 * r, 0.66 * r)], STEEL)
    parts += barrel([(1.2 * r, 0), (1.2 * r, r), (length, r), (length + r, 0.6 * r), (length + r, 0)], casing)
    for x, paint in ((1.6, SOOT), (2.05, lamp(glow)), (2.4, SOOT)):
        parts += barrel([(x * r, r), (x * r, 1.07 * r), ((x + 0.2) * r, 1.07 * r), ((x + 0.2) * r, r)], paint)
    return parts + flame(0.88 * r, plume * r, glow)


def gun(length: float, glow: str, bore: float = 0.7) -> Model:
    parts = barrel([(0, 0), (0, 2 * bore), (0.35 * length, 2 * bore), (0.38 * length, bore), (length, bore)], STEEL)
    for x in (0.45, 0.53, 0.61, 0.92):
        parts += barrel(
            [(x * length, 0), (x * length, 1.6 * bore), ((x + 0.05) * length, 1.6 * bore), ((x + 0.05) * length, 0)],
            SOOT,
            16,
        )
    return parts + moved(ball(1.15 * bore, lamp(glow)), length)


def turret(size: float, paint: Paint, glow: str) -> Model:
    head = hull(
        [(-size, 0.6 * size, 0.3 * size), (-0.4 * size, size, 0.5 * size), (size, 0.6 * size, 0.35 * size)], paint
    )
    head += paired(moved(gun(3.4 * size, glow, 0.12 * size), z=0.35 * size))
    return drum(1.1 * size, -1, 0.3 * size, SOOT, 24) + moved(head, y=0.6 * size)


def geodesic_dome(radius: float, tint: str, frame: Paint) -> Model:
    parts = lathe(arc(radius, 0), Paint(tint, kind="glass"))
    rib = tube([(r, y, 0) for r, y in arc(radius, 0, 180, 24)], 0.06 + radius * 0.01, frame, 6)
    for angle in range(15, 180, 36):
        parts += turned(rib, "y", angle)
    for r, y in arc(radius, 24, 72, 2):
        parts += moved(hoop(r, 0.1 + radius * 0.018, 0.1 + radius * 0.018, frame), y=y)
    return parts


def tree(height: float, leaves: str) -> Model:
    parts = tube([(0, 0, 0), (0, 0.6 * height, 0)], 0.05 * height, Paint("#5c4028"), 6)
    crown = ball(0.22 * height, Paint(leaves, gloss=0.1, wear=0.6))
    for x, y, z in ((0, 0.8, 0), (0.19, 0.6, 0.06), (-0.18, 0.62, 0.1), (0, 0.6, -0.2), (0.02, 0.55, 0.2)):
        parts += moved(crown, x * height, y * height, z * height)
    return parts


def _cab(trim: Paint) -> Model:
    parts = hull([(22, 8, 5), (25, 11, 7), (36, 10, 6.5), (48, 4, 3), (50, 2, 1.5)], IVORY)
    parts += moved(hull([(32, 6, 2.6), (37, 6, 3), (45, 2.4, 1)], CANOPY), y=4.6)
    return parts + hull([(26, 11.2, 7.3), (29, 11, 7.2)], trim)


def trade_ship(cargo: tuple[str, ...] = CARGO[:3]) -> Model:
    trim = Paint("#3c80e0", plates=6)
    parts = (
        _cab(trim)
        + hull([(-30, 3.2, 4), (24, 3.2, 4)], STEEL)
        + hull([(-34, 9, 5), (-31, 12, 7), (-22, 10, 6), (-20, 5, 4)], IVORY)
    )
    side = wing([(9, -33, -21), (18, -37, -26), (23, -41, -35)], 1.6, trim) + moved(
        engine(4.6, 12, STEEL, EXHAUST, 4.4), -42, 0, 6.2
    )
    side += moved(ball(1, lamp("#ffd98a")), -37, 1, 23) + tube([(-22, 0, 17), (20, 0, 17), (27, 0, 9)], 0.9, STEEL)
    for index in range(6):
        paint = Paint(cargo[(index + index // 3) % len(cargo)], wear=0.2)
        crate = box(12, 9, 13, paint)
        for x in (-3.4, 0, 3.4):
            crate += moved(box(1.3, 9.7, 10.5, paint), x)
        parts += moved(crate, -12.5 + 13.6 * (index % 3), -3, 9.6 if index < 3 else -9.6)
    return parts + paired(side) + tube([(-20, 4, 0), (22, 4, 0)], 0.6, lamp(EXHAUST))


def colony_ship() -> Model:
    trim = Paint("#48b058", plates=6)
    parts = _cab(trim) + hull([(-34, 8, 4), (-30, 11, 6), (-10, 12, 6), (24, 8, 5)], IVORY)
    garden = drum(18, -2, 6.4, IVORY) + drum(15, 0, 7, Paint("#78c850", wear=0.6)) + moved(hoop(16, 1.6, 2, trim), y=7)
    garden += moved(drum(4, 0, 7.3, CANOPY), 2, 0, 2) + moved(
        stretched(geodesic_dome(15, "#90ffd0", IVORY), 1, 0.8, 1), y=7
    )
    for angle in range(0, 360, 60):
        garden += turned(moved(tree(7, "#2c9040"), 9.5, 6), "y", angle)
    side = wing([(9, -30, -6), (17, -35, -16), (23, -42, -32)], 1.8, trim) + moved(
        engine(4.6, 14, STEEL, EXHAUST, 4.4), -42, 0, 6.2
    )
    side += moved(ball(1, lamp("#ffd98a")), -36, 1, 23) + moved(box(7, 1, 2.4, SOOT), -23, 6, 2.6)
    return parts + moved(garden, 2) + paired(side)


def mothership(metal: str, accent: str, glow: str, barbed: bool) -> Model:
    """A player's ship with its decks closed, laid out like the hull on the table."""
    plating, trim = Paint(metal, plates=3.8, gloss=0.9, wear=0.3), Paint(accent, plates=4.4, gloss=1)
    parts = hull([(14, 10, 4), (19, 14, 6.5), (124, 14, 6.5), (137, 9.5, 5), (149, 3.6, 2.4), (153, 1, 1)], plating)
    parts += moved(hull([(25, 6, 1), (28, 9, 1.4), (124, 9, 1.4), (128, 6, 1)], SOOT), y=5.6)
    parts += moved(hull([(129, 6, 2), (134, 6, 3), (145, 2, 0.8)], Paint(glow, gloss=2, wear=0, plates=3)), y=4)
    for bay in range(6):
        dome = drum(6.8, 0, 1.4, plating) + moved(hoop(5.6, 0.7, 0.8, lamp(glow)), y=1.4)
        parts += moved(
            dome + moved(stretched(ball(4.9, Paint(metal, gloss=1.6)), 1, 0.75, 1), y=1.4), 36 + 16.4 * bay, 6.4
        )
    deck = wing([(10, 14, 136), (20, 18, 122), (26, 22, 98)], 2.4, plating)
    side = deck + clutter(deck, 110, (STEEL, SOOT, plating), 0.8)
    side += hull(
        [(-4, 0.2, 0.2, 31), (22, 3.6, 2.6, 27.5), (56, 3.8, 3, 28), (90, 3, 2.6, 25.5), (122, 0.4, 1, 19)], trim
    )
    side += hull([(122, 1, 2, 13), (136, 1.8, 3, 9), (152, 0.3, 1.2, 2)], trim) + moved(gun(22, glow, 0.6), 116, 1, 18)
    side += tube([(24, 3.6, 12.9), (122, 3.6, 12.9)], 0.26, lamp(glow), 6) + moved(
        engine(4.4, 16, plating, EXHAUST, 15), 3, 0, 15
    )
    for pod in range(3):
        roof = moved(box(10, 0.8, 5, Paint(accent, plates=1.6, gloss=1.4)), -1, 2.6) + moved(
            box(0.8, 2.9, 4, lamp(glow)), 5.6
        )
        side += moved(box(16, 2.8, 8, plating) + roof, 41 + 18.6 * pod, 1.8, 19.5)
        if barbed:
            side += wing(
                [(27, 28 + 22 * pod, 52 + 22 * pod), (38 - 1.6 * pod, 20 + 22 * pod, 21 + 22 * pod)], 1.6, trim
            )
    return parts + paired(side) + moved(engine(5, 16, plating, EXHAUST, 15), -1) + moved(gun(18, glow, 0.6), 146, 1.5)
