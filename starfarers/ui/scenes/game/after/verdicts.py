"""The review's findings in words, as game over, the review and the replay all put them."""

from starfarers.ai.coach.reports import Habit, Mistake, Plan
from starfarers.language import _, pgettext
from starfarers.match.analysis import Analysis
from starfarers.ui.kit import Box, Frame, Tip
from starfarers.ui.kit.fonts import Font
from starfarers.ui.kit.palette import GO, LINE
from starfarers.ui.kit.plates import Plate
from starfarers.wording.markup import glyph

_POLL_MS = 60


def sign_of(mistake: Mistake) -> str:
    return "star" if mistake.habit is Habit.MISSED_WIN else "warning"


def verdict(mistake: Mistake) -> str:
    if mistake.habit is Habit.MISSED_WIN:
        return _("A sure win missed")
    return _("Cost {loss} win chance").format(loss=f"{mistake.loss:.0%}")


def moves_of(plan: Plan) -> list[str]:
    return [plan.words_for(said) for said in plan.line]


def line_in(ui: Frame, plan: Plan, box: Box, font: Font) -> str:
    """As many of the plan's moves as fit the box."""
    moves = moves_of(plan)
    for count in range(len(moves), 0, -1):
        words = f"{glyph('check')} {pgettext('plan', '; ').join(moves[:count])}{' …' * (count < len(moves))}"
        if ui.measure(words, font, box.w, 2000)[1] <= box.h:
            break
    return words


def accuracy_tip() -> Tip:
    return Tip(
        _("Accuracy"),
        _(
            "From 0 to 100: how little the decisions gave away in an average turn, judged by what the player knew "
            "then. It can be compared between games."
        ),
    )


def accuracy_of(analysis: Analysis, seat: int) -> str:
    accuracy = analysis.review.seats[seat].accuracy if analysis.review else None
    return "…" if analysis.pending else "–" if accuracy is None else str(accuracy)


def draw_progress(ui: Frame, bar: Box, analysis: Analysis) -> None:
    """While the review is on its way, this also asks for the frames that will show it."""
    if analysis.pending:
        ui.plate(bar, Plate("#080e22", "#080e22", LINE, radius=bar.h / 2))
        done = bar.h + (bar.w - bar.h) * round(analysis.progress * 40) / 40
        ui.plate(bar._replace(w=done), Plate(GO, "#30c4b0", radius=bar.h / 2))
        ui.wake_in(_POLL_MS)
