"""The three medals of a voyage. Each has a shape of its own, and one that is not yet earned is only an outline."""

from collections.abc import Collection, Sequence
from functools import cache
from math import cos, pi, sin

from starfarers.ui.kit import Box, Canvas, Point
from starfarers.ui.kit.fonts import Font
from starfarers.ui.kit.palette import MAIN, OUTLINE, SECOND

_METALS = (("#ffcf9e", "#b0622c"), ("#ffffff", "#8fa3c8"), ("#fff2b8", "#e89a1c"))
_RIMS = ((40,) * 36, (44,) * 6, (47, 34) * 8)
"""The distance of each corner from the middle, in a square of 100."""
_STAR = (23, 10) * 5
PLACES = range(len(_METALS))


def _polygon(radii: tuple[int, ...], side: float, paint: str) -> str:
    angles = [2 * pi * corner / len(radii) for corner in range(len(radii))]
    corners = [(50 + r * sin(angle), 50 - r * cos(angle)) for r, angle in zip(radii, angles, strict=True)]
    points = " ".join(f"{x * side / 100:.1f},{y * side / 100:.1f}" for x, y in corners)
    return f'<polygon points="{points}" {paint}/>'


@cache
def _shapes(place: int, earned: bool, side: float) -> str:
    (light, dark), rim = _METALS[place], _RIMS[place]
    if not earned:
        return _polygon(rim, side, f'fill="{OUTLINE}" fill-opacity=".85" stroke="{dark}" stroke-width="2"')
    return (
        f'<defs><linearGradient id="metal" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="{side * 0.7}" y2="{side}">'
        f'<stop offset=".15" stop-color="{light}"/><stop offset=".9" stop-color="{dark}"/></linearGradient></defs>'
        + _polygon(rim, side, f'fill="url(#metal)" stroke="{OUTLINE}" stroke-width="2"')
        + _polygon((28,) * 36, side, f'fill="{dark}" stroke="{light}" stroke-width="{side / 40}"')
        + _polygon(_STAR, side, f'fill="{light}"')
    )


def draw_medal(c: Canvas, place: int, earned: bool, at: Point, side: float) -> None:
    c.vector(Box.around(*at, side, side), _shapes(place, earned, side))


def draw_medals(c: Canvas, earned: Collection[int], at: Point, side: float) -> None:
    for place in PLACES:
        draw_medal(c, place, place in earned, (at[0] + (place - 1) * side * 0.92, at[1]), side)


def draw_goals(c: Canvas, box: Box, goals: Sequence[str], earned: Collection[int], font: Font) -> None:
    """Each medal, and what it takes."""
    for place, words, row in zip(PLACES, goals, box.grid(1, len(PLACES)), strict=True):
        side = min(row.h - 6, 64)
        draw_medal(c, place, place in earned, (row.x + side / 2, row.cy), side)
        beside = row.part(side + 14, 0, row.w - side - 14, row.h)
        c.paragraph(words, beside, font, MAIN if place in earned else SECOND, valign=0.5)
