"""Reads YAML into a tree.

Scalars stay text until the schema reads them, so a planet may be called No and 010 is ten.
"""

import json
import re
from typing import Any

import yaml

from starfarers.engine.cardfile.faults import Faults, quoted
from starfarers.engine.cardfile.tree import Budget, Node, as_word
from starfarers.language import N_, _

LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
"""PyYAML that was built from source may lack the quick one."""
# The parser's time grows with the square of their number, and a card file needs none.
MOST_DIRECTIVES = 10

# What an editor or a keyboard slips in unseen. The parser notices only lines later, and in its own terms.
_SLIPS = (
    (r" *\t\s*[^\s#]", N_("YAML cannot be indented with tabs; use spaces")),
    (r"[ -]*(\w+:)?[\xa0\u3000]", N_("this line has a no-break or full-width space where YAML needs a plain one")),
    (r"[ -]*[A-Za-z0-9_]+(：|:[^\s])", N_("write a plain colon and a plain space after each key")),
    (r"```", N_("this line of backticks is not YAML; remove it")),
)


def parse(raw: bytes, faults: Faults) -> Node:
    try:
        return _Composer(raw, faults).document()
    except yaml.reader.ReaderError as error:
        # libyaml counts bytes, and so does PyYAML until it has decoded them.
        read = _text(raw)[: error.position].encode() if error.encoding == "unicode" else raw[: error.position]
        line = len(_lines(read))
        faults.stop(line, _("this line is not plain UTF-8 text; save the file as UTF-8, without control characters"))
    except yaml.MarkedYAMLError as error:
        faults.stop(*_syntax_fault(error, raw))
    except UnicodeDecodeError:
        # libyaml checks all text but the %-escapes of a tag.
        faults.stop(1, _("a card file has no use for YAML tags"))


def _text(raw: bytes) -> str:
    """As the parser reads it: UTF-8 or UTF-16."""
    return raw.decode(json.detect_encoding(raw), errors="replace")


def _lines(raw: bytes) -> list[str]:
    return re.split("\r\n?|\n", _text(raw))


def _syntax_fault(error: yaml.MarkedYAMLError, raw: bytes) -> tuple[int, str]:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    start = error.context_mark.line + 1 if error.context_mark else line
    for number, text in enumerate(_lines(raw)[:line], 1):
        for slip, cause in _SLIPS:
            if re.match(slip, text[:200]):
                return number, _(cause)
    if start != line:
        cause = _("this is not valid YAML ({problem}); check brackets, quotes and indents from line {start} on")
    else:
        cause = _("this is not valid YAML ({problem})")
    return line, cause.format(problem=error.problem, start=start)


class _Composer:
    """Works on the parser's events, as only that lets a limit stop the reading half-way."""

    def __init__(self, raw: bytes, faults: Faults) -> None:
        self.raw = raw
        self.events = yaml.parse(raw, LOADER)
        self.faults = faults
        self.budget = Budget(faults)
        self.anchors: dict[str, tuple[Node, int]] = {}

    def document(self) -> Node:
        if self.raw.replace(b"\0", b"").count(b"%TAG") > MOST_DIRECTIVES:
            self.faults.stop(1, _("a card file has no use for YAML tags"))
        tree = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 0)
                if node.value is not None and tree is not None:
                    self.faults.stop(node.line, _("a second YAML document starts here; a card file holds one"))
                tree = tree if node.value is None else node
        return tree or self.faults.stop(1, _("the file is empty"))

    def node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), depth, line)
        before = self.budget.spent
        self.budget.spend(1, depth, line)
        if event.tag:
            self.faults.add(line, _("a card file has no use for YAML tags"))
        if isinstance(event, yaml.ScalarEvent):
            node = Node(None if not event.style and event.value in ("", "~", "null") else event.value, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(self.items(depth + 1), line)
        else:
            node = Node(self.pairs(depth + 1), line)
        if event.anchor:
            self.anchors[event.anchor] = node, self.budget.spent - before
        return node

    def alias(self, name: str, depth: int, line: int) -> Node:
        if name not in self.anchors:
            self.faults.stop(line, _("the alias {name} has no finished anchor before it").format(name=quoted(name)))
        node, size = self.anchors[name]
        self.budget.spend(size, depth, line)
        return Node(node.value, line)

    def items(self, depth: int) -> list[Node]:
        items = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            items.append(self.node(event, depth))
        return items

    def pairs(self, depth: int) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        items = self.items(depth)
        for key, value in zip(items[::2], items[1::2], strict=True):
            if not isinstance(key.value, str):
                self.faults.add(key.line, _("a key must be a word"))
            elif (word := as_word(key.value)) in pairs:
                cause = _("the key {key} is already on line {line}")
                self.faults.add(key.line, cause.format(key=quoted(word), line=pairs[word].line))
            else:
                pairs[word] = Node(value.value, key.line)
        return pairs
