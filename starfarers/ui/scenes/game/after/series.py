"""How two players stand against each other, from the record."""

from collections.abc import Sequence

from starfarers.engine.model.pieces import SEATS
from starfarers.storage import Contestant, Result, Tally


def _identity(player: Contestant) -> tuple[str | None, str]:
    return player.level, "" if player.level else player.name.casefold()


def series_of(game_id: str, results: Sequence[Result]) -> Tally | None:
    """That of the game's Moon against its Sun, in either seat. None unless the record counts the game."""
    counted = {result.id: result.header for result in results if not result.struck}
    if not (game := counted.get(game_id)):
        return None
    pair, tally = [*map(_identity, game.players)], Tally()
    for header in counted.values():
        for seat in SEATS:
            sides = [_identity(header.players[side]) for side in (seat, seat.rival)]
            if sides == pair and header.edited_cards == game.edited_cards:
                tally.count(header.winner is seat, header)
    return tally
