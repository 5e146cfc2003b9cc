"""What is agreed before a game begins. A game is its set-up and its steps."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from starfarers.engine.cardfile import cards_from_data
from starfarers.engine.model.cards import CardSet, Mission
from starfarers.engine.model.pieces import MODULES, MOON, SECTORS
from starfarers.engine.model.player import Fit, Player
from starfarers.engine.model.position import Phase, Position, Sector
from starfarers.engine.rules.decks import in_order, stacked, top_tier
from starfarers.engine.rules.turns import continue_set_up


class Setup(Struct, frozen=True):
    cards: CardSet

    @property
    def cards_in_play(self) -> CardSet:
        """The cards of this game's positions."""
        return self.cards

    def to_json(self) -> bytes:
        """What another process needs before it can read this game's moments."""
        return msgspec.json.encode(self.cards.data)

    @staticmethod
    @lru_cache(maxsize=4)
    def from_json(text: bytes) -> "Setup":
        return Setup(cards_from_data(msgspec.json.decode(text)))

    def position(self) -> Position:
        """The table before the first step."""
        cards, numbers = self.cards_in_play, self.cards_in_play.numbers
        fit = Fit(
            numbers.start_colony_ships,
            numbers.start_trade_ships,
            (1,) * numbers.start_boosters,
            (1,) * numbers.start_cannons,
            (0,) * len(MODULES),
        )
        moon, sun = (Player(numbers.start_stock, fit, (home,)) for home in cards.homes)
        in_play = [card for card in cards.cards if card not in cards.homes]
        council = stacked(cards.missions)
        missions: tuple[Mission, ...] = ()
        # A tier that fits the open places whole is laid out without a chance step.
        while council and len(missions) + len(tier := top_tier(council)) <= numbers.open_missions:
            missions, council = missions + tier, council[len(tier) :]
        position = Position(
            cards=cards,
            phase=Phase.START,
            players=(moon, sun),
            sectors=(Sector((), numbers.sector_size),) * SECTORS,
            pool=in_order(card for card in in_play if card.tier == 0),
            reserve=stacked(card for card in in_play if card.tier > 0),
            council=council,
            missions=missions,
            active=MOON,
            actor=MOON,
        )
        continue_set_up(position)
        return position
