"""What the coach has to tell, as plain data that the window can read without loading the network.

Texts are in the language that was current when they were made.
"""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from msgspec import Struct

from starfarers.engine.model.cards import Card
from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.steps import Step
from starfarers.language import N_, _


class Said(Struct, frozen=True):
    move: Step
    text: str


class Plan(Struct, frozen=True):
    """`moves` run up to the next chance step or the end of the turn.

    If the flight then goes on, `hope` is the action that it is most after, at the card `hoped_at`. `afterwards` is
    the trade and build that would follow that.
    """

    moves: tuple[Said, ...]
    hoped_at: Card | None = None
    hope: Said | None = None
    afterwards: tuple[Said, ...] = ()
    wins: bool = False
    """Whether all of it together wins the game."""

    @property
    def line(self) -> list[Said]:
        return [*self.moves, *filter(None, [self.hope]), *self.afterwards]

    def words_for(self, said: Said) -> str:
        """What depends on a card that has yet to come says so."""
        if said is not self.hope or not self.hoped_at:
            return said.text
        card = str(self.hoped_at.name)
        words = _("{move}, if it comes") if card in said.text else _("If {card} comes: {move}")
        return words.format(card=card, move=said.text)


class Choice(Struct, frozen=True):
    move: Step
    text: str
    win_chance: float


class Hint(Struct, frozen=True):
    """`choices` are the best few moves, best first. The reason names nothing that is not in the plan."""

    reason: str
    plan: Plan
    choices: tuple[Choice, ...] = ()

    @property
    def move(self) -> Step:
        return self.plan.moves[0].move


class Habit(Enum):
    """A kind of mistake. Its value says what to do about it."""

    MISSED_WIN = N_("Wins missed: near the end, count what your posts and forced purchases can add.")
    OUTFIT = N_("Modules chosen badly at the start.")
    SECTOR = N_("Sectors chosen badly: fly where you have seen what you need now.")
    SENSOR = N_("The Sensor used badly: weigh each card against an unknown one in its place.")
    PIRATE = N_("Pirates misjudged: weigh the ransom against what is left of the flight.")
    WASTED_ACTION = N_("Actions wasted: useful cards were passed by, or flights ended early.")
    POOR_DEAL = N_("Poor deals in flight: buy for what you will build this turn.")
    PICK = N_("The wrong resources taken: pick what your next build lacks.")
    LATE_SHIP = N_("Ships built late: keep one ready for the next colony or post.")
    LATE_BUILD = N_("Building put off: stock that sits in the bays earns nothing.")
    IDLE_POSTS = N_("Posts and forced purchases left unused.")
    POOR_BUILD = N_("The wrong parts built: prefer those that lead to points.")
    POOR_TRADE = N_("Poor deals after landing: settle what to build first, and buy only what that lacks.")
    OFFER = N_("Offers misjudged.")

    def __str__(self) -> str:
        return _(self.value)


class TurnStart(Struct, frozen=True):
    """`step` is the number of steps before the turn's roll; `win_chance` is Moon's."""

    turn: int
    step: int
    win_chance: float


class Judged(Struct, frozen=True):
    """A decision after so many steps: Moon's win chance before it, and what it gave away."""

    step: int
    seat: Seat
    win_chance: float
    loss: float


class Mistake(Struct, frozen=True):
    """`played` is `timeline.steps[step]`."""

    step: int
    turn: int
    played: Said
    loss: float
    better: Hint
    habit: Habit


class SeatReview(Struct, frozen=True):
    """`mistakes` is the win chance lost to the seat's decisions, and `luck` that gained from chance in its turns."""

    mistakes: float
    luck: float
    accuracy: int | None
    """From 0 to 100; None if it has decided nothing yet."""
    habit: Habit | None
    """The one that cost most, if any cost much."""
    costliest: tuple[Mistake, ...]


class Review(Struct, frozen=True):
    """`seats` is Moon's, then Sun's."""

    turns: tuple[TurnStart, ...]
    decisions: tuple[Judged, ...]
    seats: tuple[SeatReview, ...]


def turning_point(turns: Sequence[TurnStart], winner: Seat) -> TurnStart | None:
    """The turn in which the winner's chance rose most."""
    rises = {before: (after.win_chance - before.win_chance) * (-1) ** winner for before, after in pairwise(turns)}
    return max(rises, key=rises.__getitem__, default=None)
