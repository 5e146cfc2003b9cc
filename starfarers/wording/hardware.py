"""What the parts of a mothership do."""

from starfarers.engine.model.cards import Numbers
from starfarers.engine.model.names import kind_name, part_name
from starfarers.engine.model.pieces import Gear, Module, Part, Seat, Ship
from starfarers.language import _, ngettext


def sentence(text: object) -> str:
    """With a capital first letter."""
    words = str(text)
    return words[:1].upper() + words[1:]


def labelled(name: str, words: str) -> str:
    return _("{name}: {words}").format(name=name, words=words)


def part_title(part: Part, level: int = 0) -> str:
    return sentence(part_name(part, level))


def working_faces(numbers: Numbers, seat: Seat, module: Module, level: int) -> tuple[int, ...]:
    return next((shop.faces[seat][level] for shop in numbers.workshops if shop.module is module), ())


def effect(numbers: Numbers, seat: Seat, part: Part, level: int) -> str:
    """A few words on what the part does at that level."""
    match part:
        case Ship.COLONY:
            return _("Settles a colony")
        case Ship.TRADE:
            return _("Founds a trading post")
        case Gear.BOOSTER:
            return _("Speed +1")
        case Gear.CANNON:
            return _("Combat +1")
        case Module.LOGISTICS:
            return _("Each bay holds {count}").format(count=numbers.bay_size[level])
        case Module.COMMAND:
            count = numbers.actions[level]
            return ngettext("{count} action a flight", "{count} actions a flight", count).format(count=count)
        case Module.SENSOR:
            count = numbers.sensor_range[level]
            return ngettext("See and sort {count} card", "See and sort {count} cards", count).format(count=count)
        case Module.TRADE:
            count = numbers.forced_purchases[level]
            return ngettext("{count} forced purchase", "{count} forced purchases", count).format(count=count)
    shop = next(shop for shop in numbers.workshops if shop.module is part)
    faces = _(" or ").join(map(str, shop.faces[seat][level]))
    return (
        sentence(_("{kind} on a {faces}").format(kind=kind_name(shop.kind), faces=faces))
        if faces
        else _("Makes nothing")
    )


def purpose(numbers: Numbers, part: Part) -> str:
    match part:
        case Ship.COLONY:
            return _(
                "Give it up at a colony card to settle there: 1 victory point, and a resource when its number is "
                "rolled."
            )
        case Ship.TRADE:
            return _(
                "Give it up at a card marked T to found a trading post: friendship, and its deal after every flight."
            )
        case Gear.BOOSTER:
            return _("Each booster point lets a flight turn up one more card. Level II counts 2.")
        case Gear.CANNON:
            return _("Each cannon point adds 1 to your blue die against pirates. Level II counts 2.")
        case Module.LOGISTICS:
            return _("Makes all five bays larger, so that you can buy more at a good price.")
        case Module.COMMAND:
            return _("Gives more actions in a flight: more deals, colonies, posts and missions.")
        case Module.SENSOR:
            return _("Shows you the top cards of a sector in private. Put each back on top or at the bottom.")
        case Module.TRADE:
            words = _("After each flight, buy a resource from the other player for {price} Astro. They cannot refuse.")
            return words.format(price=numbers.forced_price)
    kind = next(shop.kind for shop in numbers.workshops if shop.module is part)
    return _("Makes 1 {kind} whenever either player rolls its number.").format(kind=kind_name(kind))
