"""The decisions of a flight. Cards whose order is known are searched exactly; a `PileSearch` covers the rest."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import permutations
from typing import NamedTuple

from starfarers.ai.search.effort import Effort
from starfarers.ai.search.hauls import Haul, Hauls
from starfarers.ai.search.pile import PileSearch
from starfarers.engine.model.cards import Card, FaceDown, Pirate
from starfarers.engine.model.player import actions, sensor_range, speed
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.combat import FIGHT, PAY
from starfarers.engine.rules.flight import END, FLIGHTS, NEXT
from starfarers.engine.rules.referee import after
from starfarers.engine.views.odds import pirate_guesses


class Waypoint(NamedTuple):
    """The mothership between two cards."""

    haul: Haul
    actions: int
    met: frozenset[object] = frozenset()

    def spending(self, result: Haul, need: object) -> "Waypoint":
        return Waypoint(result, self.actions - 1, self.met | {need})

    def becoming(self, results: list[Haul]) -> list["Waypoint"]:
        return [Waypoint(result, self.actions, self.met) for result in results]


def pile_of(position: Position, sector: int, dealt: tuple[Card, ...]) -> dict[Card, float]:
    undealt = position.sectors[sector].undealt
    unseen = dict.fromkeys(position.pool, undealt / len(position.pool)) if undealt else {}
    return dict.fromkeys(dealt, 1.0) | unseen


def sector_searches(hauls: Hauls, position: Position, effort: Effort) -> dict[Step, tuple[float, PileSearch]]:
    numbers, fit, haul = position.cards.numbers, position.player.fit, hauls.of(position.player)
    # A Sensor can send the cards that it shows out of the way, which is as good as flying past them.
    draws = speed(fit, position.roll) + sensor_range(numbers, fit)
    piles_ahead: dict[object, PileSearch] = {}
    for number, sector in enumerate(position.sectors):
        if sector not in piles_ahead:
            piles_ahead[sector] = PileSearch(hauls, pile_of(position, number, sector.cards), draws)
            piles_ahead[sector].open(haul, actions(numbers, fit))
    for ahead in piles_ahead.values():
        ahead.grow(effort.sector_width)
    return {
        move: (piles_ahead[sector].curve(haul, actions(numbers, fit))[-1], piles_ahead[sector])
        for move, sector in zip(FLIGHTS, position.sectors, strict=True)
    }


class FlightPlan:
    """The rest of a flight from one decision."""

    def __init__(self, hauls: Hauls, position: Position, effort: Effort) -> None:
        flight = position.flying
        self._hauls, self._position, self._effort = hauls, position, effort
        self._draws = flight.speed - len(flight.row)
        self._top = flight.top[: self._draws]
        self._here = Waypoint(hauls.of(position.player), flight.actions)
        pile = pile_of(position, flight.sector, flight.pile)
        self.ahead = PileSearch(hauls, pile, self._draws - len(self._top))
        self._worths: dict[object, float] = {}
        self.results: dict[Step, tuple[Haul, bool]] = {}
        """Where each move that was weighed leads, and whether the flight must end there."""

    def at_card(self, moves: list[Step]) -> dict[Step, float]:
        here, card = self._here, self._position.flying.here
        assert not isinstance(card, FaceDown)
        waypoints: dict[Step, list[Waypoint]] = {}
        if moves[0] not in (NEXT, END):
            for move, result, need in self._hauls.actions(here.haul, card):
                if move in moves:
                    waypoints.setdefault(move, []).append(here.spending(result, need))
        worths = self._best_of(waypoints, here)
        if NEXT in moves:
            flying_on = self._worth(here, self._top, self._draws)
            worths[NEXT] = flying_on if flying_on > here.haul.worth else self._forced_on()
        if END in moves:
            worths[END] = here.haul.worth
        self.results |= {move: (here.haul, not self._draws) for move in moves if move not in waypoints}
        return worths

    def at_pick(self, moves: list[Step]) -> dict[Step, float]:
        flight = self._position.flying
        assert flight.reward is not None
        players = {move: after(self._position, move).player for move in moves}
        taken = flight.reward.picks - flight.picks + 1
        picked = {move: self._hauls.picked(players[move], flight.reward, taken) for move in moves}
        return self._best_of({move: self._here.becoming(results) for move, results in picked.items()})

    def at_pirate(self, moves: list[Step]) -> dict[Step, float]:
        worths = dict.fromkeys(moves, 0.0)
        for guess, likelihood in pirate_guesses(self._position):
            chance, paid, won, lost = FlightPlan(self._hauls, guess, self._effort).stakes()
            worths[FIGHT] += likelihood * (chance * won + (1 - chance) * lost)
            if PAY in worths:
                worths[PAY] += likelihood * paid
        return worths

    def stakes(self) -> tuple[float, float, float, float]:
        """At a pirate that is known: the chance of beating it, and the worth of paying, winning and losing."""
        pirate = self._position.flying.here
        assert isinstance(pirate, Pirate)
        chance, paid, won, lost = self._hauls.encounter(self._here.haul, pirate)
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

    def _best(self, results: list[Haul]) -> float:
        return max(
            [self._worth(waypoint, self._top, self._draws) for waypoint in self._here.becoming(results)], default=-1.0
        )

    def _best_of(self, waypoints: dict[Step, list[Waypoint]], *others: Waypoint) -> dict[Step, float]:
        self._prepare([*others, *[waypoint for choices in waypoints.values() for waypoint in choices]], [self._top])
        worths = {}
        for move, choices in waypoints.items():
            best = max(choices, key=lambda waypoint: self._worth(waypoint, self._top, self._draws))
            worths[move] = self._worth(best, self._top, self._draws)
            self.results[move] = best.haul, not (best.actions and self._draws)
        return worths

    def _forced_on(self) -> float:
        """The worth of turning up one more card when landing is at least as good."""
        here = self._here
        if self._top:
            return self._worth_at(here, self._top, self._draws)
        flight = self._position.flying
        pile = pile_of(self._position, flight.sector, flight.pile)
        added = self.ahead.by_card(here.haul, here.actions)
        return here.haul.worth + sum(pile[card] * added[card] for card in added) / max(sum(pile.values()), 1)

    def _prepare(self, waypoints: list[Waypoint], orders: list[tuple[Card, ...]]) -> None:
        """Appraises all that the known cards can lead to, and expands the most promising of it."""
        reached = dict.fromkeys(waypoints)
        ends: dict[tuple[Card, ...], list[Waypoint]] = {(): waypoints}
        for order in orders:
            for length in range(1, min(len(order), self._draws) + 1):
                if order[:length] not in ends:
                    before = ends[order[: length - 1]]
                    onward = [later for waypoint in before for later in self._onward(waypoint, order[length - 1])]
                    ends[order[:length]] = list(dict.fromkeys(onward))
                    reached |= dict.fromkeys(onward)
        self.ahead.open(*self._here[:2])
        self._hauls.appraise()
        reached.pop(self._here, None)
        flying = [waypoint for waypoint in reached if waypoint.actions]
        if flying and self.ahead.draws:
            for waypoint in nlargest(
                self.ahead.afforded(self._effort.starts), flying, key=lambda waypoint: waypoint.haul.worth
            ):
                self.ahead.open(*waypoint[:2])
        self.ahead.grow(self._effort.width)

    def _onward(self, waypoint: Waypoint, card: Card) -> Iterator[Waypoint]:
        if not waypoint.actions:
            return
        if isinstance(card, Pirate):
            encounter = self._hauls.encounter(waypoint.haul, card)
            yield from waypoint.becoming(encounter.paid + encounter.won)
        else:
            actions = self._hauls.actions(waypoint.haul, card)
            if not actions or card not in self._hauls.compelling:
                yield waypoint
            for _, result, need in actions:
                yield waypoint.spending(result, need)

    def _worth(self, waypoint: Waypoint, known: tuple[Card, ...], draws: int) -> float:
        """With `known` cards next, and `draws` in all to go."""
        if not waypoint.actions or not draws:
            return waypoint.haul.worth
        key = waypoint, known, draws
        if key not in self._worths:
            if known:
                self._worths[key] = max(waypoint.haul.worth, self._worth_at(waypoint, known, draws))
            else:
                self._worths[key] = self.ahead.curve(*waypoint)[min(draws, self.ahead.draws)]
        return self._worths[key]

    def _worth_at(self, waypoint: Waypoint, known: tuple[Card, ...], draws: int) -> float:
        card, rest = known[0], known[1:]
        if not isinstance(card, Pirate):
            return max([self._worth(later, rest, draws - 1) for later in self._onward(waypoint, card)])
        chance, paid, won, lost = self._hauls.encounter(waypoint.haul, card)
        winning = max(self._worth(later, rest, draws - 1) for later in waypoint.becoming(won))
        fighting = chance * winning + (1 - chance) * max(end.worth for end in lost)
        return max([fighting, *[self._worth(later, rest, draws - 1) for later in waypoint.becoming(paid)]])
