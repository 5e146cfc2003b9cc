"""What one seat knows of a game, and nothing else."""

from typing import Any

from starfarers.engine import rules
from starfarers.engine.notation import Step, Verb
from starfarers.engine.position import Position
from starfarers.engine.secrets import face_down_step, known_position, known_step
from starfarers.engine.summary import name_of, summary
from starfarers.engine.things import SUN, Seat

_ROLL = Verb.ROLL


class View:
    """`position` is of the engine's own type, so the same rules and odds run on it. It is the view's own copy."""

    __slots__ = ("_face_down", "_told", "position", "step_count", "viewer")

    def __init__(self, viewer: Seat | None, position: Position, told: list[str], step_count: int) -> None:
        self.viewer = viewer
        self.position = position
        self.step_count = step_count
        self._told = told
        self._face_down = face_down_step(position)

    @property
    def seat(self) -> str | None:
        return name_of(self.viewer)

    @property
    def steps(self) -> list[str]:
        if self._face_down:
            return [*self._told[: self.step_count - 1], self._face_down]
        return self._told[: self.step_count]

    def legal_moves(self) -> list[Step]:
        """Empty unless this seat is to move."""
        return rules.legal_moves(self.position) if self.position.actor is self.viewer else []

    def summary(self) -> dict[str, Any]:
        return summary(self.position)


class Chronicle:
    """Steps that only ever grow, and each seat's reading of them. Views share those, so none copies history."""

    def __init__(self, steps: list[Step]) -> None:
        self.steps = steps
        self._told: dict[Seat | None, tuple[list[str], Seat]] = {}

    def view(self, seat: Seat | None, position: Position, step_count: int) -> View:
        """The view of `position`, which is where the first `step_count` steps lead."""
        told, on_turn = self._told.get(seat) or ([], SUN)
        for step in self.steps[len(told) : step_count - bool(face_down_step(position))]:
            if step.verb is _ROLL:
                on_turn = on_turn.rival
            told.append(known_step(step, on_turn, seat))
        self._told[seat] = told, on_turn
        return View(seat, known_position(position, seat), told, step_count)
