"""A little of each way to play, in a download: whatever a build may have left out is met here."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from starfarers.solo.puzzles import puzzles
from starfarers.storage import Folders
from tools.realwindow.account import Account, new_account
from tools.realwindow.player import Player, newest_save
from tools.realwindow.screen import Failure, wait_for
from tools.realwindow.trials import begin, go_on, unpack

Note = Callable[[str], None]
_HOST = "host", "--as", "easy", "--listen", "127.0.0.1:0"


@contextmanager
def _friend(account: Account, *arguments: str) -> Iterator[tuple[subprocess.Popen[bytes], Folders]]:
    """This checkout, with a home of its own, is the other computer."""
    env = {"HOME": str(account.root / "friend")}
    with patch.dict(os.environ, env, clear=True):
        folders = Folders.of_user()
    with subprocess.Popen([sys.executable, "-m", "starfarers", *arguments], env=env, stdout=subprocess.PIPE) as process:
        try:
            yield process, folders
        finally:
            process.kill()


def _invitation(host: subprocess.Popen[bytes]) -> str:
    assert host.stdout
    if not (line := host.stdout.readline().decode().strip()).startswith("127.0.0.1:"):
        raise Failure(f"the host said {line!r} instead of an invitation")
    return line


def _record(player: Player, note: Note) -> None:
    player.click("menu", "resign", f"{player.twin.host.bulletin.people[0]} resigns")
    wait_for("the resignation to be saved", lambda: (game := player.saved()) and game.resigned is not None)
    player.go_to_title()
    player.click("games", "tab:record")
    player.look_for("the record")
    note("record")
    player.click("back")


def _puzzle(player: Player, note: Note) -> None:
    player.click("puzzles", "next puzzle")
    for move in puzzles()[0].solution:
        for id_ in () if player.twin.scene.attempt.solved else player.twin.clicks_for(move):
            player.click(id_)
    player.look_for("the solved puzzle")
    note("puzzle")
    player.click("list", "back")


def _voyage(player: Player, note: Note) -> None:
    player.click("voyages", "next voyage", "set out")
    player.click_move(player.twin.host.timeline)
    wait_for("the voyage to be saved", lambda: (game := player.saved()) and game.challenge)
    player.play(until_turn=2)
    note("voyage")
    player.click("menu")
    player.go_to_title()


def _join(player: Player, note: Note) -> None:
    account, screen = player.account, player.screen
    with _friend(account, *_HOST) as (host, folders):
        player.click("duel", "opponent:linked", "join")
        player.look_for("the page for an invitation", player.twin.controls["paste"].box)
        screen.type(_invitation(host))
        screen.press("Return")
        # The twin has no line to the host, so the key for "Sit down" is pressed until the host has saved a move.
        wait_for("a seat", lambda: screen.press("space") or newest_save(folders), every=0.5)
        player.saves = folders
        player.play(until_turn=3)
        note("linked")
    player.kill()


def _host(account: Account, program: Path) -> None:
    with (
        account.start_piped([program, *_HOST]) as host,
        _friend(account, "join", _invitation(host), "--as", "easy") as (
            guest,
            _folders,
        ),
    ):
        seen, told = guest.communicate(timeout=180)[0], host.communicate(timeout=60)[0]
    # Each side prints the steps as it knows them.
    if guest.returncode or host.returncode or not 0 < len(told.strip().splitlines()) == len(seen.splitlines()):
        raise Failure(f"the linked game ended badly; its host said {told[-300:]!r}")
    print(f"Hosted a whole game of {len(seen.splitlines())} steps without a window.")


def tour(download: Path, pictures: Path) -> None:
    pictures.mkdir(parents=True, exist_ok=True)
    windows = download.suffix == ".exe"
    with new_account(windows, stranger=True) as account:

        def note(name: str) -> None:
            account.screen.photograph(pictures / f"{'windows' if windows else 'linux'}-{name}.png")
            print(f"Seen: {name}.", flush=True)

        program = unpack(account, download)
        player = Player(account, [program])
        begin(player, ("solo", "rival:meridian"))
        steps = len(player.play(until_turn=3))
        player.click("menu")
        player.quit()
        player = go_on(account, program, steps)
        player.play(until_turn=4)
        note("continued")
        for visit in (_record, _puzzle, _voyage, _join):
            visit(player, note)
        _host(account, program)
        account.expect_nothing_left()
