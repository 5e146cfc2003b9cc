"""Each feature on a usual input and on one 10 times as large, through each interface. It needs no display.

    python -m tools.bench.features [EXECUTABLE]

CPU time in seconds, the least of three runs, or one run if it takes over 3 s.
A command's time includes the start of its process.
"""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from starfarers import Game, make_bot
from starfarers.engine.cardfile import load_cards
from starfarers.match.reviewing import look_back
from starfarers.storage import Folders, read_game
from starfarers.ui.scenes.lobby.loading import open_file
from tests.ui.driver import Driver
from tools.bench.files import card_files, save_of

USUAL_STEPS = 500
Work = Callable[[], object]


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(work: Work, before: Work = lambda: None) -> float:
    times = []
    for _run in range(3):
        before()
        began = cpu_seconds()
        work()
        times.append(cpu_seconds() - began)
        if times[-1] > 3:
            break
    return min(times)


def bots_play(games: int) -> None:
    for seed in range(games):
        game, bot = Game(seed), make_bot("easy", seed)
        while game.to_move:
            game.play(bot.choose(game.view(game.to_move)))


def measure(folder: Path, times: int, programs: dict[str, list[str]]) -> dict[str, float]:
    save, cards = folder / "save.json", folder / "cards.yaml"
    save.write_bytes(save_of(USUAL_STEPS * times))
    cards.write_text(card_files()["standard cards" if times == 1 else "500 cards"], encoding="utf-8")
    games = Folders.under(folder).games
    games.mkdir()
    usual_save = save_of(USUAL_STEPS)
    for number in range(200 * times):
        (games / f"game-{number}.json").write_bytes(usual_save)

    results = {
        "Python: load the cards": timed(partial(load_cards, cards)),
        "Python: read a save": timed(partial(read_game, save)),
        "Python: review": timed(lambda: look_back(read_game(save).game)),
        "Python: games of Easy": timed(partial(bots_play, 2 * times)),
    }
    commands = {
        "check": ["check", cards],
        "screenshot": ["screenshot", folder / "out.png", save, "--size", "1920x1080" if times == 1 else "3840x2160"],
        "review": ["review", save],
        "arena": ["arena", "easy", "easy", "--games", 2 * times, "--jobs", 1],
    }
    for interface, program in programs.items():
        for name, words in commands.items():
            run = partial(subprocess.run, [*program, *map(str, words)], check=True, capture_output=True)
            results[f"{interface}: {name}"] = timed(run)

    window = Driver(folder, (1920, 1080))

    def at_title() -> None:
        window.app.go_to_title()
        window.tick()

    def opened() -> None:
        open_file(window.app, save)
        window.tick()

    def resumed() -> None:
        opened()
        window.click("resume")

    results["Window: the list of games"] = timed(partial(window.click, "games"), at_title)
    results["Window: open a save"] = timed(opened)
    results["Window: open the log"] = timed(partial(window.click, "log"), resumed)
    window.close()
    return results


if __name__ == "__main__":
    programs = {"Command": [sys.executable, "-m", "starfarers"]}
    if sys.argv[1:]:
        programs["Executable"] = sys.argv[1:2]
    columns = []
    for times in (1, 10):
        with TemporaryDirectory() as scratch:
            columns.append(measure(Path(scratch), times, programs))
    for feature in columns[0]:
        print(f"| {feature} | {columns[0][feature]:.3f} | {columns[1][feature]:.3f} |")
