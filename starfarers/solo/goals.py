"""What a medal can ask for, each goal measured on a finished game."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from starfarers.engine.model import events
from starfarers.engine.model.pieces import ASTRO, BOOSTER, CANNON, TOP_LEVEL, Seat
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.rules.scoring import titles, victory_points
from starfarers.engine.timeline import Timeline
from starfarers.language import N_, _

E = TypeVar("E", bound=events.Event)


class Log(NamedTuple):
    """One seat's part in a game."""

    timeline: Timeline
    seat: Seat

    @property
    def player(self) -> Player:
        return self.timeline.position.players[self.seat]

    def did(self, kind: type[E]) -> list[E]:
        happened = (event for moment in self.timeline.moments for event in moment.events)
        return [event for event in happened if isinstance(event, kind) and event.seat is self.seat]

    def lead(self, position: Position) -> int:
        return victory_points(position, self.seat) - victory_points(position, self.seat.rival)


class Goal(NamedTuple):
    """With `at_most`, the measure must stay within the medal's number; otherwise it must reach it."""

    words: str
    measure: Callable[[Log], int]
    at_most: bool = False
    only: int | None = None
    """The one number that its words suit, if they name none."""

    def met(self, log: Log, number: int) -> bool:
        return self.measure(log) <= number if self.at_most else self.measure(log) >= number

    def text(self, number: int, log: Log | None = None) -> str:
        """With a game, also how far that has come."""
        words = _(self.words).format(count=number)
        if log is None or self.only is not None:
            return words
        return _("{goal} (now {count})").format(goal=words, count=self.measure(log))


def _titles(log: Log) -> int:
    position = log.timeline.position
    return len(titles(position.cards, log.player, position.players[log.seat.rival]))


def _prices_paid(log: Log) -> list[int]:
    purchases = [deal.change for deal in log.did(events.Dealt) if deal.change[ASTRO] < 0]
    return [-change[ASTRO] // sum(change[:ASTRO]) for change in purchases]


GOALS = {
    "colonies": Goal(N_("hold {count} colonies"), lambda log: len(log.player.colonies)),
    "posts": Goal(N_("found {count} trading posts"), lambda log: len(log.player.posts)),
    "pirates": Goal(N_("beat {count} pirates"), lambda log: len(log.player.pirates)),
    "missions": Goal(N_("complete {count} missions"), lambda log: len(log.player.missions)),
    "titles": Goal(N_("hold both titles"), _titles, only=2),
    "upgrades": Goal(N_("have {count} level II modules"), lambda log: log.player.fit.modules.count(TOP_LEVEL)),
    "boosters": Goal(N_("have {count} booster points"), lambda log: log.player.fit.points(BOOSTER)),
    "cannons": Goal(N_("have {count} cannon points"), lambda log: log.player.fit.points(CANNON)),
    "astro": Goal(N_("finish with {count} Astro"), lambda log: log.player.stock[ASTRO]),
    "sales": Goal(
        N_("earn {count} Astro by selling"),
        lambda log: sum(max(deal.change[ASTRO], 0) for deal in log.did(events.Dealt)),
    ),
    "post_deals": Goal(
        N_("make {count} deals at your posts"), lambda log: sum(deal.at_post for deal in log.did(events.Dealt))
    ),
    "forced": Goal(N_("make {count} forced purchases"), lambda log: len(log.did(events.Forced))),
    "sifted": Goal(
        N_("send {count} cards to the bottom with the Sensor"),
        lambda log: sum(not card.on_top for card in log.did(events.PutBack)),
    ),
    "analyses": Goal(N_("analyse lost planets {count} times"), lambda log: len(log.did(events.Analyzed))),
    "saved": Goal(N_("bring {count} groups to safety"), lambda log: log.player.saved),
    "margin": Goal(N_("finish {count} points ahead"), lambda log: log.lead(log.timeline.position)),
    "turns": Goal(N_("take at most {count} turns of your own"), lambda log: len(log.did(events.TookOff)), at_most=True),
    "ransoms": Goal(N_("pay no ransom"), lambda log: len(log.did(events.RansomPaid)), at_most=True, only=0),
    "defeats": Goal(
        N_("lose no fight"), lambda log: sum(not fight.won for fight in log.did(events.Fought)), at_most=True, only=0
    ),
    "price": Goal(
        N_("never buy at a price above {count}"), lambda log: max(_prices_paid(log), default=0), at_most=True
    ),
    "behind": Goal(
        N_("never fall behind"),
        lambda log: -min(log.lead(moment.position) for moment in log.timeline.moments),
        at_most=True,
        only=0,
    ),
}
