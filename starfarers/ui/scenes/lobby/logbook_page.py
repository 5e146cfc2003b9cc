"""One player's progress: the rating's curve, accuracy, medals, and the scores against rivals and friends."""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor

from starfarers.ai.bots.rivals import rival_of
from starfarers.language import _
from starfarers.solo.inheritance import unclaimed
from starfarers.solo.logbook import LATEST_GAMES, Logbook
from starfarers.solo.puzzles import puzzles
from starfarers.solo.rating import FIRST_RATING
from starfarers.storage import local
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, RIGHT, TABLE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import PLAIN, QUIET, button_row
from starfarers.ui.kit.controls import NO_TAB
from starfarers.ui.kit.fonts import SMALL, TEXT, body, bold, display, numerals
from starfarers.ui.kit.palette import GO, OFF, REWARD, SECOND
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.game.after.verdicts import accuracy_tip
from starfarers.ui.scenes.lobby.naming import Inheritance, NameDialog, whose
from starfarers.ui.scenes.lobby.opponents import draw_portrait
from starfarers.ui.scenes.lobby.record_tab import draw_panel, draw_rivals, name_of, score_of
from starfarers.ui.scenes.solo.keeping import Backlog
from starfarers.ui.scenes.solo.medals import PLACES, draw_medal
from starfarers.wording.markup import glyph

_RATING, _ACCURACY = BODY.part(0, 0, 944, 330), BODY.part(0, 346, 464, 424)
_MEDALS, _FRIENDS = BODY.part(480, 346, 464, 196), BODY.part(480, 558, 464, 212)
_RIVALS = BODY.part(960, 0, 660, BODY.h)
_FRIENDS_A_PAGE = 4


