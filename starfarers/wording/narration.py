"""Events as sentences: the lines of the log, all in the past tense, and notes on a flight's cards."""

from collections.abc import Callable, Iterable
from functools import partial

from starfarers.engine.model import events as told
from starfarers.engine.model.cards import (
    Call,
    Colony,
    CouncilCard,
    Creature,
    FaceDown,
    Impact,
    Mission,
    Sighting,
    StationPart,
    Trace,
)
from starfarers.engine.model.names import a_part_name, part_name, sector_name, title_name
from starfarers.engine.model.pieces import ASTRO, PASSENGER, SCIENCE, Stock
from starfarers.language import _
from starfarers.wording.address import Names, about
from starfarers.wording.card_text import text_of
from starfarers.wording.markup import amount, astro, glyph, lots, prize, yellow_die
from starfarers.wording.stakes import USUAL_STAKES, Stakes

Say = Callable[..., str]
"""Fills in a sentence. It already knows {name} and {rival}."""


def turn_name(turn: int) -> str:
    return _("Turn {number}").format(number=turn) if turn else _("Set-up")


def narrate(event: told.Event, names: Names, forgetful: bool = False, stakes: Stakes = USUAL_STAKES) -> str:
    """Empty where there is nothing to say. It never names a Sensor's card. `forgetful` keeps quiet about sectors."""
    if forgetful and isinstance(event, told.CardRevealed | told.Refilled):
        return ""
    if forgetful and isinstance(event, told.TookOff):
        return _("{name} took off at speed {speed}").format(name=names[event.seat], speed=event.speed)
    say = partial(str.format, name=names[event.seat], rival=names[event.seat.rival])
    return (
        _in_scenario(event, say)
        or _before_flight(event, say)
        or _in_flight(event, say, stakes)
        or _at_pirate(event, say, stakes)
        or _after_flight(event, say, names[event.seat.rival])
    )


def _wares(change: Stock) -> Stock:
    return (*map(abs, change[:ASTRO]), 0)


def _is_purchase(change: Stock) -> bool:
    return sum(change[:ASTRO]) > 0


def _posted(card: CouncilCard) -> str:
    match card:
        case Impact():
            return _("The asteroid struck")
        case StationPart():
            return _("New part to assemble: “{card}”").format(card=card.name)
        case Call():
            words = _("New call from {planet}: “{card}”")
        case Creature():
            words = _("The creature appeared at {planet}")
        case Trace():
            words = _("New trace at {planet}: “{card}”")
        case Mission():
            words = _("New mission for {planet}: “{card}”")
    return words.format(card=card.name, planet=card.planet.name)


def _in_scenario(event: told.Event, say: Say) -> str:
    match event:
        case told.Omitted():
            return say(_("{name} left out a module: {part}"), part=part_name(event.module))
        case told.Analyzed(anomaly=card):
            return say(
                _("{name} analysed {card} and gained {prize}"), card=card.name, prize=amount(card.science, SCIENCE)
            )
        case told.MissionCompleted(mission=Creature()):
            return say(_("{name} destroyed the creature"))
        case told.Boarded(call=call):
            return say(
                _("{name} took {lots} aboard at {card}"), lots=amount(event.groups, "group"), card=call.planet.name
            )
        case told.Unloaded():
            return say(_("{name} saved {lots} at {card}"), lots=amount(event.groups, "group"), card=event.haven.name)
        case told.Damaged() if event.part is PASSENGER:
            return say(_("{name} lost a passenger module"))
        case told.GroupsLost():
            return say(_("{name} lost {lots} that no longer fit"), lots=amount(event.groups, "group"))
        case told.Assembled(part=part):
            words = (
                _("{name} paid {lots} to finish “{card}” and gained {prize}")
                if event.stage == part.stages
                else _("{name} paid {lots} for stage {stage} of {stages} of “{card}”")
            )
            return say(
                words,
                lots=lots(part.pay),
                card=part.name,
                stage=event.stage,
                stages=part.stages,
                prize=amount(1, "victory"),
            )
    return ""


