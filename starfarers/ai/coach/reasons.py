"""Why a move is good, in one sentence. Each is read off the planner's own plan or the cards."""

from itertools import accumulate

from starfarers.ai.coach.benefits import part_reason, start_reason
from starfarers.ai.coach.phrases import card_of, phrase
from starfarers.ai.search.building import best_line, landed
from starfarers.ai.search.flying import pile_of
from starfarers.ai.search.planner import Planner
from starfarers.ai.value.layout import USUAL_PRICE
from starfarers.engine.model.cards import (
    Anomaly,
    Call,
    Card,
    Colony,
    CouncilCard,
    Haven,
    Market,
    Mission,
    Pirate,
    StationPart,
)
from starfarers.engine.model.names import a_part_name, kind_name, lots_name, module_name, sector_name, title_name
from starfarers.engine.model.orders import ORDER_BY_TEXT, Order
from starfarers.engine.model.pieces import (
    ASTRO,
    KIND_BY_NAME,
    MODULE_BY_NAME,
    TOP_LEVEL,
    UNITS,
    Module,
    Ship,
    Stock,
    lot,
    plus,
)
from starfarers.engine.model.player import Player, actions, shortfall
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules.commerce import ACCEPT, DECLINE
from starfarers.engine.rules.flight import NEXT, next_refusal
from starfarers.engine.rules.referee import after, legal_moves
from starfarers.engine.rules.scoring import titles
from starfarers.engine.rules.shipyard import open_orders
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.engine.views.odds import fight_chance
from starfarers.language import N_, _, ngettext, pgettext

_BEAM = 4


def reason(planner: Planner, position: Position, move: Step) -> str:
    """`planner` has just weighed the position, unless an offer is open."""
    phase, verb = position.phase, move.verb
    if phase in (Phase.OMIT, Phase.LOSE):
        module = module_name(MODULE_BY_NAME[move.subject])
        return _("{module} is the module that you will miss least").format(module=module)
    if phase is Phase.START:
        return start_reason(position, MODULE_BY_NAME[move.subject])
    if phase is Phase.PIRATE:
        return _pirate(position, move)
    if phase is Phase.OFFER:
        return _answer(planner, position, move)
    if phase is Phase.SECTOR:
        return _sector(planner, position, move)
    if phase is Phase.SENSOR:
        return _scan(planner, position, move)
    if verb in (Verb.NEXT, Verb.END):
        return _course(planner, position, move)
    if verb is Verb.DONE:
        return _done(position)
    if verb is Verb.SCRAP:
        return _("No site is left for this ship, and scrapping it frees a berth")
    result = after(position, move)
    if result.winner is position.active:
        return _("This wins the game")
    if order := ORDER_BY_TEXT.get(move.text):
        return part_reason(result, order)
    if verb in (Verb.COLONIZE, Verb.FOUND, Verb.MISSION, Verb.ANALYZE, Verb.BOARD, Verb.UNLOAD, Verb.ASSEMBLE):
        return _prize(position, result, move)
    return _stock(planner, position, move)


def sure_win_reason(moves: tuple[Step, ...]) -> str:
    if len(moves) == 1:
        return _("This wins the game")
    return _("This leads to a sure win in this turn, in {count} moves").format(count=len(moves))


def _rank(order: Order) -> int:
    """Points first, then what leads to points."""
    if isinstance(order.part, Module):
        return 0 if order.level == TOP_LEVEL else 2
    return {Ship.COLONY: 1, Ship.TRADE: 3}[order.part] if isinstance(order.part, Ship) else 4


def _plan(planner: Planner, position: Position, player: Player) -> tuple[list[Order], bool]:
    """What would be built this turn by this player, and whether that wins."""
    line = best_line(planner.appraiser, landed(position, player), _BEAM)
    return sorted([ORDER_BY_TEXT[move.text] for move in line.moves if move.text in ORDER_BY_TEXT], key=_rank), line.wins


def _lacking(stock: Stock, price: Stock) -> int:
    short = shortfall(stock, price)
    return sum(short.missing) if short else 0


def _goal(position: Position, poorer: Stock, richer: Stock) -> Order | CouncilCard | None:
    """The nearest thing that the richer stock is closer to, for the seat to move."""
    player, rival = position.players[position.actor], position.players[position.actor.rival]
    orders = sorted(open_orders(position.cards.numbers, player.fit, rival.fit.modules), key=_rank)
    prices: dict[Order | CouncilCard, Stock] = {order: order.cost(position.cards.numbers) for order in orders}
    prices |= {mission: mission.pay for mission in position.missions if rival.project is not mission}
    nearer = [goal for goal, price in prices.items() if _lacking(richer, price) < _lacking(poorer, price)]
    return min(
        nearer,
        key=lambda goal: _lacking(richer, prices[goal]) + 0.6 * (_rank(goal) if isinstance(goal, Order) else 2),
        default=None,
    )


