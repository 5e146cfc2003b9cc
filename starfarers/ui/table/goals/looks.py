"""How each way to play looks."""

from starfarers.engine.model.cards import CardSet
from starfarers.ui.table.goals.construction import CONSTRUCTION
from starfarers.ui.table.goals.evacuation import EVACUATION
from starfarers.ui.table.goals.goal import Goal
from starfarers.ui.table.goals.hunt import HUNT

_GOALS = {"amoeba": HUNT, "asteroid": EVACUATION, "station": CONSTRUCTION}


def goal_of(cards: CardSet) -> Goal | None:
    """The standard game has no goal but its points."""
    return _GOALS.get(cards.scenario)


def sky_of(cards: CardSet) -> str:
    return cards.scenario if goal_of(cards) else "table"
