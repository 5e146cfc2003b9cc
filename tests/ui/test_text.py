"""Text: line breaks, and every screen in both languages with nothing cut, overlapping, too small or missing."""

from contextlib import contextmanager
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from starfarers.ai.bots.rivals import ladder
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import Colony, Market
from starfarers.engine.model.events import Visit
from starfarers.engine.model.position import Flight, Phase
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.feed import Moment
from starfarers.match.contestants import names_of
from starfarers.ui.cardfaces import card_tip, mission_tip, small_card
from starfarers.ui.display import SMALLEST
from starfarers.ui.kit import text
from starfarers.ui.kit.box import TABLE
from starfarers.ui.kit.canvas import Canvas
from starfarers.ui.kit.controls import Control
from starfarers.ui.kit.fonts import bold, unkerned
from starfarers.ui.kit.tooltip import _draw_tip
from starfarers.ui.table.stages.chart import _slot
from tests.ui.games import BUILDING, OPENING, SCENARIOS, SENSING, SOLO, before, recorded
from tests.ui.monkey import LONG_NAMES

EVERYWHERE = pytest.mark.parametrize(
    ("language", "size"), [("en", (1280, 720)), ("zh", (1280, 720)), ("en", (1920, 1080)), ("zh", (1920, 1080))]
)
CARDS = standard_cards()


def lines(words, width):
    return [
        "".join(piece.text or " " for piece in line) for line in text.break_lines(words, "Barlow-500", 20, 0, width)
    ]


def test_a_level_stays_on_the_line_of_its_part(window):
    for width in range(90, 200, 5):
        assert any("Sensor II" in line for line in lines("then built the Sensor II and a booster", width))


def test_chinese_lines_break_between_hanzi_but_never_before_closing_punctuation(window):
    words = "先到十点的玩家获胜，即使仍在航行。（传感器）可以看牌！"
    for width in range(64, 300, 10):
        broken = lines(words, width)
        assert "".join(broken) == words and len(broken) > 1
        assert not any(line[0] in "，。）！" or line[-1] == "（" for line in broken)


@pytest.mark.parametrize(
    "whole", ["加农炮", "25星际币", "3张", "第12回合", "II级贸易模块", "人类的英雄", "天狼星II", "5个百分点", "贸易站"]
)
def test_a_chinese_line_never_breaks_inside_a_term_a_name_or_a_quantity(window, whole):
    for before_it in range(1, 12):
        broken = lines(f"{'看' * before_it}{whole}就在这里", 170)
        assert any(whole in line.replace(" ", "") for line in broken), broken


def test_a_chinese_level_goes_with_the_part_that_follows_it(window):
    assert [line.strip() for line in lines("看看看看看和II级模块", 150)] == ["看看看看看和", "II 级模块"]


def test_a_term_that_is_wider_than_its_box_breaks_like_other_text(window):
    assert lines("后勤补给模块。", 90) == ["后勤补给", "模块。"]


def test_english_lines_break_between_words(window):
    assert lines("buy low and sell high", 110) == ["buy low and", "sell high"]


def test_text_that_cannot_fit_is_reported(window):
    Canvas(1).text("far too long for this", 0, 0, width=50)
    assert text.overflows == {"far too long for this"}


def test_a_decimal_point_keeps_its_room_in_the_smallest_window(window):
    def width(words, font):
        return text.fit(words, font, 0.5, 500, 50).size[0]

    font = unkerned(bold(20))
    assert width("2.7", font) - width("27", font) == width("2.0", font) - width("20", font) >= 2


def test_no_text_is_under_13_pixels_at_1280_by_720():
    assert text.pixel_size(text.SMALLEST, 1280 / 1920) == 13


def inspect(window):
    """Checks the screen, and renders every tip on it."""
    written = [
        (words, box.inset(2, box.h * 0.25 if box.h < 130 else 8)) for words, box in window.app.frame.texts if words
    ]
    if not window.scene.overlay and not window.app.frame.attended:
        assert not [(a, b) for (a, here), (b, there) in combinations(written, 2) if here.meets(there)]
    ui = window.app.new_frame()
    for control in window.controls.values():
        _draw_tip(ui, control)
    assert all(TABLE.holds(box[:2]) and TABLE.holds((box.right, box.bottom - 2)) for _, box in written + ui.texts)


def assert_all_fitted():
    assert not text.overflows
    assert not text.missing_glyphs


def visit(window, *ids):
    for id_ in ids:
        window.click(id_)
        window.post(pygame.WINDOWLEAVE)
        window.tick()
        inspect(window)


