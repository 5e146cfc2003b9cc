"""What the sectors have to offer, as far as one seat knows, summed up for the network."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from starfarers.ai.value.layout import USUAL_PRICE, Floats
from starfarers.engine.kinds.catalogue import site_for
from starfarers.engine.kinds.pirate import win_chance
from starfarers.engine.model.cards import Anomaly, Card, CardSet, Colony, Damage, Haven, Market, Pirate
from starfarers.engine.model.pieces import DIALS, SECTORS, SHIPS
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Sector


def _market_traits(card: Card) -> list[float]:
    """How good the card is for buying each kind, how good for selling each, and whether it offers each at all."""
    terms = card.terms if isinstance(card, Market) else None
    if terms is None:
        return [0.0] * (3 * len(DIALS))
    share = 0.4 if terms.limit else 1.0
    cheap = share * terms.buy * min(max(USUAL_PRICE + 1.5 - terms.price, 0), 4)
    dear = share * terms.sell * min(max(terms.price - USUAL_PRICE + 0.5, 0), 4)
    offered = terms.buy * (0.6 if terms.limit else 1.0)
    return [worth * (kind in terms.kinds) for worth in (cheap, dear, offered) for kind in DIALS]


class _Deck:
    """A set of cards, sorted by what the network is told of them."""

    def __init__(self, cards: CardSet) -> None:
        self.index = {card: number for number, card in enumerate(cards.cards)}
        self.markets = np.array([_market_traits(card) for card in cards.cards], np.float32)
        self.sites = [[card for card in cards.cards if site_for(card) is ship] for ship in SHIPS]
        self.pirates = [card for card in cards.cards if isinstance(card, Pirate)]
        self.anomalies: list[Card] = [card for card in cards.cards if isinstance(card, Anomaly)]
        self.havens: list[Card] = [card for card in cards.cards if isinstance(card, Haven)]


_deck_of = lru_cache(maxsize=8)(_Deck)


def as_bytes(numbers: list[float], scale: float = 1.0) -> bytes:
    """Scaled, rounded, and held to what a byte can say."""
    counts = [int(scale * number + 0.5) for number in numbers]
    return bytes([0 if count < 0 else 255 if count > 255 else count for count in counts])


def _array_bytes(numbers: Floats) -> bytes:
    return bytes(np.minimum(numbers + 0.5, 255).astype(np.uint8).tobytes())


class Galaxy:
    """The cards of one position. A plan may take some of them; those that a player holds no longer count."""

    def __init__(
        self, cards: CardSet, sectors: tuple[Sector, ...], pool: tuple[Card, ...], reserve: tuple[Card, ...]
    ) -> None:
        self._numbers, self._reserve, self._unseen = cards.numbers, reserve, len(pool)
        self._deck = deck = _deck_of(cards)
        self._sector_of = {card: number for number, sector in enumerate(sectors) for card in sector.cards}
        self._pool = frozenset(pool)
        self._undealt = [sector.undealt / max(len(pool), 1) for sector in sectors]
        shares = np.zeros((len(deck.index), SECTORS), np.float32)
        shares[[deck.index[card] for card in pool]] = self._undealt
        shares[[deck.index[card] for card in self._sector_of], list(self._sector_of.values())] = 1
        markets = shares.T @ deck.markets
        bargains, offers = markets[:, : 2 * len(DIALS)], markets[:, 2 * len(DIALS) :]
        self.anomalies, self.havens = self.spread(deck.anomalies), self.spread(deck.havens)
        self._markets = as_bytes([max(self.anomalies)], 8) + b"".join(
            [_array_bytes(table) for table in (4 * bargains.max(axis=0), 16 * bargains, 8 * offers)]
        )
        self._sites: dict[object, bytes] = {}
        self._prey: dict[object, bytes] = {}

    def holds(self, card: Card) -> bool:
        return card in self._sector_of or card in self._pool

    def spread(self, cards: Iterable[Card]) -> list[float]:
        """How many of the cards each sector is expected to hold."""
        counts, unseen = [0.0] * SECTORS, 0
        for card in cards:
            if card in self._sector_of:
                counts[self._sector_of[card]] += 1
            elif card in self._pool:
                unseen += 1
        return [counts[sector] + unseen * self._undealt[sector] for sector in range(SECTORS)]

    def sites(self, player: Player) -> bytes:
        """Colonies and post sites: in each sector, in the best one and in all. What is to come, and the markets."""
        key = player.colonies, player.posts, player.pirates
        if key not in self._sites:
            held: set[Card] = {*player.colonies, *player.posts, *player.pirates}
            counts: list[float] = []
            for cards in self._deck.sites:
                left = [card for card in cards if card not in held and self.holds(card)]
                by_sector = [8 * count for count in self.spread(left)]
                counts += [*by_sector, max(by_sector), len(left)]
            reserve = self._reserve[sum([self.holds(card) for card in held]) :]
            counts += [sum([isinstance(card, Colony) for card in reserve[:8]]), len(reserve), self._unseen]
            self._sites[key] = as_bytes(counts) + self._markets
        return self._sites[key]

    def pirates(self, beaten: tuple[Pirate, ...], cannons: int) -> bytes:
        """The prey in each sector, in the best and in all, the prey for one more cannon, and the danger."""
        key = beaten, cannons
        if key not in self._prey:
            by_sector, better, danger = [0.0] * SECTORS, 0.0, 0.0
            for pirate in self._deck.pirates:
                if self.holds(pirate) and pirate not in beaten:
                    chance = win_chance(self._numbers, cannons, pirate.strength)
                    for sector, share in enumerate(self.spread((pirate,))):
                        by_sector[sector] += chance * share
                    better += win_chance(self._numbers, cannons + 1, pirate.strength) - chance
                    danger += (1 - chance) * (0.5 if pirate.damage is Damage.NONE else 1)
            self._prey[key] = as_bytes([*by_sector, max(by_sector), sum(by_sector), better, danger], 8)
        return self._prey[key]


galaxy_of = lru_cache(maxsize=128)(Galaxy)
"""Most decisions of a turn see the same one."""
