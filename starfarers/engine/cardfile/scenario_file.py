"""The keys that the file of every scenario has, and the council cards in it. A scenario adds keys of its own."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from starfarers.engine.cardfile.build import printed_in, stock_in
from starfarers.engine.cardfile.card_types import Fields, Row
from starfarers.engine.cardfile.faults import Faults
from starfarers.engine.cardfile.readers import Optional, an_id, counts, list_of, number, one_of, table
from starfarers.engine.cardfile.reading import tree_of_file
from starfarers.engine.cardfile.schema import (
    MOST_CARDS,
    MOST_GEAR_POINTS,
    MOST_MISSIONS,
    WORDS,
    a_card,
    a_stock,
    word_in,
)
from starfarers.engine.cardfile.tree import Node
from starfarers.engine.model.cards import Call, Card, CouncilCard, Creature, Impact, Reward, StationPart, Trace
from starfarers.engine.model.pieces import MODULES, TOP_LEVEL, Gear
from starfarers.language import _

_SUPPLY = table({"copies": number(1, 3), "kept": Optional(number(0, 3), "0"), "levels": number(1, TOP_LEVEL)})
_PAY = Optional(a_stock(20), {})
_COUNCIL_TYPES: dict[str, Fields] = {
    "trace": {"planet": an_id, "pay": _PAY},
    "creature": {
        "planet": an_id,
        "traces": number(1, 5),
        "have": counts({str(gear): MOST_GEAR_POINTS for gear in Gear}),
    },
    "call": {"planet": an_id, "groups": number(1, 6)},
    "impact": {},
    "station_part": {"pay": _PAY, "stages": number(1, 4)},
}
IDS = list_of(an_id, 0, MOST_CARDS)


def _council_card(node: Node, key: str, faults: Faults) -> Any:
    fields = _COUNCIL_TYPES.get(word_in(node, "type") or "", {})
    read = table({"id": an_id, "type": one_of(_COUNCIL_TYPES), "tier": number(1, 9)} | fields | WORDS)
    return read(node, word_in(node, "id") or _("this card"), faults)


_EVERY_SCENARIO: Fields = {
    "rules": table({"victory_points": Optional(number(2, 20)), "open_missions": number(1, 3)}),
    "bays": table(
        {
            "omit": number(0, 5),
            "free_module": number(0, 1),
            "modules": table({str(module): Optional(_SUPPLY) for module in MODULES}),
        }
    ),
    "remove": Optional(IDS, []),
    "cards": Optional(list_of(a_card, 0, MOST_CARDS), []),
    "council": list_of(_council_card, 1, MOST_MISSIONS),
}


def read_scenario_file(path: Path, own_fields: Fields) -> Row:
    """Raises `CardFileError`, with every fault."""
    faults = Faults(str(path))
    data: Row = table(_EVERY_SCENARIO | own_fields)(tree_of_file(path, faults), _("the file"), faults)
    faults.raise_any()
    return data


def council_in(rows: list[Row], planet: Callable[[str], Card]) -> tuple[CouncilCard, ...]:
    most_traces = max([row["traces"] for row in rows if row["type"] == "creature"], default=len(rows))

    def card(row: Row) -> CouncilCard:
        fields: dict[str, Any] = printed_in(row) | {"pay": stock_in(row.get("pay", {}))}
        if "planet" in row:
            fields["planet"] = planet(row["planet"])
        match row["type"]:
            case "trace":
                return Trace(**fields, reward=Reward(vp=1), most=most_traces)
            case "creature":
                points = {f"{gear}_points": count for gear, count in row["have"].items()}
                return Creature(**fields, **points, reward=Reward(vp=1), traces=row["traces"])
            case "call":
                return Call(**fields, groups=row["groups"])
            case "station_part":
                return StationPart(**fields, stages=row["stages"])
        return Impact(**fields)

    return tuple(map(card, rows))
