"""The daily game, which follows from the date alone."""

from datetime import date
from hashlib import sha256
from typing import NamedTuple

from starfarers.ai.bots.rivals import level_name
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.scenarios.registry import STANDARD
from starfarers.language import N_, _, ngettext
from starfarers.solo.seating import seated
from starfarers.storage import SavedGame
from starfarers.storage.saved import SHORT_RACE


class _Theme(NamedTuple):
    title: str
    rivals: tuple[str, ...]
    setups: tuple[tuple[str, ...], ...] = ((),)


# Monday first. Any change here would give players of different releases different games.
_WEEK = (
    _Theme(N_("A short race"), ("zizi", "brakka", "fern"), (("target 5",), ("target 6",), ("target 7",))),
    _Theme(N_("The standard game"), ("fern", "sprocket", "lumen")),
    _Theme(N_("The Space Amoeba"), ("sprocket", "lumen", "tally"), (("scenario amoeba",),)),
    _Theme(
        N_("An uphill race"),
        ("sprocket", "lumen", "tally"),
        (
            ("target 8", "begin {you} astro 10"),
            ("target 8", "begin {you} boosters 1", "begin {you} cannons 0"),
            ("target 8", "begin {rival} boosters 3", "begin {rival} cannons 2"),
        ),
    ),
    _Theme(N_("The Asteroid"), ("tally", "talon", "basalt"), (("scenario asteroid",),)),
    _Theme(N_("The Diplomatic Station"), ("talon", "basalt", "dynamo"), (("scenario station",),)),
    _Theme(N_("The long game"), ("vesper", "quartz", "meridian")),
)


class Showing(NamedTuple):
    """How somebody did. `turns` are their own, and their points come first. Accuracy waits for a review."""

    won: bool
    turns: int
    score: tuple[int, int]
    accuracy: int | None = None
    assisted: bool = False

    @classmethod
    def of(cls, seat: Seat, winner: Seat | None, turn: int, score: tuple[int, int]) -> "Showing":
        """From the game's last turn, and Moon's and Sun's points."""
        return cls(winner is seat, (turn + 1 - seat) // 2, (score[seat], score[seat.rival]))

    def __str__(self) -> str:
        won = ngettext("Won {score} in {count} own turn", "Won {score} in {count} own turns", self.turns)
        lost = ngettext("Lost {score} in {count} own turn", "Lost {score} in {count} own turns", self.turns)
        parts = [(won if self.won else lost).format(score="{}–{}".format(*self.score), count=self.turns)]
        if self.accuracy is not None:
            parts.append(_("accuracy {accuracy}").format(accuracy=self.accuracy))
        return " · ".join(parts + [_("assisted")] * self.assisted)


class Daily(NamedTuple):
    """`steps` are the set-up's, and `seat` is the player's."""

    day: date
    rival: str
    seat: Seat
    steps: tuple[str, ...]
    seed: int

    @property
    def title(self) -> str:
        return _(_WEEK[self.day.weekday()].title)

    @property
    def way(self) -> str:
        """As a game's header names it."""
        named = dict(step.split(maxsplit=1) for step in self.steps)
        return named.get("scenario", SHORT_RACE if "target" in named else STANDARD.name)

    @property
    def challenge(self) -> str:
        return f"daily {self.day}"

    def game(self, name: str) -> SavedGame:
        players = seated(name, self.seat, self.rival)
        return SavedGame(players=players, seed=self.seed, steps=self.steps, challenge=self.challenge)

    def share_text(self, own: Showing, expert: Showing | None) -> str:
        """It names no card, roll or move, and nobody's name but the rival's."""
        lines = [
            _("Starfarers, daily game of {day}").format(day=self.day),
            _("{game}, against {rival}").format(game=self.title, rival=level_name(self.rival)),
            str(own),
        ]
        return "\n".join(lines + ([_("Expert: {result}").format(result=expert)] if expert else []))


def daily(day: date) -> Daily:
    bits, theme = sha256(f"starfarers daily {day}".encode()).digest(), _WEEK[day.weekday()]
    seat, steps = SEATS[bits[0] % 2], theme.setups[bits[1] % len(theme.setups)]
    steps = tuple(step.format(you=seat, rival=seat.rival) for step in steps)
    return Daily(day, theme.rivals[bits[2] % len(theme.rivals)], seat, steps, int.from_bytes(bits[3:10]))


def daily_of(challenge: str) -> Daily | None:
    """None for any other game."""
    kind, _space, day = challenge.partition(" ")
    try:
        return daily(date.fromisoformat(day)) if kind == "daily" else None
    except ValueError:
        return None
