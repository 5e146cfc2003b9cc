"""A link, from the host's side."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import NamedTuple, assert_never

from starfarers.engine.errors import IllegalMove
from starfarers.engine.model.pieces import SUN, Seat
from starfarers.engine.model.steps import parse
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.link import messages as sent
from starfarers.link.door import Door, listen_at
from starfarers.link.fairness import commitment_to, joint_seed, new_secret
from starfarers.link.invitation import Invitation, own_addresses, read_listen
from starfarers.link.line import SILENCE, Line, Network
from starfarers.link.replica import shared_length, tell
from starfarers.link.status import Cause, Failure, LinkError, State
from starfarers.match.bulletin import Favour
from starfarers.match.host import Host
from starfarers.match.thinker import Thinker
from starfarers.storage import MAX_SEED, Contestant, GameStore, SavedGame, new_id

_SHORT_SEED = 2**40
_NEWS_A_POLL = 20


class _Claim(NamedTuple):
    """The guest's ticket, shown by a second program. It gets the seat only if the first falls silent."""

    line: Line
    sit: sent.Sit
    until: float


def hosting_refusal(game: SavedGame) -> str | None:
    """Why this game cannot be opened to a guest."""
    if game.guest_seat is None and (game.tutorial or any(player.level for player in game.players)):
        return _("Only a game between two people can go on with a guest.")
    if game.guest_seat is None and game.outcome(Timeline(game.cards, game.steps).position):
        return _("This game is over.")
    return None


def _has_begun(game: SavedGame) -> bool:
    return len(game.steps) > len(game.setup.steps)


def _seating(game: SavedGame, seat: Seat, player: Contestant) -> SavedGame:
    """A seat keeps its name unless it is given another. A game that the computer takes over, or gives up, had help."""
    held = game.players[seat]
    if game.resigned is not None or Timeline(game.cards, game.steps).position.outcome:
        return game
    player = replace(player, name=player.name or held.name)
    helped = game.assisted or (_has_begun(game) and player.level != held.level)
    return replace(game, players=(game.players[0], player) if seat else (player, game.players[1]), assisted=helped)


def _obey(host: Host, seat: Seat, wish: sent.Wish, current: bool) -> None:
    """`current` is whether the guest saw the game as it is. Raises IllegalMove."""
    match wish:
        case sent.Resign():
            host.resign(seat)
        case sent.Say(phrase):
            host.say(phrase, seat)
        case sent.Assisted():
            if not host.bulletin.outcome:
                host.mark_assisted()
        case sent.Received():
            pass
        case sent.Ask(favour):
            if current or favour is not Favour.TAKE_BACK:
                host.ask(favour, seat)
        case sent.Consent(favour, yes):
            if current or favour is not Favour.TAKE_BACK:
                host.answer(favour, yes, seat)
        case _ if not current:
            pass
        case sent.Play(moves):
            host.play(*map(parse, moves), by=seat)
        case sent.OtherTerms(terms):
            host.counter(parse(terms), seat)
        case sent.Roll():
            host.roll(seat)
        case sent.Undo():
            host.undo(seat)
        case sent.Redo():
            host.redo(seat)
        case _:
            assert_never(wish)


