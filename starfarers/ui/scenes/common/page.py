"""What the full-screen pages share: a sheet with a title, a way back, and the turning of pages."""

from functools import partial

from starfarers.language import _
from starfarers.ui.app import Scene
from starfarers.ui.kit import CENTRE, Box, Control, Frame
from starfarers.ui.kit.buttons import PLAIN, QUIET, button
from starfarers.ui.kit.controls import WAY_OUT
from starfarers.ui.kit.fonts import TITLE, bold
from starfarers.ui.kit.palette import SECOND
from starfarers.ui.kit.plates import PANEL
from starfarers.wording.markup import glyph

SHEET_BOX = Box(110, 50, 1700, 980)
BODY = Box(150, 150, 1620, 770)
FOOT_Y = 950


class Page(Scene):
    page = 0

    def paging(self) -> tuple[int, int]:
        """How many items there are, and how many fit a page."""
        return 0, 1

    @property
    def pages(self) -> int:
        count, per_page = self.paging()
        return max(-(-count // per_page), 1)

    def refresh(self) -> None:
        self.scroll(0)

    def draw_sheet(self, ui: Frame, title: str) -> None:
        ui.sky("table")
        ui.plate(SHEET_BOX, PANEL._replace(cut=22))
        ui.text(title.upper(), BODY.x, 100, TITLE, width=520)
        box, label = Box(BODY.x, FOOT_Y, 180, 54), f"{glyph('left')} {_('Back')}"
        button(ui, Control("back", box, self.close, label, key="Escape", tab_rank=WAY_OUT), PLAIN, bold(24))

    def scroll(self, lines: int) -> None:
        self.page = min(max(self.page + lines, 0), self.pages - 1)

    def draw_pager(self, ui: Frame) -> slice:
        """Returns which of the items are on this page."""
        _count, per_page = self.paging()
        if self.pages > 1:
            turns = (
                ("first", -self.pages, -250, "Home"),
                ("left", -1, -180, "Page Up"),
                ("right", 1, 120, "Page Down"),
                ("last", self.pages, 190, "End"),
            )
            for name, by, x, key in turns:
                control = Control(
                    f"page {name}", Box(BODY.cx + x, FOOT_Y, 60, 54), partial(self.scroll, by), glyph(name), key=key
                )
                if self.page == (0 if by < 0 else self.pages - 1):
                    control.refusal = _("this is the first page") if by < 0 else _("this is the last page")
                button(ui, control, QUIET, bold(24))
            words = _("Page {number} of {count}").format(number=self.page + 1, count=self.pages)
            ui.text(words, BODY.cx, FOOT_Y + 27, bold(22), SECOND, CENTRE, 230)
        return slice(self.page * per_page, (self.page + 1) * per_page)
