import pytest

from starfarers.engine.rules.chance import outcomes
from tests.engine.scenarios import continued, legal, refused, scanning, taking_off


def next_draws(game):
    return {step.subject: chance for step, chance in outcomes(game.position).items()}


@pytest.mark.parametrize(("level", "cards"), [(1, ["hades", "pallas"]), (2, ["hades", "pallas", "picasso"])])
def test_the_sensor_shows_two_cards_or_three_at_level_two(level, cards):
    game = continued(taking_off(modules={"sensor": level}), "fly 1", *[f"peek {card}" for card in cards])
    assert legal(game) == [f"{place} {card}" for place in ("bottom", "top") for card in cards]


def test_the_card_put_on_top_last_is_drawn_first():
    game = continued(scanning("hades", "pallas"), "top hades", "top pallas")
    assert next_draws(game) == {"pallas": 1}
    assert next_draws(continued(game, "draw pallas", "next")) == {"hades": 1}


def test_the_card_put_at_the_bottom_last_lies_lowest():
    game = continued(scanning("hades", "pallas", boosters=[2, 2, 2]), "bottom pallas", "bottom hades")
    game.position.flight.speed = 9
    for card in [f"market_{kind}_{price}" for kind in ("ore", "fuel") for price in range(1, 5)]:
        assert not {"hades", "pallas"} & set(next_draws(game))
        game = continued(game, f"draw {card}", "next")
    assert next_draws(game) == {"pallas": 1}


def test_each_card_seen_goes_back_exactly_once():
    game = continued(scanning("hades", "pallas"), "top hades")
    assert refused(game, "bottom hades") == refused(game, "top nothing") == "the Sensor does not show that card"
    assert refused(game, "end") == "not now: the Sensor's cards must be put back"
