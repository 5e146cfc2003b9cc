"""The ways to play, by name."""

from starfarers.engine.model.cards import CardSet
from starfarers.engine.scenarios.amoeba import Amoeba
from starfarers.engine.scenarios.asteroid import Asteroid
from starfarers.engine.scenarios.standard import Scenario
from starfarers.engine.scenarios.station import Station

STANDARD = Scenario()
SCENARIOS = {scenario.name: scenario for scenario in (STANDARD, Amoeba(), Asteroid(), Station())}


def scenario_of(cards: CardSet) -> Scenario:
    return SCENARIOS[cards.scenario]
