"""Why a plan's first move is good, in one sentence. It names no part and no card that is not in the plan."""

from collections.abc import Iterable
from operator import itemgetter

from starfarers.ai.coach.benefits import part_reason, start_reason
from starfarers.ai.coach.phrases import card_of
from starfarers.ai.coach.reports import Plan
from starfarers.ai.search.flying import pile_of
from starfarers.ai.search.sure_win import sure_win
from starfarers.ai.value.layout import USUAL_PRICE
from starfarers.engine.kinds.catalogue import deeds_at
from starfarers.engine.kinds.colony import COLONIZE
from starfarers.engine.model.cards import (
    Anomaly,
    Call,
    Colony,
    Creature,
    Haven,
    Market,
    Mission,
    Pirate,
    StationPart,
    Trace,
)
from starfarers.engine.model.names import a_part_name, kind_name, lots_name, module_name, sector_name, title_name
from starfarers.engine.model.orders import ORDER_BY_TEXT
from starfarers.engine.model.pieces import (
    ASTRO,
    KIND_BY_NAME,
    MODULE_BY_NAME,
    UNITS,
    Stock,
    lot,
    plus,
)
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.commerce import ACCEPT
from starfarers.engine.rules.flight import END, NEXT, next_refusal
from starfarers.engine.rules.referee import after, legal_moves
from starfarers.engine.rules.scoring import titles
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.engine.views.odds import fight_chance
from starfarers.language import N_, _, ngettext

_PRIZES = (Verb.COLONIZE, Verb.FOUND, Verb.MISSION, Verb.ANALYZE, Verb.BOARD, Verb.UNLOAD, Verb.ASSEMBLE)
_USES = {
    Verb.BUY: N_("buy {lots}"),
    Verb.SELL: N_("sell {lots}"),
    Verb.COLONIZE: N_("settle a colony"),
    Verb.FOUND: N_("found a post"),
    Verb.MISSION: N_("complete {task}"),
    Verb.ANALYZE: N_("analyse it for science"),
    Verb.BOARD: N_("take groups aboard"),
    Verb.UNLOAD: N_("save the groups aboard"),
}
_USES_OF_TASKS: dict[type, str] = {Trace: N_("take a trace"), Creature: N_("attack the creature")}


def reason(position: Position, plan: Plan) -> str:
    move = plan.moves[0].move
    phase, verb = position.phase, move.verb
    if phase in (Phase.OMIT, Phase.LOSE):
        module = module_name(MODULE_BY_NAME[move.subject])
        return _("{module} is the module that you will miss least").format(module=module)
    if phase is Phase.START:
        return start_reason(position, MODULE_BY_NAME[move.subject])
    if plan.wins and not plan.hope:
        return _winning(plan)
    if phase is Phase.PIRATE:
        return _pirate(position, move)
    if phase is Phase.OFFER:
        return _answer(position, move)
    if phase is Phase.SECTOR:
        return _sector(position, plan)
    if phase is Phase.SENSOR:
        return _scan(position, plan)
    if verb in (Verb.NEXT, Verb.END):
        return _passing_a_colony(position, plan) if COLONIZE in legal_moves(position) else _course(position, plan)
    if verb is Verb.DONE:
        if len(legal_moves(position)) == 1:
            return _("There is nothing more that you can build or trade")
        return _("Your stock and Astro will do more for you next turn")
    if verb is Verb.SCRAP:
        return _("No site is left for this ship, and scrapping it frees a berth")
    if order := ORDER_BY_TEXT.get(move.text):
        return part_reason(after(position, move), order)
    return _prize(position, after(position, move), move) if verb in _PRIZES else _stock(position, plan)


def _winning(plan: Plan) -> str:
    if len(plan.line) == 1:
        return _("This wins the game")
    return _("This leads to a win in this turn, in {count} moves").format(count=len(plan.line))


def _builds(position: Position, moves: Iterable[Step]) -> list[tuple[str, Stock]]:
    """What the moves build, each with its name and its cost. Points come first."""
    numbers, builds = position.cards.numbers, []
    for move in moves:
        if order := ORDER_BY_TEXT.get(move.text):
            builds.append((not order.scores(numbers), a_part_name(order.part, order.level), order.cost(numbers)))
        elif move.verb is Verb.ASSEMBLE:
            part = position.cards.mission_by_id[move.subject]
            builds.append((False, str(part.name), part.pay))
    return [(name, cost) for _later, name, cost in sorted(builds, key=itemgetter(0))]


