"""A threat to win, in words."""

from starfarers.engine.model.cards import CardSet, Creature, Market, StationPart, Trace
from starfarers.engine.model.names import listed, part_name, sector_name
from starfarers.engine.model.orders import ORDER_BY_TEXT
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.views.threats import Stop, Threat
from starfarers.language import _, pgettext
from starfarers.wording.advice import deals_in_words
from starfarers.wording.markup import lots, yellow_die


def _stop(cards: CardSet, stop: Stop) -> str:
    move, name = stop.move, stop.card.name
    if isinstance(stop.card, Market) and move.verb is not Verb.FOUND:
        words = _("buy {lots}") if any(move.gets) else _("sell {lots}")
        return words.format(lots=lots(move.gets if any(move.gets) else move.gives))
    task = cards.mission_by_id.get(move.subject)
    if isinstance(task, Trace | Creature):
        return _("take a trace") if isinstance(task, Trace) else _("attack the creature")
    words = {
        Verb.COLONIZE: _("settle {card}"),
        Verb.FOUND: _("found a post at {card}"),
        Verb.FIGHT: _("defeat a pirate"),
        Verb.ANALYZE: _("analyse {card}"),
        Verb.BOARD: _("take refugees aboard"),
        Verb.UNLOAD: _("unload the refugees"),
    }.get(move.verb, _("complete “{card}”"))
    return words.format(card=task.name if task else name)


def _work(cards: CardSet, move: Step) -> str:
    if order := ORDER_BY_TEXT.get(move.text):
        return _("build {part}").format(part=part_name(order.part, order.level))
    part = cards.mission_by_id.get(move.subject)
    return _("finish “{card}”").format(card=part.name) if isinstance(part, StationPart) else ""


def threat_in_short(cards: CardSet, threat: Threat) -> str:
    """With what. Deals are left out."""
    stops = [_stop(cards, stop) for stop in threat.stops if stop.move.verb not in (Verb.BUY, Verb.SELL)]
    works = dict.fromkeys(filter(None, [_work(cards, move) for move in threat.ashore]))
    return pgettext("deeds", ", ").join([*stops, *works])


def threat_in_full(cards: CardSet, threat: Threat, charted: bool) -> str:
    lines = [_("For example, after a roll of {die}:").format(die=yellow_die(threat.roll))]
    if threat.stops:
        words = _("In {sector}: {deeds}.") if charted else _("In flight: {deeds}.")
        deeds = listed([_stop(cards, stop) for stop in threat.stops])
        lines.append(words.format(sector=sector_name(threat.sector), deeds=deeds))
    if works := list(dict.fromkeys(filter(None, [_work(cards, move) for move in threat.ashore]))):
        deals = deals_in_words(tuple([move for move in threat.ashore if move.verb in (Verb.POST, Verb.FORCE)]))
        words = _("After landing, with {deals}: {deeds}.") if deals else _("After landing: {deeds}.")
        lines.append(words.format(deals=deals, deeds=listed(works)))
    if threat.stops:
        lines.append(_("The cards would have to fall right."))
    return "\n".join(lines)
