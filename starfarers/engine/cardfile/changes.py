"""Files that say `based_on: standard` and list only their changes."""

from starfarers.engine.cardfile.faults import Faults, quoted, suggesting
from starfarers.engine.cardfile.readers import BAD, an_id, one_of, one_or_more
from starfarers.engine.cardfile.schema import MOST_CARDS, word_in
from starfarers.engine.cardfile.tree import Node
from starfarers.language import _


def with_changes(standard: Node, file: Node, faults: Faults) -> Node:
    """The standard cards with each key of a section, card or mission that the file gives put in place of theirs."""
    changes = dict(file.value)
    one_of(["standard"])(changes.pop("based_on"), "based_on", faults)
    removed = _removed(standard, changes.pop("remove", Node([])), faults)
    merged = dict(standard.value)
    for key in ("cards", "missions"):
        merged[key] = Node([row for row in merged[key].value if word_in(row, "id") not in removed])
    for key, change in changes.items():
        old = merged.get(key, Node(None)).value
        if isinstance(old, dict) and isinstance(change.value, dict):
            merged[key] = Node(old | change.value, change.line)
        elif isinstance(old, list) and isinstance(change.value, list):
            merged[key] = Node(_rows(old, change.value, faults), change.line)
        elif old is None or change.value is not None:
            merged[key] = change
    return Node(merged, file.line)


def _removed(standard: Node, listed: Node, faults: Faults) -> list[str]:
    ids = [] if listed.value is None else one_or_more(an_id, 0, MOST_CARDS)(listed, "remove", faults)
    if ids is BAD:
        return []
    known = [row.value["id"].value for key in ("cards", "missions") for row in standard.value[key].value]
    for place, name in enumerate(ids):
        if name not in known:
            cause = _("there is no standard card or mission {id} to remove").format(id=quoted(name))
            faults.add(listed.line_of(place), suggesting(cause, name, known))
    return list(ids)


def _rows(standard: list[Node], changes: list[Node], faults: Faults) -> list[Node]:
    rows = list(standard)
    places = {word_in(row, "id"): place for place, row in enumerate(rows)}
    known = list(filter(None, places))
    for change in changes:
        name = word_in(change, "id")
        # Popped, so that a second row for the same id is added, and then found to be a repeat.
        place = places.pop(name, None)
        if place is None and name and "tier" not in change.value and name not in known:
            cause = _("{id} is not a standard id, and has too few keys for a new card").format(id=quoted(name))
            faults.add(change.line, suggesting(cause, name, known))
        elif place is None:
            rows.append(change)
        elif word_in(change, "type") in (None, word_in(rows[place], "type")):
            rows[place] = Node(rows[place].value | change.value, change.line)
        else:
            rows[place] = change
    return rows
