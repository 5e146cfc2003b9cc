"""Trial flights: the rest of a turn, played out on sampled cards and dice.

The planner estimates what unknown cards add up to, and the network guesses what a haul can build. A trial does
neither, and with its luck taken out a few dozen of them tell close moves apart.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import astuple

from starfarers.ai.search.building import all_lines, landed
from starfarers.ai.search.effort import Effort
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.network import Forecaster
from starfarers.engine.model.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.chance import draw_lots, outcomes, scramble
from starfarers.engine.rules.referee import after, apply, legal_moves
from starfarers.engine.rules.turns import DONE, end_turn

QUICK = Effort(starts=2, width=2, sector_width=2, beam=3, most=200)
ROUND = 6
"""Trials of each move between two looks at which moves are still in the running."""
DOUBT = 1.5
"""A move stays in the running while it is within so many standard errors of the best."""

Trials = Callable[[range], list[float]]
"""What a move proves to be worth in each of the numbered trials."""


def trial_chance(position: Position, trial: int) -> Step:
    """Trials of one number have the same dice and turn up a pile in the same order, whatever is done on the way."""
    match position.phase:
        case Phase.PEEK | Phase.DRAW:
            lot = 0, len(position.flying.pile) + position.sectors[position.flying.sector].undealt
        case Phase.COMBAT:
            lot = 1, len(position.flying.row)
        case Phase.REFILL:
            lot = 2, len(position.reserve)
        case Phase.COUNCIL:
            lot = 3, len(position.council)
        case _:
            lot = 4, 0
    return draw_lots(position, scramble(scramble(trial) + (position.turn << 24) + (lot[0] << 16) + lot[1]))


class Sortie(NamedTuple):
    """A flight that is under way, or just over, and the planner that is to fly it."""

    pilot: Planner
    position: Position

    def flown(self, trial: int) -> tuple[Position, float]:
        """The landing, among the pilot's sectors and missions, and the luck on the way."""
        pilot, position, move, luck = self.pilot, self.position.copy(), None, 0.0
        while position.flight and not position.outcome:
            if position.phase in CHANCE_PHASES:
                step = trial_chance(position, trial)
                luck += pilot.luck(position, step, move)
            elif len(moves := legal_moves(position)) == 1:
                step, move = moves[0], None
            else:
                step = move = pilot.best_move(position)
            apply(position, step)
            if step.verb is Verb.COUNCIL:
                pilot, move = Planner(position, QUICK, pilot.appraiser.turned_to(position)), None
        return landed(self.pilot.hauls.position, position.player), luck


class Shipyard:
    """Trade and build after the trial flights of one turn, many of which land alike."""

    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser = appraiser
        self._worths: dict[object, float] = {}

    def after(self, flights: Sequence[Sortie]) -> Trials:
        """The trials take the flights in turn."""

        def worths(trials: range) -> list[float]:
            flown = [flights[trial % len(flights)].flown(trial) for trial in trials]
            fresh = {landing.players: landing for landing, _ in flown if landing.players not in self._worths}
            searches = all_lines(self._appraiser, list(fresh.values()), QUICK.beam, QUICK.most)
            for players, lines in zip(fresh, searches, strict=True):
                self._worths[players] = max([line.worth for line in lines])
            return [self._worths[landing.players] - luck for landing, luck in flown]

        return worths


class Prospect(NamedTuple):
    """What a turn is worth to its player: as the network guesses, as the planner reckons, and in trials."""

    guess: float
    planned: float
    trials: Trials


def next_turn(appraiser: Appraiser, end: Position, turns: int = 1) -> Prospect:
    """The turn that follows an end, or with `turns` 2 the one after, as if the rival had passed."""
    start = end.copy()
    for _ in range(turns):
        end_turn(start, DONE)
    return _turn_from(astuple(start), appraiser.network, appraiser.patient)


# Each move of trade and build is decided afresh, and mostly among the same ends as the last.
@lru_cache(maxsize=24)
def _turn_from(fields: tuple[Any, ...], network: Forecaster, patient: bool) -> Prospect:
    start = Position(*fields)
    planner = Planner(start, QUICK, Appraiser(start, network, patient))
    flights, guess, planned = {}, 0.0, 0.0
    for roll, chance in outcomes(start).items():
        rolled = after(start, roll)
        while rolled.phase is Phase.PRODUCE:
            rolled = after(rolled, planner.best_move(rolled))
        pilot = Planner(rolled, QUICK, planner.appraiser)
        sector, worth = max(pilot.weigh(rolled).items(), key=itemgetter(1))
        flights[rolled.roll] = Sortie(pilot, after(rolled, sector))
        guess += chance * planner.after_production([rolled])[0]
        planned += chance * worth
    trials = Shipyard(planner.appraiser).after([flights[face] for face in start.cards.numbers.yellow_die])
    return Prospect(guess, planned, cache(trials))


def run_off(guesses: Sequence[float], moves: Sequence[Trials], error: float, most: int) -> list[float]:
    """How far each move proves to lie below the best, in at most so many trials.

    `error` is how wrong a guess usually is. The trials count for as much as their own scatter allows.
    """
    gaps, running = [0.0] * len(moves), list(range(len(moves)))
    results: list[list[float]] = [[] for _ in moves]
    while len(running) > 1 and most >= ROUND * len(running):
        done = len(results[running[0]])
        for move in running:
            results[move] += moves[move](range(done, done + ROUND))
        most -= ROUND * len(running)
        guessed = np.array([guesses[move] for move in running])
        surprises = np.array([results[move] for move in running]) - guessed[:, None]
        surprises -= surprises.mean(axis=0)
        count = done + ROUND
        scatter = surprises.var(axis=1, ddof=1).sum() / (len(running) - 1)
        # A few trials can agree by chance, so they are pooled with as many of the usual scatter.
        scatter = (count * scatter + ROUND * (2 * error) ** 2) / (count + ROUND)
        trust = error**2 / (error**2 + scatter / count)
        worths = guessed + trust * surprises.mean(axis=1)
        for move, worth in zip(running, worths.tolist(), strict=True):
            gaps[move] = float(worths.max()) - worth
        running = [move for move in running if gaps[move] <= margin(error * (1 - trust) ** 0.5)]
    return gaps


def margin(error: float) -> float:
    """How far below the best a move may look and still be the better, if each is misjudged by `error`."""
    return float(DOUBT * 2**0.5 * error)
