"""The identity of a set of cards, which depends on its rules alone."""

import json
from functools import lru_cache
from hashlib import sha256

from starfarers.engine.cardfile import rules_in, standard_cards
from starfarers.engine.model.cards import CardSet


def digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode("ascii")).hexdigest()[:16]


def fingerprint_of_data(data: object) -> str:
    return digest(rules_in(data))


@lru_cache(maxsize=8)
def fingerprint(cards: CardSet) -> str:
    return fingerprint_of_data(cards.data)


def is_edited(cards: CardSet) -> bool:
    return fingerprint(cards) != fingerprint(standard_cards())
