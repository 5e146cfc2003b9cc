"""Looking past the end of the turn, where close choices may differ in what they leave the rival."""

from itertools import islice

from starfarers.ai.search.building import Line, best_line, landed
from starfarers.ai.search.effort import Effort
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.appraiser import Appraiser
from starfarers.engine.kinds.catalogue import deeds_at
from starfarers.engine.model.cards import FaceDown
from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.rules.flight import END
from starfarers.engine.rules.referee import after
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.rules.turns import DONE, end_turn
from starfarers.engine.scenarios.registry import scenario_of

# The planned turn and the network's guess each have their errors, so the truth is taken to lie between.
_RIVALS_TURN, _OWN_TURN, _DECIDING_TURN = 0.5, 0.4, 0.8
_CLOSE, _CLOSE_AT_THE_END = 0.04, 0.12
_POINTS_IN_A_TURN = 2
_NEXT_FLIGHT = Effort(starts=0, width=0, sector_width=0, beam=0)
_DECIDING_FLIGHT = Effort(starts=0, width=0, sector_width=1, beam=0, lines=400)


def is_close_to_winning(position: Position, seat: Seat) -> bool:
    if not scenario_of(position.cards).races:
        return len(position.council) <= position.cards.numbers.open_missions + 1
    return position.cards.numbers.victory_points - victory_points(position, seat) <= _POINTS_IN_A_TURN


class Foresight(Planner):
    """Plans the rival's next turn, and the player's own, after each of the best few choices."""

    def _find_lines(self, position: Position) -> list[Line]:
        """The best keeps the best worth, and those that were not compared stay below all that were."""
        lines, margin = super()._find_lines(position), self._margin(position)
        ends: dict[object, Line] = {}
        for line in sorted(lines, key=lambda line: -line.worth):
            if not line.points:
                ends.setdefault(line.position.players, line)
        best = next(iter(ends.values()))
        close = [line for line in islice(ends.values(), self.effort.ends) if line.worth > best.worth - margin]
        if best.wins or all(line.first == best.first for line in close):
            return lines
        foreseen = [line.worth + self._correction(line.position) for line in close]
        shift = best.worth - max(foreseen)
        worths = {line.position.players: worth + shift for line, worth in zip(close, foreseen, strict=True)}
        for line in lines:
            line.worth = worths.get(line.position.players, min(line.worth, min(worths.values()) - margin))
        return lines

    def weigh(self, position: Position) -> dict[Step, float]:
        """A colony, post or mission is also worth what it keeps from the rival."""
        worths = super().weigh(position)
        if position.phase is not Phase.CARD or END not in worths:
            return worths
        floor, passing = max(worths.values()) - self._margin(position), None
        here = position.flying.here
        assert not isinstance(here, FaceDown)
        for deed in deeds_at(position, position.player, here):
            rivals = [worth for move, worth in worths.items() if move != deed.move]
            if deed.takes_card and worths.get(deed.move, -2.0) > floor and max(rivals) > floor:
                taken = after(position, deed.move)
                if not taken.outcome:
                    passing = self._denial(position) if passing is None else passing
                    worths[deed.move] += self._denial(taken) - passing
        return worths

    def _margin(self, position: Position) -> float:
        return _CLOSE_AT_THE_END if is_close_to_winning(position, position.active.rival) else _CLOSE

    def _denial(self, position: Position) -> float:
        end = best_line(self.appraiser, landed(position, position.player), 1, self.effort.most // 20).position
        return 0.0 if end.outcome else self._rivals_turn(end)

    def _correction(self, end: Position) -> float:
        return self._rivals_turn(end) + _OWN_TURN * self._surprise(end, 2)

    def _rivals_turn(self, end: Position) -> float:
        return -(_DECIDING_TURN if is_close_to_winning(end, end.active.rival) else _RIVALS_TURN) * self._surprise(
            end, 1
        )

    def _surprise(self, end: Position, turns: int) -> float:
        """How much more the flight so many turns on is worth when planned than the network takes it to be."""
        start = end.copy()
        for _ in range(turns):
            end_turn(start, DONE)
        effort = _DECIDING_FLIGHT if is_close_to_winning(start, start.active) else _NEXT_FLIGHT
        planner, surprise = Planner(start, _NEXT_FLIGHT, self.appraiser.turned_to(start)), 0.0
        for roll, chance in outcomes(start).items():
            rolled = after(start, roll)
            while rolled.phase is Phase.PRODUCE:
                choices = planner.weigh(rolled)
                rolled = after(rolled, max(choices, key=choices.__getitem__))
            planned = max(Planner(rolled, effort, planner.appraiser).weigh(rolled).values())
            surprise += chance * (planned - planner.after_production([rolled])[0])
        return surprise


def planner_for(position: Position, effort: Effort, appraiser: Appraiser | None = None) -> Planner:
    return (Foresight if effort.ends else Planner)(position, effort, appraiser)
