"""What a card file describes: the cards, the missions and the numbers of the game.

Cards compare by identity, which keeps positions cheap to compare and hash; `id` names one across card sets.
"""

import sys
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeVar, dataclass_transform

from starfarers.engine.model.pieces import (
    ASTRO,
    MODULES,
    NOTHING,
    RESOURCES,
    TOP_LEVEL,
    USUAL_MODULES,
    Kind,
    Module,
    Stock,
)
from starfarers.language import current_language

P = TypeVar("P", bound="Printed")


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
        self._given = fields
        for name, value in fields.items():
            setattr(self, name, value)

    def changed(self, **fields: object) -> Self:
        return type(self)(**self._given | fields)

    def __repr__(self) -> str:
        return f"<{getattr(self, 'id', type(self).__name__)}>"


class Printed(Unique):
    id: str
    tier: int
    name: Text
    flavour: Text

    def becoming(self, kind: type[P], **fields: object) -> P:
        """A card of another kind, with the same id, place and words."""
        return kind(id=self.id, tier=self.tier, name=self.name, flavour=self.flavour, **fields)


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


class Errand(StrEnum):
    """What the council sends ships to a planet for. It labels the card; no rule reads it."""

    MISSIONS = auto()
    TRACES = auto()
    CALLS = auto()


class MissionPlanet(SectorCard):
    errand: Errand = Errand.MISSIONS


class LostPlanet(SectorCard):
    pass


class Anomaly(SectorCard):
    """A lost planet that the Analysis module can study."""

    science: int


class Haven(SectorCard):
    """Where groups of refugees are saved."""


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
    Card = Colony | Market | MissionPlanet | LostPlanet | Anomaly | Haven | Pirate
    Sighting = Card | FaceDown
else:
    Card, Sighting = SectorCard, Unique


class Task(Printed):
    """A card of the council's deck. One with a `planet` is served there in flight."""

    planet: Card | None = None
    pay: Stock = NOTHING


class Mission(Task):
    planet: Card
    booster_points: int = 0
    cannon_points: int = 0
    reward: Reward


class Trace(Mission):
    """Nobody takes more than `most` of them."""

    most: int


class Creature(Mission):
    """It can be attacked only with so many `traces`."""

    traces: int


class Call(Task):
    planet: Card
    groups: int


class Impact(Task):
    """It ends the game when it comes up."""


class StationPart(Task):
    """`pay` is the cost of each of its stages."""

    stages: int


if TYPE_CHECKING:
    CouncilCard = Mission | Call | Impact | StationPart
else:
    CouncilCard = Task


class Supply(NamedTuple):
    """How many of a module each player has to build, how many of those may not be left out, and its top level."""

    copies: int
    kept: int
    levels: int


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

    # Only a scenario changes the rest.
    supply: tuple[Supply, ...] = tuple(Supply(int(module in USUAL_MODULES), 0, TOP_LEVEL) for module in MODULES)
    """By `Module`."""
    omissions: int = 0
    free_module: bool = True
    holdings_score: bool = True
    """Whether colonies and level II modules are worth a point each."""
    cabin_size: int = 0
    """Groups in a passenger module."""
    encore_faces: tuple[tuple[int, ...], ...] = ((),) * (TOP_LEVEL + 1)
    """By the level of Entertainment, the yellow faces on which its owner's colonies produce twice."""

    @cached_property
    def modules(self) -> tuple[Module, ...]:
        """Those of this game."""
        return tuple(module for module in MODULES if self.supply[module].copies)

    @cached_property
    def builds_cost_astro(self) -> bool:
        return any(cost[ASTRO] for cost in self.costs.values())

    @cached_property
    def capacity_by_logistics(self) -> tuple[Stock, ...]:
        return tuple((*[bay] * len(RESOURCES), self.lab_size, sys.maxsize) for bay in self.bay_size)


class CardSet(Unique):
    """One card file, or what a scenario makes of one. `cards` includes the `homes`, which never lie in a sector."""

    numbers: Numbers
    cards: tuple[Card, ...]
    homes: tuple[Colony, Colony]
    missions: tuple[CouncilCard, ...]
    data: Mapping[str, Any]
    """The file's content as plain data, which a save carries."""
    scenario: str = "standard"
    landmarks: tuple[Card, ...] = ()
    """One for each sector, if any: it starts there, known to both players."""

    @cached_property
    def card_by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def mission_by_id(self) -> dict[str, CouncilCard]:
        return {mission.id: mission for mission in self.missions}
