"""Card files as people really write and save them."""

import pytest

from starfarers.engine.cardfile import cards_from_data, standard_cards
from starfarers.engine.model.cards import LostPlanet, Text
from tests.cardfile.files import EXAMPLE, STANDARD, changing, edited, loaded


@pytest.mark.parametrize(
    "content",
    [
        STANDARD.replace("\n", "\r\n").encode("utf-8-sig"),
        STANDARD.encode("utf-16"),
        STANDARD.replace("\n", "  \n\n"),
        f"---\n{STANDARD}---\n",
        edited(("type: colony", "Type: COLONY"), ("id: pallas", "id: Pallas")),
        edited(("points: 10", "points: 010"), ("lab_size: 4", "lab_size: '4'"), ("deals: 2", "deals: ２")),
        edited(("reward: {picks: 1}", "reward: &gift {picks: 1}"), ("reward: {picks: 1}", "reward: *gift")),
        changing(),
        changing("rules:", "cards:", "remove:"),
    ],
    ids=["notepad", "utf-16", "blanks", "markers", "case", "numbers", "alias", "no-changes", "empty-sections"],
)
def test_another_spelling_gives_the_same_cards(tmp_path, content):
    assert loaded(tmp_path, content) is standard_cards()


@pytest.mark.parametrize("name", ["No", "1e3", "12:30", "<b>Al</b>", "Null"])
def test_a_name_stays_text(tmp_path, name):
    cards = loaded(tmp_path, changing("cards:", "- id: void_1", f"  name: {name}"))
    assert cards.card_by_id["void_1"].name == Text(name)


def test_a_card_without_english_words_still_has_a_name(tmp_path):
    rows = "{id: far_rock, type: lost_planet, tier: 5}, {id: x, type: lost_planet, tier: 5, name: {zh: 远方}}"
    cards = loaded(tmp_path, changing(f"cards: [{rows}]"))
    assert [str(card.name) for card in cards.cards[-2:]] == ["Far Rock", "远方"]


def test_a_card_given_another_type_keeps_nothing_of_the_old_one(tmp_path):
    card = loaded(tmp_path, changing("cards: [{id: median, type: lost_planet, tier: 4}]")).card_by_id["median"]
    assert isinstance(card, LostPlanet)
    assert card.flavour == Text()


def test_the_example_changes_what_it_names_and_carries_the_rest(tmp_path):
    cards = loaded(tmp_path, EXAMPLE.read_bytes())
    assert (cards.numbers.victory_points, cards.numbers.sector_size) == (7, 10)
    assert (cards.card_by_id["library"].terms.price, cards.card_by_id["library"].name.en) == (2, "Galactic Library")
    assert cards.card_by_id.keys() ^ standard_cards().card_by_id.keys() == {"pirate_3a", "tax_collector"}
    assert cards.mission_by_id["regatta"].planet is cards.card_by_id["poseidon"]
    assert "based_on" not in cards.data
    assert cards_from_data(cards.data) is cards


def test_the_manual_shows_the_example_as_it_is():
    manual = EXAMPLE.parent.parent / "cards.md"
    assert EXAMPLE.read_text(encoding="utf-8") in manual.read_text(encoding="utf-8")
