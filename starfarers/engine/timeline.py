"""A game with its whole past: every step with its events and the position after it.

The window, undo, the log and the review read this. Unlike `Game`, it can rest where chance is due.
"""

from collections.abc import Iterable
from typing import NamedTuple

from starfarers.engine.game import read_step
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.events import Event
from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.rules.referee import play_out
from starfarers.engine.rules.turns import set_up
from starfarers.engine.views.secrets import known_event, known_position
from starfarers.engine.views.view import Chronicle, View


class Moment(NamedTuple):
    """A position and the events that led to it. Nobody steps this position in place."""

    position: Position
    events: tuple[Event, ...]

    @property
    def public_events(self) -> list[Event]:
        return [known_event(event, None) for event in self.events]

    def known_to(self, seat: Seat | None) -> "Moment":
        return Moment(known_position(self.position, seat), tuple(known_event(event, seat) for event in self.events))


class Timeline:
    """`moments[n]` is the game after `n` steps, secrets and all."""

    def __init__(self, cards: CardSet, steps: Iterable[Step | str] = ()) -> None:
        self.moments = [Moment(set_up(cards), ())]
        self._chronicle = Chronicle([])
        for number, text in enumerate(steps, 1):
            self.add(read_step(self.position, text, number))

    def __len__(self) -> int:
        return len(self._chronicle.steps)

    @property
    def steps(self) -> list[Step]:
        return self._chronicle.steps

    @property
    def position(self) -> Position:
        return self.moments[-1].position

    def add(self, step: Step) -> None:
        """Takes a step that is known to be possible."""
        self.moments.append(Moment(*play_out(self.position, step)))
        self._chronicle.steps.append(step)

    def cut(self, length: int) -> None:
        """Keeps the first `length` steps."""
        del self.moments[length + 1 :]
        self._chronicle = Chronicle(self.steps[:length])

    def view(self, seat: Seat | None, length: int | None = None) -> View:
        """What the seat knew after `length` steps, or knows now."""
        length = len(self) if length is None else length
        return self._chronicle.view(seat, self.moments[length].position, length)

    def revealed(self, index: int) -> bool:
        """Whether `steps[index]` showed anybody anything new: all chance does, and so does facing a pirate."""
        return self.steps[index].is_chance or self.moments[index].position.phase is Phase.PIRATE
