"""A game's dice, held up against what to expect."""

from starfarers.engine.model.cards import Numbers
from starfarers.engine.model.steps import Verb
from starfarers.engine.timeline import Timeline
from starfarers.engine.views.odds import usual_range
from starfarers.language import _
from starfarers.storage import SavedGame
from starfarers.ui.kit import CENTRE, RIGHT, Box, Frame
from starfarers.ui.kit.fonts import SMALL, TEXT, numerals
from starfarers.ui.kit.palette import MAIN, OFF, SECOND
from starfarers.ui.kit.plates import Plate
from starfarers.wording.lessons import scripted_steps

_BAR = 400
Throws = dict[str, list[int]]


def throws_of(game: SavedGame, timeline: Timeline) -> Throws:
    """By the die's colour."""
    thrown = timeline.steps[scripted_steps(timeline.steps) if game.tutorial else 0 :]
    return {
        colour: [face for step in thrown if step.verb is verb for face in step.numbers]
        for colour, verb in (("yellow", Verb.ROLL), ("blue", Verb.COMBAT))
    }


def draw_dice(ui: Frame, box: Box, numbers: Numbers, all_throws: Throws) -> None:
    dice = {"yellow": numbers.yellow_die, "blue": numbers.blue_die}
    pitch = min((box.h - 50) / sum(len(set(die)) for die in dice.values()), 50)
    x, y = box.x + 120, box.y + pitch / 2
    for colour, die in dice.items():
        throws = all_throws[colour]
        ranges = {face: usual_range(len(throws), die.count(face) / len(die)) for face in sorted(set(die))}
        scale = _BAR / max(1, *(max(high, throws.count(face)) for face, (_low, high) in ranges.items()))
        for face, (low, high) in ranges.items():
            count = throws.count(face)
            ui.icon(f"die-{colour}-{face}", box.x + 24, y, min(36, pitch - 2))
            ui.text(str(count), x - 24, y, numerals(24), MAIN, RIGHT)
            ui.fill(Box(x, y - 1, _BAR, 2), "#ffffff28")
            ui.plate(
                Box(x + low * scale - 8, y - 8, (high - low) * scale + 16, 16), Plate("#2f7c84", "#1c5462", radius=8)
            )
            ui.plate(Box.around(x + count * scale, y, 6, 28), Plate(MAIN, MAIN, radius=3))
            ui.text(_("usual: {low} to {high}").format(low=low, high=high), box.right, y, TEXT, SECOND, RIGHT, 170)
            y += pitch
        y += 8
    legend = _("How often each face came up. Fair dice stay in the band 19 times in 20.")
    ui.text(legend, box.cx, box.bottom - 14, SMALL, OFF, CENTRE, box.w)
