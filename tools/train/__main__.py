"""python -m tools.train FOLDER: trains by self-play on all cores, and goes on from whatever FOLDER holds."""

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

import numpy as np
from tqdm import tqdm, trange

from starfarers.ai.value.network import WEIGHTS, Forecaster, Network, Stage, load
from tools.train.learner import Learner, gradients, new_network
from tools.train.primer import Primer
from tools.train.selfplay import Record, play
from tools.train.targets import Samples, samples

ROUND, SHARE = 100, 5
"""Games between two updates of the network, and games handed to a worker at a time."""
REPLAYED = 8
"""After each round, so many are learned from again, drawn from the later two thirds of all."""
SETTLING_PASSES, SETTLING_RATE = 6, 1.2e-3

Arrays = TypeVar("Arrays", Record, Samples)


def joined(parts: Sequence[Arrays]) -> Arrays:
    return type(parts[0])(*[np.concatenate(arrays) for arrays in zip(*parts, strict=True)])


def read_record(folder: Path, number: int) -> Record:
    with np.load(folder / f"record-{number:04}.npz") as arrays:
        return Record(**arrays)


def decay_after(rounds: int) -> float:
    """Weight decay keeps a few games from being learned by heart, and only blurs what many games teach."""
    return min(max(16 / rounds, 0.08), 1)


def train(folder: Path, games: int, jobs: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    saved = sorted(folder.glob("network-*.npz"))
    done, random = len(saved), np.random.default_rng(len(saved))
    learner = Learner(load(saved[-1]) if saved else new_network(random), random)
    bar = tqdm(total=games, initial=done * ROUND, unit="game", smoothing=0.1)
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool, bar:
        for number in range(done + 1, games // ROUND + 1):
            player: Forecaster = learner.network if number > 1 else Primer()
            seeds = [f"training {number} {share}" for share in range(ROUND // SHARE)]
            record = joined(list(pool.map(partial(play, player, games=SHARE), seeds)))
            np.savez_compressed(folder / f"record-{number:04}.npz", **record._asdict())
            fresh = samples(player, record)
            errors = gradients(learner.network, fresh)[1]
            rate = max(1.5e-3 / (1 + number / 30), 3e-4)
            learner.fit(fresh, rate, decay_after(number))
            drawn = random.integers(number // 3 + 1, number + 1, REPLAYED)
            replayed = joined([samples(player, read_record(folder, earlier)) for earlier in drawn])
            learner.fit(replayed, rate, decay_after(number))
            learner.network.save(folder / f"network-{number:04}.npz")
            misses = {stage.name.lower(): f"{errors[fresh.stages == stage].std():.4f}" for stage in Stage}
            bar.set_postfix({"turns": f"{len(record.turns) / ROUND:.1f}", **misses}, refresh=False)
            bar.update(ROUND)


def settled(folder: Path) -> Network:
    """The last network after some passes over all but the earliest games, at a falling rate. It replaces that one."""
    saved = sorted(folder.glob("network-*.npz"))
    learner = Learner(load(saved[-1]), np.random.default_rng(0))
    records = [read_record(folder, number) for number in range(len(saved) // 5 + 1, len(saved) + 1)]
    for left in trange(SETTLING_PASSES, 0, -1, unit="pass"):
        every = joined([samples(learner.network, record) for record in records])
        learner.fit(every, SETTLING_RATE * left / SETTLING_PASSES, decay_after(len(saved)))
    learner.network.save(saved[-1])
    return learner.network


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("folder", type=Path, help="where each round's network and samples are kept")
    parser.add_argument("--games", type=int, default=40_000, help="stop when the folder holds this many")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--ship", action="store_true", help="then settle the last network and put it in assets/ai")
    options = parser.parse_args()
    train(options.folder, options.games, options.jobs)
    if options.ship:
        settled(options.folder).save(WEIGHTS)


if __name__ == "__main__":
    main()
