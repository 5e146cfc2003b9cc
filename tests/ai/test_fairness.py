from functools import cache

import pytest

from starfarers import Game
from starfarers.ai.bots.rivals import ladder, rival_of
from starfarers.ai.coach.hints import hint
from starfarers.ai.search.planner import Planner
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import Market
from starfarers.engine.model.pieces import SENSOR
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Verb
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.odds import pirate_guesses
from starfarers.engine.views.secrets import known_position
from tests.ai.games import BOT_LEVELS, choice, played
from tests.engine.scenarios import continued, flying_into, scanning
from tests.engine.setups import SETUPS


def after_a_scan_of(card):
    """Sun chooses a sector. Moon's Sensor alone has seen the card, in sector 1."""
    scanned = continued(scanning(card, "pallas"), f"bottom {card}", "top pallas")
    return continued(scanned, "draw pallas", "end", "done", "roll 1")


def resumed_with(seed):
    steps = played("hard", "easy", 1).steps
    return Game.from_steps(steps[: next(at for at in range(60, len(steps)) if steps[at].startswith("fly"))], seed)


@cache
def twins_in(setup, secret):
    """Two games of that set-up that differ only in a card that the seat to move has not seen."""
    for seed in range(20):
        timeline = Timeline(standard_cards(), played("random", "random", seed, setup).steps[:1500])
        for index, step in enumerate(timeline.steps):
            before, known = timeline.moments[index].position, timeline.moments[index + 1].position
            if secret == "pirate" and known.phase is Phase.PIRATE and not known.flight.foreseen:
                others = [guess.flight.here for guess, _ in pirate_guesses(known_position(known, known.active))]
                possible = [
                    draw for draw in outcomes(before) if draw != step and draw.subject in [card.id for card in others]
                ]
                if possible:
                    return [Game.from_steps([*timeline.steps[:index], draw], 1) for draw in (step, possible[0])]
            if secret == "sensor" and step.verb is Verb.FLY and known.phase is Phase.PEEK:
                unseen = [card.id for card in known.pool if isinstance(card, Market)]
                if (
                    len(unseen) > 3
                    and known.sectors[known.flight.sector].undealt > 2
                    and known.player.fit.modules[SENSOR] == 1
                ):
                    return [_sunk(timeline.steps[: index + 1], card, unseen[0]) for card in unseen[1:3]]
    raise AssertionError("no game has such a secret")


def _sunk(steps, secret, shown):
    flight = f"peek {secret} / peek {shown} / bottom {secret} / top {shown} / draw {shown} / end / done"
    return Game.from_steps([*steps, *flight.split(" / ")], 1)


@pytest.mark.parametrize("secret", ["pirate", "sensor"])
@pytest.mark.parametrize("setup", SETUPS)
def test_in_every_set_up_no_rival_and_no_hint_can_tell_a_secret(setup, secret):
    one, other = twins_in(setup, secret)
    assert one.position != other.position
    assert [choice(rival.id, one) for rival in ladder()] == [choice(rival.id, other) for rival in ladder()]
    assert hint(one.view(one.to_move)) == hint(other.view(other.to_move))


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
        return Planner(position, rival_of("hard").mind.effort).weigh(position)

    one, other = TWINS[secret]()
    assert worths(one.position) != worths(other.position)
    assert worths(one.view(one.to_move).position) == worths(other.view(other.to_move).position)


def test_the_yellow_die_falls_alike_for_every_level():
    rolls = [[step for step in played(level, "random", 2).steps if step.startswith("roll")] for level in BOT_LEVELS]
    shortest = min(map(len, rolls))
    assert shortest > 10
    assert len({tuple(each[:shortest]) for each in rolls}) == 1
