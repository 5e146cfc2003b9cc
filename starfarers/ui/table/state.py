"""What every part of the table is drawn from: the show, the players' names, and what the player has open."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from starfarers.engine.model.cards import Market, Numbers
from starfarers.engine.model.pieces import NOTHING, Seat, Stock
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step, Verb
from starfarers.engine.rules import referee
from starfarers.engine.rules.flight import FLIGHTS
from starfarers.language import _
from starfarers.match.bulletin import Bulletin
from starfarers.match.contestants import names_of
from starfarers.match.screen import Screen
from starfarers.ui.kit import TABLE, Action, Box, Control, Frame, Tip
from starfarers.ui.kit.controls import DECISION
from starfarers.ui.kit.palette import SEAT_COLOURS
from starfarers.ui.table.playback import Playback
from starfarers.wording.address import about, coloured_name
from starfarers.wording.stakes import Stakes, stakes_of

EMPTY_BASKET = "", False, NOTHING


class Panel(Enum):
    """What the player can lay over the stage."""

    CHART = auto()
    COSTS = auto()
    OFFER = auto()
    GOAL = auto()
    OWN_CHART = auto()
    """The star chart with what the Sensor of the player on turn has seen, behind the curtain."""


class Deck(Enum):
    """The face-down cards that a player with the box could work out."""

    UNSEEN = auto()
    RESERVE = auto()
    COUNCIL = auto()


def _nothing(*args: object) -> None:
    pass


@dataclass
class Table:
    screen: Screen
    playback: Playback
    play: Callable[..., object] = _nothing
    """Takes the moves of one click."""
    put_all_back: Callable[[Verb], object] = _nothing
    roll: Action = _nothing
    look_again: Action | None = None
    deciding: bool = False
    """A person may decide now."""
    reckons: bool = True
    """It works out which deals would pay for a build. In a puzzle, that would be the answer."""
    counter: Callable[[Step], object] = _nothing
    """Answers an offer with the one that its proposer should make instead."""
    show_deck: Callable[[Deck], object] = _nothing

    panel: Panel | None = None
    open_post: str = ""
    unfolded: tuple[object, tuple[Market, ...]] = (None, ())
    """The posts that are open, and when they were chosen. They stay, so that no button moves between two deals."""
    basket: tuple[str, bool, Stock] = EMPTY_BASKET
    """A mixed deal being put together: the market's id, whether it is a purchase, and the lots."""
    offer: tuple[Stock, Stock] = (NOTHING, NOTHING)

    @property
    def bulletin(self) -> Bulletin:
        return self.screen.bulletin

    @property
    def position(self) -> Position:
        return self.playback.position

    @property
    def numbers(self) -> Numbers:
        return self.position.cards.numbers

    @property
    def stakes(self) -> Stakes:
        return stakes_of(self.position.cards)

    @property
    def names(self) -> tuple[str, str]:
        return names_of(self.bulletin.players, self.bulletin.remote)

    @property
    def coloured_names(self) -> tuple[str, str]:
        moon, sun = map(coloured_name, self.names, SEAT_COLOURS)
        return moon, sun

    def about(self, seat: Seat, theirs: str, yours: str, **facts: object) -> str:
        """Whichever sentence suits that seat's player, with their {name} in its colour."""
        name = self.coloured_names[seat]
        return about(name, theirs, yours).format(name=name, **facts)

    @property
    def owner(self) -> Seat:
        """For whom costs and the star chart are worked out: the only person, or else the player on turn."""
        return self.position.active if self.screen.feed.viewer is None else self.screen.feed.viewer

    @property
    def star_chart(self) -> bool:
        return self.owner in self.bulletin.charted

    @property
    def remembers(self) -> bool:
        return self.star_chart or self.screen.open_book

    @property
    def known(self) -> Position:
        """The position on show, with as much of what the owner's Sensor has seen as may be shown."""
        return self.screen.feed_for(self.owner).moments[self.playback.shown].position

    @property
    def spotlight(self) -> Seat:
        """Whose ship is lit: the player on turn, but for the other's choice of a colony or answer to an offer."""
        return self.position.active if self.playback.holding else self.position.actor

    @property
    def two_people(self) -> bool:
        return len(self.bulletin.people) == 2

    def part(self, ui: Frame, name: Hashable, paint: Callable[[Frame, "Table"], object], given: object = None) -> None:
        """Draws something that changes with the event on show, but not in the course of it unless `given` does."""
        playback = self.playback
        state = replace(self), self.screen.curtain_open, playback.position, playback.event, playback.holding, given
        ui.part(name, lambda ui: paint(ui, self), given=state)

    def preview(self, ui: Frame, seat: Seat) -> Stock:
        """What the move under attention would add to that seat's stock."""
        control = ui.controls.get(ui.attended or "") if seat is self.position.actor else None
        return control.preview if control and control.usable and control.preview else NOTHING

    def toggle(self, panel: Panel) -> None:
        self.panel = None if self.panel is panel else panel

    def choice(
        self,
        id_: str,
        action: Action,
        label: str = "",
        key: str = "",
        box: Box = TABLE,
        tip: Callable[[], Tip] | None = None,
    ) -> Control:
        """A control that belongs to the decision at hand."""
        if not self.deciding:
            return Control(id_, box, None, label, tip=tip)
        control = Control(id_, box, action, label, key=key, tip=tip, epoch=self.playback.shown, tab_rank=DECISION)
        control.keeps_focus = self.position.phase is Phase.BUILD
        return control

    def move(
        self,
        move: Step,
        label: str = "",
        key: str = "",
        box: Box = TABLE,
        tip: Callable[[], Tip] | None = None,
        id_: str = "",
    ) -> Control:
        """The control for a move. Its id is the move's notation, unless it is a second way to make it."""
        control = self.choice(id_ or move.text, partial(self.play, move), label, key, box, tip)
        control.refusal = referee.refusal(self.position, move)
        return control

    def deck_control(self, deck: Deck, id_: str, box: Box, title: str, text: str) -> Control:
        """A click lists its cards, unless the game is played from memory."""
        if not self.remembers:
            return Control(id_, box, tip=partial(Tip, title, text))
        tip = partial(Tip, title, f"{text}\n{_('Click to see which cards they are.')}")
        return Control(id_, box, partial(self.show_deck, deck), tip=tip)

    def sector_choice(self, sector: int, id_: str, box: Box) -> Control:
        """Anything that stands for a sector flies there, while one is to be chosen."""
        choosing = self.deciding and self.position.phase is Phase.SECTOR
        return self.move(FLIGHTS[sector], box=box, id_=id_) if choosing else Control(id_, box)
