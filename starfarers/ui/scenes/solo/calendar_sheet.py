"""A month of daily games."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date
from functools import partial

from starfarers.language import N_, _
from starfarers.solo.logbook import Day
from starfarers.ui.kit import CENTRE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, DISABLED, QUIET, Look, surface
from starfarers.ui.kit.fonts import LABEL, bold, numerals
from starfarers.ui.kit.palette import ALERT, GO, MAIN, OFF, OUTLINE, REWARD, SECOND
from starfarers.ui.kit.plates import Plate
from starfarers.ui.table.portraits import draw_portrait

_WEEKDAYS = N_("Mon/Tue/Wed/Thu/Fri/Sat/Sun")
_MONTHS = N_("January February March April May June July August September October November December")


def month_name(day: date) -> str:
    return _("{month} {year}").format(month=_(_MONTHS).split()[day.month - 1], year=day.year)


def day_name(day: date) -> str:
    weekday, month = _(_WEEKDAYS).split("/")[day.weekday()], _(_MONTHS).split()[day.month - 1]
    return _("{weekday}, {day} {month} {year}").format(weekday=weekday, day=day.day, month=month, year=day.year)


def dates_of(month: date) -> list[date]:
    """In whole weeks."""
    return list(Calendar().itermonthdates(month.year, month.month))


def _draw_day(ui: Frame, box: Box, day: Day) -> None:
    with ui.faded(1 if day.tried else 0.6):
        draw_portrait(ui, day.game.rival, day.game.seat.rival, (box.right - 36, box.bottom - 36), 56)
    if day.tried:
        sign, colour = ("pause", SECOND) if not day.result else ("check", GO) if day.result.won else ("cross", ALERT)
        ui.plate(badge := Box.around(box.x + 27, box.bottom - 27, 34, 34), Plate(colour, colour, radius=17))
        ui.icon(f"glyph-{sign}", *badge.centre, 24, OUTLINE)


def draw_month(
    ui: Frame, box: Box, days: dict[date, Day], chosen: date, today: date, choose: Callable[[date], object]
) -> None:
    """`days` are those of the chosen day's month that can be played."""
    for name, cell in zip(_(_WEEKDAYS).split("/"), box._replace(h=36).grid(7, gap=8), strict=True):
        ui.text(name, *cell.centre, bold(22), SECOND, CENTRE)
    dates = dates_of(chosen)
    for when, cell in zip(dates, box.part(0, 44, box.w, box.h - 44).grid(7, len(dates) // 7, 8), strict=True):
        if when.month != chosen.month or not ui.in_time():
            continue
        if day := days.get(when):
            tip = partial(Tip, day.game.title, str(day.result or ""))
            control = Control(f"day:{when}", cell, partial(choose, when), tip=tip)
            look = Look(ACCENT.plate._replace(edge=4), shine=GO) if when == chosen else QUIET
            _draw_day(ui, cell := surface(ui, control, look), day)
        else:
            ui.plate(cell, DISABLED.plate)
        ui.text(str(when.day), cell.x + 12, cell.y + 22, numerals(24), MAIN if day else OFF)
        if when == today:
            ui.text(_("Today"), cell.right - 8, cell.y + 21, LABEL, REWARD, 1)
