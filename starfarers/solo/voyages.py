"""The star map's challenges, which are data: a set-up, a rival, a story and three medals."""

from collections.abc import Collection
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from starfarers.ai.bots.rivals import Words
from starfarers.bundle import VOYAGE_FILE, VOYAGE_FOLDER
from starfarers.engine.cardfile import load_cards, standard_cards
from starfarers.engine.game import new_seed
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.names import listed
from starfarers.engine.model.pieces import SEAT_BY_NAME, Seat
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.solo.goals import GOALS, Log
from starfarers.solo.seating import seated
from starfarers.storage import SavedGame

OPEN_AT_ONCE = 3

Medal = dict[str, int]
"""The number for each of its `GOALS`. Every medal also takes a win."""


class Voyage(Struct, frozen=True, forbid_unknown_fields=True):
    """`at` is its place on the map, from 0 to 1 rightwards and downwards. `twist` says what is not as usual."""

    id: str
    name: Words
    story: Words
    twist: Words
    at: tuple[float, float]
    picture: str
    rival: str
    goals: tuple[Medal, Medal]
    side: Literal["moon", "sun"] = "moon"
    steps: tuple[str, ...] = ()
    card_file: str | None = None
    star_chart: bool = True

    @property
    def seat(self) -> Seat:
        return SEAT_BY_NAME[self.side]

    @property
    def cards(self) -> CardSet:
        return _cards(self.card_file) if self.card_file else standard_cards()

    @property
    def challenge(self) -> str:
        return f"voyage {self.id}"

    @property
    def medals(self) -> tuple[Medal, ...]:
        """The win, the one that teaches, and the hard one."""
        return {}, *self.goals

    def medal_texts(self, so_far: Timeline | None = None) -> list[str]:
        log = None if so_far is None else Log(so_far, self.seat)
        wishes = [[GOALS[name].text(number, log) for name, number in medal.items()] for medal in self.goals]
        return [_("Win the game."), *[_("Win, and {goals}.").format(goals=listed(goals)) for goals in wishes]]

    def game(self, name: str) -> SavedGame:
        """A new try, with dice of its own."""
        return SavedGame(
            players=seated(name, self.seat, self.rival),
            seed=new_seed(),
            steps=self.steps,
            cards=self.cards,
            star_chart=self.star_chart,
            challenge=self.challenge,
        )

    def earned(self, game: SavedGame, timeline: Timeline) -> tuple[int, ...]:
        """The medals that the game earns, by their places in `medals`."""
        log, outcome = Log(timeline, self.seat), game.outcome(timeline.position)
        if game.assisted or not outcome or outcome.winner is not self.seat:
            return ()
        medals = enumerate(self.medals)
        return tuple(place for place, medal in medals if all(GOALS[name].met(log, medal[name]) for name in medal))


class Region(Struct, frozen=True, forbid_unknown_fields=True):
    """`at` is where its name goes on the map."""

    id: str
    name: Words
    at: tuple[float, float]
    voyages: tuple[Voyage, ...]


@cache
def _cards(file: str) -> CardSet:
    return load_cards(VOYAGE_FOLDER / file)


@cache
def regions() -> tuple[Region, ...]:
    return msgspec.yaml.decode(VOYAGE_FILE.read_bytes(), type=tuple[Region, ...])


def voyages() -> list[Voyage]:
    """In the order of the route, easiest first."""
    return [voyage for region in regions() for voyage in region.voyages]


def region_of(voyage: Voyage) -> Region:
    return next(region for region in regions() if voyage in region.voyages)


def voyage_of(challenge: str) -> Voyage | None:
    """None for any other game, and for a voyage of a newer release."""
    return next((voyage for voyage in voyages() if voyage.challenge == challenge), None)


def ahead(won: Collection[str]) -> list[Voyage]:
    """The first few that are not yet won. They are open, so that no one voyage can bar the way."""
    return [voyage for voyage in voyages() if voyage.id not in won][:OPEN_AT_ONCE]
