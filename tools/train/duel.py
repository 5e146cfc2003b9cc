"""python -m tools.train.duel NEW OLD: what a training run has gained, as Hard with one network against the other."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from tqdm import tqdm

from starfarers.ai.bots.arena import game_seed, mean_and_margin
from starfarers.ai.bots.levels import LEVELS
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.network import Network, load
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.position import CHANCE_PHASES, Phase
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import fate
from starfarers.engine.setup import Setup


def play(networks: tuple[Network, Network], seed: int, number: int) -> tuple[bool, float]:
    """Whether the first network won, and its luck less the other's. As in training, no Sensor's cards are hidden."""
    position, swapped, key = Setup(standard_cards()).position(), number % 2, game_seed(seed, number)
    luck, planners, move = 0.0, {}, None
    while position.winner is None:
        seat = position.active if position.to_move is None else position.actor
        stage = position.turn, seat, position.phase is Phase.BUILD
        if stage not in planners:
            planners[stage] = Planner(networks[seat ^ swapped], position, LEVELS["hard"].effort)
        planner = planners[stage]
        if position.phase in CHANCE_PHASES:
            step = fate(position, key)
            luck += (-1) ** (seat ^ swapped) * planner.luck(position, step, move)
        else:
            moves = referee.legal_moves(position)
            worths = planner.weigh(position) if len(moves) > 1 else {moves[0]: 0.0}
            step = move = max(worths, key=worths.__getitem__)
        referee.apply(position, step)
    return position.winner == swapped, luck


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.duel", description=__doc__)
    parser.add_argument("new", type=Path)
    parser.add_argument("old", type=Path)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    game = partial(play, (load(options.new), load(options.old)), options.seed)
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        games = tqdm(pool.map(game, range(options.games), chunksize=10), total=options.games, unit="game", leave=False)
        won, luck = np.array(list(games)).T
    # Luck averages zero, so taking out what it explains leaves the estimate fair and makes it closer.
    for name, results in (("won", won), ("without luck", won - np.polyfit(luck, won, 1)[0] * luck)):
        share, margin = mean_and_margin(results.reshape(-1, 2).mean(axis=1).tolist())
        print(f"{name}: {share:.1%} +/- {margin:.1%}")


if __name__ == "__main__":
    main()
