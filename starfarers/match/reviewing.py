"""The review as a task for the computer's process. Importing this loads the network."""

from msgspec.structs import replace

from starfarers.ai.coach.reports import Review
from starfarers.ai.coach.review import review, turn_starts
from starfarers.engine.cardfile import cards_from_data
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Verb
from starfarers.engine.timeline import Timeline
from starfarers.match.thinker import report_progress
from starfarers.storage import SavedGame
from starfarers.wording.lessons import scripted_steps


def open_steps(game: SavedGame, timeline: Timeline) -> int:
    """How many steps, from the first, hold nothing that a person in the game may not know yet."""
    if not game.outcome(timeline.position):
        for index, step in enumerate(timeline.steps):
            rival = timeline.moments[index].position.active.rival
            if step.verb is Verb.PEEK and not game.players[rival].level:
                return index
        if timeline.position.phase is Phase.PIRATE:
            return len(timeline) - 1
    return len(timeline)


def look_back(game: SavedGame) -> Review:
    """Every verdict after a secret may rest on it, so an unfinished game is judged only up to the first."""
    # In the computer's process, `game.cards` are those in play, to which the set-up cannot be applied again.
    timeline = Timeline(cards_from_data(game.cards.data), game.steps)
    scripted = scripted_steps(timeline.steps) if game.tutorial or game.assisted else 0
    if (told := open_steps(game, timeline)) == len(timeline):
        return review(timeline, report_progress, scripted)
    turns = turn_starts(timeline)
    timeline.cut(told)
    return replace(review(timeline, report_progress, scripted), turns=turns)
