import pytest

from tests.engine.scenarios import flying_into, refused


def test_too_little_room_says_how_much_room_there_is():
    assert refused(flying_into("market_ore_1", ore=1), "buy 2 ore") == "the ore bay has room for 1"
    assert refused(flying_into("library"), "buy 4 science") == "the lab has room for 3"


@pytest.mark.parametrize(
    ("card", "move", "why"),
    [
        ("market_ore_1", "buy 1 food", "only ore can be traded here"),
        ("market_ore_1", "sell 2 ore", "you are short of 2 ore"),
        ("market_ore_1", "buy 999999999 ore", "the ore bay has room for 2"),
        ("market_ore_1", "colonize", "there is no colony to settle here"),
        ("diplomat_a", "buy 1 science", "only ore, fuel, food, carbon and goods can be traded here"),
        ("diplomat_a", "sell 1 goods", "nothing can be sold here"),
        ("merchants", "buy 1 ore", "nothing is for sale here"),
        ("merchants", "sell 1 ore 1 food", "you are short of 1 ore and 1 food"),
        ("median", "buy 1 ore", "nothing is traded here"),
        ("hades", "mission nonsense", "that mission does not lie face up"),
        ("hades", "build cannon", "not now: the mothership is in flight"),
        ("hades", "draw pallas", "that is for the dice and the cards to decide"),
    ],
)
def test_a_refusal_names_its_cause_in_the_games_words(card, move, why):
    assert refused(flying_into(card), move) == why
