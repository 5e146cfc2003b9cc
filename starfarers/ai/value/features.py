"""Two players as rows of small numbers for the network. Each row tells of one player, and reads no card's id."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from starfarers.ai.value.galaxy import USUAL_PRICE, demands, galaxy_of, income, outlets
from starfarers.engine.model.cards import CardSet, Numbers
from starfarers.engine.model.pieces import ASTRO, FRIEND, HERO, MODULES, NOTHING, ORE, SCIENCE, TOP_LEVEL, Module, Stock
from starfarers.engine.model.player import Fit, Player, capacities, forced_purchases
from starfarers.engine.model.position import Position
from starfarers.engine.rules.scoring import score, titles
from starfarers.engine.rules.shipyard import open_orders

Rows = NDArray[np.uint8]
_FURTHEST = 9
LEVEL_LEAD = 4
"""How a tie in fame or friendship is written, since rows hold nothing negative."""


def _upto(top: int) -> tuple[int, ...]:
    return tuple(range(top + 1))


# Name, columns, and knots: each column feeds one input for each stretch between two knots.
LAYOUT: tuple[tuple[str, int, tuple[int, ...]], ...] = (
    ("dials", 6, _upto(4)),
    ("astro", 1, (0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 22, 30, 60)),
    ("rival_has", 5, _upto(1)),
    ("ships", 2, _upto(2)),
    ("gear", 2, _upto(6)),
    ("modules", 6, _upto(2)),
    ("upgradable", 6, _upto(1)),
    ("lost_upgrades", 6, _upto(1)),
    ("upgrades", 2, _upto(4)),
    ("contested", 1, _upto(2)),
    ("forced", 2, _upto(2)),
    ("bay", 1, ()),
    ("income", 5, (0, 4, 8)),
    ("any_income", 1, (4, 8, 12)),
    ("supplied", 5, _upto(1)),
    ("outposts", 4, _upto(1)),
    ("to_go", 1, _upto(_FURTHEST)),
    ("rival_to_go", 1, (1, 2, 3, 5, 9)),
    ("title_points", 2, _upto(5)),
    ("title_leads", 2, (1, 2, 3, 4, 5, 6, 7)),
    ("titles", 4, _upto(1)),
    ("colonies_by_sector", 4, ()),
    ("best_colonies", 1, (0, 8, 16, 32)),
    ("colonies_left", 1, (0, 1, 2, 3, 6)),
    ("posts_by_sector", 4, ()),
    ("best_posts", 1, (0, 8, 16, 32)),
    ("posts_left", 1, (0, 1, 3, 6)),
    ("colonies_coming", 1, (0, 3)),
    ("reserve", 1, (8, 16, 22, 27, 31)),
    ("unseen", 1, (0, 15, 40)),
    ("prices", 12, (0, 30)),
    ("prey", 2, (0, 8, 32)),
    ("more_prey", 1, (0, 12)),
    ("danger", 1, (0, 16, 48)),
    ("wanted", 6, _upto(2)),
    ("wanted_astro", 1, (0, 6, 10)),
    ("rewards", 3, _upto(2)),
    ("gear_lacking", 2, _upto(2)),
    ("council", 1, (0, 3, 6, 9)),
    # The rest is worked out from the columns above, for a whole batch at once.
    ("missing", 4, _upto(3)),
    ("unobtainable", 4, _upto(2)),
    ("affordable", 4, _upto(1)),
    ("ready", 7, _upto(1)),
    ("prospects", 3, (0, 15, 30, 60, 120)),
    ("cargo", 1, (0, 3, 6, 10, 16)),
    ("roll", 1, _upto(3)),
)
_ENDS = np.cumsum([count for _, count, _ in LAYOUT]).tolist()
AT = {name: slice(end - count, end) for (name, count, _), end in zip(LAYOUT, _ENDS, strict=True)}
WIDTH: int = _ENDS[-1]
TO_GO, RIVAL_TO_GO, ROLL = AT["to_go"].start, AT["rival_to_go"].start, AT["roll"].start
_BLANK = bytes(WIDTH - AT["missing"].start)
_WANTED = slice(AT["wanted"].start, AT["wanted_astro"].stop)
_GOALS = (("module", TOP_LEVEL), ("module", 1), ("colony_ship", 1), ("trade_ship", 1))
_FORCED = AT["forced"].start
_EVERY_RESOURCE = np.ones(SCIENCE, np.float32)
_ZERO, _USUAL_PRICE = np.float32(0), np.float32(USUAL_PRICE)
_NOTHING_TO_FORCE = bytes(SCIENCE)


@lru_cache(maxsize=1 << 14)
def _hardware(numbers: Numbers, fit: Fit, rival_modules: tuple[int, ...], rival_forced: int) -> bytes:
    upgrades = {order.part for order in open_orders(fit, rival_modules) if order.level == TOP_LEVEL}
    upgradable = [module in upgrades for module in MODULES]
    lost = [level == TOP_LEVEL for level in rival_modules]
    unclaimed = len(Module) - sum(lost) - fit.modules.count(TOP_LEVEL)
    contested = sum([rival_modules[module] > 0 for module in MODULES if upgradable[module]])
    races = sum(upgradable), unclaimed, contested
    forced, bay = forced_purchases(numbers, fit), capacities(numbers, fit)[ORE]
    gear = sum(fit.boosters), sum(fit.cannons)
    return bytes(
        [fit.colony_ships, fit.trade_ships, *gear, *fit.modules, *upgradable, *lost, *races, forced, rival_forced, bay]
    )


def _to_go(cards: CardSet, player: Player, rival: Player) -> int:
    return cards.numbers.victory_points - sum(score(cards, player, rival).values())


@lru_cache(maxsize=1 << 15)
def _standings(cards: CardSet, player: Player, rival: Player, head_start: int) -> list[bytes]:
    """The race for points and titles, as the player sees it and as the rival does."""
    sides = []
    for own, other in ((player, rival), (rival, player)):
        to_go, held = _to_go(cards, own, other), titles(cards, own, other)
        sides.append((max(to_go - head_start, to_go > 0), own.fame, own.friendship, HERO in held, FRIEND in held))
    rows = [
        (own[0], other[0], *own[1:3], *[own[at] - other[at] + LEVEL_LEAD for at in (1, 2)], *own[3:], *other[3:])
        for own, other in (sides, sides[::-1])
    ]
    return [bytes([min(max(count, 0), 255) for count in row]) for row in rows]


@lru_cache(maxsize=1 << 15)
def _cargo(stock: Stock) -> tuple[bytes, bytes]:
    return bytes([*stock[:ASTRO], min(stock[ASTRO], 255)]), bytes([held > 0 for held in stock[:SCIENCE]])


class Encoder:
    """Writes rows for players as they might become in the plan of one turn."""

    def __init__(self, position: Position) -> None:
        self._cards, numbers = position.cards, position.cards.numbers
        self._galaxy = galaxy_of(position.cards, position.sectors, position.pool, position.reserve)
        self._missions, self._to_come = position.missions, len(position.council)
        self._costs = np.array([numbers.costs[goal][:SCIENCE] for goal in _GOALS], np.float32)[:, :, None]
        # The network has never been further from the win than this, so a longer game is shown to it as a shorter one.
        to_go = [_to_go(position.cards, player, player) for player in position.players]
        self._head_start = max(min(max(to_go) - _FURTHEST, min(to_go) - _FURTHEST // 2), 0)
        self._parts: dict[object, tuple[bytes, bytes, int, int]] = {}

    def encode(self, pairs: Sequence[tuple[Player, Player]]) -> tuple[Rows, NDArray[np.intp]]:
        """The distinct rows, and for each pair of the player on turn and the rival, which two rows are theirs."""
        seen: dict[bytes, int] = {}
        index = []
        for player, rival in pairs:
            key = player.with_stock(NOTHING), rival.with_stock(NOTHING)
            parts = self._parts.get(key)
            if parts is None:
                parts = self._parts[key] = self._parts_of(*key)
            mine, theirs, i_force, they_force = parts
            (my_stock, i_have), (their_stock, they_have) = _cargo(player.stock), _cargo(rival.stock)
            index.append(seen.setdefault(my_stock + (they_have if i_force else _NOTHING_TO_FORCE) + mine, len(seen)))
            index.append(
                seen.setdefault(their_stock + (i_have if they_force else _NOTHING_TO_FORCE) + theirs, len(seen))
            )
        rows = np.frombuffer(bytearray().join(seen), np.uint8).reshape(-1, WIDTH)
        self._derive(rows)
        return rows, np.array(index).reshape(-1, 2)

    def _parts_of(self, player: Player, rival: Player) -> tuple[bytes, bytes, int, int]:
        """The part of both rows that does not depend on stock, and each player's forced purchases."""
        numbers, galaxy = self._cards.numbers, self._galaxy
        sites, standings = galaxy.sites(player), _standings(self._cards, player, rival, self._head_start)
        mine, theirs = [
            _hardware(numbers, own.fit, other.fit.modules, forced_purchases(numbers, other.fit))
            + income(numbers, own.colonies)
            + outlets(own.posts)
            + standing
            + sites
            + galaxy.pirates(player.pirates, sum(own.fit.cannons))
            + demands(self._missions, player.missions, sum(own.fit.boosters), sum(own.fit.cannons), self._to_come)
            + _BLANK
            for own, other, standing in ((player, rival, standings[0]), (rival, player, standings[1]))
        ]
        return mine, theirs, forced_purchases(numbers, player.fit), forced_purchases(numbers, rival.fit)

    def _derive(self, rows: Rows) -> None:
        """Fills in rough guides to what the stock is good for. The network learns how far to trust them."""
        # With a row of this table for each column, every slice below is contiguous.
        known = np.ascontiguousarray(rows.T, np.float32)
        cargo = known[:SCIENCE]
        lacking = np.maximum(self._costs - cargo, _ZERO)
        unsupplied = lacking - lacking * known[AT["supplied"]]
        missing = _EVERY_RESOURCE @ lacking
        forced = np.minimum(_EVERY_RESOURCE @ (unsupplied * known[AT["rival_has"]]), known[_FORCED])
        unobtainable = _EVERY_RESOURCE @ unsupplied - forced
        affordable = (unobtainable == _ZERO) & (_USUAL_PRICE * missing - forced <= known[ASTRO])
        wanted = known[_WANTED]
        ready = np.logical_and(known[: ASTRO + 1] >= wanted, wanted)

        ships, bargains = np.minimum(known[AT["ships"]], 1), self._galaxy.bargains
        buying = bargains[:, :SCIENCE] @ np.minimum(known[AT["bay"]] - cargo, 2)
        selling = bargains[:, ASTRO:] @ known[:ASTRO]
        settling = 3 * ships[0] * known[AT["colonies_by_sector"]] + ships[1] * known[AT["posts_by_sector"]]
        by_sector = np.array((2 * buying, 4 * selling, buying + selling + settling))
        prospects = np.minimum(np.maximum.reduce(by_sector, axis=1), 255)
        derived = (missing, unobtainable, affordable, ready, prospects, _EVERY_RESOURCE[None] @ cargo)
        rows[:, AT["missing"].start : ROLL] = np.concatenate(derived).T
