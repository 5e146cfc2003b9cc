"""Trade and build: a beam search over deals, each judged together with whatever it lets the player build."""

from operator import attrgetter

from starfarers.ai.appraiser import Appraiser, pair_of
from starfarers.ai.network import Stage
from starfarers.engine.commerce import force_moves, post_moves
from starfarers.engine.notation import Step
from starfarers.engine.position import Phase, Position
from starfarers.engine.rules import after
from starfarers.engine.shipyard import shipyard_moves


class Line:
    """Moves that might be made before `done`. `promise` is the best worth that building alone then reaches."""

    __slots__ = ("moves", "position", "promise", "sequels", "worth")

    def __init__(self, moves: tuple[Step, ...], position: Position) -> None:
        self.moves, self.position = moves, position
        self.sequels: list[Line] = []
        self.worth = self.promise = 0.0

    @property
    def wins(self) -> bool:
        return self.position.phase is Phase.OVER


def build_lines(appraiser: Appraiser, position: Position, beam: int) -> list[Line]:
    """Every line looked at, those with fewer deals first. Only `beam` lines of each length are traded further."""
    seen: dict[object, Line] = {}
    fresh: list[Line] = []

    def reach(moves: tuple[Step, ...], at: Position) -> Line:
        key = at.players, frozenset(at.posts_used), at.posts_closed, at.forced
        line = seen.get(key)
        if line is None:
            line = seen[key] = Line(moves, at)
            if not line.wins:
                line.sequels = [reach((*moves, move), after(at, move)) for move in shipyard_moves(at)]
            fresh.append(line)
        return line

    reach((), position)
    while fresh:
        values = appraiser.worths([pair_of(line.position) for line in fresh], Stage.DONE)
        for line, value in zip(fresh, values, strict=True):
            line.worth = value
            line.promise = max([value, *[sequel.promise for sequel in line.sequels]])
        if any(line.wins for line in fresh):
            break
        ranked, followed = sorted(fresh, key=attrgetter("promise"), reverse=True), 0
        fresh.clear()
        for line in ranked:
            deals = [*post_moves(line.position), *force_moves(line.position)]
            for move in deals:
                reach((*line.moves, move), after(line.position, move))
            followed += bool(deals)
            if followed == beam:
                break
    return list(seen.values())


def best_line(appraiser: Appraiser, position: Position, beam: int) -> Line:
    return max(build_lines(appraiser, position, beam), key=lambda line: (line.wins, line.worth))
