"""Points, titles and the outcome of a position, as its scenario counts them."""

from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.outcome import Ending, Outcome, Score
from starfarers.engine.model.pieces import MOON, SEATS, SUN, Seat, Title
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.scenarios.registry import scenario_of


def score(cards: CardSet, player: Player, rival: Player) -> Score:
    return scenario_of(cards).score(cards.numbers, player, rival)


def titles(cards: CardSet, player: Player, rival: Player) -> list[Title]:
    return scenario_of(cards).titles(cards.numbers, player, rival)


def victory_points(position: Position, seat: Seat) -> int:
    return sum(score(position.cards, position.players[seat], position.players[seat.rival]).values())


def title_holder(position: Position, title: Title) -> Seat | None:
    cards, players = position.cards, position.players
    return next((seat for seat in SEATS if title in titles(cards, players[seat], players[seat.rival])), None)


def outcome_for(position: Position, winner: Seat, ending: Ending) -> Outcome:
    return Outcome(winner, (victory_points(position, MOON), victory_points(position, SUN)), ending)


def ends_game(position: Position) -> bool:
    """Ends the game if somebody has won. Every step that can score asks this."""
    if verdict := scenario_of(position.cards).verdict(position):
        position.phase, position.outcome = Phase.OVER, outcome_for(position, *verdict)
    return verdict is not None
