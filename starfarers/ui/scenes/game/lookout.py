"""Warns the person on turn that the other player could win next. The search runs in the computer's process."""

from starfarers.engine.model.position import Phase
from starfarers.engine.views.threats import Threat, is_near_the_end
from starfarers.language import _
from starfarers.match import tasks
from starfarers.match.thinker import Job
from starfarers.ui.app import App
from starfarers.ui.kit import CENTRE, Control, Frame, Tip
from starfarers.ui.kit.box import Box
from starfarers.ui.kit.fonts import LABEL, bold
from starfarers.ui.kit.palette import ALERT, DANGER, MAIN
from starfarers.ui.kit.plates import SHEET
from starfarers.ui.table.state import Table
from starfarers.wording.markup import glyph
from starfarers.wording.threat_text import threat_in_full, threat_in_short


class Lookout:
    def __init__(self, app: App, table: Table) -> None:
        self._app, self._table = app, table
        self._threat: Threat | None = None
        self._job: Job[Threat | None] | None = None
        self._asked_for: object = None
        self._turn = 0

    def update(self) -> None:
        """An answer stays up until the next has come, so that the warning does not blink with every move."""
        table, position = self._table, self._table.screen.feed.position
        facts = position.turn, position.players, position.missions, position.sectors
        if position.turn != self._turn:
            self._turn, self._threat, self._job, self._asked_for = position.turn, None, None, None
        own_turn = position.active in table.bulletin.people and position.phase is not Phase.ROLL
        if table.deciding and own_turn and not self._job and facts != self._asked_for:
            self._asked_for = facts
            if is_near_the_end(position):
                self._job = self._app.thinker.ask(table.bulletin.setup, tasks.find_threat, position)
            else:
                self._threat = None
        if self._job and self._job.done():
            job, self._job = self._job, None
            self._threat = job.result()

    def draw(self, ui: Frame, box: Box) -> None:
        if self._job:
            ui.wake_in(50)
        table, threat = self._table, self._threat
        if not threat:
            return
        cards = table.position.cards
        title = _("{name} could win next turn").format(name=table.names[threat.seat])
        ui.add(Control("threat", box, tip=lambda: Tip(title, threat_in_full(cards, threat, table.star_chart))))
        with ui.faded(ui.fade("threat", 1, 250, start=0)):
            ui.plate(box, SHEET._replace(border=DANGER, cut=10, reach=10))
            head = box.part(10, 8, box.w - 20, 54)
            top = ui.paragraph(f"{glyph('warning')} {title}", head, bold(20), ALERT, CENTRE).bottom + 2
            how = threat_in_short(cards, threat)
            how = how and _("Their way: {deeds}").format(deeds=how)
            ui.paragraph(how, Box(box.x + 12, top, box.w - 24, round(box.bottom - top) - 4), LABEL, MAIN, CENTRE, 0.5)
