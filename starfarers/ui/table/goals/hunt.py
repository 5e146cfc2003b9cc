"""The Space Amoeba: the creature draws nearer with every trace."""

from starfarers.engine.model.cards import CardSet, Creature
from starfarers.engine.model.pieces import Gear
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.language import _
from starfarers.ui.kit import Box, Frame
from starfarers.ui.table.goals.goal import Goal, Tally, fitted
from starfarers.wording.markup import glyph, mark

_FARTHEST = 0.36
_BLASTS = ((0, 0, 0.8), (-0.26, 0.16, 0.45), (0.28, -0.2, 0.4))


def _creature(cards: CardSet) -> Creature:
    return next(card for card in cards.missions if isinstance(card, Creature))


def _is_slain(position: Position) -> bool:
    return any(_creature(position.cards) in player.missions for player in position.players)


def _paint(ui: Frame, box: Box, position: Position) -> None:
    fewer, more = sorted(player.traces for player in position.players)
    target = min((more + fewer / 4) / _creature(position.cards).traces, 1)
    near = ui.glide(("creature", box), target, 1100, start=max(target - 0.2, 0))
    blast = ui.fade(("slain", box), _is_slain(position), 900, start=0)
    frame = fitted(box, 1.2)
    if picture := ui.layer("amoeba/creature", frame.w, frame.h):
        zoom, alpha = _FARTHEST + (1 - _FARTHEST) * near, (0.6 + 0.4 * near) * (1 - 0.5 * blast)
        ui.pose(picture, frame.centre, zoom=zoom, alpha=alpha, moving=near != target)
    for dx, dy, size in _BLASTS if blast else ():
        ui.icon("explosion", frame.cx + dx * frame.h, frame.cy + dy * frame.h, size * frame.h, alpha=blast)


def _status(position: Position) -> str:
    creature = _creature(position.cards)
    if _is_slain(position):
        return _("The creature is no more")
    if creature in position.missions:
        return _("It has come to {planet}").format(planet=creature.planet.name)
    return _("It draws nearer") if any(player.traces for player in position.players) else _("Something is out there")


def _tallies(cards: CardSet, player: Player) -> list[Tally]:
    creature = _creature(cards)
    note = _("It takes {traces} traces and {cannons} cannon points to attack the creature at {planet}.").format(
        traces=creature.traces, cannons=creature.cannon_points, planet=creature.planet.name
    )
    cannons = f"{player.fit.points(Gear.CANNON)}/{creature.cannon_points}"
    return [
        Tally("traces", mark("trace"), f"{player.traces}/{creature.traces}", _("Traces"), note),
        Tally("cannon points", glyph("cannon"), cannons, _("Cannon points"), note),
    ]


HUNT = Goal("#8ce878", _paint, _status, _tallies)
