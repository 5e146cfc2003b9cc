"""What the computer's process is asked to do. The imports wait until then, as the window needs no network."""

from dataclasses import replace
from typing import TYPE_CHECKING

from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Step, Verb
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


def open_steps(game: SavedGame, timeline: Timeline) -> int:
    """How many steps, from the first, hold nothing that a person in the game may not know yet."""
    if game.winner(timeline.position) is None:
        for index, step in enumerate(timeline.steps):
            rival = timeline.moments[index].position.active.rival
            if step.verb is Verb.PEEK and not game.players[rival].level:
                return index
        if timeline.position.phase is Phase.PIRATE:
            return len(timeline) - 1
    return len(timeline)


def look_back(game: SavedGame) -> "Review":
    """Every verdict after a secret may rest on it, so an unfinished game is judged only up to the first."""
    from starfarers.ai.coach.review import review

    timeline = Timeline(game.cards, game.steps)
    scripted = scripted_steps(timeline.steps) if game.tutorial or game.assisted else 0
    if (told := open_steps(game, timeline)) == len(timeline):
        return review(timeline, report_progress, scripted)
    turns = review(timeline, None, len(timeline)).turns
    timeline.cut(told)
    return replace(review(timeline, report_progress, scripted), turns=turns)
