"""Games of the network against itself."""

from copy import copy
from math import isnan
from random import Random

from starfarers.ai.search.building import Line, best_of, build_lines, landed
from starfarers.ai.search.effort import Effort
from starfarers.ai.search.planner import Planner
from starfarers.ai.search.trials import trial_chance
from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.network import Forecaster
from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.pieces import ASTRO, DIALS, MOON, SEATS, SUN, Stock
from starfarers.engine.model.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.rules.turns import DONE
from starfarers.engine.setup import TARGETS, Setup, scenario_steps
from starfarers.engine.views.wire import to_json
from tools.train.games import Aside, Fork, Notes, TrainingGame

EFFORT = Effort(starts=1, width=0, sector_width=0, beam=4, most=300)
DEEP_EFFORT = Effort(starts=2, width=2, sector_width=0, beam=12, most=1000, checks=3, lines=200)
LONGEST = 110
PRELUDE_GAMES, HEAD_START_GAMES, SHORT_GAMES = 0.15, 0.25, 0.08
STRAY_TURNS, STRAY_MOVES, STRAYING, ODD_OUTFITS = 0.08, 0.04, 0.04, 0.08
UNTAKEN_LANDINGS = 0.4
OTHER_LINES, CLOSE_LINE, LINE_NOISE = 0.6, 0.06, 0.015
"""So many forks take another good line of trade and build. The rest land with other stock."""


