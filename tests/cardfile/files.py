"""Card files to test with."""

import pytest

from starfarers.bundle import CARD_FILE
from starfarers.engine.cardfile import CardFileError, load_cards

STANDARD = CARD_FILE.read_text(encoding="utf-8")
EXAMPLE = CARD_FILE.parent.parent / "docs" / "examples" / "short-game.yaml"


def loaded(folder, content):
    path = folder / "mine.yaml"
    path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    return load_cards(path)


def faults_of(folder, content):
    with pytest.raises(CardFileError) as caught:
        loaded(folder, content)
    return caught.value.faults


def edited(*changes):
    """The standard file with the first of each `old` made `new`."""
    text = STANDARD
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def line_with(text, piece):
    return text[: text.index(piece)].count("\n") + 1


def changing(*lines):
    return "\n".join(["based_on: standard", *lines]) + "\n"
