"""Training in rounds: the network plays itself, and learns from each game about three times.

The cards that a game dealt tell it apart from every other, so a network that is shown the same games much more often
learns how they ended, and plays worse.
"""

from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from starfarers.ai.value.layout import Stage
from starfarers.ai.value.network import Network, load
from tools.train.games import Record, TrainingGame, read_games, record_of, write_games
from tools.train.learner import Learner, gradients, new_network, widened
from tools.train.primer import Primer
from tools.train.selfplay import DEEP_EFFORT, EFFORT, play_one
from tools.train.sharing import Guesser, Waiting, side_by_side
from tools.train.targets import Lesson, lesson_of

ROUND = 200
"""Games between two updates of the network."""
KEPT, REPEATED = 30, 2
"""So many of the latest rounds are kept, and so many of those are learned from again with each new one."""
DECAY, LEAST_RATE = 0.03, 3e-4


class Plan(NamedTuple):
    """`start` is a network to begin from. The `primed` first rounds are played by the hand-set evaluation."""

    folder: Path
    scenario: str
    start: Path | None = None
    primed: int = 0
    deep: bool = False
    rate: float = 1e-3
    forks: float = 0.5


def play_games(network: Guesser, plan: Plan, seeds: list[str]) -> list[TrainingGame]:
    waiting, effort = Waiting(network), DEEP_EFFORT if plan.deep else EFFORT
    return side_by_side([partial(play_one, waiting, plan.scenario, effort, plan.forks, seed) for seed in seeds])


def _networks(folder: Path) -> list[Path]:
    return sorted(folder.glob("network-*.npz"))


def _number(network: Path) -> int:
    return int(network.stem.rpartition("-")[2])


def _games(plan: Plan, number: int, player: Guesser, pool: ProcessPoolExecutor, jobs: int) -> list[TrainingGame]:
    """Those that the folder holds for the round, or else new ones."""
    path = plan.folder / f"games-{number:04}.json.gz"
    if not path.exists():
        seeds = [f"training {plan.folder.name} {number} {game}" for game in range(ROUND)]
        shares = (pool.map if jobs > 1 else map)(
            partial(play_games, player, plan), [seeds[job::jobs] for job in range(jobs)]
        )
        write_games(path, [game for share in shares for game in share])
    return read_games(path)


def _misses(network: Network, lesson: Lesson) -> dict[str, str]:
    """How far off the network is on games that it has not yet learned from."""
    singles = lesson.singles.at(np.arange(0, len(lesson.singles.stages), 5))
    errors, twin_errors = np.split(gradients(network, lesson._replace(singles=singles))[1], [len(singles.stages)])
    parts = {stage.name.lower(): errors[singles.stages == stage] for stage in Stage} | {"twins": 2 * twin_errors}
    return {name: f"{part.std():.4f}" for name, part in parts.items() if len(part)}


def train(plan: Plan, games: int, jobs: int) -> Network:
    """Goes on from the folder's last network, until it has learned from so many games."""
    plan.folder.mkdir(parents=True, exist_ok=True)
    saved = _networks(plan.folder)
    done, start = (_number(saved[-1]), saved[-1]) if saved else (0, plan.start)
    random = np.random.default_rng(done)
    learner = Learner(widened(load(start), random) if start else new_network(random), random)
    kept = deque[Record](maxlen=KEPT)
    bar = tqdm(total=games, initial=done * ROUND, unit="game", smoothing=0.1)
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool, bar:
        for number in range(done + 1, games // ROUND + 1):
            player: Guesser = learner.network if number > plan.primed else Primer()
            played = _games(plan, number, player, pool, jobs)
            repeated = [kept[at] for at in random.permutation(len(kept))[: min(REPEATED, len(kept) // 5)]]
            kept.append(record_of(played))
            lessons = [lesson_of(player, record) for record in (kept[-1], *repeated)]
            misses = _misses(learner.network, lessons[0])
            # The hand-set evaluation has no luck to learn by heart.
            for _pass in range(1 if number > plan.primed else 8):
                learner.fit(lessons, max(plan.rate / (1 + number / 150), LEAST_RATE), DECAY)
            learner.network.save(plan.folder / f"network-{number:04}.npz")
            turns = sum(game.prelude + len(game.turns) for game in played) / ROUND
            bar.set_postfix({"turns": f"{turns:.1f}", **misses}, refresh=False)
            bar.update(ROUND)
    return learner.network
