"""What every part of the table is drawn from: the show, the players' names, and what the player has open."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial

from starfarers.engine.model.cards import Market, Numbers
from starfarers.engine.model.pieces import NOTHING, Seat, Stock
from starfarers.engine.model.position import Phase, Position
from starfarers.engine.model.steps import Step
from starfarers.engine.rules import referee
from starfarers.match.names import names_of
from starfarers.storage import SavedGame
from starfarers.ui.kit.box import TABLE, Box
from starfarers.ui.kit.controls import DECISION, Action, Control, Tip
from starfarers.ui.kit.frame import Frame
from starfarers.ui.kit.palette import SEAT_COLOURS
from starfarers.ui.table.playback import Playback
from starfarers.wording.markup import coloured


class Panel(Enum):
    """What the player can lay over the stage."""

    CHART = auto()
    COSTS = auto()
    OFFER = auto()


def _nothing(*args: object) -> None:
    pass


@dataclass
class Table:
    game: SavedGame
    playback: Playback
    play: Callable[..., object] = _nothing
    """Takes the moves of one click."""
    roll: Action = _nothing
    look_again: Action | None = None
    deciding: bool = False
    """A person may decide now."""
    open_book: bool = False
    """A review shows the Sensor's cards."""

    panel: Panel | None = None
    curtain_open: bool = False
    open_post: str = ""
    unfolded: tuple[object, tuple[Market, ...]] = (None, ())
    """The posts that are open, and when they were chosen. They stay, so that no button moves between two deals."""
    basket: tuple[str, bool, Stock] = ("", False, NOTHING)
    """A mixed deal being put together: the market's id, whether it is a purchase, and the lots."""
    offer: tuple[Stock, Stock] = (NOTHING, NOTHING)
    previews: dict[str, Stock] = field(default_factory=dict)
    """By control id, what it would do to the stock."""

    @property
    def position(self) -> Position:
        return self.playback.position

    @property
    def numbers(self) -> Numbers:
        return self.game.cards.numbers

    @property
    def names(self) -> tuple[str, str]:
        return names_of(self.game.players)

    @property
    def coloured_names(self) -> tuple[str, str]:
        moon, sun = map(coloured, self.names, SEAT_COLOURS)
        return moon, sun

    @property
    def owner(self) -> Seat:
        """For whom costs and the star chart are worked out: the only person, or else the player on turn."""
        return self.position.active if self.playback.viewer is None else self.playback.viewer

    @property
    def spotlight(self) -> Seat:
        """Whose ship is lit: the player on turn, but for the other's choice of a colony or answer to an offer."""
        return self.position.active if self.playback.holding else self.position.actor

    @property
    def two_people(self) -> bool:
        return not any(player.level for player in self.game.players)

    def part(self, ui: Frame, name: Hashable, paint: Callable[[Frame, "Table"], object], given: object = None) -> None:
        """Draws something that changes with the event on show, but not in the course of it unless `given` does."""

        def paint_apart(ui: Frame) -> dict[str, Stock]:
            outer, self.previews = self.previews, {}
            paint(ui, self)
            own, self.previews = self.previews, outer
            return own

        playback = self.playback
        state = vars(self) | {"previews": None}, playback.position, playback.event, playback.holding, given
        self.previews |= ui.part(name, paint_apart, given=state)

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
