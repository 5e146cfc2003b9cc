"""How each kind of sector card is written in a card file. Its `type` is the name of its class, such as lost_planet."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, assert_never, cast

from starfarers.engine.cardfile.readers import Optional, Reader, number, one_of, one_or_more, table
from starfarers.engine.model.cards import (
    Anomaly,
    Card,
    Colony,
    Damage,
    Haven,
    LostPlanet,
    Market,
    MarketStyle,
    MissionPlanet,
    Pirate,
    Reward,
    SectorCard,
    Terms,
)
from starfarers.engine.model.pieces import DIAL_SIZE, DIALS, KIND_BY_NAME, KINDS, RESOURCES, Kind

Row = Mapping[str, Any]
Fields = dict[str, Reader | Optional]

YELLOW_FACE = number(1, 3)
REWARD = table(
    {
        "astro": Optional(number(0, 20), "0"),
        "fame": Optional(number(0, 5), "0"),
        "vp": Optional(number(0, 3), "0"),
        "picks": Optional(number(0, 3), "0"),
        "barred": Optional(one_or_more(one_of(RESOURCES), 0, len(RESOURCES)), []),
    }
)


class CardType(NamedTuple):
    """`values` turns a checked row into the card's own attributes. `taken` says whether it can leave its sector."""

    kind: type[Card]
    fields: Fields
    values: Callable[[Row], dict[str, Any]] = lambda row: {}
    taken: Callable[[Row], bool] = lambda row: False


def kinds_in(listed: list[str]) -> tuple[Kind, ...]:
    return tuple(kind for kind in KINDS if str(kind) in listed or ("any" in listed and kind in RESOURCES))


def reward_in(row: Row) -> Reward:
    return Reward(**{**row["reward"], "barred": kinds_in(row["reward"]["barred"])})


def _colony(row: Row) -> dict[str, Any]:
    return {"resource": KIND_BY_NAME[row["resource"]], "face": row["face"]}


def _market(row: Row) -> dict[str, Any]:
    deal = row["deal"]
    terms = Terms(kinds_in(row["wares"]), deal != "sell", deal != "buy", row["price"], row["limit"])
    return {
        "terms": None if deal == "none" else terms,
        "friendship": row["friendship"],
        "style": MarketStyle(row["style"]),
    }


def _pirate(row: Row) -> dict[str, Any]:
    return {
        "strength": row["strength"],
        "ransom": row["ransom"],
        "reward": reward_in(row),
        "damage": Damage(row["damage"]),
    }


def _card_type(kind: type[Card]) -> CardType | None:
    """None for a kind that only a scenario makes, out of another."""
    fields: Fields
    if issubclass(kind, Colony):
        return CardType(kind, {"resource": one_of(RESOURCES), "face": YELLOW_FACE}, _colony, lambda row: True)
    if issubclass(kind, Market):
        fields = {
            "style": Optional(one_of(MarketStyle), str(MarketStyle.PLANET)),
            "deal": one_of(["buy", "sell", "both", "none"]),
            "wares": Optional(one_or_more(one_of([*DIALS, "any"]), 0, len(DIALS)), []),
            "price": Optional(number(1, 9)),
            "limit": Optional(number(1, DIAL_SIZE)),
            "friendship": Optional(number(0, 3), "0"),
        }
        return CardType(kind, fields, _market, lambda row: row["friendship"] > 0)
    if issubclass(kind, Pirate):
        damage = Optional(one_of(Damage), str(Damage.NONE))
        fields = {"strength": number(1, 9), "ransom": number(1, 9), "damage": damage, "reward": REWARD}
        return CardType(kind, fields, _pirate, lambda row: True)
    if issubclass(kind, (MissionPlanet, LostPlanet)):
        return CardType(kind, {})
    if issubclass(kind, (Anomaly, Haven)):
        return None
    assert_never(kind)


def _name(kind: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


CARD_TYPES = {
    _name(kind): found for kind in SectorCard.__subclasses__() if (found := _card_type(cast("type[Card]", kind)))
}
