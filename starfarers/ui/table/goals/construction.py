"""The Diplomatic Station: it grows part by part, each with the crest of whoever built it."""

from starfarers.engine.model.cards import CardSet
from starfarers.engine.model.pieces import SEATS
from starfarers.engine.model.player import Player
from starfarers.engine.model.position import Position
from starfarers.language import _
from starfarers.ui.kit import Box, Frame
from starfarers.ui.table.goals.goal import Goal, Tally, fitted
from starfarers.wording.markup import icon

_WIDTH, _HEIGHT = 1200, 900
_CRESTS = {
    "part_1": (700, 500),
    "part_2": (410, 712),
    "part_3": (393, 288),
    "part_4": (221, 538),
    "part_5": (203, 364),
    "part_6": (1132, 452),
    "part_7": (600, 754),
    "part_8": (789, 728),
    "part_9": (806, 246),
    "part_10": (974, 346),
    "part_11": (987, 566),
    "part_12": (600, 167),
}
"""Where each part lies in its picture."""
_PLANNED = 0.16


def _paint(ui: Frame, box: Box, position: Position) -> None:
    frame, players = fitted(box, _WIDTH / _HEIGHT), position.players
    solidity = {part.id: _PLANNED for part in position.missions}
    for player in players:
        solidity |= {part.id: 1 for part in player.parts}
        if player.project:
            solidity[player.project.id] = _PLANNED + 0.6 * player.stage / player.project.stages
    for name, alpha in {"hub": 1, **solidity}.items():
        if name == "hub" or name in _CRESTS:
            ui.cutout(f"station/{name}", frame, ui.fade((name, box), alpha, 700))
    scale, side = frame.w / _WIDTH, 12 + frame.h / 22
    for seat in SEATS:
        for x, y in [_CRESTS[part.id] for part in players[seat].parts if part.id in _CRESTS]:
            ui.icon(f"crest-{seat}", frame.x + (x + 40) * scale, frame.y + (y + 50) * scale, side)


def _status(position: Position) -> str:
    built = sum(len(player.parts) for player in position.players)
    return _("{built} of {count} parts built").format(built=built, count=len(position.cards.missions))


def _tallies(cards: CardSet, player: Player) -> list[Tally]:
    part, note = player.project, _("It holds the one station part that this player is assembling.")
    value = f"{part.name} {player.stage}/{part.stages}" if part else _("No part in hand")
    return [Tally("project", icon("module-workshop"), value, _("Workshop"), note)]


CONSTRUCTION = Goal("#8cc8ff", _paint, _status, _tallies)
