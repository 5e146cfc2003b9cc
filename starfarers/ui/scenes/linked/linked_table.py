"""The table and the end of a game whose other seat is on another computer."""

from functools import partial

from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.position import Phase
from starfarers.language import _
from starfarers.link.fairness import Fairness
from starfarers.link.guest import Guest
from starfarers.link.status import State
from starfarers.match.bulletin import Favour, Request
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import CENTRE, TABLE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import PRIMARY
from starfarers.ui.kit.fonts import bold
from starfarers.ui.kit.palette import ALERT, GO, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import PANEL
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.scenes.game.after.game_over import GameOverScene
from starfarers.ui.scenes.game.play import PlayScene
from starfarers.ui.scenes.linked.company import Company
from starfarers.ui.scenes.linked.line_sheet import LineSheet
from starfarers.ui.table.bubbles import draw_speech
from starfarers.ui.table.state import Panel
from starfarers.wording import keys
from starfarers.wording.markup import crest, glyph

_SIGN = Box.around(TABLE.cx, 948, 300, 40)
_END_SIGN, _VERDICT = Box(1540, 70, 320, 48), Box(60, 1022, 1800, 46)
_CHECKS = {Fairness.FAIR: ("check", GO), Fairness.UNCHECKED: ("dice", SECOND), Fairness.UNFAIR: ("warning", ALERT)}


class LinkedTable(PlayScene):
    def __init__(self, app: App, company: Company) -> None:
        self.company, self._heard = company, 0
        super().__init__(app, company.match.game, company.match)

    @property
    def _persons_move(self) -> bool:
        return super()._persons_move and self.company.link.state is not State.CLOSED

    def _announce_turn(self) -> None:
        """The liaison has done so, as it does while this scene is covered."""

    def _ending(self) -> Scene:
        return LinkedEnd(self.app, self.company)

    def _leave(self) -> None:
        words = (
            _("Your seat is kept while the host waits. To rejoin, choose Two players, Network and Join a game.")
            if isinstance(self.company.match, Guest)
            else _("Your friend is cut off. The game is saved: open it to host it again, with a new invitation.")
        )
        answers = [Answer("stay", _("Play on"), look=PRIMARY), Answer("leave", _("Leave"), super()._leave)]
        self.app.push(Dialog(self.app, _("Leave this game?"), words, answers))

    def _follow_rewind(self) -> None:
        """The other's undo must not close what is being looked up here, nor stop one's next roll."""
        panel = self.table.panel
        super()._follow_rewind()
        if self._feed.position.active is not self.company.seat:
            self._undid = False
            if panel in (Panel.CHART, Panel.COSTS, Panel.GOAL):
                self.table.panel = panel

    def update(self, elapsed: float) -> None:
        position = self._feed.position
        if self._bulletin.outcome:
            self.adviser.forget()
        if self._heard != len(self._feed):
            self._heard = len(self._feed)
            self._keep_offer()
            if position.phase is Phase.OFFER and position.actor is self.company.seat:
                self.table.panel = None
        super().update(elapsed)

    def draw(self, ui: Frame) -> None:
        super().draw(ui)
        self.company.draw_sign(ui, _SIGN, partial(self.app.push, LineSheet(self.app, self.company)))
        self.company.draw_sayings(ui, lambda seat, words: draw_speech(ui, seat, None, words))


class LinkedEnd(GameOverScene):
    def __init__(self, app: App, company: Company) -> None:
        super().__init__(app, company.match.game, company.match.timeline, remote=company.seat.rival)
        self.company = company

    def _next_games(self) -> list[Control]:
        company, match, talk = self.company, self.company.match, self.company.match.bulletin.talk
        tip = partial(Tip, _("Rematch"), _("The same players in each other's seats, with a new seed."))
        rematch = Control("rematch", TABLE, partial(match.ask, Favour.REMATCH), _("Rematch"), key="R", tip=tip)
        if company.link.state is not State.PLAYING:
            rematch.refusal = _("the other player is not connected")
        elif talk.request == Request(company.seat.rival, Favour.REMATCH):
            rematch.label, rematch.action = _("Accept the rematch"), partial(match.answer, Favour.REMATCH, True)
            decline = partial(match.answer, Favour.REMATCH, False)
            return [Control("no rematch", TABLE, decline, _("No rematch"), key=keys.DECLINE), rematch]
        elif talk.request or Favour.REMATCH in talk.agreed:
            rematch.label, rematch.refusal = _("Awaiting an answer…"), _("a question is waiting for its answer")
        elif talk.refused and talk.refused.seat is company.seat:
            rematch.refusal = _("the other player has said no")
        return [rematch]

    def _verdict(self) -> tuple[str, str, str]:
        """A sign, its colour and a sentence."""
        company = self.company
        if isinstance(company.match, Guest) and (fairness := company.match.fairness):
            return *_CHECKS[fairness], str(fairness)
        if company.link.settled:
            return "check", SECOND, _("{name} has the whole game too.").format(name=company.name)
        return "pause", SECOND, _("Stay until {name} has received the finished game.").format(name=company.name)

    def draw(self, ui: Frame) -> None:
        super().draw(ui)
        company, (sign, colour, words) = self.company, self._verdict()
        ui.plate(_VERDICT, PANEL)
        ui.text(f"{glyph(sign)} {words}", *_VERDICT.centre, bold(24), colour, CENTRE, _VERDICT.w - 40)
        company.draw_sign(ui, _END_SIGN, partial(self.app.push, LineSheet(self.app, company)))

        def draw_saying(seat: Seat, words: str) -> None:
            y = _END_SIGN.bottom + 32 + 40 * seat
            ui.text(f"{crest(seat)} {words}", _END_SIGN.cx, y, bold(26), SEAT_COLOURS[seat], CENTRE, 400)

        company.draw_sayings(ui, draw_saying)
        if company.match.bulletin.talk.request == Request(company.seat.rival, Favour.REMATCH):
            words = _("{name} would like a rematch.").format(name=company.name)
            ui.text(words, _END_SIGN.cx, _END_SIGN.bottom + 124, bold(26), GO, CENTRE, 420)