def _wares(move: Step) -> Stock:
    """What a deal, a pick, a forced purchase or a colony brings in."""
    return UNITS[KIND_BY_NAME[move.subject]] if move.verb in (Verb.TAKE, Verb.FORCE, Verb.PRODUCE) else move.gets


def _built_with(position: Position, wares: Stock, moves: Iterable[Step]) -> str | None:
    return next((name for name, cost in _builds(position, moves) if any(map(min, wares, cost))), None)


def _stock(position: Position, plan: Plan) -> str:
    """A deal, a pick or a colony's product."""
    move, *later = [said.move for said in plan.line]
    market, gets = card_of(position, move), _wares(move)
    price = market.terms.price if isinstance(market, Market) and market.terms else 0
    if not any(gets):
        lots = lots_name(lot(price * sum(move.gives), ASTRO))
        for number, purchase in enumerate(later):
            if part := _built_with(position, _wares(purchase), later[number:]):
                words = _("{lots} helps to pay for the {more} that you need for {part}")
                return words.format(lots=lots, more=lots_name(_wares(purchase)), part=part)
        if price > USUAL_PRICE:
            return _("{price} Astro each is a good price: the sale brings {lots}").format(price=price, lots=lots)
        return _("{lots} is of more use to you now than {sold}").format(lots=lots, sold=lots_name(move.gives))
    lots = lots_name(gets)
    if part := _built_with(position, gets, later):
        return _("{lots} goes into {part} this turn").format(lots=lots, part=part)
    if resale := next((deal for deal in later if deal.verb is Verb.POST and any(map(min, gets, deal.gives))), None):
        card = position.cards.card_by_id[resale.subject].name
        return _("You can sell {lots} again at your post {card}").format(lots=lots_name(resale.gives), card=card)
    if move.verb is Verb.FORCE:
        return _("This takes {lots} from your opponent cheaply").format(lots=lots)
    if 0 < price < USUAL_PRICE:
        return _("{price} Astro each is cheap, and {lots} will be of use later").format(price=price, lots=lots)
    return _("{lots} is worth having aboard, to build with or to sell later").format(lots=lots)


def _prize(position: Position, result: Position, move: Step) -> str:
    card, cards = card_of(position, move), position.cards
    held = titles(cards, position.player, position.rival)
    for title in titles(cards, result.player, result.rival):
        if title not in held:
            return _("This makes you {title}, worth 1 victory point").format(title=title_name(title))
    match card:
        case Colony():
            text = (
                _("A colony is worth 1 victory point, and this one makes {kind} on a {face}")
                if cards.numbers.holdings_score
                else _("This colony makes {kind} on a {face}")
            )
            return text.format(kind=kind_name(card.resource), face=card.face)
        case Market() if not scenario_of(cards).has_titles:
            return _("The post gives you a deal there every turn")
        case Market(terms=None):
            return _("The post gives {count} friendship towards Friend of the People").format(count=card.friendship)
        case Market():
            return _("The post gives {count} friendship, and a deal there every turn").format(count=card.friendship)
        case Anomaly():
            return _("Analysing it gives science for nothing")
        case Call():
            return _("Each group aboard scores a point, and a ship with room must take them")
        case Haven():
            return _("Saved groups cannot be lost, and leave room for more")
        case StationPart() if result.player.project:
            left = card.stages - result.player.stage
            text = ngettext(
                "{card} then lacks {count} stage for a point", "{card} then lacks {count} stages for a point", left
            )
            return text.format(card=card.name, count=left)
        case StationPart():
            return _("This finishes {card}, for a point").format(card=card.name)
        case Trace():
            return _("A trace is worth 1 victory point, and brings you nearer to the creature")
    assert isinstance(card, Mission)
    if card.reward.vp:
        return _("{mission} scores victory points at once").format(mission=card.name)
    if card.reward.fame:
        text = _("{mission} gives {count} fame towards Hero of the People")
        return text.format(mission=card.name, count=card.reward.fame)
    return _("The reward for {mission} is worth more than it costs you").format(mission=card.name)