def _before_flight(event: told.Event, say: Say) -> str:
    match event:
        case told.Started():
            return say(_("{name} started with {part}"), part=part_name(event.module, 1))
        case told.Rolled():
            return say(_("{name} rolled {die}"), die=yellow_die(event.face))
        case told.Produced(source=source):
            words = (
                _("{name} gained {lots} from {source}")
                if event.kept
                else _("{name} had no room for {lots} from {source}")
            )
            origin = (
                source.name if isinstance(source, Colony) else _("the {part} module").format(part=part_name(source))
            )
            return say(words, lots=amount(1, event.kind), source=origin)
        case told.TookOff():
            return say(
                _("{name} flew to {sector} at speed {speed}"), sector=sector_name(event.sector), speed=event.speed
            )
        case told.PutBack():
            return say(
                _("{name} put a card on top with the Sensor")
                if event.on_top
                else _("{name} put a card at the bottom with the Sensor")
            )
    return ""


def _in_flight(event: told.Event, say: Say, stakes: Stakes) -> str:
    match event:
        case told.CardRevealed(card=FaceDown(ransom=ransom)):
            return say(_("{name} met a pirate who demanded {lots}"), lots=astro(ransom))
        case told.CardRevealed(card=card) if not isinstance(card, FaceDown):
            return say(_("{name} reached {card} ({signs})"), card=card.name, signs=text_of(card, stakes).short_formula)
        case told.Dealt(change=change):
            words = (
                _("{name} bought {lots} at {card} for {price}")
                if _is_purchase(change)
                else _("{name} sold {lots} at {card} for {price}")
            )
            return say(words, lots=lots(_wares(change)), card=event.market.name, price=astro(abs(change[ASTRO])))
        case told.Colonized(scores=False):
            return say(_("{name} settled {card}"), card=event.colony.name)
        case told.Founded() if not stakes.friendship:
            return say(_("{name} founded a post at {card}"), card=event.post.name)
        case told.Colonized():
            return say(
                _("{name} settled {card} and gained {prize}"), card=event.colony.name, prize=amount(1, "victory")
            )
        case told.Founded(post=post):
            return say(
                _("{name} founded a post at {card} and gained {prize}"),
                card=post.name,
                prize=amount(post.friendship, "friendship"),
            )
        case told.MissionCompleted(mission=mission):
            words = (
                _("{name} paid {lots} for “{card}” and gained {prize}")
                if any(mission.pay)
                else _("{name} completed “{card}” and gained {prize}")
            )
            return say(words, card=mission.name, lots=lots(mission.pay), prize=prize(mission.reward) or _("nothing"))
        case told.MissionPosted(mission=mission):
            return _posted(mission)
        case told.Picked():
            return say(_("{name} picked {lots}"), lots=amount(1, event.kind))
        case told.PicksLost():
            return say(_("{name} had no room for {lots}"), lots=amount(event.count, "any-resource"))
        case told.Refilled(card=card):
            return say(
                _("{card} ({signs}) took its place in the sector"),
                card=card.name,
                signs=text_of(card, stakes).short_formula,
            )
        case told.Landed(why=told.Landing.CHOSEN):
            return say(_("{name} ended the flight"))
        case told.Landed(why=told.Landing.OUT_OF_ACTIONS):
            return say(_("{name} spent the last action, and the flight ended"))
        case told.Landed():
            return say(_("{name} lost the fight, and the flight ended"))
    return ""


