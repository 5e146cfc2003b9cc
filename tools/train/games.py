"""Training games as they are kept: their steps, with notes on each turn. Rows for the network follow from these."""

import gzip
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from starfarers.ai.search.building import after_building, landed
from starfarers.ai.value.appraiser import pair_of
from starfarers.ai.value.features import Encoder, Query, batch_of
from starfarers.ai.value.layout import BELONGINGS_WIDTH, GUIDES, IN_CARGO, Floats, Rows, Stage
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Verb, parse
from starfarers.engine.rules import referee
from starfarers.engine.setup import Setup
from starfarers.engine.views.wire import from_json

WIDTH = IN_CARGO[GUIDES[-1][0]].stop + BELONGINGS_WIDTH


class Aside(Struct, array_like=True):
    """A haul that the flight did not reach, as JSON, and the best trade and build from there."""

    player: str
    moves: list[str]


class Notes(Struct, array_like=True):
    """`luck` is that of the roll and of the flight. `best` is the best trade and build, if another was played."""

    luck: tuple[float, float]
    best: list[str] | None
    asides: list[Aside]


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
    """Whether it stands for the set-up, and so has only an end."""
    asides: Rows
    """Two positions each: a landing that a flight did not reach, and the best end from there."""


def write_games(path: Path, games: list[TrainingGame]) -> None:
    path.write_bytes(gzip.compress(msgspec.json.encode(games), 3))


def read_games(path: Path) -> list[TrainingGame]:
    return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=list[TrainingGame])


_parsed = cache(parse)


def _query(context: Position, ends: list[Position], roll: int = 0) -> Query:
    return Encoder(context).query([pair_of(end) for end in ends], Stage.DONE, [roll] + [0] * (len(ends) - 1))


def _built(position: Position, moves: list[str]) -> Position:
    for move in moves:
        position = after_building(position, _parsed(move))
    return position


def _turns(position: Position, steps: list[str]) -> Iterator[tuple[Position, Position, Position]]:
    """Each turn after production, on landing and at its end."""
    rolled = landing = position
    for text in steps:
        step = _parsed(text)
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


def record_of(games: list[TrainingGame]) -> Record:
    turns: list[Query] = []
    asides: list[Query] = []
    luck: list[tuple[float, float]] = []
    followed: list[bool] = []
    opens: list[bool] = []
    for game in games:
        setup = Setup.read(standard_cards(), game.steps)
        position, steps = setup.position(), game.steps[len(setup.steps) :]
        while not position.turn:
            referee.apply(position, _parsed(steps.pop(0)))
        if not game.prelude:
            turns.append(Encoder(position).query([(position.rival, position.player)] * 4, Stage.DONE))
            luck.append((0.0, 0.0))
            followed.append(True)
            opens.append(True)
        for (rolled, landing, end), notes in zip(
            islice(_turns(position, steps), game.prelude, None), game.turns, strict=True
        ):
            best = end if notes.best is None else _built(landing, notes.best)
            turns += [_query(rolled, [rolled], rolled.roll), _query(landing, [landing, best, end])]
            luck.append(notes.luck)
            followed.append(True)
            opens.append(False)
            for aside in notes.asides:
                other = landed(rolled, from_json(aside.player.encode(), Player, rolled.cards))
                asides.append(_query(rolled, [other, _built(other, aside.moves)]))
        if followed:
            followed[-1] = False
    return Record(_rows(turns, 4), np.array(luck, np.float32), np.array(followed), np.array(opens), _rows(asides, 2))
