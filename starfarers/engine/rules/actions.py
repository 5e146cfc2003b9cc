"""Spending an action at the current card of a flight. Its kind says what is allowed there and what follows."""

from starfarers.engine.kinds.catalogue import cards_at, kind_of
from starfarers.engine.kinds.kind import Deed
from starfarers.engine.model.cards import Card, FaceDown, Mission
from starfarers.engine.model.events import MissionPosted, Visit
from starfarers.engine.model.pieces import KIND_BY_NAME
from starfarers.engine.model.position import Position
from starfarers.engine.model.refusals import No, Refusal, WrongPlanet
from starfarers.engine.model.steps import Step
from starfarers.engine.rules.decks import without
from starfarers.engine.rules.flight import END, NEXT, carry_on, next_refusal, take_card
from starfarers.engine.rules.picks import open_picks, pick
from starfarers.engine.rules.scoring import ends_game
from starfarers.engine.rules.turns import continue_set_up


def _place(position: Position) -> Card:
    place = position.flying.row[-1].card
    assert not isinstance(place, FaceDown)
    return place


def visit_refusal(position: Position, mission: Card | Mission | None = None) -> Refusal | None:
    """Whether an action can still be spent at this place in the row, or on that mission for it."""
    flight = position.flying
    if mission in flight.new_missions:
        return No.MISSION_TOO_NEW
    visit = flight.row[-1]
    if visit.replacement:
        return No.REPLACEMENT
    return No.ALREADY_ACTED if visit.turned and not kind_of(_place(position)).repeatable else None


def card_moves(position: Position) -> list[Step]:
    moves: list[Step] = []
    place = _place(position)
    if kind_of(place).usable:
        for card in cards_at(position, place):
            if not visit_refusal(position, card):
                moves += kind_of(card).moves(card, position, position.player)
    moves += (END,) if next_refusal(position, NEXT) else (NEXT, END)
    return moves


def action_refusal(position: Position, move: Step) -> Refusal | None:
    place = _place(position)
    card: Card | Mission = place
    if move.subject:
        mission = position.cards.mission_by_id.get(move.subject)
        if mission is None or mission not in position.missions:
            return No.MISSION_NOT_OPEN
        if mission.planet is not place:
            return WrongPlanet(mission)
        card = mission
    return visit_refusal(position, card) or kind_of(card).refusal(card, position, position.player, move)


def do_deed(position: Position, card: Card | Mission, move: Step) -> Deed:
    deed = kind_of(card).deed(card, position, position.player, move)
    position.put(position.active, deed.player)
    position.tell(deed.event)
    return deed


def act(position: Position, move: Step) -> None:
    flight, card = position.flying, position.cards.mission_by_id[move.subject] if move.subject else _place(position)
    deed = do_deed(position, card, move)
    flight.actions -= 1
    flight.row = (*flight.row[:-1], Visit(flight.here, turned=True))
    if deed.reward:
        open_picks(position, deed.reward)
    if deed.takes_card:
        if isinstance(card, Mission):
            position.missions = without(position.missions, card)
        else:
            take_card(position, card)
        if ends_game(position):
            return
    carry_on(position)


def post_mission(position: Position, chance: Step) -> None:
    mission = position.cards.mission_by_id[chance.subject]
    position.council = without(position.council, mission)
    position.missions += (mission,)
    position.tell(MissionPosted(position.active, mission))
    if position.flight is None:
        continue_set_up(position)
    else:
        position.flight.new_missions += (mission,)
        carry_on(position)


def take(position: Position, move: Step) -> None:
    pick(position, KIND_BY_NAME[move.subject])
    carry_on(position)
