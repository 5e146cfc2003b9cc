"""Pairs of players as rows for the network, as they might become in the course of one turn."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from starfarers.ai.value.council import council_columns
from starfarers.ai.value.galaxy import as_bytes, galaxy_of
from starfarers.ai.value.guides import goal_costs, with_guides
from starfarers.ai.value.layout import (
    BELONGINGS_WIDTH,
    CARGO_WIDTH,
    CERTAIN,
    FURTHEST,
    LEVEL_SCORE,
    LEVEL_TITLE,
    NEXT_BUILDS,
    Batch,
    Stage,
)
from starfarers.engine.model.cards import Colony, Market, Numbers
from starfarers.engine.model.pieces import (
    ANALYSIS,
    ASTRO,
    FRIEND,
    HERO,
    MODULES,
    NOTHING,
    ORE,
    PASSENGER,
    RESOURCES,
    SCIENCE,
    TOP_LEVEL,
    Module,
    Stock,
)
from starfarers.engine.model.player import Fit, Player, cabins, capacities, copies, forced_purchases, sensor_range
from starfarers.engine.model.position import Position
from starfarers.engine.rules.shipyard import open_orders
from starfarers.engine.scenarios.registry import scenario_of

Pair = tuple[Player, Player]
"""The player on turn, then the rival."""

_ROLLS = [bytes([face]) for face in range(4)]
_TWO_AT_MOST = bytes([min(held, 2) for held in range(256)])
_OWNED_CARGO = np.dtype([("row", np.uint8, CARGO_WIDTH), ("owner", "<u4")])
_BARE = Fit(0, 0, (), (), (0,) * len(MODULES))


@lru_cache(maxsize=1 << 16)
def _modules(numbers: Numbers, modules: tuple[int, ...], omitted: tuple[Module, ...], rivals: tuple[int, ...]) -> bytes:
    """From `modules` to `bay`."""
    fit = replace(_BARE, modules=modules, omitted=omitted)
    buildable, upgradable = [False] * len(MODULES), [False] * len(MODULES)
    for order in open_orders(numbers, fit, rivals):
        if isinstance(order.part, Module):
            (upgradable if order.level == TOP_LEVEL else buildable)[order.part] = True
    lost, unclaimed, contested = [False] * len(MODULES), 0, 0
    for module in numbers.modules:
        if numbers.supply[module].levels == TOP_LEVEL:
            lost[module] = rivals[module] == TOP_LEVEL
            unclaimed += not lost[module] and modules[module] < TOP_LEVEL
            contested += upgradable[module] and rivals[module] > 0
    forced = [forced_purchases(numbers, each) for each in (fit, replace(fit, modules=rivals))]
    races = sum(upgradable), unclaimed, contested
    return bytes([*modules, *buildable, *upgradable, *lost, *races, *forced, capacities(numbers, fit)[ORE]])


@lru_cache(maxsize=1 << 16)
def _hardware(numbers: Numbers, fit: Fit, rival_modules: tuple[int, ...]) -> bytes:
    boosters, die = sum(fit.boosters), numbers.yellow_die
    flown = sum(die) / len(die) + boosters + sensor_range(numbers, fit)
    reach = int(CERTAIN * min(flown / numbers.sector_size, 1.0))
    builds = {order.build for order in open_orders(numbers, fit, rival_modules)}
    return (
        bytes([fit.colony_ships, fit.trade_ships, boosters, sum(fit.cannons)])
        + _modules(numbers, fit.modules, fit.omitted, rival_modules)
        + bytes([build in builds for build in NEXT_BUILDS])
        + bytes([reach, cabins(numbers, fit), numbers.cabin_size * copies(numbers, fit, PASSENGER)])
    )


@lru_cache(maxsize=1 << 14)
def _sources(numbers: Numbers, colonies: tuple[Colony, ...], posts: tuple[Market, ...]) -> bytes:
    """In twelfths of a roll, how often each resource can be produced and how often any is. Then what posts offer."""
    die = numbers.yellow_die
    made = [{colony.face for colony in colonies if colony.resource is kind} for kind in RESOURCES]
    income = [12 * sum([face in faces for face in die]) // len(die) for faces in (*made, set().union(*made))]
    by_face = [sum([colony.face == face for colony in colonies]) for face in (1, 2, 3)]
    deals = [post.terms for post in posts if post.terms]
    supplied = [any(terms.buy and not terms.limit and kind in terms.kinds for terms in deals) for kind in RESOURCES]
    others = [(terms.buy, terms.kinds[0] in RESOURCES) for terms in deals if terms.limit]
    outposts = [others.count((buy, wares)) for buy in (True, False) for wares in (True, False)]
    return as_bytes([*income, *by_face, *supplied, *outposts])


def _cargo(stock: Stock) -> tuple[bytes, bytes]:
    """For the player's own row, and for the rival's."""
    own = bytes(stock if stock[ASTRO] < 255 else (*stock[:ASTRO], 255))
    return own, own[:SCIENCE].translate(_TWO_AT_MOST)


class Query:
    """Positions on their way to the network, still as Python lists, so that those of many games can share a batch."""

    def __init__(self, numbers: Numbers, stage: Stage) -> None:
        self.numbers, self.stage = numbers, stage
        self.belongings: dict[bytes, bytes] = {}
        """Each row, with its number as bytes."""
        self.cargo: dict[bytes, int] = {}
        """Each row, followed by the number of its owner's belongings."""
        self.pairs: list[int] = []

    def owner(self, belongings: bytes) -> bytes:
        return self.belongings.setdefault(belongings, len(self.belongings).to_bytes(4, "little"))


