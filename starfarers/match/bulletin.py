"""What the host tells every seat beside its feed."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from starfarers.engine.model.outcome import Outcome
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.model.steps import Step
from starfarers.engine.setup import Setup
from starfarers.language import N_, _
from starfarers.storage import Contestant


class Favour(StrEnum):
    """What needs the other player's consent."""

    TAKE_BACK = auto()
    HINTS = auto()
    REMATCH = auto()


class Request(NamedTuple):
    seat: Seat
    favour: Favour


class Phrase(StrEnum):
    """All that players can say to each other. Each reads it in their own language."""

    HELLO = auto()
    GOOD_LUCK = auto()
    WELL_PLAYED = auto()
    OOPS = auto()
    THANKS = auto()
    ONE_MOMENT = auto()
    GOOD_GAME = auto()

    @property
    def words(self) -> str:
        return _(_WORDS[self])


_WORDS = {
    Phrase.HELLO: N_("Hello!"),
    Phrase.GOOD_LUCK: N_("Good luck!"),
    Phrase.WELL_PLAYED: N_("Well played!"),
    Phrase.OOPS: N_("Oops!"),
    Phrase.THANKS: N_("Thank you!"),
    Phrase.ONE_MOMENT: N_("One moment, please."),
    Phrase.GOOD_GAME: N_("Good game!"),
}


class Saying(NamedTuple):
    """`number` tells a phrase from the same one said before."""

    number: int
    seat: Seat
    phrase: Phrase


class Talk(NamedTuple):
    """What has passed between the players beside their moves."""

    request: Request | None = None
    """It awaits the other seat's answer."""
    refused: Request | None = None
    """It cannot be made again until the game moves."""
    agreed: frozenset[Favour] = frozenset()
    """Hints and a rematch, once granted."""
    said: Saying | None = None


@dataclass
class Bulletin:
    """Plain facts that both players may know. The host keeps them up to date."""

    setup: Setup
    players: tuple[Contestant, Contestant]
    charted: tuple[Seat, ...]
    """The seats that have the star chart."""
    remote: Seat | None = None
    """The seat that is played on another computer."""
    outcome: Outcome | None = None
    scripted: Step | None = None
    """The step that the tutorial has next."""
    can_undo: bool = False
    can_redo: bool = False
    can_take_back: tuple[Seat, ...] = ()
    """The people here who have a decision to go back to."""
    rewinds: int = 0
    """It grows whenever the feeds lose moments."""
    talk: Talk = field(default_factory=Talk)
    remark: str = ""
    """What the computer said with the last step, if that answered an offer or other terms."""
    named_price: Step | None = None
    """The offer that whoever has just declined one would accept instead."""

    @property
    def people(self) -> list[Seat]:
        """Those at this screen."""
        return [seat for seat in SEATS if self.players[seat].level is None and seat is not self.remote]
