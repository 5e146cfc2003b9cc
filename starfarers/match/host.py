"""The host of a game. It alone holds the truth and the seed: the seats read feeds, and hand moves back."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from starfarers.engine.errors import IllegalMove
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.model.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.model.refusals import No
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import fate
from starfarers.engine.rules.commerce import ACCEPT, DECLINE
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.feed import Feed
from starfarers.match import courtesy
from starfarers.match.bulletin import Bulletin, Favour, Phrase, Request, Talk
from starfarers.match.computer import Computer
from starfarers.match.courtesy import check_moves, check_terms, not_now, require
from starfarers.match.screen import Screen
from starfarers.match.tasks import Decision
from starfarers.match.thinker import Job, Thinker, ThinkerFault
from starfarers.storage import GameStore, SavedGame


def _bot_seed(seed: int, seat: Seat) -> int:
    """A one-way digest, so that nothing in the computer's process can foresee the dice."""
    return int.from_bytes(sha256(f"{seed} {seat}".encode()).digest()[:4])


class Host:
    """Chance is settled at once, but for the yellow die, which waits for `roll`.

    While the steps follow `script`, it gives the chance and the computer's moves in place of seed and bot.
    A `guest` plays from another computer. What is done `by` that seat is theirs; all else is this screen's.
    Whatever is not allowed raises IllegalMove and changes nothing.
    """

    def __init__(
        self,
        game: SavedGame,
        store: GameStore,
        thinker: Thinker,
        script: Sequence[Step] = (),
        guest: Seat | None = None,
    ) -> None:
        self.game = game
        self.timeline = Timeline(game.cards, game.steps)
        self.computer_offers = True
        self.bulletin = Bulletin(self.timeline.setup, game.players, game.charted, guest)
        self.guest_bulletin = replace(self.bulletin, remote=None if guest is None else guest.rival)
        self._script = script if self.timeline.steps == list(script[: len(self.timeline)]) else ()
        self._store = store
        self._undone: list[Step] = []
        self._answers: dict[int, Decision] = {}
        """The computer's decisions and people's other terms, by the number of their step."""
        self._feeds: dict[Seat | None, Feed] = {}
        self.screen = Screen(self.bulletin, self.feed)
        self._computers = {
            seat: Computer(self.timeline.setup, self.feed(seat), level, _bot_seed(game.seed, seat), thinker)
            for seat in SEATS
            if (level := game.players[seat].level) and seat is not guest
        }
        self._settle()
        self._post()

    @property
    def position(self) -> Position:
        """The true position."""
        return self.timeline.position

    def feed(self, viewer: Seat | None) -> Feed:
        """It grows with the game, and shrinks with an undo."""
        if viewer not in self._feeds:
            self._feeds[viewer] = self.timeline.feed(viewer)
        return self._feeds[viewer]

    @property
    def waiting(self) -> bool:
        """Never: only a guest waits for an answer."""
        return False

    def play(self, *moves: Step, by: Seat | None = None) -> None:
        """Moves that a person makes with one click."""
        check_moves(self.position, self._seats(by), moves)
        self._play(*moves)

    def counter(self, terms: Step, by: Seat | None = None) -> None:
        """Declines the open offer, and names the one that the proposer should make instead."""
        check_terms(self.position, self._seats(by), terms)
        self._answers[len(self.timeline) + 1] = Decision(DECLINE, price=terms)
        self._play(DECLINE)

    def roll(self, by: Seat | None = None) -> None:
        require(self.position.phase is Phase.ROLL and self.position.actor in self._seats(by))
        self._roll()

    def _seats(self, by: Seat | None) -> list[Seat]:
        """Those that the caller may move for."""
        if self.bulletin.outcome:
            raise IllegalMove(str(No.GAME_OVER))
        return self.bulletin.people if by is None else [by]

    def _speaker(self, by: Seat | None) -> Seat:
        """Of two people at this screen, the one who must decide, unless they say otherwise."""
        people = self.bulletin.people
        return by if by is not None else people[0] if len(people) == 1 else self.position.actor

    @property
    def _terms(self) -> Step | None:
        """Those that were just named from outside this host, and bind whoever named them."""
        answer = self._answers.get(len(self.timeline))
        return answer.price if answer and self.position.active.rival not in self._computers else None

    def _play(self, *moves: Step) -> None:
        self._await_disk()
        for move in moves:
            self._undone = self._undone[:-1] if self._undone[-1:] == [move] else []
            met = move == self._terms
            self._take(move)
            if met:
                self._take(ACCEPT)
        self._moved()

    def _roll(self) -> None:
        self._await_disk()
        self._undone.clear()
        self._take(self._chance())
        self._moved()

    def think(self) -> bool:
        """Sets the computer to work if it is awaited. True once `play_computer` has its move."""
        if self.bulletin.outcome or self.position.actor not in self._computers:
            return False
        decided = self.position.phase is Phase.ROLL or self._scripted is not None or self._thought().done()
        return decided and not self._store.busy

    def _thought(self) -> Job[Decision]:
        seat = self.position.actor
        return self._computers[seat].think(
            self.computer_offers and not self.game.players[seat.rival].level, self._terms
        )

    def play_computer(self) -> None:
        """If its thinking failed, the computer makes the plainest move, so that play goes on, and this raises."""
        if self.position.phase is Phase.ROLL:
            self._roll()
        elif self._scripted:
            self._play(self._scripted)
        else:
            try:
                decision = self._answers[len(self.timeline) + 1] = self._thought().result()
            except ThinkerFault:
                self._play(referee.legal_moves(self.position)[-1])
                raise
            self._play(decision.move)

    def undo(self, by: Seat | None = None) -> None:
        require(self._undoer() in self._seats(by))
        self._undone.append(self.timeline.steps[-1])
        self._cut(len(self.timeline) - 1)

    def redo(self, by: Seat | None = None) -> None:
        require(bool(self._undone))
        self.play(self._undone[-1], by=by)

    def ask(self, favour: Favour, by: Seat | None = None) -> None:
        """The computer grants it at once; a person must `answer`."""
        request = Request(self._speaker(by), favour)
        require((favour is Favour.REMATCH) == bool(self.bulletin.outcome))
        require(favour is not Favour.TAKE_BACK or self._last_decision(request.seat) is not None)
        if self.game.players[request.seat.rival].level or courtesy.is_mutual(self.bulletin.talk, request):
            self._grant(request)
        else:
            self._tell(courtesy.asked(self.bulletin.talk, request))

    def answer(self, favour: Favour, yes: bool, by: Seat | None = None) -> None:
        request = self.bulletin.talk.request
        if (
            not request
            or request.favour is not favour
            or request.seat.rival not in (self.bulletin.people if by is None else [by])
        ):
            raise not_now()
        if yes:
            self._grant(request)
        else:
            self._tell(self.bulletin.talk._replace(request=None, refused=request))

    def say(self, phrase: Phrase, by: Seat | None = None) -> None:
        self._tell(courtesy.said(self.bulletin.talk, self._speaker(by), phrase))

    def _tell(self, talk: Talk) -> None:
        self.bulletin.talk = self.guest_bulletin.talk = talk

    def _grant(self, request: Request) -> None:
        self._tell(courtesy.granted(self.bulletin.talk, request.favour))
        if request.favour is Favour.HINTS:
            self.mark_assisted()
        elif request.favour is Favour.TAKE_BACK and (length := self._last_decision(request.seat)) is not None:
            # The seed stays, so nobody can fish for other dice, and what is left still follows from it.
            self.game = replace(self.game, assisted=True)
            self._undone.clear()
            self._cut(length)

    def _last_decision(self, seat: Seat) -> int | None:
        """The number of steps before the last move at which that seat had a choice."""
        moments = self.timeline.moments
        for length in reversed(range(len(self.timeline.setup.steps), 0 if self._scripted else len(self.timeline))):
            position = moments[length].position
            if position.to_move is seat and (position.phase is Phase.BUILD or len(referee.legal_moves(position)) > 1):
                return length
        return None

    def _cut(self, length: int) -> None:
        self._await_disk()
        self._answers = {number: answer for number, answer in self._answers.items() if number <= length}
        self.timeline.cut(length)
        self.bulletin.rewinds += 1
        self._moved()

    def resign(self, seat: Seat) -> None:
        require(not self.bulletin.outcome)
        self.game = replace(self.game, resigned=seat)
        self._moved()

    def mark_assisted(self) -> None:
        if not self.game.assisted:
            self.game = replace(self.game, assisted=True)
            self._save()

    def leave_script(self) -> None:
        """Play goes on as an ordinary game, but one that had help."""
        self._script = ()
        self.game = replace(self.game, tutorial=False, assisted=True)
        self._save()

    @property
    def _scripted(self) -> Step | None:
        return self._script[len(self.timeline)] if len(self.timeline) < len(self._script) else None

    def _chance(self) -> Step:
        return self._scripted or fate(self.position, self.game.seed)

    def _take(self, step: Step) -> None:
        if self._scripted not in (None, step):
            self._script = ()
        self.timeline.add(step)
        self._settle()

    def _settle(self) -> None:
        while self.position.phase in CHANCE_PHASES and self.position.phase is not Phase.ROLL:
            self.timeline.add(self._chance())

    def _undoer(self) -> Seat | None:
        """Who may undo: back to the last thing revealed or rolled, or the other player's last decision."""
        if not self.timeline or self.timeline.revealed(len(self.timeline) - 1) or self._scripted:
            return None
        mover = self.timeline.moments[-1].seat
        # A move that hands over to the other player can be taken back until they do something.
        hands_over = self.timeline.steps[-1].verb in (Verb.DONE, Verb.OFFER)
        return mover if mover is self.position.actor or hands_over else None

    def _post(self) -> None:
        """Brings the feeds and the bulletin up to date."""
        moments = self.timeline.moments
        for viewer, feed in self._feeds.items():
            del feed.moments[len(moments) :]
            feed.moments += [moment.known_to(viewer) for moment in moments[len(feed.moments) :]]
        for computer in self._computers.values():
            computer.forget()
        self._fill(self.bulletin, self.bulletin.people)
        if self.bulletin.remote is not None:
            self._fill(self.guest_bulletin, [self.bulletin.remote])

    def _fill(self, bulletin: Bulletin, readers: list[Seat]) -> None:
        bulletin.outcome, bulletin.scripted = self.game.outcome(self.position), self._scripted
        seats = [] if bulletin.outcome else readers
        bulletin.can_undo = self._undoer() in seats
        bulletin.can_redo = bool(self._undone) and self.position.actor in seats
        bulletin.can_take_back = tuple(seat for seat in seats if self._last_decision(seat) is not None)
        answer = self._answers.get(len(self.timeline))
        bulletin.remark, bulletin.named_price = (answer.remark, answer.price) if answer else ("", None)

    def _moved(self) -> None:
        self._tell(courtesy.moved_on(self.bulletin.talk, over=bool(self.game.outcome(self.position))))
        self._save()

    def _await_disk(self) -> None:
        """Keeps the save at most one decision behind, however slow the disk."""
        if self._store.busy:
            self._store.flush()

    def _save(self) -> None:
        self.game = replace(self.game, steps=tuple([step.text for step in self.timeline.steps]))
        self._post()
        self._store.save(self.game, self.position)
