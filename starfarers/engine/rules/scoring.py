"""Titles, victory points and the win."""

from typing import NamedTuple

from starfarers.engine.model.cards import Numbers
from starfarers.engine.model.pieces import FRIEND, SEATS, TITLES, TOP_LEVEL, Seat, Title
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Phase, Position


class Score(NamedTuple):
    """Victory points by where they come from."""

    colonies: int
    modules: int
    missions: int
    titles: int


def title_points(player: Player, title: Title) -> int:
    return player.friendship if title is FRIEND else player.fame


def holds_title(numbers: Numbers, points: int, rival_points: int) -> bool:
    """A title goes to whoever has reached the threshold and leads. A tie leaves it unheld."""
    return points >= numbers.title_threshold and points > rival_points


def titles(numbers: Numbers, player: Player, rival: Player) -> list[Title]:
    return [title for title in TITLES if holds_title(numbers, title_points(player, title), title_points(rival, title))]


def score(numbers: Numbers, player: Player, rival: Player) -> Score:
    return Score(
        len(player.colonies),
        player.fit.modules.count(TOP_LEVEL),
        sum([won.reward.vp for won in player.missions + player.pirates]),
        len(titles(numbers, player, rival)),
    )


def victory_points(position: Position, seat: Seat) -> int:
    return sum(score(position.cards.numbers, position.players[seat], position.players[1 - seat]))


def title_holder(position: Position, title: Title) -> Seat | None:
    numbers, players = position.cards.numbers, position.players
    return next((seat for seat in SEATS if title in titles(numbers, players[seat], players[seat.rival])), None)


def ends_in_victory(position: Position) -> bool:
    """Ends the game if the player on turn has the points. Every step that can score asks this."""
    won = victory_points(position, position.active) >= position.cards.numbers.victory_points
    if won:
        position.phase = Phase.OVER
    return won
