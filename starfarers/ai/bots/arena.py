"""Two levels play pairs of games, seats swapped."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from statistics import fmean, stdev
from time import process_time
from typing import Any, NamedTuple

from tqdm import tqdm

from starfarers.ai.bots.factory import Bot, make_bot
from starfarers.ai.bots.rivals import level_name
from starfarers.engine.game import Game
from starfarers.engine.rules.chance import scramble
from starfarers.engine.setup import scenario_steps
from starfarers.language import _

LONGEST = 2000
"""A game is unfinished after so many turns."""
_Z95 = 1.96


class ArenaGame(NamedTuple):
    """`winner` and the pairs count the contestants in the order given, whichever seats they had. Times are CPU time."""

    winner: int | None
    turns: int
    own_turns: tuple[int, int]
    thinking: tuple[float, ...]
    slowest: tuple[float, ...]


def play_game(game: Game, bots: Sequence[Bot], swapped: bool = False) -> ArenaGame:
    """Plays the game out. The first bot is Moon unless the seats are swapped."""
    thinking, slowest, position = [0.0, 0.0], [0.0, 0.0], game.position
    while (seat := position.to_move) is not None and position.turn <= LONGEST:
        side, view, start = seat ^ swapped, game.view(seat), process_time()
        move = bots[side].choose(view)
        took = process_time() - start
        thinking[side] += took
        slowest[side] = max(slowest[side], took)
        game.play(move)
    turns = min(position.turn, LONGEST)
    winner = None if position.winner is None else position.winner ^ swapped
    return ArenaGame(
        winner, turns, ((turns + 1 - swapped) // 2, (turns + swapped) // 2), tuple(thinking), tuple(slowest)
    )


def game_seed(seed: int, number: int) -> int:
    """Both games of a pair have the same one."""
    return scramble(scramble(seed) + number // 2)


def _play(levels: Sequence[str], scenario: str, seed: int, number: int) -> ArenaGame:
    key, swapped = game_seed(seed, number), bool(number % 2)
    bots = [make_bot(level, scramble(key + 1 + 2 * swapped + side)) for side, level in enumerate(levels)]
    return play_game(Game.from_steps(scenario_steps(scenario), key), bots, swapped)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins."""
    centre = wins + _Z95**2 / 2
    spread = _Z95 * (wins * (games - wins) / games + _Z95**2 / 4) ** 0.5
    return max(centre - spread, 0) / (games + _Z95**2), min((centre + spread) / (games + _Z95**2), 1)


def mean_and_margin(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    return fmean(values), _Z95 * stdev(values) / len(values) ** 0.5 if len(values) > 1 else 0.0


@dataclass(frozen=True)
class ArenaResult:
    levels: tuple[str, ...]
    seed: int
    outcomes: tuple[ArenaGame, ...]

    def wins(self, side: int | None) -> int:
        return sum(outcome.winner == side for outcome in self.outcomes)

    def par(self, side: int) -> tuple[float, float] | None:
        """The turns of its own that the side took to beat `random`, with their margin."""
        turns = [outcome.own_turns[side] for outcome in self.outcomes if outcome.winner == side]
        return mean_and_margin(turns) if turns and self.levels[1 - side] == "random" != self.levels[side] else None

    def json(self) -> dict[str, Any]:
        return {
            "games": len(self.outcomes),
            "wins": [self.wins(0), self.wins(1)],
            "unfinished": self.wins(None),
            "mean_turns": round(fmean(outcome.turns for outcome in self.outcomes), 2),
        }

    def text(self) -> str:
        heading = _("Games: {games}, from seed {seed}. Unfinished: {unfinished}. Turns a game: {mean_turns}.")
        lines, games = [heading.format(seed=self.seed, **self.json())], len(self.outcomes)
        for side, level in enumerate(self.levels):
            wins, (low, high) = self.wins(side), interval(self.wins(side), games)
            shares = {"share": f"{wins / games:.1%}", "low": f"{low:.1%}", "high": f"{high:.1%}"}
            turns = sum(outcome.own_turns[side] for outcome in self.outcomes)
            mean = 1000 * sum(outcome.thinking[side] for outcome in self.outcomes) / max(turns, 1)
            slowest = 1000 * max(outcome.slowest[side] for outcome in self.outcomes)
            lines += [
                _("{level} won {wins}: {share} (95% interval {low} to {high})").format(
                    level=level_name(level), wins=wins, **shares
                ),
                "  "
                + _("thinking {mean} ms a turn, slowest decision {slowest} ms").format(
                    mean=f"{mean:.1f}", slowest=f"{slowest:.0f}"
                ),
            ]
            if par := self.par(side):
                text = _("par {par} +/- {margin} turns of its own")
                lines.append("  " + text.format(par=f"{par[0]:.2f}", margin=f"{par[1]:.2f}"))
        return "\n".join(lines)


def _outcomes(levels: Sequence[str], scenario: str, games: int, seed: int, jobs: int) -> Iterator[ArenaGame]:
    play = partial(_play, levels, scenario, seed)
    if min(jobs, games) == 1:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor(min(jobs, games), get_context("spawn"))
    try:
        yield from pool.map(play, range(games))
    finally:
        # After Ctrl-C, nobody wants the games that have not begun.
        pool.shutdown(cancel_futures=True)


def run_arena(
    levels: Iterable[str], games: int, seed: int, jobs: int = 1, progress: bool = False, scenario: str = "standard"
) -> ArenaResult:
    """Plays at least one game. All but the times are the same for any number of jobs."""
    levels = tuple(levels)
    for level in levels:
        make_bot(level)
    if games < 1 or jobs < 1:
        raise ValueError("games and jobs must be at least 1")
    outcomes = tqdm(
        _outcomes(levels, scenario, games, seed, jobs), total=games, unit="game", disable=not progress, leave=False
    )
    return ArenaResult(levels, seed, tuple(outcomes))
