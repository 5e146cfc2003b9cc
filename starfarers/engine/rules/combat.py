"""Meeting a pirate: ransom, combat and damage."""

from starfarers.engine.kinds.pirate import beats, damaged, ransom_refusal, ransomed, targets, victorious
from starfarers.engine.model.cards import Damage, FaceDown, Pirate
from starfarers.engine.model.events import CargoLost, Damaged, Fought, GroupsLost, Landing, PirateDefied, RansomPaid
from starfarers.engine.model.pieces import MODULE_BY_NAME, Gear, Module, minus
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.refusals import DoesNotFit, Fitting, Refusal
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.decks import show
from starfarers.engine.rules.flight import carry_on, land, take_card
from starfarers.engine.rules.picks import open_picks
from starfarers.engine.rules.scoring import ends_game

PAY, FIGHT = step(Verb.PAY), step(Verb.FIGHT)


def _pirate(position: Position) -> Pirate:
    pirate = position.flying.here
    assert isinstance(pirate, Pirate), "a view's face-down pirate must be given a face first: see odds.pirate_guesses"
    return pirate


def pay_refusal(position: Position, move: Step) -> Refusal | None:
    pirate = position.flying.here
    assert isinstance(pirate, Pirate | FaceDown)
    return ransom_refusal(position.player, pirate)


def pirate_moves(position: Position) -> list[Step]:
    return [FIGHT] if pay_refusal(position, PAY) else [PAY, FIGHT]


def pay(position: Position, move: Step) -> None:
    pirate = _pirate(position)
    show(position, pirate)
    position.put(position.active, ransomed(position.player, pirate))
    position.tell(RansomPaid(position.active, pirate))
    position.phase = Phase.CARD


def fight(position: Position, move: Step) -> None:
    pirate = _pirate(position)
    show(position, pirate)
    position.tell(PirateDefied(position.active, pirate))
    position.phase = Phase.COMBAT


def combat(position: Position, chance: Step) -> None:
    pirate, player, seat = _pirate(position), position.player, position.active
    own_die, pirate_die = chance.numbers
    cannons = player.fit.points(Gear.CANNON)
    won = beats(own_die + cannons, pirate_die + pirate.strength)
    position.tell(Fought(seat, pirate, own_die, cannons, pirate_die, won))
    if won:
        position.put(seat, victorious(player, pirate))
        open_picks(position, pirate.reward)
        take_card(position, pirate)
        if not ends_game(position):
            carry_on(position)
    elif (hit := targets(player, pirate)) and pirate.damage is Damage.MODULE:
        position.phase = Phase.LOSE
    else:
        _limp_home(position, *hit)


def _limp_home(position: Position, part: Gear | Module | None = None) -> None:
    if part is not None:
        before, seat = position.player, position.active
        position.put(seat, damaged(position.cards.numbers, before, part))
        position.tell(Damaged(seat, part, before.fit.level(part)))
        if any(spilt := minus(before.stock, position.player.stock)):
            position.tell(CargoLost(seat, spilt))
        if stranded := before.aboard - position.player.aboard:
            position.tell(GroupsLost(seat, stranded))
    land(position, Landing.DEFEATED)


def lose_refusal(position: Position, move: Step) -> Refusal | None:
    module = MODULE_BY_NAME[move.subject]
    return None if module in targets(position.player, _pirate(position)) else DoesNotFit(module, Fitting.UNBUILT)


def lose_moves(position: Position) -> list[Step]:
    return [step(Verb.LOSE, str(module)) for module in targets(position.player, _pirate(position))]


def lose(position: Position, move: Step) -> None:
    _limp_home(position, MODULE_BY_NAME[move.subject])
