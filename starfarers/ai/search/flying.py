"""The decisions of a flight. Cards whose order is known are searched exactly; an `Outlook` covers the rest."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import permutations
from typing import NamedTuple

from starfarers.ai.search.landings import Holding, Holdings
from starfarers.ai.search.pile import Outlook
from starfarers.engine.model.cards import Card, Pirate
from starfarers.engine.model.player import speed
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.combat import FIGHT, PAY
from starfarers.engine.rules.flight import END, FLIGHTS, NEXT, actions, sensor_range
from starfarers.engine.rules.referee import after
from starfarers.engine.views.odds import pirate_guesses


class Effort(NamedTuple):
    """A thinking budget, counted in positions."""

    starts: int
    """Holdings expanded among those that the known cards lead to."""
    width: int
    """Holdings expanded for each further action, in a sector that is all known. Fewer where more cards may come."""
    sector_width: int
    """The same, for each sector, when choosing one."""
    beam: int
    """Lines of trade and build that are followed past each deal."""
    checks: int = 0
    """The beam with which each action at the current card is played through trade and build, if any."""
    lines: int = 0
    """Lines of trade and build that are searched for what the cards to come would allow."""
    ends: int = 0
    """Ends of the turn that are compared by the next flight that each allows."""


class Stop(NamedTuple):
    """The mothership between two cards."""

    holding: Holding
    actions: int
    met: frozenset[object] = frozenset()

    def spending(self, result: Holding, need: object) -> "Stop":
        return Stop(result, self.actions - 1, self.met | {need})

    def becoming(self, results: list[Holding]) -> list["Stop"]:
        return [Stop(result, self.actions, self.met) for result in results]


def pile_of(position: Position, sector: int, dealt: tuple[Card, ...]) -> dict[Card, float]:
    undealt = position.sectors[sector].undealt
    unseen = dict.fromkeys(position.pool, undealt / len(position.pool)) if undealt else {}
    return dict.fromkeys(dealt, 1.0) | unseen


def sector_outlooks(holdings: Holdings, position: Position, effort: Effort) -> dict[Step, tuple[float, Outlook]]:
    numbers, fit, holding = position.cards.numbers, position.player.fit, holdings.of(position.player)
    # A Sensor can send the cards that it shows out of the way, which is as good as flying past them.
    draws = speed(fit, position.roll) + sensor_range(numbers, fit)
    outlooks: dict[object, Outlook] = {}
    for number, sector in enumerate(position.sectors):
        if sector not in outlooks:
            outlooks[sector] = Outlook(holdings, pile_of(position, number, sector.cards), draws)
            outlooks[sector].open(holding, actions(numbers, fit))
    for outlook in outlooks.values():
        outlook.grow(effort.sector_width)
    return {
        move: (outlooks[sector].curve(holding, actions(numbers, fit))[-1], outlooks[sector])
        for move, sector in zip(FLIGHTS, position.sectors, strict=True)
    }


class Course:
    """The rest of a flight from one decision."""

    def __init__(self, holdings: Holdings, position: Position, effort: Effort) -> None:
        flight = position.flying
        self._holdings, self._position, self._effort = holdings, position, effort
        self._draws = flight.speed - len(flight.row)
        self._top = flight.top[: self._draws]
        self._here = Stop(holdings.of(position.player), flight.actions)
        pile = pile_of(position, flight.sector, flight.pile)
        self.outlook = Outlook(holdings, pile, self._draws - len(self._top))
        self._worths: dict[object, float] = {}
        self.results: dict[Step, tuple[Holding, bool]] = {}
        """Where each move that was weighed leads, and whether the flight must end there."""

    def at_card(self, moves: list[Step]) -> dict[Step, float]:
        here, card = self._here, self._position.flying.here
        assert isinstance(card, Card)
        stops: dict[Step, list[Stop]] = {}
        if moves[0] not in (NEXT, END):
            for move, result, need in self._holdings.actions(here.holding, card):
                if move in moves:
                    stops.setdefault(move, []).append(here.spending(result, need))
        for move in moves:
            # A mission that was turned up after the holdings were made.
            if move.verb is Verb.MISSION and move not in stops:
                stops[move] = [here.spending(self._holdings.of(after(self._position, move).player), card)]
        worths = self._best_of(stops, here)
        if NEXT in moves:
            flying_on = self._worth(here, self._top, self._draws)
            worths[NEXT] = flying_on if flying_on > here.holding.worth else self._forced_on()
        worths[END] = here.holding.worth
        self.results |= {move: (here.holding, not self._draws) for move in moves if move not in stops}
        return worths

    def at_pick(self, moves: list[Step]) -> dict[Step, float]:
        flight = self._position.flying
        assert flight.reward is not None
        players = {move: after(self._position, move).player for move in moves}
        picked = {move: self._holdings.picked(players[move], flight.reward, flight.picks - 1) for move in moves}
        return self._best_of({move: self._here.becoming(results) for move, results in picked.items()})

    def at_pirate(self, moves: list[Step]) -> dict[Step, float]:
        worths = dict.fromkeys(moves, 0.0)
        for guess, likelihood in pirate_guesses(self._position):
            chance, paid, won, lost = Course(self._holdings, guess, self._effort).stakes()
            worths[FIGHT] += likelihood * (chance * won + (1 - chance) * lost)
            if PAY in worths:
                worths[PAY] += likelihood * paid
        return worths

    def stakes(self) -> tuple[float, float, float, float]:
        """At a pirate that is known: the chance of beating it, and the worth of paying, winning and losing."""
        pirate = self._position.flying.here
        assert isinstance(pirate, Pirate)
        chance, paid, won, lost = self._holdings.encounter(self._here.holding, pirate)
        self._prepare(self._here.becoming(paid + won), [self._top])
        return chance, self._best(paid), self._best(won), max(end.worth for end in lost)

    def at_sensor(self) -> dict[Step, float]:
        """A move is worth as much as the best order of the cards that it leaves open."""
        scanned = [card for card in self._position.flying.scanned if card]
        orders = [order for count in range(len(scanned) + 1) for order in permutations(scanned, count)]
        self._prepare([self._here], [(*order, *self._top) for order in orders])
        worths: dict[Step, float] = {}
        for order in orders:
            worth = self._worth(self._here, (*order, *self._top), self._draws)
            sunk = [step(Verb.BOTTOM, card.id) for card in scanned if card not in order]
            for move in [*sunk, *[step(Verb.TOP, card.id) for card in order[-1:]]]:
                worths[move] = max(worth, worths.get(move, worth))
        return worths

    def _best(self, results: list[Holding]) -> float:
        return max([self._worth(stop, self._top, self._draws) for stop in self._here.becoming(results)], default=-1.0)

    def _best_of(self, stops: dict[Step, list[Stop]], *others: Stop) -> dict[Step, float]:
        self._prepare([*others, *[stop for choices in stops.values() for stop in choices]], [self._top])
        worths = {}
        for move, choices in stops.items():
            best = max(choices, key=lambda stop: self._worth(stop, self._top, self._draws))
            worths[move] = self._worth(best, self._top, self._draws)
            self.results[move] = best.holding, not (best.actions and self._draws)
        return worths

    def _forced_on(self) -> float:
        """The worth of turning up one more card when landing is at least as good."""
        here = self._here
        if self._top:
            return self._worth_at(here, self._top, self._draws)
        flight = self._position.flying
        pile = pile_of(self._position, flight.sector, flight.pile)
        added = self.outlook.by_card(here.holding, here.actions)
        return here.holding.worth + sum(pile[card] * added[card] for card in added) / max(sum(pile.values()), 1)

    def _prepare(self, stops: list[Stop], orders: list[tuple[Card, ...]]) -> None:
        """Appraises all that the known cards can lead to, and expands the most promising of it."""
        reached = dict.fromkeys(stops)
        ends: dict[tuple[Card, ...], list[Stop]] = {(): stops}
        for order in orders:
            for length in range(1, min(len(order), self._draws) + 1):
                if order[:length] not in ends:
                    before = ends[order[: length - 1]]
                    onward = [later for stop in before for later in self._onward(stop, order[length - 1])]
                    ends[order[:length]] = list(dict.fromkeys(onward))
                    reached |= dict.fromkeys(onward)
        self.outlook.open(*self._here[:2])
        self._holdings.appraise()
        reached.pop(self._here, None)
        flying = [stop for stop in reached if stop.actions]
        if flying and self.outlook.draws:
            for stop in nlargest(
                self.outlook.afforded(self._effort.starts), flying, key=lambda stop: stop.holding.worth
            ):
                self.outlook.open(*stop[:2])
        self.outlook.grow(self._effort.width)

    def _onward(self, stop: Stop, card: Card) -> Iterator[Stop]:
        if not stop.actions:
            return
        if isinstance(card, Pirate):
            encounter = self._holdings.encounter(stop.holding, card)
            yield from stop.becoming(encounter.paid + encounter.won)
        else:
            yield stop
            for _, result, need in self._holdings.actions(stop.holding, card):
                yield stop.spending(result, need)

    def _worth(self, stop: Stop, known: tuple[Card, ...], draws: int) -> float:
        """With `known` cards next, and `draws` in all to go."""
        if not stop.actions or not draws:
            return stop.holding.worth
        key = stop, known, draws
        if key not in self._worths:
            if known:
                self._worths[key] = max(stop.holding.worth, self._worth_at(stop, known, draws))
            else:
                self._worths[key] = self.outlook.curve(*stop)[min(draws, self.outlook.draws)]
        return self._worths[key]

    def _worth_at(self, stop: Stop, known: tuple[Card, ...], draws: int) -> float:
        card, rest = known[0], known[1:]
        if not isinstance(card, Pirate):
            return max([self._worth(later, rest, draws - 1) for later in self._onward(stop, card)])
        chance, paid, won, lost = self._holdings.encounter(stop.holding, card)
        winning = max(self._worth(later, rest, draws - 1) for later in stop.becoming(won))
        fighting = chance * winning + (1 - chance) * max(end.worth for end in lost)
        return max([fighting, *[self._worth(later, rest, draws - 1) for later in stop.becoming(paid)]])
