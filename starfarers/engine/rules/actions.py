"""What can be done at the current card of a flight: deals, colonies, trading posts and missions."""

from starfarers.engine.kinds.market import deal_change, deal_refusal, possible_deals
from starfarers.engine.model.cards import Card, Colony, Market, Mission, MissionPlanet
from starfarers.engine.model.events import Colonized, Dealt, FaceDown, Founded, MissionCompleted, MissionPosted
from starfarers.engine.model.pieces import COLONY_SHIP, KIND_BY_NAME, SHIPS, TRADE_SHIP, Gear, Ship, minus
from starfarers.engine.model.player import Player, capacities, shortfall
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import No, NoShip, Refusal, TooFewPoints, WrongPlanet
from starfarers.engine.model.steps import Step, Verb, step
from starfarers.engine.rules.decks import without
from starfarers.engine.rules.flight import END, NEXT, carry_on, next_refusal, spend_action, take_card, visit_refusal
from starfarers.engine.rules.picks import grant, pick
from starfarers.engine.rules.scoring import ends_in_victory
from starfarers.engine.rules.turns import continue_set_up

COLONIZE, FOUND = step(Verb.COLONIZE), step(Verb.FOUND)
_NO_SHIP = {ship: NoShip(ship) for ship in SHIPS}


def site_for(card: Card | FaceDown) -> Ship | None:
    """The kind of ship that takes this card."""
    if isinstance(card, Colony):
        return COLONY_SHIP
    return TRADE_SHIP if isinstance(card, Market) and card.friendship else None


def ship_refusal(player: Player, ship: Ship) -> Refusal | None:
    return None if player.fit.ships(ship) else _NO_SHIP[ship]


def settled(player: Player, card: Colony | Market) -> Player:
    """The player after giving up a ship for the card."""
    if isinstance(card, Colony):
        return player._replace(fit=player.fit.with_ships(Ship.COLONY, -1), colonies=(*player.colonies, card))
    return player._replace(fit=player.fit.with_ships(Ship.TRADE, -1), posts=(*player.posts, card))


def requirement_refusal(player: Player, mission: Mission) -> Refusal | None:
    """Whether the player has, or can pay, what the mission asks."""
    for gear, needed in ((Gear.BOOSTER, mission.booster_points), (Gear.CANNON, mission.cannon_points)):
        if needed and player.fit.points(gear) < needed:
            return TooFewPoints(gear, needed, player.fit.points(gear))
    return shortfall(player.stock, mission.pay)


def completed(player: Player, mission: Mission) -> Player:
    """The player after paying for the mission, before its Astro and picks."""
    return player._replace(stock=minus(player.stock, mission.pay), missions=(*player.missions, mission))


def card_moves(position: Position) -> list[Step]:
    visit = position.flying.row[-1]
    card = visit.card
    moves: list[Step] = []
    if isinstance(card, Market):
        if not visit_refusal(visit):
            player = position.player
            moves += possible_deals(card, player.stock, capacities(position.cards.numbers, player.fit))
            if card.friendship and not ship_refusal(player, TRADE_SHIP):
                moves.append(FOUND)
    elif isinstance(card, Colony):
        if not settle_refusal(position, COLONIZE):
            moves.append(COLONIZE)
    elif isinstance(card, MissionPlanet):
        for mission in position.missions:
            if mission.planet is card and not mission_refusal(position, move := step(Verb.MISSION, mission.id)):
                moves.append(move)
    moves += (END,) if next_refusal(position, NEXT) else (NEXT, END)
    return moves


def trade_refusal(position: Position, move: Step) -> Refusal | None:
    visit = position.flying.row[-1]
    terms = visit.card.terms if isinstance(visit.card, Market) else None
    return visit_refusal(visit) or deal_refusal(terms, position.player.stock, position.capacity(position.active), move)


def make_deal(position: Position, market: Market, move: Step) -> None:
    assert market.terms is not None
    change = deal_change(market.terms.price, move.gives, move.gets)
    position.give(position.active, change)
    position.tell(Dealt, position.active, market, change, bool(move.subject))


def trade(position: Position, move: Step) -> None:
    market = position.flying.here
    assert isinstance(market, Market)
    make_deal(position, market, move)
    spend_action(position)
    carry_on(position)


def settle_refusal(position: Position, move: Step) -> Refusal | None:
    visit = position.flying.row[-1]
    ship = COLONY_SHIP if move == COLONIZE else TRADE_SHIP
    if refusal := visit_refusal(visit):
        return refusal
    if site_for(visit.card) is not ship:
        return No.NOT_A_COLONY if ship is COLONY_SHIP else No.NOT_A_POST_SITE
    return ship_refusal(position.player, ship)


def settle(position: Position, move: Step) -> None:
    card = position.flying.here
    assert isinstance(card, Colony | Market)
    position.put(position.active, settled(position.player, card))
    if isinstance(card, Colony):
        position.tell(Colonized, position.active, card)
    else:
        position.tell(Founded, position.active, card)
    spend_action(position)
    take_card(position, card)
    if not ends_in_victory(position):
        carry_on(position)


def mission_refusal(position: Position, move: Step) -> Refusal | None:
    flight, mission = position.flying, position.cards.mission_by_id.get(move.subject)
    if mission is None or mission not in position.missions:
        return No.MISSION_NOT_OPEN
    if mission.planet is not flight.here:
        return WrongPlanet(mission)
    if mission in flight.new_missions:
        return No.MISSION_TOO_NEW
    return visit_refusal(flight.row[-1], repeatable=True) or requirement_refusal(position.player, mission)


def complete_mission(position: Position, move: Step) -> None:
    mission = position.cards.mission_by_id[move.subject]
    position.missions = without(position.missions, mission)
    position.put(position.active, completed(position.player, mission))
    grant(position, mission.reward)
    position.tell(MissionCompleted, position.active, mission)
    spend_action(position)
    if not ends_in_victory(position):
        carry_on(position)


def post_mission(position: Position, chance: Step) -> None:
    mission = position.cards.mission_by_id[chance.subject]
    position.council = without(position.council, mission)
    position.missions += (mission,)
    position.tell(MissionPosted, position.active, mission)
    if position.flight is None:
        continue_set_up(position)
    else:
        position.flight.new_missions += (mission,)
        carry_on(position)


def take(position: Position, move: Step) -> None:
    pick(position, KIND_BY_NAME[move.subject])
    carry_on(position)
