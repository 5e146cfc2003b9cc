"""Answering offers and making them. Every level bargains alike, so none can be milked."""

from enum import Enum
from random import Random

from starfarers.ai.appraiser import Appraiser
from starfarers.ai.building import MOST_LINES, best_line, build_lines
from starfarers.ai.galaxy import USUAL_PRICE
from starfarers.ai.network import shipped
from starfarers.engine.commerce import ACCEPT, DECLINE, offer_refusal
from starfarers.engine.notation import Step, Verb, offer
from starfarers.engine.rules import after
from starfarers.engine.things import ASTRO, DIALS, UNITS, Stock, lot
from starfarers.engine.view import View
from starfarers.language import N_, _

_QUICK = 3
_CLEAR_GAIN = 0.005
_OFFER_CHANCE = 0.6
_PAUSE = 4
"""Turns, of both players, that pass after an offer. Each one declined in a row doubles it."""


class Verdict(Enum):
    GOOD = N_("Agreed. That suits me well.")
    WINNING = N_("And hand you the win? No.")
    UNCLEAR = N_("I cannot see where that would lead.")
    ENOUGH = N_("One swap a turn is enough for me.")
    UNEVEN = N_("You ask for more than you give.")
    ONE_SIDED = N_("That would help you more than me.")
    POINTLESS = N_("I would gain too little by that.")

    @property
    def answer(self) -> Step:
        return ACCEPT if self is Verdict.GOOD else DECLINE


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


def judge(view: View) -> Verdict:
    """The verdict on the open offer.

    The network errs a little, and a patient player could hunt for its errors. So no swap may lose at list prices,
    which makes every round trip unprofitable, and only one is taken a turn, which lets the search see all that follows.
    """
    position = view.position
    assert position.offer is not None
    if (0, True) in _answers(view):
        return Verdict.ENOUGH
    if list_price(position.offer.gives) < list_price(position.offer.gets):
        return Verdict.UNEVEN
    appraiser = Appraiser(shipped(), position)
    swapped = build_lines(appraiser, after(position, ACCEPT), MOST_LINES)
    if any(line.wins for line in swapped):
        return Verdict.WINNING
    if len(swapped) >= MOST_LINES:
        return Verdict.UNCLEAR
    gain = best_line(appraiser, after(position, DECLINE), MOST_LINES).worth - max(line.worth for line in swapped)
    if gain > _CLEAR_GAIN:
        return Verdict.GOOD
    return Verdict.ONE_SIDED if gain < 0 else Verdict.POINTLESS


def remark(view: View, answer: Step) -> str:
    """What the bot says as it gives this answer to the offer in the view."""
    verdict = judge(view)
    if verdict.answer == answer:
        return _(verdict.value)
    return _("Agreed.") if answer == ACCEPT else _("No, thank you.")


def proposal(view: View, seed: int) -> Step | None:
    """Now and then, an offer that lets the bot build and costs the rival nothing at list prices."""
    position = view.position
    own = [(ago, accepted) for ago, accepted in _answers(view) if ago % 2 == 0]
    declined = next((count for count, (_ago, accepted) in enumerate(own) if accepted), len(own))
    if own and own[0][0] < _PAUSE << declined:
        return None
    if Random(f"{seed} offers {position.turn}").random() > _OFFER_CHANCE:
        return None
    theirs, appraiser = position.rival.stock, Appraiser(shipped(), position)
    even = [*[UNITS[kind] for kind in DIALS if not theirs[kind]], lot(USUAL_PRICE, ASTRO)]
    # The rival's last unit of a kind is worth a little more.
    dearer = [lot(USUAL_PRICE + 1, ASTRO)]
    best, to_beat = None, best_line(appraiser, position, _QUICK).worth + _CLEAR_GAIN
    for move in [offer(payment, UNITS[kind]) for kind in DIALS for payment in (even if theirs[kind] > 1 else dearer)]:
        if not offer_refusal(position, move):
            line = best_line(appraiser, after(after(position, move), ACCEPT), _QUICK)
            # An offer that wins the game for its maker is a trap, however even it looks.
            if line.moves and not line.wins and line.worth > to_beat:
                best, to_beat = move, line.worth
    return best
