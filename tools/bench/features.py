"""Each feature on a usual input and on one 10 times as large, through each interface. It needs no display.

    python -m tools.bench.features [EXECUTABLE]
    python -m tools.bench.features review

CPU time in seconds, the least of three runs, or one run if it takes over 3 s.
A command's time includes the start of its process. `review` times only that, in one run, by the clock as well.
"""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from starfarers.engine.cardfile import load_cards
from starfarers.engine.model.pieces import MOON, Seat
from starfarers.engine.timeline import Timeline
from starfarers.match.reviewing import look_back
from starfarers.match.tasks import warm_up
from starfarers.match.thinker import Thinker
from starfarers.storage import Folders, Header, SavedGame, read_game
from starfarers.storage.savefile import encode
from starfarers.ui.scenes.game.after.game_over import GameOverScene
from starfarers.ui.scenes.lobby.loading import open_file
from tests.ui.driver import Driver
from tools.bench.files import card_files, played, save_of
from tools.strategy import self_played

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
        self_played("easy", seed)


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


def review_row(folder: Path, steps: tuple[str, ...], resigned: Seat | None, warm: bool) -> list[float]:
    """Through the window, and then through the command. After a game against the computer, its process is `warm`."""
    game = SavedGame(seed=1, steps=steps, resigned=resigned)
    timeline, save = Timeline(game.cards, steps), folder / "save.json"
    save.write_bytes(encode(game, Header.of(game, timeline.position)))
    window = Driver(folder, (1920, 1080), Thinker())
    job = window.app.thinker.ask(game.setup, warm_up) if warm else None
    while job and not job.done():
        time.sleep(0.06)
    began, worked = time.perf_counter(), cpu_seconds()
    window.app.go(scene := GameOverScene(window.app, game, timeline))
    row = []
    for waiting in (lambda: not scene.analysis.turns, lambda: scene.analysis.pending):
        while waiting():
            window.tick(60)
            time.sleep(0.06)
        row.append(time.perf_counter() - began)
    window.close()
    row.append(cpu_seconds() - worked)
    began, worked = time.perf_counter(), cpu_seconds()
    subprocess.run([sys.executable, "-m", "starfarers", "review", save], check=True, capture_output=True)
    return [*row, time.perf_counter() - began, cpu_seconds() - worked]


def time_reviews() -> None:
    usual = tuple(self_played("normal", 1))
    games: dict[str, tuple[tuple[str, ...], Seat | None, bool]] = {
        f"{len(usual)} steps, against the computer": (usual, None, True),
        "The same between two people": (usual, None, False),
        **{f"{length} random steps": (played(length)[0].steps, MOON, False) for length in (2000, 10_000)},
    }
    print("| Game | Window: first results | done | CPU | Command: done | CPU |")
    for name, game in games.items():
        with TemporaryDirectory() as scratch:
            print("|", name, *(f"| {seconds:.1f}" for seconds in review_row(Path(scratch), *game)), "|")


def time_features() -> None:
    programs = {"Command": [sys.executable, "-m", "starfarers"]}
    if sys.argv[1:]:
        programs["Executable"] = sys.argv[1:2]
    columns = []
    for times in (1, 10):
        with TemporaryDirectory() as scratch:
            columns.append(measure(Path(scratch), times, programs))
    for feature in columns[0]:
        print(f"| {feature} | {columns[0][feature]:.3f} | {columns[1][feature]:.3f} |")


if __name__ == "__main__":
    time_reviews() if sys.argv[1:] == ["review"] else time_features()
