"""Spending an action at the current card of a flight. Its kind says what is allowed there and what follows."""

from starfarers.engine.kinds.catalogue import cards_at, kind_of
from starfarers.engine.kinds.kind import Deed
from starfarers.engine.model.cards import Card, CouncilCard, FaceDown, Task
from starfarers.engine.model.events import MissionPosted, Visit
from starfarers.engine.model.pieces import KIND_BY_NAME
from starfarers.engine.model.position import Phase, Position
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


def visit_refusal(position: Position, mission: Card | CouncilCard | None = None) -> Refusal | None:
    """Whether an action can still be spent at this place in the row, or on that mission for it."""
    flight = position.flying
    if mission in flight.new_missions:
        return No.MISSION_TOO_NEW
    visit = flight.row[-1]
    if visit.replacement:
        return No.REPLACEMENT
    return No.ALREADY_ACTED if visit.turned and not kind_of(_place(position)).repeatable else None


def _duties(position: Position) -> list[Step]:
    """The moves that must be made before any other at this card."""
    flight, duties = position.flying, list[Step]()
    for card in position.missions:
        if card.planet is flight.row[-1].card and kind_of(card).compulsory and not visit_refusal(position, card):
            duties += kind_of(card).moves(card, position, position.player)
    return duties


def card_moves(position: Position) -> list[Step]:
    moves: list[Step] = []
    place = _place(position)
    if kind_of(place).usable:
        for card in cards_at(position, place):
            if not visit_refusal(position, card):
                moves += kind_of(card).moves(card, position, position.player)
                if moves and card is not place and (duties := _duties(position)):
                    return duties
    moves += (END,) if next_refusal(position, NEXT) else (NEXT, END)
    return moves


def leaving_refusal(position: Position, move: Step) -> Refusal | None:
    if _duties(position):
        return No.MUST_BOARD
    return next_refusal(position, move) if move.verb is NEXT.verb else None


def council_refusal(position: Position, move: Step) -> Refusal | None:
    """For a move that names one of the council's cards."""
    card = position.cards.mission_by_id.get(move.subject)
    if card is None or card not in position.missions:
        return No.MISSION_NOT_OPEN
    if position.flight and card.planet:
        if card.planet is not position.flight.here:
            return WrongPlanet(card.planet)
        if refusal := visit_refusal(position, card):
            return refusal
    return kind_of(card).refusal(card, position, position.player, move)


def action_refusal(position: Position, move: Step) -> Refusal | None:
    place = _place(position)
    return visit_refusal(position) or kind_of(place).refusal(place, position, position.player, move)


def do_deed(position: Position, card: Card | CouncilCard, move: Step) -> Deed:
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
        if isinstance(card, Task):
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
    if ends_game(position):
        return
    if position.flight:
        position.flight.new_missions += (mission,)
        carry_on(position)
    elif position.turn:
        position.phase = Phase.BUILD
    else:
        continue_set_up(position)


def take(position: Position, move: Step) -> None:
    pick(position, KIND_BY_NAME[move.subject])
    carry_on(position)