def _enables(position: Position, result: Position, order: Order, lots: str, wares: bool) -> str:
    """How the wares or the Astro lead to the order, with any purchase that is still needed. Empty if they do not."""
    price = order.cost(position.cards.numbers)
    short = shortfall(result.player.stock, price)
    if wares and _lacking(result.player.stock, price) < _lacking(position.player.stock, price):
        words = (
            _("{lots}, with {more} bought after it, lets you build {part}")
            if short
            else _("{lots} lets you build {part} this turn")
        )
    elif short and not wares and position.phase is not Phase.BUILD:
        words = _("{lots} pays for the {more} that you need for {part}")
    else:
        return ""
    return words.format(
        lots=lots, more=lots_name(short.missing) if short else "", part=a_part_name(order.part, order.level)
    )


def _resale(planner: Planner, result: Position, gets: Stock) -> Step | None:
    """The planned post deal that sells those wares on."""
    line = best_line(planner.appraiser, landed(result, result.player), _BEAM)
    return next((move for move in line.moves if move.verb is Verb.POST and any(map(min, gets, move.gives))), None)


def case_for(planner: Planner, position: Position, move: Step) -> str:
    """The reason for a move that is better than the one played. A build is better only as part of a whole plan."""
    moves = planner.best_build(position).moves if position.phase is Phase.BUILD else ()
    if len(moves) < 2 or moves[0] != move:
        return reason(planner, position, move)
    phrases = [phrase(at, step) for at, step in zip(accumulate(moves, after, initial=position), moves, strict=False)]
    return _("The whole plan: {moves}").format(moves=pgettext("plan", "; ").join(phrases))


def _stock(planner: Planner, position: Position, move: Step) -> str:
    """A deal, a pick or a colony's product."""
    player, market = position.players[position.actor], card_of(position, move)
    gets = move.gets if any(move.gets + move.gives) else UNITS[KIND_BY_NAME[move.subject]]
    price = market.terms.price if isinstance(market, Market) and market.terms else 0
    lots = lots_name(gets if any(gets) else lot(price * sum(move.gives), ASTRO))
    if position.actor is position.active:
        result = after(position, move)
        orders, wins = _plan(planner, result, result.player)
        if wins:
            return _("{lots} lets you win this turn").format(lots=lots)
        earlier = [] if position.phase is Phase.BUILD else _plan(planner, position, player)[0]
        for order in orders:
            if order not in earlier and (words := _enables(position, result, order, lots, bool(any(gets)))):
                return words
    if not any(gets):
        if price > USUAL_PRICE:
            return _("{price} Astro each is a good price: the sale brings {lots}").format(price=price, lots=lots)
        return _("{lots} is of more use to you now than {sold}").format(lots=lots, sold=lots_name(move.gives))
    if position.actor is position.active and (resale := _resale(planner, after(position, move), gets)):
        return _("You can sell {lots} again at your post {card}").format(
            lots=lots_name(resale.gives), card=position.cards.card_by_id[resale.subject].name
        )
    goal = _goal(position, player.stock, plus(player.stock, gets))
    if move.verb is Verb.FORCE and goal is None:
        return _("This takes {lots} from your opponent cheaply").format(lots=lots)
    if isinstance(goal, Order):
        return _("{lots} brings you closer to {part}").format(lots=lots, part=a_part_name(goal.part, goal.level))
    if goal:
        return _("{mission} asks for {lots}").format(lots=lots_name(goal.pay), mission=goal.name)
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


def _answer(planner: Planner, position: Position, move: Step) -> str:
    assert position.offer is not None
    if move == ACCEPT:
        return _("{lots} is worth more to you than what you give").format(lots=lots_name(position.offer.gives))
    swapped, kept = after(position, ACCEPT), after(position, DECLINE)
    orders, wins = _plan(planner, swapped, swapped.player)
    if wins:
        return _("With this swap your opponent wins this turn")
    earlier = _plan(planner, kept, kept.player)[0]
    for order in orders:
        if order not in earlier:
            return _("The swap would let your opponent build {part}").format(part=a_part_name(order.part, order.level))
    return _("You would not gain clearly by this swap")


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