def batch_of(queries: list[Query]) -> Batch:
    """The queries must be of one set of cards."""
    cargo = np.frombuffer(b"".join([b"".join(query.cargo) for query in queries]), _OWNED_CARGO)
    owned_rows = b"".join([b"".join(query.belongings) for query in queries])
    owners, pairs = cargo["owner"].astype(np.intp), np.array([row for query in queries for row in query.pairs])
    stages = np.empty(len(pairs) // 2, np.intp)
    rows = owned = paired = 0
    for query in queries:
        owners[rows : rows + len(query.cargo)] += owned
        pairs[paired : paired + len(query.pairs)] += rows
        stages[paired // 2 :] = query.stage
        rows, owned, paired = rows + len(query.cargo), owned + len(query.belongings), paired + len(query.pairs)
    belongings = np.frombuffer(owned_rows, np.uint8).reshape(-1, BELONGINGS_WIDTH)
    guided = with_guides(cargo["row"], belongings, owners, goal_costs(queries[0].numbers))
    return Batch(guided, belongings, owners, pairs.reshape(-1, 2), stages)


class Encoder:
    """Serves one turn: the sectors and the council are those of the position that it was made for."""

    def __init__(self, position: Position) -> None:
        self._position = position = position.copy()
        self._numbers = numbers = position.cards.numbers
        self._scenario = scenario = scenario_of(position.cards)
        self._galaxy = galaxy_of(position.cards, position.sectors, position.pool, position.reserve)
        # The network has never been further from the win than this, so a longer game is shown to it as a shorter one.
        to_go = [numbers.victory_points - scenario.points(numbers, player, player) for player in position.players]
        self._skipped = max(min(max(to_go) - FURTHEST, min(to_go) - FURTHEST // 2), 0)
        self.margin = self._to_go(scenario.points(numbers, position.rival, position.player)) if scenario.races else 255
        """By how much the player on turn could win in this turn."""
        self._sides: dict[Pair, list[bytes]] = {}
        self._races: dict[object, tuple[bytes, bytes]] = {}
        self._councils: dict[object, bytes] = {}

    def query(self, pairs: Sequence[Pair], stage: Stage, rolls: Sequence[int] = ()) -> Query:
        """`rolls` gives the yellow die of each pair at the stage ROLLED."""
        query, last_rival = Query(self._numbers, stage), None
        cargo, rows = query.cargo, query.pairs
        owners_by_rival: dict[Player, dict[Player, tuple[bytes, bytes]]] = {}
        for number, (player, rival) in enumerate(pairs):
            if rival is not last_rival:
                last_rival, bare_rival = rival, replace(rival, stock=NOTHING)
                their_stock, they_have = _cargo(rival.stock)
                owners = owners_by_rival.setdefault(bare_rival, {})
            bare = replace(player, stock=NOTHING)
            both = owners.get(bare)
            if both is None:
                sides = self._sides.get((bare, bare_rival))
                if sides is None:
                    sides = self._sides[bare, bare_rival] = self._sides_of(bare, bare_rival)
                both = owners[bare] = query.owner(sides[0]), _ROLLS[0] + query.owner(sides[1])
            my_stock, i_have = _cargo(player.stock)
            rows.append(
                cargo.setdefault(my_stock + they_have + _ROLLS[rolls[number] if rolls else 0] + both[0], len(cargo))
            )
            rows.append(cargo.setdefault(their_stock + i_have + both[1], len(cargo)))
        return query

    def _sides_of(self, player: Player, rival: Player) -> list[bytes]:
        """The rows of belongings of the player on turn and of the rival."""
        numbers, galaxy = self._numbers, self._galaxy
        cards = replace(player, fit=_BARE)
        points = self._scenario.points(numbers, player, rival)
        race = self._races.get(race_key := (cards, rival, points))
        if race is None:
            race = self._races[race_key] = self._race(player, rival, points)
        sites, rows = galaxy.sites(player), []
        for side, own, other in ((0, player, rival), (1, rival, player)):
            fit = own.fit
            cannons, room = sum(fit.cannons), cabins(numbers, fit) - own.aboard
            errands = player.missions, player.answered, player.parts, player.project, player.stage, player.aboard
            key = side, errands, sum(fit.boosters), cannons, room, fit.modules[ANALYSIS]
            council = self._councils.get(key)
            if council is None:
                council = self._councils[key] = council_columns(self._position, galaxy, player, rival, not side)
            parts = (
                _hardware(numbers, fit, other.fit.modules),
                _sources(numbers, own.colonies, own.posts),
                race[side],
                bytes([own.aboard, room, own.stage]),
                sites,
                galaxy.pirates(player.pirates, cannons),
                council,
            )
            rows.append(b"".join(parts))
        return rows

    def _to_go(self, points: int) -> int:
        left = self._numbers.victory_points - points
        return max(left - self._skipped, int(left > 0))

    def _race(self, player: Player, rival: Player, my_points: int) -> tuple[bytes, bytes]:
        """From `to_go` to `titles`, for the player on turn and for the rival."""
        numbers, scenario, position = self._numbers, self._scenario, self._position
        players, points = (player, rival), (my_points, scenario.points(numbers, rival, player))
        lead, ending = points[0] - points[1], CERTAIN * scenario.end_chance(position, player, rival)
        if scenario.races:
            to_go = [self._to_go(count) for count in points]
            ahead, margin = 2, to_go[1]
        else:
            to_go = [FURTHEST // 2] * 2
            ahead, margin = 1 + (lead > 0) - (lead < 0), (abs(lead) + 1) // 2
        if position.outcome:
            ahead = 2 * (position.winner is position.active)
        held = scenario.titles(numbers, player, rival), scenario.titles(numbers, rival, player)
        claims = [(each.fame, each.friendship) if scenario.has_titles else (0, 0) for each in players]
        mine, theirs = [
            as_bytes(
                [
                    *(to_go[own], to_go[other], LEVEL_SCORE + points[own] - points[other], ending, ahead, margin),
                    *claims[own],
                    *[LEVEL_TITLE + claims[own][race] - claims[other][race] for race in (0, 1)],
                    *[title in held[side] for side in (own, other) for title in (HERO, FRIEND)],
                ]
            )
            for own, other in ((0, 1), (1, 0))
        ]
        return mine, theirs
