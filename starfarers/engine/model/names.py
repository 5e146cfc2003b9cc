"""What the game calls its things, in the current language."""

from starfarers.engine.model.pieces import PASSENGER, Gear, Kind, Module, Part, Seat, Ship, Stock, Title, lots_in
from starfarers.language import N_, _, pgettext

_KINDS = (N_("ore"), N_("fuel"), N_("food"), N_("carbon"), N_("goods"), N_("science"), N_("Astro"))
_SECTORS = (N_("Aurora"), N_("Cinder"), N_("Drift"), N_("Veil"))
_HARDWARE = {
    Ship.COLONY: N_("colony ship"),
    Ship.TRADE: N_("trade ship"),
    Gear.BOOSTER: N_("booster"),
    Gear.CANNON: N_("cannon"),
}
NUMERALS = ("", "I", "II")


def kind_name(kind: Kind) -> str:
    return _(_KINDS[kind])


def seat_name(seat: Seat) -> str:
    return _("Sun") if seat else _("Moon")


def sector_name(sector: int) -> str:
    return _(_SECTORS[sector])


def title_name(title: Title) -> str:
    return _("Friend of the People") if title is Title.FRIEND else _("Hero of the People")


def module_name(module: Module) -> str:
    return (
        pgettext("module", "Logistics"),
        pgettext("module", "Command"),
        pgettext("module", "Sensor"),
        pgettext("module", "Trade"),
        pgettext("module", "Science"),
        pgettext("module", "Production"),
        pgettext("module", "Analysis"),
        pgettext("module", "Passenger"),
        pgettext("module", "Entertainment"),
    )[module]


def part_name(part: Part, level: int = 0) -> str:
    """Such as "Command II" or "booster I". Ships and passenger modules have no level."""
    name = module_name(part) if isinstance(part, Module) else _(_HARDWARE[part])
    if not level or isinstance(part, Ship) or part is PASSENGER:
        return name
    return _("{part} {numeral}").format(part=name, numeral=NUMERALS[level])


def a_part_name(part: Part, level: int) -> str:
    """As a sentence has it: "Command II", but "a booster I"."""
    name = _("a passenger module") if part is PASSENGER else part_name(part, level)
    return name if isinstance(part, Module) else _("a {part}").format(part=name)


def listed(items: list[str]) -> str:
    """Joins as in "a, b and c"."""
    if len(items) < 2:
        return "".join(items)
    return _("{most} and {last}").format(most=pgettext("list", ", ").join(items[:-1]), last=items[-1])


def lots_name(stock: Stock) -> str:
    return listed([_("{count} {kind}").format(count=count, kind=kind_name(kind)) for count, kind in lots_in(stock)])
