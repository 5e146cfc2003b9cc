"""The standard game's scoring and end. A scenario overrides what differs."""

from starfarers.engine.model.cards import Numbers
from starfarers.engine.model.outcome import Ending, Score, Source
from starfarers.engine.model.pieces import FRIEND, TITLES, TOP_LEVEL, Seat, Title
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position


def title_points(player: Player, title: Title) -> int:
    return player.friendship if title is FRIEND else player.fame


class Scenario:
    def titles(self, numbers: Numbers, player: Player, rival: Player) -> list[Title]:
        """A title goes to whoever has reached the threshold and leads. A tie leaves it unheld."""
        return [
            title
            for title in TITLES
            if numbers.title_threshold <= (points := title_points(player, title))
            and points > title_points(rival, title)
        ]

    def score(self, numbers: Numbers, player: Player, rival: Player) -> Score:
        return {
            Source.COLONIES: len(player.colonies),
            Source.MODULES: player.fit.modules.count(TOP_LEVEL),
            Source.MISSIONS: sum([won.reward.vp for won in player.missions + player.pirates]),
            Source.TITLES: len(self.titles(numbers, player, rival)),
        }

    def points(self, numbers: Numbers, player: Player, rival: Player) -> int:
        return sum(self.score(numbers, player, rival).values())

    def verdict(self, position: Position) -> tuple[Seat, Ending] | None:
        """Who has won and why, after a step that can score."""
        numbers = position.cards.numbers
        won = self.points(numbers, position.player, position.rival) >= numbers.victory_points
        return (position.active, Ending.POINTS) if won else None
