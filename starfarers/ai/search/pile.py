"""Expectimax over the cards that a flight may still turn up in unknown order.

A curve lists what a haul is worth with 0, 1, 2... cards to go. The likeliest hauls are expanded: every action at
every card is appraised from there, so actions that pay only together are found. Past those, gains are taken to add up.
"""

from collections.abc import Iterable
from heapq import nlargest
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from starfarers.ai.search.hauls import Haul, Hauls
from starfarers.engine.kinds.catalogue import kind_of
from starfarers.engine.model.cards import Card, Pirate

Curve = list[float]

# The cards passed over were mostly the poor ones, so each draw leaves the good ones this much likelier.
_THINNING = 0.7
# Gains overlap more often than they reinforce each other.
_OVERLAP = 0.85
# An action that loses this much by itself may still pay with another.
_SLACK = 0.015
_USUAL_PLACES = 12


class Gain(NamedTuple):
    amount: float
    share: float
    card: Card
    need: object


class Threat(NamedTuple):
    """A pirate, by what each outcome adds to a haul's worth."""

    share: float
    card: Pirate
    chance: float
    paid: float
    won: float
    lost: float

    def outcome(self, landing: float, flying_on: float) -> float:
        fought = self.chance * (flying_on + self.won) + (1 - self.chance) * (landing + self.lost)
        return max(fought, flying_on + self.paid)


class Node:
    """An expanded haul with so many actions left, and the cards that were used to get there."""

    __slots__ = ("actions", "curve", "gains", "haul", "lines", "reach", "tails", "threats", "used")

    def __init__(self, haul: Haul, actions: int, used: tuple[Card, ...], reach: float) -> None:
        self.haul, self.actions, self.used, self.reach = haul, actions, used, reach
        self.gains: list[Gain] = []
        self.threats: list[Threat] = []
        self.tails: dict[object, Curve] = {}
        self.lines: list[tuple[float, Card, Curve]] = []
        self.curve: Curve = []


