"""Fonts for the characters of a name that our own text never has: our emoji, and the system's for other scripts."""

from functools import cache, lru_cache
from unicodedata import bidirectional

import pygame
import pygame.freetype

from starfarers.bundle import ASSETS

_EMOJI = str(ASSETS / "fonts" / "Emoji.ttf")
_SYSTEM_FAMILIES = (
    *("segoeui", "malgungothic", "microsoftyahei", "nirmalaui", "leelawadeeui", "ebrima", "segoeuisymbol", "simsun"),
    *("arialunicode", "applesdgothicneo", "geezapro", "thonburi", "kohinoor", "pingfang", "applesymbols"),
    *("dejavusans", "notosans", "nanumgothic", "wenquanyi", "droidsans", "freesans"),
)
"""How the names of the broad fonts of Windows, macOS and Linux begin."""


@cache
def _system_files() -> list[str]:
    names = sorted(pygame.font.get_fonts())
    files = (pygame.font.match_font(name) for family in _SYSTEM_FAMILIES for name in names if name.startswith(family))
    return [*dict.fromkeys(filter(None, files))]


def _has(file: str, character: str) -> bool:
    # pygame.Font would give the metrics of the font's own box.
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(file, 20)
        return font.scalable and font.get_metrics(character)[0] is not None
    except (OSError, pygame.error):
        return False


@cache
def _file_with(character: str) -> str | None:
    if _has(_EMOJI, character):
        return _EMOJI
    return next((file for file in _system_files() if _has(file, character)), None)


@lru_cache(maxsize=32)
def _opened(file: str, pixels: int, leftwards: bool) -> pygame.Font:
    font = pygame.Font(file, pixels)
    font.set_direction(pygame.DIRECTION_RTL if leftwards else pygame.DIRECTION_LTR)
    return font


def spare_font(character: str, pixels: int) -> pygame.Font | None:
    file = _file_with(character)
    return _opened(file, pixels, bidirectional(character) in ("R", "AL")) if file else None
