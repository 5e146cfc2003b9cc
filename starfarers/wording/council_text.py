"""What a card of the council's deck asks and gives: in signs for its face, and in plain words for its tip."""

from typing import NamedTuple

from starfarers.engine.model.cards import Call, CouncilCard, Creature, Impact, Mission, StationPart, Trace
from starfarers.engine.model.names import lots_name
from starfarers.language import _, ngettext
from starfarers.wording.card_text import reward_in_words
from starfarers.wording.markup import amount, glyph, lots, prize

Row = tuple[str, str]
"""A word and its signs, such as "Pay" and two flasks."""


class TaskText(NamedTuple):
    heading: str
    rows: tuple[Row, ...]
    explanation: str


def groups_name(count: int) -> str:
    return ngettext("{count} group", "{count} groups", count).format(count=count)


def task_text(card: CouncilCard) -> TaskText:
    match card:
        case Mission():
            rows = _demand(card), (_("Get"), prize(card.reward))
            return TaskText(str(card.planet.name), rows, _mission_explanation(card))
        case Call():
            words = _(
                "A call for help from {planet}, for {groups}. A ship that gets there with room in a passenger module "
                "must take as many as fit, for one action. Each group scores 1."
            ).format(planet=card.planet.name, groups=groups_name(card.groups))
            return TaskText(str(card.planet.name), ((_("Take"), amount(card.groups, "group")),), words)
        case StationPart():
            words = _(
                "Assemble it after your flight, in {stages} stages. Each costs {lots}, and the last scores 1. "
                "Whoever begins it has it to themselves, and can begin no other until it is finished."
            ).format(stages=card.stages, lots=lots_name(card.pay))
            rows = (_("Each"), lots(card.pay)), (_("Get"), amount(1, "victory"))
            return TaskText(_("{count} stages").format(count=card.stages), rows, words)
        case Impact():
            return TaskText(_("The end"), (), _("When this card comes up, the game ends and the higher score wins."))


def action_name(card: CouncilCard) -> str:
    """A sign and a word for what a ship does with it."""
    match card:
        case Creature():
            return f"{glyph('cannon')} {_('Attack')}"
        case Trace():
            return f"{glyph('analyze')} {_('Trace')}"
        case Call():
            return f"{glyph('board')} {_('Rescue')}"
    return f"{glyph('mission')} {_('Mission')}"


def needs(mission: Mission) -> str:
    """In signs; empty if it asks for nothing."""
    traces = amount(mission.traces, "trace") if isinstance(mission, Creature) else ""
    points = [(mission.booster_points, "speed"), (mission.cannon_points, "cannon")]
    return " ".join(filter(None, [lots(mission.pay), traces, *(f"{n}{glyph(name)}" for n, name in points if n)]))


def _demand(mission: Mission) -> Row:
    signs = needs(mission)
    return (_("Pay") if any(mission.pay) or not signs else _("Have")), signs or _("nothing")


def _mission_explanation(mission: Mission) -> str:
    lines = [_("Reach {planet} in flight and spend an action.").format(planet=mission.planet.name)]
    if any(mission.pay):
        lines.append(_("Pay {lots}.").format(lots=lots_name(mission.pay)))
    if isinstance(mission, Creature):
        lines.append(_("Have {count} traces.").format(count=mission.traces))
    if mission.booster_points:
        lines.append(_("Have {count} booster points.").format(count=mission.booster_points))
    if mission.cannon_points:
        lines.append(_("Have {count} cannon points.").format(count=mission.cannon_points))
    lines.append(_("Get {reward}.").format(reward=reward_in_words(mission.reward)))
    if isinstance(mission, Trace):
        lines.append(_("Nobody takes more than {count} traces.").format(count=mission.most))
    return "\n".join(lines)
