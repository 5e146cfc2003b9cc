"""The picks of a reward: resources of the player's choice, taken one at a time."""

from starfarers.engine.kinds.reward import pick_refusal
from starfarers.engine.model.cards import Reward
from starfarers.engine.model.events import Picked, PicksLost
from starfarers.engine.model.pieces import KIND_BY_NAME, RESOURCES, UNITS, Kind
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import Refusal
from starfarers.engine.model.steps import Step, Verb, step

TAKES = tuple(step(Verb.TAKE, str(kind)) for kind in RESOURCES)


def open_picks(position: Position, reward: Reward) -> None:
    position.flying.picks, position.flying.reward = reward.picks, reward


def take_refusal(position: Position, move: Step) -> Refusal | None:
    reward = position.flying.reward
    assert reward is not None
    return pick_refusal(position.cards.numbers, position.player, reward, KIND_BY_NAME[move.subject])


def take_moves(position: Position) -> list[Step]:
    return [move for move in TAKES if not take_refusal(position, move)]


def picks_remain(position: Position) -> bool:
    """Whether the picks still owed have room somewhere. If not, they are lost."""
    if take_moves(position):
        return True
    position.tell(PicksLost(position.active, position.flying.picks))
    position.flying.picks = 0
    return False


def pick(position: Position, kind: Kind) -> None:
    position.give(position.active, UNITS[kind])
    position.flying.picks -= 1
    position.tell(Picked(position.active, kind))
