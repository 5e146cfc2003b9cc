"""The Space Amoeba and the slime that it leaves behind."""

from functools import cache

import numpy as np

from tools.art.camera import SUN, View, photograph
from tools.art.canvas import Field, Layer, Point, Size, blank, blur, draw, grid, put, scale, wash
from tools.art.inflate import inflate
from tools.art.noise import encode, fbm, linear, mix, ramp, step, unit, vector, warp
from tools.art.ships import trade_ship

CREATURE, TRACE = (1200, 1000), (480, 480)
NUCLEUS = (575, 480)
SLIME = "#70ff98"
Drop = tuple[float, float, float]  # x, y and radius
Arm = tuple[float, float, float, float]  # heading in degrees, length, girth and curl
NEAR_ARMS: tuple[Arm, ...] = (
    (186, 655, 72, -4.2), (140, 690, 78, 3.6), (88, 500, 56, 3.4), (38, 740, 76, -4.4),
    (-10, 660, 60, -3.8), (-58, 560, 66, -3.6), (-134, 630, 64, 4.2),
)  # fmt: skip
FAR_ARMS: tuple[Arm, ...] = (
    (162, 590, 44, 2.2), (114, 490, 42, -2.4), (62, 550, 44, -2), (14, 640, 40, 2.2),
    (-34, 700, 44, 2.4), (-98, 470, 44, 2.8), (-156, 600, 42, -2.2),
)  # fmt: skip


def _arm(root: Point, arm: Arm) -> list[Drop]:
    heading, length, girth, curl = arm
    along = np.linspace(0, 1, 160)
    turn = np.radians(heading) + curl * (along**7 + 0.1 * np.sin(along * 8.5))
    path = complex(*root) + np.cumsum(np.exp(1j * turn)) * length / len(along)
    radius = girth * (1.25 * (1 - along) ** 1.25 + 0.05) * (1 + 0.07 * np.sin(along * 30 + heading))
    return list(zip(path.real, path.imag, radius, strict=True))


def _pool(drops: list[Drop], size: Size, tension: float) -> Field:
    """The drops' outline, webbed together where they meet."""
    circles = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{r:.1f}"/>' for x, y, r in drops)
    mask = draw(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}">{circles}</svg>', size)
    return blur(step(0.45, 0.55, blur(np.maximum(mask[..., 3], blur(mask[..., 3], tension)), 2.5)), 0.7)


def _gleam(normal: Field) -> Field:
    mirror = np.clip(normal @ unit(SUN + vector(0, 0, 1)), 0, 1)
    return np.asarray(1.1 * mirror**260 + 0.06 * mirror**24)


def _jelly(mask: Field, colours: str, girth: float) -> Layer:
    """Clear in the middle and bright at the rim, with veins that bend round its bulk."""
    normal, height = inflate(mask)
    x, y = grid((mask.shape[1], mask.shape[0]))
    spot = warp(np.stack([x, y, 1.3 * height], -1) / 80, 1.1, 3)
    slope_y, slope_x = np.gradient(fbm(spot * 1.3, 3))
    normal = unit(normal + 17 * np.stack([slope_x, slope_y, x * 0], -1))
    rim, depth = (1 - normal[..., 2]) ** 1.5, step(0, girth, height)
    veins = sum(np.exp(-np.abs(fbm(spot * k + k, 2) - 0.5) * 64) / k for k in (0.8, 2.1))
    grains = step(0.8, 0.92, fbm(spot * 15, 1)) * step(0.45, 0.7, fbm(spot + 5, 2))
    tint = ramp(colours, depth + 0.5 * (fbm(spot * 0.7 + 3, 4) - 0.5))
    light = tint * (0.16 + 0.6 * np.clip(normal @ SUN, 0, 1) ** 2 + 0.75 * veins * fbm(spot * 0.5, 2))[..., None]
    light += (1.25 * rim + grains)[..., None] * mix(linear(SLIME), linear("#40b8ff"), step(-0.2, 0.9, normal[..., 0]))
    light += _gleam(normal)[..., None]
    alpha = mask * np.clip(0.5 + 0.7 * rim + 0.3 * depth + _gleam(normal), 0, 1)
    return np.dstack([encode(light) * alpha[..., None], alpha]).astype(np.float32)


def _vacuole(radius: float, colour: str) -> Layer:
    side = round(2 * radius) + 4
    x, y = (axis / radius for axis in grid((side, side), (side / 2, side / 2)))
    reach = np.hypot(x, y)
    bubble = wash(colour, (0.1 + 0.7 * reach**5 + 0.25 * step(0, 1.2, x + y)) * step(1, 1 - 2 / radius, reach))
    return put(bubble, wash("#ffffff", 0.8 * step(0.22, 0.06, np.hypot(x + 0.42, y + 0.46))))


