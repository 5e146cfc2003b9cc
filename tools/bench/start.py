"""Seconds from starting the program to its title screen, beside a bare pygame_gui and numpy window.

    uv run --group package python -m tools.bench.start [source] [linux] [windows]

For linux and windows, build the game first; the bare window is then packaged by the same spec. The two start in
turns on one virtual screen, and the clock stops when the screen's pixels show the finished picture.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from starfarers.storage import Settings, save_settings
from tools.package.freeze import freeze, program
from tools.realwindow.account import Account, new_account
from tools.realwindow.screen import Pixels, wait_for

BARE = Path(__file__).with_name("bare_window.py")
KINDS = ("source", "linux", "windows")
Command = Sequence[str | Path]


def _commands(kind: str) -> tuple[Command, Command]:
    if kind == "source":
        return [Path(sys.executable).with_name("starfarers")], [sys.executable, "-P", BARE]
    if not program(kind).exists():
        sys.exit(f"{program(kind)} is missing: build it with tools.package.")
    freeze(kind, BARE)
    return [program(kind)], [program(kind, bare=True)]


def _samples(account: Account) -> Pixels:
    return account.screen.pixels[120:960:40, 200:1720:40]


def _stop(account: Account) -> None:
    account.kill(account.screen.owner_of(account.screen.windows()[0]))
    account.expect_nothing_left()
    wait_for("an empty screen", lambda: not _samples(account).any())


def _finished_picture(account: Account, command: Command) -> Pixels:
    """This run also fills the disk cache."""
    account.start(command)
    wait_for("a window", account.screen.windows, 180)
    time.sleep(4)
    picture = _samples(account).copy()
    assert picture.any(axis=2).mean() > 0.9, "the window shows nothing"
    _stop(account)
    return picture


def _cpu_seconds(account: Account) -> float:
    """Of all the program's threads. The scheduler counts in nanoseconds, where psutil has hundredths of a second."""
    nanoseconds = 0
    for process in account.processes():
        for thread in Path(f"/proc/{process.pid}/task").glob("*/schedstat"):
            with suppress(OSError):
                nanoseconds += int(thread.read_text(encoding="ascii").split()[0])
    return nanoseconds / 1e9


def _seconds(account: Account, command: Command, picture: Pixels) -> tuple[float, float]:
    """By the clock, and of CPU time, which a busy machine disturbs less."""
    began = time.perf_counter()
    account.start(command)
    wait_for("the picture", lambda: np.mean(_samples(account) == picture) > 0.95, every=0.003)
    seconds = time.perf_counter() - began, _cpu_seconds(account)
    _stop(account)
    return seconds


def measure(kind: str, runs: int) -> NDArray[np.float64]:
    """By run, by contender (the game, then the bare window) and by kind of time."""
    commands = _commands(kind)
    with new_account(windows=kind == "windows") as account:
        save_settings(account.folders, Settings(tutorial_offered=True, window_size=(1600, 900)))
        contenders = [(command, _finished_picture(account, command)) for command in commands]
        rounds = [[_seconds(account, *contender) for contender in contenders] for _run in range(runs)]
    return np.array(rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kinds", nargs="+", choices=KINDS)
    parser.add_argument("--runs", type=int, default=11)
    options = parser.parse_args()
    for kind in options.kinds:
        for name, (game, bare) in zip(("clock", "CPU"), measure(kind, options.runs).T, strict=True):
            spans = [f"{np.median(times):.3f} s ({min(times):.2f} to {max(times):.2f})" for times in (game, bare)]
            ratio = np.median(game) / np.median(bare)
            print(f"{kind:8}{name:6}Starfarers {spans[0]}, bare {spans[1]}: {ratio:.2f}×", flush=True)


if __name__ == "__main__":
    main()
