"""Each feature on a usual input and on a large one, through each interface. It needs no display.

    python -m tools.bench.features [--only WORD] [--executable FILE]
    python -m tools.bench.features --only progress

CPU time in seconds, the least of three runs, or one run if it takes over a second. A command's time includes the start
of its process. `--only progress` times the review's first and last results in the window, by the clock as well.
"""

import os
import resource
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from starfarers import Game, make_bot
from starfarers.engine.cardfile import load_cards
from starfarers.engine.model.pieces import MOON, Seat
from starfarers.engine.scenarios.registry import SCENARIOS
from starfarers.engine.setup import scenario_steps
from starfarers.engine.timeline import Timeline
from starfarers.match.tasks import warm_up
from starfarers.match.thinker import Thinker
from starfarers.solo.daily import daily
from starfarers.solo.jobs import stand_in
from starfarers.solo.logbook import Logbook
from starfarers.solo.voyages import voyages
from starfarers.storage import Contestant, Folders, GameStore, Header, SavedGame
from starfarers.storage.savefile import encode
from starfarers.ui.scenes.game.after.game_over import GameOverScene
from starfarers.ui.scenes.lobby.loading import open_file
from tests.link.pair import Pair
from tests.ui.driver import Driver
from tools.bench.files import card_files, played, save_of
from tools.strategy import self_played

Work = Callable[[], object]


class Size(NamedTuple):
    steps: int
    finished_games: int
    cards: str
    picture: str
    bot_games: int
    level: str


USUAL = Size(500, 20, "standard cards", "1920x1080", 1, "hard")
LARGE = Size(5000, 500, "500 cards", "3840x2160", 5, "expert")


class Case(NamedTuple):
    name: str
    work: Work
    before: Work = lambda: None


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def timed(case: Case) -> float:
    times = list[float]()
    while len(times) < 3 and min(times, default=0) < 1:
        case.before()
        began = cpu_seconds()
        case.work()
        times.append(cpu_seconds() - began)
    return min(times)


def furnish(home: Path, size: Size) -> None:
    """Two saves, a card file, and finished games: voyages, daily games and plain ones in turn."""
    (home / "save.json").write_bytes(save_of(size.steps))
    (home / "finished.json").write_bytes(save_of(size.steps, resigned=MOON))
    (home / "cards.yaml").write_text(card_files()[size.cards], encoding="utf-8")
    (games := Folders.under(home / "Starfarers").games).mkdir(parents=True)
    usual = replace(played(USUAL.steps)[0], players=(Contestant("Ada"), Contestant(level="pip")), resigned=MOON.rival)
    end = Timeline(usual.cards, usual.steps).position
    for number in range(size.finished_games):
        voyage, day = voyages()[number // 3 % len(voyages())], daily(date.today() - timedelta(number // 3))
        game = replace(usual, id=f"g{number}", seed=number, challenge=(voyage.challenge, day.challenge, "")[number % 3])
        (games / f"game-{game.id}.json").write_bytes(encode(game, Header.of(game, end)))
    # As play would have left the record.
    store = GameStore(Folders.under(home / "Starfarers"))
    store.results()
    logbook = Logbook(store, "Ada")
    assert logbook.medals and logbook.day(date.today()).tried


def play_out(scenario: str, games: int) -> None:
    for seed in range(games):
        game, bot = Game.from_steps(scenario_steps(scenario), seed), make_bot("hard", seed)
        while game.to_move:
            game.play(bot.choose(game.view(game.to_move)))


def in_python(home: Path, size: Size) -> Iterator[Case]:
    steps = played(size.steps)[0].steps
    yield Case("Python: load the cards", partial(load_cards, home / "cards.yaml"))
    yield Case("Python: Game.from_steps", partial(Game.from_steps, steps))
    for scenario in SCENARIOS:
        yield Case(f"Python: Hard plays {scenario}", partial(play_out, scenario, size.bot_games))
    yield Case("Python: a bot plays and reviews a daily game", partial(stand_in, date(2027, 1, 1), size.level))

    def join() -> None:
        with TemporaryDirectory() as root:
            Pair(Path(root), " / ".join(steps)).seat().close()

    yield Case("Link: host and join a game, both ends", join)


def by_command(interface: str, program: list[str], home: Path, size: Size) -> Iterator[Case]:
    save, env = home / "save.json", os.environ | {"HOME": str(home), "XDG_DATA_HOME": str(home)}
    for words in (
        ["--version"],
        ["rivals"],
        ["puzzles"],
        ["record"],
        ["check", home / "cards.yaml"],
        ["screenshot", home / "out.png", save, "--size", size.picture],
        ["review", home / "finished.json"],
        ["arena", "hard", "hard", "--games", str(2 * size.bot_games), "--jobs", "1"],
    ):
        run = partial(subprocess.run, [*program, *words], env=env, check=True, capture_output=True)
        yield Case(f"{interface}: {words[0]}", run)


def in_window(home: Path) -> Iterator[Case]:
    """Without the time of the computer's process."""
    window = Driver(home / "Starfarers", (1920, 1080), Thinker(), last_names=("Ada", ""))

    def at_title(*clicks: str) -> None:
        window.app.go_to_title()
        window.tick()
        window.tick()
        window.click(*clicks)

    def opened(*clicks: str) -> None:
        open_file(window.app, home / "save.json")
        window.tick()
        window.click(*clicks)
        if "play on" in window.controls:
            window.click("play on")

    yield Case("Window: back to the title", at_title)
    for page in ("games", "logbook", "voyages", "daily", "puzzles"):
        yield Case(f"Window: {page}", partial(window.click, page), at_title)
    yield Case("Window: record", partial(window.click, "tab:record"), partial(at_title, "games"))
    yield Case("Window: open a save", opened)
    yield Case("Window: log", partial(window.click, "log"), partial(opened, "resume"))
    yield Case("Window: the title, if the record is lost", at_title, window.app.folders.record_file.unlink)
    window.close()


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


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="WORD", help="the rows that hold it, such as Window or review")
    parser.add_argument("--executable", metavar="FILE", help="time the commands in it as well")
    options = parser.parse_args()
    if options.only == "progress":
        time_reviews()
        return
    programs = {"Command": [sys.executable, "-m", "starfarers"]}
    if options.executable:
        programs["Executable"] = [options.executable]
    rows: dict[str, list[float]] = {}
    for size in (USUAL, LARGE):
        with TemporaryDirectory() as scratch:
            furnish(home := Path(scratch), size)
            commands = [by_command(*program, home, size) for program in programs.items()]
            for case in chain(in_python(home, size), *commands, in_window(home)):
                if options.only.lower() in case.name.lower():
                    rows.setdefault(case.name, []).append(timed(case))
    for name, (usual, large) in rows.items():
        print(f"| {name} | {usual:.3f} | {large:.3f} |")


if __name__ == "__main__":
    main()
