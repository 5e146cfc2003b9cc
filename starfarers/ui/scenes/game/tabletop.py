"""What playing and reviewing share: a table, and the things that can be looked up from it."""

from functools import partial

from starfarers.engine.model import events as told
from starfarers.engine.model.names import sector_name
from starfarers.engine.model.pieces import Seat
from starfarers.language import _
from starfarers.ui.app import App, Scene
from starfarers.ui.kit import TABLE, Control
from starfarers.ui.kit.buttons import ACCENT, QUIET
from starfarers.ui.scenes.game.decks import DecksScene
from starfarers.ui.scenes.game.log import LogScene
from starfarers.ui.scenes.pages.gallery import Exhibit, SpreadScene
from starfarers.ui.table.board import refresh_table
from starfarers.ui.table.panels.prompt import Buttons
from starfarers.ui.table.state import Panel, Table
from starfarers.wording import keys
from starfarers.wording.address import about
from starfarers.wording.markup import glyph
from starfarers.wording.narration import flight_notes
from starfarers.wording.recap import recap


class TableScene(Scene):
    space_is_enter = False

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table
        table.show_deck = lambda deck: app.push(DecksScene(app, table, deck))

    def refresh(self) -> None:
        refresh_table(self.table)

    def skip(self) -> None:
        self.table.playback.skip()

    def reference_buttons(self) -> Buttons:
        table = self.table
        remembers = table.remembers
        chart = Control(
            "chart", TABLE, partial(table.toggle, Panel.CHART), f"{glyph('chart')} {_('Star chart')}", key=keys.CHART
        )
        chart.refusal = None if remembers else _("this game is played from memory, without the star chart")
        log = Control("log", TABLE, partial(self._show_log, not remembers), f"{glyph('log')} {_('Log')}", key=keys.LOG)
        return [(chart, ACCENT if table.panel is Panel.CHART else QUIET), (log, QUIET)]

    def _show_log(self, forgetting: bool) -> None:
        self.skip()
        self.app.push(LogScene(self.app, self.table, forgetting))

    def show_trophies(self, seat: Seat) -> None:
        player = self.table.playback.players[seat]
        name = self.table.names[seat]
        title = about(name, _("Won by {name}"), _("Won by you")).format(name=name)
        self.app.push(
            SpreadScene(
                self.app,
                title,
                [(card, "") for card in player.pirates + player.missions + player.parts],
                self.table.stakes,
            )
        )

    def show_last_flight(self) -> None:
        events = self.table.playback.last_flight()
        flown = next(event for event in events if isinstance(event, told.TookOff))
        exhibits: list[Exhibit] = list(flight_notes(events))
        name = self.table.names[flown.seat]
        title = about(name, _("{name} in {sector}"), _("Your flight through {sector}"))
        title = title.format(name=name, sector=sector_name(flown.sector))
        self.app.push(
            SpreadScene(self.app, title, exhibits, self.table.stakes, recap(events, self.table.coloured_names))
        )
