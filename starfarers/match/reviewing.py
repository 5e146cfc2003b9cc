"""The review's tasks for the computer's process. The imports wait until then, as the window needs no network."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from starfarers.ai.coach.reports import Review, TurnStart
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Verb
from starfarers.engine.setup import Setup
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


class Transcript(Struct, frozen=True):
    """All that a review needs of a game. The steps after the `scripted` ones are judged, up to `told`."""

    setup: bytes
    steps: tuple[str, ...]
    scripted: int
    told: int

    @classmethod
    def of(cls, game: SavedGame, timeline: Timeline) -> Self:
        scripted = scripted_steps(timeline.steps) if game.tutorial or game.assisted else 0
        return cls(timeline.setup.to_json(), game.steps, scripted, open_steps(game, timeline))

    def timeline(self) -> Timeline:
        return Timeline(Setup.from_json(self.setup).cards, self.steps)


def first_look(transcript: Transcript) -> tuple[TurnStart, ...]:
    from starfarers.ai.coach.review import turn_starts

    return turn_starts(transcript.timeline())


def full_review(transcript: Transcript) -> Review:
    """Every verdict after a secret may rest on it, so an unfinished game is judged only up to the first."""
    from starfarers.ai.coach.review import review, turn_starts

    timeline = transcript.timeline()
    turns = turn_starts(timeline) if transcript.told < len(timeline) else None
    timeline.cut(transcript.told)
    result = review(timeline, report_progress, transcript.scripted)
    return result if turns is None else replace(result, turns=turns)


def look_back(game: SavedGame) -> Review:
    """The review, made in this process."""
    return full_review(Transcript.of(game, Timeline(game.cards, game.steps)))
