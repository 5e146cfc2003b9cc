"""The ladder of rivals: each against the one below, with the ratings that follow, and how each one plays.

python -m tools.bench.ladder --games 400
python -m tools.bench.ladder tally talon --scenario amoeba
"""

import argparse
from collections import Counter
from itertools import pairwise
from math import log10
from statistics import fmean

from starfarers.ai.bots.arena import game_seed, interval, play_game
from starfarers.ai.bots.factory import make_bot
from starfarers.ai.bots.rivals import ladder
from starfarers.engine.game import Game
from starfarers.engine.model.pieces import ASTRO, SEATS
from starfarers.engine.rules.scoring import score
from starfarers.engine.scenarios.registry import SCENARIOS, STANDARD
from starfarers.engine.setup import scenario_steps

WEAKEST_RATING = 400


def play(names: tuple[str, str], scenario: str, seed: int, number: int) -> Game:
    key = game_seed(seed, number)
    game = Game.from_steps(scenario_steps(scenario), key)
    play_game(game, [make_bot(name, key + side) for side, name in enumerate(names)], bool(number % 2))
    return game


def _style(games: list[Game]) -> str:
    """Of the first of the two rivals: its openings, and where its points came from."""
    openings, points = Counter[str](), Counter[str]()
    for number, game in enumerate(games):
        seat, position = SEATS[number % 2], game.position
        openings.update([step.split()[1] for step in game.steps[:12] if step.startswith("start")][seat : seat + 1])
        player = position.players[seat]
        points.update(score(position.cards, player, position.players[seat.rival]))
        points.update({"boosters": sum(player.fit.boosters), "missions done": len(player.missions)})
        points.update({"fame": player.fame, "friendship": player.friendship, "astro": player.stock[ASTRO]})
    opened = ", ".join(f"{module} {count / len(games):.0%}" for module, count in openings.most_common(3))
    return f"{opened}; " + ", ".join(f"{source} {total / len(games):.1f}" for source, total in points.items() if total)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rivals", nargs="*", help="weakest first; default all")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scenario", choices=SCENARIOS, default=STANDARD.name)
    options = parser.parse_args()
    rating = float(WEAKEST_RATING)
    for below, name in pairwise(options.rivals or [rival.id for rival in ladder()]):
        games = [play((name, below), options.scenario, options.seed, number) for number in range(options.games)]
        wins = sum(game.position.winner == number % 2 for number, game in enumerate(games))
        (low, high), unfinished = interval(wins, len(games)), sum(game.winner is None for game in games)
        turns = [game.position.turn for game in games]
        rating += 400 * log10((wins + 0.5) / (len(games) - wins + 0.5))
        print(
            f"{name:9} beats {below:9}{wins / len(games):6.1%} ({low:.0%} to {high:.0%}), rating {rating:.0f},"
            f" {fmean(turns):.1f} turns, {max(turns)} at most, {unfinished} unfinished; {_style(games)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
