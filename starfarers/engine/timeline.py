"""A game with its whole past: every step with its events and the position after it.

The host of a game and the review read this. Unlike `Game`, it can rest where chance is due.
"""

from collections.abc import Iterable
from itertools import islice

from starfarers.engine.game import read_step
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.pieces import MOON, Seat
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.rules.referee import play_out
from starfarers.engine.setup import Setup
from starfarers.engine.views.feed import Feed, Moment
from starfarers.engine.views.view import View


class Timeline:
    """`moments[n]` is the game after `n` steps, secrets and all."""

    def __init__(self, cards: CardSet, steps: Iterable[Step | str] = ()) -> None:
        record = list(steps)
        self.setup = Setup.read(cards, record)
        start = self.setup.position()
        self.moments = [Moment(step, MOON, (), start) for step in (None, *self.setup.steps)]
        self.steps = list(self.setup.steps)
        for number, text in islice(enumerate(record, 1), len(self), None):
            self.add(read_step(self.position, text, number))

    def __len__(self) -> int:
        return len(self.steps)

    @property
    def position(self) -> Position:
        return self.moments[-1].position

    def add(self, step: Step) -> None:
        """Takes a step that is known to be possible."""
        position, events = play_out(self.position, step)
        self.moments.append(Moment(step, self.position.actor, events, position))
        self.steps.append(step)

    def cut(self, length: int) -> None:
        """Keeps the first `length` steps."""
        del self.moments[length + 1 :], self.steps[length:]

    def feed(self, viewer: Seat | None) -> Feed:
        """The game so far, as that seat knows it."""
        return Feed(viewer, [moment.known_to(viewer) for moment in self.moments])

    def view(self, seat: Seat | None, length: int | None = None) -> View:
        return self.feed(seat).view(length)

    def revealed(self, index: int) -> bool:
        """Whether `steps[index]` showed anybody anything new: the set-up, chance and facing a pirate do."""
        settled = index < len(self.setup.steps) or self.steps[index].is_chance
        return settled or self.moments[index].position.phase is Phase.PIRATE