@EVERYWHERE
def test_the_screens_around_the_table(new_window, language, size):
    window = new_window(language=language, size=size)
    steps = recorded()[0]
    window.open(steps[:-1], LONG_NAMES).make(steps[-1])
    inspect(window)
    window.open(before("done", after=100), LONG_NAMES)
    visit(window, "done", "menu", "resign", "moon resigns", "review", "moon mistake 0", "back", "back", "title")
    window.open(BUILDING, LONG_NAMES)
    visit(window, "done", "log", "close", "menu", "title", "credits", "ok", "settings", "back")
    visit(window, "solo", *(f"rival:{rival.id}" for rival in ladder()), "way:short", "moon:1", "favour:0", "options")
    visit(window, "star chart", "stand-in", "ok", "opponent:friend", "favour:1", "head start", "ok", "back")
    visit(window, "games", "delete 0", "keep", "tab:finished", "delete 0", "really delete", "tab:deleted")
    visit(
        window,
        "delete 0",
        "keep",
        "import",
        "ok",
        "tab:results",
        "strike 0",
        "tab:record",
        "way:station",
        "back",
        "rules",
    )
    visit(window, "gallery")
    for tab in [id_ for id_ in window.controls if id_.startswith("tab:")]:
        visit(window, tab)
        visit(window, *["page right"] * (window.scene.pages - 1))
    assert_all_fitted()


@EVERYWHERE
def test_every_stage_of_the_table(new_window, language, size):
    window = new_window(language=language, size=size)
    moves = [
        "start",
        "roll",
        "produce",
        "fly",
        "found",
        "colonize",
        "mission",
        "sell 1 [a-z]+ 1",
        "pay",
        "take",
        "lose",
    ]
    for steps in [before(move, after=200 * (move != "start")) for move in [*moves, "scrap", "force", "accept"]]:
        inspect(window.open(steps, LONG_NAMES))
    inspect(window.open(before("fly", 200), LONG_NAMES, star_chart=False))
    visit(window.open(SENSING, LONG_NAMES), "look", "bottom pirate_3a", "costs")
    visit(window.open(BUILDING, LONG_NAMES), "bargain", "give more fuel", "get more astro")
    window.open(BUILDING, (LONG_NAMES[0], SOLO[1])).make("offer 1 astro for 1 science")
    window.settle()
    _draw_tip(window.app.new_frame(), window.controls["meet price"])
    assert_all_fitted()


@pytest.mark.parametrize("size", [(960, 540), (1152, 648)])
def test_the_longest_module_name_fits_its_tile_in_a_small_window(new_window, size):
    window = new_window(language="zh", size=size).open(BUILDING.replace("start science", "start logistics", 1))
    assert "II级后勤补给模块" in window.text
    inspect(window)
    assert_all_fitted()


@contextmanager
def edited(window):
    """Shows a changed copy of the position. The table would not notice a change made in place."""
    playback = window.scene.table.playback
    yield (position := playback.position.copy())
    playback.feed.moments[-1] = Moment(None, position.actor, (), position)
    playback.skip()
    window.tick()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_name_fits_the_star_chart_in_the_smallest_window(new_window, language):
    ui = new_window(language=language, size=SMALLEST).app.new_frame()
    for steps in [(), *([f"scenario {name}"] for name in SCENARIOS)]:
        for card in Timeline(CARDS, steps).position.cards.cards:
            ui.pose(_slot(card, ""), (0, 0))
    assert_all_fitted()


@EVERYWHERE
def test_every_card_in_flight(new_window, language, size):
    window = new_window(language=language, size=size).open(f"{OPENING} / draw hades")
    ui = window.app.new_frame()
    for card in CARDS.cards:
        with edited(window) as position:
            position.flying.row = (Visit(card),)
        for picture in (small_card(card), _slot(card, ""), _slot(card, "useful")):
            ui.pose(picture, (0, 0))
        _draw_tip(ui, Control("card", TABLE, tip=lambda card=card: card_tip(card)))
    for mission in CARDS.missions:
        with edited(window) as position:
            position.missions, position.flying.row = (mission,) * 2, (Visit(mission.planet),)
        _draw_tip(ui, Control("mission", TABLE, tip=lambda mission=mission: mission_tip(mission)))
    assert_all_fitted()


def crowd(window):
    """9 colonies and 10 posts, and a full row."""
    colonies = [card for card in CARDS.cards if isinstance(card, Colony)][:9]
    posts = [card for card in CARDS.cards if isinstance(card, Market) and card.friendship]
    assert len(posts) == 10
    with edited(window) as position:
        position.put(0, replace(position.players[0], colonies=tuple(colonies), posts=tuple(posts)))


@EVERYWHERE
def test_the_fullest_table(new_window, language, size):
    window = new_window(language=language, size=size).open(BUILDING, LONG_NAMES)
    crowd(window)
    visit(window, "post merchants", "post diplomat_c", "post market_ore_3")
    row = tuple(Visit(card, turned=index in (1, 2, 5)) for index, card in enumerate(CARDS.cards[12:21]))
    with edited(window) as position:
        position.flight, position.phase = Flight(0, 9, 1, (), row=row), Phase.CARD
    inspect(window)
    assert all(window.controls[f"row {index}"].box.right < 1572 for index in range(9))
    assert_all_fitted()
    assert names_of(LONG_NAMES)[0] in window.text
