"""What every scene has in common."""

from typing import TYPE_CHECKING

from starfarers.storage import SavedGame
from starfarers.ui.kit.frame import Frame

if TYPE_CHECKING:
    from starfarers.ui.app import App


class Scene:
    """Only the top scene of the stack is updated and takes input."""

    overlay = False
    """An overlay is drawn over the scene below it, which stands still."""

    space_is_enter = True
    focused: str | None = None
    """The control that had the focus when another scene covered this one."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def game(self) -> SavedGame | None:
        """The game that a crash log should hold."""
        return None

    def update(self, elapsed: float) -> None:
        """Lets `elapsed` milliseconds pass."""

    def draw(self, ui: Frame) -> None:
        """Draws the scene and lists its controls."""
        raise NotImplementedError

    def escape(self) -> None:
        self.close()

    def close(self) -> None:
        self.app.close(self)

    def uncovered(self) -> None:
        """The scene above it has closed."""

    def skip(self) -> None:
        """A click or Space that no control took."""

    def scroll(self, lines: int) -> None:
        """The wheel; down is positive."""
