"""A player at the real window, which knows nothing of being tested.

The window saves after every decision. A twin without a display opens the same steps at the same size, and so knows
where each control is and how it looks. The player waits until the real screen shows that, and clicks there.
"""

import shutil
import time
from collections.abc import Sequence
from concurrent.futures import Executor, Future
from dataclasses import asdict
from math import dist, inf
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from starfarers.ai.bots.factory import make_bot
from starfarers.engine.model.position import Phase
from starfarers.engine.timeline import Timeline
from starfarers.match.thinker import Thinker
from starfarers.storage import Folders, SavedGame, StorageError, load_settings, read_game
from starfarers.ui.kit.box import Box
from starfarers.ui.kit.controls import DOUBLE_CLICK_MS, NEW_CONTROL_MS
from starfarers.ui.scenes.lobby.loading import offer_tutorial
from tests.ui.driver import Driver
from tools.realwindow.account import Account
from tools.realwindow.screen import Failure, Window, wait_for

_MARGIN_MS = 80
_MOST_UNLIKE = 0.01
"""The share of pixels that may differ clearly. A word in another font or place is more."""


class _Never(Executor):
    """The twin's computer does not move: the real one's moves come with the save."""

    def submit(self, task: Any, /, *args: Any, **kwargs: Any) -> Future[Any]:
        return Future()


class Player:
    """Starts the program and waits for its title screen."""

    def __init__(self, account: Account, command: Sequence[str | Path]) -> None:
        self.account, self.screen = account, account.screen
        self.clicks = 0
        self.saves = account.folders
        """Where the game in play is saved. A linked game is its host's."""
        self._bot = make_bot("hard", seed=1)
        self._last_click = -inf, (0.0, 0.0)
        settings, _damage = load_settings(account.folders)
        self._twin_root = account.root / "twin"
        self._copy_saves()

        self.process = account.start(command)
        self.window = wait_for("a window", self._windows_while_running, 180)[0]
        self.twin = Driver(self._twin_root, self.window[3:], Thinker(_Never), **asdict(settings))
        offer_tutorial(self.twin.app)
        self.look_for("the title screen")
        self.screen.focus(self.window)

    def _copy_saves(self) -> None:
        """The title screen depends on them."""
        shutil.rmtree(self._twin_root, ignore_errors=True)
        if self.account.folders.games.exists():
            shutil.copytree(self.account.folders.games, Folders.under(self._twin_root).games)

    def _expect_running(self) -> None:
        if self.process.poll() is not None:
            raise Failure(f"the program ended with status {self.process.returncode}")

    def _windows_while_running(self) -> list[Window]:
        self._expect_running()
        return self.screen.windows()

    def _shows(self, box: Box | None) -> bool:
        windows = self._windows_while_running()
        if len(windows) != 1:
            raise Failure(f"{len(windows)} windows are open")
        self.window, app = windows[0], self.twin.app
        area = pygame.Rect(app.frame.pixels(box)) if box else app.display.surface.get_rect()
        expected = pygame.surfarray.array3d(app.display.surface.subsurface(area)).swapaxes(0, 1)
        seen = self.screen.picture_of(self.window)[area.top : area.bottom, area.left : area.right]
        return bool((np.abs(seen.astype(np.int16) - expected).max(axis=2) > 48).mean() < _MOST_UNLIKE)

    def look_for(self, what: str, box: Box | None = None) -> None:
        """Waits until the real window, or that part of it, looks like the twin."""
        for _fade in range(3):
            self.twin.tick(5000)
        try:
            wait_for(what, lambda: self._shows(box), 30)
        except Failure:
            self.twin.shot(self.account.root / "expected.png")
            raise

    def _click_real(self, id_: str) -> None:
        if id_ not in self.twin.controls:
            raise Failure(f"there is no control {id_!r}")
        self.look_for(f"the control {id_!r}", self.twin.controls[id_].box)
        point, (then, last_point) = self.twin.point_of(id_), self._last_click
        # The window ignores what looks like a slip of the hand.
        doubled_until = then + DOUBLE_CLICK_MS / 1000 if dist(point, last_point) < 10 else 0
        time.sleep(max(NEW_CONTROL_MS / 1000, doubled_until - time.monotonic()) + _MARGIN_MS / 1000)
        self.screen.click(self.window, *point)
        self._last_click = time.monotonic(), point
        self.clicks += 1

    def click(self, *ids: str) -> None:
        for id_ in ids:
            self._click_real(id_)
            self.twin.click(id_)
            self.twin.post(pygame.MOUSEMOTION, pos=(0, 0), rel=(1, 1), buttons=(0, 0, 0))
            self.twin.tick()

    def saved(self) -> SavedGame | None:
        self._expect_running()
        return newest_save(self.saves)

    def _save_at_rest(self) -> tuple[SavedGame, Timeline] | None:
        if game := self.saved():
            timeline = Timeline(game.cards, game.steps)
            if timeline.position.winner is not None or game.players[timeline.position.actor].level is None:
                return game, timeline
        return None

    def await_turn(self) -> Timeline:
        """Waits until the person must decide or the game is over, and shows the twin that moment."""
        game, timeline = wait_for("the computer to move", self._save_at_rest, 120, every=0.1)
        if timeline.position.winner is not None:
            # Game over shows the rating, which follows from the saves.
            self.twin.app.store.flush()
            self._copy_saves()
        self.twin.app.play(game)
        self.twin.tick()
        return timeline

    def click_move(self, timeline: Timeline) -> str:
        """Clicks a good move, without waiting for the window to take it."""
        position = timeline.position
        if position.phase is Phase.ROLL:
            self.click("roll")
            return "roll"
        move = self._bot.choose(timeline.view(position.actor))
        for id_ in self.twin.clicks_for(move):
            self.click(id_)
        if "anyway" in self.twin.controls:
            self.click("anyway")
        return move.text

    def move(self, timeline: Timeline) -> None:
        taken, text = len(timeline), self.click_move(timeline)
        made = wait_for(f"{text!r} to be saved", lambda: (game := self.saved()) and game.steps[taken:], 20)
        if not str(made[0]).startswith(text):
            raise Failure(f"the clicks for {text!r} made {made[0]!r}")

    def play(self, until_turn: float = inf) -> Timeline:
        while (timeline := self.await_turn()).position.winner is None and timeline.position.turn < until_turn:
            self.move(timeline)
        return timeline

    def go_to_title(self) -> None:
        self.twin.app.store.flush()
        self._copy_saves()
        self.click("title")

    def quit(self) -> None:
        """By the Quit button that is in view."""
        self.click("quit")
        self.expect_gone()
        if self.process.returncode:
            raise Failure(f"the program ended with status {self.process.returncode}")

    def kill(self) -> None:
        """Only the window's process, and with no warning."""
        self.account.kill(self.screen.owner_of(self.window))
        self.expect_gone()

    def expect_gone(self) -> None:
        self.account.expect_nothing_left()
        self.process.wait()
        self.twin.close()
        if logs := list(self.account.folders.logs.glob("*")):
            raise Failure(f"the program wrote a crash report: {logs[0]}")


def newest_save(folders: Folders) -> SavedGame | None:
    try:
        opened = read_game(max(folders.games.glob("*.json"), key=lambda path: path.stat().st_mtime))
    except (ValueError, OSError, StorageError):
        # There is none yet, or Windows is in the middle of replacing it.
        return None
    if opened.damage:
        raise Failure(opened.damage)
    return opened.game
