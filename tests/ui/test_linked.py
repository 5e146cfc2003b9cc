"""Two windows, linked over loopback."""

import socket
import subprocess
import sys
import time
from itertools import count

import pygame
import pytest

from starfarers.engine.model.pieces import MOON, SUN
from starfarers.engine.model.position import Phase
from starfarers.engine.rules.referee import legal_moves
from starfarers.language import set_language
from starfarers.link.commands import ToHost
from starfarers.link.status import State
from starfarers.ui.kit import text
from starfarers.ui.loop import Loop
from starfarers.ui.scenes.game.play import PlayScene
from starfarers.ui.scenes.linked.linked_table import LinkedEnd, LinkedTable
from starfarers.ui.table.state import Panel
from tests.desktop.friends import Friends
from tests.link.proxy import LOOPBACK
from tests.ui.driver import PEOPLE


@pytest.fixture
def friends(tmp_path, request, monkeypatch):
    numbers = count()
    for side in ("hosting", "joining"):
        monkeypatch.setattr(f"starfarers.link.{side}.new_secret", lambda: f"{next(numbers):064x}")
    text.overflows.clear()
    text.missing_glyphs.clear()
    yield (made := Friends(tmp_path, language=getattr(request, "param", "en")))
    made.close()
    set_language("en")
    assert not text.overflows and not text.missing_glyphs


@pytest.fixture
def seated(friends):
    return friends.host().call().sit()


def test_from_the_invitation_to_a_rematch(friends):
    ada, bo = friends.host("way:short", "favour:1").ada, friends.bo
    ada.click("copy")
    assert pygame.scrap.get_text() == str(ada.scene.invitation)
    assert "Waiting for your friend" in ada.text
    friends.call().until(lambda: "Your friend is connected" in ada.text)
    assert all(words in bo.text for words in ("Ada invites you", "Race to", "Head start: Sun"))
    friends.sit().play_to(bo, Phase.SECTOR)
    assert [window.scene.table.star_chart for window in (ada, bo)] == [False, True]
    ada.click("log")
    friends.resign()
    assert "Checked: every die" in bo.text and "Bo has the whole game" in ada.text
    assert [len(window.app.store.results()) for window in (ada, bo)] == [1, 1]
    bo.click("rematch", "review")
    friends.until(lambda: "Bo would like a rematch" in ada.text)
    ada.click("rematch")
    friends.until(lambda: all(isinstance(window.scene, LinkedTable) for window in (ada, bo)))
    assert bo.host.bulletin.people == [MOON] and bo.scene.table.star_chart
    assert [bo.host.bulletin.setup.begins_with(seat, "astro") for seat in (MOON, SUN)] == [30, 20]


def test_a_slow_line_holds_up_no_foreseeable_move(friends):
    bo = friends.host().call(delay=0.2).sit().bo
    friends.move()
    bo.click("start sensor")
    assert bo.scene.table.position.turn == 1 and friends.ada.host.position.turn == 0
    assert bo.host.bulletin.can_undo
    friends.sync()
    friends.move()
    friends.move()


def test_each_sees_their_own_sensor_and_is_called_from_any_scene(seated):
    ada, bo = seated.ada, seated.bo
    bo.click("menu")
    bo.calls.clear()
    ada.click("start sensor")
    seated.until(lambda: bo.calls)
    bo.click("resume")
    seated.play_to(ada, Phase.SENSOR)
    assert "look" not in ada.controls and "keep order" in ada.controls
    assert all(ada.scene.table.position.flying.scanned) and not any(bo.scene.table.position.flying.scanned)


def test_hints_and_taking_back_need_consent(seated):
    ada, bo = seated.ada, seated.bo
    ada.app.change_settings(coach=True)
    assert not ada.scene.adviser.second_guess(legal_moves(ada.host.position)[0], pytest.fail)
    ada.app.change_settings(coach=False)
    ada.click("hint")
    seated.until(lambda: "refuse" in bo.controls)
    bo.click("refuse")
    seated.until(lambda: "Sorry, no." in ada.text)
    assert not ada.scene.adviser.speaking and not ada.host.game.assisted
    seated.play_to(ada, Phase.ROLL)
    seated.move()
    bo.click("undo")
    seated.until(lambda: "consent" in ada.controls)
    ada.click("consent")
    seated.until(lambda: "Agreed." in bo.text and bo.scene.table.deciding)
    assert ada.host.position.turn == 0 and ada.host.game.assisted
    bo.click("hint")
    seated.until(lambda: "consent" in ada.controls)
    ada.click("consent")
    seated.sync()
    bo.click("hint")
    seated.until(lambda: bo.scene.adviser.hint)


def test_an_offer_a_phrase_and_other_terms(seated):
    ada, bo = seated.ada, seated.bo
    seated.play_to(ada, Phase.BUILD)
    bo.click("chart")
    ada.make("offer 1 astro for 1 science")
    seated.until(lambda: "accept" in bo.controls)
    bo.press("Q", "5")
    seated.until(lambda: "Thank you!" in ada.text)
    bo.click("other terms", "give more astro", "send terms")
    seated.until(lambda: "meet price" in ada.controls)
    ada.click("meet price")
    assert ada.steps[-3:] == ["decline", "offer 2 astro for 1 science", "accept"]