def _at_pirate(event: told.Event, say: Say, stakes: Stakes) -> str:
    match event:
        case told.RansomPaid(pirate=pirate):
            words = _("{name} paid {lots} to {card} ({signs})")
            return say(words, lots=astro(pirate.ransom), card=pirate.name, signs=text_of(pirate).short_formula)
        case told.PirateDefied(pirate=pirate):
            return say(_("{name} fought {card} ({signs})"), card=pirate.name, signs=text_of(pirate).short_formula)
        case told.Fought(pirate=pirate):
            words = (
                _("{name} beat {card} {own} to {theirs} and gained {prize}")
                if event.won
                else _("{name} lost to {card}, {own} to {theirs}")
            )
            own, theirs = event.own_die + event.cannons, event.pirate_die + pirate.strength
            if event.won and own == theirs:
                words = _("{name} beat {card} on a tie at {own} and gained {prize}")
            return say(
                words, card=pirate.name, own=own, theirs=theirs, prize=prize(stakes.of(pirate.reward)) or _("nothing")
            )
        case told.Damaged(part=part, level=level):
            words = _("{name} lost {part}") if level == 1 else _("{name} took a hit: {part} dropped to level I")
            return say(words, part=part_name(part, level))
        case told.CargoLost():
            return say(_("{name} lost {lots} that no longer fit"), lots=lots(event.cargo))
    return ""


def _after_flight(event: told.Event, say: Say, rival: str) -> str:
    match event:
        case told.Built(order=order):
            words = (
                _("{name} built {part} for {lots} and gained {prize}")
                if event.scores
                else _("{name} built {part} for {lots}")
            )
            return say(
                words,
                part=a_part_name(order.part, order.level),
                lots=lots(event.cost) or _("nothing"),
                prize=amount(1, "victory"),
            )
        case told.Scrapped():
            return say(_("{name} scrapped a {part}"), part=part_name(event.ship))
        case told.Forced():
            words = about(
                rival,
                _("{name} bought {lots} from {rival} for {price}"),
                _("{name} bought {lots} from you for {price}"),
            )
            return say(words, lots=amount(1, event.kind), price=astro(event.price))
        case told.Offered():
            return say(_("{name} offered {gives} for {gets}"), gives=lots(event.gives), gets=lots(event.gets))
        case told.Answered(accepted=True):
            return say(
                _("{name} accepted, and gave {gets} for {gives}"), gives=lots(event.gives), gets=lots(event.gets)
            )
        case told.Answered():
            return say(_("{name} declined the offer"))
        case told.TitleGained():
            return say(
                _("{name} became {title} and gained {prize}"), title=title_name(event.title), prize=amount(1, "victory")
            )
        case told.TitleLost():
            return say(
                _("{name} lost the title {title}, and with it {prize}"),
                title=title_name(event.title),
                prize=amount(1, "victory"),
            )
        case told.Won():
            return say(_("{name} won with {prize}"), prize=amount(event.outcome.points[event.seat], "victory"))
    return ""


def flight_notes(events: Iterable[told.Event]) -> list[tuple[Sighting, str]]:
    """The cards of one turn's flight, replacements included, each with what was done there."""
    notes: list[tuple[Sighting, str]] = []
    for event in events:
        match event:
            case told.CardRevealed():
                notes.append((event.card, _("Passed by")))
            case told.Refilled():
                notes.append((event.card, _("Came from the reserve")))
            case told.Dealt(at_post=False, change=change):
                words = _("Bought {lots}") if _is_purchase(change) else _("Sold {lots}")
                notes[-1] = event.market, words.format(lots=lots(_wares(change)))
            case told.Colonized():
                notes[-1] = event.colony, _("Settled")
            case told.Founded():
                notes[-1] = event.post, _("Post founded")
            case told.Analyzed():
                notes[-1] = event.anomaly, _("Analysed")
            case told.Boarded():
                notes[-1] = event.call.planet, _("Took {lots} aboard").format(lots=amount(event.groups, "group"))
            case told.Unloaded():
                notes[-1] = event.haven, _("Saved {lots}").format(lots=amount(event.groups, "group"))
            case told.MissionCompleted(mission=Trace() | Creature() as mission):
                notes[-1] = mission.planet, f"{glyph('check')} {mission.name}"
            case told.MissionCompleted():
                notes[-1] = event.mission.planet, _("Mission completed")
            case told.RansomPaid():
                notes[-1] = event.pirate, _("Ransom paid")
            case told.Fought():
                notes[-1] = event.pirate, _("Fought and won") if event.won else _("Fought and lost")
    return notes
