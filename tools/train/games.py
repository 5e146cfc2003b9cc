"""Training games as they are kept: their steps, with notes on each turn. Rows for the network follow from these."""

import gzip
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from starfarers.ai.search.building import after_building, landed
from starfarers.ai.value.appraiser import pair_of
from starfarers.ai.value.features import Encoder, Pair, Query, batch_of
from starfarers.ai.value.layout import BELONGINGS_WIDTH, GUIDES, IN_CARGO, Floats, Rows, Stage
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.pieces import Stock
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Verb, parse
from starfarers.engine.rules import referee
from starfarers.engine.setup import Setup
from starfarers.engine.views.wire import from_json

WIDTH = IN_CARGO[GUIDES[-1][0]].stop + BELONGINGS_WIDTH

Turn = tuple[Position, Position, Position]
"""After production, on landing and at its end."""


class Aside(Struct, array_like=True):
    """A haul that the flight did not reach, as JSON, and the best trade and build from there."""

    player: str
    moves: list[str]


class Fork(Struct, array_like=True):
    """Another end of the turn, from a landing with `stock`, and two turns more with the game's own cards and dice."""

    stock: Stock
    steps: list[str]
    turns: list["Notes"]


class Notes(Struct, array_like=True):
    """`luck` is that of the roll and of the flight. `best` is the best trade and build, if another was played."""

    luck: tuple[float, float]
    best: list[str] | None
    asides: list[Aside]
    fork: Fork | None = None


class TrainingGame(Struct, array_like=True):
    """The first `prelude` turns were played badly on purpose, and have no notes."""

    steps: list[str]
    prelude: int
    turns: list[Notes]


class Record(NamedTuple):
    """Turns, in the order of play. Every position is two rows: the player on turn, then the rival."""

    turns: Rows
    """Four positions each: after production, on landing, at the best end found, and at the end that was chosen."""
    luck: Floats
    followed: NDArray[np.bool_]
    """Whether the next turn went on from the end of this one."""
    opens: NDArray[np.bool_]
    """Whether it stands for the set-up or begins a fork, and so has only an end."""
    twins: NDArray[np.intp]
    """Pairs of turns, one of a game and one of its fork, after which chance fell alike."""
    asides: Rows
    """Two positions each: a landing that a flight did not reach, and the best end from there."""


def write_games(path: Path, games: list[TrainingGame]) -> None:
    path.write_bytes(gzip.compress(msgspec.json.encode(games), 3))


def read_games(path: Path) -> list[TrainingGame]:
    return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=list[TrainingGame])


def _query(context: Position, ends: list[Position], roll: int = 0) -> Query:
    return Encoder(context).query([pair_of(end) for end in ends], Stage.DONE, [roll] + [0] * (len(ends) - 1))


def _built(position: Position, moves: list[str]) -> Position:
    for move in moves:
        position = after_building(position, parse(move))
    return position


def _turns(position: Position, steps: list[str]) -> Iterator[Turn]:
    rolled = landing = position
    for text in steps:
        step = parse(text)
        if position.phase is Phase.SECTOR:
            rolled = landing = position.copy()
        elif position.phase is Phase.BUILD and landing is rolled:
            landing = position.copy()
        if step.verb is Verb.DONE:
            yield rolled, landing, position.copy()
        referee.apply(position, step)
    if position.outcome:
        yield rolled, position if landing is rolled else landing, position


def _rows(queries: list[Query], each: int) -> Rows:
    if not queries:
        return np.zeros((0, each, 2, WIDTH), np.uint8)
    batch = batch_of(queries)
    rows: Rows = np.concatenate((batch.cargo, batch.belongings[batch.owners]), axis=1)[batch.pairs]
    return rows.reshape(-1, each, 2, WIDTH)


class _Recorder:
    def __init__(self) -> None:
        self.turns: list[Query] = []
        self.asides: list[Query] = []
        self.luck: list[tuple[float, float]] = []
        self.followed: list[bool] = []
        self.opens: list[bool] = []
        self.twins: list[tuple[int, int]] = []

    def add_game(self, game: TrainingGame) -> None:
        setup = Setup.read(standard_cards(), game.steps)
        position, steps = setup.position(), game.steps[len(setup.steps) :]
        while not position.turn:
            referee.apply(position, parse(steps.pop(0)))
        if not game.prelude:
            self._add_opening(position, (position.rival, position.player))
        first, turns = len(self.luck), list(islice(_turns(position, steps), game.prelude, None))
        self._add_turns(turns, game.turns)
        for number, ((_, landing, _), notes) in enumerate(zip(turns, game.turns, strict=True), first):
            if notes.fork:
                self._add_fork(landing, notes.fork, number)

    def _add_opening(self, position: Position, pair: Pair) -> None:
        self.turns.append(Encoder(position).query([pair] * 4, Stage.DONE))
        self._note((0.0, 0.0), opens=True)

    def _note(self, luck: tuple[float, float], opens: bool) -> None:
        self.luck.append(luck)
        self.followed.append(True)
        self.opens.append(opens)

    def _add_turns(self, turns: list[Turn], all_notes: list[Notes]) -> None:
        for (rolled, landing, end), notes in zip(turns, all_notes, strict=True):
            best = end if notes.best is None else _built(landing, notes.best)
            self.turns += [_query(rolled, [rolled], rolled.roll), _query(landing, [landing, best, end])]
            self._note(notes.luck, opens=False)
            for aside in notes.asides:
                other = landed(rolled, from_json(aside.player.encode(), Player, rolled.cards))
                self.asides.append(_query(rolled, [other, _built(other, aside.moves)]))
        if self.followed:
            self.followed[-1] = False

    def _add_fork(self, landing: Position, fork: Fork, twin: int) -> None:
        (_, _, end), *turns = _turns(landed(landing, landing.player.with_stock(fork.stock)), fork.steps)
        first = len(self.luck)
        self._add_opening(landing, pair_of(end))
        self._add_turns(turns, fork.turns)
        for later in range(len(turns)):
            if not self.followed[twin + later]:
                break
            self.twins.append((twin + later, first + later))


def record_of(games: list[TrainingGame]) -> Record:
    recorder = _Recorder()
    for game in games:
        recorder.add_game(game)
    return Record(
        _rows(recorder.turns, 4),
        np.array(recorder.luck, np.float32),
        np.array(recorder.followed),
        np.array(recorder.opens),
        np.array(recorder.twins, np.intp).reshape(-1, 2),
        _rows(recorder.asides, 2),
    )
