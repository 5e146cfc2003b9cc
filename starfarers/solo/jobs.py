"""What the computer's process works out for the solo game. It alone loads the network, when it begins."""

from datetime import date
from typing import NamedTuple

from starfarers.ai.coach.reports import Habit, Mistake, Review
from starfarers.engine.game import Game
from starfarers.engine.model.pieces import MOON, SEATS, SUN
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import Verb
from starfarers.engine.rules.referee import legal_moves
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.setup import Setup
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.secrets import known_position
from starfarers.match.thinker import Job, Thinker, report_progress
from starfarers.solo.daily import Daily, Showing, daily
from starfarers.storage import SavedGame

_WORTH_REPEATING = 0.05
"""The least loss of win chance for which a mistake comes back."""


class Slip(NamedTuple):
    """A mistake after so many steps, ready to be a `Puzzle`. `habit` is a `Habit`'s name."""

    after: int
    habit: str
    played: str
    solution: tuple[str, ...]
    good_moves: tuple[str, ...]


def ask_expert(thinker: Thinker, game: Daily) -> Job[Showing]:
    """Takes some seconds, and holds up the thinker's other jobs meanwhile."""
    return thinker.ask(game.game("").setup, stand_in, game.day, "expert")


def ask_slips(thinker: Thinker, game: SavedGame, review: Review) -> Job[list[Slip]]:
    """The people's mistakes in a finished game."""
    mistakes = [each for seat in SEATS if not game.players[seat].level for each in review.seats[seat].costliest]
    return thinker.ask(game.setup, slips, game.setup.to_json(), game.steps, mistakes)


def stand_in(day: date, level: str) -> Showing:
    """That level plays the day's game in the player's seat."""
    from starfarers.ai.bots.arena import play_game
    from starfarers.ai.bots.factory import make_bot
    from starfarers.ai.coach.review import review

    today = daily(day)
    game, seat = Game.from_steps(today.steps, today.seed), today.seat
    play_game(game, [make_bot(level, day.toordinal()), make_bot(today.rival, day.toordinal() + 1)], bool(seat))
    end, judged = game.position, review(Timeline(game.setup.cards, game.steps), report_progress)
    showing = Showing.of(seat, end.winner, end.turn, (victory_points(end, MOON), victory_points(end, SUN)))
    return showing._replace(accuracy=judged.seats[seat].accuracy)


def slips(setup: bytes, steps: tuple[str, ...], mistakes: list[Mistake]) -> list[Slip]:
    timeline, found = Timeline(Setup.from_json(setup).cards, steps), []
    for mistake in mistakes:
        missed_win = mistake.habit is Habit.MISSED_WIN
        # Any move but the offer would put a poor offer right.
        if missed_win or (mistake.loss >= _WORTH_REPEATING and mistake.played.move.verb is not Verb.OFFER):
            truth = timeline.moments[mistake.step].position
            good = () if missed_win else _good_moves(known_position(truth, truth.actor), mistake)
            solution = tuple(said.move.text for said in mistake.better.plan.moves)
            found.append(Slip(mistake.step, mistake.habit.name, mistake.played.move.text, solution, good))
    return found


def _good_moves(position: Position, mistake: Mistake) -> tuple[str, ...]:
    """Those that the review would not blame: it takes the milder of Hard's and Expert's verdicts."""
    from starfarers.ai.coach.hints import Expert
    from starfarers.ai.coach.judging import NOTABLE, judged, new_judge

    expert, judge = Expert(position, mistake.played.move), new_judge(position)
    return tuple(
        move.text
        for move in legal_moves(position)
        if move != mistake.played.move
        and (move == mistake.better.move or expert.milder(move, judged(judge, position, move).loss) < NOTABLE)
    )
