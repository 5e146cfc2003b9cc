"""python -m tools.train FOLDER: trains by self-play on all cores, and goes on from whatever FOLDER holds."""

import argparse
import os
from pathlib import Path

import numpy as np

from starfarers.ai.value.network import Network, weights_file
from starfarers.engine.scenarios.registry import SCENARIOS, STANDARD
from tools.train.rounds import Plan, train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where each round's games and network are kept")
    add("--scenario", choices=SCENARIOS, default=STANDARD.name)
    add("--games", type=int, default=40_000, help="stop when the network has learned from this many")
    add("--start", type=Path, help="a network to begin an empty folder from; default a new one")
    add("--primed", type=int, default=0, metavar="N", help="the first N rounds are played by a hand-set evaluation")
    add("--deep", action="store_true", help="search trade and build for what a flight may bring, as Expert does")
    add("--rate", type=float, default=Plan._field_defaults["rate"], help="the learning rate as each fit begins")
    add("--forks", type=float, default=Plan._field_defaults["forks"], help="the share of turns that are forked")
    add("--jobs", type=int, default=os.cpu_count() or 1)
    add("--ship", type=Path, metavar="FOLDER", help="put the network there, such as assets/ai")
    options = parser.parse_args()
    plan = Plan(
        options.folder, options.scenario, options.start, options.primed, options.deep, options.rate, options.forks
    )
    network = train(plan, options.games, options.jobs)
    if options.ship:
        # Half the size, and the rounding is far below the network's own error.
        small = Network(*[layer.astype(np.float16) for layer in network])
        small.save(options.ship / weights_file(options.scenario).name)


if __name__ == "__main__":
    main()
