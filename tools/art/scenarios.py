"""Names and composes the pictures of the scenarios."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from tools.art import amoeba, asteroid, titles
from tools.art.camera import View, photograph, photograph_in_place
from tools.art.canvas import Layer, resize, save, trim
from tools.art.cards import CARD, coarse_alpha, fitted, stand_out, thumbnail
from tools.art.nebula import paint_nebula
from tools.art.shapes import Paint, moved, turned
from tools.art.station_parts import PARTS, hub, mounted, solar_wing

STATION, STATION_ZOOM, STATION_VIEW = (1200, 900), 4.3, View(pitch=16)
RIM = "#80d0ff"
PART_SKIES = ("#1880b8 #2850c0", "#187890 #4838b8", "#2450c0 #8c3c9c")


def station_layer(part_id: str | None) -> Layer:
    """A part has holes where the hub is in front of it, so the layers need no sorting by depth."""
    model = hub()
    if part_id:
        model = [replace(mesh, paint=Paint("#000000", wear=0, kind="matte")) for mesh in model] + mounted(part_id)
    return photograph_in_place(model, STATION_VIEW, STATION, STATION_ZOOM, RIM)


@cache
def part_alone(part_id: str) -> Layer:
    build, _ = PARTS[part_id]
    model = build()
    if build is solar_wing:  # one wing is too thin to fill a card
        model = turned(moved(model, -11) + moved(model, 11), "z", -52)
    return photograph(model, View(pitch=34 if part_id == "part_1" else 18), (620, 620), RIM)


def _card(subject: Layer, sky: str, seed: int) -> Layer:
    card = paint_nebula(CARD, sky, seed)
    stand_out(card, fitted(subject, (CARD[0] - 12, CARD[1] - 12)), (CARD[0] / 2, CARD[1] / 2))
    return card


def part_card(part_id: str) -> Layer:
    number = list(PARTS).index(part_id)
    return _card(part_alone(part_id), PART_SKIES[number % 3], 60 + number)


def part_thumb(part_id: str) -> Layer:
    return thumbnail(part_alone(part_id))


PAINTERS: dict[str, Callable[[], Layer]] = {
    "amoeba/creature": amoeba.creature,
    "amoeba/trace": amoeba.trace,
    "cards/amoeba": lambda: _card(trim(amoeba.creature()), "#0c6868 #602890", 27),
    "thumbs/amoeba": lambda: thumbnail(trim(amoeba.creature())),
    "asteroid/rock": asteroid.rock,
    "asteroid/burning": asteroid.burning,
    "asteroid/impact": asteroid.impact,
    "asteroid/call": asteroid.call,
    "cards/impact": lambda: resize(asteroid.impact()[:, 202:-202], CARD),
    "thumbs/impact": lambda: thumbnail(trim(asteroid.burning())),
    "station/hub": partial(station_layer, None),
    **{
        f"{folder}/{part_id}": partial(painter, part_id)
        for part_id in PARTS
        for folder, painter in (("station", station_layer), ("cards", part_card), ("thumbs", part_thumb))
    },
    **{f"titles/{name}": painter for name, painter in titles.PAINTERS.items()},
}


def bake(name: str, assets: Path) -> None:
    save(coarse_alpha(PAINTERS[name]()), assets / "art" / f"{name}.webp", quality=78, method=5)
