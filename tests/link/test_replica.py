"""The guest builds the very feed that the host holds for it, from words that hold no secret."""

import gzip
import json
from pathlib import Path

import pytest

from starfarers import IllegalMove
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.pieces import SEATS, SUN
from starfarers.engine.timeline import Timeline
from starfarers.link.replica import Replica, tell
from tests.ui.games import OPENING


def whole_games():
    """One of each set-up."""
    games = {}
    for path in sorted((Path(__file__).parents[1] / "engine").glob("conformance*.gz")):
        for line in gzip.decompress(path.read_bytes()).splitlines():
            steps = json.loads(line)["steps"]
            if any(step.startswith("peek") for step in steps):
                games.setdefault(steps[0] if steps[0].startswith("scenario") else "standard", steps)
    return games


@pytest.mark.parametrize("steps", (GAMES := whole_games()).values(), ids=GAMES)
def test_the_feed_is_built_again_exactly(steps):
    timeline = Timeline(standard_cards(), steps)
    for seat in SEATS:
        feed, replica = timeline.feed(seat), Replica(timeline.setup, seat)
        replica.follow(tell(feed.moments))
        assert replica.feed == feed


@pytest.mark.parametrize(
    "more", [["done"], ["draw pirate_2a"], ["draw pirate? 77"], ["peek ?"], ["draw pirate? 2", "pay @ colony_ore_1"]]
)
def test_what_the_rules_do_not_allow_is_refused(more):
    timeline = Timeline(standard_cards(), OPENING.split(" / "))
    with pytest.raises(IllegalMove):
        Replica(timeline.setup, SUN).follow([*tell(timeline.feed(SUN).moments), *more])
