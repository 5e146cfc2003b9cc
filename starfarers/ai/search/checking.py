"""Holdings whose worth is searched through trade and build, where the network would only guess it."""

from heapq import nlargest
from operator import attrgetter
from statistics import fmean

from starfarers.ai.search.building import all_lines, landed
from starfarers.ai.search.landings import Action, Encounter, Holding, Holdings
from starfarers.ai.value.appraiser import Appraiser
from starfarers.engine.model.cards import Card, Pirate
from starfarers.engine.model.position import Position

LASTING_ERROR = 0.5
"""So much of an error about a holding carries over to those that later actions make of it."""
_BEAM, _BATCH = 2, 12
# Of the results at one card, so many are searched, unless they look this much worse than flying past.
_RIVALS, _SLACK = 2, 0.03
_WORTH = attrgetter("worth")


class CheckedHoldings(Holdings):
    """Searches the holdings that a flight may really choose, the nearest first, until `lines` have been looked at."""

    def __init__(self, appraiser: Appraiser, position: Position, lines: int) -> None:
        super().__init__(appraiser, position)
        self._position, self._lines_left = position, lines
        self._choices: list[tuple[Holding, list[Holding]]] = []
        self._origins: dict[Holding, Holding] = {}
        self._errors: dict[Holding, float] = {}

    def actions(self, holding: Holding, card: Card) -> list[Action]:
        if card not in holding.actions:
            self._choose(holding, [result for _, result, _ in super().actions(holding, card)])
        return holding.actions[card]

    def encounter(self, holding: Holding, pirate: Pirate) -> Encounter:
        if pirate not in holding.encounters:
            for results in super().encounter(holding, pirate)[1:]:
                self._choose(holding, results)
        return holding.encounters[pirate]

    def _choose(self, origin: Holding, results: list[Holding]) -> None:
        self._choices.append((origin, results))
        for result in results:
            if result is not origin and result not in self._origins and not hasattr(result, "worth"):
                self._origins[result] = origin

    def appraise(self) -> None:
        fresh = self._pending
        super().appraise()
        wanted = self._wanted(fresh)
        searched: dict[Holding, float] = {}
        while wanted and self._lines_left > 0:
            batch, wanted = wanted[:_BATCH], wanted[_BATCH:]
            searches = all_lines(self._appraiser, [landed(self._position, each.player) for each in batch], _BEAM)
            for holding, lines in zip(batch, searches, strict=True):
                searched[holding] = max(map(_WORTH, lines)) - holding.worth
                self._lines_left -= len(lines)
        errors = self._errors
        errors |= searched
        shared = fmean(errors.values()) if errors else 0.0
        for holding in fresh:
            if holding not in searched:
                origin = self._origins.get(holding, holding)
                errors[holding] = shared + LASTING_ERROR * (errors.get(origin, shared) - shared)
            holding.worth += errors[holding]

    def _wanted(self, fresh: list[Holding]) -> list[Holding]:
        wanted = {holding for holding in fresh if holding not in self._origins}
        for origin, results in self._choices:
            guess = origin.worth - self._errors.get(origin, 0.0)
            wanted.update(result for result in nlargest(_RIVALS, results, key=_WORTH) if result.worth > guess - _SLACK)
        self._choices = []
        depths: dict[Holding | None, int] = {}
        for holding in fresh:
            depths[holding] = depths.get(self._origins.get(holding), 0) + 1
        return sorted([each for each in fresh if each in wanted], key=lambda each: (depths[each], -each.worth))
