"""Reads card files."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from starfarers.bundle import CARD_FILE
from starfarers.engine.cardfile.build import build
from starfarers.engine.cards import CardSet

__all__ = ["cards_from_data", "load_cards", "standard_cards"]


@cache
def standard_cards() -> CardSet:
    return load_cards(CARD_FILE)


def load_cards(path: Path | str) -> CardSet:
    return cards_from_data(yaml.load(Path(path).read_bytes(), yaml.CSafeLoader))


def cards_from_data(data: Mapping[str, Any]) -> CardSet:
    return _built(json.dumps(data, sort_keys=True))


@cache
def _built(text: str) -> CardSet:
    return build(json.loads(text))
