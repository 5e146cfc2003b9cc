import pytest

from starfarers.engine.errors import UnreadableMove
from starfarers.engine.model.steps import Verb, parse

STEPS = [
    "start sensor",
    "scenario amoeba",
    "target 7",
    "begin sun astro 30",
    "omit passenger",
    "analyze",
    "board rescue_teldur_2",
    "unload",
    "assemble part_10",
    "produce ore",
    "fly 4",
    "top hades",
    "bottom pirate_3a",
    "buy 2 ore",
    "sell 1 ore 1 food",
    "colonize",
    "found",
    "mission famine",
    "pay",
    "fight",
    "take goods",
    "lose trade",
    "next",
    "end",
    "build colony_ship",
    "upgrade cannon",
    "post merchants sell 1 fuel 1 goods",
    "force carbon",
    "scrap trade_ship",
    "offer 1 ore 12 astro for 1 science",
    "accept",
    "decline",
    "done",
    "roll 3",
    "peek library",
    "draw void_10",
    "combat 4 1",
    "refill median",
    "council plague",
]


def test_the_examples_cover_every_verb():
    assert {parse(text).verb for text in STEPS} == set(Verb)


@pytest.mark.parametrize("text", STEPS)
def test_a_step_round_trips_from_any_case_and_spacing(text):
    assert str(parse(text)) == text
    assert parse(" " + text.upper().replace(" ", " \t ") + "\r\n") == parse(text)


def test_lots_are_read_in_any_order_and_written_in_the_fixed_one():
    step = parse("offer 3 astro 1 goods 2 ore for 1 science 1 carbon 1 food 1 fuel")
    assert str(step) == "offer 2 ore 1 goods 3 astro for 1 fuel 1 food 1 carbon 1 science"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  ", "empty"),
        ("colonise", 'did you mean "colonize"'),
        ("buy 0 ore", "at least 1"),
        ("sell -1 ore", "at least 1"),
        ("sell 1 ore 1 ore", "ore is named twice"),
        ("buy ore", "a count and a kind"),
        ("buy 1.5 ore", "a count and a kind"),
        ("buy ² ore", "a count and a kind"),
        ("buy " + "9" * 50 + " ore", "a count and a kind"),
        ("buy 1 zzz", "is not one of: ore, fuel"),
        ("take science", "'science'"),
        ("upgrade colony_ship", "'colony_ship'"),
        ("offer 1 ore", "offer 1 ore for 2 astro"),
        ("offer 1 ore for", "a count and a kind"),
        ("post buy 1 ore", "post CARD buy 1 ore"),
        ("combat 1", "combat 1 1"),
        ("peek ?", "peek ID"),
        ("done now", 'like "done"'),
        ("x" * 1001, "at most 1000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_unreadable_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(UnreadableMove) as error:
        parse(text)
    assert cause in str(error.value)
