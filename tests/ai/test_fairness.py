import pytest

from starfarers import Game
from starfarers.ai.bots.levels import BOT_LEVELS, LEVELS
from starfarers.ai.coach.hints import hint
from starfarers.ai.search.planner import Planner
from tests.ai.games import choice, played
from tests.engine.scenarios import continued, flying_into, scanning


def after_a_scan_of(card):
    """Sun chooses a sector. Moon's Sensor alone has seen the card, in sector 1."""
    scanned = continued(scanning(card, "pallas"), f"bottom {card}", "top pallas")
    return continued(scanned, "draw pallas", "end", "done", "roll 1")


def resumed_with(seed):
    steps = played("hard", "easy", 1).steps
    return Game.from_steps(steps[: next(at for at in range(60, len(steps)) if steps[at].startswith("fly"))], seed)


TWINS = {
    "pirate": lambda: (flying_into("pirate_2a"), flying_into("pirate_3a")),
    "sensor": lambda: (after_a_scan_of("colony_ore_1"), after_a_scan_of("pirate_3a")),
    "seed": lambda: (resumed_with(1), resumed_with(2)),
}


@pytest.mark.parametrize("secret", TWINS)
@pytest.mark.parametrize("level", BOT_LEVELS)
def test_games_that_differ_only_in_a_secret_get_the_same_move(level, secret):
    one, other = TWINS[secret]()
    assert [choice(level, one, seed) for seed in range(3)] == [choice(level, other, seed) for seed in range(3)]


@pytest.mark.parametrize("secret", TWINS)
def test_games_that_differ_only_in_a_secret_get_the_same_hint(secret):
    one, other = TWINS[secret]()
    assert hint(one.view(one.to_move)) == hint(other.view(other.to_move))


@pytest.mark.parametrize("secret", ["pirate", "sensor"])
def test_the_secret_would_change_the_worths_but_the_view_does_not(secret):
    def worths(position):
        return Planner(position, LEVELS["hard"].effort).weigh(position)

    one, other = TWINS[secret]()
    assert worths(one.position) != worths(other.position)
    assert worths(one.view(one.to_move).position) == worths(other.view(other.to_move).position)


def test_the_yellow_die_falls_alike_for_every_level():
    rolls = [[step for step in played(level, "random", 2).steps if step.startswith("roll")] for level in BOT_LEVELS]
    shortest = min(map(len, rolls))
    assert shortest > 10
    assert len({tuple(each[:shortest]) for each in rolls}) == 1
