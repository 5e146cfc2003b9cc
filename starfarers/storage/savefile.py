"""The JSON of a saved game. Each top-level key and each step has a line, so that a damaged file is read in pieces."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from typing import Any

from starfarers.engine.model.cards import CardSet
from starfarers.language import _
from starfarers.storage.disk import line_at
from starfarers.storage.fingerprint import fingerprint, is_edited
from starfarers.storage.migrations import FORMAT, Members, migrated
from starfarers.storage.saved import Facts, Header, SavedGame
from starfarers.storage.values import checksum, fields_of, json_at, json_object, plain_fields, read_fields

MOST_BYTES = 4_000_000
MOST_STEPS = 50_000
# Each costs the JSON reader a hundred bytes, and the largest set of cards has a tenth as many.
MOST_BRACKETS = 50_000
KEYS = ("format", "header", *fields_of(Facts), "cards_fingerprint", "checksums", "cards", "steps")

_json = json.JSONEncoder(ensure_ascii=False).encode
_MEMBER = re.compile(r'(?:^  |\A\s*\{\s*)"(\w{1,20})": *', re.MULTILINE)
_STEP = re.compile(r'\s*("[^"\\\n]*")\s*,?')


class Unreadable(Exception):
    """Its text is the cause."""


def _spread(value: Any, indent: str, levels: int) -> str:
    """JSON with a line for each item, down to so many levels."""
    if not levels or not value or not isinstance(value, dict | list):
        return _json(value)
    inner = indent + "  "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _json(item) for item in value) + f"\n{indent}]"
    lines = (f"{inner}{_json(key)}: {_spread(item, inner, levels - 1)}" for key, item in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


@lru_cache(maxsize=8)
def _text_and_checksum(cards: CardSet) -> tuple[str, str]:
    return _spread(cards.data, "  ", 2), checksum(cards.data)


def encode(game: SavedGame, header: Header) -> bytes:
    steps, (cards, cards_checksum) = [str(step) for step in game.steps], _text_and_checksum(game.cards)
    facts = {"format": FORMAT, "header": plain_fields(Header, header), **plain_fields(Facts, game)}
    facts["cards_fingerprint"] = fingerprint(game.cards)
    sums = {key: checksum(value) for key, value in {**facts, **game.foreign, "steps": steps}.items()}
    facts |= {"checksums": {**sums, "cards": cards_checksum}, **game.foreign}
    lines = json.dumps(steps, separators=(",\n    ", ""))[1:-1]
    bulk = [f'"steps": [\n    {lines}\n  ]', f'"cards": {cards}']
    # A cut takes the end of a file, so the end is what is easiest to do without.
    if is_edited(game.cards):
        bulk.reverse()
    text = "{\n  " + ",\n  ".join([f"{_json(key)}: {_json(value)}" for key, value in facts.items()] + bulk) + "\n}\n"
    # Unescaped, U+FFFD marks bytes that could not be read.
    return text.replace("\ufffd", "\\ufffd").encode("utf-8", errors="backslashreplace")


def decode(text: str) -> tuple[Members, str | None]:
    """The top-level values in today's format, and why not all could be read. Raises Unreadable."""
    if text.count("[") + text.count("{") > MOST_BRACKETS:
        raise Unreadable(_("it holds more than {count} lists and objects").format(count=MOST_BRACKETS))
    try:
        found, place, cause = json_object(text), text.find("\ufffd"), _("line {line} is not UTF-8 text")
    except json.JSONDecodeError as error:
        found, place, rest = salvage(text, KEYS), error.pos, text[error.pos :].strip()
        cut = "\n" not in rest and not rest.endswith("}")
        cause = _("it breaks off at line {line}") if cut else _("line {line} is not the JSON of a saved game")
    return migrated(found), cause.format(line=line_at(text, place)) if place >= 0 else None


def salvage(text: str, keys: Collection[str]) -> Members:
    """Those of these values that are still whole. Steps that break off end in None, which no game can play."""
    found, wanted = {}, set(keys)
    for member in _MEMBER.finditer(text):
        if (key := member[1]) not in wanted:
            continue
        wanted.remove(key)
        with suppress(ValueError):
            value, end = json_at(text, member.end())
            # A number that was cut short still reads as a number.
            if isinstance(value, list | dict) or text.startswith((",", "\n", "\r"), end):
                found[key] = value
        if key == "steps" and key not in found:
            found[key] = [*_steps_from(text, member.end() + 1), None]
    return found


def _steps_from(text: str, start: int) -> list[str]:
    steps: list[str] = []
    while len(steps) <= MOST_STEPS and (step := _STEP.match(text, start)):
        steps.append(step[1][1:-1])
        start = step.end()
    return steps


def is_intact(found: Members, key: str) -> bool:
    sums = found.get("checksums")
    return key in found and isinstance(sums, dict) and sums.get(key) == checksum(found[key])


def is_newer(found: Members) -> bool:
    """By its format, or by a value that was truly written and is unknown here, such as a new level."""
    if type(written := found.get("format")) is not int or written == 1:
        return False
    return written > FORMAT or any(is_intact(found, key) for key in read_fields(Facts, found)[1])


def header_in(value: object) -> Header | None:
    good, bad = read_fields(Header, value if isinstance(value, dict) else {})
    with suppress(TypeError):
        return None if bad else Header(**good)
    return None
