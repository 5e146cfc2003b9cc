"""Readers for the JSON values of saves and settings. Each gives the value, typed, or raises ValueError."""

import json
import re
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from typing import Any, TypeVar

T = TypeVar("T")
Reader = Callable[[Any], T]

_DECODER = json.JSONDecoder()


def require(holds: object) -> None:
    if not holds:
        raise ValueError


def json_at(text: str, start: int) -> tuple[Any, int]:
    """The JSON value that begins at `start`, and where it ends. Every failure is a JSONDecodeError."""
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError:
        raise
    except (RecursionError, ValueError):
        raise json.JSONDecodeError("too deep or too long", text, start) from None


def json_object(text: str) -> dict[str, Any]:
    value, end = json_at(text, len(text) - len(text.lstrip()))
    if not isinstance(value, dict):
        raise json.JSONDecodeError("not an object", text, 0)
    if rest := text[end:].lstrip():
        raise json.JSONDecodeError("extra text", text, len(text) - len(rest))
    return value


def flag(value: Any) -> bool:
    require(isinstance(value, bool))
    return bool(value)


def text(value: Any) -> str:
    require(isinstance(value, str))
    return str(value)


def fraction(value: Any) -> float:
    require(type(value) in (int, float) and 0 <= value <= 1)
    return float(value)


def moment(value: Any) -> datetime:
    """Within the years that every system's calendar can show."""
    time = datetime.fromisoformat(text(value))
    require(1971 <= time.year <= 2999)
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def whole(least: int, most: int) -> Reader[int]:
    def read(value: Any) -> int:
        # A float is exact only this far, and a rounded seed would be another game.
        require(type(value) is int or (type(value) is float and abs(value) < 2**53 and value.is_integer()))
        require(least <= value <= most)
        return int(value)

    return read


def one_of(words: Collection[str]) -> Reader[str]:
    def read(value: Any) -> str:
        require((word := text(value).strip().lower()) in words)
        return word

    return read


def matching(pattern: str) -> Reader[str]:
    def read(value: Any) -> str:
        require(re.fullmatch(pattern, text(value)))
        return str(value)

    return read


def pair_of(item: Reader[T]) -> Reader[tuple[T, T]]:
    def read(value: Any) -> tuple[T, T]:
        require(isinstance(value, list) and len(value) == 2)
        return item(value[0]), item(value[1])

    return read


def or_none(item: Reader[T]) -> Reader[T | None]:
    return lambda value: None if value is None else item(value)


def read_keys(found: dict[str, Any], readers: dict[str, Reader[Any]]) -> tuple[dict[str, Any], list[str]]:
    """The values that can be read, and the keys of those that are there but cannot."""
    good, bad = {}, []
    for key, read in readers.items():
        if key in found:
            try:
                good[key] = read(found[key])
            except ValueError:
                bad.append(key)
    return good, bad
