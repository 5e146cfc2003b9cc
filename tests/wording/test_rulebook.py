"""The rulebook says what is true of the game in hand, and docs/rules.md says the same."""

import re
from string import Formatter

import pytest

from starfarers.engine.cardfile import load_cards, standard_cards
from starfarers.engine.scenarios.registry import SCENARIOS, STANDARD
from starfarers.engine.setup import Setup, scenario_steps
from starfarers.language import set_language
from starfarers.storage import read_game
from starfarers.wording.rulebook import RULING, Rulebook, sources
from tools import rules

CASES = rules.PAGE.parents[1] / "tests" / "ai" / "cases"
SHORT_GAME = rules.PAGE.parent / "examples" / "short-game.yaml"
OTHER_NUMBERS = """
based_on: standard
rules: {victory_points: 7, title_threshold: 5, yellow_die: [1, 2, 3], blue_die: [1, 4], lab_size: 3, post_deals: 1,
        forced_price: 6}
start: {stock: {ore: 1, astro: 41}, colony_ships: 2, trade_ships: 0, boosters: 1, cannons: 3}
modules: {logistics: [3, 4, 4], command: [3, 4, 4]}
cards: [{id: library, price: 8}, {id: market_ore_5, price: 9}]
"""
STANDARD_AND_OTHER = [
    ("1, 1, 2, 2, 3 and 3", "1, 2 and 3"),
    ("1, 2, 2, 3, 3 and 4", "faces are 1 and 4"),
    ("lab holds 4", "lab holds 3"),
    ("holds 2 without", "holds 3 without"),
    ("2 different posts", "use 1 post,"),
    ("pays them 2 Astro", "pays them 6 Astro"),
    ("2 goods, 1 science and 25 Astro", "1 ore and 41 Astro"),
    ("1 colony ship and 1 trade ship", "2 colony ships and 0 trade ships"),
    ("2 boosters and 1 cannon", "1 booster and 3 cannons"),
    ("has 2 actions", "has 3 actions"),
    ("from 1 to 5 Astro", "from 1 to 9 Astro"),
]


def chapters(*steps, file=None, in_game=True):
    book = Rulebook(Setup.read(load_cards(file) if file else standard_cards(), steps), in_game)
    return {source.id: " ".join(book.chapter(source).paragraphs) for source in book.contents}


def text(*steps, **options):
    return " ".join(chapters(*steps, **options).values())


def test_the_page_in_the_docs_is_up_to_date():
    assert rules.PAGE.read_text(encoding="utf-8") == rules.page(), "run `python -m tools.rules`"


def test_both_languages_have_the_same_facts_and_rulings():
    def marks(words):
        return {name for _, name, _, _ in Formatter().parse(words) if name}, words.count(RULING)

    for passage in [passage for source in sources() for passage in (*source.paragraphs, *source.legend)]:
        assert marks(passage.en) == marks(passage.zh), passage.en


def test_no_digit_is_written_out_but_those_that_no_card_file_changes():
    fixed = r"\b1 (victory|point|of its|resource)|scores 1|adds [12]|45°|(at|tier) 0|\b0 to"
    for source in sources():
        for passage in (*source.paragraphs, *source.legend):
            if "standard_cards" not in passage.when:
                assert not re.search(r"\d", re.sub(rf"\{{.*?\}}|{fixed}", "", passage.en)), passage.en


@pytest.mark.parametrize("steps", [*map(scenario_steps, SCENARIOS), ["target 6"]], ids=str)
def test_no_standard_number_shows_where_the_cards_differ(tmp_path, steps):
    (file := tmp_path / "other.yaml").write_text(OTHER_NUMBERS)
    standard, other = text(*steps), text(*steps, file=file)
    for usual, changed in STANDARD_AND_OTHER:
        assert usual in standard and usual not in other and changed in other
    assert not any(usual in other for usual in ("10 victory", "at least 3", "science at 3"))


def test_the_manuals_short_game_in_both_languages():
    assert all(
        words in text(file=SHORT_GAME) for words in ("7 victory points", "35 Astro", "science at 2", "13 missions")
    )
    set_language("zh")
    try:
        assert "达到7分" in text(file=SHORT_GAME) and "25" not in text(file=SHORT_GAME)
    finally:
        set_language("en")


@pytest.mark.parametrize("save", ["home-1.1.0/games/game-won.json", "save-format-2.json"])
def test_a_game_saved_with_other_names_for_the_standard_cards_has_the_whole_book(save):
    game = read_game(CASES.parents[1] / "fixtures" / save).game
    assert game.cards.data != standard_cards().data
    assert Rulebook(game.setup, True).contents == Rulebook(Setup(standard_cards()), True).contents


def test_a_race_and_a_head_start():
    words = text("target 6", "begin sun astro 30", "begin moon astro 20", "begin sun cannons 2")
    assert "has 6 victory points" in words and "25" not in words
    assert re.search("Moon starts with .* 20 Astro.* 1 cannon .*Sun starts with .* 30 Astro.* 2 cannons", words)


def test_weak_modules_and_pirates_that_score():
    weak, scoring = text(file=CASES / "weak-modules.yaml"), chapters(file=CASES / "pirates-score.yaml")
    assert "has 1 action." in weak and "A forced purchase" not in weak
    assert "pirates scores" in scoring["goal"] and "(+3)" in scoring["goal"] and "fame" not in scoring["pirates"]


@pytest.mark.parametrize("name", [name for name in SCENARIOS if name != STANDARD.name])
def test_a_scenario_leads_and_what_is_false_in_it_is_left_out(name):
    book, words = chapters(f"scenario {name}"), text(f"scenario {name}")
    assert next(iter(book)) == name and not {"missions", "titles", "setups", *SCENARIOS} - {name} & set(book)
    assert "worth 1 victory point" not in words and "1 point for each colony" not in words
    assert ("for free" in words) == (name != "station")
    assert ("Buy or sell science" in words) == ("wins at once" in words) == (name != "asteroid")
    assert chapters(in_game=False)[name] == book[name]


def test_a_scenario_says_why_the_cards_do_not_suit_it(tmp_path):
    (file := tmp_path / "small-lab.yaml").write_text("based_on: standard\nrules: {lab_size: 2}")
    assert "has no room for" in chapters(file=file, in_game=False)["amoeba"]
