"""The baked pictures, fonts and sounds are what the window expects, as pygame loads them."""

import hashlib
import json
import re
from pathlib import Path

import numpy as np
import pygame
import pytest
import yaml
from fontTools.ttLib import TTFont

from starfarers.bundle import ASSETS, CARD_FILE

ART = ASSETS / "art"
DRAWINGS = Path(__file__).parents[1] / "tools" / "art" / "svg"
CARD_TEXT = CARD_FILE.read_text(encoding="utf-8")
STAND_INS = ["any_colony", "any_market", "any_outpost", "any_planet", "any_pirate", "any_lost", "facedown"]
CARD_IDS = sorted({*(card["id"] for card in yaml.safe_load(CARD_TEXT)["cards"]), *STAND_INS, "teldur", "kopernikus"})
SCENARIOS = ["amoeba", "asteroid", "station"]
PARTS = [f"part_{number}" for number in range(1, 13)]
COUNCIL_IDS = ["amoeba", "impact", *PARTS]  # never on the stage, so they have no subject
RIVALS = [
    *("pip", "dash", "mossback", "zizi", "brakka", "fern", "hopper", "sprocket"),
    *("lumen", "tally", "talon", "basalt", "dynamo", "quartz", "vesper", "meridian"),
]
LATIN_FONTS = ["Oxanium-600", "Oxanium-700", "Barlow-500", "Barlow-600"]
EFFECTS = [
    *("click", "refuse", "dice", "card", "turn", "dial", "coins", "gain", "build", "found", "mission"),
    *("alarm", "shot", "explosion", "damage", "sensor", "point", "your-turn", "victory", "defeat"),
    *("trace", "analyze", "creature", "board", "unload", "impact", "assemble", "part"),
]
RATE = 44100


def alpha_of(image):
    return pygame.surfarray.array_alpha(image)


@pytest.mark.parametrize("folder", ["cards", "subjects", "subjects-half", "thumbs"])
def test_every_card_has_a_picture_of_its_own(folder):
    files = list((ART / folder).iterdir())
    card_ids = CARD_IDS if folder.startswith("subjects") else CARD_IDS + COUNCIL_IDS
    assert sorted(file.name for file in files) == sorted(f"{card_id}.webp" for card_id in card_ids)
    assert len({hashlib.sha256(file.read_bytes()).digest() for file in files}) == len(files)


