"""The dice and the cards: what a chance step can be, how likely each outcome is, and which one a seed gives."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any

from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb, numbered, step
from starfarers.engine.rules.decks import next_places, top_tier
from starfarers.engine.scenarios.registry import scenario_of

Lottery = Sequence[tuple[int, Sequence[Any]]]
"""One or two groups of outcomes. A group is drawn in proportion to its weight, then one of its members evenly."""


@cache
def _throws(faces: tuple[int, ...], dice: int) -> Lottery:
    return ((1, tuple(product(faces, repeat=dice))),)


_LOTTERIES: dict[Phase, tuple[Verb, Callable[[Position], Lottery]]] = {
    Phase.ROLL: (Verb.ROLL, lambda position: _throws(position.cards.numbers.yellow_die, 1)),
    Phase.COMBAT: (Verb.COMBAT, lambda position: _throws(position.cards.numbers.blue_die, 2)),
    Phase.PEEK: (Verb.PEEK, next_places),
    Phase.DRAW: (Verb.DRAW, next_places),
    Phase.REFILL: (Verb.REFILL, lambda position: ((1, top_tier(position.reserve)),)),
    Phase.COUNCIL: (
        Verb.COUNCIL,
        lambda position: ((1, scenario_of(position.cards).due_next(position) or top_tier(position.council)),),
    ),
}
_MASK = (1 << 64) - 1


@lru_cache(maxsize=1024)
def _as_step(verb: Verb, outcome: Any) -> Step:
    return numbered(verb, *outcome) if isinstance(outcome, tuple) else step(verb, outcome.id)


def outcomes(position: Position) -> dict[Step, float]:
    """Every step that chance can give here, with its probability."""
    verb, lottery = _LOTTERIES[position.phase]
    groups = lottery(position)
    total = sum(weight for weight, _ in groups)
    return {
        _as_step(verb, outcome): weight * count / (total * len(members))
        for weight, members in groups
        if weight
        for outcome, count in Counter(members).items()
    }


def is_possible(position: Position, chance: Step) -> bool:
    verb, lottery = _LOTTERIES[position.phase]
    return any(
        _as_step(verb, outcome) == chance for weight, members in lottery(position) if weight for outcome in members
    )


def scramble(number: int) -> int:
    """64 well-mixed bits from any integer (SplitMix64's finaliser), the same on every Python."""
    number = (number + 0x9E3779B97F4A7C15) & _MASK
    number = ((number ^ (number >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    number = ((number ^ (number >> 27)) * 0x94D049BB133111EB) & _MASK
    return number ^ (number >> 31)


_scrambled_seed = lru_cache(maxsize=64)(scramble)


def draw_lots(position: Position, bits: int) -> Step:
    """The outcome that 64 random bits select."""
    verb, lottery = _LOTTERIES[position.phase]
    groups = lottery(position)
    weight, members = groups[0]
    if len(groups) > 1:
        other_weight, others = groups[1]
        bits, ticket = divmod(bits, weight + other_weight)
        if ticket >= weight:
            members = others
    return _as_step(verb, members[bits % len(members)])


def fate(position: Position, seed: int) -> Step:
    """The outcome for this seed, turn and draw. No generator has a state, so undo and reloading re-roll nothing."""
    return draw_lots(position, scramble(_scrambled_seed(seed) + (position.turn << 16) + position.draws))
