"""The cards that offer nothing of their own."""

from starfarers.engine.kinds.kind import CardKind
from starfarers.engine.model.cards import Impact, LostPlanet, MissionPlanet


class MissionPlanetKind(CardKind[MissionPlanet]):
    """The council's face-up cards bring the actions, one each."""

    repeatable = True


class IdleKind(CardKind[LostPlanet | Impact]):
    usable = False
