"""python -m tools.train.versus LEVEL PYTHON LEVEL: this release's bot against that of the release in another Python.

The other release runs as it is, through its public interface. Results are appended to --log, so a run can go on.
"""

import argparse
import json
import subprocess
from pathlib import Path
from statistics import fmean
from time import process_time

from tqdm import trange

from starfarers.ai.bots.arena import game_seed
from starfarers.ai.bots.factory import make_bot
from starfarers.ai.bots.rivals import rival_of
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.appraiser import Appraiser
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.game import Game
from starfarers.engine.model.steps import Verb
from starfarers.engine.rules.referee import legal_moves
from starfarers.engine.scenarios.registry import SCENARIOS, STANDARD
from starfarers.engine.setup import scenario_steps
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.summary import SEAT_NAMES
from tools.train.duel import print_shares

# Each line brings the seed, the set-up steps and the moves so far; the answer is a move.
_OTHER_SIDE = """
import json, sys
from starfarers import Game, make_bot
game = None
for line in sys.stdin:
    seed, set_up, moves = json.loads(line)
    if game is None or game.seed != seed:
        game, made, bot = Game.from_steps(set_up, seed), 0, make_bot(sys.argv[1], seed)
    for move in moves[made:]:
        game.play(move)
    made = len(moves)
    print(bot.choose(game.view(game.to_move)), flush=True)
"""


def luck_of(steps: list[str]) -> float:
    """Moon's less Sun's, as Hard judges it."""
    timeline, luck = Timeline(standard_cards(), steps), 0.0
    planner, move = None, None
    for before, step in zip(timeline.moments, timeline.steps, strict=False):
        position = before.position
        if planner is None or step.verb in (Verb.ROLL, Verb.FLY) or (before.step and before.step.verb is Verb.COUNCIL):
            planner, move = Planner(position, rival_of("hard").mind.effort, Appraiser(position, patient=True)), None
        if step.is_chance:
            luck += (-1) ** position.active * planner.luck(position, step, move)
        elif position.flight or step.verb is Verb.FLY:
            move = step if len(legal_moves(position)) > 1 and planner.weigh(position) else None
    return luck


def play(
    level: str, python: str, other_level: str, set_up: list[str], seed: int, number: int
) -> tuple[bool, float, float]:
    """Whether this release won, its luck less the other's, and its thinking time a turn."""
    key, seat = game_seed(seed, number), SEAT_NAMES[number % 2]
    game, bot, moves, thought = Game.from_steps(set_up, key), make_bot(level, key), list[str](), 0.0
    with subprocess.Popen(
        [python, "-I", "-c", _OTHER_SIDE, other_level], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as other:
        assert other.stdin and other.stdout
        while game.to_move:
            if game.to_move == seat:
                start = process_time()
                moves.append(str(bot.choose(game.view(seat))))
                thought += process_time() - start
            else:
                print(json.dumps([key, set_up, moves]), file=other.stdin, flush=True)
                moves.append(other.stdout.readline().strip())
            game.play(moves[-1])
    return game.winner == seat, (-1) ** number * luck_of(game.steps), 2 * thought / game.position.turn


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.versus", description=__doc__)
    for name in ("level", "python", "other_level"):
        parser.add_argument(name)
    parser.add_argument("--log", type=Path, required=True)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scenario", choices=SCENARIOS, default=STANDARD.name)
    options = parser.parse_args()
    set_up = scenario_steps(options.scenario)
    options.log.touch()
    results = [json.loads(line) for line in options.log.read_text(encoding="utf-8").splitlines()]
    with options.log.open("a", encoding="utf-8") as log:
        for number in trange(len(results), options.games, unit="game", leave=False):
            results.append(play(options.level, options.python, options.other_level, set_up, options.seed, number))
            print(json.dumps(results[-1]), file=log, flush=True)
    print_shares([(won, luck) for won, luck, _ in results[: len(results) // 2 * 2]])
    print(f"{len(results)} games; thinking {fmean(seconds for *_, seconds in results):.2f} s a turn")


if __name__ == "__main__":
    main()
