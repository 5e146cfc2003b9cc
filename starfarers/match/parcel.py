"""A job's arguments on their way to the computer's process.

Cards compare by identity, so a plain pickle would bring new ones with every job: the rules' caches would never hit,
and would fill up with the old ones. Here a card goes by its id, and arrives as the one that the process already has.
"""

import json
from functools import lru_cache
from io import BytesIO
from pickle import Pickler, Unpickler
from typing import Any

from starfarers.engine.cardfile import cards_from_data
from starfarers.engine.model.cards import CardSet, Printed


@lru_cache(maxsize=4)
def _text_of(cards: CardSet) -> bytes:
    return json.dumps(cards.data).encode("ascii")


@lru_cache(maxsize=4)
def _cards_in(text: bytes) -> CardSet:
    return cards_from_data(json.loads(text))


class _Packer(Pickler):
    def persistent_id(self, thing: object) -> bytes | str | None:
        if isinstance(thing, CardSet):
            return _text_of(thing)
        return thing.id if isinstance(thing, Printed) else None


class _Unpacker(Unpickler):
    _cards: CardSet

    def persistent_load(self, name: bytes | str) -> CardSet | Printed:
        if isinstance(name, bytes):
            self._cards = _cards_in(name)
            return self._cards
        return self._cards.card_by_id.get(name) or self._cards.mission_by_id[name]


def pack(contents: object) -> bytes:
    """A card must come after its set, as it does in a position."""
    parcel = BytesIO()
    _Packer(parcel).dump(contents)
    return parcel.getvalue()


def unpack(parcel: bytes) -> Any:
    return _Unpacker(BytesIO(parcel)).load()
