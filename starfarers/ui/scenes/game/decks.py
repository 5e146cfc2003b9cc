"""The face-down cards, as a player with the box could list them."""

from collections.abc import Sequence

from starfarers.engine.model.cards import Card, CouncilCard
from starfarers.engine.rules.decks import top_tier
from starfarers.language import _
from starfarers.ui.app import App
from starfarers.ui.cardfaces import family
from starfarers.ui.kit import Box, Frame
from starfarers.ui.kit.buttons import choices
from starfarers.ui.scenes.common.page import BODY
from starfarers.ui.scenes.pages.gallery import SpreadScene
from starfarers.ui.table.state import Deck, Table


class DecksScene(SpreadScene):
    def __init__(self, app: App, table: Table, deck: Deck) -> None:
        super().__init__(app, _("Still face down"), [], table.stakes)
        self._position = table.known
        self._show(deck)

    def _show(self, deck: Deck) -> None:
        self._deck, self.page, position = deck, 0, self._position
        if deck is Deck.UNSEEN:
            unseen = sorted(position.pool, key=lambda card: family(card).shelf)
            self.exhibits = [(card, _("In one of the sectors")) for card in unseen]
            return
        stack: tuple[Card | CouncilCard, ...] = position.reserve if deck is Deck.RESERVE else position.council
        soon: Sequence[Card | CouncilCard] = top_tier(stack)
        self.exhibits = [
            (card, _("May come next") if card in soon else _("Later, in tier {tier}").format(tier=card.tier))
            for card in stack
        ]

    def draw(self, ui: Frame) -> None:
        super().draw(ui)
        position = self._position
        tabs = {
            Deck.UNSEEN: _("Not seen yet ({count})").format(count=len(position.pool)),
            Deck.RESERVE: _("Reserve ({count})").format(count=len(position.reserve)),
            Deck.COUNCIL: _("Council deck ({count})").format(count=len(position.council)),
        }
        choices(ui, "deck", Box(BODY.right - 840, 74, 840, 52), tabs, self._deck, self._show)
