"""The pieces that the schema is made of. Each reads one node into plain data, or notes a fault and gives `BAD`."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from starfarers.engine.cardfile.faults import Faults, nearest, quoted, suggesting
from starfarers.engine.cardfile.tree import Node, as_word
from starfarers.language import _

BAD: Any = object()
LONGEST_ID = 20

Reader = Callable[[Node, str, Faults], Any]
"""Takes the node, the key that names it in messages, and the place for faults."""


class Optional(NamedTuple):
    """A key that may be left out, and then reads as if it said `default`."""

    read: Reader
    default: Any = None


def refuse(node: Node, faults: Faults, cause: str) -> Any:
    faults.add(node.line, cause)
    return BAD


def _shown(node: Node) -> str:
    if node.value is None:
        return _("nothing")
    if isinstance(node.value, str):
        return quoted(node.value)
    return _("a list") if isinstance(node.value, list) else _("a set of keys")


def _word(node: Node) -> str:
    return as_word(node.value) if isinstance(node.value, str) else ""


def number(least: int, most: int) -> Reader:
    def read(node: Node, key: str, faults: Faults) -> Any:
        if re.fullmatch(r"\+?\d{1,9}(\.0+)?", word := _word(node)) and least <= (value := int(float(word))) <= most:
            return value
        cause = _("{key} must be a whole number from {least} to {most}, not {value}")
        return refuse(node, faults, cause.format(key=key, least=least, most=most, value=_shown(node)))

    return read


def one_of(options: Iterable[object]) -> Reader:
    words = [str(option) for option in options]

    def read(node: Node, key: str, faults: Faults) -> Any:
        if (word := _word(node)) in words:
            return word
        cause = _("{key} must be one of {words}, not {value}").format(
            key=key, words=", ".join(words), value=_shown(node)
        )
        return refuse(node, faults, suggesting(cause, word, words))

    return read


def an_id(node: Node, key: str, faults: Faults) -> Any:
    if re.fullmatch(r"[a-z][a-z0-9_]*", word := _word(node)) and len(word) <= LONGEST_ID:
        return word
    cause = _("{key} must be a letter and then letters a to z, digits or _, {most} at most in all, not {value}")
    return refuse(node, faults, cause.format(key=key, most=LONGEST_ID, value=_shown(node)))


def list_of(item: Reader, least: int, most: int) -> Reader:
    def read(node: Node, key: str, faults: Faults) -> Any:
        if not isinstance(node.value, list):
            return refuse(node, faults, _("{key} must be a list, not {value}").format(key=key, value=_shown(node)))
        if not least <= len(node.value) <= most:
            cause = (
                _("{key} must list {most} values, not {count}")
                if least == most
                else _("{key} must list from {least} to {most} values, not {count}")
            )
            return refuse(node, faults, cause.format(key=key, least=least, most=most, count=len(node.value)))
        items = [item(each, key, faults) for each in node.value]
        return BAD if BAD in items else items

    return read


def one_or_more(item: Reader, least: int, most: int) -> Reader:
    """A list, whose brackets may be left off around a single value."""
    many = list_of(item, least, most)
    return lambda node, key, faults: many(Node([node], node.line) if isinstance(node.value, str) else node, key, faults)


def table(fields: Mapping[str, Reader | Optional]) -> Reader:
    """A set of keys. Those at fault are left out of the result, so that the others can still be checked."""

    def read(node: Node, key: str, faults: Faults) -> Any:
        if not isinstance(node.value, dict):
            cause = _("{key} must be a set of keys ({keys}), not {value}")
            faults.add(node.line, cause.format(key=key, keys=", ".join(fields), value=_shown(node)))
            return {}
        absent = [name for name in fields if name not in node.value]
        misspelt = _unknown_keys(node, key, fields, absent, faults)
        values = {}
        for name, field in fields.items():
            given = node.value.get(name)
            if name in misspelt:
                continue
            if isinstance(field, Optional):
                given = Node(field.default) if given is None or given.value is None else given
                values[name] = None if given.value is None else field.read(given, name, faults)
            elif given is None:
                faults.add(node.line, _("{key} lacks the key {name}").format(key=key, name=quoted(name)))
            else:
                values[name] = field(given, name, faults)
        return {name: value for name, value in values.items() if value is not BAD}

    return read


def _unknown_keys(node: Node, key: str, known: Iterable[str], absent: list[str], faults: Faults) -> set[str]:
    """Reports them, and returns the absent keys that they seem to stand for, which need no fault of their own."""
    meant = set()
    for name, value in node.value.items():
        if name in known:
            continue
        cause = _("{key} has the unknown key {name}").format(key=key, name=quoted(name))
        near = nearest(name.partition(":")[0], absent)
        if ":" in name:
            cause = _("{cause}; write a plain colon and a plain space after each key").format(cause=cause)
        elif near is None and value.value is None:
            cause = _("{cause}; text with a comma in it needs quotes").format(cause=cause)
        else:
            cause = suggesting(cause, name, [near] if near else known)
        faults.add(value.line, cause)
        meant.add(near or "")
    return meant


def _line_of_text(widest: int) -> Reader:
    def read(node: Node, key: str, faults: Faults) -> Any:
        if not isinstance(node.value, str):
            return refuse(node, faults, _("{key} must be text, not {value}").format(key=key, value=_shown(node)))
        text = unicodedata.normalize("NFC", " ".join(node.value[: 10 * widest].split()))
        if not text.isprintable():
            return refuse(node, faults, _("{value} holds a control character").format(value=quoted(text)))
        width = len(text) if text.isascii() else sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
        if width > widest or len(node.value) > 10 * widest:
            cause = _("{value} is too long for a card, which has room for {letters} letters or {hanzi} hanzi")
            return refuse(node, faults, cause.format(value=quoted(text), letters=widest, hanzi=widest // 2))
        return text

    return read


def wording(widest: int) -> Reader:
    """Text for each language, or one text for both."""
    line = Optional(_line_of_text(widest), "")
    both = table({"en": line, "zh": line})
    return lambda node, key, faults: both(
        Node({"en": node}, node.line) if isinstance(node.value, str) else node, key, faults
    )


def counts(most: Mapping[str, int]) -> Reader:
    """So many of each, such as a cost. Zeros are dropped."""
    each = table({name: Optional(number(0, limit), "0") for name, limit in most.items()})

    def read(node: Node, key: str, faults: Faults) -> Any:
        values = each(node, key, faults)
        sound = len(values) == len(most) and node.value.keys() <= most.keys()
        return {name: count for name, count in values.items() if count} if sound else BAD

    return read
