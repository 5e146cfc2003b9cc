"""What each part of the mothership is good for, with the numbers of the cards in play."""

from starfarers.engine.model.names import kind_name, part_name
from starfarers.engine.model.orders import Order
from starfarers.engine.model.pieces import (
    ANALYSIS,
    COMMAND,
    ENTERTAINMENT,
    LOGISTICS,
    ORE,
    PASSENGER,
    SENSOR,
    TRADE,
    Gear,
    Module,
    Ship,
)
from starfarers.engine.model.player import Fit, actions, cabins, capacities, forced_purchases, sensor_range
from starfarers.engine.model.position import Position
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.language import _


def _module_reason(position: Position, fit: Fit, module: Module) -> str:
    numbers, level = position.cards.numbers, fit.modules[module]
    part = part_name(module, level)
    for workshop in numbers.workshops:
        if workshop.module is module and workshop.faces[position.actor][level]:
            words = _("{part} makes {kind} whenever either player rolls its number")
            return words.format(part=part, kind=kind_name(workshop.kind))
    if module is ANALYSIS:
        return _("{part} turns every lost planet that you reach into science").format(part=part)
    if module is ENTERTAINMENT:
        return _("{part} makes your colonies produce twice on some rolls").format(part=part)
    words, count_for = {
        LOGISTICS: (_("With {part} each bay holds {count}, for bigger deals"), lambda *ship: capacities(*ship)[ORE]),
        COMMAND: (_("{part} raises your actions in a flight to {count}"), actions),
        SENSOR: (_("{part} lets you sort the top {count} cards of every flight"), sensor_range),
        TRADE: (_("{part} lets you buy from your opponent, {count} a turn"), forced_purchases),
        PASSENGER: (_("With this passenger module you can carry {count} groups"), cabins),
    }.get(module, ("", lambda *ship: 0))
    if (count := count_for(numbers, fit)) > count_for(numbers, fit.with_module(module, level - 1)):
        return words.format(part=part, count=count)
    return _("{part} does nothing by itself with these cards, but it is the way to level II").format(part=part)


def start_reason(position: Position, module: Module) -> str:
    return _module_reason(position, position.players[position.actor].fit.with_module(module, 1), module)


def part_reason(built: Position, order: Order) -> str:
    """`built` is the position with the order carried out."""
    part, fit, numbers = order.part, built.player.fit, built.cards.numbers
    if order.scores(numbers):
        return _("{part} is worth 1 victory point, and there is only one").format(part=part_name(part, order.level))
    if isinstance(part, Module):
        return _module_reason(built, fit, part)
    if part is Gear.BOOSTER:
        return _("Every flight will reach further: the die plus {count}").format(count=fit.points(part))
    if part is Gear.CANNON:
        return _("Cannon strength {count} wins more fights, and their rewards").format(count=fit.points(part))
    if part is Ship.COLONY and numbers.holdings_score:
        return _("The next colony that you reach will be a victory point")
    if part is Ship.COLONY:
        return _("The next colony that you reach will add to your production")
    if scenario_of(built.cards).has_titles:
        return _("A trade ship founds a post, for friendship and a deal every turn")
    return _("A trade ship founds a post, for a deal every turn")
