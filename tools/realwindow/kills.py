"""Kills the window at random moments of play. Each time the game must resume, at most one decision behind."""

import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from threading import Timer

from starfarers import Game, make_bot
from starfarers.engine.timeline import Timeline
from starfarers.storage import Contestant, GameStore, SavedGame, Settings, save_settings
from tools.realwindow.account import Account, new_account
from tools.realwindow.player import Player, newest_save
from tools.realwindow.screen import Failure, wait_for

_TABLES = (
    (Contestant(level="easy"), Contestant(level="normal")),
    (Contestant("Ada"), Contestant(level="expert")),
    (Contestant(level="hard"), Contestant(level="expert")),
    (Contestant(level="normal"), Contestant(level="easy")),
)
_KILLS_A_GAME = 10
_MOST_MOVES_MADE = 200


def _new_game(account: Account, players: tuple[Contestant, Contestant], random: Random) -> SavedGame:
    """Some way in, so that the kills meet every stage of a game."""
    seed = random.getrandbits(32)
    begun, bot = Game(seed), make_bot("normal", seed)
    for _move in range(random.randrange(_MOST_MOVES_MADE)):
        begun.play(bot.choose(begun.view(begun.to_move)))
        if begun.winner is not None:
            return _new_game(account, players, random)
    game, store = SavedGame(players=players, seed=seed, steps=tuple(map(str, begun.steps))), GameStore(account.folders)
    store.save(game, Timeline(game.cards, game.steps).position)
    store.flush()
    return game


def _noted(journal: Path, kind: str) -> list[int]:
    lines = journal.read_text(encoding="ascii").splitlines()
    return [int(line.split()[1]) for line in lines if line.startswith(kind)]


def _resume(account: Account, game: SavedGame, journal: Path) -> Player:
    player = Player(account, [sys.executable, "-P", Path(__file__).with_name("witness.py"), journal])
    player.click("continue")
    opened = wait_for("the game to open", lambda: _noted(journal, "open"))
    if opened != [len(game.steps)]:
        raise Failure(f"{len(game.steps)} steps were saved, and it resumed at {opened}")
    return player


def _play_and_kill(player: Player, game: SavedGame, journal: Path, random: Random) -> None:
    player.click("resume")
    if all(seat.level for seat in game.players):
        wait_for("play to go on", lambda: _noted(journal, "decide"), every=0.005)
        time.sleep(random.uniform(0, 0.6))
        player.kill()
        return
    # The fuse burns while the person clicks, so that it may end in mid-click.
    fuse = Timer(random.uniform(0.3, 2.5), player.process.kill)
    fuse.start()
    try:
        player.play()
    except Failure:
        if fuse.is_alive():
            fuse.cancel()
            raise
    fuse.join()
    player.expect_gone()


def _is_over(game: SavedGame) -> bool:
    return Timeline(game.cards, game.steps).position.winner is not None


def kill_often(kills: int, seed: int) -> None:
    random, behind = Random(seed), Counter[int]()
    games = decisions = with_clicks = 0
    with new_account() as account:
        save_settings(account.folders, Settings(speed="instant", tutorial_offered=True, window_size=(1280, 720)))
        journal = account.root / "journal.txt"
        while behind.total() < kills:
            game = _new_game(account, _TABLES[games % len(_TABLES)], random)
            games += 1
            for _kill in range(min(_KILLS_A_GAME, kills - behind.total())):
                _play_and_kill(_resume(account, game, journal), game, journal, random)
                saved, made = newest_save(account.folders), _noted(journal, "decide")
                if not saved or saved.id != game.id or saved.steps[: len(game.steps)] != game.steps:
                    raise Failure("the save is lost, or is no longer the same game")
                if (lost := sum(steps > len(saved.steps) for steps in made)) > 1:
                    raise Failure(f"the save is {lost} decisions behind")
                behind[lost] += 1
                decisions += len(made)
                with_clicks += not all(seat.level for seat in game.players)
                if _is_over(game := saved):
                    break
            else:
                # The last kill of a game must resume too.
                _resume(account, game, journal).quit()
            print(f"{behind.total()} kills", end="\r", file=sys.stderr)
    print(f"{kills} kills in {games} games and {decisions} decisions; {with_clicks} while a person was clicking.")
    print(f"{behind[0]} lost nothing and {behind[1]} one decision. Every unfinished game resumed; no process stayed.")
