"""The daily game: the calendar, a day's set-up, and the player's result beside Expert's."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial

import pygame

from starfarers.engine.model.pieces import ASTRO, BOOSTER, CANNON, MOON, SEATS
from starfarers.engine.timeline import Timeline
from starfarers.language import _, ngettext, pgettext
from starfarers.match.thinker import Job
from starfarers.solo.daily import Daily, Showing
from starfarers.solo.jobs import ask_expert
from starfarers.solo.logbook import Day, Logbook, note_expert
from starfarers.storage import StorageError
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, RIGHT, TABLE, Action, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import GOLD, PLAIN, QUIET, button, button_row
from starfarers.ui.kit.fonts import HEADING, TEXT, body, bold, display, numerals
from starfarers.ui.kit.palette import MAIN, OFF, REWARD, SECOND
from starfarers.ui.kit.plates import TILE
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.solo.calendar_sheet import dates_of, day_name, draw_month, month_name
from starfarers.ui.scenes.solo.keeping import Backlog
from starfarers.ui.scenes.solo.voyage_card import draw_rival
from starfarers.ui.table.panels.prompt import Buttons
from starfarers.wording.markup import astro, crest, glyph

_MONTH = BODY._replace(w=860)
_GAME, _RESULT = Box(1040, BODY.y, 730, 430), Box(1040, 596, 730, 324)
_POLL_MS = 100


def _terms(daily: Daily) -> list[str]:
    order = _("You take the first turn.") if daily.seat is MOON else _("You take the second turn.")
    lines, start = [f"{crest(daily.seat)} {order}"], Timeline(daily.game("").cards, daily.steps).position
    if any(step.startswith("target") for step in daily.steps):
        lines.append(_("Race to {count} points").format(count=start.cards.numbers.victory_points))
    signs = {
        seat: f"{astro(each.stock[ASTRO])} {each.fit.points(BOOSTER)}{glyph('speed')} "
        f"{each.fit.points(CANNON)}{glyph('cannon')}"
        for seat, each in zip(SEATS, start.players, strict=True)
    }
    if len(set(signs.values())) > 1:
        lines.append(_("You start with {things}").format(things=signs[daily.seat]))
        lines.append(_("Your rival has {things}").format(things=signs[daily.seat.rival]))
    return lines


def _figures(showing: Showing | None) -> list[str]:
    if not showing:
        return ["–"] * 4
    outcome = f"{glyph('check')} {_('Won')}" if showing.won else f"{glyph('cross')} {_('Lost')}"
    accuracy = "–" if showing.accuracy is None else str(showing.accuracy)
    return [outcome, "{} : {}".format(*showing.score), str(showing.turns), accuracy]


class DailyScene(Page):
    def __init__(self, app: App, name: str, chosen: date | None = None) -> None:
        super().__init__(app)
        self._name, self._today = name, date.today()
        self._expert: Job[Showing] | None = None
        self._backlog: Backlog | None = None
        self._choose(chosen or self._today)

    @property
    def _day(self) -> Day:
        return self._days[self._chosen]

    def _choose(self, when: date) -> None:
        self._stop()
        self._chosen, self._copied = min(when, self._today), ""
        logbook, day = self._read(), self._day
        self._terms, self._way = _terms(day.game), day.game.way
        if day.result and day.result.accuracy is None:
            self._backlog = Backlog(self.app, logbook, logbook.first_try(day.game))
            # Ahead of Expert's game, which takes longer.
            if self._backlog.update():
                self._read()
        if day.result and not day.expert:
            self._expert = ask_expert(self.app.thinker, day.game)

    def _read(self) -> Logbook:
        logbook, month = Logbook(self.app.store, self._name), self._chosen.month
        self._days = {
            day: logbook.day(day) for day in dates_of(self._chosen) if day.month == month and day <= self._today
        }
        self._streak, self._unfinished = logbook.streak(self._today), logbook.unfinished(self._day.game.challenge)
        return logbook

    def _stop(self) -> None:
        if self._backlog:
            self._backlog.stop()
        if self._expert:
            self.app.thinker.stop()
        self._backlog = self._expert = None

    def _leave(self, then: Action) -> None:
        self._stop()
        then()

    def close(self) -> None:
        self._leave(super().close)

    def update(self, elapsed: float) -> None:
        self._today = max(self._today, date.today())
        if self._backlog and self._backlog.update():
            self._read()
        if self._expert and self._expert.done():
            job, self._expert = self._expert, None
            with suppress(StorageError):
                note_expert(self.app.store, self._chosen, job.result())
            self._read()

    def _turn_month(self, by: int) -> None:
        first = self._chosen.replace(day=1)
        self._choose(first - timedelta(1) if by < 0 else (first + timedelta(31)).replace(day=1))

    def _copy(self, text: str) -> None:
        pygame.scrap.put_text(text)
        self._copied = text

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("The daily game"))
        if self._streak:
            words = ngettext("{count} day in a row", "{count} days in a row", self._streak).format(count=self._streak)
            ui.text(f"{glyph('star')} {words}", BODY.right, 100, numerals(28), REWARD, RIGHT)
        ui.text(month_name(self._chosen), _MONTH.cx, _MONTH.y + 26, display(32), MAIN, CENTRE)
        for name, by, x, key in (("left", -1, _MONTH.x, "Page Up"), ("right", 1, _MONTH.right - 70, "Page Down")):
            turn = Control(
                f"month {name}", Box(x, _MONTH.y, 70, 52), partial(self._turn_month, by), glyph(name), key=key
            )
            if by > 0 and self._chosen >= self._today.replace(day=1):
                turn.refusal = _("those days are still to come")
            button(ui, turn, QUIET, bold(24))
        draw_month(ui, _MONTH.part(0, 64, _MONTH.w, _MONTH.h - 64), self._days, self._chosen, self._today, self._choose)
        self._draw_game(ui, _GAME)
        self._draw_result(ui, _RESULT)
        button_row(ui, self._buttons(), BODY.right, FOOT_Y, 54, gap=14)
        if self._backlog:
            self._backlog.draw(ui, _MONTH.right, FOOT_Y + 27)
        if self._expert:
            ui.wake_in(_POLL_MS)

    def _draw_game(self, ui: Frame, box: Box) -> None:
        game, frame = self._day.game, box.part(6, 6, box.w - 12, 216)
        ui.plate(box, TILE)
        if picture := ui.loaded(f"titles/{self._way}", frame.w, frame.h):
            ui.pose(picture, frame.centre, alpha=ui.fade((self, self._way), 1, 150, start=0))
        ui.text(game.title, box.x + 24, box.y + 260, numerals(34), width=420)
        ui.text(day_name(game.day), box.right - 24, box.y + 262, bold(22), SECOND, RIGHT, 260)
        draw_rival(ui, box.part(24, 304, 340, 100), game.rival, game.seat.rival)
        ui.paragraph("\n".join(self._terms), box.part(376, 292, box.w - 396, 124), body(22), SECOND, valign=0.5)

    def _draw_result(self, ui: Frame, box: Box) -> None:
        day, labels = self._day, (_("Result"), _("Points"), _("Own turns"), _("Accuracy"))
        ui.plate(box, TILE)
        ui.text(_("First try").upper(), box.x + 24, box.y + 34, HEADING, SECOND)
        for row, label in enumerate(labels):
            ui.text(label, box.x + 24, box.y + 86 + 46 * row, bold(24), SECOND)
        expert = day.expert if day.result else None
        for x, name, showing, colour in ((360, _("You"), day.result, REWARD), (590, _("Expert"), expert, MAIN)):
            ui.text(name, box.x + x, box.y + 34, display(26), colour, CENTRE)
            for row, figure in enumerate(_figures(showing)):
                ui.text(figure, box.x + x, box.y + 86 + 46 * row, numerals(28), colour if showing else OFF, CENTRE)
        ui.paragraph(self._note(), box.part(24, 254, box.w - 48, 60), TEXT, SECOND, valign=0.5)

    def _note(self) -> str:
        day = self._day
        if self._expert:
            return _("Expert is playing the same game in your seat…")
        if not day.tried:
            return _("Everybody gets the same game, and your first try counts. Then Expert plays it in your seat.")
        if not day.result:
            return _("Your first try is not finished.")
        if day.result.assisted:
            return _("Your first try was assisted.")
        return (
            _("Played on a later day, so it adds nothing to a streak.") if day.late else _("Only the first try counts.")
        )

    def _buttons(self) -> Buttons:
        app, day, buttons = self.app, self._day, []
        if text := day.share_text:
            label = f"{glyph('check')} {_('Copied')}" if self._copied == text else _("Copy the result")
            tip = partial(Tip, _("Copy the result"), text)
            buttons.append(Control("copy", TABLE, partial(self._copy, text), label, key="C", tip=tip, least_width=220))
        play = partial(self._leave, lambda: app.play(day.game.game(self._name)))
        label = _("Play again") if day.tried else f"{pgettext('button', 'Play')} {glyph('arrow')}"
        if self._unfinished:
            play, label = partial(self._leave, partial(app.open_saved, self._unfinished)), _("Continue")
        main = Control("play", TABLE, play, label, key="Space", least_width=240)
        return [*((control, PLAIN) for control in buttons), (main, PLAIN if day.result else GOLD)]
