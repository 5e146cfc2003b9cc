"""Wins and losses, as a tab of the list of games."""

from collections.abc import Callable
from functools import partial

from starfarers.ai.bots.rivals import ladder
from starfarers.engine.scenarios.registry import STANDARD
from starfarers.language import _
from starfarers.match.contestants import computer_name, shortened
from starfarers.match.standings import by_rival
from starfarers.storage import Record, Tally
from starfarers.ui.kit import RIGHT, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import choices
from starfarers.ui.kit.fonts import HEADING, SMALL, TEXT, bold, numerals
from starfarers.ui.kit.palette import MAIN, OFF, REWARD, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.page import BODY
from starfarers.ui.scenes.common.ways import BLURBS, way_title
from starfarers.ui.scenes.lobby.opponents import draw_portrait, level_of, standing
from starfarers.wording.narration import turn_name

_ROWS, _PITCH = 10, 60
_RIVALS, _NAMES, _QUICKEST = (BODY.part(x, 66, w, BODY.h - 66) for x, w in ((0, 660), (676, 464), (1156, 464)))


def name_of(name: str) -> str:
    return shortened(name) or _("No name")


def draw_panel(ui: Frame, box: Box, title: str) -> None:
    ui.plate(box, TILE)
    ui.text(title.upper(), box.x + 26, box.y + 34, HEADING, SECOND, width=box.w - 52)


def _column(ui: Frame, box: Box, title: str, rows: list[tuple[str, str, str]]) -> None:
    draw_panel(ui, box, title)
    for index, (name, note, figure) in enumerate(rows[:_ROWS]):
        y = box.y + 104 + _PITCH * index
        ui.text(name, box.x + 26, y, bold(24), width=200)
        ui.text(note, box.x + 26, y + 25, SMALL, OFF, width=box.w - 52)
        ui.text(figure, box.right - 26, y, numerals(24), REWARD, RIGHT, 205)
    if not rows:
        ui.text(_("Nothing yet"), box.x + 26, box.y + 104, TEXT, OFF)


def score_of(tally: Tally) -> str:
    return _("{wins} won, {losses} lost").format(wins=tally.wins, losses=tally.losses)


def _notes(tally: Tally) -> list[str]:
    assisted = _("assisted: {wins} won, {losses} lost").format(wins=tally.assisted_wins, losses=tally.assisted_losses)
    head_starts = _("with an uneven start: {count}").format(count=tally.head_starts)
    return [assisted] * bool(tally.assisted_wins + tally.assisted_losses) + [head_starts] * bool(tally.head_starts)


def draw_rivals(ui: Frame, box: Box, tallies: dict[str, Tally]) -> None:
    draw_panel(ui, box, _("Against the rivals"))
    rivals = ladder()
    rows = -(-len(rivals) // 2)
    cells = box.part(26, 66, box.w - 44, box.h - 84).grid(2, rows, 8)
    for rival, cell in zip(rivals, cells[::2] + cells[1::2], strict=False):
        tally, x = tallies[rival.id], cell.x + 88
        tip = partial(Tip, str(rival.name), "\n".join([standing(rival), *_notes(tally)]))
        ui.add(Control(f"rival:{rival.id}", cell, tip=tip))
        with ui.faded(1 if tally.games else 0.5):
            draw_portrait(ui, rival, cell.x + 37, cell.cy, 74)
        name = ui.text(str(rival.name), x, cell.cy - 16, bold(24), MAIN if tally.games else SECOND)
        ui.text(level_of(rival), name.right + 10, cell.cy - 14, SMALL, OFF)
        if tally.games:
            ui.text(
                score_of(tally) + " *" * bool(_notes(tally)),
                x,
                cell.cy + 16,
                numerals(22),
                REWARD,
                width=cell.right - x,
            )
        else:
            ui.text(_("Not played yet"), x, cell.cy + 16, TEXT, OFF)
    if any(map(_notes, tallies.values())):
        ui.text(_("* some assisted, or with a head start"), box.right - 26, box.y + 34, SMALL, OFF, RIGHT)


def draw_record(ui: Frame, record: Record, way: str | None, choose: Callable[[str | None], object]) -> None:
    """`record` is of that way to play, or of all."""
    ways: dict[str | None, str] = {None: _("All games"), **{each: way_title(each) for each in BLURBS}}
    choices(ui, "way", BODY._replace(h=50), ways, way, choose)
    draw_rivals(ui, _RIVALS, by_rival(record))
    people = [(name_of(name), " · ".join(_notes(tally)), score_of(tally)) for name, tally in record.by_name.items()]
    _column(ui, _NAMES, _("By name"), people)
    wins = []
    for win in record.quickest:
        rival = computer_name(win.opponent.level) if win.opponent.level else name_of(win.opponent.name)
        length = way_title(way, win.target) if way and win.target else ""
        notes = length, _("against {name}").format(name=rival), _("assisted") * win.assisted
        wins.append((name_of(win.name), " · ".join(filter(None, notes)), turn_name(win.turn)))
    _column(ui, _QUICKEST, _("Quickest wins"), wins)
    words = _("{way}, without a head start").format(way=way_title(way or STANDARD.name))
    ui.text(words, _QUICKEST.x + 26, _QUICKEST.y + 62, SMALL, OFF, width=_QUICKEST.w - 52)
