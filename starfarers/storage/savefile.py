"""The JSON of a saved game: how it is laid out, and what each key may hold.

Each top-level key starts a line, and each step has a line, so that a damaged file can be read in pieces.
"""

import json
import re
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from hashlib import sha256
from typing import Any

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.pieces import SEAT_BY_NAME, Seat
from starfarers.engine.views.summary import name_of
from starfarers.storage import values
from starfarers.storage.saved import LEVELS, MAX_SEED, Contestant, Header, SavedGame
from starfarers.storage.values import Reader, flag, json_at, moment, or_none, pair_of, require, whole

FORMAT = 1
MOST_BYTES = 4_000_000
MOST_STEPS = 50_000
# Each costs the JSON reader a hundred bytes, and the largest set of cards has a tenth as many.
MOST_BRACKETS = 50_000

_json = json.JSONEncoder(ensure_ascii=False).encode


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
def _cards_text(cards: CardSet) -> str:
    return _spread(cards.data, "  ", 2)


@lru_cache(maxsize=8)
def fingerprint(cards: CardSet) -> str:
    return sha256(json.dumps(cards.data, sort_keys=True).encode("ascii")).hexdigest()[:16]


def encode(game: SavedGame, header: Header) -> bytes:
    players = [asdict(player) for player in game.players]
    facts = {
        "format": FORMAT,
        "header": {
            **vars(header),
            "players": players,
            "played": header.played.isoformat(),
            "winner": name_of(header.winner),
            "resigned": name_of(header.resigned),
        },
        "id": game.id,
        "players": players,
        "seed": game.seed,
        "started": game.started.isoformat(),
        "star_chart": game.star_chart,
        "assisted": game.assisted,
        "tutorial": game.tutorial,
        "resigned": name_of(game.resigned),
        "cards_fingerprint": fingerprint(game.cards),
    }
    steps = json.dumps([str(step) for step in game.steps], separators=(",\n    ", ""))[1:-1]
    bulk = [f'"steps": [\n    {steps}\n  ]', f'"cards": {_cards_text(game.cards)}']
    # A cut takes the end of a file, so the end is what is easiest to do without.
    if game.cards is not standard_cards():
        bulk.reverse()
    members = [f'"{key}": {_json(value)}' for key, value in facts.items()] + bulk
    # Unescaped, U+FFFD marks bytes that could not be read.
    return ("{\n  " + ",\n  ".join(members) + "\n}\n").replace("\ufffd", "\\ufffd").encode("utf-8")


_level = or_none(values.one_of(LEVELS))
_seat_name = values.one_of(SEAT_BY_NAME)


def _contestant(value: Any) -> Contestant:
    require(isinstance(value, dict) and "level" in value)
    return Contestant(values.text(value.get("name")), _level(value["level"]))


def _seat(value: Any) -> Seat | None:
    return None if value is None else SEAT_BY_NAME[_seat_name(value)]


_SHARED: dict[str, Reader[Any]] = {
    "players": pair_of(_contestant),
    "resigned": _seat,
    "assisted": flag,
    "tutorial": flag,
}
_HEADER: dict[str, Reader[Any]] = {
    **_SHARED,
    "played": moment,
    "turn": whole(0, 10**6),
    "score": pair_of(whole(0, 10**4)),
    "winner": _seat,
}
FACTS: dict[str, Reader[Any]] = {
    **_SHARED,
    "id": values.matching(r"[a-z0-9_-]{1,40}"),
    "seed": whole(0, MAX_SEED),
    "started": moment,
    "star_chart": flag,
}
"""The fields of `SavedGame` but for its cards and steps."""


def header_in(value: Any) -> Header | None:
    good = values.read_keys(value, _HEADER)[0] if isinstance(value, dict) else {}
    return Header(**good) if len(good) == len(_HEADER) else None


def is_newer(written: Any) -> bool:
    return type(written) is int and written > FORMAT


_MEMBER = re.compile(r'(?:^  |\A\s*\{\s*)"(\w{1,20})": *', re.MULTILINE)
_STEP = re.compile(r'\s*("[^"\\\n]*")\s*,?')


def salvage(text: str) -> dict[str, Any]:
    """The top-level values of a broken file that are still whole, and its steps as far as they can be read."""
    found: dict[str, Any] = {}
    wanted = {*FACTS, "format", "header", "cards_fingerprint", "cards", "steps"}
    for member in _MEMBER.finditer(text):
        if (key := member[1]) not in wanted:
            continue
        wanted.remove(key)
        if key == "steps":
            found[key] = _steps_from(text, member.end() + 1)
            continue
        with suppress(ValueError):
            value, end = json_at(text, member.end())
            # A number that was cut short still reads as a number.
            if text.startswith((",", "\n", "\r"), end):
                found[key] = value
    return found


def _steps_from(text: str, start: int) -> list[str]:
    steps: list[str] = []
    while len(steps) <= MOST_STEPS and (step := _STEP.match(text, start)):
        steps.append(step[1][1:-1])
        start = step.end()
    return steps
