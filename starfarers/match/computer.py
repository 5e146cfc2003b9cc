"""The computer's seat."""

from collections.abc import Iterable

from starfarers.ai.bots.rivals import is_known
from starfarers.engine.model.steps import Step
from starfarers.engine.setup import Setup
from starfarers.engine.views.feed import Feed
from starfarers.language import _
from starfarers.match import tasks
from starfarers.match.thinker import Job, Thinker
from starfarers.storage import Contestant


def level_refusal(players: Iterable[Contestant]) -> str | None:
    """Why the computer cannot take its seats. A save may name a level of another release."""
    level = next((player.level for player in players if player.level and not is_known(player.level)), None)
    words = _("It is played against the level “{level}”, which this release does not have. A newer one may.")
    return level and words.format(level=level)


class Computer:
    def __init__(self, setup: Setup, feed: Feed, level: str, seed: int, thinker: Thinker) -> None:
        self._setup, self._feed, self._level, self._seed, self._thinker = setup, feed, level, seed, thinker
        self._thought: Job[tasks.Decision] | None = None

    def think(self, offers: bool, terms: Step | None = None) -> Job[tasks.Decision]:
        """Its decision at the end of its feed, which it starts on when first asked. It may meet a person's `terms`."""
        if not self._thought:
            question = self._level, self._seed, offers, terms, self._feed.view()
            self._thought = self._thinker.ask(self._setup, tasks.decide, *question)
        return self._thought

    def forget(self) -> None:
        """The game has moved on, or back."""
        if self._thought:
            self._thought.drop()
        self._thought = None
