"""python -m tools.train.duel NEW OLD: what a training run has gained, as Hard with one network against the other."""

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from starfarers.ai.bots.arena import game_seed, mean_and_margin
from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.network import Forecaster, Network, load
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.position import CHANCE_PHASES, Phase
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import fate
from starfarers.engine.scenarios.registry import SCENARIOS, STANDARD
from starfarers.engine.setup import Setup, scenario_steps
from tools.train.selfplay import LONGEST
from tools.train.sharing import Waiting, side_by_side


def play(networks: Sequence[Forecaster], scenario: str, seed: int, number: int) -> tuple[bool, float]:
    """Whether the first network won, and its luck less the other's. As in training, no Sensor's cards are hidden."""
    position = Setup.read(standard_cards(), scenario_steps(scenario)).position()
    swapped, key, luck = number % 2, game_seed(seed, number), 0.0
    planners: dict[object, Planner] = {}
    move = None
    while not position.outcome and position.turn <= LONGEST:
        seat = position.actor
        stage = position.turn, seat, position.phase is Phase.BUILD, position.missions
        if stage not in planners:
            planners[stage] = Planner(
                position, rival_of("hard").mind.effort, Appraiser(position, networks[seat ^ swapped])
            )
        planner = planners[stage]
        if position.phase in CHANCE_PHASES:
            step = fate(position, key)
            luck += (-1) ** (seat ^ swapped) * planner.luck(position, step, move)
        else:
            moves = referee.legal_moves(position)
            step = move = planner.best_move(position) if len(moves) > 1 else moves[0]
        referee.apply(position, step)
    return position.winner == swapped, luck


def play_all(networks: Sequence[Network], scenario: str, seed: int, numbers: range) -> list[tuple[bool, float]]:
    waiting = [Waiting(network) for network in networks]
    return side_by_side([partial(play, waiting, scenario, seed, number) for number in numbers])


def print_shares(results: list[tuple[bool, float]]) -> None:
    """The results come in pairs of games."""
    won, luck = np.array(results).T
    # Luck averages zero, so taking out what it explains leaves the estimate fair and makes it closer.
    for name, shares in (("won", won), ("without luck", won - np.polyfit(luck, won, 1)[0] * luck)):
        share, margin = mean_and_margin(shares.reshape(-1, 2).mean(axis=1).tolist())
        print(f"{name}: {share:.1%} +/- {margin:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.duel", description=__doc__)
    parser.add_argument("new", type=Path)
    parser.add_argument("old", type=Path)
    parser.add_argument("--scenario", choices=SCENARIOS, default=STANDARD.name)
    parser.add_argument("--games", type=int, default=1000, help="a multiple of 100")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    games = partial(play_all, (load(options.new), load(options.old)), options.scenario, options.seed)
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        shares = pool.map(games, [range(first, first + 100) for first in range(0, options.games, 100)])
        print_shares([result for share in shares for result in share])


if __name__ == "__main__":
    main()
