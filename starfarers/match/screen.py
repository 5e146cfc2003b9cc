"""The seats of the people at this screen."""

from collections.abc import Callable

from msgspec.structs import replace

from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.views.feed import Feed
from starfarers.engine.views.view import View
from starfarers.match.bulletin import Bulletin


class Screen:
    """One person reads their seat's feed. Two read the public one, and their own only behind the curtain.

    An `open_book` is a finished game, in which each seat's feed may be read.
    """

    def __init__(self, bulletin: Bulletin, feed_of: Callable[[Seat | None], Feed], open_book: bool = False) -> None:
        self.bulletin, self._feed_of, self.open_book = bulletin, feed_of, open_book
        people = [] if open_book else bulletin.people
        self.feed = feed_of(people[0] if len(people) == 1 else None)
        self.curtain_open = False

    @property
    def curtained(self) -> bool:
        """Whether the Sensor's cards must wait until the other person has looked away."""
        return len(self.bulletin.people) == 2 and not self.curtain_open and not self.open_book

    def feed_for(self, seat: Seat) -> Feed:
        """As much of what that seat knows as may be shown now."""
        own = self.open_book or (self.curtain_open and seat is self.feed.position.active)
        return self._feed_of(seat) if own else self.feed

    def view(self) -> View:
        """For advice to whoever must decide. All at the screen read it, so it rests only on what may be shown."""
        actor = self.feed.position.actor
        return replace(self.feed_for(actor).view(), viewer=actor)

    def putting_back(self, verb: Verb) -> list[Step]:
        """The moves that put all the Sensor's cards back, even unseen. On top, they stay as they lay."""
        scanned = self._feed_of(self.feed.position.active).position.flying.scanned
        return [step(verb, card.id) for card in reversed(scanned) if card]
