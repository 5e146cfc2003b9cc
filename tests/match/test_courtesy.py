"""Whose move it is, other terms, and taking back further."""

import pytest

from starfarers import IllegalMove
from starfarers.engine.model.pieces import MOON, SUN
from starfarers.engine.model.steps import parse
from starfarers.match.bulletin import Favour
from starfarers.match.host import Host
from starfarers.match.thinker import Thinker
from starfarers.storage import Contestant, Folders, GameStore, SavedGame
from tests.ui.driver import PEOPLE, AtOnce
from tests.ui.games import BUILDING, OPENING, SOLO

OFFERED = f"{BUILDING} / offer 1 fuel for 4 astro"


@pytest.fixture
def begin(tmp_path):
    store = GameStore(Folders.under(tmp_path))
    yield lambda steps, players=PEOPLE: Host(
        SavedGame(seed=5, steps=tuple(steps.split(" / ")), players=players), store, Thinker(AtOnce)
    )
    store.flush()


def test_nobody_moves_for_the_computer_or_after_resigning(begin):
    with pytest.raises(IllegalMove, match="other player"):
        begin(OFFERED, SOLO).play(parse("accept"))
    host = begin(BUILDING)
    host.resign(SUN)
    with pytest.raises(IllegalMove, match="over"):
        host.play(parse("done"))


@pytest.mark.parametrize(
    ("steps", "moves"), [(BUILDING, ["build booster", "next"]), (f"{OPENING} / draw pirate_2a", ["pay", "end"])]
)
def test_moves_of_one_click_are_made_all_or_none(begin, steps, moves):
    host = begin(steps)
    with pytest.raises(IllegalMove):
        host.play(*map(parse, moves))
    assert " / ".join(map(str, host.timeline.steps)) == steps


def test_terms_that_are_met_are_accepted_at_once(begin):
    host, terms = begin(OFFERED), parse("offer 1 fuel for 2 astro")
    host.counter(terms)
    assert (host.game.steps[-1], host.bulletin.named_price) == ("decline", terms)
    host.play(terms)
    assert host.game.steps[-2:] == (terms.text, "accept")


def test_terms_lapse_with_the_next_move(begin):
    host, terms = begin(OFFERED), parse("offer 1 fuel for 2 astro")
    host.counter(terms)
    host.play(parse("offer 1 fuel for 3 astro"), parse("decline"), terms)
    assert host.game.steps[-1] == terms.text


@pytest.mark.parametrize("terms", ["offer 9 fuel for 1 astro", "done"])
def test_impossible_terms_change_nothing(begin, terms):
    host = begin(OFFERED)
    with pytest.raises(IllegalMove):
        host.counter(parse(terms))
    assert host.position.offer


@pytest.mark.parametrize(
    ("terms", "met"), [("offer 1 fuel for 15 astro", True), ("offer 20 astro for 1 science", False)]
)
def test_the_computer_meets_terms_that_suit_it(begin, terms, met):
    host = begin(OFFERED, (Contestant(level="normal"), Contestant("Al")))
    host.counter(parse(terms))
    host._store.flush()
    assert host.think()
    host.play_computer()
    assert (host.game.steps[-2:] == (terms, "accept")) is met


def test_against_the_computer_a_decision_is_taken_back_at_once_and_the_dice_stay(begin):
    host = begin(BUILDING, SOLO)
    games = []
    for _try in range(2):
        host.play(parse("done"))
        while host.position.actor is SUN:
            if host.think():
                host.play_computer()
        games.append(host.game.steps)
        assert not host.bulletin.can_undo and host.bulletin.can_take_back == (MOON,)
        host.ask(Favour.TAKE_BACK)
        assert " / ".join(host.game.steps) == BUILDING and host.game.assisted
    assert games[0] == games[1]


def test_between_people_taking_back_needs_consent(begin):
    host = begin(f"{BUILDING} / done / roll 2")
    before = host.game
    host.ask(Favour.TAKE_BACK, MOON)
    with pytest.raises(IllegalMove):
        host.answer(Favour.TAKE_BACK, True, MOON)
    host.answer(Favour.TAKE_BACK, False)
    with pytest.raises(IllegalMove):
        host.ask(Favour.TAKE_BACK, MOON)
    assert host.game == before
    host.play(parse("fly 1"))
    host.ask(Favour.TAKE_BACK, MOON)
    host.answer(Favour.TAKE_BACK, True)
    assert " / ".join(host.game.steps) == BUILDING and host.game.assisted
