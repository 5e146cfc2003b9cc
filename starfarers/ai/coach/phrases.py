"""Moves as short phrases in the game's words."""

from starfarers.engine.model.cards import Card, Creature, Printed, Trace
from starfarers.engine.model.names import a_part_name, kind_name, lots_name, part_name, sector_name
from starfarers.engine.model.orders import ORDER_BY_TEXT
from starfarers.engine.model.pieces import KIND_BY_NAME, MODULE_BY_NAME, PASSENGER, Ship
from starfarers.engine.model.position import Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.language import N_, _

_PHRASES = {
    Verb.OMIT: N_("Leave out {module}"),
    Verb.START: N_("Start with {module}"),
    Verb.PRODUCE: N_("Produce {kind}"),
    Verb.FLY: N_("Fly to {sector}"),
    Verb.TOP: N_("Put {card} on top"),
    Verb.BOTTOM: N_("Put {card} at the bottom"),
    Verb.BUY: N_("Buy {gets}"),
    Verb.SELL: N_("Sell {gives}"),
    Verb.COLONIZE: N_("Settle {card}"),
    Verb.FOUND: N_("Found a post at {card}"),
    Verb.MISSION: N_("Complete {card}"),
    Verb.ANALYZE: N_("Analyse {card}"),
    Verb.BOARD: N_("Take {card} aboard"),
    Verb.UNLOAD: N_("Unload the groups"),
    Verb.ASSEMBLE: N_("Assemble a stage of {card}"),
    Verb.PAY: N_("Pay the ransom"),
    Verb.FIGHT: N_("Fight the pirate"),
    Verb.TAKE: N_("Take 1 {kind}"),
    Verb.LOSE: N_("Let {module} take the damage"),
    Verb.NEXT: N_("Fly on"),
    Verb.END: N_("End the flight"),
    Verb.BUILD: N_("Build {part}"),
    Verb.UPGRADE: N_("Upgrade to {part}"),
    Verb.POST: N_("Buy {gets} at {card}"),
    Verb.FORCE: N_("Buy 1 {kind} from your opponent"),
    Verb.SCRAP: N_("Scrap a {part}"),
    Verb.OFFER: N_("Offer {gives} for {gets}"),
    Verb.ACCEPT: N_("Accept the offer"),
    Verb.DECLINE: N_("Decline the offer"),
    Verb.DONE: N_("End the turn"),
}


def card_of(position: Position, move: Step) -> Printed | None:
    """The card or mission that the move names, or else the card that it is made at."""
    if move.verb in (Verb.MISSION, Verb.BOARD, Verb.ASSEMBLE):
        return position.cards.mission_by_id[move.subject]
    if move.verb in (Verb.TOP, Verb.BOTTOM, Verb.POST):
        return position.cards.card_by_id[move.subject]
    here = position.flight.here if position.flight and position.flight.row else None
    return here if isinstance(here, Printed) else None


def phrase(position: Position, move: Step, at: Card | None = None) -> str:
    """`at` is the card that the move is made at, if not the current one."""
    words = {"gives": lots_name(move.gives), "gets": lots_name(move.gets)}
    if card := at if at and not move.subject else card_of(position, move):
        words["card"] = str(card.name)
    if move.subject in KIND_BY_NAME:
        words["kind"] = kind_name(KIND_BY_NAME[move.subject])
    if move.subject in MODULE_BY_NAME:
        words["module"] = part_name(MODULE_BY_NAME[move.subject], move.verb is Verb.START)
    if order := ORDER_BY_TEXT.get(move.text):
        words["part"] = part_name(order.part, order.level)
    elif move.verb is Verb.SCRAP:
        words["part"] = part_name(Ship(move.subject))
    elif move.verb is Verb.FLY:
        words["sector"] = sector_name(move.numbers[0] - 1)
    if isinstance(card, Trace):
        return _("Take the trace {card}").format(**words)
    if isinstance(card, Creature):
        return _("Attack the creature")
    if order and order.part is PASSENGER:
        words["part"] = a_part_name(order.part, order.level)
    if move.verb is Verb.POST and any(move.gives):
        return _("Sell {gives} at {card}").format(**words)
    if move.verb is Verb.BUILD and order and isinstance(order.part, Ship):
        return _("Build a {part}").format(**words)
    return _(_PHRASES[move.verb]).format(**words)
