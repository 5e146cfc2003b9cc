"""The course of a flight: take-off, the Sensor, turning cards up, replacements and landing."""

from msgspec.structs import replace

from starfarers.engine.model.cards import Card, Pirate
from starfarers.engine.model.events import CardRevealed, Landed, Landing, Peeked, PutBack, Refilled, TookOff, Visit
from starfarers.engine.model.pieces import SECTORS
from starfarers.engine.model.player import actions, sensor_range, speed
from starfarers.engine.model.position import Flight, Phase, Position, Sector
from starfarers.engine.model.refusals import No, Refusal
from starfarers.engine.model.steps import Step, Verb, numbered, step
from starfarers.engine.rules.decks import glimpse, in_order, lift, show, without
from starfarers.engine.rules.picks import picks_remain
from starfarers.engine.rules.turns import mission_due

FLIGHTS = tuple(numbered(Verb.FLY, sector + 1) for sector in range(SECTORS))
_PLACES = Verb.TOP, Verb.BOTTOM
NEXT, END = step(Verb.NEXT), step(Verb.END)


def fly_refusal(position: Position, move: Step) -> Refusal | None:
    return None if 1 <= move.numbers[0] <= SECTORS else No.NO_SUCH_SECTOR


def fly(position: Position, move: Step) -> None:
    sector, numbers, fit = move.numbers[0] - 1, position.cards.numbers, position.player.fit
    position.flight = Flight(sector, speed(fit, position.roll), actions(numbers, fit), position.sectors[sector].cards)
    position.phase = Phase.PEEK if sensor_range(numbers, fit) else Phase.DRAW
    position.tell(TookOff(position.active, sector, position.flight.speed))


def peek(position: Position, chance: Step) -> None:
    card, flight = position.cards.card_by_id[chance.subject], position.flying
    lift(position, card)
    glimpse(position, card)
    flight.scanned += (card,)
    position.tell(Peeked(position.active, card))
    if len(flight.scanned) == sensor_range(position.cards.numbers, position.player.fit):
        position.phase = Phase.SENSOR


def sensor_moves(position: Position) -> list[Step]:
    return [step(verb, card.id) for card in position.flying.scanned if card for verb in _PLACES]


def sensor_refusal(position: Position, move: Step) -> Refusal | None:
    card = position.cards.card_by_id.get(move.subject)
    return None if card and card in position.flying.scanned else No.NOT_SCANNED


def put_back(position: Position, move: Step) -> None:
    card, flight, on_top = position.cards.card_by_id[move.subject], position.flying, move.verb == "top"
    flight.scanned = without(flight.scanned, card)
    if on_top:
        flight.top = (card, *flight.top)
    else:
        flight.bottom += (card,)
    position.tell(PutBack(position.active, card, on_top))
    if not flight.scanned:
        position.phase = Phase.DRAW


def draw(position: Position, chance: Step) -> None:
    card, flight = position.cards.card_by_id[chance.subject], position.flying
    flight.foreseen = card in flight.top or card in flight.bottom
    lift(position, card)
    flight.row += (Visit(card),)
    flight.new_missions = ()
    if isinstance(card, Pirate):
        position.phase = Phase.PIRATE
    else:
        show(position, card)
        position.phase = Phase.CARD
    position.tell(CardRevealed(position.active, card))


def next_refusal(position: Position, move: Step) -> Refusal | None:
    flight = position.flying
    return None if len(flight.row) < flight.speed else No.OUT_OF_RANGE


def fly_on(position: Position, move: Step) -> None:
    position.phase = Phase.DRAW


def end(position: Position, move: Step) -> None:
    land(position, Landing.CHOSEN)


def take_card(position: Position, card: Card) -> None:
    """The current card leaves its sector. Its place in the row waits for the replacement."""
    flight = position.flying
    cards, undealt = position.sectors[flight.sector]
    position.put_sector(flight.sector, Sector(without(cards, card), undealt))
    flight.row = (*flight.row[:-1], replace(flight.row[-1], taken=True))


def refill(position: Position, chance: Step) -> None:
    card, flight = position.cards.card_by_id[chance.subject], position.flying
    position.reserve = without(position.reserve, card)
    cards, undealt = position.sectors[flight.sector]
    position.put_sector(flight.sector, Sector(in_order((*cards, card)), undealt))
    flight.row = (*flight.row[:-1], Visit(card, flight.row[-1].turned, replacement=True))
    position.tell(Refilled(position.active, card))
    carry_on(position)


def carry_on(position: Position) -> None:
    """Goes to whatever is still owed at this card, in the rules' order, and then on with the flight."""
    flight = position.flying
    if flight.picks and picks_remain(position):
        position.phase = Phase.PICK
    elif flight.row[-1].taken:
        position.phase = Phase.REFILL
    elif mission_due(position):
        position.phase = Phase.COUNCIL
    elif flight.actions:
        position.phase = Phase.CARD
    else:
        land(position, Landing.OUT_OF_ACTIONS)


def land(position: Position, why: Landing) -> None:
    flight = position.flying
    position.tell(Landed(position.active, flight.sector, flight.row, why))
    position.flight, position.phase = None, Phase.BUILD
