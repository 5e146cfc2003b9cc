"""A voyage's story, twist, rival and medals, before it is flown or in the midst of it."""

from collections.abc import Iterator
from functools import partial

from starfarers.ai.bots.rivals import rival_of
from starfarers.engine.model.pieces import Seat
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.match.interface import Match
from starfarers.solo.logbook import Logbook
from starfarers.solo.voyages import Voyage, region_of, voyage_of, voyages
from starfarers.ui.app import App, Rehearsed, Scene
from starfarers.ui.kit import CENTRE, TABLE, Action, Box, Control, Frame
from starfarers.ui.kit.buttons import GOLD, PLAIN, button_row
from starfarers.ui.kit.fonts import HEADING, TEXT, body, bold, display, numerals
from starfarers.ui.kit.palette import GO, OFF, REWARD, SECOND
from starfarers.ui.kit.plates import SHEET, TILE
from starfarers.ui.scenes.solo.medals import draw_goals
from starfarers.ui.table.panels.prompt import Buttons
from starfarers.ui.table.portraits import draw_portrait
from starfarers.wording.markup import glyph

_CARD = Box.around(TABLE.cx, TABLE.cy, 1320, 800)
_LEFT, _RIGHT = _CARD.part(40, 36, 380, 660), _CARD.part(460, 36, 816, 660)


def draw_rival(ui: Frame, box: Box, rival_id: str, seat: Seat) -> None:
    """`seat` is the rival's."""
    rival, x = rival_of(rival_id), box.x + box.h + 16
    draw_portrait(ui, rival.id, seat, (box.x + box.h / 2, box.cy), box.h)
    ui.text(_("Against {name}").format(name=rival.name), x, box.cy - 18, display(28), width=box.right - x)
    ui.text(_("Rating {number}").format(number=rival.rating), x, box.cy + 20, numerals(22), REWARD)


class VoyageCard(Scene):
    overlay = True

    def __init__(self, app: App, logbook: Logbook, voyage: Voyage, under_way: Match | None = None) -> None:
        super().__init__(app)
        self.voyage, self._name, self._under_way = voyage, logbook.name, under_way
        self._earned, self._open = logbook.medals[voyage.id], voyage in logbook.open_voyages
        self._goals = voyage.medal_texts(under_way.timeline if under_way else None)
        self._unfinished = unfinished = logbook.unfinished(voyage.challenge)
        this_try = under_way.game if under_way else unfinished.header if unfinished else None
        self._assisted = bool(this_try and this_try.assisted)

    def previews(self) -> Iterator[Rehearsed]:
        # Checking the cards for another target takes half a frame.
        yield lambda _ui: Timeline(self.voyage.cards, self.voyage.steps)

    def _set_out(self) -> None:
        self.app.play(self.voyage.game(self._name))

    def _buttons(self) -> Buttons:
        back = Control("back", TABLE, self.close, _("Back"), key="Escape", least_width=150)
        if self._under_way:
            return [(back, PLAIN)]
        start = Control("set out", TABLE, self._set_out, f"{_('Set out')} {glyph('arrow')}", least_width=230)
        if not self._open:
            start.refusal = _("win an earlier voyage to open this one")
        if not self._unfinished:
            start.key = "Space"
            return [(back, PLAIN), (start, GOLD)]
        start.label, resume = _("Start afresh"), partial(self.app.open_saved, self._unfinished)
        go_on = Control("continue", TABLE, resume, f"{_('Continue')} {glyph('arrow')}", key="Space", least_width=230)
        return [(back, PLAIN), (start, PLAIN), (go_on, GOLD)]

    def _small_print(self) -> str:
        if self._assisted and self._under_way:
            return f"{glyph('warning')} {_('This try is assisted, so it earns no medal.')}"
        if self._assisted:
            return f"{glyph('warning')} {_('Your unfinished try is assisted, so only a fresh one can earn a medal.')}"
        if not (self._open or self._under_way):
            return f"{glyph('lock')} {_('Each voyage that you win opens another.')}"
        return _("Medals can come from different tries. A game with a hint or a take-back earns none.")

    def draw(self, ui: Frame) -> None:
        voyage, shown = self.voyage, ui.fade((self, "in"), 1, 150, start=0)
        ui.dim(0.6 * shown)
        with ui.faded(shown):
            ui.plate(_CARD, SHEET)
            ui.image(f"thumbs/{voyage.picture}", Box.around(_LEFT.cx, _LEFT.y + 190, 360, 360))
            ui.plate(rival := _LEFT.part(0, 404, _LEFT.w, 256), TILE)
            draw_rival(ui, rival.part(18, 20, rival.w - 30, 112), voyage.rival, voyage.seat.rival)
            style = str(rival_of(voyage.rival).style)
            ui.paragraph(style, rival.part(20, 144, rival.w - 40, 100), body(22), SECOND, CENTRE, 0.5)
            self._draw_words(ui, _RIGHT)
            left = button_row(ui, self._buttons(), _RIGHT.right, _CARD.bottom - 82, height=54, gap=14)
            room = Box(_LEFT.x, _CARD.bottom - 82, round(left) - _LEFT.x - 20, 54)
            ui.paragraph(self._small_print(), room, TEXT, OFF, valign=0.5)

    def _draw_words(self, ui: Frame, box: Box) -> None:
        voyage = self.voyage
        number = _("Voyage {number} of {count}").format(number=voyages().index(voyage) + 1, count=len(voyages()))
        ui.text(f"{region_of(voyage).name}  ·  {number}".upper(), box.x, box.y + 20, HEADING, SECOND, width=box.w)
        ui.text(str(voyage.name), box.x, box.y + 74, numerals(52), width=box.w)
        ui.paragraph(str(voyage.story), box.part(0, 122, box.w, 150), body(28), "#d4e2ff")
        ui.plate(twist := box.part(0, 284, box.w, 104), TILE._replace(border=GO))
        ui.icon("glyph-mission", twist.x + 40, twist.cy, 40, GO)
        ui.paragraph(str(voyage.twist), twist.part(80, 6, twist.w - 100, twist.h - 12), bold(26), valign=0.5)
        ui.plate(goals := box.part(0, 404, box.w, 256), TILE)
        draw_goals(ui, goals.inset(16, 14), self._goals, self._earned, bold(26))


def goals_of(app: App, match: Match) -> Action | None:
    """What shows the card of the voyage that is being flown, if the game is one."""
    if not (voyage := voyage_of(match.game.challenge)):
        return None
    return lambda: app.push(VoyageCard(app, Logbook(app.store, match.game.players[voyage.seat].name), voyage, match))
