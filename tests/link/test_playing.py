"""Two people at their own computers."""

from dataclasses import replace
from itertools import combinations

import pytest

from starfarers import IllegalMove
from starfarers.engine.cardfile import load_cards, standard_cards
from starfarers.engine.model.cards import Pirate
from starfarers.engine.model.pieces import MOON, SUN
from starfarers.engine.model.steps import parse
from starfarers.engine.rules.chance import outcomes
from starfarers.link import messages
from starfarers.link.fairness import Fairness
from starfarers.link.status import LinkError, State
from starfarers.match.bulletin import Favour, Phrase
from starfarers.storage import Contestant, read_game
from tests.ui.games import BUILDING, SENSING

PIRATES = [card for card in standard_cards().cards if isinstance(card, Pirate) and not card.tier]
TWINS = next((one.id, other.id) for one, other in combinations(PIRATES, 2) if one.ransom == other.ransom)


def resign(both):
    both.guest.resign(both.guest.seat)
    both.until(lambda: both.joining.settled and both.hosting.settled)
    return both.guest.fairness


def test_the_guest_sees_the_game_before_sitting_down(pair):
    cards = load_cards("docs/examples/short-game.yaml")
    both = pair("begin sun astro 40", cards=cards, chart_seat=SUN)
    joining = both.call()
    both.until(lambda: joining.state is State.PREVIEW)
    host, seat, turn, game = joining.preview
    assert (host.name, seat, turn, game.steps, game.charted) == ("Al", SUN, 0, ("begin sun astro 40",), (SUN,))
    assert game.cards is cards and both.host is None


def test_a_name_stays_text(pair):
    both = pair().seat("<b>{0}\u202e星\0")
    assert both.host.game.players == both.guest.bulletin.players == (Contestant("Al"), Contestant("<b>{0}星"))


def test_each_moves_only_for_their_own_seat_and_needs_no_curtain(pair):
    both = pair(SENSING, guest_seat=MOON).seat()
    assert (both.host.bulletin.people, both.guest.bulletin.people) == ([SUN], [MOON])
    assert not both.guest.screen.curtained and all(both.guest.screen.feed.position.flying.scanned)
    assert not any(both.host.screen.feed.position.flying.scanned)
    with pytest.raises(IllegalMove, match="other player"):
        both.host.play(parse("top pirate_3a"))


def test_a_move_shows_before_the_host_answers_and_is_made_once_across_a_cut(pair):
    both = pair(BUILDING, delay=0.1, guest_seat=MOON).seat()
    before = both.host.game.steps
    both.guest.play(parse("build booster"))
    assert both.guest.screen.feed.moments[-1].step.text == "build booster" and not both.guest.waiting
    both.guest.undo()
    assert both.guest.waiting
    both.until(lambda: both.host.bulletin.rewinds)
    both.proxy.delay = 0
    both.proxy.cut()
    both.sync()
    assert (both.host.game.steps, both.host.bulletin.rewinds, both.guest.bulletin.rewinds) == (before, 1, 1)
    both.guest.redo()
    assert both.sync().host.game.steps == (*before, "build booster")


def test_an_answer_to_an_offer_that_was_changed_meanwhile_is_dropped(pair):
    both = pair(f"{BUILDING} / offer 1 fuel for 1 astro").seat()
    both.host.undo()
    both.host.play(parse("offer 1 fuel for 9 astro"))
    both.guest.play(parse("accept"))
    assert both.sync().host.game.steps[-1] == "offer 1 fuel for 9 astro"


@pytest.mark.parametrize("seat", [MOON, SUN])
def test_other_terms_cross_the_line(pair, seat):
    both = pair(f"{BUILDING} / offer 1 fuel for 4 astro", guest_seat=seat).seat()
    proposer, other = (both.guest, both.host) if seat is MOON else (both.host, both.guest)
    other.counter(parse("offer 1 fuel for 2 astro"))
    both.sync()
    proposer.play(proposer.bulletin.named_price)
    assert both.sync().host.game.steps[-3:] == ("decline", "offer 1 fuel for 2 astro", "accept")


def test_hints_need_consent_and_phrases_arrive(pair):
    both = pair().seat()
    both.guest.ask(Favour.HINTS)
    both.guest.answer(Favour.HINTS, True)
    both.guest.say(Phrase.HELLO)
    assert both.sync().host.bulletin.talk == ((SUN, Favour.HINTS), None, set(), (1, SUN, Phrase.HELLO))
    both.host.answer(Favour.HINTS, True)
    assert Favour.HINTS in both.sync().guest.bulletin.talk.agreed and both.host.game.assisted


