"""Hauls whose worth is searched through trade and build, where the network would only guess it."""

from heapq import nlargest
from math import isnan
from operator import attrgetter
from statistics import fmean

from starfarers.ai.search.building import all_lines, landed
from starfarers.ai.search.hauls import Action, Encounter, Haul, Hauls
from starfarers.ai.value.appraiser import Appraiser
from starfarers.engine.model.cards import Card, Pirate
from starfarers.engine.model.position import Position

LASTING_ERROR = 0.5
"""So much of an error about a haul carries over to those that later actions make of it."""
_BEAM, _BATCH, _MOST = 2, 12, 150
# Of the results at one card, so many are searched, unless they look this much worse than flying past.
_RIVALS, _SLACK = 2, 0.03
_WORTH = attrgetter("worth")


class CheckedHauls(Hauls):
    """Searches the hauls that a flight may really choose, the nearest first, until `lines` have been looked at."""

    def __init__(self, appraiser: Appraiser, position: Position, lines: int) -> None:
        super().__init__(appraiser, position)
        self._lines_left = lines
        self._choices: list[tuple[Haul, list[Haul]]] = []
        self._origins: dict[Haul, Haul] = {}
        self._searched: list[float] = []
        self._errors: dict[Haul, float] = {}

    def _find_actions(self, haul: Haul, card: Card) -> list[Action]:
        actions = super()._find_actions(haul, card)
        self._choose(haul, [result for _, result, _ in actions])
        return actions

    def _find_encounter(self, haul: Haul, pirate: Pirate) -> Encounter:
        encounter = super()._find_encounter(haul, pirate)
        for results in (encounter.paid, encounter.won, encounter.lost):
            self._choose(haul, results)
        return encounter

    def _choose(self, origin: Haul, results: list[Haul]) -> None:
        self._choices.append((origin, results))
        for result in results:
            if result is not origin and result not in self._origins and isnan(result.worth):
                self._origins[result] = origin

    def appraise(self) -> None:
        fresh = self._pending
        super().appraise()
        if not fresh:
            return
        wanted = self._wanted(fresh) if self._lines_left > 0 else []
        searched: dict[Haul, float] = {}
        while wanted and self._lines_left > 0:
            batch, wanted = wanted[:_BATCH], wanted[_BATCH:]
            searches = all_lines(self._appraiser, [landed(self.position, each.player) for each in batch], _BEAM, _MOST)
            for haul, lines in zip(batch, searches, strict=True):
                searched[haul] = max(map(_WORTH, lines)) - haul.worth
                self._lines_left -= len(lines)
        errors = self._errors
        errors |= searched
        self._searched += searched.values()
        shared = fmean(self._searched) if self._searched else 0.0
        for haul in fresh:
            if haul not in searched:
                origin = self._origins.get(haul, haul)
                errors[haul] = shared + LASTING_ERROR * (errors.get(origin, shared) - shared)
            haul.worth += errors[haul]

    def _wanted(self, fresh: list[Haul]) -> list[Haul]:
        wanted = {haul for haul in fresh if haul not in self._origins}
        for origin, results in self._choices:
            guess = origin.worth - self._errors.get(origin, 0.0)
            wanted.update(result for result in nlargest(_RIVALS, results, key=_WORTH) if result.worth > guess - _SLACK)
        self._choices = []
        depths: dict[Haul | None, int] = {}
        for haul in fresh:
            depths[haul] = depths.get(self._origins.get(haul), 0) + 1
        return sorted([each for each in fresh if each in wanted], key=lambda each: (depths[each], -each.worth))
