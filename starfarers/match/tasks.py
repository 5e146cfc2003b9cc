"""What the computer's process is asked to do. The imports wait until then, as the window needs no network."""

from typing import NamedTuple

from starfarers.ai.coach.reports import Hint
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.views.threats import Threat, threat
from starfarers.engine.views.view import View

_BUILDS_AHEAD = 3


class Decision(NamedTuple):
    """If the move answers an offer, the computer's remark and the offer that it would take instead."""

    move: Step
    remark: str = ""
    price: Step | None = None


def warm_up() -> None:
    from starfarers.ai.bots.factory import make_bot

    make_bot("expert")


def decide(level: str, seed: int, offers: bool, terms: Step | None, view: View) -> Decision:
    from starfarers.ai.bots.bargaining import reply
    from starfarers.ai.bots.factory import make_bot

    if view.position.phase is Phase.OFFER and level != "random":
        return Decision(*reply(view))
    if terms and level != "random" and _worth_meeting(view, terms):
        return Decision(terms)
    return Decision(make_bot(level, seed, offers=offers).choose(view))


def _worth_meeting(view: View, terms: Step) -> bool:
    """The terms must better its turn, and lose at most one unit at list prices, and nothing to a rival near the win."""
    from starfarers.ai.bots.bargaining import list_price
    from starfarers.ai.search.building import best_line
    from starfarers.ai.search.foresight import is_close_to_winning
    from starfarers.ai.value.appraiser import Appraiser
    from starfarers.ai.value.layout import USUAL_PRICE
    from starfarers.engine.rules.commerce import ACCEPT
    from starfarers.engine.rules.referee import after

    position, appraiser = view.position, Appraiser(view.position)
    swapped = best_line(appraiser, after(after(position, terms), ACCEPT), _BUILDS_AHEAD)
    dear = list_price(terms.gives) - list_price(terms.gets) > USUAL_PRICE
    if dear or is_close_to_winning(position, position.active.rival):
        return swapped.wins
    return swapped.worth > best_line(appraiser, position, _BUILDS_AHEAD).worth


def suggest(view: View) -> Hint:
    from starfarers.ai.coach.hints import hint

    return hint(view)


def second_guess(view: View, move: Step) -> Hint | None:
    from starfarers.ai.coach.hints import blunder

    return blunder(view, move)


def find_threat(position: Position) -> Threat | None:
    from starfarers.ai.search.sure_win import sure_win

    return threat(position, lambda ashore: sure_win(ashore, most=120))
