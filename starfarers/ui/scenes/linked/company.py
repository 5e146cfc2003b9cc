"""The player on the other computer, as this screen knows them: whether they are there, and what has been said."""

from collections.abc import Callable

from starfarers.engine.model.pieces import Seat
from starfarers.language import _
from starfarers.link.hosting import Hosting
from starfarers.link.joining import Joining
from starfarers.link.status import State
from starfarers.match.bulletin import Favour
from starfarers.match.contestants import names_of
from starfarers.match.interface import Match
from starfarers.ui.app import App
from starfarers.ui.kit import Action, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import QUIET, Look, button
from starfarers.ui.kit.fonts import bold
from starfarers.ui.kit.palette import GO, REWARD
from starfarers.wording import keys
from starfarers.wording.markup import coloured, glyph

_SHOWN_MS = 6000
_PATIENT = Look(QUIET.plate._replace(border=REWARD), REWARD)


class Company:
    def __init__(self, app: App, link: Hosting | Joining, match: Match) -> None:
        assert match.bulletin.remote is not None
        self._app, self.link, self.match, self.seat = app, link, match, match.bulletin.remote.rival
        self._talk, self._rewinds = match.bulletin.talk, match.bulletin.rewinds
        self._sayings: dict[Seat, tuple[str, float]] = {}

    @property
    def name(self) -> str:
        return names_of(self.match.bulletin.players, self.seat.rival)[self.seat.rival]

    @property
    def hosting(self) -> bool:
        return isinstance(self.link, Hosting)

    def listen(self) -> None:
        bulletin, before = self.match.bulletin, self._talk
        talk, asked = bulletin.talk, before.request
        if talk.said and talk.said != before.said:
            self._say(talk.said.seat, talk.said.phrase.words)
        if asked and asked.seat is self.seat and talk.request != asked:
            gone_back = asked.favour is Favour.TAKE_BACK and bulletin.rewinds != self._rewinds
            if talk.refused == asked:
                self._say(self.seat.rival, _("Sorry, no."))
            elif gone_back or asked.favour in talk.agreed:
                self._say(self.seat.rival, _("Agreed."))
        self._talk, self._rewinds = talk, bulletin.rewinds

    def _say(self, seat: Seat, words: str) -> None:
        self._sayings[seat] = words, self._app.now + _SHOWN_MS
        self._app.sounds.play("dial")

    def draw_sayings(self, ui: Frame, paint: Callable[[Seat, str], object]) -> None:
        for seat, (words, until) in self._sayings.items():
            if ui.now < until:
                paint(seat, words)
                ui.wake_in(until - ui.now)

    def standing(self) -> tuple[str, str, str]:
        """The line's sign, its state in a word or two, and what that means."""
        link, request = self.link, self.match.bulletin.talk.request
        if link.state is State.PLAYING:
            asking = request and request.seat is self.seat
            sign, state = "globe", _("Awaiting an answer…") if asking else _("Connected · Say something")
            meaning = _("{name} is at the other computer.")
        elif link.state is State.CLOSED:
            return "cross", _("Not connected"), link.cause
        elif link.cause:
            sign, state = "pause", _("{name} has left")
            meaning = _("The game is saved here. While you stay, {name} can rejoin it from the same computer.")
            meaning = _("{name} has the whole game too.") if link.settled else meaning
        else:
            sign, state = "pause", _("Waiting for {name}…") if self.hosting else _("Reconnecting…")
            meaning = _("The line to {name} is down. It comes back by itself, and no move is lost.")
        return sign, state.format(name=self.name), meaning.format(name=self.name)

    def draw_sign(self, ui: Frame, box: Box, action: Action) -> None:
        (sign, state, meaning), up = self.standing(), self.link.state is State.PLAYING
        label = f"{coloured(glyph(sign), GO if up else REWARD)} {state}"
        control = Control("line", box, action, label, key=keys.LINE, tip=lambda: Tip(state, meaning))
        button(ui, control, QUIET if up else _PATIENT, bold(20))
