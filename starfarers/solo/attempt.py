"""A puzzle being tried: it takes the moves, settles chance, and says at once how things stand."""

from enum import Enum, auto
from typing import NamedTuple

from starfarers.ai.coach.phrases import phrase
from starfarers.ai.search.sure_win import keeps_win, sure_win
from starfarers.engine.errors import IllegalMove
from starfarers.engine.model.position import CHANCE_PHASES
from starfarers.engine.model.steps import Step, Verb, parse
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import fate
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.solo.puzzles import Puzzle

_SEED = 0
"""A sure win holds whatever chance gives."""


class Verdict(Enum):
    STILL_SURE = auto()
    SOLVED = auto()
    WRONG = auto()


class Tip(NamedTuple):
    text: str
    move: Step | None = None


class Attempt:
    """`feed` is the solver's. It grows with each move, and shrinks to its first `start` steps after a wrong one."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._timeline = Timeline(puzzle.cards, puzzle.steps)
        self.setup, self.seat, self.start = self._timeline.setup, self._timeline.position.actor, len(self._timeline)
        self.feed = self._timeline.feed(self.seat)
        self.solved = False
        self.wrong_tries = self.hints = 0

    @property
    def clean(self) -> bool:
        """Solved at the first try, with no hint."""
        return self.solved and not self.wrong_tries and not self.hints

    def play(self, move: Step) -> Verdict:
        """A wrong move is not made: the puzzle starts again. Raises IllegalMove, which costs nothing."""
        if self.solved:
            raise IllegalMove(_("The puzzle is solved."))
        if move.verb is Verb.OFFER:
            raise IllegalMove(_("A puzzle is solved without offers."))
        timeline, good_moves = self._timeline, self.puzzle.good_moves
        referee.check_move(timeline.position, move)
        if not (move.text in good_moves if good_moves else keeps_win(self.feed.position, move)):
            self.wrong_tries += 1
            self.reset()
            return Verdict.WRONG
        timeline.add(move)
        # After a better move the game is not played on, so its dice stay unrolled.
        while not good_moves and timeline.position.phase in CHANCE_PHASES:
            timeline.add(fate(timeline.position, _SEED))
        self.feed.moments += [moment.known_to(self.seat) for moment in timeline.moments[len(self.feed.moments) :]]
        self.solved = bool(good_moves) or timeline.position.winner is self.seat
        return Verdict.SOLVED if self.solved else Verdict.STILL_SURE

    def reset(self) -> None:
        self._timeline.cut(self.start)
        del self.feed.moments[self.start + 1 :]
        self.solved = False

    def hint(self) -> Tip:
        """The first names the idea, and each later one the next move from here."""
        if self.solved:
            return Tip(_("The puzzle is solved."))
        self.hints += 1
        if self.hints == 1:
            return Tip(str(self.puzzle.idea))
        position = self.feed.position
        line = sure_win(position) if len(self.feed) > self.start else None
        if not line:
            self.reset()
        move = line[0] if line else parse(self.puzzle.solution[0])
        return Tip(phrase(self.feed.position, move), move)
