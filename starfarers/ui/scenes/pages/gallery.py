"""Cards laid out to look through: the whole set, a player's trophies, or a flight."""

from collections.abc import Sequence
from functools import partial

from starfarers.engine.model.cards import Card, CardSet, CouncilCard, Sighting, Task
from starfarers.engine.model.names import sector_name
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.language import _
from starfarers.ui.app import App
from starfarers.ui.cardfaces import LARGE, MISSION, card_tip, family, large_card, mission_card, mission_tip
from starfarers.ui.kit import CENTRE, Box, Control, Frame
from starfarers.ui.kit.buttons import choices
from starfarers.ui.kit.fonts import TEXT, body
from starfarers.ui.kit.palette import OFF, SECOND
from starfarers.ui.scenes.common.page import BODY, Page
from starfarers.wording.stakes import Stakes, stakes_of

Exhibit = tuple[Sighting | CouncilCard, str]
"""A card and the line under it."""


class SpreadScene(Page):
    def __init__(self, app: App, title: str, exhibits: Sequence[Exhibit], stakes: Stakes, caption: str = "") -> None:
        super().__init__(app)
        self.title, self.exhibits, self._caption = title, exhibits, caption
        self._stakes = stakes

    def _cells(self) -> list[Box]:
        missions = [isinstance(card, Task) for card, _line in self.exhibits]
        return BODY.grid(5 if any(missions) else 6, 4 if all(missions) else 2)

    def paging(self) -> tuple[int, int]:
        return len(self.exhibits), len(self._cells())

    def draw(self, ui: Frame) -> None:
        self.draw_sheet(ui, self.title)
        ui.paragraph(self._caption, Box(BODY.x + 540, 66, BODY.w - 540, 68), body(22), valign=0.5)
        cells, shown = self._cells(), self.exhibits[self.draw_pager(ui)]
        for index, ((card, line), cell) in enumerate(zip(shown, cells, strict=False)):
            if not ui.in_time():
                break
            alpha = ui.fade((card, index, self.page), 1, 200, start=0.2)
            size, picture, tip = (
                (MISSION, mission_card(card), partial(mission_tip, card))
                if isinstance(card, Task)
                else (LARGE, large_card(card, self._stakes), partial(card_tip, card, stakes=self._stakes))
            )
            box = Box.around(cell.cx, cell.cy - 20, size.w, size.h)
            ui.pose(picture, box.centre, alpha=alpha)
            ui.add(Control(f"card {index}", box, tip=tip))
            ui.paragraph(
                line, Box(cell.x + 6, box.bottom + 6, cell.w - 12, cell.bottom - box.bottom - 4), TEXT, SECOND, CENTRE
            )
        if not self.exhibits:
            ui.text(_("Nothing yet"), BODY.cx, BODY.cy, body(26), OFF, CENTRE)


class GalleryScene(SpreadScene):
    def __init__(self, app: App, cards: CardSet) -> None:
        super().__init__(app, _("Cards"), [], stakes_of(cards))
        self._cards = cards
        self._show("colony")

    def _show(self, tab: str) -> None:
        self._tab, self.page, cards = tab, 0, self._cards
        chosen: Sequence[Card | CouncilCard] = (
            cards.missions if tab == "mission" else [card for card in cards.cards if family(card).shelf == tab]
        )
        self.exhibits = [(card, self._origin(card)) for card in chosen]

    def _origin(self, card: Card | CouncilCard) -> str:
        if isinstance(card, Task):
            return _("Council deck, tier {tier}").format(tier=card.tier)
        if card in self._cards.homes:
            return _("A home colony")
        if card in self._cards.landmarks:
            return _("In {sector} from the start").format(sector=sector_name(self._cards.landmarks.index(card)))
        return _("Reserve, tier {tier}").format(tier=card.tier) if card.tier else _("In a sector from the start")

    def draw(self, ui: Frame) -> None:
        super().draw(ui)
        tabs = {
            "colony": _("Colonies"),
            "market": _("Trade planets"),
            "outpost": _("Outposts"),
            "pirate": _("Pirates"),
            "planet": _("Other planets"),
            "mission": _("Missions") if scenario_of(self._cards).has_titles else _("Scenario"),
        }
        choices(ui, "tab", Box(BODY.right - 1260, 74, 1260, 52), tabs, self._tab, self._show)
