"""Turns the checked data of a card file into the engine's cards."""

from typing import Any

from starfarers.engine.cardfile.card_types import CARD_TYPES, Row, reward_in
from starfarers.engine.model.cards import (
    Card,
    CardSet,
    Colony,
    Mission,
    MissionPlanet,
    Numbers,
    Text,
    Workshop,
)
from starfarers.engine.model.pieces import KIND_BY_NAME, KINDS, SEATS, Module, Stock


def build(data: Row) -> CardSet:
    cards = {row["id"]: card_in(row) for row in data["cards"]}
    colonies = {key: card for key, card in cards.items() if isinstance(card, Colony)}
    planets = {key: card for key, card in cards.items() if isinstance(card, MissionPlanet)}
    return CardSet(
        numbers=_numbers(data),
        cards=tuple(cards.values()),
        homes=(colonies[data["start"]["moon_home"]], colonies[data["start"]["sun_home"]]),
        missions=tuple(_mission(row, planets[row["planet"]]) for row in data["missions"]),
        data=data,
    )


def stock_in(counts: Row) -> Stock:
    return tuple(counts.get(str(kind), 0) for kind in KINDS)


def _text(words: Row, otherwise: str) -> Text:
    return Text(words["en"] or words["zh"] or otherwise, words["zh"])


def printed_in(row: Row) -> dict[str, Any]:
    return {
        "id": row["id"],
        "tier": row["tier"],
        "name": _text(row["name"], row["id"].replace("_", " ").title()),
        "flavour": _text(row["flavour"], ""),
    }


def card_in(row: Row) -> Card:
    card_type = CARD_TYPES[row["type"]]
    return card_type.kind(**printed_in(row), **card_type.values(row))


def _mission(row: Row, planet: MissionPlanet) -> Mission:
    have = row["have"]
    return Mission(
        **printed_in(row),
        planet=planet,
        pay=stock_in(row["pay"]),
        booster_points=have.get("booster", 0),
        cannon_points=have.get("cannon", 0),
        reward=reward_in(row),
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
        start_stock=stock_in(start["stock"]),
        start_colony_ships=start["colony_ships"],
        start_trade_ships=start["trade_ships"],
        start_boosters=start["boosters"],
        start_cannons=start["cannons"],
        bay_size=tuple(modules["logistics"]),
        actions=tuple(modules["command"]),
        sensor_range=tuple(modules["sensor"]),
        forced_purchases=tuple(modules["trade"]),
        workshops=tuple(_workshop(module, modules[str(module)]) for module in (Module.SCIENCE, Module.PRODUCTION)),
        costs={_cost_key(name): stock_in(cost) for name, cost in data["costs"].items()},
    )
