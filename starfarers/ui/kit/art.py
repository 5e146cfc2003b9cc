"""The baked pictures, at the size in pixels at which they are shown."""

import zipfile
from collections import OrderedDict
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
Cutout = tuple[Surface, int, int]
"""What is not clear of a picture, and where in the picture that lies."""
SKIES = ("title", "table", "combat", "victory")
"""Those of every game. A scenario's own is loaded with its table."""
HEAVY = ("hull-moon", "hull-sun", "explosion", *[f"backs/{name}" for name in (1, 2, 3, 4, "reserve", "pirate")])
_IN_MANY_SIZES = ("icon-", "glyph-", "module-", "die-", "pod-")
_WITH_MINIATURES = ("icon-", "glyph-", "module-", "die-", "rival-", "thumbs/")
_MINIATURE, _MOST_FROM_MINIATURE = (128, 128), 100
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


@cache
def miniature(name: str) -> Surface:
    """Decoding takes a millisecond or two, and a list may show a dozen new signs at once. These are small to keep."""
    return _resized(_load(name), _MINIATURE)


def miniatures() -> list[str]:
    files = [f"{folder}/{file.name}" for folder in ("sprites", "thumbs") for file in (_ART / folder).iterdir()]
    names = [file.removeprefix("sprites/").removesuffix(".webp") for file in files]
    return [name for name in names if name.startswith(_WITH_MINIATURES)]


@sprite_cache
def picture(name: str, size: Size, tint: str | None, mirrored: bool) -> Surface:
    if tint is None and not mirrored:
        small = max(size) <= _MOST_FROM_MINIATURE and name.startswith(_WITH_MINIATURES)
        return _resized(miniature(name) if small else _source(name), size)
    surface = pygame.transform.flip(picture(name, size, None, False), mirrored, False)
    if tint == GREY:
        surface, tint = pygame.transform.grayscale(surface), "#9aa4bc"
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def cover(name: str, size: Size) -> Surface:
    """The middle of the picture, filling the size without distortion."""
    return _resized(_middle(_source(name), size), size)


def _load_covering(name: str, size: Size) -> Surface:
    """Scaled across and then down, so that the source is let go before the result is made."""
    surface = _middle(_load(name), size)
    surface = _resized(surface, (size[0], surface.height))
    return _resized(surface, size)


def _load_cutout(name: str, size: Size) -> Cutout:
    whole = _load_covering(name, size)
    bounds = whole.get_bounding_rect()
    return whole.subsurface(bounds).copy(), bounds.x, bounds.y


def _middle(source: Surface, size: Size) -> Surface:
    return source.subsurface(pygame.Rect((0, 0), size).fit(source.get_rect()))


# Decoding and scaling a large picture takes several frames' time, but leaves the interpreter free.
_loader = ThreadPoolExecutor(1, "pictures")


class _Loads:
    """Pictures that load in the background. The last used are kept: as many as fit, and two at least."""

    def __init__(self, megabytes: int, folder: str = "") -> None:
        self._most_pixels, self._folder = megabytes * 250_000, folder
        self._kept: OrderedDict[tuple[str, Size], Future[Surface]] = OrderedDict()

    def __call__(self, name: str, size: Size) -> Future[Surface]:
        kept = self._kept
        if (name, size) not in kept:
            kept[name, size] = _loader.submit(_load_covering, self._folder + name, size)
            while len(kept) > 2 and sum(width * height for _name, (width, height) in kept) > self._most_pixels:
                kept.popitem(last=False)
        kept.move_to_end((name, size))
        return kept[name, size]

    def last_loaded(self, size: Size) -> Surface | None:
        loaded = (loading for (_name, own), loading in reversed(self._kept.items()) if own == size and loading.done())
        return next((loading.result() for loading in loaded), None)


sky = _Loads(75, "sky/")
large = _Loads(16)


@lru_cache(maxsize=8)
def layer(name: str, size: Size) -> Future[Surface]:
    """As `large`, for those that stay on show."""
    return _loader.submit(_load_covering, name, size)


@cache
def heavy(name: str) -> Future[Surface]:
    return _loader.submit(_load, name)


@lru_cache(maxsize=40)
def cutout(name: str, size: Size) -> Future[Cutout]:
    """As `layer`, for the many that are laid over each other and are mostly clear."""
    return _loader.submit(_load_cutout, name, size)


def drop_layers() -> None:
    """They belong to one scenario's table, and the next game may have others."""
    layer.cache_clear()
    cutout.cache_clear()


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
