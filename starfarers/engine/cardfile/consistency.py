"""Checks across a card file's values: that they fit each other and make a game that can be finished."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby

from starfarers.engine.cardfile.card_types import CARD_TYPES, Row, kinds_in
from starfarers.engine.cardfile.faults import Faults, quoted, suggesting
from starfarers.engine.cardfile.schema import MOST_GEAR_POINTS
from starfarers.engine.cardfile.tree import Node
from starfarers.engine.model.pieces import (
    ASTRO,
    BERTHS,
    DIALS,
    RESOURCES,
    SCIENCE,
    SEATS,
    SECTORS,
    USUAL_MODULES,
)
from starfarers.language import _

Place = tuple[str | int, ...]
Findings = Iterator[tuple[Place, str]]

HOMES = ("moon_home", "sun_home")
MOST_ITEMS_ON_A_CARD = 3
MOST_KINDS_IN_A_COST = 4


def check_sense(data: Row, tree: Node, faults: Faults) -> None:
    values_missing = bool(faults.found)

    def run(check: Callable[..., Findings], within: Place = (), *row: Row) -> None:
        try:
            for place, cause in check(data, *row):
                faults.add(tree.line_of(*within, *place), cause)
        except KeyError:
            # A value that is at fault has been reported and left out, and what rests on it cannot be judged.
            if not values_missing:
                raise

    for check in (_ids, _homes, _sectors, _reserve, _flight, _ships, _start_stock, _levels, _costs, _council, _victory):
        run(check)
    for section, checks in (("cards", (_market, _reward)), ("missions", (_planet, _demand, _reward))):
        for number, row in enumerate(data.get(section, [])):
            for row_check in checks:
                run(row_check, (section, number), row)


def _of_type(data: Row, kind: str) -> dict[str, Row]:
    """A card whose type is at fault has the benefit of the doubt."""
    return {row["id"]: row for row in data["cards"] if row.get("type", kind) == kind}


def _in_play(data: Row) -> list[Row]:
    homes = [data["start"][key] for key in HOMES]
    return [row for row in data["cards"] if row["id"] not in homes]


def _can_be_taken(row: Row) -> bool:
    return CARD_TYPES[row["type"]].taken(row)


def _ids(data: Row) -> Findings:
    seen = set()
    for section in ("cards", "missions"):
        for number, row in enumerate(data.get(section, [])):
            if "id" in row and row["id"] in seen:
                yield (section, number, "id"), _("the id {id} is used twice").format(id=quoted(row["id"]))
            seen.add(row.get("id"))


def _homes(data: Row) -> Findings:
    colonies, start = _of_type(data, "colony"), data["start"]
    for key in HOMES:
        if start[key] not in colonies:
            cause = _("there is no colony {id} to be a home").format(id=quoted(start[key]))
            yield ("start", key), suggesting(cause, start[key], colonies)
        elif colonies[start[key]]["tier"] != 0:
            yield ("start", key), _("the home {id} must be of tier 0").format(id=quoted(start[key]))
    if start["moon_home"] == start["sun_home"]:
        yield ("start", "sun_home"), _("Moon and Sun cannot share a home")


def _sectors(data: Row) -> Findings:
    count, size = sum(row["tier"] == 0 for row in data["cards"]), data["rules"]["sector_size"]
    needed = SECTORS * size + len(HOMES)
    if count != needed:
        cause = _("the sectors of {size} and the two homes need {needed} cards of tier 0, but there are {count}")
        yield ("cards",), cause.format(size=size, needed=needed, count=count)


def _reserve(data: Row) -> Findings:
    cards = _in_play(data)
    taken, reserve = sum(map(_can_be_taken, cards)), sum(row["tier"] > 0 for row in cards)
    if reserve < taken:
        cause = _(
            "the reserve could run out: {taken} cards can be taken, but only {reserve} are of tier 1 or more;"
            " add lost planets"
        )
        yield ("cards",), cause.format(taken=taken, reserve=reserve)


def _flight(data: Row) -> Findings:
    rules = data["rules"]
    speed = max(rules["yellow_die"]) + MOST_GEAR_POINTS
    if rules["sector_size"] <= speed:
        yield ("rules", "sector_size"), _("sector_size must be above the greatest speed, {speed}").format(speed=speed)
    if data["modules"]["sensor"][0]:
        yield ("modules", "sensor"), _("an unbuilt Sensor must see 0 cards")


def _ships(data: Row) -> Findings:
    if data["start"]["colony_ships"] + data["start"]["trade_ships"] > BERTHS:
        yield ("start", "colony_ships"), _("the hangar holds {count} ships in all").format(count=BERTHS)


def _levels(data: Row) -> Findings:
    for module in ("logistics", "command", "sensor", "trade"):
        if (values := data["modules"].get(module, [])) != sorted(values):
            yield ("modules", module), _("the numbers of {key} must not fall as the level rises").format(key=module)


def _beyond_room(data: Row, key: str, stock: Mapping[str, int], logistics: int) -> Iterator[str]:
    for kind in DIALS:
        room = data["rules"]["lab_size"] if kind is SCIENCE else data["modules"]["logistics"][logistics]
        if (count := stock.get(str(kind), 0)) > room:
            cause = _("{key} asks for {count} {kind}, but the mothership has room for only {room} by then")
            yield cause.format(key=key, count=count, kind=kind, room=room)


def _start_stock(data: Row) -> Findings:
    for cause in _beyond_room(data, "stock", data["start"]["stock"], 0):
        yield ("start", "stock"), cause


def _costs(data: Row) -> Findings:
    for key, cost in data["costs"].items():
        if not 1 <= len(cost) <= MOST_KINDS_IN_A_COST:
            cause = _("{key} must cost from 1 to {most} kinds of thing")
            yield ("costs", key), cause.format(key=key, most=MOST_KINDS_IN_A_COST)
        # Logistics is itself a module, so its cost must fit the bays of the level below.
        for cause in _beyond_room(data, key, cost, {"module_1": 0, "module_2": 1}.get(key, 2)):
            yield ("costs", key), cause
    on_sale = {str(ASTRO)} | {
        str(kind)
        for row in _of_type(data, "market").values()
        if row["tier"] == 0 and row["deal"] in ("buy", "both")
        for kind in kinds_in(row["wares"])
    }
    for kind in sorted({kind for cost in data["costs"].values() for kind in cost} - on_sale):
        yield ("cards",), _("building takes {kind}, but no market of tier 0 offers it").format(kind=kind)
    if not any(row["tier"] == 0 and row["deal"] in ("sell", "both") for row in _of_type(data, "market").values()):
        yield ("cards",), _("no market of tier 0 takes anything, so nobody could earn Astro")


def _council(data: Row) -> Findings:
    count, shown = len(data["missions"]), data["rules"]["open_missions"]
    if count < shown:
        cause = _("{shown} missions lie face up, but there are only {count}")
        yield ("missions",), cause.format(shown=shown, count=count)


def _within_reach(data: Row) -> list[Row]:
    """The cards that can come into a sector: a reserve card comes only when another is taken."""
    reached: list[Row] = []
    for tier, rows in groupby(sorted(_in_play(data), key=lambda row: row["tier"]), lambda row: row["tier"]):
        if tier and sum(map(_can_be_taken, reached)) <= sum(row["tier"] > 0 for row in reached):
            break
        reached += rows
    return reached


def _victory(data: Row) -> Findings:
    """There are no draws, so the points must be too many for the players to share without either winning."""
    rules, cards = data["rules"], _within_reach(data)
    rewards = [row["reward"] for row in cards if row["type"] == "pirate"] + [row["reward"] for row in data["missions"]]
    fame = sum(reward["fame"] for reward in rewards)
    friendship = sum(row["friendship"] for row in cards if row["type"] == "market")
    points = (
        len(SEATS)
        + len(USUAL_MODULES)
        + sum(row["type"] == "colony" for row in cards)
        + sum(reward["vp"] for reward in rewards)
        + sum(total >= rules["title_threshold"] for total in (fame, friendship))
    )
    if rules["victory_points"] > (most := (points + 1) // 2):
        cause = _(
            "victory_points can be {most} at most: the players could share the {points} points within reach"
            " and nobody win; add colonies or rewards"
        )
        yield ("rules", "victory_points"), cause.format(most=most, points=points)


def _market(data: Row, row: Row) -> Findings:
    if row["type"] != "market":
        return
    if row["deal"] == "none":
        if not row["friendship"]:
            yield (
                ("deal",),
                _("{id} has neither a deal nor friendship points; make it a lost planet").format(id=row["id"]),
            )
        return
    for key in ("wares", "price"):
        if not row[key]:
            yield (key,), _("{key} lacks the key {name}").format(key=row["id"], name=quoted(key))
    if len(kinds_in(row["wares"])) > 1 and row["limit"] is None:
        yield ("wares",), _("{id} trades in several kinds, so it needs a limit").format(id=row["id"])


def _reward(data: Row, row: Row) -> Findings:
    reward = row.get("reward") or {}
    if len(set(reward.get("barred", []))) == len(RESOURCES):
        yield ("reward", "barred"), _("the reward of {id} bars every resource").format(id=row["id"])
    if sum(bool(reward.get(key)) for key in ("astro", "fame", "vp", "picks")) > MOST_ITEMS_ON_A_CARD:
        cause = _("the card {id} has room to show {most} kinds of reward")
        yield ("reward",), cause.format(id=row["id"], most=MOST_ITEMS_ON_A_CARD)


def _planet(data: Row, row: Row) -> Findings:
    if row["planet"] not in (planets := _of_type(data, "mission_planet")):
        cause = _("there is no mission planet {id}").format(id=quoted(row["planet"]))
        yield ("planet",), suggesting(cause, row["planet"], planets)


def _demand(data: Row, row: Row) -> Findings:
    if len(row["pay"]) + len(row["have"]) > MOST_ITEMS_ON_A_CARD:
        cause = _("the card {id} has room to show {most} things to pay or have")
        yield ("pay",), cause.format(id=row["id"], most=MOST_ITEMS_ON_A_CARD)
    for cause in _beyond_room(data, row["id"], row["pay"], 2):
        yield ("pay",), cause
