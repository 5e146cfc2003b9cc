"""A game gone over: the win chance as it went, how well each side played, and how much of the result was luck."""

from collections import defaultdict
from collections.abc import Callable
from heapq import nlargest
from itertools import islice
from math import exp, log
from operator import attrgetter
from statistics import fmean

from msgspec import Struct

from starfarers.ai.coach.hints import second_opinion, winning_hint
from starfarers.ai.coach.judging import NOTABLE, habit_of, judged, new_judge
from starfarers.ai.coach.phrases import phrase
from starfarers.ai.coach.reports import Habit, Hint, Judged, Mistake, Review, Said, SeatReview, TurnStart
from starfarers.ai.search.planner import Planner
from starfarers.ai.search.sure_win import keeps_win, sure_win
from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.layout import Stage
from starfarers.ai.value.network import CHANCE, TURN_IN_ODDS
from starfarers.engine.model.pieces import MOON, SEATS
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.commerce import ACCEPT
from starfarers.engine.rules.referee import legal_moves
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.secrets import known_position

LISTED = 5
_SECOND_OPINIONS = 5
"""For each seat. A fixed number, so that the time grows with the game's length and no faster."""
_DECIDED = 0.02
"""So close to a certain result, a turn says little about how well its player plays."""
_MOST_TURNS_LOST, _ACCURACY_FALL = 2.0, 0.9
_COSTLY_HABIT = 0.05


def win_chance(position: Position) -> float:
    """Moon's, at the start of a turn, from what both players know."""
    public = known_position(position, None)
    waiting = float(Appraiser(public).forecasts([(public.rival, public.player)], Stage.DONE)[0, CHANCE])
    return 1 - waiting if position.active is MOON else waiting


def turn_starts(timeline: Timeline) -> tuple[TurnStart, ...]:
    """The quick part of a review."""
    return tuple(
        TurnStart(position.turn, index, win_chance(position))
        for index, moment in enumerate(timeline.moments)
        if (position := moment.position).phase is Phase.ROLL
    )


class _Verdict(Struct):
    step: int
    position: Position
    played: Step
    chance: float
    loss: float = 0.0
    habit: Habit | None = None
    better: Hint | None = None


def _odds(chance: float) -> float:
    chance = min(max(chance, _DECIDED / 2), 1 - _DECIDED / 2)
    return log(chance / (1 - chance))


def _accuracy(verdicts: list[_Verdict]) -> int | None:
    """From the turns of play that the seat lost in an average turn, which means the same whether ahead or behind."""
    lost, open_turns = defaultdict[int, float](float), set()
    for verdict in verdicts:
        lost[verdict.position.turn] += (_odds(verdict.chance) - _odds(verdict.chance - verdict.loss)) / TURN_IN_ODDS
        if _DECIDED < verdict.chance < 1 - _DECIDED or verdict.habit is Habit.MISSED_WIN:
            open_turns.add(verdict.position.turn)
    counted = [min(lost[turn], _MOST_TURNS_LOST) for turn in open_turns or lost]
    return round(100 * exp(-_ACCURACY_FALL * fmean(counted))) if counted else None


def _costliest(verdicts: list[_Verdict]) -> tuple[Mistake, ...]:
    """One a turn, as the steps of one poor plan would otherwise fill the list. Every missed win is among them."""
    by_loss = sorted(verdicts, key=lambda verdict: (verdict.habit is Habit.MISSED_WIN, verdict.loss))
    worst = {verdict.position.turn: verdict for verdict in by_loss if verdict.loss >= NOTABLE or verdict.better}
    doubtful = [verdict for verdict in worst.values() if not verdict.better]
    for verdict in nlargest(_SECOND_OPINIONS, doubtful, key=attrgetter("loss")):
        verdict.loss, better = second_opinion(verdict.position, verdict.played, verdict.loss)
        verdict.better = better if verdict.loss >= NOTABLE else None
    mistakes = [
        Mistake(
            each.step, turn, Said(each.played, phrase(each.position, each.played)), each.loss, each.better, each.habit
        )
        for turn, each in worst.items()
        if each.better and each.habit
    ]
    missed = sum(mistake.habit is Habit.MISSED_WIN for mistake in mistakes)
    listed = nlargest(
        max(LISTED, missed), mistakes, key=lambda mistake: (mistake.habit is Habit.MISSED_WIN, mistake.loss)
    )
    return tuple(sorted(listed, key=attrgetter("loss"), reverse=True))


def _seat_review(verdicts: list[_Verdict], luck: float) -> SeatReview:
    costliest, habits = _costliest(verdicts), defaultdict[Habit, float](float)
    for verdict in verdicts:
        if verdict.habit:
            habits[verdict.habit] += verdict.loss
    habit = max([habit for habit in habits if habits[habit] >= _COSTLY_HABIT], key=habits.__getitem__, default=None)
    return SeatReview(sum(verdict.loss for verdict in verdicts), luck, _accuracy(verdicts), habit, costliest)


def _verdict(judge: Planner, position: Position, index: int, move: Step, wins_anyway: bool) -> _Verdict:
    win = sure_win(position)
    if win and keeps_win(position, move):
        return _Verdict(index, position, move, 1.0)
    best, chance, loss = judged(judge, position, move)
    if win and not wins_anyway:
        return _Verdict(
            index, position, move, 1.0, max(1 - chance + loss, 0.01), Habit.MISSED_WIN, winning_hint(position, win)
        )
    habit = habit_of(judge, position, move, best) if loss >= NOTABLE / 2 else None
    return _Verdict(index, position, move, chance, loss, habit)


def review(timeline: Timeline, progress: Callable[[int, int], None] | None = None, scripted: int = 0) -> Review:
    """The first `scripted` steps were nobody's choice or luck, and are not judged."""
    steps, end = timeline.steps, timeline.position
    verdicts: tuple[list[_Verdict], ...] = ([], [])
    luck = [0.0, 0.0]
    judge: Planner | None = None
    last_move: Step | None = None
    for index, step in islice(enumerate(steps), max(scripted, len(timeline.setup.steps)), None):
        truth = timeline.moments[index].position
        seat = truth.actor
        position = known_position(truth, seat)
        if step.is_chance:
            if judge is None or step.verb is not Verb.DRAW:
                judge, last_move = new_judge(position), None
            # Only the true odds make luck average zero: a view's ignore what the other Sensor has put away.
            luck[seat] += judge.luck(truth, step, last_move) / 2
        elif steps[index + 1 : index + 2] == [ACCEPT] if step.verb is Verb.OFFER else len(legal_moves(position)) > 1:
            judge, last_move = new_judge(position), step
            wins_anyway = end.turn == truth.turn and end.winner is seat
            verdicts[seat].append(_verdict(judge, position, index, step, wins_anyway))
        if progress:
            progress(index + 1, len(steps))
    seats = tuple(map(_seat_review, verdicts, luck))
    decisions = [
        Judged(each.step, seat, 1 - each.chance if seat else each.chance, each.loss)
        for seat in SEATS
        for each in verdicts[seat]
    ]
    return Review(turn_starts(timeline), tuple(sorted(decisions, key=attrgetter("step"))), seats)
