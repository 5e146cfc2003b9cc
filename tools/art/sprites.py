"""One sprite for each drawing in svg/, covering exactly its view box, and the two small ships."""

from pathlib import Path
from xml.etree import ElementTree

from tools.art.camera import View, photograph
from tools.art.canvas import DRAWINGS, Layer, Size, blank, draw, drawing, put, save
from tools.art.ships import colony_ship, trade_ship

SHIPS = {"ship-colony": colony_ship, "ship-trade": trade_ship}
NAMES = sorted([*SHIPS, *(path.stem for path in DRAWINGS.glob("*.svg"))])
SPECIAL_SIZES = {(64, 64): (192, 192), (100, 100): (256, 256)}  # icons and dice
LARGEST_LOSSLESS = 70_000  # pixels


def size_of(svg: str) -> Size:
    width, height = map(int, ElementTree.fromstring(svg).attrib["viewBox"].split()[2:])
    return SPECIAL_SIZES.get((width, height), (2 * width, 2 * height))


def paint(name: str) -> Layer:
    if name in SHIPS:
        return put(blank((440, 200)), photograph(SHIPS[name](), View(pitch=78), (430, 188), "#70b0ff"))
    return draw(drawing(name), size_of(drawing(name)))


def bake(name: str, assets: Path) -> None:
    sprite = paint(name)
    lossless = sprite[..., 0].size <= LARGEST_LOSSLESS
    save(sprite, assets / "art" / "sprites" / f"{name}.webp", lossless=lossless, quality=90, exact=True)
