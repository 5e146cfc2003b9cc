"""The game as the guest holds it: a `Match` whose moves go to the host."""

from collections.abc import Callable
from dataclasses import replace

from starfarers.engine.errors import IllegalMove
from starfarers.engine.game import new_seed
from starfarers.engine.model.pieces import Seat
from starfarers.engine.model.position import CHANCE_PHASES, Phase
from starfarers.engine.model.steps import Step, Verb, parse
from starfarers.engine.rules import referee
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.feed import Feed
from starfarers.link import fairness
from starfarers.link import messages as sent
from starfarers.link.replica import Replica, tell
from starfarers.link.tickets import Ticket
from starfarers.match.bulletin import Bulletin, Favour, Phrase
from starfarers.match.computer import Computer
from starfarers.match.courtesy import check_moves, check_terms, require
from starfarers.match.screen import Screen
from starfarers.match.thinker import Thinker
from starfarers.storage import GameStore, SavedGame
from starfarers.storage.savefile import MOST_STEPS


class Guest:
    """A move whose effect the rules foretell shows at once, however slow the line. The host's word replaces it.

    `game` and `timeline` hold only the set-up until the game is over.
    """

    def __init__(
        self,
        game: SavedGame,
        ticket: Ticket,
        store: GameStore,
        thinker: Thinker,
        level: str | None,
        send: Callable[[sent.Command], None],
    ) -> None:
        assert game.guest_seat is not None
        self.game, self.seat, self.timeline = game, game.guest_seat, Timeline(game.cards, game.steps)
        self.computer_offers = True
        self.fairness: fairness.Fairness | None = None
        """The result of the check, once the game is over."""
        self.unhandled: list[sent.Command] = []
        setup = self.timeline.setup
        self._ticket, self._store, self._send = ticket, store, send
        self._replica = Replica(setup, self.seat)
        self._confirmed = list(self._replica.told)
        self._foretold: dict[int, list[str] | None] = {}
        """The steps of each unhandled move, or None where only the host knows them."""
        self._number = 0
        self.bulletin = Bulletin(setup, game.players, game.charted, self.seat.rival)
        self.screen = Screen(self.bulletin, self.feed)
        self._computer = Computer(setup, self._replica.feed, level, new_seed(), thinker) if level else None

    def feed(self, viewer: Seat | None) -> Feed:
        """The guest's own, as there is no other here."""
        return self._replica.feed

    @property
    def waiting(self) -> bool:
        return None in self._foretold.values()

    def play(self, *moves: Step) -> None:
        """This and the other moves do nothing while `waiting`."""
        if self.waiting:
            return
        position = self._replica.feed.position
        check_moves(position, self._seats, moves)
        plain = position.phase is not Phase.PIRATE and moves != (self.bulletin.named_price,)
        for move in moves if plain else ():
            position = referee.after(position, move)
        plain &= position.phase is Phase.ROLL or position.phase not in {*CHANCE_PHASES, Phase.OVER}
        texts = [move.text for move in moves]
        self._move(sent.Play(texts), texts if plain else None)

    def counter(self, terms: Step) -> None:
        if not self.waiting:
            check_terms(self._replica.feed.position, self._seats, terms)
            self._move(sent.OtherTerms(terms.text))

    def roll(self) -> None:
        self._move(sent.Roll())

    def undo(self) -> None:
        self._move(sent.Undo())

    def redo(self) -> None:
        self._move(sent.Redo())

    def resign(self, seat: Seat) -> None:
        require(seat is self.seat)
        self.wish(sent.Resign())

    def ask(self, favour: Favour, by: Seat | None = None) -> None:
        self.wish(sent.Ask(favour))

    def answer(self, favour: Favour, yes: bool) -> None:
        self.wish(sent.Consent(favour, yes))
        self.bulletin.talk = self.bulletin.talk._replace(request=None)

    def say(self, phrase: Phrase) -> None:
        self.wish(sent.Say(phrase))

    def mark_assisted(self) -> None:
        self.wish(sent.Assisted())

    def leave_script(self) -> None:
        """A linked game has none."""

    def think(self) -> bool:
        """As the host's, if the computer plays this seat."""
        position = self._replica.feed.position
        if not self._computer or self.unhandled or position.actor not in self._seats:
            return False
        offers = self.computer_offers and not self.bulletin.players[self.seat.rival].level
        return position.phase is Phase.ROLL or self._computer.think(offers, self.bulletin.named_price).done()

    def play_computer(self) -> None:
        assert self._computer
        if self._replica.feed.position.phase is Phase.ROLL:
            self.roll()
        elif (decision := self._computer.think(False).result()).price:
            self.counter(decision.price)
        else:
            self.play(decision.move)

    @property
    def _seats(self) -> list[Seat]:
        return [] if self.bulletin.outcome else [self.seat]

    def wish(self, wish: sent.Wish) -> None:
        self._number += 1
        self.unhandled.append(sent.Command(self.game.id, self._number, sent.mark(self._replica.told), wish))
        self._send(self.unhandled[-1])

    def _move(self, wish: sent.Wish, steps: list[str] | None = None) -> None:
        if not self.waiting:
            self.wish(wish)
            self._foretold[self._number] = steps
            self._replica.follow([*self._replica.told, *(steps or ())])
            self.bulletin.named_price = None
            # Or a quick undo on a slow line would turn into a request to take back.
            self.bulletin.can_undo |= bool(steps)

    def take(self, update: sent.Update) -> None:
        """Raises IllegalMove unless the rules allow all that the host says. The feed then stays as it was."""
        notice, bulletin, before = update.notice, self.bulletin, list(self._replica.told)
        told = self._confirmed[: update.keep] + update.steps
        require(update.keep <= len(self._confirmed) and len(told) <= MOST_STEPS)
        require(not bulletin.outcome or told == self._confirmed)
        try:
            self._replica.follow(told)
            price = self._checked(notice)
            if update.whole and not bulletin.outcome:
                self._finish(update.whole)
        except IllegalMove:
            self._replica.follow(before)
            raise
        self._confirmed = told
        self.unhandled = [command for command in self.unhandled if command.number > notice.handled]
        self._foretold = {number: steps for number, steps in self._foretold.items() if number > notice.handled}
        self._foretell()
        bulletin.rewinds += self._replica.told[: len(before)] != before
        bulletin.can_undo, bulletin.can_redo, bulletin.talk = notice.can_undo, notice.can_redo, notice.talk
        bulletin.can_undo |= any(self._foretold.values())
        bulletin.can_take_back = (self.seat,) * notice.can_take_back
        bulletin.named_price = None if self._foretold else price
        if self._computer:
            self._computer.forget()

    def _checked(self, notice: sent.Notice) -> Step | None:
        """The named price."""
        position = self._replica.feed.position
        require(notice.standing == sent.standing(position))
        require(position.phase is Phase.ROLL or position.phase not in CHANCE_PHASES)
        if notice.named_price is None:
            return None
        require((price := parse(notice.named_price)).verb is Verb.OFFER)
        referee.check_move(position, price)
        return price

    def _foretell(self) -> None:
        """Shows again the moves that are on their way, unless the game has gone elsewhere."""
        for command in self.unhandled:
            if steps := self._foretold.get(command.number):
                if command.after == sent.mark(self._replica.told) and not self.bulletin.outcome:
                    self._replica.follow([*self._replica.told, *steps])
                else:
                    self._foretold[command.number] = None

    def _finish(self, whole: sent.Whole) -> None:
        timeline = Timeline(self.game.cards, whole.steps)
        require(tell(timeline.feed(self.seat).moments) == self._replica.told)
        require(whole.resigned is None or not timeline.position.outcome)
        game = replace(
            self.game,
            steps=tuple(step.text for step in timeline.steps),
            seed=whole.seed,
            started=whole.started,
            assisted=whole.assisted,
            resigned=whole.resigned,
        )
        require(bool(outcome := game.outcome(timeline.position)))
        self.game, self.timeline, self.bulletin.outcome = game, timeline, outcome
        self.fairness = fairness.check(timeline, whole, self._ticket.commitment, self._ticket.share)
        self._store.save(game, timeline.position)
