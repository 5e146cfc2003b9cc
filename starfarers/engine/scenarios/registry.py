"""The ways to play, by name."""

from starfarers.engine.model.cards import CardSet
from starfarers.engine.scenarios.standard import Scenario

SCENARIOS = {"standard": Scenario()}


def scenario_of(cards: CardSet) -> Scenario:
    return SCENARIOS[cards.scenario]
