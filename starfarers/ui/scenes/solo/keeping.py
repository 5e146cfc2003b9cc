"""Notes a finished game's review in the logbook: the accuracy at once, and the mistakes when they are puzzles."""

from collections.abc import Iterator
from contextlib import suppress

from starfarers.engine.model.pieces import Seat
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.match.analysis import Analysis
from starfarers.match.thinker import Job, ThinkerFault
from starfarers.solo.jobs import Slip, ask_slips
from starfarers.solo.logbook import Logbook, note_review
from starfarers.solo.seating import seat_of
from starfarers.storage import SavedGame, StorageError
from starfarers.ui.app import App
from starfarers.ui.kit import RIGHT, Frame
from starfarers.ui.kit.fonts import TEXT
from starfarers.ui.kit.palette import SECOND

_POLL_MS = 100


class ReviewKeeper:
    def __init__(self, app: App, analysis: Analysis, remote: Seat | None = None) -> None:
        self._app, self.analysis, self._remote = app, analysis, remote
        self._slips: Job[list[Slip]] | None = None
        self._asked = False

    @property
    def finished(self) -> bool:
        return self._asked and not self._slips

    def update(self) -> bool:
        """Whether it has noted something."""
        game, review = self.analysis.game, self.analysis.review
        if not review or game.tutorial:
            return False
        if not self._asked:
            self._asked, self._slips, slips = True, ask_slips(self._app.thinker, game, review), None
        elif self._slips and self._slips.done():
            job, self._slips = self._slips, None
            slips = job.result()
        else:
            return False
        # The game's next review notes it, if the record cannot now.
        with suppress(StorageError):
            note_review(self._app.store, self.analysis, slips, self._remote)
        return True

    def stop(self) -> None:
        """The next game's computer must not wait for it."""
        self.update()
        self.analysis.stop()
        if self._slips:
            self._slips = None
            self._app.thinker.stop()


class Backlog:
    """Makes up for reviews that were left unfinished, one at a time, while a page that shows their findings is open."""

    def __init__(self, app: App, logbook: Logbook, only: str | None = None) -> None:
        self._app, self._name = app, logbook.name
        self._games: Iterator[SavedGame] | None = logbook.unreviewed(only)
        self._keeper: ReviewKeeper | None = None

    def update(self) -> bool:
        """Whether it has noted something."""
        if not self._keeper:
            self._begin_next()
        if not (keeper := self._keeper):
            return False
        try:
            keeper.analysis.update()
            noted = keeper.update()
        except ThinkerFault:
            # Opening that game tells of the fault. It must not bar this page at every visit.
            self._keeper = None
            return False
        if keeper.finished:
            self._keeper = None
        return noted

    def _begin_next(self) -> None:
        if not (game := next(self._games or iter(()), None)):
            self._games = None
            return
        seat = seat_of(self._name, game.players)
        assert seat is not None
        analysis = Analysis(game, Timeline(game.cards, game.steps), self._app.thinker)
        self._keeper = ReviewKeeper(self._app, analysis, seat.rival)

    def stop(self) -> None:
        if self._keeper:
            self._keeper.stop()
        self._keeper = self._games = None

    def draw(self, ui: Frame, right: float, y: float) -> None:
        if self._keeper:
            ui.text(_("Reviewing an earlier game…"), right, y, TEXT, SECOND, RIGHT)
        if self._games:
            ui.wake_in(_POLL_MS)
