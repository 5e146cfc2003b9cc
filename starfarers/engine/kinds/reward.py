"""What a mission or a beaten pirate gives. Its fame and points follow from holding the card."""

from starfarers.engine.model.cards import Numbers, Reward
from starfarers.engine.model.pieces import ASTRO, RESOURCES, Kind, lot
from starfarers.engine.model.player import Player, bay_full, capacities
from starfarers.engine.model.refusals import Barred, Refusal


def rewarded(player: Player, reward: Reward) -> Player:
    """With the reward's Astro. Its picks are chosen one at a time."""
    return player.given(lot(reward.astro, ASTRO))


def pick_refusal(numbers: Numbers, player: Player, reward: Reward, kind: Kind) -> Refusal | None:
    return Barred(kind) if kind in reward.barred else bay_full(player.stock, capacities(numbers, player.fit), kind)


def pickable(numbers: Numbers, player: Player, reward: Reward) -> list[Kind]:
    return [kind for kind in RESOURCES if not pick_refusal(numbers, player, reward, kind)]