def test_the_check_survives_taking_back_and_another_day(pair):
    both = pair().seat().play(30)
    both.guest.ask(Favour.TAKE_BACK)
    both.sync().host.answer(Favour.TAKE_BACK, True)
    assert both.sync().guest.bulletin.rewinds == 1
    both.play(10).hosting.close()
    both.until(lambda: "has left" in both.joining.cause)
    store = both.store("host")
    both.open(store.open(store.path_of(both.host.game)).game)
    both.proxy.target = both.hosting.invitations[0].port
    assert resign(both.seat().play(10)) is Fairness.FAIR
    theirs = read_game(both.store("guest").path_of(both.guest.game)).game
    assert theirs == replace(both.host.game, seed_secret="") and theirs.assisted
    assert [result.header.winner for result in both.store("guest").results()] == [MOON]


def test_one_loaded_die_is_found(pair, monkeypatch):
    both = pair().seat().play(2)
    monkeypatch.setattr(
        both.host, "_chance", lambda fair=both.host._chance: min({*outcomes(both.host.position)} - {fair()})
    )
    assert resign(both.play(1)) is Fairness.UNFAIR


def test_a_seed_of_the_hosts_own_choice_is_found(pair, monkeypatch):
    monkeypatch.setattr("starfarers.link.hosting.joint_seed", lambda secret, share: 7)
    assert resign(pair().seat().play(5)) is Fairness.UNFAIR


def test_a_game_from_one_screen_is_unchecked_and_loses_its_short_seed(pair):
    both = pair(BUILDING).seat()
    assert resign(both) is Fairness.UNCHECKED and both.host.game.seed > 10**12


def test_a_game_against_the_computer_is_not_hosted(pair):
    with pytest.raises(LinkError, match="two people"):
        pair(players=(Contestant(), Contestant(level="easy")))


def test_a_rematch_swaps_the_seats_and_makes_a_new_seed(pair):
    both = pair("target 6").seat()
    resign(both)
    first = both.host
    both.guest.ask(Favour.REMATCH)
    both.sync().host.answer(Favour.REMATCH, True)
    both.until(lambda: both.host is not first)
    assert both.sync().guest.seat is MOON and [player.name for player in both.host.game.players] == ["Bo", "Al"]
    assert both.host.game.steps == ("target 6",) and both.host.game.seed != first.game.seed
    assert resign(both.play(8)) is Fairness.FAIR


def test_a_silent_line_is_given_up_and_comes_back(pair, monkeypatch):
    monkeypatch.setattr("starfarers.link.line.SILENCE", 0.6)
    monkeypatch.setattr("starfarers.link.line._BEAT", 0.1)
    both = pair().seat().play(1)
    both.proxy.fall_silent()
    both.move()
    both.until(lambda: both.joining.state is State.AWAY)
    assert len(both.sync().host.timeline) == 2


def test_the_guest_receives_no_secret_before_the_end(pair, monkeypatch):
    received = []

    def read(decoder, text):
        received.extend([text.decode()] * (decoder is messages.FROM_HOST))
        return messages.read(decoder, text)

    monkeypatch.setattr("starfarers.link.line.read", read)
    both = pair().seat()
    both.host.play(parse("start sensor"))
    both.sync()
    secrets = 0
    while secrets < 60 and not both.host.bulletin.outcome:
        del received[:]
        both.play(1)
        position, game = both.host.position, both.host.game
        hidden = {f'{card.id}"' for card in position.unshown - position.glimpsed[SUN]}
        secrets += bool(hidden)
        if not position.outcome:
            assert received and not any(
                word in "".join(received) for word in (*hidden, str(game.seed), game.seed_secret)
            )
    assert secrets and not any(word in both.proxy.carried for word in (b"start sensor", b'"name"'))


@pytest.mark.parametrize(
    "ending", ["peek {} / peek library", "peek {0} / peek library / bottom library / top {0} / draw {0}"]
)
def test_games_that_differ_in_a_secret_are_sent_alike(pair, monkeypatch, ending):
    heard = []
    monkeypatch.setattr("starfarers.link.line.read", lambda *what: heard.append(what) or messages.read(*what))
    for pirate in TWINS:
        pair(SENSING[: SENSING.index("peek")] + ending.format(pirate), id="same").seat()
    texts = [text for decoder, text in heard if decoder is messages.FROM_HOST]
    assert len(texts) == 4 and texts[:2] == texts[2:]
