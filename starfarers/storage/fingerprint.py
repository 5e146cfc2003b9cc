"""The identity of a set of cards, which depends on its rules alone."""

import json
from functools import lru_cache
from hashlib import sha256

from starfarers.engine.cardfile import rules_in, standard_cards
from starfarers.engine.model.cards import CardSet


def digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode("ascii")).hexdigest()[:16]


def worded_as(data: object, other: object) -> object:
    """One set's data with the names and flavour of another's, as far as the two have the same shape."""
    if isinstance(data, dict) and isinstance(other, dict):
        texts = {key: other[key] for key in ("name", "flavour") if key in other}
        return {key: worded_as(item, other.get(key)) for key, item in data.items()} | texts
    if isinstance(data, list) and isinstance(other, list) and len(data) == len(other):
        return list(map(worded_as, data, other))
    return data


def fingerprint_of_data(data: object) -> str:
    return digest(rules_in(data))


@lru_cache(maxsize=8)
def fingerprint(cards: CardSet) -> str:
    return fingerprint_of_data(cards.data)


def is_edited(cards: CardSet) -> bool:
    return fingerprint(cards) != fingerprint(standard_cards())
