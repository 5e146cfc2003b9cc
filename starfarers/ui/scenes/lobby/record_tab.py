"""Wins and losses, as a tab of the list of games."""

from starfarers.ai.bots.rivals import level_name
from starfarers.language import _
from starfarers.match.contestants import computer_name, shortened
from starfarers.storage import Record, Tally
from starfarers.ui.kit import RIGHT, Box, Frame
from starfarers.ui.kit.fonts import HEADING, SMALL, TEXT, bold, numerals
from starfarers.ui.kit.palette import OFF, REWARD, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.page import BODY
from starfarers.wording.narration import turn_name

_ROWS, _PITCH = 10, 62


def _name(name: str) -> str:
    return shortened(name) or _("No name")


def _column(ui: Frame, box: Box, title: str, rows: list[tuple[str, str, str]]) -> None:
    ui.plate(box, TILE)
    ui.text(title.upper(), box.x + 26, box.y + 38, HEADING, SECOND, width=box.w - 52)
    for index, (name, note, figure) in enumerate(rows[:_ROWS]):
        y = box.y + 104 + _PITCH * index
        ui.text(name, box.x + 26, y - 11 * bool(note), bold(24), width=260)
        ui.text(note, box.x + 26, y + 16, SMALL, OFF, width=300)
        ui.text(figure, box.right - 26, y, numerals(24), REWARD, RIGHT, 210)
    if not rows:
        ui.text(_("Nothing yet"), box.x + 26, box.y + 104, TEXT, OFF)


def _tally(name: str, tally: Tally) -> tuple[str, str, str]:
    assisted = tally.assisted_wins + tally.assisted_losses
    note = _("assisted: {wins} won, {losses} lost").format(wins=tally.assisted_wins, losses=tally.assisted_losses)
    return name, note if assisted else "", _("{wins} won, {losses} lost").format(wins=tally.wins, losses=tally.losses)


def draw_record(ui: Frame, record: Record) -> None:
    levels, names, quickest = BODY.grid(3, gap=20)
    tallies = [
        _tally(level_name(level), record.by_level.get(level, Tally())) for level in ("easy", "normal", "hard", "expert")
    ]
    _column(ui, levels, _("Against the computer"), tallies)
    _column(ui, names, _("By name"), [_tally(_name(name), tally) for name, tally in record.by_name.items()])
    wins = []
    for win in record.quickest:
        rival = computer_name(win.opponent.level) if win.opponent.level else _name(win.opponent.name)
        note = _("against {name}").format(name=rival) + f"  ·  {_('assisted')}" * win.assisted
        wins.append((_name(win.name), note, turn_name(win.turn)))
    _column(ui, quickest, _("Quickest wins"), wins)