class PileSearch:
    """`pile` gives each card's chance of lying among those still face down; at most `draws` of them are turned up."""

    def __init__(self, hauls: Hauls, pile: dict[Card, float], draws: int) -> None:
        self._hauls = hauls
        size = sum(pile.values())
        self.draws = min(draws, round(size))
        self._sizes = [size - _THINNING * (self.draws - left) for left in range(1, self.draws + 1)]
        self._pirates = [(card, share) for card, share in pile.items() if isinstance(card, Pirate)]
        self._places = [(card, share) for card, share in pile.items() if kind_of(card).usable]
        self._nodes: dict[tuple[Haul, int], Node] = {}
        self._fresh: list[Node] = []
        self._first: Node | None = None

    def afforded(self, count: int) -> int:
        """How many hauls can be expanded here for the cost of `count` in a sector that is all known."""
        return ceil(count * min(_USUAL_PLACES / max(len(self._places), 1), 1))

    def open(self, haul: Haul, actions: int, used: tuple[Card, ...] = (), reach: float = 1.0) -> None:
        """Expands the haul. The first one opened lends its gains to all that are not."""
        if not actions or not self.draws or (haul, actions) in self._nodes:
            return
        node = self._nodes[haul, actions] = Node(haul, actions, used, reach)
        self._first = self._first or node
        self._fresh.append(node)
        for card, _ in self._places:
            if card not in used:
                self._hauls.actions(haul, card)
        if node is self._first:
            for pirate, _ in self._pirates:
                self._hauls.encounter(haul, pirate)

    def grow(self, width: int) -> None:
        """Appraises what is open, then expands the `width` likeliest hauls of each further action."""
        while self._fresh:
            self._hauls.appraise()
            nodes, self._fresh = self._fresh, []
            for node in nodes:
                self._survey(node)
            if width:
                for _, node, card, share, haul in nlargest(self.afforded(width), self._leads(nodes), key=itemgetter(0)):
                    self.open(haul, node.actions - 1, (*node.used, card), node.reach * share)

    def curve(self, haul: Haul, actions: int, met: frozenset[object] = frozenset()) -> Curve:
        """`met` holds the needs that were met on the way from the first haul to this one."""
        if node := self._nodes.get((haul, actions)):
            return self._curve(node)
        if not actions or not self._first:
            return [haul.worth] * (self.draws + 1)
        return [haul.worth + extra for extra in self._tail(self._first, met, actions)]

    def by_card(self, haul: Haul, actions: int) -> dict[Card, float]:
        """What each card would add to the flight if it came next. Cards that add nothing are left out."""
        self.open(haul, actions)
        self.grow(0)
        node = self._nodes.get((haul, actions))
        if node is None:
            return {}
        passing = self._curve(node)[-2]
        added = {card: line[-2] - passing for _, card, line in node.lines if line[-2] > passing}
        return added | {threat.card: threat.outcome(haul.worth, passing) - passing for threat in node.threats}

    def _survey(self, node: Node) -> None:
        haul, base = node.haul, node.haul.worth
        for card, share in self._places:
            if card not in node.used and (actions := haul.actions[card]):
                best, need = -2.0, None
                for _, result, meets in actions:
                    if result.worth > best:
                        best, need = result.worth, meets
                node.gains.append(Gain(best - base, share, card, need))
        node.gains.sort(key=itemgetter(0), reverse=True)
        if self._first and node is not self._first:
            # Pirates matter about as much to one haul as to another.
            node.threats = self._first.threats
            return
        for pirate, share in self._pirates:
            chance, *outcomes = haul.encounters[pirate]
            paid, won, lost = (max([end.worth - base for end in ends], default=-2.0) for ends in outcomes)
            node.threats.append(Threat(share, pirate, chance, paid, won, lost))

    def _leads(self, nodes: list[Node]) -> Iterable[tuple[float, Node, Card, float, Haul]]:
        for node in nodes:
            if node.actions > 1 and len(node.used) + 1 < self.draws:
                base = node.haul.worth
                for amount, share, card, _ in node.gains:
                    for _, result, _ in node.haul.actions[card]:
                        gain = result.worth - base
                        urge = gain + _SLACK - (amount - gain)
                        if urge > 0:
                            yield urge * share * node.reach, node, card, share, result

    def _curve(self, node: Node) -> Curve:
        if node.curve:
            return node.curve
        base, left = node.haul.worth, node.actions - 1
        for amount, share, card, need in node.gains:
            curves, guess = [], True
            if left and len(self._nodes) > 1:
                for _, result, _ in node.haul.actions[card]:
                    if child := self._nodes.get((result, left)):
                        curves.append(self._curve(child))
                        guess = guess and result.worth - base < amount
            if guess and amount > 0:
                curves.append([base + amount + extra for extra in self._tail(node, frozenset((need,)), left)])
            if curves:
                node.lines.append((share, card, list(map(max, *curves)) if len(curves) > 1 else curves[0]))
        curve = node.curve = [base]
        for later, size in enumerate(self._sizes):
            passing, added, mass = curve[later], 0.0, 0.0
            for share, _, line in node.lines:
                if line[later] > passing:
                    added += share * (line[later] - passing)
                    mass += share
            for threat in node.threats:
                added += threat.share * (threat.outcome(base, passing) - passing)
                mass += threat.share
            curve.append(max(base, passing + added / max(size, mass)))
        return curve

    def _tail(self, node: Node, met: frozenset[object], actions: int) -> Curve:
        """What so many actions would add if the node's gains, but for needs already met, simply added up."""
        if not actions:
            return [0.0] * (self.draws + 1)
        if (met, actions) in node.tails:
            return node.tails[met, actions]
        gains = [(_OVERLAP * amount, share) for amount, share, _, need in node.gains if amount > 0 and need not in met]
        fewer, tail = self._tail(node, met, actions - 1), [0.0]
        for later, size in enumerate(self._sizes):
            passing, added, mass = tail[later], 0.0, 0.0
            bar = passing - fewer[later]
            for amount, share in gains:
                if amount <= bar:
                    break
                added += share * (amount - bar)
                mass += share
            for threat in node.threats:
                added += threat.share * (threat.outcome(0.0, passing) - passing)
                mass += threat.share
            tail.append(max(0.0, passing + added / max(size, mass)))
        node.tails[met, actions] = tail
        return tail
