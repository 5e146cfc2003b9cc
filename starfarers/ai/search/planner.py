"""What each move is worth to the seat that must decide, and how lucky each outcome of chance is."""

from heapq import nlargest
from operator import attrgetter
from statistics import fmean

from starfarers.ai.search.building import Line, all_lines, best_of, build_lines, landed
from starfarers.ai.search.checking import LASTING_ERROR, CheckedHauls
from starfarers.ai.search.effort import Effort
from starfarers.ai.search.flying import FlightPlan, pile_of, sector_searches
from starfarers.ai.search.hauls import Haul, Hauls
from starfarers.ai.search.outfitting import weigh_outfits
from starfarers.ai.search.pile import PileSearch
from starfarers.ai.value.appraiser import Appraiser, pair_of
from starfarers.ai.value.layout import Stage
from starfarers.engine.kinds.catalogue import kind_of
from starfarers.engine.model.cards import Damage, Pirate
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.rules.chance import outcomes
from starfarers.engine.rules.flight import END, NEXT
from starfarers.engine.rules.referee import after, legal_moves

# A card that the Sensor shows might have come anyway, later in the flight.
_SCAN_SHARE = 0.8
_CHECKED_MOVES = 5


def obvious_move(position: Position) -> Step | None:
    """The move at a card where nothing can be done, if it needs no planning."""
    if position.phase is not Phase.CARD or legal_moves(position) != [NEXT, END]:
        return None
    flight = position.flying
    ahead = *flight.top, *pile_of(position, flight.sector, flight.pile), *flight.bottom
    harmful = any(isinstance(card, Pirate) and card.damage is not Damage.NONE for card in ahead)
    return None if harmful or any(kind_of(card).compulsory for card in position.missions) else NEXT


