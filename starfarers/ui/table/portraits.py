"""The faces of the computer's rivals."""

from starfarers.ai.bots.rivals import Rival, rivals_by_name
from starfarers.engine.model.pieces import Seat
from starfarers.storage import Contestant
from starfarers.ui.kit import Box, Canvas, Point
from starfarers.ui.kit.canvas import Drawing
from starfarers.ui.kit.palette import SEAT_COLOURS
from starfarers.ui.kit.plates import Plate

_SMALL, _CLOSE_UP = 72, 384 / 308


def rival_at(player: Contestant) -> Rival | None:
    """None for a person, and for a computer that is not on the ladder."""
    return rivals_by_name().get(player.level or "")


def _paint(c: Canvas, rival: str, seat: Seat, side: float) -> None:
    box, zoom = Box(0, 0, side, side), _CLOSE_UP if side <= _SMALL else 1
    c.icon(f"rival-{rival}", box.cx, box.cy, side * zoom)
    c.plate(box, Plate(border=SEAT_COLOURS[seat], radius=side / 2, edge=2 + side / 80))


def draw_portrait(c: Canvas, rival: str, seat: Seat, at: Point, side: float) -> None:
    c.pose(Drawing(_paint, side, side, side / 2, (rival, seat, side)), at)
