from collections import Counter

import pytest

from starfarers import Game, IllegalMove
from starfarers.engine.model.steps import Verb, parse
from starfarers.solo.attempt import Attempt, Verdict
from starfarers.solo.puzzles import GRADES, Idea, puzzles
from tools.solo.mining import always_wins, candidates


def of_idea(idea):
    return next(puzzle for puzzle in puzzles() if puzzle.idea is idea)


def test_there_are_enough_of_every_grade_and_idea():
    grades = Counter(puzzle.grade for puzzle in puzzles())
    assert list(grades) == list(GRADES) and min(grades.values()) >= 20
    assert len({puzzle.id for puzzle in puzzles()}) == len(puzzles())
    assert {puzzle.idea for puzzle in puzzles()} == set(Idea)


@pytest.mark.parametrize("grade", GRADES)
def test_each_solution_wins_whatever_chance_gives_and_is_accepted(grade):
    for puzzle in [puzzle for puzzle in puzzles() if puzzle.grade == grade]:
        moves, attempt = tuple(map(parse, puzzle.solution)), Attempt(puzzle)
        assert always_wins(Game.from_steps(puzzle.steps).position, moves), puzzle.id
        assert [attempt.play(move) for move in moves] == [Verdict.STILL_SURE] * (len(moves) - 1) + [Verdict.SOLVED]
        assert attempt.clean and attempt.feed.position.winner is attempt.seat


def test_another_winning_line_solves_it_too():
    def swappable(puzzle):
        return [parse(move).verb for move in puzzle.solution[-3:-1]] == [Verb.POST, Verb.FORCE]

    *first, post, force, last = (puzzle := next(filter(swappable, puzzles()))).solution
    attempt = Attempt(puzzle)
    assert [attempt.play(parse(move)) for move in (*first, force, post, last)][-1] is Verdict.SOLVED


def test_a_wrong_move_starts_it_again_and_an_illegal_one_costs_nothing():
    attempt = Attempt(puzzle := of_idea(Idea.FORCE))
    opening = attempt.feed.position
    for move in puzzle.solution[:-1]:
        attempt.play(parse(move))
    for move in ("fly 1", "roll 1", "offer 1 astro for 1 ore"):
        with pytest.raises(IllegalMove):
            attempt.play(parse(move))
    assert not attempt.wrong_tries
    assert attempt.play(parse("done")) is Verdict.WRONG
    assert (attempt.feed.position, len(attempt.feed), attempt.wrong_tries) == (opening, len(puzzle.steps), 1)


@pytest.mark.parametrize("idea", Idea, ids=lambda idea: idea.name)
def test_the_first_hint_names_the_idea_and_the_next_lead_to_the_win(idea):
    attempt = Attempt(puzzle := of_idea(idea))
    assert attempt.hint() == (str(idea), None)
    while not attempt.solved and attempt.hints <= len(puzzle.solution):
        attempt.play(attempt.hint().move)
    assert attempt.solved and not attempt.clean and not attempt.wrong_tries


def test_the_tool_finds_a_puzzle_again_in_its_game():
    game = Game.from_steps((puzzle := of_idea(Idea.TWO_POSTS)).steps)
    for move in puzzle.solution:
        game.play(move)
    (found,) = candidates([game.steps])
    assert (tuple(found.steps), found.idea, found.grade) == (puzzle.steps, puzzle.idea, puzzle.grade)
