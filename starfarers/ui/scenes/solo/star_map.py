"""The star map: the regions, the route through the voyages, and the medals won."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, pairwise
from math import dist

from starfarers.language import _
from starfarers.solo.logbook import Logbook
from starfarers.solo.voyages import Region, Voyage, regions, voyages
from starfarers.ui.app import App, Rehearsed, Scene
from starfarers.ui.kit import CENTRE, TABLE, Box, Control, Frame, Point, Tip
from starfarers.ui.kit.buttons import GOLD, PLAIN, button, button_row
from starfarers.ui.kit.controls import WAY_OUT
from starfarers.ui.kit.fonts import TITLE, Font, bold, numerals
from starfarers.ui.kit.palette import GO, MAIN, OFF, REWARD, SECOND, mixed
from starfarers.ui.kit.plates import Plate, halo
from starfarers.ui.scenes.solo.medals import PLACES, draw_medal, draw_medals
from starfarers.ui.scenes.solo.voyage_card import VoyageCard
from starfarers.ui.table.widgets import breath
from starfarers.wording.markup import glyph

_MAP = Box(40, 0, 1840, 1010)
_SIDE, _DUSK = 104, "#6c76a0"
_TINTS = ("#1ca890", "#2c84e0", "#e0a028", "#e03c48", "#a050f0", "#70d0ff")
_NAME = Plate("#080c1cc8", "#080c1cc8", radius=14)


def _place(at: Point) -> Point:
    return round(_MAP.x + _MAP.w * at[0]), round(_MAP.y + _MAP.h * at[1])


def _around(points: list[Point], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-margin)


def _draw_region(ui: Frame, region: Region, tint: str) -> None:
    cloud = Plate(tint + "30", tint + "30", radius=60, glow=tint + "30", reach=110)
    for voyage in region.voyages:
        ui.plate(Box.around(*_place(voyage.at), 120, 120), cloud)
    font = Font("Oxanium-600", 24, 5)
    ui.text(str(region.name).upper(), *_place(region.at), font, mixed(tint, MAIN, 0.55), CENTRE)


def _draw_leg(ui: Frame, start: Point, end: Point, flown: bool, reachable: bool) -> None:
    box, gap = _around([start, end], 4), _SIDE / 2 / dist(start, end)
    ends = [[start[i] + (end[i] - start[i]) * t - box[i] for i in (0, 1)] for t in (gap, 1 - gap)]
    path = "M{:.0f},{:.0f}L{:.0f},{:.0f}".format(*ends[0], *ends[1])
    dashes = "" if flown else 'stroke-dasharray="2 12"'
    colour = REWARD if flown else GO if reachable else OFF
    ui.vector(box, f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="4" {dashes}/>', 0.85)


class StarMapScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._logbook = logbook = Logbook(app.store, app.settings.last_names[0])
        self._medals, self._open, self._next = logbook.medals, logbook.open_voyages, logbook.next_voyage

    def previews(self) -> Iterator[Rehearsed]:
        if self._next:
            yield VoyageCard(self.app, self._logbook, self._next).draw

    def _show(self, voyage: Voyage) -> None:
        self.app.push(VoyageCard(self.app, self._logbook, voyage))

    def open_next(self) -> None:
        if self._next:
            self._show(self._next)

    def draw(self, ui: Frame) -> None:
        ui.sky("table")
        ui.dim(0.35)
        for region, tint in zip(regions(), cycle(_TINTS)):
            if ui.in_time():
                _draw_region(ui, region, tint)
        for start, end in pairwise(voyages()):
            if ui.in_time():
                flown = bool(self._medals[start.id] and self._medals[end.id])
                _draw_leg(ui, _place(start.at), _place(end.at), flown, end in self._open)
        for voyage in voyages():
            if ui.in_time():
                self._draw_voyage(ui, voyage)
        ui.text(_("Voyages").upper(), 60, 62, TITLE)
        for place in PLACES:
            count = sum(place in earned for earned in self._medals.values())
            draw_medal(ui, place, True, (80 + 150 * place, 120), 44)
            ui.text(f"{count} / {len(self._medals)}", 108 + 150 * place, 120, numerals(22), SECOND)
        label = f"{glyph('left')} {_('Back')}"
        back = Control("back", Box(60, 1000, 180, 54), self.close, label, key="Escape", tab_rank=WAY_OUT)
        button(ui, back, PLAIN, bold(24))
        if self._next:
            label = f"{self._next.name} {glyph('arrow')}"
            button_row(ui, [(Control("next voyage", TABLE, self.open_next, label, key="Space"), GOLD)], 1860, 1000, 54)

    def _draw_voyage(self, ui: Frame, voyage: Voyage) -> None:
        (x, y), id_, name = _place(voyage.at), f"voyage:{voyage.id}", str(voyage.name)
        box, is_open, earned = Box.around(x, y, _SIDE, _SIDE), voyage in self._open, self._medals[voyage.id]
        tip = partial(Tip, name, str(voyage.twist))
        ui.add(Control(id_, box._replace(h=_SIDE + 36), partial(self._show, voyage), name, tip=tip))
        if is_open and not earned:
            ring = halo(REWARD if voyage is self._next else GO, radius=_SIDE / 2, edge=2, reach=22)
            ui.plate(box, ring, breath(ui) if voyage is self._next else 0.7)
        if warmth := ui.warmth(id_):
            ui.plate(box, halo(MAIN, radius=_SIDE / 2, reach=22), warmth)
        ui.image(f"thumbs/{voyage.picture}", box, None if is_open else _DUSK)
        ui.plate(Box.around(x, y + 74, round(ui.measure(name, bold(22))[0]) + 22, 30), _NAME)
        ui.text(name, x, y + 74, bold(22), MAIN if is_open else OFF, CENTRE)
        if is_open:
            draw_medals(ui, earned, (x, y + 43), 32)
        else:
            ui.plate(Box.around(x, y + 40, 32, 32), _NAME)
            ui.icon("glyph-lock", x, y + 40, 22, SECOND)
