"""The illustrated rulebook: a list of chapters, and one chapter on as many pages as it needs."""

from functools import partial
from math import inf

from starfarers.engine.setup import Setup
from starfarers.language import _
from starfarers.ui.app import App
from starfarers.ui.kit import Box, Canvas, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, PLAIN, QUIET, button
from starfarers.ui.kit.canvas import LEFT
from starfarers.ui.kit.fonts import body, bold, display
from starfarers.ui.kit.palette import REWARD, SECOND
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.pages.gallery import GalleryScene
from starfarers.ui.scenes.pages.rulebook_pictures import draw_picture
from starfarers.wording.markup import coloured, glyph
from starfarers.wording.rulebook import RULING, Rulebook

_TEXT = BODY.part(350, 70, 690, BODY.h - 100)
_FONT, _GAP = body(26), 20
_RULING_SIGN = coloured(glyph("star"), REWARD)
_ROOM = _TEXT.h - 30
"""Lines break a little differently at each size of window."""


def _on_pages(paragraphs: list[str]) -> list[list[str]]:
    pages: list[list[str]] = []
    used = inf
    for words in paragraphs:
        height = Canvas(1).measure(words, _FONT, _TEXT.w - 20, BODY.h)[1]
        if used + height > _ROOM:
            pages.append([])
            used = 0
        pages[-1].append(words)
        used += height + _GAP
    return pages


class RulebookScene(Page):
    def __init__(self, app: App, setup: Setup, in_game: bool = False) -> None:
        super().__init__(app)
        self._book = Rulebook(setup, in_game)
        self._open(0)

    def _open(self, index: int) -> None:
        self._index, self.page = index, 0
        self.first_focus = (f"chapter {self._book.contents[index].id}",)
        self._chapter = self._book.chapter(self._book.contents[index])
        self._pages = _on_pages([words.replace(RULING, _RULING_SIGN) for words in self._chapter.paragraphs])

    def paging(self) -> tuple[int, int]:
        return len(self._pages), 1

    def scroll(self, lines: int) -> None:
        """From a chapter's first or last page, the wheel goes on to its neighbour."""
        if lines > 0 and self.page == self.pages - 1 and self._index + 1 < len(self._book.contents):
            self._open(self._index + 1)
        elif lines < 0 and self.page == 0 and self._index:
            self._open(self._index - 1)
            self.page = self.pages - 1
        else:
            super().scroll(lines)

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Rules"))
        contents = self._book.contents
        for index, cell in enumerate(BODY._replace(w=320).grid(1, len(contents), 6)):
            source, here = contents[index], index == self._index
            label = f"{glyph('right') * here}{source.title}"
            control = Control(f"chapter {source.id}", cell, partial(self._open, index), label)
            button(ui, control, ACCENT if here else QUIET, bold(24), LEFT)
        self.draw_pager(ui)
        ui.text(str(contents[self._index].title), _TEXT.x, BODY.y + 26, display(40), width=_TEXT.w)
        self._draw_text(ui, self._pages[self.page])
        draw_picture(ui, contents[self._index], self._chapter)
        gallery = Control(
            "gallery",
            Box(BODY.right - 300, FOOT_Y, 300, 54),
            lambda: self.app.push(GalleryScene(self.app, self._chapter.cards)),
            f"{glyph('book')} {_('All the cards')}",
            key="C",
        )
        button(ui, gallery, PLAIN, bold(24))

    def _draw_text(self, ui: Frame, paragraphs: list[str]) -> None:
        y = _TEXT.y
        for words in paragraphs:
            if not ui.in_time():
                break
            y = ui.paragraph(words, _TEXT._replace(y=y), _FONT, "#d4def2").bottom + _GAP
        if any(_RULING_SIGN in words for words in paragraphs):
            note = _("A ruling of ours, where the printed game is silent or differs")
            ui.text(f"{_RULING_SIGN} {note}", _TEXT.x, BODY.bottom - 8, body(20), SECOND, width=_TEXT.w)
