import pytest

from starfarers import IllegalMove
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.events import Produced, Rolled
from starfarers.engine.model.pieces import MOON, SUN
from starfarers.engine.model.steps import parse
from starfarers.engine.timeline import Timeline
from tests.engine.scenarios import continued, flying_into

GAME = continued(flying_into("pirate_3a"), "pay", "next", "draw market_ore_1", "buy 1 ore", "end")


@pytest.fixture
def timeline():
    return Timeline(standard_cards(), GAME.steps)


def test_a_timeline_keeps_the_position_and_events_of_every_step(timeline):
    assert (len(timeline), timeline.position) == (len(GAME.steps), GAME.position)
    assert timeline.moments[5].position == flying_into("pirate_3a").position
    assert [type(event) for event in timeline.moments[3].events] == [Rolled, Produced, Produced]


def test_a_timeline_rests_where_chance_is_due():
    timeline = Timeline(standard_cards(), GAME.steps[:2])
    assert (len(timeline), timeline.position.to_move) == (2, None)


def test_a_timeline_names_an_impossible_step():
    with pytest.raises(IllegalMove, match="step 2, 'done'"):
        Timeline(standard_cards(), ["start trade", "done"])


def test_an_earlier_view_keeps_the_secrets_of_its_time(timeline):
    assert timeline.view(SUN).steps == GAME.steps
    assert timeline.view(SUN, 5).steps == [*GAME.steps[:4], "draw pirate? 3"]


def test_a_cut_timeline_goes_on_differently_and_old_views_stay(timeline):
    old = timeline.view(MOON)
    timeline.cut(8)
    timeline.add(parse("end"))
    assert timeline.view(MOON).steps == [*GAME.steps[:8], "end"]
    assert (timeline.view(MOON).summary()["moon"]["ore"], old.summary()["moon"]["ore"]) == (0, 1)
    assert old.steps == GAME.steps


def test_chance_and_facing_a_pirate_reveal_something(timeline):
    revealing = [str(step) for index, step in enumerate(timeline.steps) if timeline.revealed(index)]
    assert revealing == ["roll 1", "draw pirate_3a", "pay", "draw market_ore_1"]
