"""Moments, views and any other typed message as JSON. Both ends hold the same cards, which travel by id."""

from functools import lru_cache
from typing import TypeVar

import msgspec

from starfarers.engine.model.cards import CardSet, Pirate, face_down
from starfarers.engine.model.orders import ORDER_BY_TEXT

T = TypeVar("T")

_ENCODER = msgspec.json.Encoder(enc_hook=lambda thing: "" if isinstance(thing, CardSet) else thing.id)


def to_json(message: object) -> bytes:
    return _ENCODER.encode(message)


def from_json(text: bytes, kind: type[T], cards: CardSet) -> T:
    """Raises msgspec.DecodeError unless the text is of that type, and names only these cards."""
    known = _things(cards)

    def find(_kind: type, name: object) -> object:
        if not isinstance(name, str) or name not in known:
            raise ValueError("no such card")
        return known[name]

    return msgspec.json.decode(text, type=kind, dec_hook=find)


@lru_cache(maxsize=4)
def _things(cards: CardSet) -> dict[str, object]:
    backs = [face_down(card.ransom) for card in cards.cards if isinstance(card, Pirate)]
    return {"": cards, **cards.card_by_id, **cards.mission_by_id, **ORDER_BY_TEXT, **{back.id: back for back in backs}}
