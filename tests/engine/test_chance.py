from collections import Counter

import pytest

from starfarers.engine.rules.chance import fate, outcomes
from starfarers.engine.rules.referee import after
from tests.engine.scenarios import continued, flying_into, opening, scanning, taking_off

SECOND_FLIGHT = continued(flying_into("hades"), "next", "draw pallas", "end", "done", "roll 1")
DUE = {
    "roll": opening(),
    "first draw": continued(taking_off(), "fly 1"),
    "later draw": continued(SECOND_FLIGHT, "fly 1"),
    "draw above the bottom": continued(scanning("hades", "pallas"), "bottom hades", "bottom pallas"),
    "combat": continued(flying_into("pirate_2a"), "fight"),
    "refill": continued(flying_into("colony_ore_1"), "colonize"),
    "council": continued(flying_into("pallas"), "mission merchant_gift", "take ore"),
}


def odds(game):
    return {str(step): chance for step, chance in outcomes(game.position).items()}


@pytest.mark.parametrize("name", DUE)
@pytest.mark.parametrize("varied", ["seed", "turn", "draws"])
def test_fate_draws_each_outcome_as_often_as_its_probability(name, varied):
    position, trials, drawn = DUE[name].position.copy(), 4000, Counter()
    for trial in range(trials):
        if varied != "seed":
            setattr(position, varied, trial)
        drawn[fate(position, trial if varied == "seed" else 1)] += 1
    expected = outcomes(position)
    assert set(drawn) == set(expected)
    for step, chance in expected.items():
        assert abs(drawn[step] - trials * chance) < 4.5 * (trials * chance * (1 - chance)) ** 0.5


def test_the_dice_have_their_printed_odds():
    assert odds(DUE["roll"]) == pytest.approx({f"roll {face}": 1 / 3 for face in (1, 2, 3)})
    faces = {1: 1, 2: 2, 3: 2, 4: 1}
    assert odds(DUE["combat"]) == pytest.approx(
        {f"combat {a} {b}": faces[a] * faces[b] / 36 for a in faces for b in faces}
    )


def test_cards_dealt_when_first_seen_have_the_odds_of_a_real_shuffle():
    assert list(odds(DUE["first draw"]).values()) == pytest.approx([1 / 40] * 40)
    # Two of the sector's ten cards are known; each of the other 38 is one of its remaining eight 8 times in 38.
    later = odds(DUE["later draw"])
    assert (later.pop("draw hades"), later.pop("draw pallas")) == pytest.approx((1 / 10, 1 / 10))
    assert list(later.values()) == pytest.approx([8 / 38 / 10] * 38)
    assert list(odds(continued(SECOND_FLIGHT, "fly 2")).values()) == pytest.approx([1 / 38] * 38)


def test_the_second_card_of_a_pile_has_the_same_odds_as_the_first():
    game, second = DUE["later draw"], Counter()
    for first, chance in outcomes(game.position).items():
        drawn = continued(game, first, *["pay"] * first.subject.startswith("pirate"))
        next_move = next(move for move in drawn.legal_moves() if move.verb == "next")
        for step, then in outcomes(after(drawn.position, next_move)).items():
            second[step] += chance * then
    assert dict(second) == pytest.approx(outcomes(game.position))
