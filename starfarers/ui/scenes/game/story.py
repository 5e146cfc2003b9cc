"""A scenario's title picture and story, and then the notes on what is new in it."""

from starfarers.engine.model.cards import CardSet
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.language import _
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import CENTRE, TABLE, Box, Control, Frame
from starfarers.ui.kit.buttons import PLAIN, PRIMARY, button
from starfarers.ui.kit.fonts import TITLE, body, bold, display, numerals
from starfarers.ui.kit.palette import MAIN, REWARD, SECOND
from starfarers.ui.kit.plates import PANEL, Plate
from starfarers.ui.table.goals.looks import sky_of
from starfarers.wording.markup import glyph
from starfarers.wording.stories import STORIES, aim

_PICTURE = Box(384, 40, 1152, 648)
_NOTES = Box(210, 200, 1500, 720)
_BACK, _ON = Box(640, 968, 300, 64), Box(980, 968, 300, 64)


class StoryScene(Scene):
    def __init__(self, app: App, cards: CardSet) -> None:
        super().__init__(app)
        self._cards, self._at_notes = cards, False

    def _turn(self) -> None:
        self._at_notes = not self._at_notes
        self.app.router.new_scene()

    def draw(self, ui: Frame) -> None:
        ui.sky(sky_of(self._cards))
        if self._at_notes:
            self._draw_notes(ui)
            back = Control("story", _BACK, self._turn, f"{glyph('left')} {_('Back')}")
            on = Control("to the table", _ON, self.close, f"{_('To the table')} {glyph('arrow')}", key="Space")
        else:
            self._draw_tale(ui)
            back = Control("skip story", _BACK, self.close, _("Skip"), key="Escape")
            on = Control("notes", _ON, self._turn, f"{_('What is new')} {glyph('arrow')}", key="Space")
        button(ui, on, PRIMARY, bold(26))
        button(ui, back, PLAIN, bold(26))

    def _draw_tale(self, ui: Frame) -> None:
        cards = self._cards
        ui.plate(_PICTURE.inset(-3), Plate("#060a1c", "#060a1c", "#8ca0d0", edge=3, glow="#000000c0", reach=28))
        if picture := ui.loaded(f"titles/{cards.scenario}", _PICTURE.w, _PICTURE.h):
            ui.pose(picture, _PICTURE.centre, alpha=ui.fade("title picture", 1, 400, start=0))
        ui.text(_(scenario_of(cards).title), TABLE.cx, 750, numerals(68), MAIN, CENTRE, 1500)
        ui.paragraph(STORIES[cards.scenario](cards).tale, Box(330, 806, 1260, 140), body(28), "#d4def2", CENTRE)

    def _draw_notes(self, ui: Frame) -> None:
        cards = self._cards
        ui.text(_(scenario_of(cards).title).upper(), TABLE.cx, 90, TITLE, MAIN, CENTRE, 1500)
        ui.text(aim(cards), TABLE.cx, 146, display(26), REWARD, CENTRE, 1500)
        for note, box in zip(STORIES[cards.scenario](cards).notes, _NOTES.grid(2, 2, 24), strict=False):
            ui.plate(box, PANEL)
            ui.icon(note.sprite, box.x + 112, box.cy, 144)
            ui.text(note.title, box.x + 220, box.y + 70, display(34), width=box.w - 250)
            ui.paragraph(note.text, box.part(220, 112, box.w - 250, 216), body(28), SECOND)