def test_the_others_undo_leaves_the_chart_open(seated):
    ada, bo = seated.ada, seated.bo
    seated.play_to(ada, Phase.BUILD)
    ada.make("done")
    seated.sync()
    bo.click("chart")
    ada.click("undo")
    seated.sync()
    assert bo.scene.table.panel is Panel.CHART and not bo.scene.table.deciding


def test_a_question_does_not_outlast_the_game(seated):
    ada, bo = seated.ada, seated.bo
    seated.play_to(ada, Phase.ROLL)
    ada.click("roll", "undo")
    seated.until(lambda: "consent" in bo.controls)
    ada.click("menu", "resign", f"{MOON} resigns")
    seated.until(lambda: isinstance(bo.scene, LinkedEnd))


def test_a_cut_line_and_a_killed_guest_come_back(seated):
    ada, bo = seated.ada, seated.bo
    seated.move()
    seated.proxy.cut()
    seated.until(lambda: "Reconnecting" in bo.text)
    seated.move()
    seated.windows.remove(bo)
    bo.app.link.link._network.stop(True)
    bo.app.link = None
    bo.close()
    seated.until(lambda: "Waiting for Bo" in ada.text)
    bo = seated.bo = seated.window("Bo")
    bo.app.offer_return()
    bo.tick()
    assert "The game with Ada" in bo.text
    bo.press("Return")
    seated.until(lambda: isinstance(bo.scene, LinkedTable))
    assert bo.scene.table.names == ("Ada", "Bo")
    seated.move()


@pytest.mark.parametrize("friends", ["en", "zh"], indirect=True)
def test_after_leaving_the_game_goes_on_either_way(seated):
    ada, bo = seated.ada, seated.bo
    seated.move()
    bo.click("menu", "title", "stay")
    assert bo.app.link
    bo.click("title", "leave")
    seated.until(lambda: ada.app.link.link.state is State.AWAY)
    bo.app.offer_return()
    bo.click("duel", "opponent:linked", "join", "rejoin 0")
    seated.until(lambda: isinstance(bo.scene, LinkedTable))
    ada.click("menu", "title", "leave")
    seated.until(lambda: "anew" in bo.controls)
    assert not bo.app.scenes[0].table.deciding
    bo.click("title")
    seated.proxy.close()
    ada.click("continue", "host again")
    seated.call().sit().move()
    steps = ada.steps
    ada.click("line", "one screen", "really one screen")
    assert type(ada.scene) is PlayScene and ada.scene.table.two_people and ada.steps == steps and not ada.app.link


def test_a_game_from_one_screen_is_hosted_from_the_list(friends):
    ada, bo = friends.ada, friends.bo
    ada.open(players=PEOPLE[::-1], seed=2**50).make("start sensor")
    ada.click("menu", "title", "games", "host 0", f"host as {SUN}")
    friends.call().sit().move()
    assert bo.host.bulletin.people == [MOON] and bo.scene.table.names == ("Bo", "Ada")
    friends.resign()
    assert "cannot be checked" in bo.text


def test_a_failure_says_what_to_check(friends):
    ada, bo = friends.ada, friends.bo
    bo.click("duel", "opponent:linked", "join", "call")
    assert "six digits" in bo.text
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        pygame.scrap.put_text(f"{LOOPBACK}:{closed.getsockname()[1]}/123456")
        bo.click("paste")
        friends.until(lambda: "firewall" in bo.text)
    invitation = friends.host().ada.scene.invitation
    pygame.scrap.put_text(str(invitation._replace(code=f"{(int(invitation.code) + 1) % 10**6:06}")))
    for _guess in range(5):
        bo.click("paste")
        friends.until(lambda: "paste" in bo.controls)
    friends.until(lambda: "retired" in ada.text)
    ada.click("renew")
    link = ada.app.link.link
    assert link.state is State.WAITING
    ada.press("Escape")
    assert link.state is State.CLOSED and not ada.app.link


def test_a_minimised_host_still_answers(seated):
    ada, bo, deadline = seated.ada, seated.bo, time.monotonic() + 20
    seated.move()
    ada.calls.clear()
    bo.click("start sensor")
    poll = ada.app.poll_link

    def poll_until_called():
        poll()
        if ada.calls or time.monotonic() > deadline:
            ada.post(pygame.WINDOWRESTORED)

    ada.app.poll_link = poll_until_called
    Loop(ada.app)._wait_while_minimised()
    assert ada.calls and ada.host.position.turn == 1


def test_the_commands_lead_to_the_screens(friends):
    ada, bo = friends.ada, friends.bo
    ada.app.run_errand(ToHost(None, f"{LOOPBACK}:0"))
    ada.tick()
    ada.click("start")
    bo.app.run_errand(ada.scene.invitation)
    friends.until(lambda: "sit" in bo.controls)


def test_the_window_loads_nothing_of_the_link_unasked():
    code = "import sys, starfarers.ui.loop; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"nacl", "spake2", "starfarers.link.line", "starfarers.ui.scenes.linked"} & set(loaded)
