"""What the player on turn might come to hold in the course of a flight, and what each holding is worth on landing."""

from typing import NamedTuple

from starfarers.ai.value.appraiser import Appraiser
from starfarers.ai.value.network import Stage
from starfarers.engine.kinds.market import deal_change, possible_deals
from starfarers.engine.model.cards import Card, Colony, Damage, Market, MissionPlanet, Pirate, Reward
from starfarers.engine.model.pieces import ASTRO, MODULES, RESOURCES, UNITS, Gear, lot, minus, plus
from starfarers.engine.model.player import Player, capacities, unpayable
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.actions import (
    COLONIZE,
    FOUND,
    completed,
    requirement_refusal,
    settled,
    ship_refusal,
    site_for,
)
from starfarers.engine.rules.combat import win_chance, with_gear_lost, with_module_lost
from starfarers.engine.rules.picks import pick_refusal


class Holding:
    __slots__ = ("actions", "capacity", "encounters", "player", "worth")

    worth: float
    """Unset until the holding is appraised, so that reading it too soon fails loudly."""

    def __init__(self, player: Player, capacity: tuple[int, ...]) -> None:
        self.player, self.capacity = player, capacity
        self.actions: dict[Card, list[Action]] = {}
        self.encounters: dict[Pirate, Encounter] = {}


Action = tuple[Step, Holding, object]
"""A move, where it leads, and the need that it meets. Two actions that meet the same need do not add up."""


class Encounter(NamedTuple):
    """`paid` is empty if the ransom is out of reach. The player chooses among `won` and among `lost`."""

    chance: float
    paid: list[Holding]
    won: list[Holding]
    lost: list[Holding]


class Holdings:
    """Each holding is made once. Its worth is known after the next `appraise`."""

    def __init__(self, appraiser: Appraiser, position: Position) -> None:
        self._appraiser = appraiser
        self._numbers, self._rival, self._missions = position.cards.numbers, position.rival, position.missions
        self.known: dict[Player, Holding] = {}
        self._pending: list[Holding] = []

    def of(self, player: Player) -> Holding:
        holding = self.known.get(player)
        if holding is None:
            holding = self.known[player] = Holding(player, capacities(self._numbers, player.fit))
            self._pending.append(holding)
        return holding

    def appraise(self) -> None:
        if self._pending:
            values = self._appraiser.worths([(holding.player, self._rival) for holding in self._pending], Stage.LANDED)
            for holding, value in zip(self._pending, values, strict=True):
                holding.worth = value
            self._pending = []

    def actions(self, holding: Holding, card: Card) -> list[Action]:
        """Every way to spend one action at the card."""
        actions = holding.actions.get(card)
        if actions is not None:
            return actions
        player, actions = holding.player, []
        if isinstance(card, Market) and card.terms:
            stock, price, kinds = player.stock, card.terms.price, card.terms.kinds
            for move in possible_deals(card, stock, holding.capacity):
                dealt = player.with_stock(plus(stock, deal_change(price, move.gives, move.gets)))
                actions.append((move, self.of(dealt), kinds))
        elif isinstance(card, MissionPlanet):
            for mission in self._missions:
                if (
                    mission.planet is card
                    and mission not in player.missions
                    and not requirement_refusal(player, mission)
                ):
                    move = step(Verb.MISSION, mission.id)
                    actions += [(move, end, card) for end in self._rewarded(completed(player, mission), mission.reward)]
        if isinstance(card, Colony | Market) and (ship := site_for(card)) and not ship_refusal(player, ship):
            actions.append((COLONIZE if isinstance(card, Colony) else FOUND, self.of(settled(player, card)), ship))
        holding.actions[card] = actions
        return actions

    def encounter(self, holding: Holding, pirate: Pirate) -> Encounter:
        if pirate not in holding.encounters:
            player, ransom = holding.player, lot(pirate.ransom, ASTRO)
            holding.encounters[pirate] = Encounter(
                win_chance(self._numbers, player.fit.points(Gear.CANNON), pirate.strength),
                []
                if unpayable(player.stock, pirate.ransom)
                else [self.of(player.with_stock(minus(player.stock, ransom)))],
                self._rewarded(player._replace(pirates=(*player.pirates, pirate)), pirate.reward),
                [self.of(damaged) for damaged in self._damaged(player, pirate.damage)] or [holding],
            )
        return holding.encounters[pirate]

    def picked(self, player: Player, reward: Reward, picks: int) -> list[Holding]:
        """Every way to take so many of the reward's picks."""
        capacity, stocks = capacities(self._numbers, player.fit), [player.stock]
        for _ in range(picks):
            more = [
                plus(stock, UNITS[kind])
                for stock in stocks
                for kind in RESOURCES
                if not pick_refusal(reward, stock, capacity, kind)
            ]
            stocks = list(dict.fromkeys(more)) or stocks
        return [self.of(player.with_stock(stock)) for stock in stocks]

    def _rewarded(self, player: Player, reward: Reward) -> list[Holding]:
        return self.picked(player.with_stock(plus(player.stock, lot(reward.astro, ASTRO))), reward, reward.picks)

    def _damaged(self, player: Player, damage: Damage) -> list[Player]:
        if damage is Damage.MODULE:
            return [with_module_lost(self._numbers, player, module) for module in MODULES if player.fit.modules[module]]
        return [] if damage is Damage.NONE else [player._replace(fit=with_gear_lost(player.fit, Gear(damage)))]
