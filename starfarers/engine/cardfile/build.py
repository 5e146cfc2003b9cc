"""Turns the checked data of a card file into the engine's cards."""

from collections.abc import Mapping
from typing import Any

from starfarers.engine.model.cards import (
    Card,
    CardSet,
    Colony,
    Damage,
    LostPlanet,
    Market,
    MarketStyle,
    Mission,
    MissionPlanet,
    Numbers,
    Pirate,
    Reward,
    Terms,
    Text,
    Workshop,
)
from starfarers.engine.model.pieces import KIND_BY_NAME, KINDS, RESOURCES, SEATS, Kind, Module, Stock

Row = Mapping[str, Any]


def build(data: Row) -> CardSet:
    cards = {row["id"]: _card(row) for row in data["cards"]}
    colonies = {key: card for key, card in cards.items() if isinstance(card, Colony)}
    planets = {key: card for key, card in cards.items() if isinstance(card, MissionPlanet)}
    return CardSet(
        numbers=_numbers(data),
        cards=tuple(cards.values()),
        homes=(colonies[data["start"]["moon_home"]], colonies[data["start"]["sun_home"]]),
        missions=tuple(_mission(row, planets[row["planet"]]) for row in data["missions"]),
        data=data,
    )


def kinds_in(listed: list[str]) -> tuple[Kind, ...]:
    return tuple(kind for kind in KINDS if str(kind) in listed or ("any" in listed and kind in RESOURCES))


def _stock(counts: Row) -> Stock:
    return tuple(counts.get(str(kind), 0) for kind in KINDS)


def _text(words: Row, otherwise: str) -> Text:
    return Text(words["en"] or words["zh"] or otherwise, words["zh"])


def _printed(row: Row) -> dict[str, Any]:
    return {
        "id": row["id"],
        "tier": row["tier"],
        "name": _text(row["name"], row["id"].replace("_", " ").title()),
        "flavour": _text(row["flavour"], ""),
    }


def _reward(row: Row) -> Reward:
    return Reward(**{**row, "barred": kinds_in(row["barred"])})


def _terms(row: Row) -> Terms | None:
    deal = row["deal"]
    if deal == "none":
        return None
    return Terms(kinds_in(row["wares"]), deal != "sell", deal != "buy", row["price"], row["limit"])


def _card(row: Row) -> Card:
    printed = _printed(row)
    match row["type"]:
        case "colony":
            return Colony(**printed, resource=KIND_BY_NAME[row["resource"]], face=row["face"])
        case "market":
            return Market(**printed, terms=_terms(row), friendship=row["friendship"], style=MarketStyle(row["style"]))
        case "pirate":
            return Pirate(
                **printed,
                strength=row["strength"],
                ransom=row["ransom"],
                reward=_reward(row["reward"]),
                damage=Damage(row["damage"]),
            )
        case "mission_planet":
            return MissionPlanet(**printed)
        case _:
            return LostPlanet(**printed)


def _mission(row: Row, planet: MissionPlanet) -> Mission:
    have = row["have"]
    return Mission(
        **_printed(row),
        planet=planet,
        pay=_stock(row["pay"]),
        booster_points=have.get("booster", 0),
        cannon_points=have.get("cannon", 0),
        reward=_reward(row["reward"]),
    )


def _workshop(module: Module, row: Row) -> Workshop:
    faces = tuple(tuple(map(tuple, row[str(seat)])) for seat in SEATS)
    return Workshop(module, KIND_BY_NAME[row["makes"]], faces)


def _cost_key(name: str) -> tuple[str, int]:
    part, _, level = name.rpartition("_")
    return (part, int(level)) if level.isdigit() else (name, 1)


def _numbers(data: Row) -> Numbers:
    rules, start, modules = data["rules"], data["start"], data["modules"]
    return Numbers(
        **{**rules, "yellow_die": tuple(rules["yellow_die"]), "blue_die": tuple(rules["blue_die"])},
        start_stock=_stock(start["stock"]),
        start_colony_ships=start["colony_ships"],
        start_trade_ships=start["trade_ships"],
        start_boosters=start["boosters"],
        start_cannons=start["cannons"],
        bay_size=tuple(modules["logistics"]),
        actions=tuple(modules["command"]),
        sensor_range=tuple(modules["sensor"]),
        forced_purchases=tuple(modules["trade"]),
        workshops=tuple(_workshop(module, modules[str(module)]) for module in (Module.SCIENCE, Module.PRODUCTION)),
        costs={_cost_key(name): _stock(cost) for name, cost in data["costs"].items()},
    )
