"""Wins and losses, counted from the results of finished games."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from datetime import datetime
from itertools import groupby
from operator import add
from typing import NamedTuple

from starfarers.engine.model.pieces import SEATS
from starfarers.engine.scenarios.registry import STANDARD
from starfarers.storage.saved import SHORT_RACE, Contestant, Header

QUICKEST_KEPT = 10


class Result(NamedTuple):
    """`id` is the game's. A struck result is not counted."""

    id: str
    header: Header
    struck: bool = False

    @property
    def is_somebodys(self) -> bool:
        """Not so a tutorial, a game between two computers, or one against oneself."""
        moon, sun = self.header.players
        against_oneself = not moon.level and not sun.level and moon.name.casefold() == sun.name.casefold()
        return not (self.header.tutorial or against_oneself or (moon.level and sun.level))


@dataclass
class Tally:
    """The assisted games are among the wins and losses, not beside them."""

    wins: int = 0
    losses: int = 0
    assisted_wins: int = 0
    assisted_losses: int = 0
    head_starts: int = 0
    """How many of the games had one, for either seat."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(add, astuple(self), astuple(other)))

    def count(self, won: bool, header: Header) -> None:
        self.head_starts += header.head_start
        self.wins += won
        self.losses += not won
        self.assisted_wins += header.assisted and won
        self.assisted_losses += header.assisted and not won

    @property
    def games(self) -> int:
        return self.wins + self.losses


class QuickWin(NamedTuple):
    turn: int
    name: str
    opponent: Contestant
    assisted: bool
    played: datetime
    target: int | None


class Record(NamedTuple):
    by_level: dict[str, Tally]
    """People's results against each level that they have played."""
    by_name: dict[str, Tally]
    """Most games first, each name as it was last spelt. Whoever gave no name is under the empty one."""
    quickest: list[QuickWin]
    """People's wins on points without a head start, in the fewest turns first. Of short races, each length's best."""


def record_of(results: Iterable[Result], edited_cards: bool = False, way: str | None = None) -> Record:
    """Of the games with the standard cards, or else of those with edited cards, and of one way to play or all.

    The turns of different ways do not compare, so the quickest wins of all are those of the standard game.
    """
    counted = [result.header for result in results if result.is_somebodys and not result.struck]
    headers = [header for header in counted if header.own_cards == edited_cards and way in (None, header.way)]
    by_level: dict[str, Tally] = {}
    by_name: dict[str, Tally] = {}
    spelling: dict[str, str] = {}
    wins = []
    for header in sorted(headers, key=lambda header: header.played, reverse=True):
        for seat in SEATS:
            player, opponent, won = header.players[seat], header.players[seat.rival], seat is header.winner
            if player.level:
                continue
            if opponent.level:
                by_level.setdefault(opponent.level, Tally()).count(won, header)
            name = spelling.setdefault(player.name.casefold(), player.name)
            by_name.setdefault(name, Tally()).count(won, header)
            usual = not (header.unusual_start or header.challenge)
            if won and header.resigned is None and header.way == (way or STANDARD.name) and usual:
                wins.append(QuickWin(header.turn, name, opponent, header.assisted, header.played, header.target))
    wins.sort(key=lambda win: (win.target or 0, win.turn, win.assisted, win.played))
    if way == SHORT_RACE:
        wins = [next(of_a_length) for _target, of_a_length in groupby(wins, lambda win: win.target)]
    return Record(
        by_level,
        dict(sorted(by_name.items(), key=lambda item: -item[1].games)),
        wins[:QUICKEST_KEPT],
    )
