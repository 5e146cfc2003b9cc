"""The Chinese terms of data/glossary.yaml, and the words that a line must not break."""

from functools import cache

import msgspec
from msgspec import Struct

from starfarers.bundle import GLOSSARY_FILE
from starfarers.engine.cardfile import standard_cards


class Style(Struct, frozen=True, forbid_unknown_fields=True):
    rule: str
    refused: str


class Term(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    zh: str
    short: tuple[str, ...] = ()
    loose: bool = False
    refused: str = ""
    note: str = ""


class Glossary(Struct, frozen=True, forbid_unknown_fields=True):
    style: tuple[Style, ...]
    terms: tuple[Term, ...]


@cache
def glossary() -> Glossary:
    return msgspec.yaml.decode(GLOSSARY_FILE.read_bytes(), type=Glossary)


def whole_words() -> set[str]:
    """The terms, and the names of the standard cards."""
    cards = standard_cards()
    names = {card.name.zh for card in (*cards.cards, *cards.missions)}
    return names | {form for term in glossary().terms for form in (term.zh, *term.short)}
