"""What a card file describes: the cards, the missions and the numbers of the game.

Cards compare by identity, which keeps positions cheap to compare and hash; `id` names one across card sets.
"""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from starfarers.engine.model.pieces import NOTHING, RESOURCES, Kind, Module, Stock
from starfarers.language import current_language


class Text(NamedTuple):
    """Words from the card file. They show in English where the file has no Chinese."""

    en: str = ""
    zh: str = ""

    def __str__(self) -> str:
        return (current_language() == "zh" and self.zh) or self.en


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Printed:
    id: str
    tier: int
    name: Text
    flavour: Text

    def __repr__(self) -> str:
        return f"<{self.id}>"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Card(Printed):
    """A sector card. Tier 0 starts in the sectors, or at home; higher tiers make the reserve."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Colony(Card):
    resource: Kind
    face: int


class Terms(NamedTuple):
    """What a player may do at a market. `limit` caps the units of one deal; None leaves it to stock and room."""

    kinds: tuple[Kind, ...]
    buy: bool
    sell: bool
    price: int
    limit: int | None


class MarketStyle(StrEnum):
    """How a market is labelled and framed. No rule reads it."""

    PLANET = "planet"
    LIBRARY = "library"
    OUTPOST = "outpost"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Market(Card):
    """`terms` is None where nothing is traded. With friendship points the card can become a trading post."""

    terms: Terms | None
    friendship: int
    style: MarketStyle


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MissionPlanet(Card):
    pass


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class LostPlanet(Card):
    pass


class Reward(NamedTuple):
    """`barred` lists the resources that this reward's picks may not be."""

    astro: int = 0
    fame: int = 0
    vp: int = 0
    picks: int = 0
    barred: tuple[Kind, ...] = ()


class Damage(StrEnum):
    NONE = "none"
    BOOSTER = "booster"
    CANNON = "cannon"
    MODULE = "module"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Pirate(Card):
    strength: int
    ransom: int
    reward: Reward
    damage: Damage


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Mission(Printed):
    planet: MissionPlanet
    pay: Stock = NOTHING
    booster_points: int = 0
    cannon_points: int = 0
    reward: Reward


ByLevel = tuple[int, ...]
"""A module's number when it is unbuilt, at level I and at level II."""


class Workshop(NamedTuple):
    """A module that makes one unit of `kind` on the faces `faces[seat][level]` of the yellow die."""

    module: Module
    kind: Kind
    faces: tuple[tuple[tuple[int, ...], ...], ...]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Numbers:
    """Every cost, die and set-up number."""

    victory_points: int
    title_threshold: int
    sector_size: int
    open_missions: int
    yellow_die: tuple[int, ...]
    blue_die: tuple[int, ...]
    start_stock: Stock
    start_colony_ships: int
    start_trade_ships: int
    start_boosters: int
    start_cannons: int
    lab_size: int
    bay_size: ByLevel
    actions: ByLevel
    sensor_range: ByLevel
    forced_purchases: ByLevel
    forced_price: int
    post_deals: int
    workshops: tuple[Workshop, ...]
    costs: Mapping[tuple[str, int], Stock]
    """By what is built (`colony_ship`, `trade_ship`, `booster`, `cannon` or `module`) and its level."""

    @cached_property
    def capacity_by_logistics(self) -> tuple[Stock, ...]:
        return tuple((*[bay] * len(RESOURCES), self.lab_size, sys.maxsize) for bay in self.bay_size)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CardSet:
    """One card file. `cards` includes the two `homes`, Moon's first, which never lie in a sector."""

    numbers: Numbers
    cards: tuple[Card, ...]
    homes: tuple[Colony, Colony]
    missions: tuple[Mission, ...]
    data: Mapping[str, Any] = field(default_factory=dict)
    """The file's content as plain data, which a save carries."""

    @cached_property
    def card_by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def mission_by_id(self) -> dict[str, Mission]:
        return {mission.id: mission for mission in self.missions}