def _best_use(planner: Planner, position: Position, card: Card) -> str:
    """What the player would best do at the card, such as "buy 2 ore". Empty if nothing can be done there."""
    hauls = planner.hauls
    choices = hauls.actions(hauls.of(position.player), card)
    hauls.appraise()
    if not choices:
        return ""
    use = max(choices, key=lambda choice: choice[1].worth)[0]
    task = position.cards.mission_by_id[use.subject].name if use.subject else ""
    return _(_USES[use.verb]).format(lots=lots_name(plus(use.gives, use.gets)), task=task)


def _prospect(planner: Planner, position: Position, move: Step, pile: dict[Card, float], left: int) -> Card | None:
    """The card that adds most to the flight, counting its chance of being there."""
    ahead = planner.piles_ahead.get(move)
    added = ahead.by_card(planner.hauls.of(position.player), left) if ahead else {}
    return max([card for card in added if added[card] > 0], key=lambda card: pile[card] * added[card], default=None)


def _sector(planner: Planner, position: Position, move: Step) -> str:
    number, left = move.numbers[0] - 1, actions(position.cards.numbers, position.player.fit)
    cards, undealt = position.sectors[number]
    card, sector = _prospect(planner, position, move, pile_of(position, number, cards), left), sector_name(number)
    if position.player.fit.colony_ships and position.cards.numbers.holdings_score:
        # The planner's figures are what each card adds alone, which is little for either of two colonies.
        card = next((known for known in cards if isinstance(known, Colony)), card)
    if card is None:
        return _("No sector offers much now, and {sector} is the safest").format(sector=sector)
    if card not in cards:
        text = _("{sector} is worth exploring: you have not seen {count} of its cards")
        return text.format(sector=sector, count=undealt)
    use = _best_use(planner, position, card)
    if not use:
        return _("{sector} holds a pirate that you may beat for its reward").format(sector=sector)
    return _("In {sector} you may reach {card} and {use}").format(sector=sector, card=card.name, use=use)


def _scan(planner: Planner, position: Position, move: Step) -> str:
    card = position.cards.card_by_id[move.subject]
    if isinstance(card, Pirate):
        if move.verb is Verb.TOP:
            return _("This pirate is worth facing for its reward")
        return _("At the bottom, this pirate is out of your way")
    use = _best_use(planner, position, card)
    if move.verb is Verb.BOTTOM and use:
        return _("You could use {card}, but other cards of this sector promise more").format(card=card.name)
    if move.verb is Verb.BOTTOM:
        return _("{card} is of little use now; at the bottom it makes way for another card").format(card=card.name)
    if not use:
        return _("{card} does no harm, and keeps worse cards out of reach").format(card=card.name)
    return _("At {card} you can {use}").format(card=card.name, use=use)


def _course(planner: Planner, position: Position, move: Step) -> str:
    flight, could_act = position.flying, legal_moves(position)[0].verb not in (Verb.NEXT, Verb.END)
    pile = pile_of(position, flight.sector, flight.pile)
    if move.verb is Verb.END:
        if next_refusal(position, NEXT):
            return _("Nothing here is worth doing, and your speed takes you no further")
        if any(isinstance(card, Pirate) for card in (*pile, *flight.top)):
            return _("What lies ahead is not worth the risk of a pirate")
        return _("Nothing left in this sector would help you")
    here = flight.here
    if could_act and isinstance(here, Colony) and any(own.face == here.face for own in position.player.colonies):
        return _("You already produce on this number; keep the ship for a better colony")
    if flight.top and not isinstance(flight.top[0], Pirate):
        return _("Your Sensor put {card} next").format(card=flight.top[0].name)
    card = _prospect(planner, position, move, pile, flight.actions)
    if card and card in flight.pile and (use := _best_use(planner, position, card)):
        return _("{card} may still come, where you can {use}").format(card=card.name, use=use)
    if could_act:
        return _("This card is not worth an action; a better one may come")
    return _("There is nothing to do here, and a useful card may come")


def _done(position: Position) -> str:
    stock = position.player.stock
    if len(legal_moves(position)) == 1:
        return _("There is nothing more that you can build or trade")
    goal = _goal(position, lot(stock[ASTRO], ASTRO), stock)
    if isinstance(goal, Order) and _lacking(stock, goal.cost(position.cards.numbers)):
        return _("Keep your stock for {part}").format(part=a_part_name(goal.part, goal.level))
    return _("Your stock and Astro will do more for you next turn")
