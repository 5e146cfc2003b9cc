"""Who gets in, and what bad input does at either end. STARFARERS_FUZZ gives the number of mangled messages."""

import json
import os
import socket
from contextlib import ExitStack
from random import Random
from threading import Thread

import msgspec
import pytest

from starfarers.engine.model.pieces import MOON
from starfarers.engine.timeline import Timeline
from starfarers.link import messages as sent
from starfarers.link.replica import tell
from starfarers.link.status import State
from starfarers.match.bulletin import Favour, Phrase
from tests.link.proxy import LOOPBACK
from tests.ui.games import BUILDING

ROUNDS = int(os.environ.get("STARFARERS_FUZZ", "300"))
ODDITIES = [
    None,
    True,
    -1,
    0,
    1,
    3,
    10**30,
    0.5,
    "",
    "?",
    "done",
    "roll 1",
    "pay @ x",
    "星" * 300,
    [],
    {},
    [[]],
    ["done"],
]


def mangled(message, dice):
    """Its JSON, with one value replaced."""
    place = root = [json.loads(msgspec.json.encode(message))]
    key = 0
    while place[key] and isinstance(place[key], list | dict) and dice.random() < 0.9:
        place = place[key]
        key = dice.choice(list(place) if isinstance(place, dict) else range(len(place)))
    place[key] = dice.choice(ODDITIES)
    return json.dumps(root[0]).encode()


def wrong_code(both):
    return f"{(int(both.hosting.invitations[0].code) + 1) % 10**6:06}"


def test_four_wrong_codes_leave_the_invitation_and_five_retire_it(pair):
    both = pair()
    for _guess in range(4):
        assert "code is wrong" in both.turned_away(code=wrong_code(both))
    friend = both.call()
    both.until(lambda: friend.preview)
    both.turned_away(code=wrong_code(both))
    both.until(lambda: both.hosting.state is State.CLOSED)
    assert "Five wrong codes" in both.hosting.cause and both.turned_away()


def test_guesses_made_together_are_counted_and_the_right_code_is_then_refused(pair):
    both = pair()
    both.links.remove(both.hosting)
    guessers = [both.call(home="stranger", code=wrong_code(both)) for _guess in range(8)]
    both.until(lambda: all(guesser.cause for guesser in guessers))
    assert sum("code is wrong" in guesser.cause for guesser in guessers) == 5
    assert "Five wrong codes" in both.turned_away()
    both.hosting.close()


