"""Pirates: ransom, combat and damage."""

from functools import lru_cache
from itertools import product

from starfarers.engine.model.cards import Damage, Numbers, Pirate
from starfarers.engine.model.events import CargoLost, Damaged, FaceDown, Fought, Landing, PirateDefied, RansomPaid
from starfarers.engine.model.pieces import ASTRO, MODULE_BY_NAME, Gear, Module, lot, minus
from starfarers.engine.model.player import Fit, Player, capacities, unpayable
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.refusals import DoesNotFit, Fitting, Refusal
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.decks import show
from starfarers.engine.rules.flight import carry_on, land, take_card
from starfarers.engine.rules.picks import grant
from starfarers.engine.rules.scoring import ends_in_victory

PAY, FIGHT = step(Verb.PAY), step(Verb.FIGHT)
LOSSES = tuple(step(Verb.LOSE, name) for name in MODULE_BY_NAME)


def beats(own_total: int, pirate_total: int) -> bool:
    return own_total >= pirate_total


@lru_cache(maxsize=1024)
def win_chance(numbers: Numbers, cannon_points: int, strength: int) -> float:
    rolls = list(product(numbers.blue_die, repeat=2))
    return sum(beats(own + cannon_points, theirs + strength) for own, theirs in rolls) / len(rolls)


def with_gear_lost(fit: Fit, gear: Gear) -> Fit:
    """The weakest drops a level: a level I goes, or else a level II becomes one."""
    levels = fit.gear(gear)
    return fit.with_gear(gear, [*levels[:-1], levels[-1] - 1]) if levels else fit


def with_module_lost(numbers: Numbers, player: Player, module: Module) -> Player:
    """The module drops a level, and cargo above the new capacity is lost."""
    fit = player.fit.with_module(module, player.fit.modules[module] - 1)
    return player._replace(stock=tuple(map(min, player.stock, capacities(numbers, fit))), fit=fit)


def _pirate(position: Position) -> Pirate:
    pirate = position.flying.here
    assert isinstance(pirate, Pirate), "a view's face-down pirate must be given a face first: see odds.pirate_guesses"
    return pirate


def pay_refusal(position: Position, move: Step) -> Refusal | None:
    pirate = position.flying.here
    assert isinstance(pirate, Pirate | FaceDown)
    return unpayable(position.player.stock, pirate.ransom)


def pirate_moves(position: Position) -> list[Step]:
    return [FIGHT] if pay_refusal(position, PAY) else [PAY, FIGHT]


def pay(position: Position, move: Step) -> None:
    pirate = _pirate(position)
    show(position, pirate)
    position.give(position.active, lot(-pirate.ransom, ASTRO))
    position.tell(RansomPaid, position.active, pirate)
    position.phase = Phase.CARD


def fight(position: Position, move: Step) -> None:
    pirate = _pirate(position)
    show(position, pirate)
    position.tell(PirateDefied, position.active, pirate)
    position.phase = Phase.COMBAT


def combat(position: Position, chance: Step) -> None:
    pirate, player, seat = _pirate(position), position.player, position.active
    own_die, pirate_die = chance.numbers
    cannons = player.fit.points(Gear.CANNON)
    won = beats(own_die + cannons, pirate_die + pirate.strength)
    position.tell(Fought, seat, pirate, own_die, cannons, pirate_die, won)
    if won:
        position.put(seat, player._replace(pirates=(*player.pirates, pirate)))
        grant(position, pirate.reward)
        take_card(position, pirate)
        if not ends_in_victory(position):
            carry_on(position)
    elif pirate.damage is Damage.MODULE and any(player.fit.modules):
        position.phase = Phase.LOSE
    else:
        if pirate.damage in (Damage.BOOSTER, Damage.CANNON) and (levels := player.fit.gear(Gear(pirate.damage))):
            position.put(seat, player._replace(fit=with_gear_lost(player.fit, Gear(pirate.damage))))
            position.tell(Damaged, seat, Gear(pirate.damage), levels[-1])
        land(position, Landing.DEFEATED)


def lose_refusal(position: Position, move: Step) -> Refusal | None:
    module = MODULE_BY_NAME[move.subject]
    return None if position.player.fit.modules[module] else DoesNotFit(module, Fitting.UNBUILT)


def lose_moves(position: Position) -> list[Step]:
    return [move for move in LOSSES if not lose_refusal(position, move)]


def lose(position: Position, move: Step) -> None:
    module, before, seat = MODULE_BY_NAME[move.subject], position.player, position.active
    after = with_module_lost(position.cards.numbers, before, module)
    position.put(seat, after)
    position.tell(Damaged, seat, module, before.fit.modules[module])
    if after.stock != before.stock:
        position.tell(CargoLost, seat, minus(before.stock, after.stock))
    land(position, Landing.DEFEATED)
