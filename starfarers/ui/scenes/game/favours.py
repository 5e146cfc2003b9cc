"""Undo, taking back further, and the questions that come before a game is assisted."""

from functools import partial

from starfarers.engine.model.pieces import Seat
from starfarers.language import _
from starfarers.match.bulletin import Favour, Request
from starfarers.match.interface import Match
from starfarers.solo.rating import is_for_rating
from starfarers.storage import Header
from starfarers.ui.app import App
from starfarers.ui.kit import TABLE, Action, Control, Tip
from starfarers.ui.kit.buttons import PRIMARY
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.table.state import Table
from starfarers.wording import keys
from starfarers.wording.markup import glyph


class _Question(Dialog):
    """Esc gives the first answer, as somebody is waiting for one."""

    space_is_enter = False
    """It comes unasked, perhaps between two presses of Space."""

    def escape(self) -> None:
        self._answer(self.answers[0].action)


class Favours:
    def __init__(self, app: App, table: Table, match: Match) -> None:
        self._app, self._table, self._match, self._bulletin = app, table, match, match.bulletin

    @property
    def _regretter(self) -> Seat | None:
        """Of two people at one screen, the one who moved last."""
        moments, seats = self._table.screen.feed.moments, self._bulletin.can_take_back
        movers = (moment.seat for moment in reversed(moments) if moment.step and not moment.step.is_chance)
        return next((seat for seat in movers if seat in seats), None) if seats else None

    def undo_button(self) -> Control:
        """Where a plain undo ends, the same button takes back further."""
        bulletin = self._bulletin
        control = Control("undo", TABLE, self._match.undo, f"{glyph('undo')} {_('Undo')}", key=keys.UNDO)
        if bulletin.can_undo:
            return control
        if (seat := self._regretter) is None:
            control.refusal = _("there is no decision to take back")
        elif bulletin.talk.request:
            control.refusal = _("a question is waiting for its answer")
        elif bulletin.talk.refused == Request(seat, Favour.TAKE_BACK):
            control.refusal = _("the other player has said no")
        else:
            control.action, control.tip = (
                partial(self._take_back, seat),
                lambda: Tip(_("Take back"), self._consequence()),
            )
        return control

    def _take_back(self, seat: Seat) -> None:
        ask = partial(self._match.ask, Favour.TAKE_BACK, seat)
        if self._match.game.assisted or not self._bulletin.players[seat.rival].level:
            ask()
            return
        # One Ctrl+Z too many must not cost the game its standing.
        answers = [Answer("play on", _("Play on"), key="N"), Answer("take back", _("Take back"), ask, PRIMARY, "Y")]
        self._app.push(Dialog(self._app, _("Take back your last decision?"), self._consequence(), answers))

    def confirm_hint(self, give: Action) -> None:
        """One stray key must not cost a voyage its medals, a day its first try, or a game its rating."""
        if self._match.game.assisted or not (self._match.game.challenge or self._is_for_rating):
            give()
            return
        answers = [
            Answer("play on", _("Play on"), key="N"),
            Answer("take hint", _("Take the hint"), give, PRIMARY, "Y"),
        ]
        self._app.push(Dialog(self._app, _("Take a hint?"), self._price(), answers))

    @property
    def _is_for_rating(self) -> bool:
        return is_for_rating(Header.of(self._match.game, self._table.position))

    def _price(self) -> str:
        """Of help, unless it has been paid."""
        from starfarers.solo.voyages import voyage_of

        if self._match.game.assisted:
            return ""
        if voyage_of(self._match.game.challenge):
            return _("This try then counts as assisted, so it earns no medal and opens no other voyage.")
        if self._is_for_rating:
            return _("The game then counts as assisted, so it does not change your rating.")
        return _("The game then counts as assisted.")

    def _consequence(self) -> str:
        words = _(
            "This goes back to your last decision, past what you have seen since. The dice and cards stay the same."
        )
        return f"{words}\n{self._price()}".strip()

    def put_question(self) -> bool:
        """Whether somebody here has now been asked for their consent."""
        request = self._bulletin.talk.request
        if not request or request.favour is Favour.REMATCH or request.seat.rival not in self._bulletin.people:
            return False
        names = {"name": self._table.names[request.seat], "rival": self._table.names[request.seat.rival]}
        words = (
            _("{name} would like to take back their last decision. The dice and cards stay the same.")
            if request.favour is Favour.TAKE_BACK
            else _("{name} would like hints for both of you.")
        )
        message = f"{words.format(**names)}\n{_('The game then counts as assisted.')}"
        answers = [
            Answer("refuse", _("No"), partial(self._answer, request, False), key="N"),
            Answer("consent", _("Allow it"), partial(self._answer, request, True), PRIMARY, "Y"),
        ]
        title = _("{rival}, do you agree?").format(**names) if self._table.two_people else _("Do you agree?")
        self._app.push(_Question(self._app, title, message, answers))
        return True

    def _answer(self, request: Request, yes: bool) -> None:
        if self._bulletin.talk.request == request:
            self._match.answer(request.favour, yes)
