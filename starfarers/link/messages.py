"""All that crosses the line, as typed JSON."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.position import Position
from starfarers.engine.views.summary import summary
from starfarers.link.status import Cause
from starfarers.match.bulletin import Favour, Phrase, Talk
from starfarers.storage import MAX_SEED, Contestant
from starfarers.storage.saved import Count, Time
from starfarers.storage.savefile import MOST_STEPS

PROTOCOL = 1
"""Raise it with any change to these messages, to the rules or to how a seed gives the dice."""
MOST_FROM_STRANGER, MOST_FROM_GUEST, MOST_FROM_HOST = 1024, 4096, 4_000_000
"""Bytes in a message."""

Words = Annotated[str, Meta(max_length=200)]
Hex = Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,64}\Z")]
Key = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Steps = Annotated[list[Words], Meta(max_length=MOST_STEPS)]
Players = tuple[Contestant, Contestant]


class Greeting(Struct):
    """Each side's first message, in the clear. Every release must be able to read its first two fields."""

    protocol: int
    release: Words
    ticket: Hex = ""
    """The name of the guest's ticket. The host repeats it if that, and not the code, is to be the password."""
    refusal: Words = ""
    exchange: bytes = b""


class Message(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    pass


class Bye(Message, frozen=True):
    cause: Cause


class Welcome(Message, frozen=True):
    """The game on offer. With a `commitment`, its seed is still to be made."""

    id: Annotated[str, Meta(pattern=r"\A[a-z0-9_-]{1,40}\Z")]
    setup: str
    players: Players
    seat: Seat
    star_chart: bool
    chart_seat: Seat | None
    turn: Count
    commitment: Hex


class Sit(Message, frozen=True):
    """`session` is new with each start of the guest's program. `share` is the guest's part of the seed."""

    game: Words
    player: Contestant
    ticket: Key
    session: Key
    share: Hex


class Whole(Struct, frozen=True, forbid_unknown_fields=True):
    """The game with all its secrets, once it is over."""

    steps: Steps
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    secret: Hex
    started: Time
    assisted: bool
    resigned: Seat | None


class Notice(Struct, frozen=True, forbid_unknown_fields=True):
    """The guest's bulletin. `handled` is the number of their last command, and `standing` a mark of the position."""

    handled: Count
    standing: Hex
    players: Players
    can_undo: bool
    can_redo: bool
    can_take_back: bool
    named_price: Words | None
    talk: Talk


class Update(Message, frozen=True):
    """The guest keeps so many steps, and adds these."""

    keep: Count
    steps: Steps
    notice: Notice
    whole: Whole | None = None


class Play(Message, frozen=True):
    moves: Annotated[list[Words], Meta(min_length=1, max_length=20)]


class OtherTerms(Message, frozen=True):
    terms: Words


class Roll(Message, frozen=True):
    pass


class Undo(Message, frozen=True):
    pass


class Redo(Message, frozen=True):
    pass


class Resign(Message, frozen=True):
    pass


class Assisted(Message, frozen=True):
    pass


class Ask(Message, frozen=True):
    favour: Favour


class Consent(Message, frozen=True):
    favour: Favour
    yes: bool


class Say(Message, frozen=True):
    phrase: Phrase


class Received(Message, frozen=True):
    """The guest has saved the whole game."""


Wish = Play | OtherTerms | Roll | Undo | Redo | Resign | Assisted | Ask | Consent | Say | Received


class Command(Message, frozen=True):
    """It is sent until it is handled, and its `number` lets that happen once. `after` marks the steps before it."""

    game: Words
    number: Count
    after: Hex
    wish: Wish


GREETING = msgspec.json.Decoder(Greeting)
FROM_GUEST = msgspec.json.Decoder(Sit | Command | Bye)
FROM_HOST = msgspec.json.Decoder(Welcome | Update | Bye)


def read(decoder: "msgspec.json.Decoder[Any]", text: bytes) -> Any:
    """Raises ValueError."""
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(error) from None


def mark(words: Sequence[str]) -> str:
    return sha256("\n".join(words).encode()).hexdigest()[:16]


def standing(position: Position) -> str:
    """Two releases whose rules differ unawares soon disagree about this."""
    return mark([msgspec.json.encode(summary(position), order="sorted").decode()])