class Hosting:
    """Listens at once, or raises LinkError. Nothing changes but in `poll` and `close`, which never wait for the line.

    The guest takes the game's `guest_seat`, or else Sun, and `player` the other.
    """

    def __init__(
        self,
        game: SavedGame,
        player: Contestant,
        store: GameStore,
        thinker: Thinker,
        listen: str = "",
        wake: Callable[[], object] = bool,
    ) -> None:
        if refusal := hosting_refusal(game):
            raise LinkError(refusal)
        self.state, self.cause = State.WAITING, ""
        self.match: Host | None = None
        """From when the guest has sat down. A rematch puts another here."""
        self.settled = False
        """Both sides have the finished game."""
        self._store, self._thinker = store, thinker
        seat = SUN if game.guest_seat is None else game.guest_seat
        self._offer(_seating(game, seat.rival, player), seat)
        self._visitors: set[Line] = set()
        self._line: Line | None = None
        self._claim: _Claim | None = None
        self._session, self._handled = "", 0
        self._told: list[str] = []
        """The guest's feed, as far as it has been looked at."""
        self._looked: tuple[object, ...] = ()
        self._sent: tuple[list[str], sent.Notice | None, bool] = [], None, False
        address, port = read_listen(listen)
        listener = listen_at(address, port)
        self._network = Network(wake)
        self._door = Door(self._network, listener)
        self.invitations = [
            Invitation(own, listener.getsockname()[1], self._door.code) for own in own_addresses(address)
        ]
        """One for each of this computer's addresses, the likeliest first."""
        self._network.start(self._door.serve())

    def _offer(self, game: SavedGame, seat: Seat) -> None:
        self._secret = "" if game.seed_secret or _has_begun(game) else new_secret()
        if game.seed < _SHORT_SEED and not game.seed_secret:
            # A guest could find a short seed by trying them all against the dice so far.
            game = replace(game, seed=_SHORT_SEED + secrets.randbelow(MAX_SEED - _SHORT_SEED))
        if game.id.startswith("steps-"):
            # Many games may start from one list of steps.
            game = replace(game, id=new_id())
        self._game, self._seat = replace(game, guest_seat=seat), seat
        self._turn = Timeline(game.cards, game.steps).position.turn

    @property
    def _host(self) -> Host | None:
        """That of the game on offer, once it has its guest."""
        return self.match if self.match and self.match.game.id == self._game.id else None

    @property
    def visited(self) -> bool:
        """Somebody with the right code is on the line, if only to look at the game."""
        return bool(self._visitors)

    def poll(self) -> None:
        """The guest is told only what is on disk, so that no move is lost with this program."""
        for left in reversed(range(min(len(self._network.news), _NEWS_A_POLL) + 1)):
            if self.state is State.CLOSED or self._store.busy:
                break
            self._publish()
            if left:
                self._hear(*self._network.news.popleft())
        if (claim := self._claim) and (not self._line or monotonic() > claim.until):
            self._claim = None
            if self._line:
                self._dismiss(claim.line)
            elif claim.line in self._visitors:
                self._sit(claim.line, claim.sit)

    def close(self, wait: bool = False) -> None:
        """`wait` is for a program that is about to end: it gives the farewell a moment to leave."""
        if self.state is not State.CLOSED:
            self._publish()
        for line in self._visitors:
            line.send(sent.Bye(Cause.LEFT))
        self.state, self._visitors, self._line = State.CLOSED, set(), None
        self._network.stop(wait)

    def _hear(self, line: Line | None, what: object) -> None:
        match what:
            case Failure():
                if not self.match:
                    self.cause = str(what)
                    self.close()
            case Exception():
                raise what
            case Line():
                self._visitors.add(what)
                what.send(self._welcome())
            case None | sent.Bye() if line:
                self._visitors.discard(line)
                line.close()
                if line is self._line:
                    self.state, self._line = State.AWAY, None
                    self.cause = str(Failure(Cause.LEFT)) if what else ""
            case sent.Sit() if line in self._visitors and what.game == self._game.id:
                self._sit(line, what)
            case sent.Command() if line is self._line and what.game == self._game.id and (host := self._host):
                if what.number > self._handled:
                    self._handled = what.number
                    self.settled |= isinstance(what.wish, sent.Received) and bool(host.bulletin.outcome)
                    # Why a move is refused is not sent: the guest's own rules say so, and can give nothing away.
                    with suppress(IllegalMove):
                        _obey(host, self._seat, what.wish, what.after == sent.mark(self._told))

    def _welcome(self) -> sent.Welcome:
        game, turn = (host.game, host.position.turn) if (host := self._host) else (self._game, self._turn)
        commitment = commitment_to(self._secret) if self._secret and not host else ""
        setup = game.setup.to_json().decode()
        return sent.Welcome(
            game.id, setup, game.players, self._seat, game.star_chart, game.chart_seat, turn, commitment
        )

    def _dismiss(self, line: Line) -> None:
        self._visitors.discard(line)
        line.send(sent.Bye(Cause.TAKEN))
        line.close()

    def _sit(self, line: Line, sit: sent.Sit) -> None:
        if self._door.ticket and not secrets.compare_digest(sit.ticket, self._door.ticket):
            self._dismiss(line)
            return
        if self._line and self._line is not line:
            if sit.session != self._session:
                if self._claim:
                    self._dismiss(self._claim.line)
                self._claim = _Claim(line, sit, monotonic() + SILENCE)
                return
            self._line.close()
        if sit.session != self._session or not self._host:
            self._handled = 0
        self._door.ticket, self._session, self._line = sit.ticket, sit.session, line
        self.state, self.cause, self._sent = State.PLAYING, "", ([], None, False)
        if not self._host:
            game = _seating(self._game, self._seat, sit.player)
            if self._secret:
                game = replace(game, seed=joint_seed(self._secret, sit.share), seed_secret=self._secret)
            self.match, self.settled = Host(game, self._store, self._thinker, guest=self._seat), False
            self._store.save(game, self.match.position)

    def _publish(self) -> None:
        if not (host := self._host):
            return
        feed, bulletin, game = host.feed(self._seat), host.guest_bulletin, host.game
        looked = game.id, host.bulletin.rewinds
        # Unless the game went back, only its new steps need telling.
        kept = self._told if looked == self._looked else []
        if len(kept) != len(feed) or not kept:
            self._told, self._looked = kept + tell(feed.moments[len(kept) :]), looked
        if self._line:
            notice = sent.Notice(
                self._handled,
                sent.standing(feed.position),
                game.players,
                bulletin.can_undo,
                bulletin.can_redo,
                bool(bulletin.can_take_back),
                bulletin.named_price.text if bulletin.named_price else None,
                bulletin.talk,
            )
            if (now := (self._told, notice, bool(bulletin.outcome))) != self._sent:
                keep, whole = shared_length(self._sent[0], self._told), None
                if bulletin.outcome and not self._sent[2]:
                    steps = [step.text for step in host.timeline.steps]
                    whole = sent.Whole(steps, game.seed, game.seed_secret, game.started, game.assisted, game.resigned)
                self._line.send(sent.Update(keep, self._told[keep:], notice, whole))
                self._sent = now
        if Favour.REMATCH in bulletin.talk.agreed and self.settled:
            self._offer(game.rematch(), self._seat.rival)
            if self._line:
                self._line.send(self._welcome())
