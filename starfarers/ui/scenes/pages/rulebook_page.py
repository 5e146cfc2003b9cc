"""The illustrated rulebook."""

from collections.abc import Callable, Sequence
from functools import partial

from starfarers.engine.kinds.catalogue import site_for
from starfarers.engine.model.cards import Card, CardSet, Pirate, Sighting, face_down
from starfarers.engine.model.names import kind_name, title_name
from starfarers.engine.model.pieces import DIAL_SIZE, DIALS, MOON, SEATS, SUN, USUAL_MODULES, Module, Ship, Title
from starfarers.language import _
from starfarers.ui.app import App
from starfarers.ui.cardfaces import card_back, family, large_card, mission_card, small_card
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame
from starfarers.ui.kit.buttons import ACCENT, PLAIN, QUIET, button
from starfarers.ui.kit.canvas import LEFT
from starfarers.ui.kit.fonts import TEXT, body, bold, display, numerals
from starfarers.ui.kit.palette import MAIN, REWARD, SECOND, SPACE
from starfarers.ui.kit.plates import TILE, Plate
from starfarers.ui.scenes.common.page import BODY, FOOT_Y, Page
from starfarers.ui.scenes.pages.gallery import GalleryScene
from starfarers.ui.table.panels.ship import draw_dial
from starfarers.ui.table.tips import costs_tip
from starfarers.ui.table.widgets import module_badge
from starfarers.wording.hardware import effect, labelled, part_title, sentence
from starfarers.wording.keys import key_rows
from starfarers.wording.markup import crest, glyph
from starfarers.wording.rulebook import CHAPTERS

_TEXT, _PICTURE = BODY.part(350, 0, 680, BODY.h), BODY.part(1070, 0, 550, BODY.h)


def _examples(cards: CardSet, *tests: Callable[[Card], object]) -> list[Card]:
    """The first card that passes each test. An edited set may have none."""
    return [card for test in tests if (card := next(filter(test, cards.cards), None))]


def _of(sign: str) -> Callable[[Card], bool]:
    return lambda card: family(card).sign == sign


def _far_post(card: Card) -> bool:
    return family(card).sign == "outpost" and card.tier > 2


def _spread(ui: Frame, cards: Sequence[Sighting]) -> None:
    for card, cell in zip(
        cards, _PICTURE.inset(30, 40 if len(cards) > 2 else 200).grid(2, 1 + (len(cards) > 2)), strict=False
    ):
        if ui.in_time():
            ui.pose(large_card(card), cell.centre)


def _rows(ui: Frame, rows: tuple[tuple[str, str], ...]) -> None:
    for (label, value), row in zip(rows, _PICTURE.inset(36, 30).grid(1, len(rows)), strict=True):
        ui.text(label, row.x, row.cy, bold(24), SECOND, width=row.w - 190)
        ui.text(value, row.right, row.cy, numerals(26), MAIN, RIGHT, 190)


def _goal(ui: Frame, cards: CardSet) -> None:
    for seat, y in (("moon", 150), ("sun", 620)):
        for layer in ("hull", "deck"):
            if picture := ui.loaded(f"{layer}-{seat}", 520, 188):
                ui.pose(picture, (_PICTURE.cx, _PICTURE.y + y))
    ui.icon("icon-victory", _PICTURE.cx - 70, _PICTURE.cy, 130)
    ui.text(str(cards.numbers.victory_points), _PICTURE.cx + 10, _PICTURE.cy, numerals(92), REWARD)


def _cargo(ui: Frame, cards: CardSet) -> None:
    for kind, count, cell in zip(DIALS, (0, 1, 2, 3, 1, 4), _PICTURE.inset(30, 130).grid(3, 2), strict=True):
        ui.plate(Box.around(cell.cx, cell.cy - 20, 102, 102), Plate(SPACE, SPACE, "#bccbe0", radius=51, edge=3))
        draw_dial(ui, (cell.cx, cell.cy - 20), kind, (2, 2, 2, 3, 3, DIAL_SIZE)[kind], count, count)
        ui.text(f"{sentence(kind_name(kind))} {count}", cell.cx, cell.cy + 62, bold(24), MAIN, CENTRE, cell.w)


