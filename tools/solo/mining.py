"""Mines the built-in puzzles from whole games: `python -m tools.solo.mining [GAMES.json.gz ...]`.

Given no files of training games, it plays its own.
"""

import argparse
import gzip
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, count, islice, zip_longest
from math import log2
from pathlib import Path
from typing import NamedTuple

import msgspec

from starfarers import Game, make_bot
from starfarers.ai.bots.arena import play_game
from starfarers.ai.search.sure_win import Moves, keeps_win, sure_win
from starfarers.bundle import PUZZLE_FILE
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.events import TitleGained, TitleLost
from starfarers.engine.model.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.model.steps import SET_UP_VERBS, Step, Verb, parse
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import fate, outcomes
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.setup import Setup
from starfarers.engine.views.secrets import known_position
from starfarers.solo.puzzles import GRADES, Idea, Mined
from starfarers.storage.fingerprint import digest
from tools.train.games import read_games

EACH_GRADE = 24
GRADE_FLOORS = (2.0, 4.0, 6.0, 8.0, 10.0)
"""The least difficulty of each grade. Below the first, there is nothing to find."""
_TRAP = 2.0
_QUICK = 1500
"""Positions. A win that takes a longer search would keep the player waiting for each verdict."""
_OF_ONE_KIND = 12
"""Candidates of one idea and length that are measured."""

_parsed = cache(parse)


class Candidate(NamedTuple):
    difficulty: float
    idea: Idea
    steps: list[str]
    solution: tuple[str, ...]

    @property
    def grade(self) -> int:
        return sum(self.difficulty >= floor for floor in GRADE_FLOORS)


def always_wins(position: Position, moves: Moves) -> bool:
    """Whether these very moves win, in every outcome of every chance step."""
    if position.phase in CHANCE_PHASES:
        return all(always_wins(referee.after(position, result), moves) for result in outcomes(position))
    if not moves:
        return position.winner is position.active
    return not referee.refusal(position, moves[0]) and always_wins(referee.after(position, moves[0]), moves[1:])


def _along(position: Position, moves: Moves) -> Iterator[tuple[Position, Step]]:
    for move in moves:
        yield position, move
        position = referee.after(position, move)
        while position.phase in CHANCE_PHASES:
            position = referee.after(position, fate(position, 0))


def idea_of(position: Position, moves: Moves) -> Idea:
    """The first that applies, as the rarer ones come first. The line is the shortest, so each move is needed."""
    line, verbs = list(_along(position, moves)), [move.verb for move in moves]
    events = {type(event) for before, move in line for event in referee.play_out(before, move)[1]}
    founded = {before.flying.here.id for before, move in line if move.verb is Verb.FOUND}
    posts = {move.subject for move in moves if move.verb is Verb.POST}
    built, upgraded = ({move.subject for move in moves if move.verb is verb} for verb in (Verb.BUILD, Verb.UPGRADE))
    applies = {
        Idea.PIRATE: Verb.FIGHT in verbs or Verb.PAY in verbs,
        Idea.SENSOR: position.phase is Phase.SENSOR,
        Idea.NEW_POST: founded & posts,
        Idea.TITLE_TAKEN: TitleLost in events and TitleGained in events,
        Idea.SELL_FIRST: any(any(move.gives) for move in moves),
        Idea.PICK: Verb.TAKE in verbs and Verb.UPGRADE in verbs,
        Idea.BUILD_FIRST: built & upgraded,
        Idea.TITLE: TitleGained in events,
        Idea.TWO_POSTS: len(posts) > 1,
        Idea.FORCE: Verb.FORCE in verbs,
        Idea.MARKET: Verb.BUY in verbs or posts,
        Idea.COUNT: True,
    }
    return next(idea for idea in Idea if applies[idea])


def _tempting(position: Position, move: Step) -> bool:
    """It takes a card or a reward, or scores at once."""
    scores = victory_points(referee.after(position, move), position.active) > victory_points(position, position.active)
    return scores or move.verb in (Verb.COLONIZE, Verb.FOUND, Verb.MISSION)


