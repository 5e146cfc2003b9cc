"""The public face of the engine: a game that settles its own chance."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import SystemRandom
from typing import Any

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.errors import IllegalMove
from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.pieces import MOON, SEATS, Seat
from starfarers.engine.model.position import CHANCE_PHASES, NOBODY_DECIDES, Position
from starfarers.engine.model.steps import Step, parse
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import fate
from starfarers.engine.setup import Setup, naming_step
from starfarers.engine.views.summary import SEAT_NAMES, name_of, summary
from starfarers.engine.views.view import Chronicle, View

_VIEWERS: dict[Seat | str | None, Seat | None] = {key: seat for seat in (*SEATS, None) for key in (seat, name_of(seat))}


def new_seed() -> int:
    """Short enough for a player to note down."""
    return SystemRandom().randrange(10**9)


def read_step(position: Position, text: Step | str, number: int) -> Step:
    """The `number`th step of a record. Raises IllegalMove, naming it, unless it is possible at `position`."""
    try:
        step = parse(str(text))
        if why := referee.refusal(position, step):
            raise IllegalMove(str(why))
    except IllegalMove as error:
        raise naming_step(error, text, number) from None
    return step


class Game:
    """A game from set-up to the win. The same seed and moves give the same game, whoever plays them."""

    def __init__(self, seed: int | None = None, cards: CardSet | None = None) -> None:
        self._begin(seed, Setup(cards or standard_cards()))
        self._settle()

    def _begin(self, seed: int | None, setup: Setup) -> None:
        self.seed = new_seed() if seed is None else seed
        self.setup = setup
        self.position = self.setup.position()
        """The true position, secrets and all. Read it; change it only through `play`."""
        self._chronicle = Chronicle([(step, MOON) for step in setup.steps])
        self._length = len(setup.steps)

    @classmethod
    def _replaying(cls, steps: Iterable[Step | str], seed: int | None, cards: CardSet | None) -> Iterator["Game"]:
        """Yields one and the same game before each step, and once more when the chance after the last is settled."""
        game, record = cls.__new__(cls), list(steps)
        game._begin(seed, Setup.read(cards or standard_cards(), record))
        for number, text in islice(enumerate(record, 1), game._length, None):
            yield game
            game._take(read_step(game.position, text, number))
        game._settle()
        yield game

    @classmethod
    def from_steps(cls, steps: Iterable[Step | str], seed: int | None = None, cards: CardSet | None = None) -> "Game":
        """Replays the steps, then settles any chance still due. Raises IllegalMove, naming an impossible step."""
        *_earlier, game = cls._replaying(steps, seed, cards)
        return game

    @classmethod
    def replay(
        cls, steps: Iterable[Step | str], seed: int | None = None, cards: CardSet | None = None
    ) -> Iterator["Game"]:
        """Yields the game at each decision and at the end. Each is a game of its own, to keep or to play on."""
        for game in cls._replaying(steps, seed, cards):
            if game.position.phase not in CHANCE_PHASES:
                yield game.copy()

    def copy(self) -> "Game":
        twin = type(self).__new__(type(self))
        twin.__dict__ = self.__dict__ | {"position": self.position.copy()}
        return twin

    __copy__ = copy

    @property
    def to_move(self) -> str | None:
        """Whoever must decide, on turn or not. None after the win."""
        position = self.position
        return None if position.phase in NOBODY_DECIDES else SEAT_NAMES[position.actor]

    @property
    def winner(self) -> str | None:
        outcome = self.position.outcome
        return SEAT_NAMES[outcome.winner] if outcome else None

    @property
    def steps(self) -> list[str]:
        return [step.text for step, _seat in self._chronicle.entries[: self._length]]

    def legal_moves(self) -> list[Step]:
        """Every legal move but offers, which are open-ended."""
        return referee.legal_moves(self.position)

    def play(self, move: Step | str) -> None:
        """Takes a move and settles chance up to the next decision. Raises IllegalMove and changes nothing if not."""
        if not isinstance(move, Step):
            move = parse(str(move))
        referee.check_move(self.position, move)
        self._take(move)
        if self.position.phase in CHANCE_PHASES:
            self._settle()

    def summary(self) -> dict[str, Any]:
        return summary(self.position)

    def view(self, seat: Seat | str | None) -> View:
        """What that seat knows and nothing else. None gives what both know."""
        try:
            viewer = _VIEWERS[seat]
        except KeyError:
            raise ValueError(f'a seat is "moon" or "sun", not {seat!r}') from None
        return self._chronicle.view(viewer, self.position, self._length)

    def _take(self, step: Step) -> None:
        entries = self._chronicle.entries
        if len(entries) != self._length:
            # A copy of this game has played on in the chronicle that they share.
            self._chronicle = Chronicle(entries := entries[: self._length])
        entries.append((step, self.position.actor))
        self._length += 1
        referee.apply(self.position, step)

    def _settle(self) -> None:
        position = self.position
        while position.phase in CHANCE_PHASES:
            self._take(fate(position, self.seed))