def _flight(ui: Frame, cards: CardSet) -> None:
    for sector, cell in enumerate(_PICTURE.part(20, 90, 510, 200).grid(4)):
        ui.pose(card_back(sector), cell.centre)
    ui.icon("glyph-down", _PICTURE.cx, _PICTURE.cy - 20, 56, SECOND)
    for index, card in enumerate(_examples(cards, _of("mission"), _of("trade"), _of("outpost"))):
        ui.pose(small_card(card), (_PICTURE.cx + 180 * (index - 1), _PICTURE.cy + 160), 45 * (index == 1))


def _missions(ui: Frame, cards: CardSet) -> None:
    for mission, cell in zip(cards.missions[::4], _PICTURE.inset(0, 60).grid(1, 3), strict=False):
        ui.pose(mission_card(mission), cell.centre, zoom=1.3)


def _pirates(ui: Frame, cards: CardSet) -> None:
    pirates = [card for card in cards.cards if isinstance(card, Pirate)]
    _spread(ui, [shown for pirate in pirates[:1] + pirates[-1:] for shown in (face_down(pirate.ransom), pirate)])


def _for_both(cards: CardSet, module: Module, level: int) -> str:
    moon, sun = (effect(cards.numbers, seat, module, level) for seat in SEATS)
    return moon if moon == sun else f"{crest(MOON)} {moon}  {crest(SUN)} {sun}"


def _modules(ui: Frame, cards: CardSet) -> None:
    for module, row in zip(USUAL_MODULES, _PICTURE.inset(30, 24).grid(1, 6), strict=True):
        module_badge(ui, module, 1, Box.around(row.x + 36, row.cy, 72, 72))
        ui.text(part_title(module), row.x + 94, row.cy - 32, display(24))
        for level, numeral in enumerate(("I", "II"), 1):
            words = labelled(numeral, _for_both(cards, module, level))
            ui.text(words, row.x + 94, row.cy - 28 + 27 * level, TEXT, SECOND, width=420)


def _titles(ui: Frame, cards: CardSet) -> None:
    for title, cell in zip(reversed(Title), _PICTURE.inset(0, 60).grid(1, 2), strict=True):
        ui.icon(f"title-{title}", cell.cx, cell.cy - 30, 180)
        ui.text(title_name(title), cell.cx, cell.cy + 96, display(30), REWARD, CENTRE, cell.w - 40)


_PICTURES: dict[str, Callable[[Frame, CardSet], None]] = {
    "goal": _goal,
    "cargo": _cargo,
    "flight": _flight,
    "markets": lambda ui, cards: _spread(ui, _examples(cards, _of("trade"), _of("library"), _of("outpost"), _far_post)),
    "sites": lambda ui, cards: _spread(ui, _examples(cards, _of("colony"), lambda card: site_for(card) is Ship.TRADE)),
    "missions": _missions,
    "pirates": _pirates,
    "building": lambda ui, cards: _rows(ui, costs_tip(cards.numbers).rows),
    "modules": _modules,
    "titles": _titles,
    "keys": lambda ui, cards: _rows(ui, key_rows()),
}


class RulebookScene(Page):
    def __init__(self, app: App, cards: CardSet) -> None:
        super().__init__(app)
        self._cards = cards

    def paging(self) -> tuple[int, int]:
        return len(CHAPTERS), 1

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, _("Rules"))
        for index, (chapter, cell) in enumerate(
            zip(CHAPTERS, BODY._replace(w=310).grid(1, len(CHAPTERS), 10), strict=True)
        ):
            here = index == self.page
            control = Control(
                f"chapter {chapter.id}",
                cell,
                partial(setattr, self, "page", index),
                f"{glyph('right') * here}{_(chapter.title)}",
            )
            button(ui, control, ACCENT if here else QUIET, align=LEFT)
        chapter = CHAPTERS[self.page]
        ui.text(_(chapter.title), _TEXT.x, _TEXT.y + 26, display(40), width=_TEXT.w)
        ui.paragraph(
            "\n\n".join(map(_, chapter.paragraphs)), _TEXT.part(0, 76, _TEXT.w, _TEXT.h - 76), body(28), "#d4def2"
        )
        ui.plate(_PICTURE, TILE)
        _PICTURES[chapter.id](ui, self._cards)
        gallery = Control(
            "gallery",
            Box(BODY.right - 300, FOOT_Y, 300, 54),
            lambda: self.app.push(GalleryScene(self.app, self._cards)),
            f"{glyph('book')} {_('All the cards')}",
            key="C",
        )
        button(ui, gallery, PLAIN, bold(24))
