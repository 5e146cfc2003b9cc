"""A seat's feed as a few words a step, and the same feed built again from them by the rules.

No position crosses the line, so the guest's table can only ever show one that the rules lead to.
"""

from collections.abc import Sequence
from itertools import pairwise

from starfarers.engine.errors import IllegalMove
from starfarers.engine.game import read_step
from starfarers.engine.model.cards import Pirate, face_down
from starfarers.engine.model.pieces import MOON, Seat
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules import chance, referee
from starfarers.engine.setup import Setup
from starfarers.engine.views.feed import Feed, Moment
from starfarers.engine.views.secrets import MASKED

_FACING = " @ "
_UNSEEN = Phase.PEEK, Phase.SENSOR, Phase.PIRATE


def tell(moments: Sequence[Moment]) -> list[str]:
    """The steps after the first of these moments. Paying or fighting names the pirate, as it turns the card over."""
    return [
        f"{now.step}{_FACING}{now.position.flying.here.id}" if before.position.phase is Phase.PIRATE else str(now.step)
        for before, now in pairwise(moments)
    ]


def shared_length(one: Sequence[str], other: Sequence[str]) -> int:
    least = min(len(one), len(other))
    return least if one[:least] == other[:least] else next(n for n in range(least) if one[n] != other[n])


class Replica:
    """Any card that could be there stands in for an unseen one. The filter for secrets takes it out again."""

    def __init__(self, setup: Setup, seat: Seat) -> None:
        start = setup.position()
        self.feed = Feed(seat, [Moment(taken, MOON, (), start).known_to(seat) for taken in (None, *setup.steps)])
        self.told = tell(self.feed.moments)
        self._head = len(setup.steps)
        self._supposed = [start] * len(self.feed.moments)
        """Each moment's position, with its stand-ins."""

    def follow(self, told: Sequence[str]) -> bool:
        """Makes these the feed's steps. True if it lost any. Raises IllegalMove at one that is impossible."""
        kept = shared_length(self.told, told)
        if kept < self._head:
            raise IllegalMove("another set-up")
        lost = kept < len(self.told)
        del self.told[kept:], self.feed.moments[kept + 1 :], self._supposed[kept + 1 :]
        for text in told[kept:]:
            self._add(text)
        return lost

    def _add(self, text: str) -> None:
        position, number = self._supposed[-1], len(self.told) + 1
        words, _mark, pirate = text.partition(_FACING)
        if position.phase is Phase.PIRATE:
            position = referee.after(self._supposed[-2], read_step(self._supposed[-2], f"draw {pirate}", number))
            if position.phase is not Phase.PIRATE:
                raise IllegalMove(text)
        taken = read_step(position, _stand_in(position, words) or words, number)
        after, events = referee.play_out(position, taken)
        moment = Moment(taken, position.actor, events, after).known_to(self.feed.viewer)
        if tell([self.feed.moments[-1], moment]) != [text]:
            raise IllegalMove(text)
        self.feed.moments.append(moment)
        self.told.append(text)
        self._supposed.append(after if after.phase in _UNSEEN else moment.position)


def _stand_in(position: Position, words: str) -> Step | None:
    if position.phase is Phase.PEEK and words == MASKED[Verb.PEEK].text:
        return next(iter(chance.outcomes(position)))
    if position.phase is Phase.SENSOR:
        return next((move for move in referee.legal_moves(position) if MASKED[move.verb].text == words), None)
    if position.phase is Phase.DRAW and "?" in words:
        for draw in chance.outcomes(position):
            card = position.cards.card_by_id[draw.subject]
            if isinstance(card, Pirate) and step(Verb.DRAW, face_down(card.ransom).id).text == words:
                return draw
    return None
