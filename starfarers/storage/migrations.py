"""Brings the JSON of an older save up to today's format, before anything else reads it. Any key may be missing."""

from collections.abc import Callable
from typing import Any

from starfarers.storage.fingerprint import digest, fingerprint_of_data
from starfarers.storage.values import checksum

Members = dict[str, Any]

_STANDARD_RULES = "33303101414943b9"
# Format 1 named its cards by a digest of their texts too. These are those of the standard cards.
_STANDARD_IN_1 = ("bae077e4ae85b55a", "4a19ba8a6dd5e5fa", "82ee79e8f3ae083b")
_KEYS_IN_1 = ("header", "id", "players", "seed", "started", "star_chart", "assisted", "tutorial", "resigned", "steps")


def _from_1(found: Members) -> Members:
    """Only the cards had a check, so the rest is taken as it stands, to be held against the header."""
    named = found.get("cards_fingerprint")
    written = digest(found["cards"]) if "cards" in found else ""
    intact = written == named or written in _STANDARD_IN_1
    if (written if intact else named) in _STANDARD_IN_1:
        rules: Any = _STANDARD_RULES
    else:
        rules = fingerprint_of_data(found.get("cards")) if intact else named
    found = {**found, "cards_fingerprint": rules}
    if isinstance(header := found.get("header"), dict):
        found["header"] = {**header, "edited_cards": rules != _STANDARD_RULES}
    sums = {key: checksum(found[key]) if key in found else "" for key in (*_KEYS_IN_1, "cards_fingerprint")}
    sums["format"] = checksum(1)
    if intact and written != named:
        sums["cards_fingerprint"] = ""
    return {**found, "checksums": {**sums, "cards": checksum(found.get("cards")) if intact else ""}}


_FROM: dict[int, Callable[[Members], Members]] = {1: _from_1}
FORMAT = max(_FROM) + 1


def migrated(found: Members) -> Members:
    """`format` stays as it was written. If it is lost or wrong, the checksums tell, as format 1 had none."""
    written = found.get("format")
    if type(written) is not int or written < 2:
        written = FORMAT if "checksums" in found else 1
    for number in range(written, FORMAT):
        found = _FROM[number](found)
    return found
