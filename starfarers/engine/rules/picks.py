"""Rewards of missions and pirates, and the picks among them."""

from starfarers.engine.model.cards import Reward
from starfarers.engine.model.events import Picked, PicksLost
from starfarers.engine.model.pieces import ASTRO, KIND_BY_NAME, RESOURCES, UNITS, Kind, Stock, lot
from starfarers.engine.model.player import bay_full
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import Barred, Refusal
from starfarers.engine.model.steps import Step, Verb, step

TAKES = tuple(step(Verb.TAKE, str(kind)) for kind in RESOURCES)


def pick_refusal(reward: Reward, stock: Stock, capacity: Stock, kind: Kind) -> Refusal | None:
    return Barred(kind) if kind in reward.barred else bay_full(stock, capacity, kind)


def grant(position: Position, reward: Reward) -> None:
    """Pays the Astro and opens the picks. Fame and victory points follow from holding the card."""
    position.give(position.active, lot(reward.astro, ASTRO))
    position.flying.picks, position.flying.reward = reward.picks, reward


def take_refusal(position: Position, move: Step) -> Refusal | None:
    reward = position.flying.reward
    assert reward is not None
    return pick_refusal(reward, position.player.stock, position.capacity(position.active), KIND_BY_NAME[move.subject])


def take_moves(position: Position) -> list[Step]:
    return [move for move in TAKES if not take_refusal(position, move)]


def picks_remain(position: Position) -> bool:
    """Whether the picks still owed have room somewhere. If not, they are lost."""
    if take_moves(position):
        return True
    position.tell(PicksLost, position.active, position.flying.picks)
    position.flying.picks = 0
    return False


def pick(position: Position, kind: Kind) -> None:
    position.give(position.active, UNITS[kind])
    position.flying.picks -= 1
    position.tell(Picked, position.active, kind)
