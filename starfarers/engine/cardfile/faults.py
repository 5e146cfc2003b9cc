"""What can be wrong with a card file, and the words for it."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple, NoReturn

from starfarers.language import _

MOST_FAULTS = 200


class Fault(NamedTuple):
    """`line` counts from 1. A fault of the file as a whole is on line 1."""

    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class CardFileError(ValueError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Faults:
    """Gathers one file's faults, so that a single run reports them all."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.found: list[Fault] = []

    def add(self, line: int, cause: str) -> None:
        if len(self.found) == MOST_FAULTS:
            self.stop(line, _("checking stopped after {count} faults").format(count=MOST_FAULTS))
        self.found.append(Fault(self.file, max(line, 1), cause))

    def stop(self, line: int, cause: str) -> NoReturn:
        """Gives up at a fault that makes the rest unreadable."""
        raise CardFileError([*self._in_order(), Fault(self.file, max(line, 1), cause)]) from None

    def raise_any(self) -> None:
        if self.found:
            raise CardFileError(self._in_order())

    def _in_order(self) -> list[Fault]:
        return sorted(dict.fromkeys(self.found), key=lambda fault: fault.line)


def quoted(value: object) -> str:
    """A piece of someone's file, made short and harmless enough for a message."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word[:40], list(known), n=1)), None)


def suggesting(cause: str, word: str, known: Iterable[str]) -> str:
    near = nearest(word, known)
    return _("{cause}; did you mean {word}?").format(cause=cause, word=quoted(near)) if near else cause
