"""What the player on turn might come home with from a flight, and what each such haul is worth on landing."""

from typing import NamedTuple

from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.network import Stage
from starfarers.engine.kinds.catalogue import deeds_at
from starfarers.engine.kinds.pirate import damaged, ransom_refusal, ransomed, targets, victorious, win_chance
from starfarers.engine.kinds.reward import pickable
from starfarers.engine.model.cards import Card, Pirate, Reward
from starfarers.engine.model.events import Dealt
from starfarers.engine.model.pieces import UNITS, Gear
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import Step


class Haul:
    __slots__ = ("actions", "encounters", "player", "worth")

    worth: float
    """Unset until the haul is appraised, so that reading it too soon fails loudly."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.actions: dict[Card, list[Action]] = {}
        self.encounters: dict[Pirate, Encounter] = {}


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
        self._appraiser, self._position, self._numbers = appraiser, position.copy(), position.cards.numbers
        self.known: dict[Player, Haul] = {}
        self._pending: list[Haul] = []

    def of(self, player: Player) -> Haul:
        haul = self.known.get(player)
        if haul is None:
            haul = self.known[player] = Haul(player)
            self._pending.append(haul)
        return haul

    def appraise(self) -> None:
        if self._pending:
            rival = self._position.rival
            values = self._appraiser.worths([(haul.player, rival) for haul in self._pending], Stage.LANDED)
            for haul, value in zip(self._pending, values, strict=True):
                haul.worth = value
            self._pending = []

    def actions(self, haul: Haul, card: Card) -> list[Action]:
        """Every way to spend one action at the card."""
        actions = haul.actions.get(card)
        if actions is None:
            actions = haul.actions[card] = []
            for deed in deeds_at(self._position, haul.player, card):
                if deed.reward:
                    actions += [(deed.move, end, card) for end in self.picked(deed.player, deed.reward)]
                else:
                    need = deed.event.market.terms if isinstance(deed.event, Dealt) else None
                    actions.append((deed.move, self.of(deed.player), need.kinds if need else deed.move.verb))
        return actions

    def encounter(self, haul: Haul, pirate: Pirate) -> Encounter:
        if pirate not in haul.encounters:
            player = haul.player
            haul.encounters[pirate] = Encounter(
                win_chance(self._numbers, player.fit.points(Gear.CANNON), pirate.strength),
                [] if ransom_refusal(player, pirate) else [self.of(ransomed(player, pirate))],
                self.picked(victorious(player, pirate), pirate.reward),
                [self.of(damaged(self._numbers, player, part)) for part in targets(player, pirate)] or [haul],
            )
        return haul.encounters[pirate]

    def picked(self, player: Player, reward: Reward, taken: int = 0) -> list[Haul]:
        """Every way to take the reward's picks, but for those already `taken`."""
        players = [player]
        for _ in range(reward.picks - taken):
            more = [each.given(UNITS[kind]) for each in players for kind in pickable(self._numbers, each, reward)]
            players = list(dict.fromkeys(more)) or players
        return [self.of(each) for each in players]
