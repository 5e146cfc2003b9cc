"""What the sectors and the council have to offer, as far as one seat knows, summed up for the network."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from starfarers.engine.kinds.catalogue import site_for
from starfarers.engine.kinds.pirate import win_chance
from starfarers.engine.model.cards import Card, CardSet, Colony, Damage, Market, Mission, Numbers, Pirate
from starfarers.engine.model.pieces import DIALS, KINDS, RESOURCES, SECTORS, Ship
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Sector

Floats = NDArray[np.float32]

USUAL_PRICE = 3
"""What a resource or a science is worth in Astro, roughly."""


def _bargains(card: Card) -> list[float]:
    """How good the card is for buying each kind, then for selling each."""
    terms = card.terms if isinstance(card, Market) else None
    if terms is None:
        return [0.0] * (2 * len(DIALS))
    share = 0.4 if terms.limit else 1.0
    cheap = share * terms.buy * min(max(USUAL_PRICE + 1.5 - terms.price, 0), 4)
    dear = share * terms.sell * min(max(terms.price - USUAL_PRICE + 0.5, 0), 4)
    return [worth * (kind in terms.kinds) for worth in (cheap, dear) for kind in DIALS]


@lru_cache(maxsize=4)
def _traits(cards: CardSet) -> tuple[dict[Card, int], Floats, dict[Ship | None, list[Card]], list[Pirate]]:
    sites = {ship: [card for card in cards.cards if site_for(card) is ship] for ship in (*Ship, None)}
    pirates = [card for card in cards.cards if isinstance(card, Pirate)]
    index = {card: number for number, card in enumerate(cards.cards)}
    return index, np.array([_bargains(card) for card in cards.cards], np.float32), sites, pirates


def _byte(number: float) -> int:
    return min(round(number), 255)


class Galaxy:
    """The cards of one position. A plan may take some of them; those that a player holds no longer count."""

    def __init__(
        self, cards: CardSet, sectors: tuple[Sector, ...], pool: tuple[Card, ...], reserve: tuple[Card, ...]
    ) -> None:
        self._numbers, self._pool, self._reserve = cards.numbers, pool, reserve
        index, bargains, sites, pirates = _traits(cards)
        shares = np.zeros((len(index), SECTORS), np.float32)
        if pool:
            unseen = [sector.undealt / len(pool) for sector in sectors]
            shares[[index[card] for card in pool]] = unseen
        for number, sector in enumerate(sectors):
            shares[[index[card] for card in sector.cards], number] = 1
        self.bargains: Floats = shares.T @ bargains
        """By sector: how good it is for buying each kind, then for selling each."""
        self._prices = bytes(map(_byte, (4 * self.bargains.max(axis=0)).tolist()))
        rows = shares.tolist()
        self._shares = {card: rows[at] for card, at in index.items() if any(rows[at])}
        self._sites = [[card for card in sites[ship] if card in self._shares] for ship in Ship]
        self._pirates = [card for card in pirates if card in self._shares]
        self._cache: dict[object, bytes] = {}

    def sites(self, player: Player) -> bytes:
        """Colonies and post sites: in each sector, in the best one and in all. Then what is still to come."""
        key = player.colonies, player.posts, player.pirates
        if key not in self._cache:
            held = {*player.colonies, *player.posts, *player.pirates}
            counts: list[int] = []
            for cards in self._sites:
                left = [self._shares[card] for card in cards if card not in held]
                by_sector = [_byte(8 * sum(shares)) for shares in zip(*left, strict=True)] or [0] * SECTORS
                counts += (*by_sector, max(by_sector), _byte(len(left)))
            reserve = self._reserve[len(held & self._shares.keys()) :]
            coming = sum([isinstance(card, Colony) for card in reserve[:8]])
            counts += (coming, _byte(len(reserve)), _byte(len(self._pool)))
            self._cache[key] = bytes(counts) + self._prices
        return self._cache[key]

    def pirates(self, beaten: tuple[Pirate, ...], cannons: int) -> bytes:
        """The prey in the best sector and in all, the prey for one more cannon, and the danger."""
        key = beaten, cannons
        if key not in self._cache:
            numbers, by_sector, better, danger = self._numbers, [0.0] * SECTORS, 0.0, 0.0
            for pirate in self._pirates:
                if pirate not in beaten:
                    chance = win_chance(numbers, cannons, pirate.strength)
                    by_sector = [
                        prey + chance * share for prey, share in zip(by_sector, self._shares[pirate], strict=True)
                    ]
                    better += win_chance(numbers, cannons + 1, pirate.strength) - chance
                    danger += (1 - chance) * (0.5 if pirate.damage is Damage.NONE else 1)
            self._cache[key] = bytes([_byte(8 * count) for count in (max(by_sector), sum(by_sector), better, danger)])
        return self._cache[key]


galaxy_of = lru_cache(maxsize=8)(Galaxy)
"""Most decisions of a turn see the same one."""


@lru_cache(maxsize=4096)
def demands(
    missions: tuple[Mission, ...], done: tuple[Mission, ...], boosters: int, cannons: int, to_come: int
) -> bytes:
    """What the open missions ask of each kind, the gear that they lack, and the rewards within reach."""
    wanted, gifts, fame, points, more_boosters, more_cannons = [0] * len(KINDS), 0, 0, 0, 0, 0
    for mission in missions:
        if mission in done:
            to_come -= 1
        elif mission.booster_points > boosters or mission.cannon_points > cannons:
            more_boosters = max(more_boosters, mission.booster_points - boosters)
            more_cannons = max(more_cannons, mission.cannon_points - cannons)
        else:
            wanted = list(map(max, wanted, mission.pay))
            gifts += not any(mission.pay)
            fame += mission.reward.fame
            points += mission.reward.vp
    return bytes(map(_byte, (*wanted, gifts, fame, points, more_boosters, more_cannons, max(to_come, 0))))


@lru_cache(maxsize=4096)
def income(numbers: Numbers, colonies: tuple[Colony, ...]) -> bytes:
    """In twelfths of a roll: how often each resource can be produced, and how often any is."""
    die = numbers.yellow_die
    made = [{colony.face for colony in colonies if colony.resource is kind} for kind in RESOURCES]
    return bytes([12 * sum(face in faces for face in die) // len(die) for faces in (*made, set().union(*made))])


@lru_cache(maxsize=4096)
def outlets(posts: tuple[Market, ...]) -> bytes:
    """The kinds that the posts supply without limit, and the posts with other terms."""
    deals = [post.terms for post in posts if post.terms]
    supplied = [any(terms.buy and not terms.limit and kind in terms.kinds for terms in deals) for kind in RESOURCES]
    others = [(terms.buy, terms.kinds[0] in RESOURCES) for terms in deals if terms.limit]
    return bytes([*supplied, *[others.count((buy, wares)) for buy in (True, False) for wares in (True, False)]])
