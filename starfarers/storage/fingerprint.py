"""The identity of a set of cards, which depends on its rules alone."""

import json
from functools import lru_cache
from hashlib import sha256
from typing import Any

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import CardSet

_NO_RULES = ("name", "flavour", "format")


def digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode("ascii")).hexdigest()[:16]


def _rules_in(value: Any) -> Any:
    """Without empty values, so that a new optional key in card files changes no fingerprint."""
    if isinstance(value, dict):
        return {key: _rules_in(item) for key, item in value.items() if item and key not in _NO_RULES}
    return [_rules_in(item) for item in value] if isinstance(value, list) else value


def fingerprint_of_data(data: object) -> str:
    return digest(_rules_in(data))


@lru_cache(maxsize=8)
def fingerprint(cards: CardSet) -> str:
    return fingerprint_of_data(cards.data)


def is_edited(cards: CardSet) -> bool:
    return fingerprint(cards) != fingerprint(standard_cards())
