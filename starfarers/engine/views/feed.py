"""A game as it reaches one seat: moments with the secrets already removed. Nothing in a feed leads to the truth."""

from itertools import pairwise

from msgspec import Struct

from starfarers.engine.model.events import AnyEvent
from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.views.secrets import MASKED, face_down_step, known_event, known_position
from starfarers.engine.views.view import View


class Moment(Struct, frozen=True):
    """A step, the seat whose it is, what it did, and the position after it, which nobody changes in place.

    The first moment of a game has no step.
    """

    step: Step | None
    seat: Seat
    events: tuple[AnyEvent, ...]
    position: Position

    def known_to(self, viewer: Seat | None) -> "Moment":
        taken = MASKED.get(self.step.verb, self.step) if self.step and self.seat is not viewer else self.step
        return Moment(
            face_down_step(self.position) if self.position.phase is Phase.PIRATE else taken,
            self.seat,
            tuple([known_event(event, viewer) for event in self.events]),
            known_position(self.position, viewer),
        )


class Feed(Struct):
    """`moments[n]` is the game after `n` steps. With no `viewer`, it holds what both players know."""

    viewer: Seat | None
    moments: list[Moment]

    def __len__(self) -> int:
        return len(self.moments) - 1

    @property
    def position(self) -> Position:
        return self.moments[-1].position

    def view(self, step_count: int | None = None) -> View:
        """What the seat knew after so many steps, or knows now."""
        moments = self.moments if step_count is None else self.moments[: step_count + 1]
        told: list[str] = []
        for before, moment in pairwise(moments):
            if before.position.phase is Phase.PIRATE:
                told[-1] = step(Verb.DRAW, moment.position.flying.here.id).text
            told.append(str(moment.step))
        return View(self.viewer, moments[-1].position.copy(), len(told), told)
