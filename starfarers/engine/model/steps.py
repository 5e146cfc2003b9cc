"""Steps, which are players' moves and the results of chance, and the text that they are written in."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from starfarers.engine.errors import UnreadableMove
from starfarers.engine.model.pieces import (
    GEAR_SLOTS,
    KIND_BY_NAME,
    MODULE_BY_NAME,
    NOTHING,
    PART_BY_NAME,
    RESOURCES,
    SEAT_BY_NAME,
    Seat,
    Ship,
    Stock,
    lots_in,
)
from starfarers.language import _

MAX_LENGTH = 1000
HEAD_STARTS = {"astro": 99, "boosters": GEAR_SLOTS, "cannons": GEAR_SLOTS}
"""What a seat can begin with, and the most of each."""


class Verb(StrEnum):
    SCENARIO = "scenario"
    TARGET = "target"
    BEGIN = "begin"
    OMIT = "omit"
    START = "start"
    PRODUCE = "produce"
    FLY = "fly"
    TOP = "top"
    BOTTOM = "bottom"
    BUY = "buy"
    SELL = "sell"
    COLONIZE = "colonize"
    FOUND = "found"
    MISSION = "mission"
    ANALYZE = "analyze"
    BOARD = "board"
    UNLOAD = "unload"
    PAY = "pay"
    FIGHT = "fight"
    TAKE = "take"
    LOSE = "lose"
    NEXT = "next"
    END = "end"
    BUILD = "build"
    UPGRADE = "upgrade"
    ASSEMBLE = "assemble"
    POST = "post"
    FORCE = "force"
    SCRAP = "scrap"
    OFFER = "offer"
    ACCEPT = "accept"
    DECLINE = "decline"
    DONE = "done"
    ROLL = "roll"
    PEEK = "peek"
    DRAW = "draw"
    COMBAT = "combat"
    REFILL = "refill"
    COUNCIL = "council"


SET_UP_VERBS = frozenset({Verb.SCENARIO, Verb.TARGET, Verb.BEGIN})
CHANCE_VERBS = frozenset({Verb.ROLL, Verb.PEEK, Verb.DRAW, Verb.COMBAT, Verb.REFILL, Verb.COUNCIL})
DEAL_VERBS = frozenset({Verb.BUY, Verb.SELL, Verb.POST})
SENSOR_VERBS = frozenset({Verb.PEEK, Verb.TOP, Verb.BOTTOM})


class Step(Struct, frozen=True, cache_hash=True, order=True, gc=False):
    """One line of a game. `gives` and `gets` are the mover's side of a deal or an offer, without a deal's price."""

    text: str
    verb: Verb
    subject: str = ""
    numbers: tuple[int, ...] = ()
    gives: Stock = NOTHING
    gets: Stock = NOTHING

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text}>"

    @property
    def is_chance(self) -> bool:
        return self.verb in CHANCE_VERBS


def _lots_text(stock: Stock) -> str:
    return " ".join(f"{count} {kind}" for count, kind in lots_in(stock))


@lru_cache(maxsize=4096)
def step(verb: Verb, subject: str = "") -> Step:
    """A step that names one thing or none, such as `build cannon` or `done`."""
    return Step(f"{verb} {subject}".strip(), verb, subject)


def numbered(verb: Verb, *numbers: int) -> Step:
    return Step(" ".join(map(str, (verb, *numbers))), verb, "", numbers)


def head_start(seat: Seat | str, what: str, count: int) -> Step:
    """`what` is one of `HEAD_STARTS`."""
    return Step(f"begin {seat} {what} {count}", Verb.BEGIN, f"{seat} {what}", (count,))


def deal(buying: bool, lots: Stock, post: str = "") -> Step:
    """A purchase or a sale, at the card in the row or else at the post with that id."""
    verb = Verb.BUY if buying else Verb.SELL
    text = f"{verb} {_lots_text(lots)}"
    gives, gets = (NOTHING, lots) if buying else (lots, NOTHING)
    if post:
        return Step(f"post {post} {text}", Verb.POST, post, (), gives, gets)
    return Step(text, verb, "", (), gives, gets)


def offer(gives: Stock, gets: Stock) -> Step:
    return Step(f"offer {_lots_text(gives)} for {_lots_text(gets)}", Verb.OFFER, "", (), gives, gets)


_VERBS = {verb.value: verb for verb in Verb}
_RESOURCES = [str(resource) for resource in RESOURCES]
_WORDS = {
    Verb.OMIT: list(MODULE_BY_NAME),
    Verb.START: list(MODULE_BY_NAME),
    Verb.LOSE: list(MODULE_BY_NAME),
    Verb.PRODUCE: _RESOURCES,
    Verb.TAKE: _RESOURCES,
    Verb.FORCE: _RESOURCES,
    Verb.BUILD: list(PART_BY_NAME),
    Verb.UPGRADE: [name for name, part in PART_BY_NAME.items() if not isinstance(part, Ship)],
    Verb.SCRAP: [str(ship) for ship in Ship],
}
_WITH_ID = SENSOR_VERBS | {Verb.SCENARIO, Verb.MISSION, Verb.BOARD, Verb.ASSEMBLE, Verb.DRAW, Verb.REFILL, Verb.COUNCIL}
_NUMBERS = {Verb.TARGET: 1, Verb.FLY: 1, Verb.ROLL: 1, Verb.COMBAT: 2}
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_LOT = re.compile(rf" ?({_NUMBER.pattern}) ?([a-z]+)")
_ID = re.compile(r"[a-z0-9_]+")


@lru_cache(maxsize=4096)
def parse(text: str) -> Step:
    """Reads a step in any case, spacing and order of lots. Raises UnreadableMove, naming the cause."""
    if len(text) > MAX_LENGTH:
        raise UnreadableMove(_("a step is at most {limit} characters long").format(limit=MAX_LENGTH))
    first, *rest = text.lower().split() or [""]
    if not first:
        raise UnreadableMove(_("the step is empty"))
    verb = _VERBS[_known(first, _VERBS)]
    if verb in (Verb.BUY, Verb.SELL):
        return deal(verb is Verb.BUY, _lots(rest))
    if verb is Verb.POST:
        _expect(len(rest) > 2 and rest[1] in (Verb.BUY, Verb.SELL) and _ID.fullmatch(rest[0]), "post CARD buy 1 ore")
        return deal(rest[1] == Verb.BUY, _lots(rest[2:]), rest[0])
    if verb is Verb.OFFER:
        _expect(rest.count("for") == 1, "offer 1 ore for 2 astro")
        middle = rest.index("for")
        return offer(_lots(rest[:middle]), _lots(rest[middle + 1 :]))
    if verb is Verb.BEGIN:
        _expect(len(rest) == 3 and _NUMBER.fullmatch(rest[2]), "begin moon astro 30")
        return head_start(_known(rest[0], SEAT_BY_NAME), _known(rest[1], HEAD_STARTS), int(rest[2]))
    if verb in _NUMBERS:
        _expect(len(rest) == _NUMBERS[verb] and all(map(_NUMBER.fullmatch, rest)), verb + " 1" * _NUMBERS[verb])
        return numbered(verb, *map(int, rest))
    if verb in _WORDS:
        _expect(len(rest) == 1, f"{verb} {_WORDS[verb][0]}")
        return step(verb, _known(rest[0], _WORDS[verb]))
    if verb in _WITH_ID:
        _expect(len(rest) == 1 and _ID.fullmatch(rest[0]), f"{verb} ID")
        return step(verb, rest[0])
    _expect(not rest, verb)
    return step(verb)


def _expect(fits: object, example: str) -> None:
    if not fits:
        raise UnreadableMove(_('this step is written like "{example}"').format(example=example))


def _known(word: str, words: Collection[str]) -> str:
    if word in words:
        return word
    choices = list(words)
    if near := get_close_matches(word, choices, 1):
        raise UnreadableMove(_('{word!r} does not belong here; did you mean "{near}"?').format(word=word, near=near[0]))
    raise UnreadableMove(_("{word!r} is not one of: {words}").format(word=word[:40], words=", ".join(choices)))


def _lots(words: list[str]) -> Stock:
    text = " ".join(words)
    if not text or _LOT.sub("", text):
        raise UnreadableMove(_('a lot is a count and a kind, like "{example}"').format(example="2 ore"))
    counts = list(NOTHING)
    for count, name in _LOT.findall(text):
        kind = KIND_BY_NAME[_known(name, KIND_BY_NAME)]
        if int(count) < 1:
            raise UnreadableMove(_("a count must be at least 1"))
        if counts[kind]:
            raise UnreadableMove(_("{kind} is named twice").format(kind=name))
        counts[kind] = int(count)
    return tuple(counts)
