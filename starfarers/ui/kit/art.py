"""The baked pictures, at the size in pixels at which they are shown."""

import zipfile
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from io import BytesIO

import pygame
from pygame import Surface

from starfarers.bundle import ASSETS
from starfarers.ui.kit.cache import sprite_cache

# An executable carries all pictures but the skies in one archive.
_ART = zipfile.Path(ASSETS / "art.zip") if (ASSETS / "art.zip").is_file() else ASSETS / "art"

Size = tuple[int, int]
SKIES = ("title", "table", "combat", "victory")
"""Those of every game. A scenario's own is loaded with its table."""
HEAVY = ("hull-moon", "hull-sun", "explosion", *[f"backs/{name}" for name in (1, 2, 3, 4, "reserve", "pirate")])
_IN_MANY_SIZES = ("icon-", "glyph-", "module-", "die-")
GREY = "grey"
"""A tint that drains a picture's colour."""


def _load(name: str) -> Surface:
    """A bare name is a sprite. Skies are opaque."""
    if name.startswith("sky/"):
        # By its path, as a JPEG read through Python would wait for the interpreter at every block.
        return pygame.image.load(ASSETS / "art" / f"{name}.jpg").convert()
    file = f"{name}.webp" if "/" in name else f"sprites/{name}.webp"
    return pygame.image.load(BytesIO((_ART / file).read_bytes()), file).convert_alpha()


_load_small = sprite_cache(_load)
_load_again = lru_cache(maxsize=2)(_load)
"""A card is mostly wanted in two or three sizes at once."""


@cache
def exists(name: str) -> bool:
    return (_ART / f"{name}.webp").is_file()


def _source(name: str) -> Surface:
    if name in HEAVY:
        return heavy(name).result()
    return _load_small(name) if name.startswith(_IN_MANY_SIZES) else _load_again(name)


def _resized(surface: Surface, size: Size) -> Surface:
    return surface if surface.size == size else pygame.transform.smoothscale(surface, size)


@sprite_cache
def picture(name: str, size: Size, tint: str | None, mirrored: bool) -> Surface:
    if tint is None and not mirrored:
        return _resized(_source(name), size)
    surface = pygame.transform.flip(picture(name, size, None, False), mirrored, False)
    if tint == GREY:
        surface, tint = pygame.transform.grayscale(surface), "#9aa4bc"
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def cover(name: str, size: Size) -> Surface:
    """The middle of the picture, filling the size without distortion."""
    return _covering(_source(name), size)


def _load_covering(name: str, size: Size) -> Surface:
    return _covering(_load(name), size)


def _covering(source: Surface, size: Size) -> Surface:
    return _resized(source.subsurface(pygame.Rect((0, 0), size).fit(source.get_rect())), size)


# Decoding and scaling a large picture takes several frames' time, but leaves the interpreter free.
_loader = ThreadPoolExecutor(1, "pictures")


@lru_cache(maxsize=len(SKIES) + 1)
def sky(name: str, size: Size) -> Future[Surface]:
    return _loader.submit(_load_covering, f"sky/{name}", size)


@cache
def heavy(name: str) -> Future[Surface]:
    return _loader.submit(_load, name)


@lru_cache(maxsize=8)
def large(name: str, size: Size) -> Future[Surface]:
    return _loader.submit(_load_covering, name, size)


@lru_cache(maxsize=40)
def layer(name: str, size: Size) -> Future[Surface]:
    """As `large`, for the many that stay on show together."""
    return _loader.submit(_load_covering, name, size)


@sprite_cache
def solid(colour: str, size: Size) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


@sprite_cache
def vector(shapes: str, width: float, height: float, size: Size) -> Surface:
    """Plain SVG shapes, for small things with smooth edges."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" viewBox="0 0 {width} {height}" '
        f'preserveAspectRatio="none" stroke-linejoin="round" stroke-linecap="round">{shapes}</svg>'
    )
    return pygame.image.load(BytesIO(svg.encode()), "shapes.svg").convert_alpha()


def transformed(surface: Surface, angle: float, zoom: float, squash: float) -> Surface:
    """Turned clockwise by `angle` degrees; `squash` narrows it, as a card that is being flipped."""
    if squash != 1 or (zoom != 1 and not angle):
        size = max(round(surface.width * zoom * squash), 1), max(round(surface.height * zoom), 1)
        surface, zoom = pygame.transform.smoothscale(surface, size), 1
    return pygame.transform.rotozoom(surface, -angle, zoom) if angle else surface


turned = sprite_cache(transformed)
"""For a pose that lasts."""
