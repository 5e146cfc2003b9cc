from itertools import islice

import msgspec
import pytest

from starfarers import Game
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.events import Won
from starfarers.engine.model.pieces import MOON, SUN
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.feed import Feed, Moment
from starfarers.engine.views.view import View
from starfarers.engine.views.wire import from_json, to_json
from tests.ai.games import played
from tests.engine.scenarios import continued, flying_into, scanning

VIEWERS = MOON, SUN, None


@pytest.fixture(scope="module")
def timeline():
    return Timeline(standard_cards(), played("random", "random", 1).steps[:900])


@pytest.mark.parametrize("viewer", VIEWERS)
def test_a_feed_turns_into_json_and_back(timeline, viewer):
    feed = timeline.feed(viewer)
    assert from_json(to_json(feed), Feed, standard_cards()) == feed


def test_every_event_of_a_game_between_bots_turns_into_json_and_back():
    moments = Timeline(standard_cards(), played("hard", "easy", 1).steps).moments
    assert from_json(to_json(moments), list[Moment], standard_cards()) == moments
    assert isinstance(moments[-1].events[-1], Won)


@pytest.mark.parametrize("viewer", VIEWERS)
def test_a_feed_tells_its_seat_what_the_games_own_view_does(timeline, viewer):
    feed = timeline.feed(viewer)
    for game in islice(Game.replay(timeline.steps), 0, 500, 3):
        expected = game.view(viewer)
        view = feed.view(expected.step_count)
        assert (view.steps, view.position) == (expected.steps, expected.position)


def test_each_moment_says_whose_it_is():
    game = continued(scanning("hades", "pallas"), "top hades", "top pallas", "draw pallas", "end", "done", "roll 1")
    moments = Timeline(standard_cards(), game.steps).feed(SUN).moments
    assert [(str(moment.step), moment.seat) for moment in moments[-5:]] == [
        ("top ?", MOON),
        ("draw pallas", MOON),
        ("end", MOON),
        ("done", MOON),
        ("roll 1", SUN),
    ]


@pytest.mark.parametrize(
    ("old", "new"), [(b'"hades"', b'"nowhere"'), (b'"hades"', b'"famine"'), (b'"turn":1', b'"turn":"1"')]
)
def test_json_that_names_the_wrong_thing_is_refused(old, new):
    text = to_json(flying_into("hades").view(MOON))
    assert old in text
    with pytest.raises(msgspec.ValidationError):
        from_json(text.replace(old, new), View, standard_cards())
