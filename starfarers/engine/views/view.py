"""What one seat knows of a game, and nothing else."""

from typing import Any

from starfarers.engine.model.pieces import MOON, SUN, Seat
from starfarers.engine.model.position import AT_PIRATE, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.views.secrets import MASKED_STEPS, face_down_step, known_position
from starfarers.engine.views.summary import name_of, summary

_ROLL = Verb.ROLL


class View:
    """`position` is of the engine's own type, so the same rules and odds run on it. It is the view's own copy."""

    __slots__ = ("_face_down", "_private", "_told", "position", "step_count", "viewer")

    def __init__(
        self,
        viewer: Seat | None,
        position: Position,
        told: list[str],
        step_count: int,
        private: dict[int, str] | None = None,
    ) -> None:
        """`private` holds, by index, the steps that this seat reads otherwise than they are `told`."""
        self.viewer = viewer
        self.position = position
        self.step_count = step_count
        self._told = told
        self._private = private
        self._face_down = face_down_step(position) if position.phase is AT_PIRATE else None

    def __reduce__(self) -> tuple[Any, ...]:
        # The shared readings may run on past this view. A copy sent to another process takes only its own part.
        return View, (self.viewer, self.position, self.steps, self.step_count)

    @property
    def seat(self) -> str | None:
        return name_of(self.viewer)

    @property
    def steps(self) -> list[str]:
        if self._face_down:
            steps = [*self._told[: self.step_count - 1], self._face_down]
        else:
            steps = self._told[: self.step_count]
        for index, text in (self._private or {}).items():
            if index < self.step_count:
                steps[index] = text
        return steps

    def legal_moves(self) -> list[Step]:
        """Empty unless this seat is to move."""
        return referee.legal_moves(self.position) if self.position.actor is self.viewer else []

    def summary(self) -> dict[str, Any]:
        return summary(self.position)


class Chronicle:
    """Steps that only ever grow, and how they read to each seat. Views share the readings, so none copies history."""

    def __init__(self, steps: list[Step]) -> None:
        self.steps = steps
        self._public: list[str] = []
        self._private: dict[Seat | None, dict[int, str]] = {MOON: {}, SUN: {}, None: {}}
        self._on_turn = SUN

    def view(self, seat: Seat | None, position: Position, step_count: int) -> View:
        """The view of `position`, which is where the first `step_count` steps lead."""
        public = self._public
        # The draw of a face-down pirate is told only once it has been faced.
        for step in self.steps[len(public) : step_count - 1 if position.phase is AT_PIRATE else step_count]:
            verb = step.verb
            if verb in MASKED_STEPS:
                self._private[self._on_turn][len(public)] = step.text
                public.append(MASKED_STEPS[verb])
            else:
                public.append(step.text)
                if verb is _ROLL:
                    self._on_turn = self._on_turn.rival
        return View(seat, known_position(position, seat), public, step_count, self._private[seat])
