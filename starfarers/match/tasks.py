"""What the computer's process is asked to do. The imports wait until then, as the window needs no network."""

from typing import TYPE_CHECKING

from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Step
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.view import View
from starfarers.match.thinker import report_progress
from starfarers.storage import SavedGame
from starfarers.wording.lessons import scripted_steps

if TYPE_CHECKING:
    from starfarers.ai.coach.hints import Hint
    from starfarers.ai.coach.review import Review


def warm_up() -> None:
    from starfarers.ai.bots.factory import make_bot

    make_bot("expert")


def decide(level: str, seed: int, offers: bool, view: View) -> tuple[Step, str, Step | None]:
    """The computer's move, and if that answers an offer, its remark and the offer that it would take instead."""
    from starfarers.ai.bots.bargaining import reply
    from starfarers.ai.bots.factory import make_bot

    if view.position.phase is Phase.OFFER and level != "random":
        return reply(view)
    return make_bot(level, seed, offers=offers).choose(view), "", None


def suggest(view: View) -> "Hint":
    from starfarers.ai.coach.hints import hint

    return hint(view)


def second_guess(view: View, move: Step) -> "Hint | None":
    from starfarers.ai.coach.hints import blunder

    return blunder(view, move)


def look_back(game: SavedGame) -> "Review":
    from starfarers.ai.coach.review import review

    timeline = Timeline(game.cards, game.steps)
    return review(timeline, report_progress, scripted_steps(timeline.steps) if game.tutorial or game.assisted else 0)
