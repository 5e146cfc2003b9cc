"""Answering offers and making them. Every level bargains alike, so none can be milked."""

from enum import Enum
from functools import cached_property
from random import Random
from typing import NamedTuple

from starfarers.ai.search.building import MOST_LINES, Line, best_line, build_lines
from starfarers.ai.search.foresight import is_close_to_winning
from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.layout import USUAL_PRICE
from starfarers.engine.model.pieces import ASTRO, DIALS, UNITS, Stock, lot
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import Step, Verb, offer
from starfarers.engine.rules.commerce import ACCEPT, DECLINE, offer_refusal
from starfarers.engine.rules.referee import after
from starfarers.engine.views.view import View
from starfarers.language import N_, _

_QUICK = 3
_CLEAR_GAIN = 0.005
_GAIN_AT_THE_END = 0.06
"""With the other player close to winning, what the network may miss of their next turn matters much more."""
_MOST_EXTRA = 6
"""The most Astro that it asks for on top of an offer."""
_OFFER_CHANCE = 0.6
_PAUSE = 4
"""Turns, of both players, that pass after an offer. Each one declined in a row doubles it."""


class Verdict(Enum):
    GOOD = N_("Agreed. That suits me well.")
    WINNING = N_("And hand you the win? No.")
    RACE = N_("Not with you so close to the finish.")
    UNCLEAR = N_("I cannot see where that would lead.")
    ENOUGH = N_("One swap a turn is enough for me.")
    UNEVEN = N_("You ask for more than you give.")
    ONE_SIDED = N_("That would help you more than me.")
    POINTLESS = N_("I would gain too little by that.")

    @property
    def answer(self) -> Step:
        return ACCEPT if self is Verdict.GOOD else DECLINE


_MATTERS_OF_PRICE = (Verdict.UNEVEN, Verdict.ONE_SIDED, Verdict.POINTLESS)


class Reply(NamedTuple):
    answer: Step
    words: str
    price: Step | None = None
    """The offer that it would accept in place of the one that it declines."""


def list_price(lots: Stock) -> int:
    return USUAL_PRICE * sum(lots[:ASTRO]) + lots[ASTRO]


def _answers(view: View) -> list[tuple[int, bool]]:
    """Each offer that was answered: how many turns ago, and whether it was accepted. The latest comes first."""
    answers, ago = [], 0
    for text in reversed(view.steps):
        if text == Verb.DONE:
            ago += 1
        elif text in (Verb.ACCEPT, Verb.DECLINE):
            answers.append((ago, text == Verb.ACCEPT))
    return answers


class _OfferJudge:
    """Weighs offers that might be made in one position, against the proposer's turn without any."""

    def __init__(self, view: View) -> None:
        self.position = after(view.position, DECLINE)
        self.searched = 0
        """Lines so far."""
        self._swapped_already = (0, True) in _answers(view)
        self._appraiser = Appraiser(self.position)

    def _search(self, position: Position) -> list[Line]:
        lines = build_lines(self._appraiser, position, MOST_LINES)
        self.searched += len(lines)
        return lines

    @cached_property
    def _unswapped(self) -> float:
        return max(line.worth for line in self._search(self.position))

    def verdict(self, move: Step) -> Verdict:
        """The network errs a little, and a patient player could hunt for its errors.

        So no swap may lose at list prices, which makes every round trip unprofitable, and only one is taken a turn,
        which lets the search see all that follows.
        """
        if self._swapped_already:
            return Verdict.ENOUGH
        if list_price(move.gives) < list_price(move.gets):
            return Verdict.UNEVEN
        swapped = self._search(after(after(self.position, move), ACCEPT))
        if any(line.wins for line in swapped):
            return Verdict.WINNING
        if len(swapped) >= MOST_LINES:
            return Verdict.UNCLEAR
        gain = self._unswapped - max(line.worth for line in swapped)
        if gain <= _GAIN_AT_THE_END and is_close_to_winning(self.position, self.position.active):
            return Verdict.RACE
        if gain > _CLEAR_GAIN:
            return Verdict.GOOD
        return Verdict.ONE_SIDED if gain < 0 else Verdict.POINTLESS


