"""Games of the network against itself, turned into positions with the worth that each proved to have."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from starfarers.ai.appraiser import Pair, pair_of
from starfarers.ai.building import best_line, build_lines
from starfarers.ai.features import ROLL, Rows
from starfarers.ai.flying import Effort
from starfarers.ai.galaxy import Floats
from starfarers.ai.network import Network, Stage, worth
from starfarers.ai.planner import Planner
from starfarers.engine import rules
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.chance import draw_lots
from starfarers.engine.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.shipyard import fitted, open_orders
from starfarers.engine.things import SEATS
from starfarers.engine.turns import DONE, set_up

EFFORT = Effort(starts=2, width=0, sector_width=0, beam=3)
DISCOUNT = 0.975
"""For each turn. Quicker wins are better, so a player who is far ahead does not dawdle."""
TRACE = 0.7
LONGEST = 70
SLOPPY_GAMES, GIFT_GAMES, STRAY_TURNS = 0.15, 0.35, 0.12


class Samples(NamedTuple):
    """`rows` has two for each position; `targets` has its worth and its win chance."""

    rows: Rows
    stages: NDArray[np.uint8]
    targets: Floats


@dataclass
class Turn:
    """Values are pairs of a worth and a win chance, for the player on turn."""

    rolled: Rows | None = None
    done: Rows | None = None
    landings: list[tuple[Rows, Floats]] = field(default_factory=list)
    roll_luck: float = 0.0
    flight_luck: float = 0.0
    stake: float = 1.0
    """The worth of a win less that of a loss, which turns luck into win chance."""
    best: Floats = field(default_factory=lambda: np.zeros(2, np.float32))
    chosen: Floats = field(default_factory=lambda: np.zeros(2, np.float32))
    followed: bool = True
    """Whether the game went on from the end of this turn."""


def _rows(planner: Planner, pair: Pair, roll: int = 0) -> Rows:
    rows, index = planner.appraiser.encoder.encode([pair])
    rows = rows[index[0]]
    rows[0, ROLL] = roll
    return rows


def _values(planner: Planner, *positions: Position) -> Floats:
    forecasts = planner.appraiser.forecasts([pair_of(position) for position in positions], Stage.DONE)
    return np.stack((worth(forecasts), forecasts[:, 0]), axis=1)


def _play_turn(network: Network, position: Position, random: Random) -> tuple[Turn, Position]:
    """Both seats see the true position here: Sensor secrets are too slight to be worth the time of hiding them."""
    turn, planner, move = Turn(), Planner(network, position, EFFORT), None
    while position.phase not in (Phase.BUILD, Phase.OVER):
        if position.phase in CHANCE_PHASES:
            step = draw_lots(position, random.getrandbits(64))
            if position.phase is Phase.ROLL:
                turn.roll_luck = planner.luck(position, step, move)
                turn.stake = planner.appraiser.forecasts([pair_of(position)], Stage.LANDED)[0, 1:].sum()
            else:
                turn.flight_luck += planner.luck(position, step, move)
        else:
            if position.phase is Phase.SECTOR:
                turn.rolled = _rows(planner, pair_of(position), position.roll)
            moves = rules.legal_moves(position)
            worths = planner.weigh(position) if len(moves) > 1 else {moves[0]: 0.0}
            step = move = max(worths, key=worths.__getitem__)
        rules.apply(position, step)
    if position.phase is Phase.OVER:
        (turn.best,) = (turn.chosen,) = _values(planner, position)
        return turn, position

    landed = Planner(network, position, EFFORT)
    lines = build_lines(landed.appraiser, position, EFFORT.beam)
    best = chosen = max(lines, key=lambda line: line.worth)
    if not best.wins and random.random() < STRAY_TURNS:
        chosen = max(lines, key=lambda line: line.worth + random.gauss(0, 0.04))
    turn.best, turn.chosen = _values(landed, best.position, chosen.position)
    turn.landings.append((_rows(planner, pair_of(position)), turn.best))
    # The flight is planned on holdings that it mostly does not reach, so one of those is learned from too.
    holdings = list(planner.holdings.known.values())
    other = position.copy()
    other.put(other.active, max(random.choices(holdings, k=2), key=lambda holding: holding.worth).player)
    built = best_line(planner.appraiser, other, EFFORT.beam).position
    turn.landings.append((_rows(planner, pair_of(other)), _values(planner, built)[0]))
    if chosen.wins:
        return turn, chosen.position
    turn.done = _rows(landed, pair_of(chosen.position))
    return turn, rules.after(chosen.position, DONE)


def _play_sloppily(position: Position, random: Random) -> None:
    turn = position.turn
    while position.turn == turn and position.phase is not Phase.OVER:
        chance = position.phase in CHANCE_PHASES
        step = draw_lots(position, random.getrandbits(64)) if chance else random.choice(rules.legal_moves(position))
        rules.apply(position, step)


def _opening(network: Network, random: Random) -> Position:
    """Odd first modules and gifts of hardware show the network what it would not try by itself."""
    position = set_up(standard_cards())
    while position.phase is Phase.START:
        worths = Planner(network, position, EFFORT).weigh(position)
        rules.apply(position, max(worths, key=lambda move: worths[move] + random.gauss(0, 0.08)))
    if random.random() < GIFT_GAMES:
        for seat in SEATS * random.randint(1, 2):
            player = position.players[seat]
            orders = open_orders(player.fit, position.players[1 - seat].fit.modules)
            position.put(seat, player._replace(fit=fitted(player.fit, random.choice(orders))))
    return position


def _play_game(network: Network, random: Random) -> list[Turn]:
    position, turns = _opening(network, random), []
    sloppy = random.choice(SEATS) if random.random() < SLOPPY_GAMES else None
    while position.phase is not Phase.OVER and len(turns) < LONGEST:
        turn, later = _play_turn(network, position.copy(), random)
        turns.append(turn)
        if position.active is sloppy:
            # The good turn tells what the position was worth; the bad one makes the game lopsided.
            turn.followed = False
            _play_sloppily(position, random)
        else:
            position = later
    turns[-1].followed = False
    return turns


def play(network: Network, seed: str, games: int) -> tuple[Samples, int]:
    """The samples of so many games, and their turns. Targets are TD(lambda) returns with the luck taken out."""
    random, samples, count = Random(seed), [], 0
    for _ in range(games):
        turns = _play_game(network, random)
        count += len(turns)
        later = np.zeros(2, np.float32)
        for turn in reversed(turns):
            result, per_luck = turn.best, np.array((1, 1 / turn.stake))
            if turn.followed:
                done = np.array((-DISCOUNT * later[0], 1 - later[1]))
                samples.append((turn.done, Stage.DONE, done))
                result = result + TRACE * (done - turn.chosen)
            samples += [(rows, Stage.LANDED, values) for rows, values in turn.landings]
            result = result - turn.flight_luck * per_luck
            samples.append((turn.rolled, Stage.ROLLED, result))
            later = result - turn.roll_luck * per_luck
    rows, stages, targets = zip(*samples, strict=True)
    return Samples(np.array(rows), np.array(stages, np.uint8), np.array(targets, np.float32)), count
