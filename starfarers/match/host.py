"""The host of a game. It alone holds the truth and the seed: the seats read feeds, and hand moves back."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.model.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import fate
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.feed import Feed
from starfarers.match.bulletin import Bulletin
from starfarers.match.computer import Computer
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
    """

    def __init__(self, game: SavedGame, store: GameStore, thinker: Thinker, script: Sequence[Step] = ()) -> None:
        self.game = game
        self.timeline = Timeline(game.cards, game.steps)
        self.computer_offers = True
        self.bulletin = Bulletin(self.timeline.setup, game.players, game.charted)
        self._script = script if self.timeline.steps == list(script[: len(self.timeline)]) else ()
        self._store = store
        self._undone: list[Step] = []
        self._answers: dict[int, Decision] = {}
        """The computer's decisions, by the number of their step."""
        self._feeds: dict[Seat | None, Feed] = {}
        self.screen = Screen(self.bulletin, self.feed)
        self._computers = {
            seat: Computer(self.timeline.setup, self.feed(seat), level, _bot_seed(game.seed, seat), thinker)
            for seat in SEATS
            if (level := game.players[seat].level)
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

    def play(self, *moves: Step) -> None:
        """Moves that a person makes with one click. Raises IllegalMove."""
        self._await_disk()
        for move in moves:
            referee.check_move(self.position, move)
            self._undone = self._undone[:-1] if self._undone[-1:] == [move] else []
            self._take(move)
        self._save()

    def roll(self) -> None:
        assert self.position.phase is Phase.ROLL
        self._await_disk()
        self._undone.clear()
        self._take(self._chance())
        self._save()

    def think(self) -> bool:
        """Sets the computer to work if it is awaited. True once `play_computer` has its move."""
        if self.bulletin.outcome or self.position.actor not in self._computers:
            return False
        decided = self.position.phase is Phase.ROLL or self._scripted is not None or self._thought().done()
        return decided and not self._store.busy

    def _thought(self) -> Job[Decision]:
        seat = self.position.actor
        return self._computers[seat].think(self.computer_offers and seat.rival not in self._computers)

    def play_computer(self) -> None:
        """If its thinking failed, the computer makes the plainest move, so that play goes on, and this raises."""
        if self.position.phase is Phase.ROLL:
            self.roll()
        elif self._scripted:
            self.play(self._scripted)
        else:
            try:
                decision = self._answers[len(self.timeline) + 1] = self._thought().result()
            except ThinkerFault:
                self.play(referee.legal_moves(self.position)[-1])
                raise
            self.play(decision.move)

    def undo(self) -> None:
        assert self.bulletin.can_undo
        self._await_disk()
        self._undone.append(self.timeline.steps[-1])
        self._answers.pop(len(self.timeline), None)
        self.timeline.cut(len(self.timeline) - 1)
        self._save()

    def redo(self) -> None:
        self.play(self._undone[-1])

    def resign(self, seat: Seat) -> None:
        self.game = replace(self.game, resigned=seat)
        self._save()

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

    def _may_undo(self) -> bool:
        """Back to the last thing revealed or rolled, or the other player's last decision."""
        if not self.timeline or self.timeline.revealed(len(self.timeline) - 1) or self._scripted:
            return False
        mover = self.timeline.moments[-1].seat
        # A move that hands over to the other player can be taken back until they do something.
        hands_over = self.timeline.steps[-1].verb in (Verb.DONE, Verb.OFFER)
        return mover not in self._computers and (mover is self.position.actor or hands_over)

    def _post(self) -> None:
        """Brings the feeds and the bulletin up to date."""
        moments, bulletin = self.timeline.moments, self.bulletin
        for viewer, feed in self._feeds.items():
            del feed.moments[len(moments) :]
            feed.moments += [moment.known_to(viewer) for moment in moments[len(feed.moments) :]]
        for computer in self._computers.values():
            computer.forget()
        bulletin.outcome, bulletin.scripted = self.game.outcome(self.position), self._scripted
        bulletin.can_undo = not bulletin.outcome and self._may_undo()
        bulletin.can_redo = not bulletin.outcome and bool(self._undone)
        answer = self._answers.get(len(self.timeline))
        bulletin.remark, bulletin.named_price = (answer.remark, answer.price) if answer else ("", None)

    def _await_disk(self) -> None:
        """Keeps the save at most one decision behind, however slow the disk."""
        if self._store.busy:
            self._store.flush()

    def _save(self) -> None:
        self.game = replace(self.game, steps=tuple([step.text for step in self.timeline.steps]))
        self._post()
        self._store.save(self.game, self.position)