class _SelfPlay:
    """Both seats see the true position here: Sensor secrets are too slight to be worth the time of hiding them."""

    def __init__(self, network: Forecaster, scenario: str, effort: Effort, random: Random, forks: float = 0.0) -> None:
        self._network, self._effort, self._random, self._forks = network, effort, random, forks
        self._trial, self._is_fork = random.getrandbits(64), False
        setup = Setup.read(standard_cards(), self._set_up_steps(scenario))
        self.position = setup.position()
        self.steps = [step.text for step in setup.steps]

    def _set_up_steps(self, scenario: str) -> list[str]:
        random, steps = self._random, scenario_steps(scenario)
        if not steps and random.random() < SHORT_GAMES:
            steps.append(f"target {random.choice(TARGETS)}")
        if random.random() < HEAD_START_GAMES:
            for seat in SEATS:
                given = {
                    "astro": random.randint(5, 45),
                    "boosters": random.randint(1, 3),
                    "cannons": random.randint(0, 3),
                }
                steps += [f"begin {seat} {what} {count}" for what, count in given.items() if random.random() < 0.5]
        return steps

    def _take(self, step: Step) -> None:
        referee.apply(self.position, step)
        self.steps.append(step.text)

    def _chance(self) -> Step:
        return trial_chance(self.position, self._trial)

    def _dares(self, chance: float) -> bool:
        """A fork is played straight, to differ from its game as little as it can."""
        return not self._is_fork and self._random.random() < chance

    def _planner(self) -> Planner:
        return Planner(self.position, self._effort, Appraiser(self.position, self._network))

    def _noisily_best(self, worths: dict[Step, float], noise: float) -> Step:
        return max(worths, key=lambda move: worths[move] + (self._random.gauss(0, noise) if noise else 0.0))

    def outfit(self) -> None:
        """Odd first choices show the network what it would not try by itself."""
        while not self.position.turn:
            self._take(self._noisily_best(self._planner().weigh(self.position), ODD_OUTFITS))

    def play_sloppily(self) -> None:
        position, turn = self.position, self.position.turn
        while position.turn == turn and not position.outcome:
            chance = position.phase in CHANCE_PHASES
            self._take(self._chance() if chance else self._random.choice(referee.legal_moves(position)))

    def play_turn(self) -> Notes:
        position, planner = self.position, self._planner()
        luck, first_planner = [0.0, 0.0], planner
        move: Step | None = None
        while position.phase is not Phase.BUILD and not position.outcome:
            if position.phase in CHANCE_PHASES:
                step = self._chance()
                luck[position.phase is not Phase.ROLL] += planner.luck(position, step, move)
            else:
                moves = referee.legal_moves(position)
                worths = planner.weigh(position) if len(moves) > 1 else {moves[0]: 0.0}
                step = move = self._noisily_best(worths, STRAYING if self._dares(STRAY_MOVES) else 0.0)
                if position.phase is not Phase.PRODUCE:
                    # What a stray move gives away is no more the position's fault than a bad card is.
                    luck[1] += worths[step] - max(worths.values())
            self._take(step)
            if step.verb is Verb.COUNCIL:
                planner, move = self._planner(), None
        notes = Notes((luck[0], luck[1]), None, [])
        if not position.outcome:
            if self._dares(UNTAKEN_LANDINGS):
                notes.asides.append(self._aside(first_planner))
            self._trade_and_build(notes)
        return notes

    def _aside(self, planner: Planner) -> Aside:
        """A flight is planned on hauls that it mostly does not reach, so the network must know those too."""
        hauls = [haul for haul in planner.hauls.known.values() if not isnan(haul.worth)]
        player = max(self._random.choices(hauls, k=3), key=lambda haul: haul.worth).player
        line = planner.best_build(landed(planner.hauls.position, player))
        return Aside(to_json(player).decode(), [move.text for move in line.moves])

    def _lines(self, position: Position) -> list[Line]:
        return build_lines(Appraiser(position, self._network), position.copy(), self._effort.beam, self._effort.most)

    def _trade_and_build(self, notes: Notes) -> None:
        lines = self._lines(self.position)
        best = chosen = best_of(lines)
        if not best.wins and self._dares(STRAY_TURNS):
            chosen = max(lines, key=lambda line: line.worth + self._random.gauss(0, STRAYING))
        if chosen is not best:
            notes.best = [move.text for move in best.moves]
        if not best.wins and self._dares(self._forks):
            notes.fork = self._fork(lines, chosen)
        self._end_turn(chosen)

    def _end_turn(self, line: Line) -> None:
        for move in (*line.moves, DONE):
            if not self.position.outcome:
                self._take(move)
            if self.position.phase is Phase.COUNCIL:
                self._take(self._chance())

    def _fork(self, lines: list[Line], chosen: Line) -> Fork | None:
        """Play turns on small differences between ends, which the luck of a lone game would drown."""
        random, fork = self._random, copy(self)
        others = [
            line
            for line in lines
            if line.worth > chosen.worth - CLOSE_LINE and line.position.players != chosen.position.players
        ]
        others = [line for line in others if not line.points]
        stock = self.position.player.stock if others and random.random() < OTHER_LINES else self._other_stock()
        fork.position, fork.steps = landed(self.position, self.position.player.with_stock(stock)), []
        fork._is_fork = True
        if stock == self.position.player.stock and others:
            fork._end_turn(max(others, key=lambda line: line.worth + random.gauss(0, LINE_NOISE)))
        else:
            fork._end_turn(best_of(self._lines(fork.position)))
        turns = [fork.play_turn() for _turn in range(2) if not fork.position.outcome]
        return Fork(stock, fork.steps, turns) if turns else None

    def _other_stock(self) -> Stock:
        """As after a deal or two more in flight."""
        random, stock = self._random, list(self.position.player.stock)
        for kind in random.sample(DIALS, random.choice((1, 1, 2))):
            room = self.position.capacity(self.position.active)[kind] - stock[kind]
            change = random.choice([count for count in (-2, -1, 1, 2) if -stock[kind] <= count <= room])
            stock[kind] += change
            stock[ASTRO] = max(stock[ASTRO] - change * random.randint(1, 5), 0)
        return tuple(stock)


def play_one(network: Forecaster, scenario: str, effort: Effort, forks: float, seed: str) -> TrainingGame:
    random = Random(seed)
    game = _SelfPlay(network, scenario, effort, random, forks)
    position, turns = game.position, []
    game.outfit()
    # A bad start by one seat or both makes the game odd or lopsided.
    prelude = random.randint(2, 18) if random.random() < PRELUDE_GAMES else 0
    sloppy = random.choice([[MOON], [SUN], [MOON, SUN]])
    while not position.outcome and position.turn <= LONGEST:
        if position.turn > prelude:
            turns.append(game.play_turn())
        elif position.active in sloppy:
            game.play_sloppily()
        else:
            game.play_turn()
    return TrainingGame(game.steps, prelude, turns)
