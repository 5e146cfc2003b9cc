"""Computer players. A bot's move depends on its seed and the view, and on nothing else."""

from typing import Protocol

from starfarers.ai.bots.rivals import RANDOM, rival_of
from starfarers.engine.game import new_seed
from starfarers.engine.model.steps import Step
from starfarers.engine.rules.chance import scramble
from starfarers.engine.views.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Step:
        """A move for a view whose seat is to move."""


class RandomBot:
    """Takes any legal move, all equally likely."""

    def __init__(self, seed: int) -> None:
        self._key = scramble(seed)

    def choose(self, view: View) -> Step:
        moves = view.legal_moves()
        if not moves:
            raise ValueError("this seat is not to move")
        if len(moves) == 1:
            return moves[0]
        return moves[scramble(self._key + view.step_count) % len(moves)]


def make_bot(level: str, seed: int | None = None, *, offers: bool = False) -> Bot:
    """With `offers`, the bot now and then proposes a fair swap. It always answers one."""
    seed = new_seed() if seed is None else seed
    if level == RANDOM:
        return RandomBot(seed)
    mind = rival_of(level).mind
    # Imported here so that random play waits for neither numpy nor the network.
    from starfarers.ai.bots.planning_bot import PlanningBot

    return PlanningBot(mind, seed, offers)
