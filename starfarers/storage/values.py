"""Between JSON and the typed models, a field at a time, so that one bad value costs no other."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, get_type_hints
from zlib import crc32

import msgspec

from starfarers.engine.model.pieces import SEAT_BY_NAME, Seat

_DECODER = json.JSONDecoder()
_canonical = json.JSONEncoder(sort_keys=True).encode


def json_at(text: str, start: int) -> tuple[Any, int]:
    """The JSON value that begins at `start`, and where it ends. Every failure is a JSONDecodeError."""
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError:
        raise
    except (RecursionError, ValueError):
        raise json.JSONDecodeError("too deep or too long", text, start) from None


def json_object(text: str) -> dict[str, Any]:
    """msgspec's own parser would not say on which line it stopped."""
    value, end = json_at(text, len(text) - len(text.lstrip()))
    if not isinstance(value, dict):
        raise json.JSONDecodeError("not an object", text, 0)
    if rest := text[end:].lstrip():
        raise json.JSONDecodeError("extra text", text, len(text) - len(rest))
    return value


def checksum(value: object) -> str:
    """Of the value, not of its spelling, so that an editor may lay a file out anew."""
    return f"{crc32(_canonical(value).encode('ascii')):08x}"


def one_of(words: Iterable[str]) -> msgspec.Meta:
    return msgspec.Meta(pattern=rf"(?ai)\A\s*({'|'.join(words)})\s*\Z")


@cache
def fields_of(model: type) -> dict[str, Any]:
    return get_type_hints(model, include_extras=True)


def read_fields(model: type, found: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """The model's values that are sound, and the keys of those that are there but are not."""
    good, bad = {}, []
    for key, kind in fields_of(model).items():
        if key in found:
            value = found[key].strip().lower() if isinstance(found[key], str) else found[key]
            try:
                is_seat = value is not None and kind == Seat | None
                good[key] = SEAT_BY_NAME[value] if is_seat else msgspec.convert(value, kind, strict=False)
            except (ValueError, KeyError, TypeError):
                bad.append(key)
    return good, bad


def plain_fields(model: type, source: object) -> dict[str, Any]:
    values = {key: getattr(source, key) for key in fields_of(model)}
    return {key: str(value) if isinstance(value, Seat) else msgspec.to_builtins(value) for key, value in values.items()}