def test_strangers_neither_unseat_the_guest_nor_keep_them_out(pair):
    both, dice = pair().seat(), Random(1)
    with ExitStack() as stack:
        for number in range(80):
            idle = stack.enter_context(socket.create_connection((LOOPBACK, both.proxy.target)))
            junk = [b"GET / HTTP/1.1\r\n\r\n", dice.randbytes(50), b"\0\0\3\0" + b"[" * 768, b""]
            idle.sendall(junk[min(number // 3, 3)])
        for code in [wrong_code(both)] * 6 + [both.hosting.invitations[0].code]:
            assert "already has its guest" in both.turned_away(code=code)
        both.play(3).proxy.cut()
        assert len(both.play(3).host.timeline) >= 6


def test_of_two_who_look_only_the_first_to_sit_gets_the_seat(pair):
    both = pair()
    second = both.call("Cy", "other")
    both.until(lambda: second.preview)
    both.seat()
    second.sit()
    both.until(lambda: "already has its guest" in second.cause)
    assert both.play(2).host.game.players[1].name == "Bo"


def test_a_second_copy_on_the_guests_computer_does_not_unseat_the_first(pair, monkeypatch):
    monkeypatch.setattr("starfarers.link.hosting.SILENCE", 0.1)
    both = pair().seat()
    assert "already has its guest" in both.turned_away(home="guest")
    assert len(both.play(2).host.timeline) == 2


def test_another_release_says_so(pair, monkeypatch):
    monkeypatch.setattr("starfarers.link.door.PROTOCOL", sent.PROTOCOL + 1)
    monkeypatch.setattr("starfarers.link.door.__version__", "9.0.0")
    assert "release 9.0.0" in pair().turned_away()


def test_a_silent_port_and_another_program_are_told_apart(pair, monkeypatch):
    def answer():
        for _call in range(3):
            with other.accept()[0] as caller:
                caller.sendall(b"SSH-2.0\r\n")

    both = pair()
    with socket.create_server((LOOPBACK, 0)) as silent, socket.create_server((LOOPBACK, 0)) as other:
        Thread(target=answer, daemon=True).start()
        assert "not a game" in both.turned_away(port=other.getsockname()[1])
        monkeypatch.setattr("starfarers.link.dialler.PATIENCE", 0.2)
        assert "firewall lets" in both.turned_away(port=silent.getsockname()[1])


@pytest.mark.parametrize(
    "setup", ["", "[" * 10**5, '[{"cards": 1}, []]', '[{"a":' + "[" * 50 + "]" * 50 + "}, []]"], ids=len
)
def test_cards_that_arrive_are_checked(pair, monkeypatch, setup):
    monkeypatch.setattr("starfarers.engine.setup.Setup.to_json", lambda self: setup.encode())
    assert "cannot be played here" in pair().turned_away()


@pytest.mark.parametrize("text", [b"\xff", b"[" * 4000, b" " * 5000, b'{"type": "Update"}'], ids=len)
def test_nonsense_from_the_guest_costs_only_the_line(pair, text):
    both = pair().seat()
    line = both.joining._line
    both.joining._network.call(lambda: line.put(line.cipher.seal(text)))
    both.until(lambda: both.joining._line is not line)
    assert len(both.sync().play(2).host.timeline) == 2


def test_no_command_of_the_guests_moves_for_the_host(pair):
    both, dice = pair(BUILDING).seat(), Random(2)
    game, line = both.host.game, both.joining._line
    wishes = [sent.Roll(), sent.Undo(), sent.Redo(), sent.Received(), sent.Say(Phrase.OOPS)]
    wishes += [sent.Play([move]) for move in ("done", "build booster", "roll 1", "accept", "target 4")]
    wishes += [sent.OtherTerms("offer 1 fuel for 1 astro"), *map(sent.Ask, Favour)]
    wishes += [sent.Consent(favour, True) for favour in Favour]
    after = sent.mark(tell(both.guest.screen.feed.moments))
    for number in range(1, ROUNDS):
        command = sent.Command(game.id, number, after, dice.choice(wishes))
        try:
            line.send(sent.read(sent.FROM_GUEST, mangled(command, dice)) if number % 2 else command)
        except ValueError:
            continue
    line.send(sent.Command(game.id, ROUNDS, after, sent.Say(Phrase.THANKS)))
    both.until(lambda: (said := both.host.bulletin.talk.said) and said.phrase is Phrase.THANKS, 20 + ROUNDS / 100)
    assert both.host.game == game and not both.hosting.settled


def test_whatever_the_host_sends_the_guest_holds_a_possible_game_or_leaves(pair, monkeypatch):
    heard, dice, left = [], Random(3), 0
    monkeypatch.setattr("starfarers.link.line.read", lambda *what: heard.append(sent.read(*what)) or heard[-1])
    both = pair(BUILDING, guest_seat=MOON).seat()
    both.host.resign(MOON)
    both.sync().hosting.close()
    welcome, *updates = [message for message in heard if isinstance(message, sent.Welcome | sent.Update)][:3]
    joining, line = both.joining, both.joining._line
    joining.close(wait=True)
    for _round in range(ROUNDS):
        joining.state, joining.match, script = State.WAITING, None, [welcome, *updates]
        victim = dice.randrange(len(script))
        try:
            script[victim] = sent.read(sent.FROM_HOST, mangled(script[victim], dice))
        except ValueError:
            continue
        joining._network.news.clear()
        joining._network.news.extend((line, message) for message in script)
        joining.poll()
        left += joining.state is State.CLOSED
        if (guest := joining.match) and guest.bulletin.outcome:
            assert Timeline(guest.game.cards, guest.game.steps).feed(guest.seat) == guest.screen.feed
    assert left
