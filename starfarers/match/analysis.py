"""A finished game with its review, which comes in two parts from the computer's process."""

from bisect import bisect_right
from copy import copy
from dataclasses import replace
from operator import attrgetter, itemgetter

from starfarers.ai.coach.reports import Mistake, Plan, Review, TurnStart
from starfarers.engine.model.cards import Colony, Market
from starfarers.engine.model.pieces import MOON, Seat
from starfarers.engine.model.position import CHANCE_PHASES, Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.rules.referee import after, legal_moves
from starfarers.engine.timeline import Timeline
from starfarers.match.contestants import names_of
from starfarers.match.reviewing import Transcript, first_look, full_review
from starfarers.match.thinker import Job, Thinker
from starfarers.storage import SavedGame


class Analysis:
    """Nothing is asked for before the first `update`."""

    def __init__(self, game: SavedGame, timeline: Timeline, thinker: Thinker, remote: Seat | None = None) -> None:
        self.game, self.timeline, self._thinker = game, timeline, thinker
        self.remote = remote
        """The seat that was played on another computer."""
        self.turns: tuple[TurnStart, ...] = ()
        self.review: Review | None = None
        self.failed = False
        self.chances: tuple[tuple[int, float], ...] = ()
        """Moon's win chance after so many steps: at first at each turn, and then at each decision."""
        self.mistakes: dict[int, Mistake] = {}
        """Both seats' costliest, by step and in order."""
        self._quick: Job[tuple[TurnStart, ...]] | None = None
        self._full: Job[Review] | None = None

    @property
    def names(self) -> tuple[str, str]:
        return names_of(self.game.players, self.remote)

    @property
    def pending(self) -> bool:
        return self.review is None and not self.failed

    @property
    def progress(self) -> float:
        return min(self._full.progress, 1) if self._full else 0

    def update(self) -> None:
        if not self.pending:
            return
        if self._full is None:
            setup, transcript = self.timeline.setup, Transcript.of(self.game, self.timeline)
            self._quick = self._thinker.ask(setup, first_look, transcript)
            self._full = self._thinker.ask(setup, full_review, transcript)
        try:
            if self._quick and self._quick.done():
                self._learn(self._quick.result(), None)
            if self._full.done():
                review = self._full.result()
                self._learn(review.turns, review)
        except Exception:
            self.failed = True
            raise

    def stop(self) -> None:
        """The next game's computer must not wait for a review that nobody reads. `update` would begin it again."""
        if self.pending and self._full:
            self._quick = self._full = None
            self._thinker.stop()

    def _learn(self, turns: tuple[TurnStart, ...], review: Review | None) -> None:
        self.turns, self.review, self._quick = turns, review, None
        chances = [(each.step, each.win_chance) for each in review.decisions] if review else []
        judged_from = chances[0][0] if chances else len(self.timeline) + 1
        chances[:0] = [(turn.step, turn.win_chance) for turn in turns if turn.step < judged_from]
        if (winner := self.timeline.position.winner) is not None:
            chances.append((len(self.timeline), float(winner is MOON)))
        self.chances = tuple(chances)
        listed = [mistake for seat in review.seats for mistake in seat.costliest] if review else []
        self.mistakes = {mistake.step: mistake for mistake in sorted(listed, key=attrgetter("step"))}

    def chance_at(self, steps: int) -> float | None:
        if not self.chances:
            return None
        return self.chances[max(bisect_right(self.chances, steps, key=itemgetter(0)) - 1, 0)][1]

    def actor_at(self, steps: int) -> Seat:
        return self.timeline.moments[steps].position.actor

    def game_from(self, steps: int) -> SavedGame:
        """A game of its own, with a new seed, as this one's dice are known."""
        kept = self.game.steps[: max(steps, len(self.timeline.setup.steps))]
        return replace(self.game.anew(self.game.players), steps=kept, assisted=True)

    def same_seed(self) -> SavedGame:
        return replace(self.game_from(0), seed=self.game.seed)

    def branch(self, steps: int, plan: Plan) -> tuple[Timeline, list[int]]:
        """The game with the plan played from there as far as it can be shown, and the place of each move made."""
        line, places = copy(self.timeline), list[int]()
        line.moments, line.steps = line.moments[: steps + 1], line.steps[:steps]
        for step, planned in _way(line.position, plan, [said.move for said in plan.line]):
            places += [len(line)] * planned
            line.add(step)
        return line, places


def _way(position: Position, plan: Plan, moves: list[Step]) -> list[tuple[Step, bool]]:
    """The steps that make the most of these moves, each with whether it is one of them."""
    if not moves:
        return []
    if moves[0] in legal_moves(position):
        return [(moves[0], True), *_way(after(position, moves[0]), plan, moves[1:])]
    ways = [[(step, False), *_way(after(position, step), plan, moves)] for step in _bridges(position, plan, moves[0])]
    return max(ways, key=lambda way: sum(planned for _step, planned in way), default=[])


def _bridges(position: Position, plan: Plan, wanted: Step) -> list[Step]:
    """Steps that the plan may take for granted before its next move. The card that it hopes for comes at once."""
    hoped = plan.hoped_at.id if plan.hoped_at and plan.hope else None
    if position.phase in CHANCE_PHASES:
        if position.phase is Phase.ROLL or (position.phase is Phase.COMBAT and not plan.wins):
            return []
        # Failing that card, one that a ship can simply pass by.
        quiet = {card.id for card in position.cards.cards if isinstance(card, Market | Colony)}
        return [max(outcomes(position), key=lambda step: (step.subject == hoped, step.subject in quiet))]
    moves = legal_moves(position)
    if position.phase is Phase.SENSOR:
        return [next(move for move in moves if (move.verb is Verb.TOP) == (move.subject == hoped))]
    hoping = plan.hope is not None and wanted == plan.hope.move
    return [move for move in moves if move.verb in (Verb.TAKE, Verb.END) and not hoping]
