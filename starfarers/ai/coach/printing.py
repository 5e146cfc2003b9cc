"""A review for the command line."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from starfarers.ai.coach.reports import Habit, Review
from starfarers.engine.model.names import seat_name
from starfarers.engine.model.pieces import MOON, SEATS
from starfarers.language import _, pgettext


def review_json(review: Review) -> dict[str, Any]:
    seats = dict(zip(map(str, SEATS), review.seats, strict=True))
    moments = [
        {
            "after": mistake.step,
            "seat": name,
            "loss": round(mistake.loss, 4),
            "better": [said.move.text for said in mistake.better.plan.moves],
            "reason": mistake.better.reason,
        }
        for name, seat in seats.items()
        for mistake in seat.costliest
    ]
    return {
        "win_chance": [round(start.win_chance, 4) for start in review.turns],
        "mistakes": {name: round(seat.mistakes, 4) for name, seat in seats.items()},
        "luck": {name: round(seat.luck, 4) for name, seat in seats.items()},
        "accuracy": {name: seat.accuracy for name, seat in seats.items()},
        "moments": sorted(moments, key=itemgetter("after")),
    }


def review_text(review: Review, names: Sequence[str] = ()) -> str:
    """`names` is Moon's, then Sun's."""
    names = names or [seat_name(seat) for seat in SEATS]
    lines = [_("Win chance of {name} at the start of each turn").format(name=names[MOON])]
    lines += [f"{start.turn:5} {start.win_chance:5.0%} {'#' * round(40 * start.win_chance)}" for start in review.turns]
    for name, seat in zip(names, review.seats, strict=True):
        summary = _("{name}: accuracy {accuracy}, and {luck} points of win chance from luck")
        accuracy = "-" if seat.accuracy is None else seat.accuracy
        lines += ["", summary.format(name=name, accuracy=accuracy, luck=f"{100 * seat.luck:+.0f}")]
        lines += [f"  {seat.habit}"] * bool(seat.habit)
        for mistake in seat.costliest:
            better = pgettext("plan", "; ").join(said.text for said in mistake.better.plan.moves)
            words = (
                _("Turn {turn}, a sure win missed: {played}. Better: {better}.")
                if mistake.habit is Habit.MISSED_WIN
                else _("Turn {turn}, {loss} lost: {played}. Better: {better}.")
            )
            verdict = words.format(
                turn=mistake.turn, loss=f"{mistake.loss:.0%}", played=mistake.played.text, better=better
            )
            lines += [f"  {verdict}", f"    {mistake.better.reason}"]
    return "\n".join(lines)
