"""The rules between the players rather than of the game: whose move it is, other terms, and requests."""

from collections.abc import Collection, Sequence

from starfarers.engine.errors import IllegalMove
from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.rules.commerce import DECLINE
from starfarers.language import _
from starfarers.match.bulletin import Favour, Phrase, Request, Saying, Talk


def not_now() -> IllegalMove:
    return IllegalMove(_("that cannot be done just now"))


def require(allowed: bool) -> None:
    if not allowed:
        raise not_now()


def check_moves(position: Position, seats: Collection[Seat], moves: Sequence[Step]) -> None:
    """Raises IllegalMove unless one of these seats may make them all."""
    for number, move in enumerate(moves):
        if number:
            # Whether a move is refused must not tell what a face-down pirate is.
            require(position.phase is not Phase.PIRATE)
            position = referee.after(position, moves[number - 1])
        if position.actor not in seats:
            raise IllegalMove(_("it is the other player's move"))
        referee.check_move(position, move)


def check_terms(position: Position, seats: Collection[Seat], terms: Step) -> None:
    """Raises IllegalMove unless one of these seats may decline an offer, and its proposer could then make this one."""
    check_moves(position, seats, [DECLINE])
    require(terms.verb is Verb.OFFER)
    referee.check_move(referee.after(position, DECLINE), terms)


def is_mutual(talk: Talk, request: Request) -> bool:
    """Whether the other seat has asked for the very same."""
    return request.favour is not Favour.TAKE_BACK and talk.request == (request.seat.rival, request.favour)


def asked(talk: Talk, request: Request) -> Talk:
    require(not talk.request and request != talk.refused and request.favour not in talk.agreed)
    return talk._replace(request=request)


def granted(talk: Talk, favour: Favour) -> Talk:
    return talk._replace(request=None, agreed=(talk.agreed | {favour}) - {Favour.TAKE_BACK})


def said(talk: Talk, seat: Seat, phrase: Phrase) -> Talk:
    return talk._replace(said=Saying(talk.said.number + 1 if talk.said else 1, seat, phrase))


def moved_on(talk: Talk, over: bool) -> Talk:
    """A request to take back is about one position, and lapses with it."""
    stands = talk.request and talk.request.favour is Favour.HINTS and not over
    return talk._replace(request=talk.request if stands else None, refused=None)
