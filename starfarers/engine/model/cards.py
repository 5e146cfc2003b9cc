"""What a card file describes: the cards, the missions and the numbers of the game.

Cards compare by identity, which keeps positions cheap to compare and hash; `id` names one across card sets.
"""

import sys
from collections.abc import Mapping
from enum import StrEnum
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, dataclass_transform

from starfarers.engine.model.pieces import ASTRO, NOTHING, RESOURCES, Kind, Module, Stock
from starfarers.language import current_language


class Text(NamedTuple):
    """Words from the card file. They show in English where the file has no Chinese."""

    en: str = ""
    zh: str = ""

    def __str__(self) -> str:
        return (current_language() == "zh" and self.zh) or self.en


@dataclass_transform(kw_only_default=True, frozen_default=True, eq_default=False)
class Unique:
    """Equal only to itself. It is no dataclass, because a feed sends such a thing by its id and not field by field."""

    def __init__(self, **fields: object) -> None:
        for name, value in fields.items():
            setattr(self, name, value)

    def __repr__(self) -> str:
        return f"<{getattr(self, 'id', type(self).__name__)}>"


class Printed(Unique):
    id: str
    tier: int
    name: Text
    flavour: Text


class SectorCard(Printed):
    """Tier 0 starts in the sectors, or at home; higher tiers make the reserve."""


class Colony(SectorCard):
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


class Market(SectorCard):
    """`terms` is None where nothing is traded. With friendship points the card can become a trading post."""

    terms: Terms | None
    friendship: int
    style: MarketStyle


class MissionPlanet(SectorCard):
    pass


class LostPlanet(SectorCard):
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


class Pirate(SectorCard):
    strength: int
    ransom: int
    reward: Reward
    damage: Damage


class FaceDown(Unique):
    """A pirate of which only the ransom is known."""

    ransom: int

    @property
    def id(self) -> str:
        return f"pirate? {self.ransom}"


@cache
def face_down(ransom: int) -> FaceDown:
    return FaceDown(ransom=ransom)


# The type checker holds every `match` to these unions. msgspec cannot decode them, so it is given the base classes.
if TYPE_CHECKING:
    Card = Colony | Market | MissionPlanet | LostPlanet | Pirate
    Sighting = Card | FaceDown
else:
    Card, Sighting = SectorCard, Unique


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


class Numbers(Unique):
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
    def builds_cost_astro(self) -> bool:
        return any(cost[ASTRO] for cost in self.costs.values())

    @cached_property
    def capacity_by_logistics(self) -> tuple[Stock, ...]:
        return tuple((*[bay] * len(RESOURCES), self.lab_size, sys.maxsize) for bay in self.bay_size)


class CardSet(Unique):
    """One card file. `cards` includes the two `homes`, Moon's first, which never lie in a sector."""

    numbers: Numbers
    cards: tuple[Card, ...]
    homes: tuple[Colony, Colony]
    missions: tuple[Mission, ...]
    data: Mapping[str, Any]
    """The file's content as plain data, which a save carries."""
    scenario: str = "standard"

    @cached_property
    def card_by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def mission_by_id(self) -> dict[str, Mission]:
        return {mission.id: mission for mission in self.missions}
