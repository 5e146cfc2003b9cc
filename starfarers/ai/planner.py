"""What each move is worth to the seat that must decide, and how lucky each outcome of chance is."""

from starfarers.ai.appraiser import Appraiser, pair_of
from starfarers.ai.building import Line, best_line, build_lines
from starfarers.ai.flying import Course, Effort, sector_outlooks
from starfarers.ai.holdings import Holdings
from starfarers.ai.network import Network, Stage
from starfarers.ai.outlook import Outlook
from starfarers.engine.cards import Pirate
from starfarers.engine.chance import outcomes
from starfarers.engine.notation import Step
from starfarers.engine.position import Phase, Position
from starfarers.engine.rules import after, legal_moves
from starfarers.engine.turns import DONE

# A card that the Sensor shows might have come anyway, later in the flight.
_SCAN_SHARE = 0.8


class Planner:
    """Serves one turn of one seat, and is given only positions as that seat knows them."""

    def __init__(self, network: Network, position: Position, effort: Effort, patient: bool = False) -> None:
        self.effort = effort
        self.appraiser = Appraiser(network, position, patient)
        self.holdings = Holdings(self.appraiser, position)
        self.outlooks: dict[Step, Outlook] = {}
        """What lies ahead after each move of the last flight decision that was weighed."""

    def weigh(self, position: Position) -> dict[Step, float]:
        """The worth of the moves. In trade and build, a move that only leads where a better one does may be absent."""
        moves, phase = legal_moves(position), position.phase
        if phase is Phase.BUILD:
            worths: dict[Step, float] = {}
            for line in build_lines(self.appraiser, position, self.effort.beam):
                first = line.moves[0] if line.moves else DONE
                worths[first] = max(line.worth, worths.get(first, line.worth))
            return worths
        if phase is Phase.SECTOR:
            flights = sector_outlooks(self.holdings, position, self.effort)
            self.outlooks = {move: outlook for move, (_, outlook) in flights.items()}
            return {move: worth for move, (worth, _) in flights.items()}
        if phase is Phase.START:
            return {move: self._opening(after(position, move), position) for move in moves}
        if phase is Phase.PRODUCE:
            sign = 1 if position.actor is position.active else -1
            worths_on_turn = self.after_production([after(position, move) for move in moves])
            return {move: sign * worth for move, worth in zip(moves, worths_on_turn, strict=True)}
        if phase is Phase.LOSE:
            pairs = [pair_of(after(position, move)) for move in moves]
            return dict(zip(moves, self.appraiser.worths(pairs, Stage.LANDED), strict=True))
        course = Course(self.holdings, position, self.effort)
        self.outlooks = dict.fromkeys(moves, course.outlook)
        if phase is Phase.SENSOR:
            return course.at_sensor()
        return {Phase.CARD: course.at_card, Phase.PICK: course.at_pick, Phase.PIRATE: course.at_pirate}[phase](moves)

    def best_build(self, position: Position) -> Line:
        return best_line(self.appraiser, position, self.effort.beam)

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
            chance, _, won, lost = Course(self.holdings, position, self.effort).stakes()
            pirate = position.flying.here
            assert isinstance(pirate, Pirate)
            return ((pirate in after(position, outcome).player.pirates) - chance) * (won - lost)
        else:
            outlook = last_move and self.outlooks.get(last_move)
            outlook = outlook or Course(self.holdings, position, self.effort).outlook
            added = outlook.by_card(self.holdings.of(position.player), position.flying.actions)
            worths = [added.get(position.cards.card_by_id[draw.subject], 0.0) for draw in chances]
            if position.phase is Phase.PEEK:
                worths = [_SCAN_SHARE * max(worth, 0.0) for worth in worths]
        worth_of = dict(zip(chances, worths, strict=True))
        return worth_of[outcome] - sum(chance * worth_of[possible] for possible, chance in chances.items())

    def after_production(self, positions: list[Position]) -> list[float]:
        """The worth of each to the player on turn, once both have chosen their colonies well."""
        ends: list[Position] = []

        def branches(position: Position) -> list[list[int]]:
            if position.phase is not Phase.PRODUCE:
                ends.append(position)
                return [[len(ends) - 1]]
            choices = [branches(after(position, move))[0] for move in legal_moves(position)]
            return choices if position.actor is position.active else [[end for (end,) in choices]]

        trees = [branches(position) for position in positions]
        worths = self.appraiser.worths([pair_of(end) for end in ends], Stage.ROLLED, [end.roll for end in ends])
        return [max(min(worths[end] for end in replies) for replies in tree) for tree in trees]

    def _opening(self, chosen: Position, before: Position) -> float:
        if chosen.phase is Phase.START:
            return -max(self._opening(after(chosen, reply), chosen) for reply in legal_moves(chosen))
        # The first turn begins as if the other seat had just ended one.
        return self.appraiser.worths([(chosen.players[before.actor], chosen.player)], Stage.DONE)[0]
