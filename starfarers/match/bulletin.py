"""What the host tells every seat beside its feed."""

from dataclasses import dataclass

from starfarers.engine.model.outcome import Outcome
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.model.steps import Step
from starfarers.engine.setup import Setup
from starfarers.storage import Contestant


@dataclass
class Bulletin:
    """Plain facts that both players may know. The host keeps them up to date."""

    setup: Setup
    players: tuple[Contestant, Contestant]
    charted: tuple[Seat, ...]
    """The seats that have the star chart."""
    outcome: Outcome | None = None
    scripted: Step | None = None
    """The step that the tutorial has next."""
    can_undo: bool = False
    can_redo: bool = False
    remark: str = ""
    """What the computer said with the last step, if that answered an offer."""
    named_price: Step | None = None
    """The offer that it would have accepted instead."""

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in SEATS if self.players[seat].level is None]