def difficulty(position: Position, moves: Moves) -> float:
    """The bits of luck that a guesser needs to keep the win along the line, and more for each tempting wrong turn."""
    total = 0.0
    for truth, _move in _along(position, moves):
        known = known_position(truth, truth.active)
        choices = [move for move in referee.legal_moves(known) if move.verb not in (Verb.DONE, Verb.SCRAP)]
        wrong = [move for move in choices if not keeps_win(known, move)]
        if len(wrong) == len(choices):
            return 0.0
        total += log2(len(choices) / (len(choices) - len(wrong)))
        total += _TRAP * any(_tempting(truth, move) for move in wrong)
    return total


def _last_turn(steps: list[str]) -> list[tuple[int, Position]]:
    """Each choice in it, with the number of steps before."""
    position, last = Setup(standard_cards()).position(), len(steps) - steps[::-1].index("done")
    choices = []
    for index, text in enumerate(steps):
        if index >= last and position.actor is position.active and len(referee.legal_moves(position)) > 1:
            choices.append((index, position.copy()))
        referee.apply(position, _parsed(text))
    return choices


def candidates(games: Iterable[list[str]]) -> Iterator[Candidate]:
    """From each standard game, the earliest point of the last turn from which the win was sure."""
    measured = Counter[tuple[Idea, int]]()
    for steps in games:
        if _parsed(steps[0]).verb in SET_UP_VERBS:
            continue
        found = None
        for index, position in reversed(_last_turn(steps)):
            if not (moves := sure_win(known_position(position, position.active), _QUICK)):
                break
            # A flight that has nothing left to give is no part of the puzzle.
            if moves[0].verb is not Verb.END and len(moves) > 1:
                found = index, position, moves
        if found:
            index, position, moves = found
            kind = idea_of(position, moves), len(moves)
            if measured[kind] < _OF_ONE_KIND and always_wins(position, moves):
                measured[kind] += 1
                yield Candidate(difficulty(position, moves), kind[0], steps[:index], tuple(map(str, moves)))


def chosen(found: Iterable[Candidate]) -> list[Mined]:
    """In each grade the ideas take turns, and no solution comes twice."""
    unlike = {candidate.solution: candidate for candidate in found}.values()
    rows = []
    for grade in GRADES:
        by_idea = defaultdict[Idea, list[Candidate]](list)
        for candidate in unlike:
            if candidate.grade == grade:
                by_idea[candidate.idea].append(candidate)
        in_turn = filter(None, chain.from_iterable(zip_longest(*by_idea.values())))
        for each in sorted(islice(in_turn, EACH_GRADE), key=lambda each: each.difficulty):
            rows.append(Mined(digest(each.steps)[:8], grade, each.idea.name, "/".join(each.steps), each.solution))
    return rows


def own_games(level: str) -> Iterator[list[str]]:
    for seed in count():
        play_game(game := Game(seed), [make_bot(level, 2 * seed + seat) for seat in range(2)])
        yield game.steps


def write(rows: list[Mined], path: Path) -> None:
    path.write_bytes(gzip.compress(msgspec.json.encode(rows), mtime=0))
    for grade in GRADES:
        ideas = Counter(row.idea.lower() for row in rows if row.grade == grade)
        print(f"grade {grade}: {ideas.total()}:", ", ".join(f"{idea} {number}" for idea, number in ideas.items()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.solo.mining", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="GAMES.json.gz")
    parser.add_argument("--games", type=int, default=8000, help="the most that are searched")
    parser.add_argument("--out", type=Path, default=PUZZLE_FILE)
    options = parser.parse_args()
    read = (game.steps for path in options.files for game in read_games(path))
    write(chosen(candidates(islice(read if options.files else own_games("hard"), options.games))), options.out)


if __name__ == "__main__":
    main()
