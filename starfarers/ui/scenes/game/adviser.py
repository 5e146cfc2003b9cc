"""Hints and the coach. Both get the player's view and nothing else."""

from collections.abc import Callable
from functools import partial

from starfarers.ai.coach.reports import Hint
from starfarers.engine.model.cards import Market
from starfarers.engine.model.pieces import plus
from starfarers.engine.model.position import Phase
from starfarers.engine.model.steps import Step, Verb
from starfarers.language import _
from starfarers.match import tasks
from starfarers.match.bulletin import Favour
from starfarers.match.thinker import Job
from starfarers.ui.app import App
from starfarers.ui.kit import TABLE, Action, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, PRIMARY, QUIET, Look
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.table.bubbles import draw_advice
from starfarers.ui.table.deals import is_mixed
from starfarers.ui.table.hint_sheet import draw_hint
from starfarers.ui.table.state import Panel, Table
from starfarers.wording import keys
from starfarers.wording.lessons import is_handed_over
from starfarers.wording.markup import glyph


def bring_into_view(app: App, table: Table, move: Step) -> None:
    """Opens whatever hides the move's control. One's own chart stays, as a hint that rests on it would go with it."""
    if not (table.panel is Panel.OWN_CHART and table.screen.curtain_open):
        table.panel = None
    if app.router.by_keyboard:
        app.router.focused = move.text
    if move.verb in (Verb.BUY, Verb.SELL, Verb.POST):
        position = table.screen.feed.position
        market = position.cards.card_by_id[move.subject] if move.subject else position.flying.here
        table.open_post = market.id
        if isinstance(market, Market) and market.terms and is_mixed(market.terms):
            table.basket = market.id, any(move.gets), plus(move.gives, move.gets)


class Adviser:
    def __init__(
        self,
        app: App,
        table: Table,
        mark_assisted: Action,
        ask_consent: Action,
        confirm: Callable[[Action], None],
    ) -> None:
        self._ask_consent, self._confirm = ask_consent, confirm
        self._app, self._table, self._screen, self._mark_assisted = app, table, table.screen, mark_assisted
        self.hint: Hint | None = None
        self._followed = 0
        """The moves of the hint's plan that have been made."""
        self._asked: Job[Hint] | None = None
        self._weighed: tuple[Job[Hint | None], Callable[[], None]] | None = None

    @property
    def weighing(self) -> bool:
        """The coach is looking at a move, which waits meanwhile."""
        return self._weighed is not None

    @property
    def speaking(self) -> bool:
        return bool(self.hint or self._asked)

    @property
    def _permitted(self) -> bool:
        if self._table.bulletin.remote is not None:
            return Favour.HINTS in self._table.bulletin.talk.agreed
        return len(self._table.bulletin.people) == 1 or self._app.settings.hints_between_people

    @property
    def _curtained(self) -> bool:
        return self._screen.feed.position.phase is Phase.SENSOR and self._screen.curtained

    def forget(self) -> None:
        self.hint = self._asked = self._weighed = None

    def advises(self, *moves: Step) -> bool:
        return self.hint is not None and moves == (self.hint.plan.moves[self._followed].move,)

    def follow(self, *moves: Step) -> None:
        """After a person's click. The hint stays for as long as they keep to its plan."""
        hint, on_course = self.hint, self.advises(*moves)
        self.forget()
        if hint and on_course and self._followed + 1 < len(hint.plan.moves):
            self._show(hint, self._followed + 1)

    def button(self) -> tuple[Control, Look]:
        explain = _("Expert's best moves and its plan, from what you know. The game then counts as assisted.")
        label, tip = f"{glyph('hint')} {_('Hint')}", partial(Tip, _("Hint"), explain)
        control = Control("hint", TABLE, self._ask, label, key=keys.HINT, tip=tip)
        if not self._permitted and self._table.bulletin.remote is not None:
            talk, control.action = self._table.bulletin.talk, self._ask_consent
            if talk.request:
                control.refusal = _("a question is waiting for its answer")
            elif talk.refused and talk.refused.favour is Favour.HINTS:
                control.refusal = _("the other player has said no")
        elif not self._permitted and self._table.bulletin.people:
            control.refusal = _("hints between two people are off in the settings")
        elif not self._table.deciding or self._screen.feed.position.phase is Phase.ROLL or self._curtained:
            control.refusal = _("there is nothing for you to decide just now")
        elif self._table.bulletin.scripted and not is_handed_over(len(self._screen.feed)):
            control.refusal = _("the tutorial shows you each move")
        return control, ACCENT if self.speaking else QUIET

    def _ask(self) -> None:
        if self.speaking:
            self.forget()
        else:
            self._confirm(self._think)

    def _think(self) -> None:
        self._asked = self._app.thinker.ask(self._table.bulletin.setup, tasks.suggest, self._screen.view())

    def second_guess(self, move: Step, commit: Callable[[], None]) -> bool:
        """Whether the coach has taken the move, to `commit` it unless it is a blunder."""
        bulletin = self._screen.bulletin
        wanted = self._app.settings.coach and self._permitted and not bulletin.scripted and not self._curtained
        if not wanted or move.verb is Verb.OFFER or len((view := self._screen.view()).legal_moves()) < 2:
            return False
        self._weighed = self._app.thinker.ask(bulletin.setup, tasks.second_guess, view, move), commit
        return True

    def update(self) -> None:
        if self._asked and self._asked.done():
            job, self._asked = self._asked, None
            self._show(job.result())
        if self._weighed and self._weighed[0].done():
            (verdict, commit), self._weighed = self._weighed, None
            try:
                better = verdict.result()
            except Exception:
                commit()
                raise
            if better:
                self._warn(better, commit)
            else:
                commit()

    def _warn(self, better: Hint, commit: Callable[[], None]) -> None:
        words = f"{better.reason}\n{_('With this warning the game counts as assisted, and is not rated.')}"
        self._mark_assisted()
        answers = [
            Answer("anyway", _("Play it anyway"), commit, key="Y"),
            Answer("go back", _("Show me"), partial(self._show, better), PRIMARY, "N"),
        ]
        self._app.push(Dialog(self._app, _("The coach sees a much better move"), words, answers))

    def _show(self, hint: Hint, followed: int = 0) -> None:
        self._mark_assisted()
        self.hint, self._followed = hint, followed
        bring_into_view(self._app, self._table, hint.plan.moves[followed].move)

    def draw(self, ui: Frame) -> None:
        if self._asked:
            draw_advice(ui, _("Thinking…"))
            ui.wake_in(30)
        elif self.hint and self._table.deciding and not self._curtained and self._table.panel is not Panel.OFFER:
            draw_hint(ui, self.hint, self._table.position.actor, self._followed)
