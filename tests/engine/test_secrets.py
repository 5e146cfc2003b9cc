import gc

import pytest

from starfarers import Game
from starfarers.engine.model.cards import CardSet, face_down
from starfarers.engine.model.events import Peeked, RansomPaid
from starfarers.engine.model.pieces import MOON, SUN
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.view import View
from starfarers.engine.views.wire import from_json, to_json
from tests.engine.scenarios import continued, events, flying_into, scanning


def knowledge(game, seat):
    """All that reaches the seat over the whole game: positions, events and steps."""
    timeline = Timeline(game.position.cards, game.steps)
    view = game.view(seat)
    return view.position, view.steps, timeline.feed(seat).moments


@pytest.mark.parametrize("seat", [MOON, SUN, None])
def test_nobody_can_tell_face_down_pirates_of_one_ransom_apart(seat):
    assert knowledge(flying_into("pirate_2a"), seat) == knowledge(flying_into("pirate_3a"), seat)
    assert flying_into("pirate_2a").view(seat).steps[-1] == "draw pirate? 3"


@pytest.mark.parametrize("seat", [MOON, SUN, None])
def test_a_face_down_pirate_is_as_secret_when_one_of_them_is_known_to_lie_there(seat):
    game = continued(flying_into("pirate_2a"), "pay", "end", "done", "roll 1", "fly 1")
    assert knowledge(continued(game, "draw pirate_2a"), seat) == knowledge(continued(game, "draw pirate_3a"), seat)


@pytest.mark.parametrize("choice", ["pay", "fight"])
def test_a_pirate_is_shown_to_both_once_paid_or_fought(choice):
    game = flying_into("pirate_3a")
    for seat in ("moon", "sun"):
        game.view(seat)
        view = continued(game, choice).view(seat)
        assert (view.steps[-2], view.position.flight.here.strength) == ("draw pirate_3a", 3)


def test_the_event_of_a_ransom_names_the_pirate():
    game = flying_into("pirate_3a")
    assert events(game, "pay") == [RansomPaid(MOON, game.position.cards.card_by_id["pirate_3a"])]


def test_the_sensor_shows_its_cards_to_its_owner_alone():
    game = continued(scanning("hades", "pallas"), "bottom hades")
    assert game.view("moon").steps[-3:] == ["peek hades", "peek pallas", "bottom hades"]
    assert game.view("sun").steps[-3:] == game.view(None).steps[-3:] == ["peek ?", "peek ?", "bottom ?"]
    assert [card.id for card in game.view("moon").position.flight.scanned] == ["pallas"]
    assert knowledge(game, MOON)[2][-2].events == (Peeked(MOON, game.position.cards.card_by_id["pallas"]),)


@pytest.mark.parametrize("seat", [SUN, None])
@pytest.mark.parametrize("secret", ["pirate_2a", "colony_ore_1", "market_ore_3"])
def test_what_the_other_sensor_saw_stays_secret_in_later_turns(seat, secret):
    def game(card):
        flown = continued(scanning(card, "pallas"), f"bottom {card}", "top pallas", "draw pallas", "end", "done")
        return continued(flown, "roll 1", "fly 1", "draw library", "end")

    assert knowledge(game(secret), seat) == knowledge(game("hades"), seat)
    assert knowledge(game(secret), MOON)[0] != knowledge(game("hades"), MOON)[0]


def test_a_player_knows_the_pirate_that_their_own_sensor_put_on_top():
    game = continued(scanning("pirate_3a", "hades"), "top hades", "top pirate_3a", "draw pirate_3a")
    assert game.view("moon").position.flight.here.strength == 3
    assert game.view("sun").position.flight.here is face_down(3)


def test_nothing_that_a_view_holds_is_the_seed_or_the_true_position():
    game = Game.from_steps(flying_into("pirate_3a").steps, seed=987654321)
    seen, queue = {}, [game.view("moon")]
    while queue:
        thing = queue.pop()
        if id(thing) not in seen and not isinstance(thing, type | CardSet):
            seen[id(thing)] = thing
            queue += gc.get_referents(thing)
    assert id(game.position) not in seen
    assert not [thing for thing in seen.values() if thing in (game.seed, "draw pirate_3a")]


def test_a_past_view_sent_to_another_process_carries_nothing_of_the_future():
    game = continued(scanning("hades", "pallas"), "bottom hades", "bottom pallas", "draw pirate_3a", "pay")
    timeline = Timeline(game.position.cards, game.steps)
    timeline.view(MOON)
    view = timeline.view(MOON, len(timeline) - 1)
    sent = to_json(view)
    assert b"draw pirate_3a" not in sent
    received = from_json(sent, View, game.position.cards)
    assert (received.steps, received.legal_moves()) == (view.steps, view.legal_moves())
