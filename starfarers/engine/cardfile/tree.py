"""A card file, or a save's plain data, as a tree of bounded size that remembers its lines."""

import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

from starfarers.engine.cardfile.faults import Faults
from starfarers.language import _

MOST_VALUES = 30_000
MOST_DEPTH = 10


class Node(NamedTuple):
    """`value` is None, text, a list of nodes or a dict of them. `line` is 0 for what no line of the file gave."""

    value: Any
    line: int = 0

    def line_of(self, *path: str | int) -> int:
        """The line of the value at `path`, or else of the nearest thing around it that has one."""
        try:
            return (self.value[path[0]].line_of(*path[1:]) if path else 0) or self.line
        except (LookupError, TypeError, AttributeError):
            return self.line


def as_word(text: str) -> str:
    """A key, id or number in any case, or in the full-width letters of a Chinese keyboard."""
    return unicodedata.normalize("NFKC", text[:100]).strip().lower()


class Budget:
    def __init__(self, faults: Faults) -> None:
        self.faults = faults
        self.spent = 0

    def spend(self, values: int, depth: int, line: int) -> None:
        self.spent += values
        if self.spent > MOST_VALUES:
            cause = _("there are more than {count} values, counting each use of an alias")
            self.faults.stop(line, cause.format(count=MOST_VALUES))
        if depth > MOST_DEPTH:
            self.faults.stop(line, _("this is nested more than {count} deep").format(count=MOST_DEPTH))


def tree_of_data(data: object, faults: Faults) -> Node:
    budget = Budget(faults)

    def node(value: object, depth: int) -> Node:
        budget.spend(1, depth, 0)
        if value is None or isinstance(value, str):
            return Node(value)
        if isinstance(value, list | tuple):
            return Node([node(item, depth + 1) for item in value])
        if isinstance(value, Mapping):
            return Node({str(key): node(item, depth + 1) for key, item in value.items()})
        return Node(str(value))

    return node(data, 0)
