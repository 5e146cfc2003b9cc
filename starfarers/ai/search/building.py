"""Trade and build: a beam search over deals, each judged together with whatever it lets the player build."""

from starfarers.ai.value.appraiser import Appraiser, pair_of
from starfarers.ai.value.layout import Stage
from starfarers.engine.model.orders import ORDER_BY_TEXT
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.commerce import force_moves, post_moves
from starfarers.engine.rules.referee import after, construction_moves
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.rules.turns import DONE

MOST_LINES = 7000
"""A search stops at so many, whatever its beam."""
_HAIR = 1e-4
_COLONY_SHIP = ORDER_BY_TEXT["build colony_ship"].move


def builds_point(position: Position, move: Step) -> bool:
    if order := ORDER_BY_TEXT.get(move.text):
        return order.scores(position.cards.numbers)
    project = position.player.project
    return move.verb is Verb.ASSEMBLE and project is not None and position.player.stage + 1 == project.stages


def after_building(position: Position, move: Step) -> Position:
    """A finished station part's replacement is of no use this turn, so the search goes on without it."""
    result = after(position, move)
    if result.phase is Phase.COUNCIL:
        result.phase = Phase.BUILD
    return result


class Line:
    """Moves that might be made before `done`."""

    def __init__(self, moves: tuple[Step, ...], position: Position) -> None:
        self.moves, self.position = moves, position
        self.sequels: list[Line] = []
        self.points: list[Line] = []
        """The sequels that build a victory point."""
        self.worth = 0.0
        self.promise = 0.0
        """The best worth that building alone then reaches."""
        self.is_settled = False

    @property
    def first(self) -> Step:
        return self.moves[0] if self.moves else DONE

    @property
    def wins(self) -> bool:
        return self.position.outcome is not None

    def settle(self) -> None:
        if not self.is_settled:
            self.is_settled = True
            for sequel in self.sequels:
                sequel.settle()
            if self.points:
                # The network can rate unspent stock above the point that it would buy, which is seldom so.
                self.worth = min(self.worth, max([point.worth for point in self.points]) - _HAIR)
            self.promise = self.worth
            for sequel in self.sequels:
                self.promise = max(self.promise, sequel.promise)


class _Search:
    """The lines from one position. Those in `fresh` wait to be appraised."""

    def __init__(self, position: Position, most: int) -> None:
        self.lines: dict[object, Line] = {}
        self.fresh: list[Line] = []
        self._most, self._built = most, 0
        numbers = position.cards.numbers
        # The network can overrate a ship that no point is left for.
        ships = position.player.fit.colony_ships if numbers.holdings_score else 0
        self._needless = ships and ships >= numbers.victory_points - victory_points(position, position.active)
        self._reach((), position)
        self._build_on()

    def _reach(self, moves: tuple[Step, ...], at: Position) -> Line:
        key = at.players, frozenset(at.posts_used), at.posts_closed, at.forced
        line = self.lines.get(key)
        if line is None:
            line = self.lines[key] = Line(moves, at)
            self.fresh.append(line)
        return line

    def _build_on(self) -> None:
        """Adds all that the fresh lines can build, the shortest first, as far as the budget goes."""
        while self._built < len(self.fresh) and len(self.lines) < self._most:
            line = self.fresh[self._built]
            self._built += 1
            at = line.position
            for move in () if line.wins else construction_moves(at):
                if move is not _COLONY_SHIP or not self._needless:
                    sequel = self._reach((*line.moves, move), after_building(at, move))
                    line.sequels.append(sequel)
                    if builds_point(at, move):
                        line.points.append(sequel)

    def trade_on(self, beam: int) -> None:
        """Adds every deal to the most promising fresh lines."""
        ranked = sorted(self.fresh, key=lambda line: -line.promise)
        self.fresh, self._built = [], 0
        if any(line.wins for line in ranked):
            return
        for line in ranked:
            if len(self.lines) >= self._most or not beam:
                break
            deals = post_moves(line.position) + force_moves(line.position)
            for move in deals:
                self._reach((*line.moves, move), after(line.position, move))
            self._build_on()
            beam -= bool(deals)


def all_lines(appraiser: Appraiser, positions: list[Position], beam: int, most: int = MOST_LINES) -> list[list[Line]]:
    """For each position every line looked at, those with fewer deals first. The searches share their batches."""
    searches = [_Search(position, most) for position in positions]
    while fresh := [line for search in searches for line in search.fresh]:
        values = appraiser.worths([pair_of(line.position) for line in fresh], Stage.DONE)
        for line, value in zip(fresh, values, strict=True):
            line.worth = value
        for line in fresh:
            line.settle()
        for search in searches:
            search.trade_on(beam)
    return [list(search.lines.values()) for search in searches]


def build_lines(appraiser: Appraiser, position: Position, beam: int, most: int = MOST_LINES) -> list[Line]:
    return all_lines(appraiser, [position], beam, most)[0]


def best_of(lines: list[Line]) -> Line:
    return max(lines, key=lambda line: line.worth)


def best_line(appraiser: Appraiser, position: Position, beam: int, most: int = MOST_LINES) -> Line:
    return best_of(build_lines(appraiser, position, beam, most))


def landed(position: Position, player: Player) -> Position:
    """The position if the flight ended with the player on turn holding this."""
    position = position.copy()
    position.flight, position.phase, position.actor = None, Phase.BUILD, position.active
    position.put(position.active, player)
    return position