@pytest.mark.parametrize(
    ("folder", "size"), [("subjects", (1560, 1000)), ("subjects-half", (780, 500)), ("thumbs", (320, 320))]
)
def test_subjects_are_whole_and_centred_on_a_clear_canvas(folder, size):
    for card_id in CARD_IDS:
        image = pygame.image.load(ART / folder / f"{card_id}.webp")
        assert image.get_size() == size, card_id
        alpha = pygame.surfarray.pixels_alpha(image)
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 64, card_id
        assert alpha[size[0] // 2 - 20 : size[0] // 2 + 20, size[1] // 2].max() == 255, card_id


@pytest.mark.parametrize(
    ("files", "size"),
    [
        ([f"cards/{card_id}.webp" for card_id in CARD_IDS + COUNCIL_IDS], (448, 368)),
        ([f"backs/{name}.webp" for name in (1, 2, 3, 4, "reserve", "pirate")], (448, 628)),
        ([f"sky/{name}.jpg" for name in ("table", "combat", "title", "victory", *SCENARIOS)], (2560, 1440)),
        ([f"sky/sector-{number}.jpg" for number in (1, 2, 3, 4)], (1236, 480)),
        ([f"titles/{name}.webp" for name in ("standard", "short", *SCENARIOS)], (1600, 900)),
        (["asteroid/impact.webp"], (1280, 720)),
        ([f"sprites/rival-{name}.webp" for name in RIVALS], (384, 384)),
    ],
    ids=["cards", "backs", "skies", "sectors", "titles", "impact", "rivals"],
)
def test_backgrounds_are_opaque(files, size):
    for file in files:
        image = pygame.image.load(ART / file)
        assert (image.get_size(), alpha_of(image).min()) == (size, 255), file


@pytest.mark.parametrize(
    ("names", "size"),
    [
        (["amoeba/creature"], (1200, 1000)),
        (["amoeba/trace", "asteroid/call"], (480, 480)),
        (["asteroid/rock"], (720, 720)),
        (["asteroid/burning"], (1400, 1000)),
        ([f"station/{name}" for name in ("hub", *PARTS)], (1200, 900)),
        ([f"thumbs/{card_id}" for card_id in COUNCIL_IDS], (320, 320)),
    ],
    ids=["creature", "overlays", "rock", "burning", "station", "thumbs"],
)
def test_cut_outs_fade_out_before_their_edges(names, size):
    for name in names:
        alpha = alpha_of(pygame.image.load(ART / f"{name}.webp"))
        assert (alpha.shape, alpha.max()) == (size, 255), name
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 16, name


def test_the_station_s_parts_touch_the_hub_and_stack_in_any_order():
    hub, *parts = (alpha_of(pygame.image.load(ART / "station" / f"{name}.webp")) > 128 for name in ("hub", *PARTS))
    assert np.sum(parts, 0).max() == 1
    for name, part in zip(PARTS, parts, strict=True):
        assert (part & hub).any(), name


def test_every_drawing_has_a_sprite_that_covers_its_view_box():
    drawings = list(DRAWINGS.glob("*.svg"))
    assert drawings
    for drawing in drawings:
        box = re.search(r'viewBox="\S+ \S+ (\d+) (\d+)"', drawing.read_text(encoding="utf-8"))
        width, height = map(int, box.groups())
        size = {(64, 64): (192, 192), (100, 100): (256, 256)}.get((width, height), (2 * width, 2 * height))
        image = pygame.image.load(ART / "sprites" / f"{drawing.stem}.webp")
        assert image.get_size() == size, drawing.stem
        assert alpha_of(image).min() == 0 < alpha_of(image).max(), drawing.stem


def test_sprites_for_tinting_are_white_even_where_clear():
    files = [file for file in (ART / "sprites").iterdir() if re.match(r"glyph-|module-|dial-segment\.", file.name)]
    assert files
    for file in files:
        assert pygame.surfarray.array3d(pygame.image.load(file)).min() >= 250, file.name


def test_a_scaled_sprite_has_no_fringe():
    die = pygame.transform.smoothscale(pygame.image.load(ART / "sprites" / "die-yellow-blank.webp"), (40, 40))
    edge = (alpha_of(die) > 0) & (alpha_of(die) < 255)
    red, _, blue = pygame.surfarray.array3d(die)[edge].T.astype(int)
    assert red.min() > 135  # the die's darkest paint has 148
    assert (red - blue).min() > 60


def test_the_art_fits_its_share_of_the_download():
    assert sum(file.stat().st_size for file in ART.rglob("*.*")) <= 15_500_000


def test_the_icon_comes_in_each_system_s_format():
    folder = ASSETS / "icon"
    assert pygame.image.load(folder / "icon.png").get_size() == (512, 512)
    assert pygame.image.load(folder / "icon-64.png").get_size() == (64, 64)
    assert (folder / "icon.ico").read_bytes()[:4] == b"\0\0\1\0"
    assert (folder / "icon.icns").read_bytes()[:4] == b"icns"


def test_the_coverage_file_tells_what_the_fonts_can_draw():
    def characters(font):
        with TTFont(ASSETS / "fonts" / f"{font}.ttf") as file:
            return {chr(code) for code in file.getBestCmap() if code >= 0x20}

    coverage = json.loads((ASSETS / "fonts" / "coverage.json").read_text(encoding="utf-8"))
    assert set(coverage["latin"]) == set.intersection(*map(characters, LATIN_FONTS))
    assert set(coverage["hanzi"]) == characters("Hanzi")
    assert set(CARD_TEXT + "□→，。「」あカéЖΩ玥喆珺張") - {"\n"} <= set(coverage["hanzi"])


@pytest.fixture
def samples(monkeypatch):
    """Decodes a sound to floats, by the game's own mixer."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    before = pygame.mixer.get_init()
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield lambda name: pygame.sndarray.array(pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg")) / 32768
    pygame.mixer.quit()
    if before:
        pygame.mixer.init(*before)


def test_effects_are_short_and_neither_clip_nor_click(samples):
    for name in EFFECTS:
        wave = np.abs(samples(name))
        assert len(wave) < 5 * RATE, name
        assert 0.05 < wave.max() < 0.7, name
        assert max(wave[:20].max(), wave[-20:].max()) < 0.005, name


def test_the_ambient_loop_is_quiet_and_has_no_seam(samples):
    wave = samples("ambient")
    assert 25 * RATE < len(wave) < 35 * RATE
    assert np.abs(wave).max() < 0.2
    assert np.abs(wave[0] - wave[-1]).max() <= np.abs(np.diff(wave, axis=0)).max()
    assert 0.5 < wave[: RATE // 2].std() / wave[-RATE // 2 :].std() < 2
    assert (ASSETS / "sounds" / "ambient.ogg").stat().st_size < 400_000
