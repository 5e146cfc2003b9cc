"""Between the link and the window, whichever scene is on top: it brings each game to the table and calls the player."""

from starfarers.link.hosting import Hosting
from starfarers.link.joining import Joining
from starfarers.link.status import State
from starfarers.match.interface import Match
from starfarers.ui.app import App
from starfarers.ui.scenes.common.dialog import Dialog
from starfarers.ui.scenes.common.unsaved import UnsavedDialog
from starfarers.ui.scenes.linked.company import Company
from starfarers.ui.scenes.linked.line_sheet import LineSheet
from starfarers.ui.scenes.linked.linked_table import LinkedTable


class Liaison:
    def __init__(self, app: App, link: Hosting | Joining) -> None:
        app.hang_up()
        self._app, self.link = app, link
        self.restless = False
        self._company: Company | None = None
        self._course: tuple[object, ...] = ()
        self._wanted: tuple[bool, ...] = ()
        self._state = link.state

    def close(self, wait: bool = False) -> None:
        self.link.close(wait)

    def poll(self) -> None:
        app, link, saving = self._app, self.link, self._app.store.busy
        link.poll()
        self.restless = saving or app.store.busy
        match: Match | None = link.match
        if not match:
            return
        if not self._company or self._company.match is not match:
            self._company, self._wanted = Company(app, link, match), ()
            app.go(LinkedTable(app, self._company))
            app.call_player()
        self._company.listen()
        self._drop_stale_questions(match)
        self._call(self._company)
        if link.state is State.CLOSED and self._state is not State.CLOSED and not match.bulletin.outcome:
            app.scenes = [scene for scene in app.scenes if not isinstance(scene, LineSheet)]
            app.push(LineSheet(app, self._company))
        self._state = link.state

    def _drop_stale_questions(self, match: Match) -> None:
        """The other player may undo, play on or resign while a question about the game is open here."""
        app, before = self._app, self._course
        over = bool(match.bulletin.outcome)
        self._course = match.bulletin.rewinds, match.bulletin.talk.request, over
        for scene in app.scenes[:0:-1] if self._course != before else ():
            if not isinstance(scene, UnsavedDialog) and (over or isinstance(scene, Dialog)):
                app.close(scene)

    def _call(self, company: Company) -> None:
        bulletin, before = company.match.bulletin, self._wanted
        over, request = bool(bulletin.outcome), bulletin.talk.request
        to_move = not over and company.match.screen.feed.position.actor is company.seat
        self._wanted = to_move, bool(request and request.seat is not company.seat), over
        if any(now and not then for now, then in zip(self._wanted, before, strict=False)):
            self._app.call_player(sound=not over)
