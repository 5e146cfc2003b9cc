"""What the computer's process is asked to do. The imports wait until then, as the window needs no network."""

from os import fsdecode
from pathlib import Path
from typing import NamedTuple

from starfarers.ai.coach.reports import Hint
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.views.threats import Threat, threat
from starfarers.engine.views.view import View
from starfarers.language import _


class Decision(NamedTuple):
    """The computer's answer to an offer or to other terms, in words, and the offer that it would take instead."""

    move: Step
    remark: str = ""
    price: Step | None = None


def warm_up() -> None:
    from starfarers.ai.bots.factory import make_bot

    make_bot("expert")


def fill_record(games: bytes) -> None:
    """Takes in the finished games that the record lacks, such as an older release's, so that no screen has to."""
    from starfarers.storage import Folders
    from starfarers.storage.recordfile import fill

    fill(Folders.under(Path(fsdecode(games)).parent))


def decide(level: str, seed: int, offers: bool, terms: Step | None, view: View) -> Decision:
    from starfarers.ai.bots.bargaining import reply, worth_meeting
    from starfarers.ai.bots.factory import make_bot

    if view.position.phase is Phase.OFFER and level != "random":
        return Decision(*reply(view))
    if terms and level != "random" and worth_meeting(view, terms):
        return Decision(terms)
    return Decision(make_bot(level, seed, offers=offers).choose(view), _("Not on those terms.") if terms else "")


def suggest(view: View) -> Hint:
    from starfarers.ai.coach.hints import hint

    return hint(view)


def second_guess(view: View, move: Step) -> Hint | None:
    from starfarers.ai.coach.hints import blunder

    return blunder(view, move)


def find_threat(position: Position) -> Threat | None:
    from starfarers.ai.search.sure_win import sure_win

    return threat(position, lambda ashore: sure_win(ashore, most=120))