def _nucleus() -> Layer:
    """It burns like a slit eye, and arteries run out from it."""
    x, y = (axis / 88 for axis in grid((620, 620), (310, 310)))
    flat = np.stack([x, y, x * 0], -1)
    reach = np.hypot(x, y) * (0.8 + 0.4 * fbm(flat * 1.5, 2))
    rays = warp(unit(flat) * 2.6 + flat * 0.2, 0.1) + 0.45 * fbm(flat * 2, 3)[..., None]
    arteries = np.exp(-np.abs(fbm(rays, 2) - 0.5) * 22 * reach) * step(3.1, 0.9, reach)
    layer = put(wash("#ff2880", 0.7 * step(2.7, 0.6, reach) ** 2), wash("#ff78a8", 0.9 * arteries))
    put(layer, wash("#28042c", 0.85 * step(1.3, 1, reach)))
    slit = np.abs(x + 0.12 * y) / 0.2 + (y / 0.8) ** 2
    heat = 0.98 - 0.72 * reach**2 + 0.7 * (fbm(unit(flat) * 11 + flat, 3) - 0.5) + 0.25 * step(2.2, 1, slit)
    iris = 1.3 * ramp("#300430 #880c60 #e82878 #ff8878 #fff0c0", heat) * step(0.9, 1.1, slit)[..., None]
    iris += _gleam(unit(np.dstack([x, y, np.sqrt(np.clip(1 - reach**2, 0, 1))])))[..., None]
    return put(layer, np.dstack([encode(iris), np.ones_like(x)]) * step(1.02, 0.98, reach)[..., None])


@cache
def creature() -> Layer:
    rng = np.random.default_rng(5)
    far = _pool([drop for arm in FAR_ARMS for drop in _arm(NUCLEUS, arm)], CREATURE, 14)
    lobes = [(NUCLEUS[0] + x, NUCLEUS[1] + y, r) for x, y, r in ((0, 0, 200), (120, 60, 140), (-80, -50, 150))]
    near = _pool(lobes + [drop for arm in NEAR_ARMS for drop in _arm(NUCLEUS, arm)], CREATURE, 34)
    canvas = wash("#20d890", 0.42 * blur(np.maximum(near, 0.6 * far), 20))
    put(canvas, _jelly(far, "#2890c0 #3840a8 #401878", 70) * vector(0.5, 0.55, 0.7, 0.85) * (1 - 0.8 * near[..., None]))
    put(canvas, _jelly(near, "#b0ff70 #20c888 #107890 #402890 #601060", 250))
    prey = photograph(trade_ship()[:-1], View(200, 50, -35), (112, 112), SLIME) * vector(0.6, 0.85, 0.7, 0.85)
    put(put(canvas, prey, (728, 566)), _vacuole(66, "#70f0b0"), (728, 566))
    rows, columns = np.nonzero(blur(near, 14) > 0.97)
    for index in rng.choice(len(rows), 110):
        bubble = _vacuole(4 + 22 * rng.random() ** 4, ("#70f0b0", "#60c8ff", "#d8ff78")[index % 3])
        put(canvas, bubble * 0.8, (columns[index], rows[index]))
    return put(canvas, _nucleus(), NUCLEUS)


def trace() -> Layer:
    """Clings to the upper left of a thumbnail's globe, which is the side that a council card shows."""
    splash, rng = (176, 180), np.random.default_rng(6)
    drops: list[Drop] = [(*splash, 46)]
    for heading, length, curl in (
        (-22, 210, 1.4),
        (30, 130, -1),
        (74, 150, 1),
        (108, 190, -1.3),
        (-85, 90, 1),
        (200, 96, -1),
    ):
        trail = _arm(splash, (heading, length, 15, curl))
        drops += trail + [(x, y, rng.uniform(9, 21)) for x, y, _ in trail[40::29]]
    drops += [(rng.uniform(60, 330), rng.uniform(60, 330), rng.uniform(4, 12)) for _ in range(24)]
    mask = _pool(drops, TRACE, 9)
    canvas = put(blank(TRACE), wash("#041810", 0.9 * blur(mask, 5)))
    put(canvas, wash(SLIME, 0.6 * blur(mask, 16)))
    put(canvas, wash("#0c5838", blur(mask, 2.5) * 1.6))
    put(canvas, _jelly(mask, "#60f070 #b0ff60 #f0ffa0", 60))
    put(canvas, wash("#d8ff80", 0.8 * blur(mask, 8) ** 3))
    for x, y, radius in ((0, 0, 21), (30, -14, 10), (-14, 30, 8)):
        put(canvas, _vacuole(radius, "#109860"), (splash[0] + x, splash[1] + y))
    return put(blank(TRACE), scale(canvas, 0.78), (196, 200))  # most of the planet must show, to be recognised
