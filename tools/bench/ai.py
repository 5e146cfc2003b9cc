"""Checks of the review, and the questions of the opening. `starfarers arena` measures the levels' strength.

python -m tools.bench.ai review --games 600
python -m tools.bench.ai luck --games 400
python -m tools.bench.ai openings --games 200
"""

import argparse
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import fmean
from time import process_time
from typing import NamedTuple, TypeVar

from tqdm import tqdm

from starfarers import Game, make_bot
from starfarers.ai.bots.arena import game_seed, interval, mean_and_margin, play_game
from starfarers.ai.coach.reports import Review
from starfarers.ai.coach.review import review, win_chance
from starfarers.engine.model.pieces import TRADE, USUAL_MODULES, Module
from starfarers.engine.model.position import Phase
from starfarers.engine.timeline import Timeline

T = TypeVar("T")
BANDS = 5
REVIEWED_SHARE = 5
"""One game in so many is reviewed in full; the win chance alone is much cheaper."""


class Played(NamedTuple):
    moon_won: bool
    starts: tuple[str, ...]
    chances: list[float]
    review: Review | None
    seconds: float


def _played(levels: tuple[str, str], seed: int, reviewed: int, number: int) -> Played:
    game = Game(game_seed(seed, 2 * number))
    play_game(game, [make_bot(level, 2 * number + side) for side, level in enumerate(levels)])
    timeline = Timeline(game.position.cards, game.steps)
    chances = [win_chance(position) for moment in timeline.moments if (position := moment.position).phase is Phase.ROLL]
    start = process_time()
    result = review(timeline) if number < reviewed else None
    return Played(game.winner == "moon", tuple(game.steps[:2]), chances, result, process_time() - start)


def _wins_with(module: Module, seed: int, number: int) -> bool:
    """Whether Hard, made to start with the module, beats Hard starting with Trade."""
    game, swapped = Game(game_seed(seed, number)), bool(number % 2)
    for first in (TRADE, module) if swapped else (module, TRADE):
        game.play(f"start {first}")
    return play_game(game, [make_bot("hard", 1), make_bot("hard", 2)], swapped).winner == 0


def _each(play: Callable[[int], T], games: int, jobs: int) -> list[T]:
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        return list(tqdm(pool.map(play, range(games)), total=games, unit="game", leave=False))


def _share(results: list[bool]) -> str:
    low, high = interval(sum(results), len(results))
    return f"{fmean(results):.1%} ({low:.1%} to {high:.1%}) of {len(results)}"


def _points(values: Iterable[float]) -> str:
    mean, margin = mean_and_margin(list(values))
    return f"{100 * mean:+.1f} +/- {100 * margin:.1f} points a game"


def _print_calibration(games: list[Played]) -> None:
    for band in range(BANDS):
        inside = [[chance for chance in game.chances if min(int(chance * BANDS), BANDS - 1) == band] for game in games]
        count = sum(map(len, inside))
        if count:
            shown = sum(map(sum, inside)) / count
            won = sum(len(chances) * game.moon_won for chances, game in zip(inside, games, strict=True)) / count
            # The turns of one game share its result, so the error is counted by games.
            errors = [len(chances) * (game.moon_won - won) for chances, game in zip(inside, games, strict=True)]
            margin = 1.96 * sum(error**2 for error in errors) ** 0.5 / count
            print(f"  shown {shown:.1%}, won {won:.1%} +/- {margin:.1%}, {count} turns")


def check_review(games: int, seed: int, jobs: int) -> None:
    reviewed = max(games // REVIEWED_SHARE, 1)
    equals = _each(partial(_played, ("hard", "hard"), seed, reviewed), games, jobs)
    print("Hard against Hard: Moon won", _share([game.moon_won for game in equals]))
    print("Openings:", sorted({game.starts for game in equals}))
    print("Moon's win chance at the start of a turn:")
    _print_calibration(equals)
    unequals = _each(partial(_played, ("easy", "hard"), seed + 1, reviewed), reviewed, jobs)
    for seat, level in enumerate(("Easy", "Hard")):
        print(f"Mistakes of {level}:", _points(game.review.seats[seat].mistakes for game in unequals if game.review))
    times = [game.seconds for game in equals + unequals if game.review]
    print(f"A review takes {fmean(times):.2f} s of CPU time, {max(times):.2f} s at most")


def check_luck(games: int, seed: int, jobs: int) -> None:
    """Luck varies so much from game to game that it needs a sample of its own."""
    played = _each(partial(_played, ("hard", "hard"), seed, games), games, jobs)
    for seat, name in enumerate(("Moon", "Sun")):
        print(f"Luck of {name}:", _points(game.review.seats[seat].luck for game in played if game.review))


def check_openings(games: int, seed: int, jobs: int) -> None:
    for module in USUAL_MODULES:
        if module is not TRADE:
            print(f"{module} against trade:", _share(_each(partial(_wins_with, module, seed), games, jobs)), flush=True)


def main() -> None:
    checks = {"review": check_review, "luck": check_luck, "openings": check_openings}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    checks[options.check](options.games, options.seed, options.jobs)


if __name__ == "__main__":
    main()
