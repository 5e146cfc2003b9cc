"""The ways to play and the head starts, in words."""

from starfarers.engine.scenarios.registry import SCENARIOS, STANDARD
from starfarers.language import N_, _
from starfarers.match.contestants import names_of, shortened
from starfarers.storage import Header
from starfarers.storage.saved import SHORT_RACE, Start, favoured_by
from starfarers.ui.kit import Tip
from starfarers.wording.address import about
from starfarers.wording.markup import astro, glyph

BLURBS = {
    STANDARD.name: N_("Explore, trade and build, and reach the goal first."),
    SHORT_RACE: N_("The same game, with the finish as near as you like."),
    "amoeba": N_("Track a creature with science, then bring your cannons."),
    "asteroid": N_("Ferry refugees past the pirates before the impact."),
    "station": N_("Build a station part by part, faster than your opponent."),
}
"""By way to play, in the order in which they are offered."""


def way_title(way: str, target: int | None = None) -> str:
    """A scenario of another release goes by its id."""
    if way == SHORT_RACE:
        return _("Race to {count} points").format(count=target) if target else _("A short race")
    return _(SCENARIOS[way].title) if way in SCENARIOS else shortened(way.title())


def challenge_name(header: Header) -> str:
    """Empty unless the game is a voyage or a daily game."""
    from starfarers.solo.challenges import challenge_title

    return challenge_title(header.challenge)


def start_signs(start: Start, charted: bool) -> str:
    money, boosters, cannons = start
    return (
        f"{astro(money)}   {boosters}{glyph('speed')}   {cannons}{glyph('cannon')}" + f"   {glyph('chart')}" * charted
    )


def head_start_name(header: Header) -> str:
    if not header.unusual_start:
        return ""
    seat = favoured_by(header.starts or [(0, 0, 0)] * 2, header.chart_seat)
    if seat is None:
        return _("custom start")
    name = names_of(header.players)[seat]
    return about(name, _("head start: {name}"), _("your head start")).format(name=name)


def head_start_tip(header: Header) -> Tip:
    names, lines = names_of(header.players), []
    for name, (money, boosters, cannons) in zip(names, header.starts or (), strict=False):
        words = _("{name}: Astro {astro}, boosters {boosters}, cannons {cannons}.")
        lines.append(words.format(name=name, astro=money, boosters=boosters, cannons=cannons))
    if not header.head_start:
        return Tip(_("An equal start"), "\n".join(lines))
    if header.chart_seat is not None:
        name = names[header.chart_seat]
        lines.append(
            about(name, _("Only {name} has the star chart."), _("Only you have the star chart.")).format(name=name)
        )
    return Tip(_("Head start"), "\n".join(lines))
