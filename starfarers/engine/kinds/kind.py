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
from starfarers.engine.model.steps import DEAL_VERBS, Step, Verb

C = TypeVar("C", bound=Printed)

_NOT_HERE = {
    **dict.fromkeys(DEAL_VERBS, No.NOT_A_MARKET),
    Verb.COLONIZE: No.NOT_A_COLONY,
    Verb.FOUND: No.NOT_A_POST_SITE,
    Verb.ANALYZE: No.NOTHING_TO_ANALYZE,
    Verb.UNLOAD: No.NOT_A_HAVEN,
}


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
    compulsory = False
    """Whether its action, when it is possible, must be taken."""

    def site_for(self, card: C) -> Ship | None:
        """The kind of ship that takes this card."""
        return None

    def candidates(self, card: C) -> Sequence[Step]:
        """The moves that the card might allow."""
        return ()

    def obstacle(self, card: C, position: Position, player: Player) -> Refusal | None:
        """What keeps the player from its candidates."""
        return None

    def refusal(self, card: C, position: Position, player: Player, move: Step) -> Refusal | None:
        """Why any action, a candidate or not, cannot be spent here."""
        if move in self.candidates(card):
            return self.obstacle(card, position, player)
        return _NOT_HERE.get(move.verb, No.WRONG_VERB)

    def moves(self, card: C, position: Position, player: Player) -> Sequence[Step]:
        return () if self.obstacle(card, position, player) else self.candidates(card)

    def deed(self, card: C, position: Position, player: Player, move: Step) -> Deed:
        """The result of a move that is not refused."""
        raise NotImplementedError
