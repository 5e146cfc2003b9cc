"""Fonts for the characters of a name that our own text never has: our emoji, and the system's for other scripts."""

from functools import cache, lru_cache
from unicodedata import bidirectional, name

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
_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
"""The ISO 15924 codes of those whose letters join or change places, which a font must be told."""


@cache
def _system_files() -> list[str]:
    names = sorted(pygame.font.get_fonts())
    files = (pygame.font.match_font(each) for family in _SYSTEM_FAMILIES for each in names if each.startswith(family))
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
def _opened(file: str, pixels: int, script: str, leftwards: bool) -> pygame.Font:
    font = pygame.Font(file, pixels)
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if leftwards else pygame.DIRECTION_LTR)
    return font


def spare_font(character: str, pixels: int) -> pygame.Font | None:
    file = _file_with(character)
    script = _SCRIPTS.get(name(character, "").partition(" ")[0], "Zyyy")
    return _opened(file, pixels, script, bidirectional(character) in ("R", "AL")) if file else None
