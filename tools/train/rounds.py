"""Training in rounds: the network plays itself, and learns from those games and from earlier ones."""

import hashlib
import shutil
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from tqdm import tqdm, trange

from starfarers.ai.value.layout import BELONGINGS, CARGO, GUIDES, Stage
from starfarers.ai.value.network import Network, load
from tools.train.games import Record, TrainingGame, read_games, record_of, write_games
from tools.train.learner import Learner, gradients, new_network, widened
from tools.train.primer import Primer
from tools.train.selfplay import DEEP_EFFORT, EFFORT, play_one
from tools.train.sharing import Guesser, Waiting, side_by_side
from tools.train.targets import Samples, samples

ROUND = 200
"""Games between two updates of the network."""
REPLAYED = 6
"""After each round, so many are learned from again, drawn from the later two thirds of all."""
SETTLING_RATE = 8e-4

Arrays = TypeVar("Arrays", Record, Samples)
_FEATURES = hashlib.sha256(repr((CARGO, GUIDES, BELONGINGS)).encode()).hexdigest()[:8]


class Plan(NamedTuple):
    """`start` is a network to begin from. The `primed` first rounds are played by the hand-set evaluation."""

    folder: Path
    scenario: str
    start: Path | None = None
    primed: int = 0
    deep: bool = False
    rate: float = 1e-3


def joined(parts: Sequence[Arrays]) -> Arrays:
    return type(parts[0])(*[np.concatenate(arrays) for arrays in zip(*parts, strict=True)])


def play_games(network: Guesser, plan: Plan, seeds: list[str]) -> list[TrainingGame]:
    waiting, effort = Waiting(network), DEEP_EFFORT if plan.deep else EFFORT
    return side_by_side([partial(play_one, waiting, plan.scenario, effort, seed) for seed in seeds])


def round_record(folder: Path, number: int, games: list[TrainingGame] | None = None) -> Record:
    """The rows are kept beside the games, and worked out again from them when the features have changed."""
    path = folder / f"rows-{_FEATURES}" / f"{number:04}.npz"
    if games is None and path.exists():
        with np.load(path) as arrays:
            return Record(**arrays)
    if not path.parent.exists():
        for outdated in folder.glob("rows-*"):
            shutil.rmtree(outdated)
        path.parent.mkdir()
    record = record_of(games or read_games(folder / f"games-{number:04}.json.gz"))
    np.savez(path, **record._asdict())
    return record


def decay_after(rounds: int) -> float:
    """Weight decay keeps a few games from being learned by heart, and only blurs what many games teach."""
    return min(max(4 / rounds, 0.03), 0.3)


def _networks(folder: Path) -> list[Path]:
    return sorted(folder.glob("network-*.npz"))


def _number(network: Path) -> int:
    return int(network.stem.rpartition("-")[2])


def train(plan: Plan, games: int, jobs: int) -> None:
    """Goes on from whatever the folder holds, until it holds so many games."""
    folder = plan.folder
    folder.mkdir(parents=True, exist_ok=True)
    saved = _networks(folder)
    done, start = (_number(saved[-1]), saved[-1]) if saved else (0, plan.start)
    random = np.random.default_rng(done)
    learner = Learner(widened(load(start), random) if start else new_network(random), random)
    bar = tqdm(total=games, initial=done * ROUND, unit="game", smoothing=0.1)
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool, bar:
        for number in range(done + 1, games // ROUND + 1):
            player: Guesser = learner.network if number > plan.primed else Primer()
            seeds = [f"training {folder.name} {number} {game}" for game in range(ROUND)]
            shares = (pool.map if jobs > 1 else map)(
                partial(play_games, player, plan), [seeds[job::jobs] for job in range(jobs)]
            )
            played = [game for share in shares for game in share]
            write_games(folder / f"games-{number:04}.json.gz", played)
            fresh = samples(player, round_record(folder, number, played))
            errors = gradients(learner.network, Samples._make(part[::5] for part in fresh))[1]
            drawn = random.integers(number // 3 + 1, number + 1, REPLAYED)
            replayed = [samples(player, round_record(folder, earlier)) for earlier in drawn]
            learner.fit(joined([fresh, *replayed]), max(plan.rate / (1 + number / 30), 2e-4), decay_after(number))
            learner.network.save(folder / f"network-{number:04}.npz")
            misses = {stage.name.lower(): f"{errors[fresh.stages[::5] == stage].std():.4f}" for stage in Stage}
            turns = sum(game.prelude + len(game.turns) for game in played) / ROUND
            bar.set_postfix({"turns": f"{turns:.1f}", **misses}, refresh=False)
            bar.update(ROUND)


def settled(folder: Path, passes: int) -> Network:
    """The last network after some passes over all but the earliest games, at a falling rate. It replaces that one."""
    last = _networks(folder)[-1]
    random, rounds = np.random.default_rng(0), _number(last)
    learner = Learner(widened(load(last), random), random)
    numbers = np.arange(rounds // 5 + 1, rounds + 1)
    batches = [
        part for _ in range(passes) for part in np.array_split(random.permutation(numbers), -(-len(numbers) // 10))
    ]
    for done in trange(len(batches), unit="batch"):
        every = joined([samples(learner.network, round_record(folder, number)) for number in batches[done]])
        learner.fit(every, SETTLING_RATE * (1 - done / len(batches)), decay_after(rounds))
    learner.network.save(last)
    return learner.network
