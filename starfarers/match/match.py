"""One game being played."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.model.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.rules.chance import fate
from starfarers.engine.timeline import Timeline
from starfarers.match import tasks
from starfarers.match.thinker import Job, Thinker, ThinkerFault
from starfarers.storage import GameStore, SavedGame


class Match:
    """Chance is settled at once, but for the yellow die, which waits for `roll`.

    While the steps follow `script`, it gives the chance and the computer's moves in place of seed and bot.
    """

    def __init__(self, game: SavedGame, store: GameStore, thinker: Thinker, script: Sequence[Step] = ()) -> None:
        self.game = game
        self.timeline = Timeline(game.cards, game.steps)
        self.thinker = thinker
        self.script = script if self.timeline.steps == list(script[: len(self.timeline)]) else ()
        self.computer_offers = True
        self.remarks: dict[int, str] = {}
        """What the computer said with its answer to an offer, by the number of that step."""
        self._prices: dict[int, Step | None] = {}
        self._store = store
        self._undone: list[Step] = []
        self._thought: Job[tuple[Step, str, Step | None]] | None = None
        self._settle()

    @property
    def position(self) -> Position:
        """The true position. What is shown comes from `Moment.known_to`."""
        return self.timeline.position

    @property
    def winner(self) -> Seat | None:
        return self.game.winner(self.position)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in SEATS if self.is_person(seat)]

    def is_person(self, seat: Seat) -> bool:
        return self.game.players[seat].level is None

    @property
    def viewer(self) -> Seat | None:
        """Whose knowledge the screen may show: the only person's, or else what both players know."""
        people = self.people
        return people[0] if len(people) == 1 else None

    @property
    def awaited(self) -> Seat | None:
        """Who must decide or roll."""
        return self.position.actor if self.winner is None else None

    @property
    def scripted(self) -> Step | None:
        """The step that the script has next."""
        return self.script[len(self.timeline)] if len(self.timeline) < len(self.script) else None

    @property
    def named_price(self) -> Step | None:
        """The offer that the computer has just said it would accept."""
        return self._prices.get(len(self.timeline))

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
        seat, position = self.awaited, self.position
        if seat is None or (level := self.game.players[seat].level) is None:
            return False
        if position.phase is not Phase.ROLL and not self.scripted:
            if not self._thought:
                # A one-way digest, so that nothing in the computer's process can foresee the dice.
                seed = int.from_bytes(sha256(f"{self.game.seed} {seat}".encode()).digest()[:4])
                offers = self.computer_offers and self.is_person(seat.rival)
                self._thought = self.thinker.ask(tasks.decide, level, seed, offers, self.timeline.view(seat))
            if not self._thought.done():
                return False
        return not self._store.busy

    def play_computer(self) -> None:
        """If its thinking failed, the computer makes the plainest move, so that play goes on, and this raises."""
        if self.position.phase is Phase.ROLL:
            self.roll()
        elif self.scripted:
            self.play(self.scripted)
        elif self._thought:
            try:
                move, remark, price = self._thought.result()
            except ThinkerFault:
                self.play(referee.legal_moves(self.position)[-1])
                raise
            self.remarks[len(self.timeline) + 1] = remark
            self._prices[len(self.timeline) + 1] = price
            self.play(move)

    @property
    def can_undo(self) -> bool:
        """Back to the last thing revealed or rolled, or the other player's last decision."""
        last, seat = len(self.timeline) - 1, self.awaited
        if last < 0 or seat is None or self.timeline.revealed(last) or self.scripted:
            return False
        mover = self.timeline.moments[last].position.actor
        # A move that hands over to the other player can be taken back until they do something.
        hands_over = self.timeline.steps[last].verb in (Verb.DONE, Verb.OFFER)
        return self.is_person(mover) and (mover is seat or hands_over)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and self.winner is None

    def undo(self) -> None:
        assert self.can_undo
        self._await_disk()
        self._undone.append(self.timeline.steps[-1])
        self.timeline.cut(len(self.timeline) - 1)
        self._drop_thought()
        self._save()

    def redo(self) -> None:
        self.play(self._undone[-1])

    def resign(self, seat: Seat) -> None:
        self.game = replace(self.game, resigned=seat)
        self._drop_thought()
        self._save()

    def mark_assisted(self) -> None:
        if not self.game.assisted:
            self.game = replace(self.game, assisted=True)
            self._save()

    def leave_script(self) -> None:
        """Play goes on as an ordinary game, but one that had help."""
        self.script = ()
        self.game = replace(self.game, tutorial=False, assisted=True)
        self._save()

    def _chance(self) -> Step:
        return self.scripted or fate(self.position, self.game.seed)

    def _take(self, step: Step) -> None:
        if self.scripted not in (None, step):
            self.script = ()
        self.timeline.add(step)
        self._drop_thought()
        self._settle()

    def _settle(self) -> None:
        while self.position.phase in CHANCE_PHASES and self.position.phase is not Phase.ROLL:
            self.timeline.add(self._chance())

    def _drop_thought(self) -> None:
        if self._thought:
            self._thought.drop()
        self._thought = None

    def _await_disk(self) -> None:
        """Keeps the save at most one decision behind, however slow the disk."""
        if self._store.busy:
            self._store.flush()

    def _save(self) -> None:
        self.game = replace(self.game, steps=tuple([step.text for step in self.timeline.steps]))
        self._store.save(self.game, self.position)
