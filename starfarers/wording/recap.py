"""A turn in a line or two: what was done in flight, and what after it, in the order in which it began."""

from collections.abc import Sequence
from functools import reduce

from starfarers.engine.model import events as told
from starfarers.engine.model.cards import Creature, Trace
from starfarers.engine.model.names import a_part_name, listed, sector_name, title_name
from starfarers.engine.model.pieces import ASTRO, UNITS, Gear, Module, Ship, plus
from starfarers.language import _, ngettext, pgettext
from starfarers.wording.address import Names, about
from starfarers.wording.markup import amount, astro, lots

_MOST_PARTS = 3
_SUMMED = told.Built, told.Forced, told.Boarded, told.Assembled, told.Answered


def _scoring(words: str, points: int) -> str:
    return _("{deed} (+{points})").format(deed=words, points=amount(points, "victory")) if points else words


def _traded(deals: list[told.Dealt]) -> str:
    """Purchases only, or sales only."""
    *wares, money = map(abs, reduce(plus, [deal.change for deal in deals]))
    words = _("sold {lots} for {price}") if deals[0].change[ASTRO] > 0 else _("bought {lots} for {price}")
    return words.format(lots=lots((*wares, 0)), price=astro(money))


def _swapped(swaps: list[told.Answered]) -> str:
    gives, gets = reduce(plus, [swap.gives for swap in swaps]), reduce(plus, [swap.gets for swap in swaps])
    return _("swapped {gives} for {gets}").format(gives=lots(gives), gets=lots(gets))


def _points(event: told.Event) -> int:
    """What it scored, where its own words do not say."""
    match event:
        case told.Colonized() | told.Built():
            return event.scores
        case told.TitleGained() | told.MissionCompleted(mission=Trace()):
            return 1
        case told.Assembled():
            return event.stage == event.part.stages
    return 0


def _built(builds: list[told.Built]) -> str:
    """A long list keeps its victory points and counts the rest."""
    parts = [a_part_name(event.order.part, event.order.level) for event in builds]
    if len(parts) > 1 and len(set(parts)) == 1 and not isinstance(part := builds[0].order.part, Module):
        words = {
            Ship.COLONY: _("{count} colony ships"),
            Ship.TRADE: _("{count} trade ships"),
            Gear.BOOSTER: _("{count} boosters"),
            Gear.CANNON: _("{count} cannons"),
        }[part]
        parts = [words.format(count=len(parts))]
    elif len(parts) > _MOST_PARTS:
        named = [a_part_name(event.order.part, event.order.level) for event in builds if event.scores]
        named = named[: _MOST_PARTS - 1] or parts[:1]
        parts = [*named, _("{count} more parts").format(count=len(parts) - len(named))]
    return _("built {parts}").format(parts=listed(parts))


def _ferried(alike: Sequence[told.Event]) -> str:
    groups = sum(event.groups for event in alike if isinstance(event, told.Boarded | told.Unloaded | told.GroupsLost))
    words = {told.Boarded: _("took {lots} aboard"), told.Unloaded: _("saved {lots}"), told.GroupsLost: _("lost {lots}")}
    return words[type(alike[0])].format(lots=amount(groups, "group"))


def _deed(alike: Sequence[told.Event], names: Names) -> str:
    """What some events of one kind come to. Empty for those that a recap leaves out."""
    count, first = len(alike), alike[0]
    rival = names[first.seat.rival]
    match first:
        case told.Built():
            return _built([event for event in alike if isinstance(event, told.Built)])
        case told.Forced():
            sold = reduce(plus, [UNITS[event.kind] for event in alike if isinstance(event, told.Forced)])
            words = about(rival, _("forced {rival} to sell {lots}"), _("forced you to sell {lots}"))
            return words.format(rival=rival, lots=lots(sold))
        case told.MissionCompleted(mission=Creature()):
            return _("destroyed the creature")
        case told.MissionCompleted(mission=Trace()):
            words = ngettext("found a trace", "found {count} traces", count)
        case told.Analyzed():
            words = ngettext("analysed a planet", "analysed {count} planets", count)
        case told.Boarded() | told.Unloaded() | told.GroupsLost():
            return _ferried(alike)
        case told.Assembled() if isinstance(last := alike[-1], told.Assembled):
            words = _("finished “{card}”") if last.stage == last.part.stages else _("brought “{card}” to stage {stage}")
            return words.format(card=last.part.name, stage=last.stage)
        case told.MissionCompleted(mission=mission) if mission.reward.vp:
            words = _("completed “{card}” for {prize}")
            return words.format(card=mission.name, prize=amount(mission.reward.vp, "victory"))
        case told.TitleGained():
            return _("became {title}").format(title=title_name(first.title))
        case told.TitleLost():
            words = about(names[first.seat], _("cost {name} the title {title}"), _("cost you the title {title}"))
            return words.format(name=names[first.seat], title=title_name(first.title))
        case told.Damaged():
            return _("took damage")
        case told.Fought(won=False):
            return _("lost to a pirate")
        case told.Colonized():
            words = ngettext("settled a colony", "settled {count} colonies", count)
        case told.Founded():
            words = ngettext("founded a post", "founded {count} posts", count)
        case told.MissionCompleted():
            words = ngettext("completed a mission", "completed {count} missions", count)
        case told.Fought():
            words = ngettext("beat a pirate", "beat {count} pirates", count)
        case told.RansomPaid():
            words = ngettext("paid a ransom", "paid {count} ransoms", count)
        case told.Dealt():
            return _traded([event for event in alike if isinstance(event, told.Dealt)])
        case told.Answered(accepted=True):
            return _swapped([event for event in alike if isinstance(event, told.Answered)])
        case _:
            return ""
    return words.format(count=count)


def _group(event: told.Event, deed: str) -> object:
    if isinstance(event, told.Dealt):
        return event.change[ASTRO] > 0
    return type(event) if isinstance(event, _SUMMED) else deed


def _deeds(events: Sequence[told.Event], names: Names) -> str:
    groups: dict[object, list[told.Event]] = {}
    for event in events:
        if deed := _deed([event], names):
            groups.setdefault(_group(event, deed), []).append(event)
    deeds = [_scoring(_deed(alike, names), sum(map(_points, alike))) for alike in groups.values()]
    return pgettext("deeds", ", ").join(deeds)


def recap(events: Sequence[told.Event], names: Names) -> str:
    flown = next((event for event in events if isinstance(event, told.TookOff)), None)
    if flown is None:
        return ""
    ashore = next((at for at, event in enumerate(events) if _after_flight(event)), len(events))
    deeds, later = _deeds(events[:ashore], names), _deeds(events[ashore:], names)
    if deeds:
        words = (
            _("{name} flew to {sector}: {deeds}. After landing: {later}.")
            if later
            else _("{name} flew to {sector}: {deeds}.")
        )
    else:
        words = (
            _("{name} flew through {sector}. After landing: {later}.")
            if later
            else _("{name} flew through {sector} and did nothing.")
        )
    return words.format(name=names[flown.seat], sector=sector_name(flown.sector), deeds=deeds, later=later)


def _after_flight(event: told.Event) -> bool:
    return isinstance(event, told.Built | told.Forced | told.Answered | told.Assembled) or (
        isinstance(event, told.Dealt) and event.at_post
    )
