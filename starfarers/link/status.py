"""How a link stands, and why it ended."""

from enum import Enum, StrEnum, auto

from starfarers.language import N_, _
from starfarers.version import __version__


class State(Enum):
    WAITING = auto()
    """For a guest, or for the host's first answer."""
    PREVIEW = auto()
    """The guest sees the game, and has not sat down."""
    PLAYING = auto()
    AWAY = auto()
    """The line is down. It comes back by itself."""
    CLOSED = auto()


class Cause(StrEnum):
    NO_SUCH_NAME = auto()
    REFUSED = auto()
    NO_ANSWER = auto()
    NOT_A_HOST = auto()
    RELEASE = auto()
    WRONG_CODE = auto()
    RETIRED = auto()
    TAKEN = auto()
    REOPENED = auto()
    LEFT = auto()
    LOST = auto()
    NONSENSE = auto()
    BAD_SET_UP = auto()


_SENTENCES = {
    Cause.NO_SUCH_NAME: N_("No computer of that name was found. Check the address in the invitation."),
    Cause.REFUSED: N_(
        "No game is open at that address. Check the address and the port, "
        "the host's firewall, and that the host is still waiting."
    ),
    Cause.NO_ANSWER: N_(
        "The host does not answer. Check the address, that both computers are on the same network or VPN, "
        "and that the host's firewall lets Starfarers in."
    ),
    Cause.NOT_A_HOST: N_("What answers there is not a game of Starfarers. Check the address and the port."),
    Cause.RELEASE: N_(
        "The other computer has release {detail} of Starfarers and this one has {ours}. "
        "They cannot play together: update the older one."
    ),
    Cause.WRONG_CODE: N_("The code is wrong. Check the last six digits of the invitation."),
    Cause.RETIRED: N_("Five wrong codes have retired the invitation. The host must make a new one."),
    Cause.TAKEN: N_("This game already has its guest."),
    Cause.REOPENED: N_("The host has opened the game anew. Ask for the new invitation."),
    Cause.LEFT: N_("The other player has left. An unfinished game can go on from the host's save."),
    Cause.LOST: N_("The other computer has not come back. The game can go on from the host's save."),
    Cause.NONSENSE: N_(
        "The host sent something that the rules do not allow. Check that you both have the same release."
    ),
    Cause.BAD_SET_UP: N_("The host's cards or set-up cannot be played here: {detail}"),
}


class LinkError(Exception):
    """Its text is a sentence for the player."""


class Failure(LinkError):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        self.cause, self.detail = cause, detail

    def __str__(self) -> str:
        detail = "".join(filter(str.isprintable, self.detail[:200]))
        return _(_SENTENCES[self.cause]).format(detail=detail, ours=__version__)
