"""Reads and checks card files. Whatever passes can be played by the engine and drawn on the table."""

import json
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from starfarers.bundle import CARD_FILE
from starfarers.engine.cardfile.build import build
from starfarers.engine.cardfile.changes import with_changes
from starfarers.engine.cardfile.consistency import check_sense
from starfarers.engine.cardfile.faults import CardFileError, Fault, Faults
from starfarers.engine.cardfile.reading import tree_of_file
from starfarers.engine.cardfile.schema import FORMAT, read_card_file
from starfarers.engine.cardfile.tree import Node, tree_of_data
from starfarers.engine.model.cards import CardSet
from starfarers.language import _

__all__ = ["CardFileError", "Fault", "cards_from_data", "load_cards", "rules_in", "standard_cards"]

_NO_RULES = ("name", "flavour", "format")

# Cards compare by identity, so equal files must share one set.
_in_use: WeakValueDictionary[str, CardSet] = WeakValueDictionary()


@cache
def standard_cards() -> CardSet:
    return load_cards(CARD_FILE)


def load_cards(path: Path | str) -> CardSet:
    """Raises `CardFileError`, with every fault, for a file that cannot be read or played."""
    faults = Faults(str(path))
    tree = tree_of_file(Path(path), faults)
    keys = tree.value if isinstance(tree.value, dict) else {}
    if "based_on" in keys and Path(path) != CARD_FILE:
        tree = with_changes(tree_of_data(standard_cards().data, faults), tree, faults)
    elif keys and not ("modules" in keys or "costs" in keys):
        faults.add(tree.line, _('a file that lists only changes needs the line "based_on: standard"'))
    return _checked(tree, faults)


def cards_from_data(data: object) -> CardSet:
    """The set whose `CardSet.data` this is, after the same checks as a file."""
    faults = Faults("cards")
    return _checked(tree_of_data(data, faults), faults)


def rules_in(data: Any) -> Any:
    """A set's data without its texts, and without empty values, so that a new optional key changes nothing."""
    if isinstance(data, dict):
        return {key: rules_in(item) for key, item in data.items() if item and key not in _NO_RULES}
    return [rules_in(item) for item in data] if isinstance(data, list) else data


def _checked(tree: Node, faults: Faults) -> CardSet:
    written = tree.value.get("format") if isinstance(tree.value, dict) else None
    if written and isinstance(written.value, str) and written.value in map(str, range(FORMAT + 1, 100)):
        faults.stop(written.line, _("these cards are for a newer release of Starfarers"))
    data = read_card_file(tree, _("the file"), faults)
    check_sense(data, tree, faults)
    faults.raise_any()
    key = json.dumps(data)
    return _in_use.get(key) or _in_use.setdefault(key, build(data))
