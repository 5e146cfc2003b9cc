"""Two players as rows of small numbers for the network. Each row tells of one player, and reads no card's id."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from starfarers.ai.galaxy import Galaxy, income, outlets
from starfarers.engine.cards import Numbers
from starfarers.engine.commerce import forced_purchases
from starfarers.engine.player import Fit, Player, capacities
from starfarers.engine.position import Position
from starfarers.engine.scoring import holds_title, score
from starfarers.engine.shipyard import open_orders
from starfarers.engine.things import ASTRO, MODULES, ORE, SCIENCE, TOP_LEVEL, Module, Stock

Rows = NDArray[np.uint8]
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
    ("forced", 2, _upto(2)),
    ("bay", 1, ()),
    ("income", 5, (0, 4, 8)),
    ("any_income", 1, (4, 8, 12)),
    ("supplied", 5, _upto(1)),
    ("outposts", 4, _upto(1)),
    ("to_go", 1, _upto(9)),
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
_BY_GOAL = np.repeat(np.eye(len(_GOALS), dtype=np.float32), SCIENCE, axis=0)
_EACH_GOAL = np.tile(np.arange(SCIENCE), len(_GOALS))
_GOAL_COLUMNS = np.array([_EACH_GOAL + AT[name].start for name in ("dials", "supplied", "rival_has")])
_NOTHING_TO_FORCE = bytes(SCIENCE)


@lru_cache(maxsize=1 << 14)
def _hardware(numbers: Numbers, fit: Fit, rival_modules: tuple[int, ...], rival_forced: int) -> bytes:
    upgrades = {order.part for order in open_orders(fit, rival_modules) if order.level == TOP_LEVEL}
    upgradable = [module in upgrades for module in MODULES]
    lost = [level == TOP_LEVEL for level in rival_modules]
    unclaimed = len(Module) - sum(lost) - fit.modules.count(TOP_LEVEL)
    forced, bay = forced_purchases(numbers, fit), capacities(numbers, fit)[ORE]
    gear = sum(fit.boosters), sum(fit.cannons)
    return bytes(
        [*fit[:2], *gear, *fit.modules, *upgradable, *lost, sum(upgradable), unclaimed, forced, rival_forced, bay]
    )


@lru_cache(maxsize=1 << 15)
def _cargo(stock: Stock) -> tuple[bytes, bytes]:
    return bytes([*stock[:ASTRO], min(stock[ASTRO], 255)]), bytes([held > 0 for held in stock[:SCIENCE]])


class Encoder:
    """Writes rows for players as they might become in the course of one turn."""

    def __init__(self, position: Position) -> None:
        self._numbers = numbers = position.cards.numbers
        self._galaxy = Galaxy(position)
        self._costs = np.array([numbers.costs[goal][:SCIENCE] for goal in _GOALS], np.float32).ravel()
        self._estates: dict[object, tuple[bytes, bytes, int, int]] = {}

    def encode(self, pairs: Sequence[tuple[Player, Player]]) -> tuple[Rows, NDArray[np.intp]]:
        """The distinct rows, and for each pair of the player on turn and the rival, which two rows are theirs."""
        seen: dict[bytes, int] = {}
        index = []
        for player, rival in pairs:
            key = player[1:], rival[1:]
            estates = self._estates.get(key)
            if estates is None:
                estates = self._estates[key] = self._estates_of(player, rival)
            mine, theirs, i_force, they_force = estates
            (my_stock, i_have), (their_stock, they_have) = _cargo(player.stock), _cargo(rival.stock)
            index.append(seen.setdefault(my_stock + (they_have if i_force else _NOTHING_TO_FORCE) + mine, len(seen)))
            index.append(
                seen.setdefault(their_stock + (i_have if they_force else _NOTHING_TO_FORCE) + theirs, len(seen))
            )
        rows = np.frombuffer(bytearray().join(seen), np.uint8).reshape(-1, WIDTH)
        self._derive(rows)
        return rows, np.array(index).reshape(-1, 2)

    def _estates_of(self, player: Player, rival: Player) -> tuple[bytes, bytes, int, int]:
        """The part of both rows that does not depend on stock, and each player's forced purchases."""
        numbers, galaxy, sides = self._numbers, self._galaxy, (player, rival)
        forced = [forced_purchases(numbers, side.fit) for side in sides]
        to_go = [max(numbers.victory_points - sum(score(numbers, *pair)), 0) for pair in (sides, sides[::-1])]
        points = [(side.fame, side.friendship) for side in sides]
        titles = [[holds_title(numbers, *pair) for pair in zip(*both, strict=True)] for both in (points, points[::-1])]
        sites, estates = galaxy.sites(player), []
        for me, side in enumerate(sides):
            fit, other = side.fit, 1 - me
            boosters, cannons = sum(fit.boosters), sum(fit.cannons)
            leads = [max(own - theirs + LEVEL_LEAD, 0) for own, theirs in zip(points[me], points[other], strict=True)]
            standing = (to_go[me], to_go[other], *points[me], *leads, *titles[me], *titles[other])
            parts = (
                _hardware(numbers, fit, sides[other].fit.modules, forced[other]),
                income(numbers, side.colonies),
                outlets(side.posts),
                bytes(standing if max(standing) < 256 else [min(count, 255) for count in standing]),
                sites,
                galaxy.pirates(player.pirates, cannons),
                galaxy.missions(player.missions, boosters, cannons),
                _BLANK,
            )
            estates.append(b"".join(parts))
        return estates[0], estates[1], forced[0], forced[1]

    def _derive(self, rows: Rows) -> None:
        """Fills in rough guides to what the stock is good for. The network learns how far to trust them."""
        known = rows.astype(np.float32)
        held, supplied, forcible = known.take(_GOAL_COLUMNS, axis=1).transpose(1, 0, 2)
        lacking = np.maximum(self._costs - held, 0)
        unsupplied = lacking - lacking * supplied
        missing = lacking @ _BY_GOAL
        forced = np.minimum((unsupplied * forcible) @ _BY_GOAL, known[:, AT["forced"]][:, :1])
        unobtainable = unsupplied @ _BY_GOAL - forced
        rows[:, AT["missing"]] = missing
        rows[:, AT["unobtainable"]] = unobtainable
        rows[:, AT["affordable"]] = (unobtainable == 0) & (3 * missing - forced <= known[:, AT["astro"]])
        wanted = known[:, _WANTED]
        rows[:, AT["ready"]] = (known[:, : ASTRO + 1] >= wanted) & (wanted > 0)

        cargo, ships, bargains = known[:, :SCIENCE], np.minimum(known[:, AT["ships"]], 1), self._galaxy.bargains
        buying = np.minimum(known[:, AT["bay"]] - cargo, 2) @ bargains[:SCIENCE]
        selling = known[:, AT["dials"]] @ bargains[ASTRO:]
        settling = (
            3 * ships[:, :1] * known[:, AT["colonies_by_sector"]] + ships[:, 1:] * known[:, AT["posts_by_sector"]]
        )
        prospects = np.array((2 * buying, 4 * selling, buying + selling + settling))
        rows[:, AT["prospects"]] = np.minimum(prospects.transpose(2, 1, 0).copy().max(axis=0), 255)
        rows[:, AT["cargo"].start] = cargo.sum(axis=1)
