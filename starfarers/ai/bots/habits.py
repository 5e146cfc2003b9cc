"""How a rival falls short as a person does: what it forgets, overlooks and is too fond of."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby
from random import Random

import numpy as np

from starfarers.ai.bots.rivals import TASTES
from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.features import Pair
from starfarers.ai.value.layout import Stage
from starfarers.ai.value.network import PRIZE, WORTH
from starfarers.engine.model.cards import Market, Sighting
from starfarers.engine.model.pieces import KIND_BY_NAME, SUN, UNITS
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import DEAL_VERBS, Step, Verb, deal, parse
from starfarers.engine.views.secrets import undealt
from starfarers.engine.views.view import View

_RECENT_STEPS = 120


def forgetful(position: Position, share: float, key: str) -> Position:
    """The position with some sectors, and some cards of the others, back in the pool as if never seen."""
    position, flight, random = position.copy(), position.flight, Random(key)
    in_sight = {*flight.top, *flight.bottom, *flight.scanned, *[visit.card for visit in flight.row]} if flight else ()
    hazy = [sector for sector in position.sectors if random.random() < share / 2]
    lost = {card for card in position.cards.cards if random.random() < share / (2 - share)}
    lost = lost.union(*[sector.cards for sector in hazy]).difference(in_sight)
    dealt = frozenset([card for sector in position.sectors for card in sector.cards])
    position.sectors, position.pool = undealt(position.sectors, position.pool, dealt & lost)
    if position.flight:
        position.flight.pile = tuple([card for card in position.flight.pile if card not in lost])
    return position


class Inclined(Appraiser):
    """Adds a rival's tastes to every worth, so that whatever it does has the same motives all through the turn."""

    def __init__(self, position: Position, tastes: Mapping[str, float]) -> None:
        super().__init__(position)
        self.prize, _cost, self.turn = self.stakes(position)
        self._tastes = [(TASTES[name], self.turn * weight) for name, weight in tastes.items()]
        self._seat, self._on_turn = position.actor, position.actor is position.active
        self._usual = self._fondness(position.players[position.actor])
        self._opening = not position.turn

    def _fondness(self, player: Player) -> float:
        return sum([weight * count(player) for count, weight in self._tastes])

    def worths(self, pairs: Sequence[Pair], stage: Stage, rolls: Sequence[int] = ()) -> list[float]:
        if not self._tastes:
            return super().worths(pairs, stage, rolls)
        # The opening is appraised as if Sun had just ended a turn.
        first = self._seat is SUN if self._opening else self._on_turn
        likings = [(self._fondness(pair[not first]) - self._usual) * (1 if first else -1) for pair in pairs]
        forecasts = self.forecasts(pairs, stage, rolls)
        # Tastes fade as the win comes near, and never outweigh it.
        gap = forecasts[:, PRIZE] - forecasts[:, WORTH]
        worths: list[float] = (forecasts[:, WORTH] + np.clip(likings, -gap, gap / 2)).tolist()
        return worths


def overlooked(position: Position, move: Step, chance: float, key: str) -> bool:
    """Whether the place of a deal does not come to mind this turn."""
    if move.verb not in DEAL_VERBS and move.verb is not Verb.FORCE:
        return False
    place = position.flying.here.id if position.flight else move.subject if move.verb is Verb.POST else "trade"
    return Random(f"{key} {place}").random() < chance


def _deals(steps: list[str], position: Position) -> Iterator[tuple[Step, int]]:
    """The deals of the player on turn, in this turn and their last, each with its price."""
    place = None
    turns = [list(turn) for done, turn in groupby(steps[-_RECENT_STEPS:], "done".__eq__) if not done]
    for text in chain(*turns[-3::2] if len(turns) > 2 else turns[-1:]):
        verb, _space, subject = text.partition(" ")
        if verb == Verb.DRAW:
            place = position.cards.card_by_id.get(subject)
        elif verb in DEAL_VERBS or verb == Verb.FORCE:
            yield _priced(position, parse(text), place)


def _priced(position: Position, move: Step, here: Sighting | None) -> tuple[Step, int]:
    if move.verb is Verb.FORCE:
        return deal(True, UNITS[KIND_BY_NAME[move.subject]]), position.cards.numbers.forced_price
    market = position.cards.card_by_id[move.subject] if move.subject else here
    return move, market.terms.price if isinstance(market, Market) and market.terms else 0


def undoes_a_deal(view: View, move: Step) -> bool:
    """Whether it sells what has just been bought for more, or buys back what has just been sold for less."""
    position = view.position
    if move.verb not in DEAL_VERBS:
        return False
    move, price = _priced(position, move, position.flight.here if position.flight else None)
    return any(
        (price < paid and any(map(min, move.gives, earlier.gets)))
        or (price > paid and any(map(min, move.gets, earlier.gives)))
        for earlier, paid in _deals(view.steps, position)
    )
