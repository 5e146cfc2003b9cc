"""The standard game's scoring and end. A scenario overrides what differs."""

from typing import Any

from starfarers.engine.model.cards import CardSet, CouncilCard, Numbers
from starfarers.engine.model.outcome import Ending, Score, Source
from starfarers.engine.model.pieces import FRIEND, TITLES, TOP_LEVEL, Seat, Title
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.language import N_


def title_points(player: Player, title: Title) -> int:
    return player.friendship if title is FRIEND else player.fame


def holds_title(numbers: Numbers, points: int, rival_points: int) -> bool:
    """A title goes to whoever has reached the threshold and leads. A tie leaves it unheld."""
    return points >= numbers.title_threshold and points > rival_points


class Scenario:
    name = "standard"
    title = N_("The standard game")
    has_titles = True
    races = True
    """Whether it is won by reaching `Numbers.victory_points`."""

    def adapted(self, cards: CardSet) -> CardSet:
        """What it makes of a card file. Raises Unsuited if it cannot be played with that one."""
        return cards

    def due_next(self, position: Position) -> tuple[CouncilCard, ...]:
        """The council's cards that must come up next, whatever their tier."""
        return ()

    def summarise(self, position: Position, summary: dict[str, Any]) -> None:
        """Adds its own keys to the public summary."""

    def titles(self, numbers: Numbers, player: Player, rival: Player) -> list[Title]:
        return [
            title
            for title in (TITLES if self.has_titles else ())
            if holds_title(numbers, title_points(player, title), title_points(rival, title))
        ]

    def score(self, numbers: Numbers, player: Player, rival: Player) -> Score:
        return {
            Source.COLONIES: len(player.colonies),
            Source.MODULES: player.fit.modules.count(TOP_LEVEL),
            Source.MISSIONS: sum([mission.reward.vp for mission in player.missions]),
            Source.PIRATES: sum([pirate.reward.vp for pirate in player.pirates]),
            Source.TITLES: len(self.titles(numbers, player, rival)),
        }

    def points(self, numbers: Numbers, player: Player, rival: Player) -> int:
        return sum(self.score(numbers, player, rival).values())

    def end_chance(self, position: Position, player: Player, rival: Player) -> float:
        """The chance that the game would end in this turn, if the player on turn came to hold this."""
        numbers = position.cards.numbers
        return float(self.points(numbers, player, rival) >= numbers.victory_points)

    def verdict(self, position: Position) -> tuple[Seat, Ending] | None:
        """Who has won and why, after a step that can score."""
        return (position.active, Ending.POINTS) if self.end_chance(position, position.player, position.rival) else None
