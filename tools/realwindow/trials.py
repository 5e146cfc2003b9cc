"""What a player does with a download, from the first start to the end of a game."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from tools.realwindow.account import Account, new_account
from tools.realwindow.player import Player
from tools.realwindow.screen import Failure, wait_for


def begin(player: Player, opponent: Sequence[str]) -> None:
    player.click("not now", "settings", "speed:instant", "back", *opponent, "moon:0", "start")
    # Nothing is saved before the first decision, but every game begins alike.
    player.move(player.twin.host.timeline)


def unpack(account: Account, download: Path) -> Path:
    """Puts the download in an awkward folder that cannot be written to, and returns the executable."""
    folder = account.root / "My games 星际 旅人"
    folder.mkdir()
    if download.suffix == ".exe":
        program = Path(shutil.copy(download, folder))
    else:
        shutil.unpack_archive(download, folder)
        program = folder / "Starfarers" / "starfarers"
    for path in (folder, *folder.rglob("*")):
        path.chmod(path.stat().st_mode & ~0o222)
    return program


def go_on(account: Account, program: Path, steps: int) -> Player:
    player = Player(account, [program])
    player.click("continue", "resume")
    if (found := len(player.await_turn())) != steps:
        raise Failure(f"the game was left at step {steps} and went on from step {found}")
    return player


def few_turns(command: Sequence[str]) -> None:
    with new_account(windows=command[0].endswith(".exe")) as account:
        player = Player(account, command)
        begin(player, ("solo", "rival:meridian"))
        timeline = player.play(until_turn=5)
        player.click("menu")
        player.quit()
        print(f"Played to turn {timeline.position.turn} against Expert with {player.clicks} clicks, and quit.")


def whole_game(download: Path, pictures: Path) -> None:
    pictures.mkdir(parents=True, exist_ok=True)
    windows = download.suffix == ".exe"
    with new_account(windows, stranger=True) as account:

        def note(name: str, words: str) -> None:
            account.screen.photograph(pictures / f"{'windows' if windows else 'linux'}-{name}.png")
            print(words, flush=True)

        program = unpack(account, download)
        player = Player(account, [program])
        note("first-start", f"Started {program} as {account.user.pw_name}.")
        begin(player, ("solo", "rival:meridian"))
        steps = len(player.play(until_turn=6))
        player.click("menu")
        player.quit()
        print(f"Quit at step {steps}, after {player.clicks} clicks; no process is left.", flush=True)

        player = go_on(account, program, steps)
        steps = len(player.play(until_turn=12))
        note("table", f"Continued to step {steps}.")
        player.kill()
        print("Killed the window's process; no process is left.", flush=True)

        player = go_on(account, program, steps)
        end = player.play()
        player.look_for("the end of the game")
        note(
            "end", f"Continued to the end, with {player.clicks} more clicks: turn {end.position.turn}, step {len(end)}."
        )
        player.go_to_title()
        player.quit()
        print("Quit; no process is left.")


def read_only_games(download: Path, pictures: Path) -> None:
    """One message, and play goes on; once the folder takes files again, no move is missing."""
    pictures.mkdir(parents=True, exist_ok=True)
    with new_account(stranger=True) as account:
        games = account.folders.games
        player = Player(account, [unpack(account, download)])
        # With no save to read, the twin must keep up by itself, which it can if both seats are people's.
        begin(player, ("duel",))
        before = len(player.await_turn())
        timeline = player.twin.host.timeline

        games.chmod(0o555)
        player.click_move(timeline)
        # The twin's own folder takes every save, but its table must show the same warning.
        player.twin.app.store.flush()
        player.twin.app.store._failing.add(player.twin.host.game.id)
        player.twin.app.tell(_refusal(games))
        player.look_for("the message")
        account.screen.photograph(pictures / "read-only-games.png")
        player.click("ok")
        # A second message would cover the controls, and the next click would not find its own.
        for _move in range(20):
            player.click_move(timeline)
        if not (game := player.saved()) or len(game.steps) != before:
            raise Failure("the read-only folder did not keep its save as it was")

        games.chmod(0o755)
        player.click_move(timeline)
        wait_for(
            "all the moves to be saved", lambda: (game := player.saved()) and list(game.steps) == player.twin.steps
        )
        player.click("menu")
        player.quit()
        print(f"One message; {len(timeline) - before} steps played on, and all saved once the folder allowed it.")


def _refusal(games: Path) -> str:
    return (
        f"The game cannot be saved in {games}: permission is denied. You can play on; saving is tried after each move."
    )
