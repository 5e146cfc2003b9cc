"""Expectimax over the cards that a flight may still turn up in unknown order.

A curve lists what a haul is worth with 0, 1, 2... cards to go. The likeliest hauls are expanded: every action at
every card is appraised from there, so actions that pay only together are found. Past those, each gain is taken to
close the same share of the way to the win.
"""

from collections.abc import Iterable
from heapq import nlargest
from math import ceil
from operator import itemgetter

from starfarers.ai.search.hauls import Action, Haul, Hauls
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


class Gain:
    """The best action at a card, by what it adds to a haul's worth."""

    def __init__(self, amount: float, share: float, card: Card, need: object, actions: list[Action]) -> None:
        self.amount, self.share, self.card, self.need, self.actions = amount, share, card, need, actions


class Threat:
    """A pirate, or an unwelcome action that cannot be passed up, by what each outcome adds to a haul's worth."""

    def __init__(self, share: float, card: Card, chance: float, paid: float, won: float, lost: float) -> None:
        self.share, self.card, self.chance = share, card, chance
        self.paid, self.won, self.lost = paid, won, lost

    def outcome(self, landing: float, flying_on: float) -> float:
        fought = self.chance * (flying_on + self.won) + (1 - self.chance) * (landing + self.lost)
        return max(fought, flying_on + self.paid)


class Node:
    """An expanded haul with so many actions left, and the cards that were used to get there."""

    def __init__(self, haul: Haul, actions: int, used: tuple[Card, ...], reach: float) -> None:
        self.haul, self.actions, self.used, self.reach = haul, actions, used, reach
        self.choices: list[tuple[Card, float, list[Action]]] = []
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
        for card, share in self._places:
            if card not in used and (choices := self._hauls.actions(haul, card)):
                node.choices.append((card, share, choices))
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
        return self._beyond(self._first, haul.worth, met, actions)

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
        for card, share, actions in node.choices:
            best = -2.0
            need: object = None
            for _, result, meets in actions:
                if result.worth > best:
                    best, need = result.worth, meets
            if best < base and card in self._hauls.compelling:
                node.threats.append(Threat(share, card, 1.0, -2.0, best - base, 0.0))
            else:
                node.gains.append(Gain(best - base, share, card, need, actions))
        node.gains.sort(key=lambda gain: -gain.amount)
        if self._first and node is not self._first:
            # Pirates matter about as much to one haul as to another.
            node.threats += [threat for threat in self._first.threats if isinstance(threat.card, Pirate)]
            return
        for pirate, share in self._pirates:
            chance, *outcomes = self._hauls.encounter(haul, pirate)
            paid, won, lost = (max([end.worth - base for end in ends], default=-2.0) for ends in outcomes)
            node.threats.append(Threat(share, pirate, chance, paid, won, lost))

    def _leads(self, nodes: list[Node]) -> Iterable[tuple[float, Node, Card, float, Haul]]:
        for node in nodes:
            if node.actions > 1 and len(node.used) + 1 < self.draws:
                base = node.haul.worth
                for best in node.gains:
                    for _, result, _ in best.actions:
                        gain = result.worth - base
                        urge = gain + _SLACK - (best.amount - gain)
                        if urge > 0:
                            yield urge * best.share * node.reach, node, best.card, best.share, result

    def _curve(self, node: Node) -> Curve:
        if node.curve:
            return node.curve
        base, left = node.haul.worth, node.actions - 1
        for gain in node.gains:
            amount, card = gain.amount, gain.card
            curves, guess = [], True
            if left and len(self._nodes) > 1:
                for _, result, _ in gain.actions:
                    if child := self._nodes.get((result, left)):
                        curves.append(self._curve(child))
                        guess = guess and result.worth - base < amount
            if guess and amount > 0:
                curves.append(self._beyond(node, base + amount, frozenset((gain.need,)), left))
            if curves:
                node.lines.append((gain.share, card, list(map(max, *curves)) if len(curves) > 1 else curves[0]))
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
            curve.append(max(base, min(passing + added / max(size, mass), self._hauls.win)))
        return curve

    def _beyond(self, node: Node, worth: float, met: frozenset[object], actions: int) -> Curve:
        """The curve of a haul of that worth that is not expanded, from the gains of one that is."""
        room = self._room(node, worth)
        return [worth + room * extra for extra in self._tail(node, met, actions)]

    def _room(self, node: Node, worth: float) -> float:
        """The share of the node's gains that is left to a better haul. Two ways to win are no more than one."""
        left, whole = self._hauls.win - worth, self._hauls.win - node.haul.worth
        return 0.0 if left <= 0 else left / whole if left < whole else 1.0

    def _tail(self, node: Node, met: frozenset[object], actions: int) -> Curve:
        """What so many actions would add if the node's gains, but for needs already met, were all to be had."""
        if not actions:
            return [0.0] * (self.draws + 1)
        if known := node.tails.get((met, actions)):
            return known
        gains = [gain for gain in node.gains if gain.amount > 0 and gain.need not in met]
        fewer, tail = self._tail(node, met, actions - 1), [0.0]
        for later, size in enumerate(self._sizes):
            passing, added, mass = tail[later], 0.0, 0.0
            bar = passing - fewer[later]
            room = _OVERLAP * self._room(node, node.haul.worth + fewer[later])
            for gain in gains:
                better = room * gain.amount - bar
                if better <= 0:
                    break
                added += gain.share * better
                mass += gain.share
            for threat in node.threats:
                added += threat.share * (threat.outcome(0.0, passing) - passing)
                mass += threat.share
            tail.append(max(0.0, passing + added / max(size, mass)))
        node.tails[met, actions] = tail
        return tail
