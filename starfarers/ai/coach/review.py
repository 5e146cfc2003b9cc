"""A game gone over by Hard: the win chance turn by turn, and how much of the result was luck and how much skill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice, takewhile
from operator import attrgetter
from typing import Any

from starfarers.ai.coach.judging import NOTABLE, judged, new_judge
from starfarers.ai.coach.phrases import phrase
from starfarers.ai.coach.reasons import case_for
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.layout import Stage
from starfarers.engine.model.names import seat_name
from starfarers.engine.model.pieces import MOON, SEATS
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb, parse
from starfarers.engine.rules.commerce import ACCEPT
from starfarers.engine.rules.referee import legal_moves
from starfarers.engine.rules.turns import DONE
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.secrets import known_position
from starfarers.language import _

LISTED = 5


@dataclass(frozen=True)
class TurnStart:
    """`step` is the number of steps before the turn's roll; `win_chance` is Moon's."""

    turn: int
    step: int
    win_chance: float


@dataclass(frozen=True)
class Mistake:
    """`played` is `timeline.steps[step]`. The texts are in the language that was current during the review."""

    step: int
    turn: int
    played: Step
    better: Step
    loss: float
    reason: str
    played_text: str
    better_text: str


@dataclass(frozen=True)
class SeatReview:
    """Win chance lost to the seat's decisions, and gained from the dice and cards of its own turns."""

    mistakes: float
    luck: float
    costliest: tuple[Mistake, ...]


@dataclass(frozen=True)
class Review:
    """`seats` is Moon's, then Sun's."""

    turns: tuple[TurnStart, ...]
    seats: tuple[SeatReview, ...]


def win_chance(position: Position) -> float:
    """Moon's, at the start of a turn, from what both players know."""
    public = known_position(position, None)
    waiting = float(Appraiser(public).forecasts([(public.rival, public.player)], Stage.DONE)[0, 0])
    return 1 - waiting if position.active is MOON else waiting


def _about_the_same_card(played: Step, better: Step) -> Step:
    """Another of the Sensor's cards could still be placed afterwards, so the fault lies in where this one went."""
    if Verb.BOTTOM not in (played.verb, better.verb):
        return better
    return parse(f"{Verb.TOP if played.verb is Verb.BOTTOM else Verb.BOTTOM} {played.subject}")


def _first_missed(judge: Planner, position: Position, played: list[Step]) -> Step | None:
    """The better plan may begin with a move that was only made later in the turn. This is where it really differs."""
    if position.phase is not Phase.BUILD:
        return None
    made = set(takewhile(DONE.__ne__, played))
    return next((move for move in judge.best_build(position).moves if move not in made), None)


def _costliest(mistakes: list[Mistake]) -> tuple[Mistake, ...]:
    """One a turn, as the steps of one poor plan would otherwise fill the list."""
    worst_of_turn = {mistake.turn: mistake for mistake in sorted(mistakes, key=attrgetter("loss"))}
    return tuple(nlargest(LISTED, worst_of_turn.values(), key=attrgetter("loss")))


def review(timeline: Timeline, progress: Callable[[int, int], None] | None = None, scripted: int = 0) -> Review:
    """The first `scripted` steps were nobody's choice or luck, and are not judged."""
    steps = timeline.steps
    mistakes, luck = [0.0, 0.0], [0.0, 0.0]
    notable: list[list[Mistake]] = [[], []]
    judge: Planner | None = None
    last_move: Step | None = None
    for index, step in islice(enumerate(steps), max(scripted, len(timeline.setup.steps)), None):
        truth = timeline.moments[index].position
        seat = truth.active if step.is_chance else truth.actor
        position = known_position(truth, seat)
        if step.is_chance:
            if judge is None or step.verb is not Verb.DRAW:
                judge, last_move = new_judge(position), None
            # Only the true odds make luck average zero: a view's ignore what the other Sensor has put away.
            luck[seat] += judge.luck(truth, step, last_move) / 2
        elif steps[index + 1 : index + 2] == [ACCEPT] if step.verb is Verb.OFFER else len(legal_moves(position)) > 1:
            judge, last_move = new_judge(position), step
            better, loss = judged(judge, position, step)
            mistakes[seat] += loss
            if loss >= NOTABLE:
                better = _about_the_same_card(step, better)
                missed = _first_missed(judge, position, steps[index:]) or better
                texts = case_for(judge, position, better), phrase(position, step), phrase(position, missed)
                notable[seat].append(Mistake(index, position.turn, step, better, loss, *texts))
        if progress:
            progress(index + 1, len(steps))
    turns = [
        TurnStart(position.turn, index, win_chance(position))
        for index, moment in enumerate(timeline.moments)
        if (position := moment.position).phase is Phase.ROLL
    ]
    costliest = [_costliest(found) for found in notable]
    return Review(tuple(turns), tuple(map(SeatReview, mistakes, luck, costliest)))


def review_json(review: Review) -> dict[str, Any]:
    seats = dict(zip(map(str, SEATS), review.seats, strict=True))
    return {
        "win_chance": [round(start.win_chance, 4) for start in review.turns],
        "mistakes": {name: round(seat.mistakes, 4) for name, seat in seats.items()},
        "luck": {name: round(seat.luck, 4) for name, seat in seats.items()},
    }


def review_text(review: Review, names: Sequence[str] = ()) -> str:
    """`names` is Moon's, then Sun's."""
    names = names or [seat_name(seat) for seat in SEATS]
    lines = [_("Win chance of {name} at the start of each turn").format(name=names[MOON])]
    lines += [f"{start.turn:5} {start.win_chance:5.0%} {'#' * round(40 * start.win_chance)}" for start in review.turns]
    for name, seat in zip(names, review.seats, strict=True):
        summary = _("{name}: {mistakes} points of win chance lost to mistakes, {luck} from luck")
        lines += ["", summary.format(name=name, mistakes=f"{100 * seat.mistakes:.0f}", luck=f"{100 * seat.luck:+.0f}")]
        for mistake in seat.costliest:
            verdict = _("Turn {turn}, {loss} lost: {played}. Better: {better}.").format(
                turn=mistake.turn, loss=f"{mistake.loss:.0%}", played=mistake.played_text, better=mistake.better_text
            )
            lines += [f"  {verdict}", f"    {mistake.reason}"]
    return "\n".join(lines)
