"""A pirate takes no action: it is paid or fought."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from msgspec.structs import replace

from starfarers.engine.kinds.kind import CardKind
from starfarers.engine.kinds.reward import rewarded
from starfarers.engine.model.cards import Damage, FaceDown, Numbers, Pirate
from starfarers.engine.model.pieces import ASTRO, BOOSTER, CANNON, MODULES, Gear, Module, lot
from starfarers.engine.model.player import Player, cabins, capacities, unpayable
from starfarers.engine.model.refusals import Refusal


class PirateKind(CardKind[Pirate]):
    usable = False


def ransom_refusal(player: Player, pirate: Pirate | FaceDown) -> Refusal | None:
    return unpayable(player.stock, pirate.ransom)


def ransomed(player: Player, pirate: Pirate) -> Player:
    return player.given(lot(-pirate.ransom, ASTRO))


def beats(own_total: int, pirate_total: int) -> bool:
    return own_total >= pirate_total


@lru_cache(maxsize=1024)
def win_chance(numbers: Numbers, cannon_points: int, strength: int) -> float:
    rolls = list(product(numbers.blue_die, repeat=2))
    return sum(beats(own + cannon_points, theirs + strength) for own, theirs in rolls) / len(rolls)


def victorious(player: Player, pirate: Pirate) -> Player:
    """After a won fight, before its picks."""
    return rewarded(replace(player, pirates=(*player.pirates, pirate)), pirate.reward)


def targets(player: Player, pirate: Pirate) -> Sequence[Gear | Module]:
    """What a lost fight can damage. Among modules, the player chooses."""
    if pirate.damage is Damage.MODULE:
        return [module for module in MODULES if player.fit.modules[module]]
    return [gear for gear in (BOOSTER, CANNON) if gear.value == pirate.damage and player.fit.gear(gear)]


def damaged(numbers: Numbers, player: Player, part: Gear | Module) -> Player:
    """The module, or the weakest booster or cannon, drops a level. Cargo and groups that no longer fit are lost."""
    if isinstance(part, Module):
        fit = player.fit.with_module(part, player.fit.level(part) - 1)
    else:
        fit = player.fit.with_gear(part, [*player.fit.gear(part)[:-1], player.fit.level(part) - 1])
    stock = tuple(map(min, player.stock, capacities(numbers, fit)))
    return replace(player, stock=stock, fit=fit, aboard=min(player.aboard, cabins(numbers, fit)))
