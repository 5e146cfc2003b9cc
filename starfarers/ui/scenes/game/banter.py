"""What the computer's rivals say at the turning points of a game, and to terms that they will not meet."""

from starfarers.ai.bots.rivals import TurningPoint, Words
from starfarers.engine.model.pieces import SEATS, Seat
from starfarers.engine.rules.commerce import ANSWERS
from starfarers.engine.rules.scoring import victory_points
from starfarers.engine.scenarios.registry import scenario_of
from starfarers.ui.app import App
from starfarers.ui.kit import Frame
from starfarers.ui.table.bubbles import draw_speech
from starfarers.ui.table.portraits import rival_at
from starfarers.ui.table.state import Table

_SHOWN_MS = 5000
_CLEAR_LEAD = 2
"""The first lead of a game is no turning point until it is this large."""


class Banter:
    """Each remark is made once at most. How things stood when the table was opened is no news."""

    def __init__(self, app: App, table: Table) -> None:
        self._app, self._table = app, table
        self._leader: Seat | None = None
        self._said: set[tuple[Seat, TurningPoint]] = set()
        self._said.update(self._turning_points())
        self._saying: tuple[Seat, Words | str] | None = None
        self._heard = len(table.screen.feed)
        self._left_ms = 0.0

    def _turning_points(self) -> list[tuple[Seat, TurningPoint]]:
        position = self._table.position
        points = [victory_points(position, seat) for seat in SEATS]
        found = []
        for seat in SEATS:
            if scenario_of(position.cards).races and points[seat] == position.cards.numbers.victory_points - 1:
                found.append((seat, TurningPoint.CLOSE))
        for seat in SEATS:
            lead = points[seat] - points[seat.rival]
            if self._leader is not seat and lead >= (_CLEAR_LEAD if self._leader is None else 1):
                self._leader = seat
                found += [(seat, TurningPoint.LEADS), (seat.rival, TurningPoint.TRAILS)]
        return [point for point in found if rival_at(self._table.bulletin.players[point[0]])]

    def update(self, elapsed: float) -> None:
        table = self._table
        self._left_ms -= elapsed
        self._hear_refusal()
        if table.playback.busy or table.bulletin.outcome or table.bulletin.scripted:
            return
        if news := [point for point in self._turning_points() if point not in self._said]:
            self._said.add(news[0])
            seat, point = news[0]
            if self._app.settings.rival_remarks and (rival := rival_at(table.bulletin.players[seat])):
                self._saying, self._left_ms = (seat, rival.remarks[point]), _SHOWN_MS

    def _hear_refusal(self) -> None:
        """The computer goes on with its turn at once, so its words must outlast the step that they came with."""
        feed, remark = self._table.screen.feed, self._table.bulletin.remark
        if self._heard != len(feed):
            self._heard, last = len(feed), feed.moments[-1]
            if remark and last.step not in ANSWERS:
                self._saying, self._left_ms = (last.seat, remark), _SHOWN_MS

    def draw(self, ui: Frame) -> None:
        if self._saying and self._left_ms > 0:
            seat, words = self._saying
            rival = rival_at(self._table.bulletin.players[seat])
            draw_speech(ui, seat, rival.id if rival else None, str(words))
            ui.wake_in(self._left_ms)
