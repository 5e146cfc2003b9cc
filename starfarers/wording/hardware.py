"""What the parts of a mothership do."""

from starfarers.engine.model.cards import ByLevel, Numbers
from starfarers.engine.model.names import kind_name, part_name
from starfarers.engine.model.pieces import Gear, Module, Part, Seat, Ship
from starfarers.language import _, ngettext, pgettext


def sentence(text: object) -> str:
    """With a capital first letter."""
    words = str(text)
    return words[:1].upper() + words[1:]


def labelled(name: str, words: str) -> str:
    return _("{name}: {words}").format(name=name, words=words)


def part_title(part: Part, level: int = 0) -> str:
    return sentence(part_name(part, level))


def pod_name(module: Module) -> str:
    """As short as its bay on the mothership needs it."""
    return (
        pgettext("pod", "Logistics"),
        pgettext("pod", "Command"),
        pgettext("pod", "Sensor"),
        pgettext("pod", "Trade"),
        pgettext("pod", "Science"),
        pgettext("pod", "Production"),
        pgettext("pod", "Analysis"),
        pgettext("pod", "Passenger"),
        pgettext("pod", "Entertain"),
    )[module]


def working_faces(numbers: Numbers, seat: Seat, module: Module, level: int) -> tuple[int, ...]:
    if module is Module.ENTERTAINMENT:
        return numbers.encore_faces[level]
    return next((shop.faces[seat][level] for shop in numbers.workshops if shop.module is module), ())


def _by_level(numbers: Numbers, part: Part) -> ByLevel:
    """Empty for a part that has no such number."""
    tables: dict[Part, ByLevel] = {
        Module.LOGISTICS: numbers.bay_size,
        Module.COMMAND: numbers.actions,
        Module.SENSOR: numbers.sensor_range,
        Module.TRADE: numbers.forced_purchases,
    }
    return tables.get(part, ())


def effect(numbers: Numbers, seat: Seat, part: Part, level: int) -> str:
    """A few words on what the part does at that level."""
    if level and (values := _by_level(numbers, part)) and values[level] == values[0]:
        return _("No effect")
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
        case Module.ANALYSIS:
            return _("Science at lost planets")
        case Module.PASSENGER:
            return ngettext("Holds {count} group", "Holds {count} groups", numbers.cabin_size).format(
                count=numbers.cabin_size
            )
        case Module.ENTERTAINMENT:
            return _("Twice on a {faces}").format(faces=_(" or ").join(map(str, numbers.encore_faces[level])))
    shop = next(shop for shop in numbers.workshops if shop.module is part)
    faces = _(" or ").join(map(str, shop.faces[seat][level]))
    return (
        sentence(_("{kind} on a {faces}").format(kind=kind_name(shop.kind), faces=faces))
        if faces
        else _("Makes nothing")
    )


def purpose(numbers: Numbers, part: Part) -> str:
    if len(set(_by_level(numbers, part))) == 1:
        return _("With these cards, it changes nothing in play.")
    match part:
        case Ship.COLONY if not numbers.holdings_score:
            return _("Give it up at a colony card to settle there, for a resource when its number is rolled.")
        case Ship.TRADE if not numbers.holdings_score:
            return _("Give it up at a card marked T to found a trading post, for its deal after every flight.")
        case Module.ANALYSIS:
            return _("Lets you spend an action at a lost planet to gain science, which pays for traces.")
        case Module.PASSENGER:
            return _("Carries refugees. Each is built by itself and takes a bay. Without one, you can rescue nobody.")
        case Module.ENTERTAINMENT:
            return _("Your colonies produce twice in a row when either player rolls its number.")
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
            return _("Gives more actions in a flight, so that you can use more of its cards.")
        case Module.SENSOR:
            return _("Shows you the top cards of a sector in private. Put each back on top or at the bottom.")
        case Module.TRADE:
            words = _("After each flight, buy a resource from the other player for {price} Astro. They cannot refuse.")
            return words.format(price=numbers.forced_price)
    kind = next(shop.kind for shop in numbers.workshops if shop.module is part)
    return _("Makes 1 {kind} whenever either player rolls its number.").format(kind=kind_name(kind))
