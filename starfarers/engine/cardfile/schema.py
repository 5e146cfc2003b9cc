"""Every key of a card file, with its range. The ranges are what the table has room to draw.

Saves carry their cards through these checks, so a range may be widened but never narrowed.
"""

from typing import Any

from starfarers.engine.cardfile.card_types import CARD_TYPES, REWARD, YELLOW_FACE, Fields
from starfarers.engine.cardfile.faults import Faults
from starfarers.engine.cardfile.readers import (
    BAD,
    Optional,
    Reader,
    an_id,
    counts,
    list_of,
    number,
    one_of,
    table,
    wording,
)
from starfarers.engine.cardfile.tree import Node
from starfarers.engine.model.pieces import ASTRO, BERTHS, DIAL_SIZE, DIALS, GEAR_SLOTS, TOP_LEVEL, Gear
from starfarers.language import _

FORMAT = 1
MOST_CARDS = 500
MOST_MISSIONS = 100
MOST_GEAR_POINTS = GEAR_SLOTS * TOP_LEVEL


def a_stock(most_astro: int) -> Reader:
    return counts({**{str(kind): DIAL_SIZE for kind in DIALS}, str(ASTRO): most_astro})


def by_level(value: Reader) -> Reader:
    return list_of(value, TOP_LEVEL + 1, TOP_LEVEL + 1)


FACES_BY_LEVEL = by_level(list_of(YELLOW_FACE, 0, 3))
_WORKSHOP = table({"makes": one_of(DIALS), "moon": FACES_BY_LEVEL, "sun": FACES_BY_LEVEL})
WORDS: Fields = {"name": Optional(wording(20), ""), "flavour": Optional(wording(70), "")}
_BY_TYPE = {name: card_type.fields for name, card_type in CARD_TYPES.items()}
_EVERY_CARD: Fields = {"id": an_id, "type": one_of(_BY_TYPE), "tier": number(0, 9)}
_CARDS = {name: table(_EVERY_CARD | fields | WORDS) for name, fields in _BY_TYPE.items()}
# While a card's type is at fault, so that its other faults still show.
_CARD_OF_ANY_TYPE = table(
    _EVERY_CARD
    | {
        key: field if isinstance(field, Optional) else Optional(field)
        for fields in _BY_TYPE.values()
        for key, field in fields.items()
    }
    | WORDS
)
_EVERY_MISSION: Fields = {
    "id": an_id,
    "tier": number(1, 9),
    "planet": an_id,
    "pay": Optional(a_stock(20), {}),
    "have": Optional(counts({str(gear): MOST_GEAR_POINTS for gear in Gear}), {}),
    "reward": REWARD,
}
_MISSION = table(_EVERY_MISSION | WORDS)


def word_in(row: Node, key: str) -> str | None:
    """A row's id or type, ahead of the reading that reports its faults."""
    word = an_id(row.value[key], key, Faults("")) if isinstance(row.value, dict) and key in row.value else BAD
    return None if word is BAD else word


def a_card(node: Node, key: str, faults: Faults) -> Any:
    read = _CARDS.get(word_in(node, "type") or "", _CARD_OF_ANY_TYPE)
    return read(node, word_in(node, "id") or _("this card"), faults)


def _mission(node: Node, key: str, faults: Faults) -> Any:
    return _MISSION(node, word_in(node, "id") or _("this mission"), faults)


read_card_file = table(
    {
        "format": Optional(number(1, FORMAT), "1"),
        "rules": table(
            {
                "victory_points": number(2, 20),
                "title_threshold": number(1, 9),
                "sector_size": number(1, 10),
                "open_missions": number(1, 3),
                "yellow_die": list_of(YELLOW_FACE, 2, 12),
                "blue_die": list_of(number(1, 4), 2, 12),
                "lab_size": number(1, DIAL_SIZE),
                "post_deals": number(1, 4),
                "forced_price": number(1, 9),
            }
        ),
        "start": table(
            {
                "stock": a_stock(99),
                "colony_ships": number(0, BERTHS),
                "trade_ships": number(0, BERTHS),
                "boosters": number(0, GEAR_SLOTS),
                "cannons": number(0, GEAR_SLOTS),
                "moon_home": an_id,
                "sun_home": an_id,
            }
        ),
        "modules": table(
            {
                "logistics": by_level(number(1, DIAL_SIZE)),
                "command": by_level(number(1, 4)),
                "sensor": by_level(number(0, 3)),
                "trade": by_level(number(0, 4)),
                "science": _WORKSHOP,
                "production": _WORKSHOP,
            }
        ),
        "costs": table(
            dict.fromkeys(
                ["colony_ship", "trade_ship", "booster_1", "booster_2", "cannon_1", "cannon_2", "module_1", "module_2"],
                a_stock(20),
            )
        ),
        "cards": list_of(a_card, 1, MOST_CARDS),
        "missions": list_of(_mission, 0, MOST_MISSIONS),
    }
)
