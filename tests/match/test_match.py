"""Undo, autosave and the computer's seat, without a window."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor, Future
from multiprocessing import active_children

import pytest

from starfarers import Game, IllegalMove
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.pieces import MOON
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import parse
from starfarers.engine.rules.referee import legal_moves
from starfarers.engine.setup import Setup
from starfarers.engine.views.view import View
from starfarers.match.computer import level_refusal
from starfarers.match.contestants import names_of
from starfarers.match.host import Host
from starfarers.match.tasks import Decision
from starfarers.match.thinker import Thinker, ThinkerFault
from starfarers.storage import Contestant, Folders, GameStore, SavedGame, read_game
from tests.ai.games import BOT_LEVELS
from tests.ui.driver import PEOPLE, AtOnce
from tests.ui.games import BUILDING, OPENING, SENSING, SOLO

SETUP = Setup(standard_cards())
COMPUTERS = Contestant(level="easy"), Contestant(level="normal")


@pytest.fixture
def store(tmp_path):
    store = GameStore(Folders.under(tmp_path))
    yield store
    store.flush()


@pytest.fixture
def begin(store):
    def host(steps="", players=PEOPLE, thinker=None):
        game = SavedGame(seed=5, steps=tuple(filter(None, steps.split(" / "))), players=players)
        return Host(game, store, thinker or Thinker(AtOnce))

    return host


def play(host, *moves):
    for move in moves:
        host.play(parse(move))
    return host


def let_computer_move(host):
    deadline = time.monotonic() + 60
    while not host.think():
        assert time.monotonic() < deadline
        time.sleep(0.002)
    host.play_computer()


def undoable(host):
    undone = []
    while host.bulletin.can_undo:
        undone.append(host.timeline.steps[-1].text)
        host.undo()
    return undone


@pytest.mark.parametrize(
    ("steps", "undone"),
    [
        (f"{BUILDING} / build booster", ["build booster", "end", "buy 2 fuel"]),
        (f"{BUILDING} / done", ["done", "end", "buy 2 fuel"]),
        (f"{BUILDING} / done / roll 2", []),
        (f"{BUILDING} / offer 1 fuel for 1 astro", ["offer 1 fuel for 1 astro", "end", "buy 2 fuel"]),
        (f"{BUILDING} / offer 1 fuel for 1 astro / accept", []),
        (f"{OPENING} / draw pirate_2a / pay", []),
        (f"{OPENING} / draw colony_ore_1 / colonize / refill void_1", []),
        (f"{SENSING} / bottom pirate_3a", ["bottom pirate_3a"]),
        ("start trade", []),
    ],
)
def test_undo_stops_at_what_was_revealed_and_at_the_other_players_decision(begin, steps, undone):
    assert undoable(begin(steps)) == undone


def test_redo_repeats_what_was_undone_until_another_move_is_made(begin):
    host = begin(f"{BUILDING} / build booster")
    steps = host.game.steps
    undoable(host)
    while host.bulletin.can_redo:
        host.redo()
    assert host.game.steps == steps
    host.undo()
    assert not play(host, "done").bulletin.can_redo


def test_neither_undo_nor_reloading_changes_a_coming_card_or_roll(begin, store):
    plain = play(begin(f"{OPENING} / draw market_goods_5"), "next", "end", "done")
    plain.roll()
    detour = play(begin(f"{OPENING} / draw market_goods_5"), "sell 1 goods")
    detour.undo()
    store.flush()
    reloaded = play(Host(read_game(store.path_of(detour.game)).game, store, Thinker(AtOnce)), "next", "end", "done")
    reloaded.roll()
    assert reloaded.game.steps == plain.game.steps


def test_a_match_plays_as_the_public_game_with_its_seed_does(begin):
    host, game = begin(), Game(seed=5)
    for _decision in range(150):
        move = game.legal_moves()[0]
        game.play(move)
        host.play(move)
        if host.position.phase is Phase.ROLL:
            host.roll()
    assert list(host.game.steps) == game.steps


def test_only_a_level_that_the_computer_does_not_know_is_refused():
    assert not level_refusal([Contestant("Al"), *(Contestant(level=level) for level in BOT_LEVELS)])
    assert "“admiral”" in level_refusal([Contestant("Al"), Contestant(level="admiral")])


def test_every_feed_follows_moves_and_undo(begin):
    host = begin(SENSING)
    feeds = [host.feed(viewer) for viewer in (MOON, MOON.rival, None)]
    for change in (lambda: play(host, "bottom pirate_3a"), host.undo, lambda: play(host, "top pirate_3a")):
        change()
        assert feeds == [host.timeline.feed(feed.viewer) for feed in feeds]


def test_an_illegal_move_changes_nothing(begin):
    host = begin(BUILDING)
    with pytest.raises(IllegalMove, match="short of"):
        play(host, "build cannon")
    assert len(host.timeline) == len(BUILDING.split(" / "))


def test_every_decision_is_saved(begin, store):
    host = begin(players=COMPUTERS)
    for _decision in range(30):
        let_computer_move(host)
        store.flush()
        assert read_game(store.path_of(host.game)).game.steps == tuple(map(str, host.timeline.steps))


def test_the_computer_plays_on_after_loading_just_as_it_would_have(begin):
    host = begin(players=COMPUTERS)
    for _decision in range(60):
        reloaded = begin(" / ".join(host.game.steps), COMPUTERS)
        let_computer_move(host)
        let_computer_move(reloaded)
        assert reloaded.game.steps == host.game.steps


def test_the_answer_to_an_offer_that_was_taken_back_is_dropped(begin):
    host = play(begin(BUILDING, SOLO), "offer 1 fuel for 1 astro")
    host.think()
    host.undo()
    assert not host.think()
    assert host.position.phase is Phase.BUILD


def test_a_fault_in_the_computer_is_raised_and_play_goes_on(begin, monkeypatch):
    monkeypatch.setattr("starfarers.ai.bots.factory.make_bot", lambda *args, **options: 1 / 0)
    host = begin(BUILDING, COMPUTERS)
    with pytest.raises(ThinkerFault, match="ZeroDivisionError"):
        let_computer_move(host)
    assert host.game.steps[-1] == "done"


def test_a_dead_computer_process_is_restarted(begin):
    thinker = Thinker()
    host = begin(players=COMPUTERS, thinker=thinker)
    try:
        let_computer_move(host)
        (worker,) = active_children()
        moves = legal_moves(host.position)
        worker.kill()
        worker.join()
        let_computer_move(host)
        assert host.timeline.steps[1] in moves
    finally:
        thinker.stop()
    assert not active_children()


class Mortal(AtOnce):
    """Dies in its first job, and then refuses more, as a process pool does."""

    dead = False

    def submit(self, task, /, *args, **kwargs):
        if self.dead:
            raise BrokenExecutor
        self.dead, future = True, Future()
        future.set_exception(BrokenExecutor())
        return future


class Stopped(AtOnce):
    def submit(self, task, /, *args, **kwargs):
        self.submit, future = super().submit, Future()
        future.cancel()
        return future


def negated(number: int) -> int:
    return -number


def echo(view: View) -> View:
    return view


def finished(job):
    assert any(job.done() for _poll in range(10))
    return job.result()


def test_a_job_outlives_three_deaths_of_its_process_but_not_four():
    assert finished(Thinker(iter([Mortal(), Mortal(), Mortal(), AtOnce()]).__next__).ask(SETUP, negated, -1)) == 1
    with pytest.raises(ThinkerFault, match="BrokenExecutor"):
        finished(Thinker(Mortal).ask(SETUP, negated, -1))


def test_a_job_that_was_waiting_when_the_process_was_stopped_starts_again():
    assert finished(Thinker(Stopped).ask(SETUP, negated, -1)) == 1


def test_every_job_brings_the_cards_that_the_process_already_has(begin):
    view = begin(SENSING).timeline.view(MOON)
    arrived = Thinker(AtOnce).ask(SETUP, echo, view).result()
    assert arrived is not view
    assert (arrived.position, arrived.steps) == (view.position, view.steps)


def test_only_json_goes_to_the_process_and_back(begin):
    messages = []

    class Tapped(AtOnce):
        def submit(self, run, task, language, *texts):
            future = super().submit(run, task, language, *texts)
            messages.extend([*texts, future.result()])
            return future

    let_computer_move(begin(BUILDING, COMPUTERS, Thinker(Tapped)))
    _setup, arguments, answer = map(json.loads, messages)
    assert arguments[0] == "easy" and len(answer) == len(Decision._fields)


@pytest.mark.skipif(os.name != "posix", reason="uses a signal")
def test_the_computers_process_ends_when_the_windows_is_killed():
    program = """
import multiprocessing, time
from starfarers import Game
from starfarers.match import tasks, thinker
asker = thinker.Thinker()
asker.ask(Game().setup, tasks.warm_up).result()
print(multiprocessing.active_children()[0].pid, flush=True)
time.sleep(60)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        assert int(parent.stdout.readline()) != parent.pid
        parent.send_signal(signal.SIGKILL)
        # The worker shares the pipe, so it reaches its end only once the worker has gone too.
        assert parent.communicate(timeout=30)[0] == b""


@pytest.mark.parametrize(
    ("players", "names"),
    [
        ((Contestant(), Contestant(level="hard")), ("You", "Vesper")),
        ((Contestant(), Contestant(level="admiral")), ("You", "Admiral")),
        ((Contestant(), Contestant()), ("Moon", "Sun")),
        ((Contestant(), Contestant("You", "hard")), ("Moon", "You")),
        ((Contestant("Al"), Contestant("Al")), ("Al Moon", "Al Sun")),
        ((Contestant("x" * 200), Contestant("星" * 20)), ("x" * 13 + "…", "星" * 6 + "…")),
    ],
)
def test_names_fit_a_sentence_and_differ(players, names):
    assert names_of(players) == names
