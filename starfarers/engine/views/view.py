"""What one seat knows of a game, and nothing else."""

from typing import Any

from msgspec import Struct

from starfarers.engine.model.pieces import MOON, SUN, Seat
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.rules import referee
from starfarers.engine.views.secrets import MASKED, face_down_step, known_position
from starfarers.engine.views.summary import name_of, summary


class View(Struct, eq=False, gc=False):
    """`position` is of the engine's own type, so the same rules and odds run on it. It is the view's own copy."""

    viewer: Seat | None
    position: Position
    step_count: int
    told: list[str]
    """The steps as this seat reads them. Later views share the list, so it may have grown since."""

    @property
    def seat(self) -> str | None:
        return name_of(self.viewer)

    @property
    def steps(self) -> list[str]:
        if self.position.phase is Phase.PIRATE:
            return [*self.told[: self.step_count - 1], face_down_step(self.position).text]
        return self.told[: self.step_count]

    def legal_moves(self) -> list[Step]:
        """Empty unless this seat is to move."""
        return referee.legal_moves(self.position) if self.position.actor is self.viewer else []

    def summary(self) -> dict[str, Any]:
        return summary(self.position)


class Chronicle:
    """Steps that only ever grow, each with the seat whose it is. A view shares its seat's reading, and copies none."""

    def __init__(self, entries: list[tuple[Step, Seat]]) -> None:
        self.entries = entries
        self._readings: dict[Seat | None, list[str]] = {MOON: [], SUN: [], None: []}

    def view(self, viewer: Seat | None, position: Position, step_count: int) -> View:
        """The view of `position`, which is where the first `step_count` steps lead."""
        told = self._readings[viewer]
        # The draw of a face-down pirate is told only once it has been faced.
        for taken, seat in self.entries[len(told) : step_count - 1 if position.phase is Phase.PIRATE else step_count]:
            told.append(taken.text if seat is viewer else MASKED.get(taken.verb, taken).text)
        return View(viewer, known_position(position, viewer), step_count, told)
