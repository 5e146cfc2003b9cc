"""The ladder of computer rivals, which is data: one planner, with more or less effort, memory, care and taste."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import cache, partial

import msgspec
from msgspec import Struct

from starfarers.ai.search.effort import Effort
from starfarers.bundle import RIVAL_FILE
from starfarers.engine.model.cards import Text
from starfarers.engine.model.pieces import ASTRO, MODULES
from starfarers.engine.model.player import Player
from starfarers.language import _

RANDOM = "random"
"""It plays any legal move, and is not on the ladder."""

TASTES: dict[str, Callable[[Player], int]] = {
    "astro": lambda player: player.stock[ASTRO],
    "cargo": lambda player: sum(player.stock[:ASTRO]),
    "colony_ships": lambda player: player.fit.colony_ships,
    "trade_ships": lambda player: player.fit.trade_ships,
    "boosters": lambda player: sum(player.fit.boosters),
    "cannons": lambda player: sum(player.fit.cannons),
    "modules": lambda player: sum(player.fit.modules),
    "colonies": lambda player: len(player.colonies),
    "posts": lambda player: len(player.posts),
    "pirates": lambda player: len(player.pirates),
    "missions": lambda player: len(player.missions),
    **{str(module): partial(lambda module, player: player.fit.modules[module] > 0, module) for module in MODULES},
}
"""What a rival can be fond of, and how much of it a player has."""


class TurningPoint(StrEnum):
    """When a rival has something to say."""

    LEADS = auto()
    TRAILS = auto()
    CLOSE = auto()
    WINS = auto()
    LOSES = auto()


class Words(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    zh: str

    def __str__(self) -> str:
        return str(Text(self.en, self.zh))


class Mind(Struct, frozen=True, forbid_unknown_fields=True):
    """All but the chances are in turns of play."""

    effort: Effort
    forgetting: float = 0.0
    """The chance that a sector, and each card of the others, is forgotten for a turn."""
    slip: float = 0.0
    """The most that a move's worth is misjudged by."""
    overlooking: float = 0.0
    """The chance of not thinking of a market, a post or the Trade module in a turn."""
    caution: float = 0.0
    """How much less a fight seems worth than it is."""
    tastes: dict[str, float] = {}
    """How much more each of `TASTES` seems worth than it is."""
    exact: bool = False
    """Whether it searches the rest of the turn for a sure win."""


class Rival(Struct, frozen=True, forbid_unknown_fields=True):
    """`level` is another name for it, such as "hard"."""

    id: str
    rating: int
    name: Words
    style: Words
    mind: Mind
    remarks: dict[TurningPoint, Words]
    level: str | None = None


@cache
def ladder() -> tuple[Rival, ...]:
    """Weakest first."""
    data = msgspec.yaml.decode(RIVAL_FILE.read_bytes())
    rows = [row | {"mind": row["mind"] | {"effort": data["efforts"][row["mind"]["effort"]]}} for row in data["rivals"]]
    return msgspec.convert(rows, tuple[Rival, ...])


@cache
def rivals_by_name() -> dict[str, Rival]:
    """By level, and then by id."""
    return {rival.level: rival for rival in ladder() if rival.level} | {rival.id: rival for rival in ladder()}


def is_known(name: str) -> bool:
    return name == RANDOM or name in rivals_by_name()


def rival_of(name: str) -> Rival:
    """Raises ValueError unless it is a level or a rival's id."""
    if name not in rivals_by_name():
        raise ValueError(f"a level is one of {', '.join([RANDOM, *rivals_by_name()])}, not {name!r}")
    return rivals_by_name()[name]


def level_name(name: str) -> str:
    return _("Random") if name == RANDOM else str(rival_of(name).name)