def _draw_curve(ui: Frame, id_: str, box: Box, points: Sequence[tuple[int, Tip]], step: int, colour: str) -> None:
    """Of the latest points, each of which explains itself. The scale is in whole `step`s."""
    values = [value for value, _tip in points[-LATEST_GAMES:]]
    high = ceil(max(values) / step) * step
    low = min(floor(min(values) / step) * step, high - step)
    plot = box.part(56, 0, box.w - 56, box.h)
    for value in (low, (low + high) // 2, high):
        y = plot.bottom - 8 - (plot.h - 16) * (value - low) / (high - low)
        ui.fill(Box(plot.x, y, plot.w, 1), "#ffffff24")
        ui.text(str(value), plot.x - 10, y, SMALL, OFF, RIGHT)
    pitch = (plot.w - 16) / max(len(values) - 1, 1)
    xs = [8 + pitch * index for index in range(len(values))] if len(values) > 1 else [plot.w / 2]
    spots = [(x, plot.h - 8 - (plot.h - 16) * (v - low) / (high - low)) for x, v in zip(xs, values, strict=True)]
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
    under = f"{spots[0][0]:.1f},{plot.h - 8} {line} {spots[-1][0]:.1f},{plot.h - 8}"
    dots = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{min(pitch / 3, 5):.1f}" fill="{colour}"/>' for x, y in spots)
    area = f'<polygon points="{under}" fill="{colour}" fill-opacity=".13"/>'
    ui.vector(plot, f'{area}<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="3"/>{dots}')
    for index, (_value, tip) in enumerate(points[-LATEST_GAMES:]):
        left, right = max(xs[index] - pitch / 2, 0), min(xs[index] + pitch / 2, plot.w)
        strip = plot.part(left, 0, right - left, plot.h)
        ui.add(Control(f"{id_} {index}", strip, tip=partial(Tip, *tip), tab_rank=NO_TAB))


class LogbookScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._offer = Inheritance(app)
        self._open()

    def uncovered(self) -> None:
        self._backlog.stop()
        self._open()

    def _open(self) -> None:
        self._read()
        self._backlog = Backlog(self.app, self._logbook)
        self._unclaimed = unclaimed(self.app.store, self._logbook.name)

    def update(self, elapsed: float) -> None:
        if not self._offer.ask() and self._backlog.update():
            self._read()

    def close(self) -> None:
        self._backlog.stop()
        super().close()

    def _read(self) -> None:
        self._logbook = logbook = Logbook(self.app.store, self.app.settings.last_names[0])
        self._rivals, self._friends = logbook.against_rivals, list(logbook.against_friends.items())
        self._accuracies, self._medals = logbook.accuracies, logbook.medals
        self._solved = sum(puzzle.id in logbook.solved for puzzle in puzzles())
        self._curve = logbook.curve

    def paging(self) -> tuple[int, int]:
        return len(self._friends), _FRIENDS_A_PAGE

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Logbook"))
        ui.text(whose(self._logbook.name), BODY.right, 100, display(32), REWARD, RIGHT, 900)
        for paint, box in (
            (self._draw_rating, _RATING),
            (self._draw_accuracy, _ACCURACY),
            (self._draw_medals, _MEDALS),
            (self._draw_friends, _FRIENDS),
            (partial(draw_rivals, tallies=self._rivals), _RIVALS),
        ):
            if ui.in_time():
                paint(ui, box)
        rename = Control("player", TABLE, lambda: self.app.push(NameDialog(self.app)), _("Change player"))
        buttons = [(rename, PLAIN)]
        if self._unclaimed:
            offer = partial(self._offer.offer, self._unclaimed)
            buttons.insert(0, (Control("claim", TABLE, offer, _("Played without a name?")), QUIET))
        left = button_row(ui, buttons, BODY.right, FOOT_Y, 54)
        self._backlog.draw(ui, left - 24, FOOT_Y + 27)

    def _draw_rating(self, ui: Frame, box: Box) -> None:
        rival, plot = self._logbook.even_rival, box.part(250, 28, box.w - 276, box.h - 56)
        draw_panel(ui, box, _("Your rating"))
        ui.text(str(self._logbook.rating), box.x + 26, box.y + 108, numerals(72), REWARD)
        words = _("{name}, rated {rating}, would give you an even game.").format(name=rival.name, rating=rival.rating)
        draw_portrait(ui, rival, box.x + 58, box.y + 192, 64)
        ui.paragraph(words, box.part(26, 232, 214, 88), TEXT, SECOND)
        if not self._curve:
            words = _("Standard games against a rival move your rating, unless you take a hint or a head start.")
            ui.paragraph(words, plot.inset(60, 0), body(24), OFF, CENTRE, 0.5)
            return
        points = [(FIRST_RATING, Tip(str(FIRST_RATING)))]
        for each in self._curve:
            words = _("Won against {name}") if each.won else _("Lost against {name}")
            words = f"{words.format(name=rival_of(each.rival).name)}\n{local(each.played):%Y-%m-%d}"
            points.append((each.rating, Tip(f"{each.rating} ({each.change:+})", words)))
        _draw_curve(ui, "rating", plot, points, 100, REWARD)

    def _draw_accuracy(self, ui: Frame, box: Box) -> None:
        plot = box.part(10, 80, box.w - 36, box.h - 106)
        draw_panel(ui, box, _("Accuracy"))
        ui.add(Control("accuracy", box._replace(h=70), tip=accuracy_tip))
        if not self._accuracies:
            ui.paragraph(
                _("How well you decided, from 0 to 100. Each finished game adds a dot, unless it was assisted."),
                box.inset(40),
                body(24),
                OFF,
                CENTRE,
                0.5,
            )
            return
        latest = ui.text(str(self._accuracies[-1][1]), box.right - 26, box.y + 36, numerals(32), GO, RIGHT)
        ui.text(_("last unassisted game"), latest.x - 10, box.y + 38, SMALL, OFF, RIGHT)
        points = [(value, Tip(str(value), f"{local(played):%Y-%m-%d}")) for played, value in self._accuracies]
        _draw_curve(ui, "accuracy", plot, points, 20, GO)

    def _draw_medals(self, ui: Frame, box: Box) -> None:
        draw_panel(ui, box, _("Medals"))
        for place, cell in zip(PLACES, box.part(20, 62, box.w - 30, 64).grid(len(PLACES)), strict=True):
            count = sum(place in earned for earned in self._medals.values())
            draw_medal(ui, place, True, (cell.x + 30, cell.cy), 60)
            ui.text(f"{count}/{len(self._medals)}", cell.x + 64, cell.cy, numerals(24))
        words = _("Puzzles solved: {solved} of {count}").format(solved=self._solved, count=len(puzzles()))
        ui.text(f"{glyph('hint')} {words}", box.x + 26, box.y + 160, bold(24), SECOND, width=box.w - 52)

    def _draw_friends(self, ui: Frame, box: Box) -> None:
        draw_panel(ui, box, _("Against friends"))
        for row, (name, tally) in enumerate(self._friends[self.draw_pager(ui)]):
            y = box.y + 78 + 36 * row
            ui.text(name_of(name), box.x + 26, y, bold(24), width=200)
            ui.text(score_of(tally), box.right - 26, y, numerals(22), REWARD, RIGHT, 205)
        if not self._friends:
            ui.text(_("Nothing yet"), box.x + 26, box.y + 78, TEXT, OFF)
