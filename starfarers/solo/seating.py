"""Who sits where in a game of one person against a rival."""

from starfarers.engine.model.pieces import MOON, SEATS, Seat
from starfarers.storage import Contestant, clean_name

Players = tuple[Contestant, Contestant]


def seated(name: str, seat: Seat, rival: str) -> Players:
    person, computer = Contestant(name), Contestant(level=rival)
    return (person, computer) if seat is MOON else (computer, person)


def name_key(name: str) -> str:
    """Names match as in the record."""
    return clean_name(name).casefold()


def seat_of(name: str, players: Players) -> Seat | None:
    """Where the person of that name sits."""
    key = name_key(name)
    return next((seat for seat in SEATS if not players[seat].level and name_key(players[seat].name) == key), None)
