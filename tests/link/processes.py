"""Whole games between `starfarers host` and `join`, with cuts and kills.

`python -m tests.link.processes 200` goes on until so many have been survived; `... set-ups` plays each set-up.
"""

import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from starfarers.engine.model.pieces import MOON, SUN
from starfarers.engine.scenarios.registry import SCENARIOS
from starfarers.engine.setup import scenario_steps
from starfarers.engine.timeline import Timeline
from starfarers.link.invitation import read_invitation
from starfarers.storage import read_game
from tests.link.proxy import LOOPBACK, Proxy

SET_UPS = [*(scenario_steps(name) or ["target 10"] for name in SCENARIOS), ["target 5", "begin sun astro 40"]]


class Side:
    """The program, with a home of its own, and what each of its runs printed."""

    def __init__(self, home):
        self.home, self.runs, self.process = home, [], None
        home.mkdir(parents=True)

    def start(self, *words):
        self.kill()
        self.runs.append(self.home / f"run-{len(self.runs)}")
        env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        env |= dict.fromkeys(("HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"), str(self.home))
        with self.runs[-1].open("w") as out, (self.home / "errors").open("w") as errors:
            command = [sys.executable, "-m", "starfarers", *map(str, words)]
            self.process = subprocess.Popen(command, env=env, stdout=out, stderr=errors)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def lines(self, run=-1):
        return self.runs[run].read_text(encoding="utf-8").split("\n")[:-1]

    def wait_for(self, count):
        """Until it has printed so many lines, or ended."""
        deadline = time.monotonic() + 60
        while len(self.lines()) < count and self.process.poll() is None:
            assert time.monotonic() < deadline, self.errors
            time.sleep(0.005)

    @property
    def errors(self):
        return (self.home / "errors").read_text(encoding="utf-8")

    @property
    def save(self):
        (path,) = self.home.rglob("games/*.json")
        return path


def whole_game(root, steps, level="random", mishaps=(), dice=None):
    """Each mishap is "cut", "guest" or "host". Returns those that came before the end."""
    host, guest, proxy, survived = Side(root / "host"), Side(root / "guest"), Proxy(0, 0.001 * bool(mishaps)), []
    (root / "steps.txt").write_text("\n".join(steps), encoding="utf-8")

    def open_game(save):
        host.start("host", save, "--listen", f"{LOOPBACK}:0", "--as", level)
        host.wait_for(1)
        assert host.lines(), host.errors
        invitation = read_invitation(host.lines()[0])
        proxy.target = invitation.port
        return invitation._replace(port=proxy.port)

    try:
        guest.start("join", invitation := open_game(root / "steps.txt"), "--as", level)
        for mishap in mishaps:
            guest.wait_for(len(guest.lines()) + dice.randrange(1, 12))
            time.sleep(dice.random() / 100)
            if any(guest.home.rglob("games/*.json")) or read_game(host.save).header.finished:
                break
            if mishap == "cut":
                proxy.cut()
            else:
                (host if mishap == "host" else guest).kill()
                if mishap == "host":
                    guest.kill()
                    invitation = open_game(host.save)
                guest.start("join", invitation, "--as", level)
            survived.append(mishap)
        assert (guest.process.wait(600), host.process.wait(60)) == (0, 0), (guest.errors, host.errors)
    finally:
        host.kill()
        guest.kill()
        proxy.close()
    ours, theirs = read_game(host.save), read_game(guest.save)
    assert ours.header.finished
    assert len({(game.id, game.steps, game.seed, game.players) for game in (ours.game, theirs.game)}) == 1
    assert guest.errors.startswith("Checked:") and not host.errors, (guest.errors, host.errors)
    timeline = Timeline(ours.game.cards, ours.game.steps)
    for side, seat, first in ((host, MOON, 1), (guest, SUN, 0)):
        known = timeline.view(seat).steps
        assert side.lines()[first:] == known
        # Whatever a killed run had shown was neither lost nor changed.
        for run in range(len(side.runs)):
            assert (shown := side.lines(run)[first:]) == known[: len(shown)]
    return survived


def main(what):
    dice, survived = Random(), Counter()
    for steps in SET_UPS if what == "set-ups" else [["target 4"]] * int(what):
        with TemporaryDirectory() as root:
            if what == "set-ups":
                whole_game(Path(root), steps, "easy")
            elif (left := int(what) - survived.total()) > 0:
                mishaps = dice.choices(["cut", "guest", "host"], [12, 7, 1], k=left)
                survived.update(whole_game(Path(root), steps, mishaps=mishaps, dice=dice))
            else:
                break
        print(steps, dict(survived), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
