"""What each part of the mothership is good for, with the numbers of the cards in play."""

from starfarers.engine.model.names import kind_name, part_name
from starfarers.engine.model.orders import Order
from starfarers.engine.model.pieces import COMMAND, LOGISTICS, ORE, SENSOR, TOP_LEVEL, TRADE, Gear, Module, Ship
from starfarers.engine.model.player import Fit, actions, capacities, forced_purchases, sensor_range
from starfarers.engine.model.position import Position
from starfarers.language import _


def _module_reason(position: Position, fit: Fit, module: Module) -> str:
    numbers, part = position.cards.numbers, part_name(module, fit.modules[module])
    for workshop in numbers.workshops:
        if workshop.module is module:
            return _("{part} makes {kind} whenever either player rolls its number").format(
                part=part, kind=kind_name(workshop.kind)
            )
    text, count = {
        LOGISTICS: (_("With {part} each bay holds {count}, for bigger deals"), capacities(numbers, fit)[ORE]),
        COMMAND: (_("{part} raises your actions in a flight to {count}"), actions(numbers, fit)),
        SENSOR: (_("{part} lets you sort the top {count} cards of every flight"), sensor_range(numbers, fit)),
        TRADE: (_("{part} lets you buy from your opponent, {count} a turn"), forced_purchases(numbers, fit)),
    }[module]
    return text.format(part=part, count=count)


def start_reason(position: Position, module: Module) -> str:
    return _module_reason(position, position.players[position.actor].fit.with_module(module, 1), module)


def part_reason(built: Position, order: Order) -> str:
    """`built` is the position with the order carried out."""
    part, fit = order.part, built.player.fit
    if isinstance(part, Module):
        if order.level == TOP_LEVEL:
            text = _("{part} is worth 1 victory point, and there is only one")
            return text.format(part=part_name(part, order.level))
        return _module_reason(built, fit, part)
    if part is Gear.BOOSTER:
        return _("Every flight will reach further: the die plus {count}").format(count=fit.points(part))
    if part is Gear.CANNON:
        return _("Cannon strength {count} beats more pirates, and each gives fame").format(count=fit.points(part))
    if part is Ship.COLONY:
        return _("The next colony that you reach will be a victory point")
    return _("A trade ship founds a post, for friendship and a deal every turn")
