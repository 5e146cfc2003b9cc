"""What every kind of card answers: which actions a ship has there, why not, and the ship afterwards.

The answers are pure. They are for any `player` in place of the one on turn, so the planner can ask ahead.
"""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from starfarers.engine.model.cards import Printed, Reward
from starfarers.engine.model.events import Event
from starfarers.engine.model.pieces import Ship
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import No, Refusal
from starfarers.engine.model.steps import Step, Verb

C = TypeVar("C", bound=Printed)

_NOT_HERE = {Verb.COLONIZE: No.NOT_A_COLONY, Verb.FOUND: No.NOT_A_POST_SITE}


class Deed(Struct, frozen=True, gc=False):
    """One action. `player` is the one afterwards, but for the picks of `reward`, which are still to be chosen."""

    move: Step
    player: Player
    event: Event
    takes_card: bool = False
    reward: Reward | None = None


class CardKind(Generic[C]):
    """As it stands, a card that offers nothing."""

    usable = True
    """Whether an action can ever be spent here."""
    repeatable = False
    """Whether one visit allows several actions."""

    def site_for(self, card: C) -> Ship | None:
        """The kind of ship that takes this card."""
        return None

    def candidates(self, card: C) -> Sequence[Step]:
        """The moves that the card might allow."""
        return ()

    def refusal(self, card: C, position: Position, player: Player, move: Step) -> Refusal | None:
        """Why any action, a candidate or not, cannot be spent here."""
        return _NOT_HERE.get(move.verb, No.NOT_A_MARKET)

    def moves(self, card: C, position: Position, player: Player) -> Sequence[Step]:
        candidates = self.candidates(card)
        return candidates and [move for move in candidates if not self.refusal(card, position, player, move)]

    def deed(self, card: C, position: Position, player: Player, move: Step) -> Deed:
        """The result of a move that is not refused."""
        raise NotImplementedError
