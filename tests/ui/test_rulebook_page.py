"""Every page of the rulebook can be reached and read."""

import pygame
import pytest

from starfarers.engine.cardfile import load_cards, standard_cards
from starfarers.engine.setup import Setup
from starfarers.ui.cardfaces import large_card
from starfarers.ui.kit.palette import REWARD
from starfarers.ui.scenes.common.page import BODY
from starfarers.ui.scenes.pages import rulebook_pictures
from starfarers.ui.scenes.pages.rulebook_page import RulebookScene
from starfarers.wording.markup import coloured, glyph
from starfarers.wording.rulebook import RULING, sources
from tests.ui.test_text import EVERYWHERE, assert_all_fitted, visit
from tests.wording.test_rulebook import CASES, SHORT_GAME

STAR = coloured(glyph("star"), REWARD)
EASILY_MISSED = {
    "en": [
        "takes one of level I",
        "from one that you choose",
        "needs your own level I",
        "you may complete more than one",
        f"{STAR} Each side must give something",
        "That reward includes the pirate's 1 fame",
        f"{STAR} A ruling of ours",
    ],
    "zh": [
        "失去一个I级的",
        "由你选一个模块",
        "只能由自己的I级模块升级",
        "可以接连完成",
        f"{STAR}双方都必须拿出点东西",
        "1声望点数已包含在这份奖励中",
        f"{STAR} 本作的裁定",
    ],
}


def read_through(window):
    said = ""
    for chapter in [id_ for id_ in window.controls if id_.startswith("chapter ")]:
        visit(window, chapter)
        for page in range(window.scene.pages):
            visit(window, *["page right"] * bool(page))
            paragraphs = [box for _words, box in window.app.frame.texts if box.x == BODY.x + 350 and box.h > 30]
            assert max(box.bottom for box in paragraphs) < BODY.bottom - 20
            said += window.text
    assert_all_fitted()
    return said


@EVERYWHERE
def test_every_page_from_the_title(new_window, language, size):
    window = new_window(language=language, size=size)
    window.click("rules")
    assert {f"chapter {source.id}" for source in sources()} <= set(window.controls)
    said = read_through(window)
    assert all(str(source.paragraphs[-1]).split("{")[0].strip("◆ ")[:8] in said for source in sources())
    assert [rule for rule in EASILY_MISSED[language] if rule not in said] == []
    assert RULING not in said


@pytest.mark.parametrize("name", ["amoeba", "asteroid", "station"])
def test_every_page_of_a_scenario(window, name):
    window.app.push(RulebookScene(window.app, Setup.read(standard_cards(), [f"scenario {name}"]), in_game=True))
    window.tick()
    assert "score nothing" in window.text
    assert "worth 1 victory point" not in read_through(window)


@pytest.mark.parametrize("file", sorted(CASES.glob("*.yaml")), ids=lambda file: file.stem)
def test_every_page_with_edited_cards(window, file):
    cards = load_cards(file)
    window.open(cards=cards).click("menu", "rules")
    assert f"has {cards.numbers.victory_points} victory points" in read_through(window)


def test_the_menu_opens_the_rules_of_the_game_in_hand(window):
    window.open(["target 6", "begin sun astro 30"], cards=load_cards(SHORT_GAME)).click("menu", "rules")
    assert "6 victory points" in window.text and "6" in window.text.splitlines()
    window.click("chapter start")
    assert "35 Astro" in window.text and "30 Astro" in window.text and "chapter amoeba" not in window.controls


def test_the_wheel_and_the_keys_turn_pages(window):
    window.click("rules", "chapter pirates")
    window.press("Page Down")
    assert "Page 2 of 2" in window.text
    for turn, words in ((-1, "After the flight, trade"), (1, "Page 2 of 2")):
        window.post(pygame.MOUSEWHEEL, x=0, y=turn, flipped=False, precise_x=0, precise_y=turn)
        window.tick()
        assert words in window.text


@pytest.mark.parametrize(("steps", "scores"), [([], True), (["scenario station"], False)])
def test_a_pictured_colony_shows_a_point_only_where_it_scores(window, monkeypatch, steps, scores):
    pictured = []
    monkeypatch.setattr(rulebook_pictures, "large_card", lambda *facts: pictured.append(facts) or large_card(*facts))
    window.open(steps).app.push(RulebookScene(window.app, window.host.game.setup, in_game=True))
    window.tick()
    window.click("chapter sites")
    assert {stakes.holdings for _card, stakes in pictured} == {scores}
