"""Trade and build: a beam search over deals, each judged together with whatever it lets the player build."""

from operator import attrgetter

from starfarers.ai.value.appraiser import Appraiser, pair_of
from starfarers.ai.value.network import Stage
from starfarers.engine.model.orders import ORDERS
from starfarers.engine.model.pieces import Ship
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.rules.commerce import force_moves, post_moves
from starfarers.engine.rules.referee import after
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.rules.shipyard import shipyard_moves
from starfarers.engine.rules.turns import DONE

MOST_LINES = 7000
"""A search stops at so many, whatever its beam."""
# A sure point is preferred to an end that the network rates only a little higher.
_POINT_IN_HAND = 0.03
_HAIR = 1e-4
SCORING = frozenset(order.move for order in ORDERS if order.scores)
_COLONY_SHIP = next(order.move for order in ORDERS if order.part is Ship.COLONY)


class Line:
    """Moves that might be made before `done`. `promise` is the best worth that building alone then reaches."""

    __slots__ = ("moves", "points", "position", "promise", "sequels", "worth")

    def __init__(self, moves: tuple[Step, ...], position: Position) -> None:
        self.moves, self.position = moves, position
        self.sequels: list[Line] = []
        self.points: list[Line] = []
        """The sequels that build a victory point."""
        self.worth = self.promise = 0.0

    @property
    def first(self) -> Step:
        return self.moves[0] if self.moves else DONE

    @property
    def wins(self) -> bool:
        return self.position.phase is Phase.OVER


class _Search:
    """The lines from one position. Those in `fresh` wait to be appraised."""

    def __init__(self, position: Position) -> None:
        self.lines: dict[object, Line] = {}
        self.fresh: list[Line] = []
        to_go = position.cards.numbers.victory_points - victory_points(position, position.active)
        # The network can overrate a ship that no point is left for.
        self._needless = _COLONY_SHIP if position.player.fit.colony_ships >= to_go else None
        self._reach((), position)

    def _reach(self, moves: tuple[Step, ...], at: Position) -> Line:
        key = at.players, frozenset(at.posts_used), at.posts_closed, at.forced
        line = self.lines.get(key)
        if line is None:
            line = self.lines[key] = Line(moves, at)
            for move in () if line.wins else shipyard_moves(at):
                if move == self._needless:
                    continue
                line.sequels.append(sequel := self._reach((*moves, move), after(at, move)))
                if move in SCORING:
                    line.points.append(sequel)
            self.fresh.append(line)
        return line

    def trade_on(self, beam: int) -> None:
        """Adds every deal to the most promising fresh lines."""
        ranked, self.fresh = sorted(self.fresh, key=attrgetter("promise"), reverse=True), []
        if any(line.wins for line in ranked):
            return
        for line in ranked:
            if len(self.lines) >= MOST_LINES:
                return
            deals = [*post_moves(line.position), *force_moves(line.position)]
            for move in deals:
                self._reach((*line.moves, move), after(line.position, move))
            beam -= bool(deals)
            if not beam:
                return


def all_lines(appraiser: Appraiser, positions: list[Position], beam: int) -> list[list[Line]]:
    """For each position every line looked at, those with fewer deals first. The searches share their batches."""
    searches = [_Search(position) for position in positions]
    while fresh := [line for search in searches for line in search.fresh]:
        values = appraiser.worths([pair_of(line.position) for line in fresh], Stage.DONE)
        for line, value in zip(fresh, values, strict=True):
            # The network can rate unspent stock above the point that it would buy, which is seldom so.
            line.worth = min(value, max([point.worth for point in line.points]) - _HAIR) if line.points else value
            line.promise = max([line.worth, *[sequel.promise for sequel in line.sequels]])
        for search in searches:
            search.trade_on(beam)
    return [list(search.lines.values()) for search in searches]


def build_lines(appraiser: Appraiser, position: Position, beam: int) -> list[Line]:
    lines = all_lines(appraiser, [position], beam)[0]
    for line in lines:
        line.worth += _POINT_IN_HAND * sum([move in SCORING for move in line.moves])
    return lines


def best_line(appraiser: Appraiser, position: Position, beam: int) -> Line:
    return max(build_lines(appraiser, position, beam), key=attrgetter("worth"))


def landed(position: Position, player: Player) -> Position:
    """The position if the flight ended with the player on turn holding this."""
    position = position.copy()
    position.flight, position.phase, position.actor = None, Phase.BUILD, position.active
    position.put(position.active, player)
    return position
