"""Opens a card file or a scenario's file, unless it is too large."""

from pathlib import Path

from starfarers.engine.cardfile.faults import Faults
from starfarers.engine.cardfile.tree import Node
from starfarers.language import _

MOST_BYTES = 1_000_000
MOST_LINES = 20_000


def tree_of_file(path: Path, faults: Faults) -> Node:
    # The title screen need not wait for PyYAML.
    from starfarers.engine.cardfile.parsing import parse

    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        faults.stop(1, _("the file cannot be read: {reason}").format(reason=error.strerror))
    if len(raw) > MOST_BYTES:
        faults.stop(1, _("the file is larger than {count} MB").format(count=MOST_BYTES // 1_000_000))
    if raw.count(b"\n") > MOST_LINES:
        faults.stop(1, _("the file has more than {count} lines").format(count=MOST_LINES))
    return parse(raw, faults)
