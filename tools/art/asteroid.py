"""The asteroid, its fire and its impact, and the call for help."""

from dataclasses import replace
from functools import cache

import numpy as np

from tools.art.camera import View, photograph
from tools.art.canvas import Field, Layer, Point, Size, blank, blur, draw, grid, put, scale, wash
from tools.art.nebula import paint_nebula, radiance
from tools.art.noise import encode, fbm, ramp, step, unit, vector, warp
from tools.art.orbit import boulder
from tools.art.planets import craters
from tools.art.shapes import Paint, skin
from tools.art.skies import HOME, STONE, hang

ROCK, BURNING, IMPACT, CALL = (720, 720), (1400, 1000), (1280, 720), (480, 480)
HEAD = (390, 640)
TAIL = np.radians(-27)
FIRE = "#000000 #701008 #e04810 #ffa030 #ffe8a0 #ffffff"
BEACON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-200 -190 640 640" stroke-linecap="round">
  <defs><path id="waves" fill="none" d="M-62,-52 A81,81 0 0 0 -62,52 M62,-52 A81,81 0 0 1 62,52
    M-94,-79 A123,123 0 0 0 -94,79 M94,-79 A123,123 0 0 1 94,79"/>
    <radialGradient id="glow"><stop stop-color="#ff3828" stop-opacity="0.8"/>
      <stop offset="1" stop-color="#ff3828" stop-opacity="0"/></radialGradient>
    <radialGradient id="lamp" cx="0.35" cy="0.3" r="0.8"><stop stop-color="#ff9880"/>
      <stop offset="1" stop-color="#d01820"/></radialGradient></defs>
  <circle r="170" fill="url(#glow)"/>
  <use href="#waves" stroke="#28060c" stroke-width="28"/><use href="#waves" stroke="#ff6464" stroke-width="17"/>
  <use href="#waves" stroke="#ffe8d0" stroke-width="7"/>
  <circle r="55" fill="#28060c"/><circle r="46" fill="url(#lamp)" stroke="#ffe8d0" stroke-width="5"/>
  <path d="M0,-25 V4 M0,25 v0.1" stroke="#fff" stroke-width="15"/></svg>"""


def _flames(heat: Field) -> Layer:
    colour = encode(1.25 * ramp(FIRE, heat))
    return np.dstack([colour, colour.max(-1)]).astype(np.float32) * step(0, 0.42, heat)[..., None]


@cache
def rock() -> Layer:
    longitude, latitude = np.meshgrid(np.linspace(-2.1, 2.1, 520), np.linspace(-1.57, 1.57, 400))
    ball = np.dstack([np.cos(latitude) * np.sin(longitude), np.sin(latitude), np.cos(latitude) * np.cos(longitude)])
    radius = 0.55 + 0.75 * fbm(ball * 1.15 + 14, 2) + 0.13 * fbm(ball * 3, 6, 0.5, ridged=True)
    radius += 0.34 * craters(STONE, ball.astype(np.float32))
    model = skin(ball * radius[..., None] * vector(58, 48, 48), Paint("#94806c", gloss=0.05, wear=0.65))
    return put(blank(ROCK), photograph(model, View(0, 0, 24), (680, 680), "#c86838") * vector(1, 0.95, 0.88, 1))


@cache
def burning() -> Layer:
    x, y = grid(BURNING, HEAD)
    along, across = x * np.cos(TAIL) + y * np.sin(TAIL), y * np.cos(TAIL) - x * np.sin(TAIL)
    stone = put(blank(BURNING), scale(rock(), 0.76), HEAD)
    body = stone[..., 3]
    streaks = fbm(warp(np.stack([along / 330, across / 48, x * 0], -1), 1.3), 6, 0.58)
    width = 270 * (1 - 0.62 * step(0, 1100, along))
    tail = step(1.25, 0.1, np.abs(across) / width) * step(1180, -100, along) * step(-200, 60, along)
    heat = np.maximum(tail * (0.15 + 1.85 * streaks) - 0.25 * (1 - streaks), blur(body, 42) * (0.1 + 2.6 * streaks))
    margin = step(0, 70, np.minimum(np.minimum(y + HEAD[1], BURNING[0] - HEAD[0] - x), BURNING[1] - HEAD[1] - y))
    canvas = put(wash("#e03810", 0.55 * blur(np.maximum(body, tail), 34) * margin), _flames(heat * margin))
    rng = np.random.default_rng(3)
    for index in range(34):
        place = complex(*HEAD) + complex(rng.uniform(260, 860), rng.normal(0, 95)) * np.exp(1j * TAIL)
        shard = boulder(STONE, round(9 + 54 * rng.random() ** 4), index) * vector(0.8, 0.5, 0.35, 1)
        put(canvas, shard, (place.real, place.imag))
    put(canvas, stone * vector(0.92, 0.76, 0.68, 1))
    spot = warp(np.stack([x, y, x * 0], -1) / 120, 0.7, 5)
    cracks = np.exp(-np.abs(fbm(spot * 1.5, 4) - 0.5) * 60) * step(110, -220, along)
    scorch = step(1.05, 0.4, blur(body, 34)) * step(260, -160, along) * (0.1 + 1.5 * fbm(spot * 3, 4))
    return put(canvas, _flames(np.maximum(0.85 * cracks, scorch)) * step(0, 0.5, blur(body, 3))[..., None])


def _blast(size: Size, centre: Point) -> Layer:
    """A fireball and its rays above the ground, and shock rings along it."""
    x, y = grid(size, centre)
    flat = np.stack([x, y, x * 0], -1)
    smoke = fbm(warp(flat / 64, 1.2), 6, 0.58)
    rays = fbm(unit(flat) * 9 + flat / 900, 4, 0.7)
    plume = np.exp(-np.hypot(x * 1.15, y * 0.8) / (50 + 440 * rays**2)) * step(
        30, -50, y - 0.0005 * x * x + 0.12 * abs(x)
    )
    ground = np.hypot(x, 3 * (y - 18 - 0.00022 * x * x))
    rings = sum(np.exp(-np.abs(ground - reach - 60 * smoke) / 34) * heat for reach, heat in ((190, 0.85), (330, 0.62)))
    fireball = np.exp(-((np.hypot(x, (y + 20) * np.where(y > -20, 2, 1)) / 165) ** 2)) * (0.3 + 1.9 * smoke)
    scar = (
        np.exp(-np.abs(fbm(np.stack([x, 2.6 * y, x * 0], -1) / 130, 4) - 0.5) * 45)
        * step(760, 120, ground)
        * step(0, 50, y - 0.0006 * x * x)
    )
    return _flames(np.maximum.reduce([plume * (0.1 + 2.2 * smoke), rings * (0.5 + smoke), fireball, 0.8 * scar]))


@cache
def impact() -> Layer:
    centre = (640, 440)
    sky = paint_nebula(IMPACT, "#502060 #a03020 #802840", 11, 0.7)
    hang(sky, replace(HOME, sun=(-0.1, -0.85, -0.42), air="#ff7848", cloud="#ffb890"), 1500, (640, 1130))
    put(sky, _blast(IMPACT, centre))
    rng = np.random.default_rng(8)
    for index in range(70):
        place = complex(*centre) + rng.uniform(130, 520) * np.exp(-1j * rng.uniform(0.3, 2.84))
        shard = boulder(STONE, round(7 + 70 * rng.random() ** 6), index) * vector(0.95, 0.58, 0.4, 1)
        put(sky, shard, (place.real, place.imag))
    sky[..., :3] += encode(1.3 * radiance(IMPACT, centre, "#ffb070", 70)) * (1 - sky[..., :3])
    return sky


def call() -> Layer:
    return draw(BEACON, CALL)
