"""The set phrases, the state of the line, and the ways to go on without it."""

from functools import partial

from starfarers.language import _
from starfarers.link.status import State
from starfarers.match.bulletin import Phrase
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import TABLE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, PLAIN, PRIMARY, QUIET, button, button_row
from starfarers.ui.kit.fonts import body, display
from starfarers.ui.kit.palette import SECOND
from starfarers.ui.kit.plates import SHEET
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.ui.scenes.linked.company import Company
from starfarers.wording.markup import glyph


class LineSheet(Scene):
    overlay = True

    def __init__(self, app: App, company: Company) -> None:
        super().__init__(app)
        self._company = company

    def _say(self, phrase: Phrase) -> None:
        self._company.match.say(phrase)
        self.close()

    def _ask_one_screen(self) -> None:
        words = _("The line to {name} closes, and you take turns here. You can host the game again later.")
        answers = [
            Answer("cancel", _("Cancel")),
            Answer("really one screen", _("Go on here"), self._one_screen, PRIMARY),
        ]
        self.app.push(Dialog(self.app, _("Go on at one screen"), words.format(name=self._company.name), answers))

    def _one_screen(self) -> None:
        self.app.play(self._company.match.game)

    def _link_anew(self) -> None:
        self.app.show_title()
        if self._company.hosting:
            self.app.host(self._company.match.game)
        else:
            self.app.join()

    def _ways_on(self) -> list[Control]:
        app, company, ways = self.app, self._company, []
        over = company.match.bulletin.outcome
        if company.hosting and not over:
            ways.append(Control("one screen", TABLE, self._ask_one_screen, _("Go on at one screen")))
        if company.link.state is not State.PLAYING and not company.link.settled:
            label, note = _("Enter a new invitation"), _("For when the host has opened the game again.")
            if company.hosting:
                label, note = _("New invitation"), _("For when your friend cannot get back in with the old one.")
            anew = partial(app.leave, self._link_anew)
            ways.append(Control("anew", TABLE, anew, label, tip=partial(Tip, label, note)))
        if company.link.state is State.CLOSED:
            ways.append(Control("title", TABLE, app.go_to_title, _("Title screen")))
        return ways

    def draw(self, ui: Frame) -> None:
        company, (sign, state, meaning) = self._company, self._company.standing()
        up = company.link.state is State.PLAYING
        box = Box.around(TABLE.cx, TABLE.cy - 40, 900, 380 if up else 290)
        ui.dim(0.45)
        ui.plate(box, SHEET)
        title = _("Say to {name}").format(name=company.name) if up else state
        ui.text(f"{glyph(sign)} {title}", box.x + 40, box.y + 52, display(32), width=box.w - 80)
        if up:
            cells = box.part(40, 100, box.w - 80, 170).grid(3, 3, 10)
            for number, (phrase, cell) in enumerate(zip(Phrase, cells, strict=False), 1):
                say = Control(f"say {phrase}", cell, partial(self._say, phrase), phrase.words, key=str(number))
                button(ui, say, ACCENT)
        else:
            ui.paragraph(meaning, box.part(40, 90, box.w - 80, 104), body(24), SECOND)
        row = [(way, QUIET) for way in self._ways_on()]
        row.append((Control("back", TABLE, self.close, _("Back"), key="Escape"), PLAIN))
        button_row(ui, row, box.right - 40, box.bottom - 80, height=50, gap=14)
