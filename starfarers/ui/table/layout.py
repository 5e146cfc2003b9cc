"""Where things lie on the table."""

from starfarers.engine.model.cards import Numbers
from starfarers.engine.model.pieces import ASTRO, GEAR_SLOTS, Gear, Kind, Module, Part, Seat
from starfarers.engine.model.player import Fit, Player, bays
from starfarers.ui.kit import Box, Point

TOP_BAR = Box(0, 0, 1920, 62)
SECTORS = Box(16, 76, 284, 308)
GAUGES = Box(16, 396, 284, 170)
STAGE = Box(312, 76, 1248, 490)
ROW = Box(312, 374, 1248, 196)
SHIPYARD = Box(312, 76, 904, 490)
POSTS = Box(1228, 76, 332, 490)
MISSIONS = Box(1572, 76, 332, 490)
PROMPT = Box(312, 576, 1248, 56)
COSTS = Box(16, 583, 284, 42)
NOTE = Box(1572, 583, 332, 42)
SHIPS = (Box(8, 634, 940, 340), Box(972, 634, 940, 340))
BETWEEN_SHIPS = Box(806, 640, 308, 134)
BELOW_BUBBLE = BETWEEN_SHIPS.moved(0, 84)
BESIDE_HINT = (Box(182, 636, 600, 102), Box(1138, 636, 600, 102))
"""Above each ship's dials."""
DOCKS = (Box(12, 974, 940, 100), Box(968, 974, 940, 100))
SUBJECT: Point = (1215, 282)

PILES = tuple(Box(34 + 92 * (index % 2), 122 + 132 * (index // 2), 66, 92) for index in range(4))
RESERVE = Box(220, 188, 66, 92)
SCORE_X, ASTRO_X, FAME_X, FRIENDSHIP_X, TITLE_X = 242, 478, 580, 662, (854, 748)


def on_hull(seat: Seat, x: float, y: float) -> Point:
    """From the hull's own coordinates, where y 0 is the keel. Sun's hull is mirrored."""
    ship = SHIPS[seat]
    return (ship.right - x if seat else ship.x + x), ship.cy + y


def in_dock(seat: Seat, x: float) -> Point:
    return DOCKS[seat].x + x, DOCKS[seat].y + 27


def dial(seat: Seat, kind: Kind) -> Point:
    """Astro has no dial, so its place is its counter."""
    return in_dock(seat, ASTRO_X) if kind is ASTRO else (SHIPS[seat].x + 215 + 102 * kind, SHIPS[seat].cy - 15)


def bay(seat: Seat, index: int) -> Point:
    row, column = divmod(index, 3)
    return on_hull(seat, 245 + 112 * (2 - column if seat else column), 110 if row else -110)


def pod(numbers: Numbers, seat: Seat, fit: Fit, module: Module) -> Point:
    """Of several modules of a kind, the last that is built."""
    fitted = bays(numbers, fit)
    return bay(seat, fitted.index(module) + max(min(fit.modules[module], fitted.count(module)) - 1, 0))


def berth(seat: Seat, index: int) -> Point:
    return on_hull(seat, 588, 102 if index else -102)


def slots(seat: Seat, gear: Gear, filled: int) -> list[Point]:
    """In the order of a fit's levels. The middle slot is filled last, and then holds the best."""
    middle, *sides = [(62, 0), (62, -84), (62, 84)] if gear is Gear.BOOSTER else [(891, 0), (738, -95), (738, 95)]
    return [on_hull(seat, *place) for place in ([middle, *sides] if filled == GEAR_SLOTS else [*sides, middle])]


def place_of(numbers: Numbers, seat: Seat, part: Part, player: Player, level: int) -> Point:
    """Where a part of that level sits on the player's mothership, or would."""
    if isinstance(part, Module):
        return pod(numbers, seat, player.fit, part)
    if isinstance(part, Gear):
        levels = player.fit.gear(part)
        last = max((index for index, fitted in enumerate(levels) if fitted == level), default=min(len(levels), 2))
        return slots(seat, part, len(levels))[last]
    fit = player.fit
    return berth(seat, max(fit.colony_ships + (fit.trade_ships if part == "trade_ship" else 0) - 1, 0))


def chips(seat: Seat, colonies: int, posts: int) -> tuple[list[Box], list[Box], float]:
    """The colonies' chips, the posts' chips, and the width of the label before each group."""
    dock, count = DOCKS[seat], colonies + posts
    label = 116 if count <= 11 else 38
    pitch = min((dock.w - 26 - 2 * label) // max(count, 1), 76)
    first, y = dock.x + 12 + label, dock.y + 55
    # With an edited card file there can be so many that they overlap like a hand of cards.
    width = max(pitch - 4, 40)
    second = first + colonies * pitch + label
    return (
        [Box(first + index * pitch, y, width, 40) for index in range(colonies)],
        [Box(second + index * pitch, y, width, 40) for index in range(posts)],
        label,
    )
