"""Notes a finished game's review in the logbook: the accuracy at once, and the mistakes when they are puzzles."""

from contextlib import suppress

from starfarers.engine.model.pieces import Seat
from starfarers.match.analysis import Analysis
from starfarers.match.thinker import Job
from starfarers.solo.jobs import Slip, ask_slips
from starfarers.solo.logbook import note_review
from starfarers.storage import StorageError
from starfarers.ui.app import App


class ReviewKeeper:
    def __init__(self, app: App, analysis: Analysis, remote: Seat | None = None) -> None:
        self._app, self.analysis, self._remote = app, analysis, remote
        self._slips: Job[list[Slip]] | None = None
        self._asked = False

    def update(self) -> bool:
        """Whether it has noted something."""
        game, review = self.analysis.game, self.analysis.review
        if not review or game.tutorial:
            return False
        if not self._asked:
            self._asked, self._slips, slips = True, ask_slips(self._app.thinker, game, review), []
        elif self._slips and self._slips.done():
            job, self._slips = self._slips, None
            slips = job.result()
        else:
            return False
        # The game's next review notes it, if the record cannot now.
        with suppress(StorageError):
            note_review(self._app.store, game, review, slips, self._remote)
        return True

    def stop(self) -> None:
        """The next game's computer must not wait for it."""
        self.update()
        self.analysis.stop()
        if self._slips:
            self._slips = None
            self._app.thinker.stop()
