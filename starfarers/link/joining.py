"""A link, from the guest's side."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import msgspec

from starfarers.engine.cardfile import CardFileError
from starfarers.engine.errors import IllegalMove
from starfarers.engine.model.pieces import Seat
from starfarers.engine.setup import Setup
from starfarers.link.dialler import Dialler
from starfarers.link.fairness import new_secret
from starfarers.link.guest import Guest
from starfarers.link.invitation import Invitation
from starfarers.link.line import Line, Network
from starfarers.link.messages import Bye, Command, Received, Sit, Update, Welcome
from starfarers.link.status import Cause, Failure, State
from starfarers.link.tickets import Ticket, Tickets
from starfarers.match.thinker import Thinker
from starfarers.storage import Contestant, GameStore, SavedGame


class Preview(NamedTuple):
    """`game` has the players, cards, set-up steps and options, and no seed. `turn` is 0 for a new game."""

    host: Contestant
    seat: Seat
    turn: int
    game: SavedGame


def _preview(welcome: Welcome) -> Preview:
    try:
        setup = Setup.from_json(welcome.setup.encode())
    except (CardFileError, IllegalMove, msgspec.DecodeError, RecursionError) as error:
        raise Failure(
            Cause.BAD_SET_UP, error.faults[0].cause if isinstance(error, CardFileError) else str(error)
        ) from None
    game = SavedGame(
        id=welcome.id,
        players=welcome.players,
        seed=0,
        star_chart=welcome.star_chart,
        chart_seat=welcome.chart_seat,
        guest_seat=welcome.seat,
        steps=tuple(step.text for step in setup.steps),
        cards=setup.cards,
    )
    return Preview(welcome.players[welcome.seat.rival], welcome.seat, welcome.turn, game)


class Joining:
    """Calls the host at once. Nothing changes but in `poll`, `sit` and `close`, and none of them waits for the line."""

    def __init__(
        self,
        invitation: Invitation,
        player: Contestant,
        store: GameStore,
        thinker: Thinker,
        wake: Callable[[], object] = bool,
    ) -> None:
        self.state, self.cause = State.WAITING, ""
        self.preview: Preview | None = None
        self.match: Guest | None = None
        """A rematch puts another here."""
        self.settled = False
        """Both sides have the finished game."""
        self._invitation, self.player, self._store, self._thinker = str(invitation), player, store, thinker
        self._tickets = Tickets(store.folders)
        held = next((ticket for ticket in self._tickets.all() if ticket.invitation == self._invitation), None)
        self._key, self._session = held.key if held else new_secret(), new_secret()
        self._willing = held is not None
        self._ticket: Ticket | None = None
        self._commitment = ""
        self._line: Line | None = None
        self._receipt_sent = False
        self._network = Network(wake)
        self._dialler = Dialler(self._network, invitation, self._key)
        self._network.start(self._dialler.keep_calling())

    def sit(self) -> None:
        """Takes the seat of the preview. A guest who comes back, or has agreed to a rematch, sits down unasked."""
        assert self.preview
        self._willing, game = True, self.preview.game.id
        if self.state is State.PREVIEW:
            self.state = State.WAITING
        held = self._ticket if self._ticket and self._ticket.game == game else None
        held = held or next((ticket for ticket in self._tickets.all() if ticket.game == game), None)
        pact = (held.commitment, held.share) if held else ("", "")
        if self._commitment not in ("", pact[0]):
            pact = self._commitment, new_secret()
        self._ticket = Ticket(game, self._invitation, self._key, *pact, self.preview.host.name, seated=True)
        if self._ticket != held:
            self._tickets.keep(self._ticket)
        if self._line:
            self._line.send(Sit(game, self.player, self._key, self._session, self._ticket.share))

    def poll(self) -> None:
        for line, what in self._network.take():
            if self.state is State.CLOSED:
                return
            try:
                self._hear(line, what)
            except IllegalMove:
                self._end(Failure(Cause.NONSENSE))
            except Failure as failure:
                self._end(failure)
        if (guest := self.match) and guest.bulletin.outcome and not self._store.busy:
            if not self._receipt_sent:
                self._receipt_sent = True
                guest.wish(Received())
            self.settled = not any(isinstance(command.wish, Received) for command in guest.unhandled)

    def close(self, wait: bool = False) -> None:
        """`wait` is for a program that is about to end: it gives the farewell a moment to leave."""
        if self._line:
            self._line.send(Bye(Cause.LEFT))
        if self._ticket and self.state is not State.CLOSED:
            self._tickets.leave(self._ticket)
        self._discard_ticket()
        self.state, self._line = State.CLOSED, None
        self._network.stop(wait)

    def _end(self, failure: Failure) -> None:
        self.cause = str(failure)
        self.close()

    def _discard_ticket(self) -> None:
        if self.match and self.match.bulletin.outcome and self.match.game.id not in self._store.unsaved:
            self._tickets.discard(self.match.game.id)

    def _hear(self, line: Line | None, what: object) -> None:
        match what:
            case Line():
                self._line = line
            case None:
                self._line = None
                self.state = State.AWAY if self.match else self.state
            case Exception():
                raise what
            case Bye(cause):
                raise Failure(cause if cause is Cause.TAKEN else Cause.LEFT)
            case Welcome():
                self._welcome(what)
            case Update():
                self._update(what)

    def _welcome(self, welcome: Welcome) -> None:
        if guest := self.match:
            # A host must not swap a game that goes badly for a new one, or for a new seed.
            same = welcome.id == guest.game.id
            if welcome.commitment if same else not guest.bulletin.outcome:
                raise Failure(Cause.NONSENSE)
        self.preview, self._commitment = _preview(welcome), welcome.commitment
        self.state = State.AWAY if guest else State.PREVIEW
        if self._willing:
            self.sit()

    def _update(self, update: Update) -> None:
        if not self.preview or not self._ticket or self._ticket.game != self.preview.game.id:
            raise Failure(Cause.NONSENSE)
        guest, seat = self.match, self.preview.seat
        if not guest or guest.game.id != self._ticket.game:
            self._discard_ticket()
            own = replace(self.player, name=self.player.name or update.notice.players[seat].name)
            game = replace(self.preview.game, players=(self.preview.host, own) if seat else (own, self.preview.host))
            guest = Guest(game, self._ticket, self._store, self._thinker, self.player.level, self._send)
            self._receipt_sent = self.settled = False
        guest.take(update)
        self.match, self._dialler.seated = guest, True
        if self.state is not State.PLAYING:
            self.state = State.PLAYING
            for command in guest.unhandled:
                self._send(command)

    def _send(self, command: Command) -> None:
        if self._line and self.state is State.PLAYING:
            self._line.send(command)
