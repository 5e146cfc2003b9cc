"""The Asteroid: the rock closes in as the calls run out."""

from starfarers.engine.model.cards import CardSet, Impact
from starfarers.engine.model.player import Player, cabins
from starfarers.engine.model.position import Position
from starfarers.language import _, ngettext
from starfarers.ui.kit import Box, Frame
from starfarers.ui.kit.plates import halo
from starfarers.ui.table.goals.goal import Goal, Tally
from starfarers.wording.markup import mark

_COLOUR = "#ffa060"
_BLOW_MS = 750
"""When the blow lands in its sound."""
_ROCK = 390 / 1400 - 0.5, 640 / 1000 - 0.5
"""From the middle of the burning picture to that of its rock, in shares of its sides."""


def _calls_left(position: Position) -> tuple[int, int]:
    """The fewest and the most calls that are still to be answered before the impact; none once it has come."""
    impact = next((card for card in position.council if isinstance(card, Impact)), None)
    if impact is None:
        return 0, 0
    tiers = [card.tier for card in position.council]
    return sum(tier < impact.tier for tier in tiers) + 1, sum(tier <= impact.tier for tier in tiers)


def _paint(ui: Frame, box: Box, position: Position) -> None:
    most, cards = _calls_left(position)[1], position.cards
    target = 1 - most / (len(cards.missions) - cards.numbers.open_missions)
    near = ui.glide(("asteroid", box), target, _BLOW_MS, start=max(target - 0.25, 0), ease=float)
    # Asked for ahead, so that it is there when the blow lands.
    impact = ui.layer("asteroid/impact", box.w, box.h) if target > 0.6 else None
    if impact and near == 1:
        ui.pose(impact, box.centre)
        ui.plate(box, halo(_COLOUR, edge=2, reach=12))
        return
    side = min(box.h, box.w * 0.75)
    with ui.clipped(box):
        if world := ui.layer("thumbs/teldur", side * 0.72, side * 0.72):
            ui.pose(world, (box.x + side * 0.32, box.bottom - side * 0.32))
        if rock := ui.layer("asteroid/burning", side * 1.4, side):
            zoom = 0.3 + 0.45 * near
            x = (box.right - side * 0.3) * (1 - near) + (box.x + side * 0.66) * near
            y = (box.y + side * 0.2) * (1 - near) + (box.bottom - side * 0.5) * near
            at = x - _ROCK[0] * side * 1.4 * zoom, y - _ROCK[1] * side * zoom
            ui.pose(rock, at, zoom=zoom, moving=near != target)


def _status(position: Position) -> str:
    fewest, most = _calls_left(position)
    if not most:
        return _("The asteroid has struck")
    if fewest < most:
        return _("Impact after {fewest} to {most} more calls").format(fewest=fewest, most=most)
    return ngettext("Impact after {count} more call", "Impact after {count} more calls", most).format(count=most)


def _tallies(cards: CardSet, player: Player) -> list[Tally]:
    aboard = f"{player.aboard}/{cabins(cards.numbers, player.fit)}"
    risk = _("Each scores 1, but is lost if its passenger module is.")
    return [
        Tally("saved", mark("saved"), str(player.saved), _("Groups saved"), _("Each scores 1, and cannot be lost.")),
        Tally("aboard", mark("group"), aboard, _("Groups aboard"), risk),
    ]


EVACUATION = Goal(_COLOUR, _paint, _status, _tallies)
