"""The colours. Teal means "you can", red danger or missing, violet level II."""

from functools import lru_cache

import pygame

SPACE, OUTLINE, LINE = "#080c1c", "#0a1022", "#34466e"
MAIN, SECOND, OFF = "#f2f6ff", "#aebcd8", "#8493b4"
GO, DANGER, REWARD, INK = "#56e6d2", "#ff6464", "#ffd98a", "#06222a"
ALERT = "#ff9a94"
"""Danger, light enough for text."""

SEAT_COLOURS = ("#9cc8ff", "#ffc45c")
KIND_COLOURS = ("#f25c5c", "#ffa52e", "#74d95a", "#c9d6ea", "#c883ff", "#3fd0ff", "#ffd98a")
SECTOR_COLOURS = ("#1ca890", "#e06428", "#2c64e0", "#8040e0")


@lru_cache(maxsize=512)
def mixed(colour: str, other: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(colour).lerp(other, share))