class Planner:
    """Serves one turn of one seat, and is given only positions as that seat knows them."""

    def __init__(
        self, position: Position, effort: Effort, appraiser: Appraiser | None = None, hauls: Hauls | None = None
    ) -> None:
        self.effort = effort
        self.appraiser = appraiser or Appraiser(position)
        self.hauls = hauls or (
            CheckedHauls(self.appraiser, position, effort.lines) if effort.lines else Hauls(self.appraiser, position)
        )
        self._lines: dict[object, list[Line]] = {}
        self.piles_ahead: dict[Step, PileSearch] = {}
        """What lies ahead after each move of the last flight decision that was weighed."""

    def weigh(self, position: Position) -> dict[Step, float]:
        """The worth of the moves. One that only leads where another does, or that passes up a win, may be absent."""
        moves, phase = legal_moves(position), position.phase
        if phase is Phase.BUILD:
            return self._at_shipyard(position)
        if phase is Phase.SECTOR:
            flights = sector_searches(self.hauls, position, self.effort)
            self.piles_ahead = {move: ahead for move, (_, ahead) in flights.items()}
            return self._reconsidered(position, {move: worth for move, (worth, _) in flights.items()})
        if phase is Phase.OMIT or phase is Phase.START:
            return weigh_outfits(self.appraiser, position)
        if phase is Phase.PRODUCE:
            sign = 1 if position.actor is position.active else -1
            worths_on_turn = self.after_production([after(position, move) for move in moves])
            return {move: sign * worth for move, worth in zip(moves, worths_on_turn, strict=True)}
        if phase is Phase.LOSE:
            pairs = [pair_of(after(position, move)) for move in moves]
            return dict(zip(moves, self.appraiser.worths(pairs, Stage.LANDED), strict=True))
        plan = FlightPlan(self.hauls, position, self.effort)
        self.piles_ahead = dict.fromkeys(moves, plan.ahead)
        if phase is Phase.SENSOR:
            return self._reconsidered(position, plan.at_sensor())
        if phase is Phase.PIRATE:
            return plan.at_pirate(moves)
        worths = plan.at_card(moves) if phase is Phase.CARD else plan.at_pick(moves)
        if self.effort.checks:
            worths = self._checked(position, worths, plan.results)
        return self._reconsidered(position, worths)

    def best_move(self, position: Position) -> Step:
        worths = self.weigh(position)
        return max(worths, key=worths.__getitem__)

    def _reconsidered(self, position: Position, worths: dict[Step, float]) -> dict[Step, float]:
        """The worths of a flight's moves, after whatever further thought a stronger planner gives them."""
        return worths

    def _at_shipyard(self, position: Position) -> dict[Step, float]:
        worths: dict[Step, float] = {}
        for line in self.lines(position):
            worths[line.first] = max(line.worth, worths.get(line.first, line.worth))
        return worths

    def lines(self, position: Position) -> list[Line]:
        """The ways to trade and build that it looks at, each with its worth."""
        key = position.players, position.posts_used, position.posts_closed, position.forced
        if key not in self._lines:
            self._lines[key] = self._find_lines(position)
        return self._lines[key]

    def _find_lines(self, position: Position) -> list[Line]:
        return build_lines(self.appraiser, position, self.effort.beam, self.effort.most)

    def _checked(
        self, position: Position, worths: dict[Step, float], results: dict[Step, tuple[Haul, bool]]
    ) -> dict[Step, float]:
        """Corrects the network's guess at what each move lets the player build by searching it."""
        moves = nlargest(_CHECKED_MOVES, worths, key=worths.__getitem__)
        hauls = list(dict.fromkeys(results[move][0] for move in moves))
        searches = all_lines(
            self.appraiser,
            [landed(position, each.player) for each in hauls],
            self.effort.checks,
            self.effort.most // _CHECKED_MOVES,
        )
        best = {each: max(lines, key=attrgetter("worth")) for each, lines in zip(hauls, searches, strict=True)}
        # What the network gets wrong about all of them, it gets wrong about the cards to come as well.
        shared_error = fmean(line.worth - haul.worth for haul, line in best.items())
        wins = {}
        for move, (haul, final) in results.items():
            if line := best.get(haul):
                worths[move] += (1 if final else LASTING_ERROR) * (line.worth - haul.worth - shared_error)
                if line.wins and move != NEXT:
                    wins[move] = line.worth
        return wins or worths

    def best_build(self, position: Position) -> Line:
        return best_of(self.lines(position))

    def luck(self, position: Position, outcome: Step, last_move: Step | None) -> float:
        """What the outcome is worth to the player on turn, less what chance was expected to give.

        That averages zero however the worths err. New reserve cards and missions are there for both, and count as none.
        """
        if position.phase in (Phase.REFILL, Phase.COUNCIL):
            return 0.0
        chances = outcomes(position)
        if len(chances) == 1:
            return 0.0
        if position.phase is Phase.ROLL:
            worths = self.after_production([after(position, roll) for roll in chances])
        elif position.phase is Phase.COMBAT:
            chance, _, won, lost = FlightPlan(self.hauls, position, self.effort).stakes()
            pirate = position.flying.here
            assert isinstance(pirate, Pirate)
            return ((pirate in after(position, outcome).player.pirates) - chance) * (won - lost)
        else:
            ahead = last_move and self.piles_ahead.get(last_move)
            ahead = ahead or FlightPlan(self.hauls, position, self.effort).ahead
            added = ahead.by_card(self.hauls.of(position.player), position.flying.actions)
            worths = [added.get(position.cards.card_by_id[draw.subject], 0.0) for draw in chances]
            if position.phase is Phase.PEEK:
                worths = [_SCAN_SHARE * max(worth, 0.0) for worth in worths]
        worth_of = dict(zip(chances, worths, strict=True))
        return worth_of[outcome] - sum(chance * worth_of[possible] for possible, chance in chances.items())

    def after_production(self, positions: list[Position]) -> list[float]:
        """The worth of each to the player on turn, once both have chosen their colonies well."""
        ends: list[Position] = []
        trees = [_Production(position, ends) for position in positions]
        worths = self.appraiser.worths([pair_of(end) for end in ends], Stage.ROLLED, [end.roll for end in ends])
        return [tree.worth(worths) for tree in trees]


class _Production:
    """The choices of colony that are still to come on a roll. Each position that they can end in is added to `ends`."""

    def __init__(self, position: Position, ends: list[Position]) -> None:
        self._on_turn, self._end = position.actor is position.active, len(ends)
        moves = legal_moves(position) if position.phase is Phase.PRODUCE else []
        self._choices: list[_Production] = [_Production(after(position, move), ends) for move in moves]
        if not moves:
            ends.append(position)

    def worth(self, worths: list[float]) -> float:
        choices = [choice.worth(worths) for choice in self._choices] or [worths[self._end]]
        return max(choices) if self._on_turn else min(choices)
