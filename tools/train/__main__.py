"""python -m tools.train FOLDER: trains by self-play on all cores, and goes on from whatever FOLDER holds."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from tqdm import tqdm

from starfarers.ai.network import WEIGHTS, Stage, load
from tools.train.learner import BATCH, Learner, gradients, new_network
from tools.train.primer import Primer
from tools.train.selfplay import Samples, play

ROUND, SHARE = 200, 20
"""Games between two updates of the network, and games handed to a worker at a time."""
REPLAYS = 10
MEMORY = 60
"""The most rounds that are learned from. Early on it is fewer, since play then changes quickly."""


def _joined(parts: list[Samples]) -> Samples:
    return Samples(*[np.concatenate(arrays) for arrays in zip(*parts, strict=True)])


def _read(path: Path) -> Samples:
    with np.load(path) as arrays:
        return Samples(**arrays)


def train(folder: Path, games: int, jobs: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    done = len(list(folder.glob("network-*.npz")))
    random = np.random.default_rng(done)
    learner = Learner(load(folder / f"network-{done:04}.npz") if done else new_network(random), random)
    memory = [_read(folder / f"samples-{number:04}.npz") for number in range(max(done - MEMORY, 0) + 1, done + 1)]
    bar = tqdm(total=games, initial=done * ROUND, unit="game", smoothing=0.1)
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool, bar:
        for number in range(done + 1, games // ROUND + 1):
            player = learner.network if number > 1 else Primer()
            seeds = [f"training {number} {share}" for share in range(ROUND // SHARE)]
            parts, turns = zip(*pool.map(partial(play, player, games=SHARE), seeds), strict=True)
            fresh = _joined(list(parts))
            errors = gradients(learner.network, fresh)[1]
            memory = [*memory, fresh][-min(2 + number // 3, MEMORY) :]
            steps = max(REPLAYS * len(fresh.stages) // BATCH, 1500 // number)
            learner.fit(_joined(memory), steps, rate=max(2e-3 / (1 + number / 30), 3e-4))
            np.savez_compressed(folder / f"samples-{number:04}.npz", **fresh._asdict())
            learner.network.save(folder / f"network-{number:04}.npz")
            misses = {stage.name.lower(): f"{errors[fresh.stages == stage].std():.4f}" for stage in Stage}
            bar.set_postfix({"turns": f"{sum(turns) / ROUND:.1f}", **misses}, refresh=False)
            bar.update(ROUND)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("folder", type=Path, help="where each round's network and samples are kept")
    parser.add_argument("--games", type=int, default=40_000, help="stop when the folder holds this many")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--ship", action="store_true", help="then copy the last network into assets/ai")
    options = parser.parse_args()
    train(options.folder, options.games, options.jobs)
    if options.ship:
        load(max(options.folder.glob("network-*.npz"))).save(WEIGHTS)


if __name__ == "__main__":
    main()
