"""Plain explanations of what lies on the table, with every sum itemised."""

from starfarers.engine.model.cards import CardSet, Numbers
from starfarers.engine.model.names import kind_name, listed, part_name, title_name
from starfarers.engine.model.orders import Order
from starfarers.engine.model.pieces import ASTRO, SCIENCE, Gear, Kind, Module, Part, Seat, Ship, Title, lots_in
from starfarers.engine.model.player import Player, speed
from starfarers.engine.rules.scoring import score
from starfarers.engine.rules.shipyard import orders_of
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.language import _
from starfarers.ui.kit import Tip
from starfarers.ui.kit.palette import ALERT
from starfarers.wording.hardware import effect, labelled, part_title, purpose
from starfarers.wording.markup import amount, coloured, mark, yellow_die
from starfarers.wording.stakes import source_name, sources_of
from starfarers.wording.stories import aim

Rows = tuple[tuple[str, str], ...]


def price_tag(numbers: Numbers, order: Order) -> str:
    lots = lots_in(order.cost(numbers))
    return "".join(mark(kind) * count if count < 4 else amount(count, kind) for count, kind in lots) or _("nothing")


def _orders(numbers: Numbers, part: Part) -> list[Order]:
    return [order for order in orders_of(numbers) if order.part is part]


def _cost_rows(numbers: Numbers, parts: list[Part]) -> Rows:
    return tuple(
        (part_title(part, order.level), price_tag(numbers, order)) for part in parts for order in _orders(numbers, part)
    )


def costs_tip(numbers: Numbers) -> Tip:
    first, second = (price_tag(numbers, order) for order in _orders(numbers, Module.LOGISTICS))
    point = f" (+{amount(1, 'victory')})" * numbers.holdings_score
    modules = ((_("Module I"), first), (_("Module II") + point, second))
    return Tip(_("Build costs"), rows=_cost_rows(numbers, [*Ship, *Gear]) + modules)


def part_tip(numbers: Numbers, seat: Seat, part: Part, level: int) -> Tip:
    if not isinstance(part, Module):
        return Tip(part_title(part, level), purpose(numbers, part), _cost_rows(numbers, [part]))
    rows = tuple(
        (
            labelled(part_title(part, order.level), effect(numbers, seat, part, order.level)),
            _("built") if order.level <= level else price_tag(numbers, order),
        )
        for order in _orders(numbers, part)
    )
    note = _("Level II is worth 1 victory point, and only one player can have it.")
    if not numbers.holdings_score:
        note = _("Only one player can have level II.") if len(rows) > 1 else _("It has no level II.")
    return Tip(part_title(part, level), f"{purpose(numbers, part)}\n{note}", rows)


def gear_tip(numbers: Numbers, seat: Seat, gear: Gear, levels: tuple[int, ...]) -> Tip:
    total = _("Speed: {sum}") if gear is Gear.BOOSTER else _("Combat: {sum}")
    die = _("yellow die") if gear is Gear.BOOSTER else _("blue die")
    sum_ = total.format(sum=" + ".join([die, *map(str, levels)]))
    return Tip(part_title(gear), f"{purpose(numbers, gear)}\n{coloured(sum_, '#f2f6ff')}", _cost_rows(numbers, [gear]))


def berth_tip(numbers: Numbers) -> Tip:
    return Tip(_("Free berth"), _("The hangar holds two ships of either kind."), _cost_rows(numbers, list(Ship)))


def dial_tip(cards: CardSet, kind: Kind, count: int, capacity: int) -> Tip:
    title = _("{count} of {capacity} {kind}").format(count=count, capacity=capacity, kind=kind_name(kind))
    text = _("Anything gained beyond what the bay holds is lost. Logistics makes the bays larger.")
    if kind is SCIENCE:
        numbers = cards.numbers
        uses = [part_name(order.part, order.level) for order in orders_of(numbers) if order.cost(numbers)[kind]]
        uses += [_("some of the council's cards")] * any(card.pay[kind] for card in cards.missions)
        text = _("Science is not a resource. It pays for {uses}.").format(uses=listed(uses) or _("nothing"))
    return Tip(f"{mark(kind)} {title}", text)


def astro_tip(count: int) -> Tip:
    return Tip(
        f"{mark(ASTRO)} {_('{count} Astro').format(count=count)}",
        _("Money, for deals and ransoms. There is no limit to it."),
    )


def speed_tip(player: Player, roll: int) -> Tip:
    text = _("The most cards that this flight may turn up.")
    rows = [(_("Yellow die"), yellow_die(roll) if roll else "?")]
    rows += [(part_title(Gear.BOOSTER, level), f"+{level}") for level in player.fit.boosters]
    return Tip(_("Speed"), text, (*rows, (_("Total"), str(speed(player.fit, roll)) if roll else "?")))


def score_rows(cards: CardSet, player: Player, rival: Player) -> Rows:
    points = score(cards, player, rival)
    return tuple((source_name(source), str(points[source])) for source in sources_of(cards))


def score_tip(cards: CardSet, player: Player, rival: Player) -> Tip:
    total = (_("Total"), amount(sum(score(cards, player, rival).values()), "victory"))
    return Tip(_("Victory points"), aim(cards), (*score_rows(cards, player, rival), total))


def title_tip(numbers: Numbers, title: Title, one_more_wins: bool | None = None) -> Tip:
    words = (
        _("1 victory point, for whoever has at least {points} friendship and more than the other player.")
        if title is Title.FRIEND
        else _("1 victory point, for whoever has at least {points} fame and more than the other player.")
    )
    if one_more_wins is not None:
        near = _("One more would win it.") if one_more_wins else _("One more would tie, and its holder would lose it.")
        words += f"\n{coloured(near, ALERT)}"
    return Tip(title_name(title), words.format(points=numbers.title_threshold))


def fame_tip(cards: CardSet, player: Player) -> Tip:
    rows = tuple(
        (str(won.name), amount(won.reward.fame, "fame")) for won in player.pirates + player.missions if won.reward.fame
    )
    words = (
        _("From beaten pirates and from missions. Click to look through them.")
        if scenario_of(cards).has_titles
        else _("From beaten pirates. Each scores 1. Click to look through them.")
    )
    return Tip(_("Fame"), words, rows[:16])


def friendship_tip(player: Player) -> Tip:
    rows = tuple((str(post.name), amount(post.friendship, "friendship")) for post in player.posts)
    return Tip(_("Friendship"), _("From trading posts."), rows[:16])
