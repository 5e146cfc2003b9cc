"""Composes each card's three pictures: its illustration, its subject for the stage and its thumbnail."""

import zlib
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from tools.art import worlds
from tools.art.camera import View, photograph
from tools.art.canvas import Layer, Size, blank, blend, blur, draw, grid, put, save, scale, wash
from tools.art.nebula import paint_nebula
from tools.art.noise import fbm, step, vector, warp
from tools.art.orbit import paint_moon, paint_system
from tools.art.pirates import PIRATES, SHADOW, unknown_pirate
from tools.art.planets import World, paint_globe
from tools.art.settlements import WORKS, settlement
from tools.art.ships import CARGO, colony_ship, trade_ship
from tools.art.stations import STATIONS

CARD, STAGE, THUMB = (448, 368), (1560, 1000), (320, 320)
STAGE_GLOBE, THUMB_GLOBE = 730, 256
ALPHA_LEVELS = 48
DISTANCE = vector(0.7, 0.72, 0.82, 1)  # dims a planet behind its station
RESOURCE_COLOURS = dict(zip(("goods", "fuel", "carbon", "ore", "food"), CARGO, strict=True))
MARKET_SKIES = ("#2450c0 #8c3c9c", "#5030b0 #2878c0", "#1c60a8 #6038b8", "#8838a0 #2848b8", "#187890 #4838b8")
COLONY_SCENES = (  # the sky, the globe's diameter and centre, the moons' places, the town's x
    ("#1c58b0 #188c98", 640, (236, 460), ((350, 92), (136, 62)), 224),
    ("#6038b8 #2450c0", 480, (340, 300), ((58, 140), (170, 44)), 176),
    ("#187890 #8c3c9c", 560, (130, 370), ((380, 116), (268, 48)), 272),
)
MISSION_ORBIT = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-224 -184 448 368">
  <g transform="rotate(-20)" fill="none" stroke="#ffd98a" stroke-width="2.4" stroke-linecap="round">
    <path d="M-139,-38 A196,54 0 1 0 139,-38" stroke-dasharray="8 9"/>
    <circle cx="150" cy="35" r="13" fill="#ffd98a" opacity="0.3" stroke="none"/>
    <circle cx="150" cy="35" r="6" fill="#fff8e0"/>
  </g></svg>"""


@dataclass(frozen=True)
class Pictures:
    card: Layer
    subject: Layer
    thumb: Layer


def _seed(card_id: str) -> int:
    return zlib.crc32(card_id.encode("utf-8")) % 997


def _resource(card_id: str, default: str) -> str:
    return next((word for word in card_id.split("_") if word in RESOURCE_COLOURS), default)


def fitted(layer: Layer, size: Size) -> Layer:
    return scale(layer, min(size[0] / layer.shape[1], size[1] / layer.shape[0]))


def thumbnail(layer: Layer) -> Layer:
    return put(blank(THUMB), fitted(layer, (THUMB[0] - 6, THUMB[1] - 6)))


def stand_out(card: Layer, layer: Layer, centre: tuple[float, float]) -> None:
    """Lay a thing on the card over a soft shade, which parts it from a busy planet."""
    placed = put(blank(CARD), layer, centre)
    put(put(card, wash("#060818", 0.6 * blur(placed[..., 3], 9))), placed)


def _planet(world: World, globe: Layer, card: Layer) -> Pictures:
    return Pictures(
        card, paint_system(world, globe, STAGE_GLOBE, STAGE), paint_system(world, globe, THUMB_GLOBE, THUMB, alone=True)
    )


def _in_space(world: World, sky: str, strength: float = 1.0) -> Pictures:
    globe = paint_globe(world, STAGE_GLOBE)
    diameter = 224 if world.ring else 272 if world.moons or world.rubble else 288
    view = scale(paint_system(world, globe, 2 * diameter, (2 * CARD[0], 2 * CARD[1])), 0.5)
    return _planet(world, globe, put(paint_nebula(CARD, sky, world.seed, strength), view))


def colony(card_id: str) -> Pictures:
    world = worlds.COLONIES[card_id]
    globe = paint_globe(world, STAGE_GLOBE)
    sky, diameter, centre, moons, town_x = COLONY_SCENES[world.seed % 3]
    card = paint_nebula(CARD, sky, world.seed)
    for colour, place, size in zip(world.moons.split(), moons, (54, 24), strict=False):
        put(card, paint_moon(colour, size, world.seed), place)
    put(card, paint_system(replace(world, moons=""), globe, diameter, (1400, 1000)), centre)
    put(card, wash("#080c24", 0.55 * step(220, 380, grid(CARD)[1])))
    model = settlement(WORKS[_resource(card_id, "food")], world.seed)
    town = scale(photograph(model, View(pitch=13), (780 if town_x == 224 else 640, 540), world.air), 0.5)
    stand_out(card, town, (town_x, 368 - len(town) / 2))
    return _planet(world, globe, card)


def market(card_id: str) -> Pictures:
    world = worlds.MARKETS[card_id]
    pictures = _in_space(world, MARKET_SKIES[world.seed % 5])
    colour = RESOURCE_COLOURS[_resource(card_id, "carbon")]
    freighter = trade_ship((colour, blend(colour, "#ffffff", 0.55)))
    leftwards = world.tilt < 0
    view = View(155 if leftwards else 25, 42)
    stand_out(
        pictures.card, scale(photograph(freighter, view, (330, 220), world.air), 0.5), (104 if leftwards else 346, 300)
    )
    return pictures


def quiet_planet(card_id: str) -> Pictures:
    return _in_space(worlds.QUIET_PLANETS[card_id], "#8c30a8 #4830b0")


def mission_planet(card_id: str) -> Pictures:
    world = worlds.MISSION_PLANETS[card_id]
    pictures = _in_space(world, f"{blend(world.air, '#402050', 0.6)} #a05838")
    put(pictures.card, draw(MISSION_ORBIT, CARD))
    return pictures


def haven(_: str) -> Pictures:
    pictures = _in_space(worlds.HAVEN, "#148c98 #48a070")
    ferry = photograph(colony_ship(), View(25, 42), (340, 230), worlds.HAVEN.air)
    for size, centre in ((0.22, (58, 196)), (0.5, (112, 300))):
        stand_out(pictures.card, scale(ferry, size), centre)
    return pictures


def lost_planet(card_id: str) -> Pictures:
    world = worlds.LOST_PLANETS[card_id]
    return _in_space(world, f"#384468 {blend(world.air, '#485070', 0.5)}", 0.9)


def station(card_id: str) -> Pictures:
    world = worlds.STATION_PLANETS[card_id]
    globe = paint_globe(world, 620)
    model = photograph(STATIONS[card_id](), View(pitch=17), (840, 800), world.air)
    subject = put(blank(STAGE), paint_system(world, globe, 560, (720, 720)) * DISTANCE, (960, 560))
    card = paint_nebula(CARD, "#148c98 #2450a8" if card_id == "library" else "#8c30a8 #4830b0", world.seed)
    put(card, paint_system(world, globe, 340, (440, 440)) * DISTANCE, (392, 340))
    stand_out(card, fitted(model, (420, 348)), (220, 186))
    return Pictures(card, put(subject, model, (730, 490)), thumbnail(model))


def _in_ambush(ship: Layer, card_id: str, tint: str) -> Pictures:
    card = paint_nebula(CARD, f"#c03020 {blend(tint, '#902050', 0.65)}", _seed(card_id), 0.9)
    stand_out(card, fitted(ship, (436, 332)), (224, 194))
    return Pictures(card, put(blank(STAGE), ship), thumbnail(ship))


def pirate(card_id: str) -> Pictures:
    build, livery = PIRATES[card_id]
    return _in_ambush(photograph(build(livery), View(214, 54), (880, 800), "#ff8068"), card_id, livery.glow)


def hidden_pirate(card_id: str) -> Pictures:
    """A hull that no pirate flies, unlit, in a red haze."""
    size = (960, 860)
    ship = put(blank(size), photograph(unknown_pirate(SHADOW), View(214, 54), (820, 700), "#ff2818"))
    x, y = grid(size, (size[0] / 2, size[1] / 2))
    smoke = fbm(warp(np.stack([x, y, x * 0], -1) / 170, 1.2), 6, 0.58)
    body = step(1, 0.1, np.hypot(x / size[0], y / size[1]) * 2)
    haze = put(wash("#b01420", body * (0.8 + 0.8 * smoke)), wash("#ff6038", body**2 * step(0, 0.9, smoke)))
    put(haze, wash("#ff5030", blur(ship[..., 3], 9)))
    put(haze, ship * vector(0.8, 0.5, 0.5, 1))
    return _in_ambush(put(haze, wash("#a01420", 0.4 * step(0.45, 0.8, smoke) * body**0.5)), card_id, "#601020")


PAINTERS = {
    card_id: partial(painter, card_id)
    for painter, card_ids in (
        (colony, [*worlds.COLONIES]),
        (market, [*worlds.MARKETS]),
        (quiet_planet, [*worlds.QUIET_PLANETS]),
        (mission_planet, [*worlds.MISSION_PLANETS]),
        (haven, ["kopernikus"]),
        (lost_planet, [*worlds.LOST_PLANETS]),
        (station, [*STATIONS]),
        (pirate, [*PIRATES]),
        (hidden_pirate, ["facedown"]),
    )
    for card_id in card_ids
}


def coarse_alpha(layer: Layer) -> Layer:
    """WebP stores alpha without loss, at great cost. Keep fewer levels, closest where a glow would show bands."""
    alpha = np.clip(layer[..., 3:], 1e-6, 1)
    result: Layer = layer * (np.rint(np.sqrt(alpha) * ALPHA_LEVELS) / ALPHA_LEVELS) ** 2 / alpha
    return result


def bake(card_id: str, assets: Path) -> None:
    pictures = PAINTERS[card_id]()
    for folder, layer, quality in (
        ("cards", pictures.card, 80),
        ("subjects", pictures.subject, 68),
        ("subjects-half", scale(pictures.subject, 0.5), 80),
        ("thumbs", pictures.thumb, 74),
    ):
        save(coarse_alpha(layer), assets / "art" / folder / f"{card_id}.webp", quality=quality, method=5)
