"""Games of the network against itself, recorded turn by turn as rows for the network."""

from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from starfarers.ai.search.building import build_lines
from starfarers.ai.search.effort import Effort
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.appraiser import pair_of
from starfarers.ai.value.features import ROLL, Rows
from starfarers.ai.value.galaxy import Floats
from starfarers.ai.value.network import Forecaster
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.pieces import SEATS
from starfarers.engine.model.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import draw_lots
from starfarers.engine.rules.shipyard import fitted, open_orders
from starfarers.engine.rules.turns import DONE
from starfarers.engine.setup import Setup

EFFORT = Effort(starts=1, width=0, sector_width=0, beam=5)
LONGEST = 70
SLOPPY_GAMES, GIFT_GAMES, STRAY_TURNS, UNTAKEN_LANDINGS = 0.12, 0.35, 0.12, 0.3
STRAY_MOVES, STRAYING = 0.06, 0.04


class Record(NamedTuple):
    """Turns, in the order of play. Every position is two rows: the player on turn, then the rival."""

    turns: Rows
    """Four positions each: after production, on landing, at the best end found, and at the end that was chosen."""
    luck: Floats
    """Of the roll, and of the flight."""
    followed: NDArray[np.bool_]
    """Whether the next turn went on from the end of this one."""
    asides: Rows
    """Two positions each: a landing that a flight did not reach, and the best end from there."""


def _rows(planner: Planner, *positions: Position) -> Rows:
    rows, index = planner.appraiser.encoder.encode([pair_of(position) for position in positions])
    return rows[index]


def _play_turn(
    network: Forecaster, position: Position, random: Random, asides: list[Rows]
) -> tuple[Rows, list[float], Position]:
    """Both seats see the true position here: Sensor secrets are too slight to be worth the time of hiding them."""
    planner, move, rolled, luck = Planner(network, position, EFFORT), None, position, [0.0, 0.0]
    while position.phase not in (Phase.BUILD, Phase.OVER):
        if position.phase in CHANCE_PHASES:
            step = draw_lots(position, random.getrandbits(64))
            luck[position.phase is not Phase.ROLL] += planner.luck(position, step, move)
        else:
            if position.phase is Phase.SECTOR:
                rolled = position.copy()
            moves = referee.legal_moves(position)
            worths = planner.weigh(position) if len(moves) > 1 else {moves[0]: 0.0}
            noise = STRAYING if random.random() < STRAY_MOVES else 0
            step = move = max(worths, key=lambda each: worths[each] + (noise and random.gauss(0, noise)))
            if position.phase is not Phase.PRODUCE:
                # What a stray move gives away is no more the position's fault than a bad card is.
                luck[1] += worths[move] - max(worths.values())
        referee.apply(position, step)

    builder, best, chosen = Planner(network, position, EFFORT), position, position
    if position.phase is Phase.BUILD:
        lines = build_lines(builder.appraiser, position, EFFORT.beam)
        best = chosen = max(lines, key=lambda line: line.worth).position
        if best.phase is Phase.BUILD and random.random() < STRAY_TURNS:
            chosen = max(lines, key=lambda line: line.worth + random.gauss(0, STRAYING)).position
        if random.random() < UNTAKEN_LANDINGS:
            # A flight is planned on hauls that it mostly does not reach, so the network must know those too.
            other, hauls = position.copy(), random.choices(list(planner.hauls.known.values()), k=2)
            other.put(other.active, max(hauls, key=lambda haul: haul.worth).player)
            asides.append(_rows(planner, other, planner.best_build(other).position))
    rows = np.concatenate((_rows(planner, rolled, position), _rows(builder, best, chosen)))
    rows[0, 0, ROLL] = position.roll
    return rows, luck, chosen if chosen.phase is Phase.OVER else referee.after(chosen, DONE)


def _play_sloppily(position: Position, random: Random) -> None:
    turn = position.turn
    while position.turn == turn and position.phase is not Phase.OVER:
        chance = position.phase in CHANCE_PHASES
        step = draw_lots(position, random.getrandbits(64)) if chance else random.choice(referee.legal_moves(position))
        referee.apply(position, step)


def _opening(network: Forecaster, random: Random) -> Position:
    """Odd first modules and gifts of hardware show the network what it would not try by itself."""
    position = Setup(standard_cards()).position()
    while position.phase is Phase.START:
        worths = Planner(network, position, EFFORT).weigh(position)
        referee.apply(position, max(worths, key=lambda move: worths[move] + random.gauss(0, 0.08)))
    if random.random() < GIFT_GAMES:
        for seat in SEATS * random.randint(1, 2):
            player = position.players[seat]
            orders = open_orders(player.fit, position.players[1 - seat].fit.modules)
            position.put(seat, replace(player, fit=fitted(player.fit, random.choice(orders))))
    return position


def play(network: Forecaster, seed: str, games: int) -> Record:
    random, turns, lucks, followed = Random(seed), [], [], []
    asides: list[Rows] = []
    for _ in range(games):
        position = _opening(network, random)
        sloppy = random.choice(SEATS) if random.random() < SLOPPY_GAMES else None
        while position.phase is not Phase.OVER and position.turn <= LONGEST:
            rows, luck, later = _play_turn(network, position.copy(), random, asides)
            turns.append(rows)
            lucks.append(luck)
            followed.append(position.active is not sloppy)
            if position.active is sloppy:
                # The good turn tells what the position was worth; the bad one makes the game lopsided.
                _play_sloppily(position, random)
            else:
                position = later
        followed[-1] = False
    spare = np.array(asides, np.uint8).reshape(-1, 2, *turns[0].shape[1:])
    return Record(np.array(turns), np.array(lucks, np.float32), np.array(followed), spare)
