"""The record as the command line prints it."""

from starfarers.language import _
from starfarers.storage import Result, record_of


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
