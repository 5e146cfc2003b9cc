"""Moves a second in random play, against catanatron, the nearest Python engine for a board game.

    uv run --with catanatron==3.2.1 python -m tools.bench.engine

Each contender plays whole games, set-up included, on a fresh seed each. They take turns, so that a busy
machine slows all alike, and only CPU time counts. A move is a player's decision; our dice and cards are not counted.
"""

import argparse
import random
import time
from collections.abc import Callable
from itertools import count

import catanatron

from starfarers import Game, make_bot

SLICE_SECONDS = 0.25


def peer(seed: int) -> int:
    players = [catanatron.RandomPlayer(catanatron.Color.RED), catanatron.RandomPlayer(catanatron.Color.BLUE)]
    game = catanatron.Game(players, seed=seed)
    game.play()
    return len(game.state.actions)


def legal_moves(seed: int) -> int:
    game, rng, moves = Game(seed), random.Random(seed), 0
    while game.winner is None:
        game.play(rng.choice(game.legal_moves()))
        moves += 1
    return moves


def bots_and_views(seed: int) -> int:
    game, moves = Game(seed), 0
    bots = {"moon": make_bot("random", seed=2 * seed), "sun": make_bot("random", seed=2 * seed + 1)}
    while game.winner is None:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
        moves += 1
    return moves


CONTENDERS: dict[str, Callable[[int], int]] = {
    "catanatron": peer,
    "legal_moves and play": legal_moves,
    "random bots and views": bots_and_views,
}


def measure(seconds: float, first_seed: int) -> dict[str, float]:
    seeds = count(first_seed)
    for play in CONTENDERS.values():
        play(next(seeds))  # Imports and the card file are not play.
    moves, spent = dict.fromkeys(CONTENDERS, 0), dict.fromkeys(CONTENDERS, 0.0)
    while min(spent.values()) < seconds:
        for name, play in CONTENDERS.items():
            start = time.process_time()
            while time.process_time() - start < SLICE_SECONDS:
                moves[name] += play(next(seeds))
            spent[name] += time.process_time() - start
    return {name: moves[name] / spent[name] for name in CONTENDERS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=5, help="CPU time for each contender")
    parser.add_argument("--seed", type=int, default=1, help="the first game's seed")
    options = parser.parse_args()
    rates = measure(options.seconds, options.seed)
    for name, rate in rates.items():
        print(f"{name:24}{rate:9,.0f} moves/s{rate / rates['catanatron']:7.2f}×")


if __name__ == "__main__":
    main()