def _pirate(position: Position, move: Step) -> str:
    percent = round(100 * fight_chance(position))
    if len(legal_moves(position)) == 1:
        return _("You cannot pay the ransom; your chance in the fight is {percent}%").format(percent=percent)
    if move.verb is Verb.PAY:
        return _("Your chance in a fight is {percent}%, and losing would end the flight").format(percent=percent)
    return _("Your chance in a fight, {percent}%, makes it better than paying the ransom").format(percent=percent)


def _answer(position: Position, move: Step) -> str:
    assert position.offer is not None
    if move == ACCEPT:
        return _("{lots} is worth more to you than what you give").format(lots=lots_name(position.offer.gives))
    if sure_win(after(position, ACCEPT)):
        return _("With this swap your opponent wins this turn")
    return _("You would not gain clearly by this swap")


def _use(position: Position, plan: Plan) -> str:
    """The plan's hope, such as "buy 2 ore for Command II"."""
    assert plan.hope is not None
    use = plan.hope.move
    task = position.cards.mission_by_id.get(use.subject)
    words = _(_USES_OF_TASKS.get(type(task), _USES[use.verb]))
    words = words.format(lots=lots_name(plus(use.gives, use.gets)), task=task.name if task else "")
    part = _built_with(position, use.gets, [said.move for said in plan.afterwards])
    return _("{use} for {part}").format(use=words, part=part) if part else words


def _sector(position: Position, plan: Plan) -> str:
    number = plan.moves[0].move.numbers[0] - 1
    sector, unseen = sector_name(number), position.sectors[number].undealt
    if plan.hope and plan.hoped_at:
        words = _("In {sector} you may reach {card} and {use}")
        return words.format(sector=sector, card=plan.hoped_at.name, use=_use(position, plan))
    if plan.hoped_at:
        return _("{sector} holds a pirate that you may beat for its reward").format(sector=sector)
    if unseen:
        return _("{sector} is worth exploring: you have not seen {count} of its cards").format(
            sector=sector, count=unseen
        )
    return _("No sector offers much now, and {sector} is the safest").format(sector=sector)


def _scan(position: Position, plan: Plan) -> str:
    move = plan.moves[0].move
    card = position.cards.card_by_id[move.subject]
    if isinstance(card, Pirate):
        if move.verb is Verb.TOP:
            return _("This pirate is worth facing for its reward")
        return _("At the bottom, this pirate is out of your way")
    usable = bool(deeds_at(position, position.player, card))
    if move.verb is Verb.BOTTOM and usable:
        return _("You could use {card}, but other cards of this sector promise more").format(card=card.name)
    if move.verb is Verb.BOTTOM:
        return _("{card} is of little use now; at the bottom it makes way for another card").format(card=card.name)
    if plan.hope and plan.hoped_at is card:
        return _("At {card} you can {use}").format(card=card.name, use=_use(position, plan))
    if usable:
        return _("{card} is worth keeping in reach").format(card=card.name)
    return _("{card} does no harm, and keeps worse cards out of reach").format(card=card.name)


def _passing_a_colony(position: Position, plan: Plan) -> str:
    """This looks like an oversight, so the reason must own up to it."""
    here = position.flying.here
    if isinstance(here, Colony) and any(own.face == here.face for own in position.player.colonies):
        return _("You already produce on this number; keep the ship for a better colony")
    if plan.hope and plan.hoped_at:
        return _("This colony can wait: {reason}").format(reason=_course(position, plan))
    return _("This colony can wait: the ship and the action are worth more elsewhere")


def _course(position: Position, plan: Plan) -> str:
    flight, could_act = position.flying, legal_moves(position)[0] not in (NEXT, END)
    if plan.moves[0].move == END:
        if next_refusal(position, NEXT):
            return _("Nothing here is worth doing, and your speed takes you no further")
        if any(isinstance(card, Pirate) for card in (*pile_of(position, flight.sector, flight.pile), *flight.top)):
            return _("What lies ahead is not worth the risk of a pirate")
        return _("Nothing left in this sector would help you")
    if plan.hope and plan.hoped_at:
        words = (
            _("{card} comes next, where you can {use}")
            if flight.top
            else _("{card} may still come, where you can {use}")
        )
        return words.format(card=plan.hoped_at.name, use=_use(position, plan))
    if could_act:
        return _("This card is not worth an action; a better one may come")
    return _("There is nothing to do here, and a useful card may come")
