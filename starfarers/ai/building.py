"""Trade and build: a beam search over deals, each judged together with whatever it lets the player build."""

from operator import attrgetter

from starfarers.ai.appraiser import Appraiser, pair_of
from starfarers.ai.network import Stage
from starfarers.engine.commerce import force_moves, post_moves
from starfarers.engine.notation import Step
from starfarers.engine.player import Player
from starfarers.engine.position import Phase, Position
from starfarers.engine.rules import after
from starfarers.engine.shipyard import ORDERS, shipyard_moves
from starfarers.engine.turns import DONE

MOST_LINES = 7000
"""A search stops at so many, whatever its beam."""
# Far ahead, the network rates all ends alike, and might leave a point unbuilt. Less than a win's lead over a hope.
_POINT_IN_HAND = 0.008
_SCORING = frozenset(order.move for order in ORDERS if order.scores)


class Line:
    """Moves that might be made before `done`. `promise` is the best worth that building alone then reaches."""

    __slots__ = ("moves", "position", "promise", "sequels", "worth")

    def __init__(self, moves: tuple[Step, ...], position: Position) -> None:
        self.moves, self.position = moves, position
        self.sequels: list[Line] = []
        self.worth = self.promise = 0.0

    @property
    def first(self) -> Step:
        return self.moves[0] if self.moves else DONE

    @property
    def scores(self) -> bool:
        return not _SCORING.isdisjoint(self.moves)

    @property
    def wins(self) -> bool:
        return self.position.phase is Phase.OVER


class _Search:
    """The lines from one position. Those in `fresh` wait to be appraised."""

    def __init__(self, position: Position) -> None:
        self.lines: dict[object, Line] = {}
        self.fresh: list[Line] = []
        self._reach((), position)

    def _reach(self, moves: tuple[Step, ...], at: Position) -> Line:
        key = at.players, frozenset(at.posts_used), at.posts_closed, at.forced
        line = self.lines.get(key)
        if line is None:
            line = self.lines[key] = Line(moves, at)
            if not line.wins:
                line.sequels = [self._reach((*moves, move), after(at, move)) for move in shipyard_moves(at)]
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
            line.worth = value + _POINT_IN_HAND * line.scores
            line.promise = max([line.worth, *[sequel.promise for sequel in line.sequels]])
        for search in searches:
            search.trade_on(beam)
    return [list(search.lines.values()) for search in searches]


def build_lines(appraiser: Appraiser, position: Position, beam: int) -> list[Line]:
    return all_lines(appraiser, [position], beam)[0]


def best_line(appraiser: Appraiser, position: Position, beam: int) -> Line:
    return max(build_lines(appraiser, position, beam), key=attrgetter("worth"))


def landed(position: Position, player: Player) -> Position:
    """The position if the flight ended with the player on turn holding this."""
    position = position.copy()
    position.flight, position.phase, position.actor = None, Phase.BUILD, position.active
    position.put(position.active, player)
    return position
