"""Settles close choices by trials: of the rest of the flight, of the rival's next turn and of the player's own."""

from collections.abc import Sequence
from itertools import islice

from starfarers.ai.search.building import Line, best_line, landed
from starfarers.ai.search.effort import Effort
from starfarers.ai.search.planner import Planner
from starfarers.ai.search.trials import QUICK, Shipyard, Sortie, Trials, margin, next_turn, run_off
from starfarers.ai.value.appraiser import Appraiser
from starfarers.engine.kinds.catalogue import deeds_at
from starfarers.engine.model.cards import FaceDown
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.rules.flight import END, NEXT
from starfarers.engine.rules.referee import after
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.scenarios.registry import scenario_of

_ERROR, _ERROR_AT_THE_END = 0.1, 0.16
"""What the planner usually misjudges a move by, in turns of play."""
_OWN_TURN = 0.4
"""The rival's turn comes between, so only this much of what the player's own shows will hold."""
_PLANNED = 0.7
"""So much holds of what the planner sees in the rival's turn beyond the network's guess, until the win is near."""
_POINTS_IN_A_TURN = 2
_CONTENDERS = 4


def is_close_to_winning(position: Position, seat: Seat, points: int = _POINTS_IN_A_TURN) -> bool:
    if not scenario_of(position.cards).races:
        return len(position.council) <= position.cards.numbers.open_missions + 1
    return position.cards.numbers.victory_points - victory_points(position, seat) <= points


def _usual_error(appraiser: Appraiser, position: Position) -> float:
    ending = any(is_close_to_winning(position, seat) for seat in SEATS)
    return (_ERROR_AT_THE_END if ending else _ERROR) * appraiser.stakes(position).turn


def _sum(*parts: Trials) -> Trials:
    return lambda trials: [sum(worths) for worths in zip(*[part(trials) for part in parts], strict=True)]


class Foresight(Planner):
    """The best move keeps the best worth, and those that were not tried stay below it."""

    played: Step | None = None
    """Trials take long. If this is set, they are spared where they could not bring this move to the top."""

    def _find_lines(self, position: Position) -> list[Line]:
        lines, error = super()._find_lines(position), _usual_error(self.appraiser, position)
        ends: dict[object, Line] = {}
        for line in sorted(lines, key=lambda line: -line.worth):
            if not line.points:
                ends.setdefault(line.position.players, line)
        best, reach = next(iter(ends.values())), margin(error)
        close = [line for line in islice(ends.values(), _CONTENDERS + 2) if line.worth > best.worth - reach]
        if best.wins or not self._is_open({line.first for line in close}):
            return lines
        # A trial of an end may play two turns.
        trials, most = [self._after_end(line.position, position) for line in close], self.effort.trials // 2
        gaps = run_off([line.worth for line in close], trials, error, most)
        tried, top = {line.position.players: gap for line, gap in zip(close, gaps, strict=True)}, best.worth
        for line in lines:
            line.worth = top - tried.get(line.position.players, max(top - line.worth, reach))
        return lines

    def _is_open(self, contenders: set[Step]) -> bool:
        return len(contenders) > 1 and (self.played is None or self.played in contenders)

    def _after_end(self, end: Position, landing: Position) -> Trials:
        """Far from the win, the rival's flight is only planned, which leaves the time for the player's own flights."""
        rivals = next_turn(self.appraiser, end)
        near = [seat for seat in SEATS if is_close_to_winning(landing, seat, _POINTS_IN_A_TURN + 1)]

        def rivals_turn(trials: range) -> list[float]:
            if near:
                return [-worth for worth in rivals.trials(trials)]
            return [-rivals.guess - _PLANNED * (rivals.planned - rivals.guess)] * len(trials)

        return _sum(rivals_turn, self._surprise(end, 2, _OWN_TURN)) if end.active in near else rivals_turn

    def _surprise(self, end: Position, turns: int, weight: float) -> Trials:
        """How much more the turn so many on proves to be worth than the network takes it to be."""
        later = next_turn(self.appraiser, end, turns)
        return lambda trials: [weight * (worth - later.guess) for worth in later.trials(trials)]

    def _reconsidered(self, position: Position, worths: dict[Step, float]) -> dict[Step, float]:
        error, top = _usual_error(self.appraiser, position), max(worths.values())
        # Moves of the very same worth lead to the same flight, and flying on leaves landing open.
        moves, reach = dict[float, Step](), margin(error)
        for move in sorted(worths, key=lambda move: -worths[move]):
            if worths[move] > top - reach and not (move is END and worths.get(NEXT, -2.0) >= worths[END]):
                moves.setdefault(worths[move], move)
        close = list(moves.values())[:_CONTENDERS]
        if len(close) == 1 or not self._is_open({move for move in worths if worths[move] in moves}):
            return worths
        pilot, shipyard = Planner(position, QUICK, self.appraiser, self.hauls), Shipyard(self.appraiser)
        trials = [shipyard.after([Sortie(pilot, after(position, move))]) for move in close]
        if self._takes_a_card(position, close):
            trials = [_sum(each, self._denial(after(position, move))) for move, each in zip(close, trials, strict=True)]
        gaps = run_off([worths[move] for move in close], trials, error, self.effort.trials)
        tried = {worths[move]: gap for move, gap in zip(close, gaps, strict=True)}
        return {move: top - tried.get(worth, max(top - worth, reach)) for move, worth in worths.items()}

    def _takes_a_card(self, position: Position, moves: Sequence[Step]) -> bool:
        if position.phase is not Phase.CARD or isinstance(here := position.flying.here, FaceDown):
            return False
        return any(deed.takes_card and deed.move in moves for deed in deeds_at(position, position.player, here))

    def _denial(self, position: Position) -> Trials:
        """A colony, post or mission is also worth what it keeps from the rival."""
        end = best_line(self.appraiser, landed(position, position.player), QUICK.beam, QUICK.most).position
        return (lambda trials: [0.0] * len(trials)) if end.outcome else self._surprise(end, 1, -1)


def planner_for(position: Position, effort: Effort, appraiser: Appraiser | None = None) -> Planner:
    return (Foresight if effort.trials else Planner)(position, effort, appraiser)
