"""The typefaces and their usual sizes."""

from typing import NamedTuple


class Font(NamedTuple):
    file: str
    size: float
    tracking: float = 0


def body(size: float) -> Font:
    return Font("Barlow-500", size)


def bold(size: float) -> Font:
    return Font("Barlow-600", size)


def display(size: float) -> Font:
    return Font("Oxanium-600", size)


def numerals(size: float) -> Font:
    return Font("Oxanium-700", size)


def unkerned(font: Font) -> Font:
    """For figures. In a small window, kerning tucks a point under a 7, and 2.7 reads as 27."""
    return font._replace(tracking=0.01)


SMALL, TEXT, LABEL, BUTTON = body(18), body(20), bold(18), bold(22)
HEADING = Font("Oxanium-600", 20, 2)
SMALL_HEADING = Font("Oxanium-600", 18, 2)
TITLE = Font("Oxanium-700", 34, 2)
