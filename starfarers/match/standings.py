"""The score against each rival, and the record and the ladder as the command line prints them."""

from starfarers.ai.bots.rivals import ladder
from starfarers.language import _
from starfarers.storage import Record, Result, Tally, record_of


def by_rival(record: Record) -> dict[str, Tally]:
    """By id, weakest first. A game that names a level was played against that level's rival."""
    tallies = record.by_level
    return {rival.id: tallies.get(rival.id, Tally()) + tallies.get(rival.level or "", Tally()) for rival in ladder()}


def ladder_json() -> list[dict[str, object]]:
    return [{"id": rival.id, "name": str(rival.name), "rating": rival.rating} for rival in ladder()]


def ladder_text() -> str:
    return "\n".join(f"{rival.id:<10}{rival.rating:>4}  {rival.level or '':<10}{rival.style}" for rival in ladder())


def record_json(results: list[Result]) -> list[dict[str, object]]:
    tallies = record_of(results).by_name
    return [{"name": name, "won": tally.wins, "lost": tally.losses} for name, tally in tallies.items()]


def record_text(results: list[Result]) -> str:
    lines = []
    for title, edited_cards in ((_("Standard cards"), False), (_("Edited cards"), True)):
        tallies = record_of(results, edited_cards).by_name
        lines += [title] * bool(tallies)
        for name, tally in tallies.items():
            score = _("{wins} won, {losses} lost").format(wins=tally.wins, losses=tally.losses)
            lines.append(f"  {name or _('No name')}: {score}")
    return "\n".join(lines) or _("Nothing yet")