def judge(view: View) -> Verdict:
    """The verdict on the open offer."""
    assert view.position.offer is not None
    return _OfferJudge(view).verdict(view.position.offer)


def _dearer(move: Step, extra: int) -> Step:
    """The offer with so much more Astro given, or less asked for."""
    paid = move.gives[ASTRO] - move.gets[ASTRO] + extra
    return offer((*move.gives[:ASTRO], max(paid, 0)), (*move.gets[:ASTRO], max(-paid, 0)))


def _named_price(offer_judge: _OfferJudge, move: Step) -> Reply | None:
    """The least extra Astro that gets the verdict GOOD. It is given up where the searches would take too long."""
    for extra in range(1, _MOST_EXTRA + 1):
        dearer = _dearer(move, extra)
        if offer_judge.searched > MOST_LINES or offer_refusal(offer_judge.position, dearer):
            break
        verdict = offer_judge.verdict(dearer)
        if verdict is Verdict.GOOD:
            words = _("For {count} Astro more, yes.") if dearer.gives[ASTRO] else _("For {count} Astro less, yes.")
            return Reply(DECLINE, words.format(count=extra), dearer)
        if verdict not in _MATTERS_OF_PRICE:
            break
    return None


def reply(view: View) -> Reply:
    """The answer to the open offer, with what the bot says."""
    offer_judge, move = _OfferJudge(view), view.position.offer
    assert move is not None
    verdict = offer_judge.verdict(move)
    price = _named_price(offer_judge, move) if verdict in _MATTERS_OF_PRICE else None
    return price or Reply(verdict.answer, _(verdict.value))


def worth_meeting(view: View, terms: Step) -> bool:
    """Whether to offer the terms that its own offer was answered with.

    They must better its turn, and lose at most one unit at list prices, and nothing to a rival near the win.
    """
    position, appraiser = view.position, Appraiser(view.position)
    swapped = best_line(appraiser, after(after(position, terms), ACCEPT), _QUICK)
    dear = list_price(terms.gives) - list_price(terms.gets) > USUAL_PRICE
    if dear or is_close_to_winning(position, position.active.rival):
        return swapped.wins
    return swapped.worth > best_line(appraiser, position, _QUICK).worth


def proposal(view: View, seed: int) -> Step | None:
    """Now and then, an offer that lets the bot build and costs the rival nothing at list prices."""
    position = view.position
    own = [(ago, accepted) for ago, accepted in _answers(view) if ago % 2 == 0]
    declined = next((count for count, (_ago, accepted) in enumerate(own) if accepted), len(own))
    if own and own[0][0] < _PAUSE << declined:
        return None
    if Random(f"{seed} offers {position.turn}").random() > _OFFER_CHANCE:
        return None
    theirs, appraiser = position.rival.stock, Appraiser(position)
    even = [*[UNITS[kind] for kind in DIALS if not theirs[kind]], lot(USUAL_PRICE, ASTRO)]
    # The rival's last unit of a kind is worth a little more.
    dearer = [lot(USUAL_PRICE + 1, ASTRO)]
    if is_close_to_winning(position, position.active):
        # Nobody helps a leader at list prices.
        even = dearer = [lot(2 * USUAL_PRICE, ASTRO)]
    gain = _GAIN_AT_THE_END if is_close_to_winning(position, position.active.rival) else _CLEAR_GAIN
    best, to_beat = None, best_line(appraiser, position, _QUICK).worth + gain
    for move in [offer(payment, UNITS[kind]) for kind in DIALS for payment in (even if theirs[kind] > 1 else dearer)]:
        if not offer_refusal(position, move):
            line = best_line(appraiser, after(after(position, move), ACCEPT), _QUICK)
            # An offer that wins the game for its maker is a trap, however even it looks.
            if line.moves and not line.wins and line.worth > to_beat:
                best, to_beat = move, line.worth
    return best
