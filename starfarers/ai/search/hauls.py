"""What the player on turn might come home with from a flight, and what each such haul is worth on landing."""

from math import nan
from typing import NamedTuple

from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.layout import Stage
from starfarers.engine.kinds.catalogue import deeds_at, kind_of
from starfarers.engine.kinds.pirate import damaged, ransom_refusal, ransomed, targets, victorious, win_chance
from starfarers.engine.kinds.reward import pickable
from starfarers.engine.model.cards import Card, Market, Pirate, Reward
from starfarers.engine.model.pieces import CANNON, UNITS
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import Step


class Haul:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.worth = nan
        """Not a number until the haul is appraised."""


Action = tuple[Step, Haul, object]
"""A move, where it leads, and the need that it meets. Two actions that meet the same need do not add up."""


class Encounter(NamedTuple):
    """`paid` is empty if the ransom is out of reach. The player chooses among `won` and among `lost`."""

    chance: float
    paid: list[Haul]
    won: list[Haul]
    lost: list[Haul]


class Hauls:
    """Each haul is made once, by the engine's kinds of card. Its worth is known after the next `appraise`."""

    def __init__(self, appraiser: Appraiser, position: Position) -> None:
        self._appraiser, self.position, self._numbers = appraiser, position.copy(), position.cards.numbers
        self.compelling = {card.planet for card in position.missions if kind_of(card).compulsory}
        """The cards at which an action, if one is possible, cannot be passed up."""
        self.win = appraiser.win()
        self.known: dict[Player, Haul] = {}
        self._actions: dict[tuple[Haul, Card], list[Action]] = {}
        self._encounters: dict[tuple[Haul, Pirate], Encounter] = {}
        self._pending: list[Haul] = []

    def of(self, player: Player) -> Haul:
        haul = self.known.get(player)
        if haul is None:
            haul = self.known[player] = Haul(player)
            self._pending.append(haul)
        return haul

    def appraise(self) -> None:
        if self._pending:
            rival = self.position.rival
            values = self._appraiser.worths([(haul.player, rival) for haul in self._pending], Stage.LANDED)
            for haul, value in zip(self._pending, values, strict=True):
                haul.worth = value
            self._pending = []

    def actions(self, haul: Haul, card: Card) -> list[Action]:
        """Every way to spend one action at the card."""
        actions = self._actions.get((haul, card))
        if actions is None:
            actions = self._actions[haul, card] = self._find_actions(haul, card)
        return actions

    def encounter(self, haul: Haul, pirate: Pirate) -> Encounter:
        if (haul, pirate) not in self._encounters:
            self._encounters[haul, pirate] = self._find_encounter(haul, pirate)
        return self._encounters[haul, pirate]

    def _find_actions(self, haul: Haul, card: Card) -> list[Action]:
        actions: list[Action] = []
        for deed in deeds_at(self.position, haul.player, card):
            move = deed.move
            if deed.reward:
                actions += [(move, end, card) for end in self.picked(deed.player, deed.reward)]
            else:
                terms = card.terms if isinstance(card, Market) and not deed.takes_card else None
                actions.append((move, self.of(deed.player), terms.kinds if terms else move.verb))
        return actions

    def _find_encounter(self, haul: Haul, pirate: Pirate) -> Encounter:
        player = haul.player
        return Encounter(
            win_chance(self._numbers, player.fit.points(CANNON), pirate.strength),
            [] if ransom_refusal(player, pirate) else [self.of(ransomed(player, pirate))],
            self.picked(victorious(player, pirate), pirate.reward),
            [self.of(damaged(self._numbers, player, part)) for part in targets(player, pirate)] or [haul],
        )

    def picked(self, player: Player, reward: Reward, taken: int = 0) -> list[Haul]:
        """Every way to take the reward's picks, but for those already `taken`."""
        players = [player]
        for _ in range(reward.picks - taken):
            more = [each.given(UNITS[kind]) for each in players for kind in pickable(self._numbers, each, reward)]
            players = list(dict.fromkeys(more)) or players
        return [self.of(each) for each in players]
