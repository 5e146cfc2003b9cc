"""One sprite for each drawing in svg/, covering exactly its view box."""

from pathlib import Path
from xml.etree import ElementTree

from tools.art.canvas import DRAWINGS, Size, draw, drawing, save

NAMES = sorted(path.stem for path in DRAWINGS.glob("*.svg"))
SPECIAL_SIZES = {(64, 64): (192, 192), (100, 100): (256, 256)}  # icons and dice
LARGEST_LOSSLESS = 100_000  # pixels


def size_of(svg: str) -> Size:
    width, height = map(int, ElementTree.fromstring(svg).attrib["viewBox"].split()[2:])
    return SPECIAL_SIZES.get((width, height), (2 * width, 2 * height))


def bake(name: str, art: Path) -> None:
    svg = drawing(name)
    width, height = size_of(svg)
    lossless = width * height <= LARGEST_LOSSLESS
    save(draw(svg, (width, height)), art / "sprites" / f"{name}.webp", lossless=lossless, quality=94, exact=True)
