"""Training in runs: the network plays itself for some rounds, and is then fitted to all the games that there are.

A network that learns each round as it comes remembers only the last few thousand games, and stops gaining.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from itertools import pairwise
from math import ceil
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from starfarers.ai.value.network import Network, load
from tools.train.games import Record, TrainingGame, read_games, record_of, write_games
from tools.train.learner import Learner, new_network, pruned, widened
from tools.train.primer import Primer
from tools.train.selfplay import DEEP_EFFORT, EFFORT, play_one
from tools.train.sharing import Guesser, Waiting, side_by_side
from tools.train.targets import as_batch, lesson_of

ROUND = 200
"""Games to a file."""
GROWTH = 1 / 3
"""A run adds this share to the games that there are."""
KEPT, SHUFFLED = 300, 20
"""The latest rounds that are learned from, and how many of them are shuffled together. Both are bound by memory."""
PASSES, PRIMED_PASSES = 3, 8
"""The cards that a game dealt tell it from every other, so many passes would learn how each one ended."""


class Plan(NamedTuple):
    """`start` is a network to begin from. The `primed` first rounds are played by the hand-set evaluation."""

    folder: Path
    scenario: str
    start: Path | None = None
    primed: int = 0
    deep: bool = False
    rate: float = 7e-4
    forks: float = 0.8


def play_games(network: Guesser, plan: Plan, seeds: list[str]) -> list[TrainingGame]:
    waiting, effort = Waiting(network), DEEP_EFFORT if plan.deep else EFFORT
    return side_by_side([partial(play_one, waiting, plan.scenario, effort, plan.forks, seed) for seed in seeds])


def _games_file(plan: Plan, number: int) -> Path:
    return plan.folder / f"games-{number:04}.json.gz"


def _play_round(player: Guesser, plan: Plan, number: int) -> None:
    seeds = [f"training {plan.folder.name} {number} {game}" for game in range(ROUND)]
    write_games(_games_file(plan, number), play_games(player, plan, seeds))


def _fitted(network: Network, records: list[Record], teacher: Guesser | None, rate: float) -> Network:
    """The rate falls to nothing. Without a `teacher`, the targets come from the network itself as it learns."""
    random = np.random.default_rng(len(records))
    learner, groups = Learner(widened(network, random), random), -(-len(records) // SHUFFLED)
    passes = [random.permutation(len(records)) for _pass in range(PRIMED_PASSES if teacher else PASSES)]
    parts = [part for order in passes for part in np.array_split(order, groups)]
    rates = np.linspace(rate, 0, len(parts) + 1).tolist()
    for part, first_and_last in zip(tqdm(parts, "fitting", leave=False), pairwise(rates), strict=True):
        learner.fit([lesson_of(teacher or learner.network, records[at]) for at in part], *first_and_last)
    seen = lesson_of(learner.network, records[-1]).singles
    return pruned(learner.network, as_batch(seen.rows, seen.stages))


def train(plan: Plan, games: int, jobs: int) -> Network:
    """Goes on from whatever the folder holds, until its last network has learned from so many games."""
    plan.folder.mkdir(parents=True, exist_ok=True)
    last = max(plan.folder.glob("network-*.npz"), default=None)
    learned, start = (int(last.stem.rpartition("-")[2]), last) if last else (0, plan.start)
    network = load(start) if start else new_network(np.random.default_rng(0))
    record = lru_cache(maxsize=KEPT)(lambda number: record_of(read_games(_games_file(plan, number))))
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        while learned < games // ROUND:
            held = len(list(plan.folder.glob("games-*")))
            end = min(max(held, plan.primed, ceil(learned * (1 + GROWTH)), learned + 1), games // ROUND)
            primer = Primer() if end <= plan.primed else None
            unplayed = [number for number in range(learned + 1, end + 1) if not _games_file(plan, number).exists()]
            playing = (pool.map if jobs > 1 else map)(partial(_play_round, primer or network, plan), unplayed)
            list(tqdm(playing, f"playing up to {end * ROUND} games", len(unplayed), leave=False, unit="round"))
            records = [record(number) for number in range(max(end - KEPT, 0) + 1, end + 1)]
            network, learned = _fitted(network, records, primer, plan.rate), end
            network.save(plan.folder / f"network-{learned:04}.npz")
    return network
