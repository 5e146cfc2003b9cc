"""The bar along the top: whose turn it is, the phases, the latest line of the log and the buttons."""

from starfarers.engine.model import events as told
from starfarers.engine.model.position import Phase
from starfarers.language import _
from starfarers.ui.kit import CENTRE, Box, Canvas, Control, Frame, drawing
from starfarers.ui.kit.buttons import Look, button_row
from starfarers.ui.kit.fonts import BUTTON, SMALL, TEXT, display
from starfarers.ui.kit.palette import LINE, OUTLINE, SEAT_COLOURS, SECOND
from starfarers.ui.kit.plates import Plate
from starfarers.ui.table import layout
from starfarers.ui.table.playback import FIGHT_SHOTS
from starfarers.ui.table.state import Table
from starfarers.wording.markup import glyph
from starfarers.wording.narration import narrate, turn_name

_PHASES = Box(228, 12, 448, 38)


@drawing(_PHASES.w, _PHASES.h)
def _chevrons(c: Canvas, current: int, colour: str) -> None:
    x = 0
    for index, (name, width) in enumerate(((_("Produce"), 142), (_("Fly"), 98), (_("Trade and build"), 192))):
        fill = colour if index == current else "#1a2750"
        c.vector(Box(x, 0, width + 16, 38), f'<path d="M0,0H{width - 4}l16,19l-16,19H0l16,-19z" fill="{fill}"/>')
        label = f"{glyph('check')}{name}" if index < current else name
        c.text(label, x + width / 2 + 9, 19, BUTTON, OUTLINE if index == current else SECOND, CENTRE, width - 26)
        x += width


def _phase_index(table: Table) -> int:
    phase = table.position.phase
    if phase in (Phase.ROLL, Phase.PRODUCE) or isinstance(table.playback.event, told.Rolled | told.Produced):
        return 0
    if table.playback.flight or phase is Phase.SECTOR:
        return 1
    return 2 if table.position.turn else -1


def _latest_line(table: Table) -> str:
    """The last thing that happened, but for dice that are still rolling."""
    playback, names = table.playback, table.coloured_names
    undecided = playback.die_tumbles or playback.progress(told.Fought) < FIGHT_SHOTS
    for event in playback.past(with_current=not undecided):
        # That a flight has ended is plain to see; what ended it may not be.
        if not isinstance(event, told.Landed) and (line := narrate(event, names, stakes=table.stakes)):
            return line
    return ""


def draw_top_bar(ui: Frame, table: Table, buttons: list[tuple[Control, Look]]) -> None:
    bar, seat = layout.TOP_BAR, table.position.active
    whole = ui.whole
    ui.plate(Box(whole.x, 0, whole.w, bar.h), Plate("#0b1230f0", "#0c1638e6"))
    for y in (-1.5, bar.h - 1):
        ui.fill(Box(whole.x, y, whole.w, 1.5), LINE)
    ui.icon(f"crest-{seat}", 42, 31, 42)
    ui.text(table.names[seat], 72, 20, display(24), SEAT_COLOURS[seat], width=152)
    ui.text(turn_name(table.position.turn), 72, 44, SMALL, SECOND)
    ui.pose(_chevrons(_phase_index(table), SEAT_COLOURS[seat]), _PHASES.centre)
    left = button_row(ui, buttons, 1904, 11, height=40, gap=8)
    ui.paragraph(_latest_line(table), Box(700, 5, round(left) - 712, 52), TEXT, "#d4def2", valign=0.5)
