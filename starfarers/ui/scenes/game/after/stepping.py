"""A table on which nobody plays: it is stepped through, by hand or by itself."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache, partial

from starfarers.engine.model.pieces import DIALS, Seat
from starfarers.engine.model.steps import Step
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.match.analysis import Analysis
from starfarers.match.bulletin import Bulletin
from starfarers.match.screen import Screen
from starfarers.ui.app import App
from starfarers.ui.kit import TABLE, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, PLAIN, PRIMARY, QUIET
from starfarers.ui.kit.fonts import bold
from starfarers.ui.kit.palette import REWARD, SECOND
from starfarers.ui.kit.plates import SHEET
from starfarers.ui.scenes.game.tabletop import TableScene
from starfarers.ui.table import layout
from starfarers.ui.table.board import draw_table
from starfarers.ui.table.bubbles import point_at
from starfarers.ui.table.panels.prompt import Buttons
from starfarers.ui.table.playback import Playback
from starfarers.ui.table.state import Table
from starfarers.wording.markup import amount, crest, glyph

_REST_MS = 700


def play_from(app: App, analysis: Analysis, steps: int) -> None:
    analysis.stop()
    app.play(analysis.game_from(steps))


def play_control(app: App, analysis: Analysis, steps: int, id_: str, label: str, key: str = "") -> Control:
    explain = _("Starts a new game from this moment, with other dice. It counts as assisted.")
    return Control(id_, TABLE, partial(play_from, app, analysis, steps), label, key=key, tip=partial(Tip, text=explain))


def retry_control(app: App, analysis: Analysis, steps: int, id_: str, key: str = "") -> Control | None:
    """Only a person's decision can be tried again."""
    if analysis.game.players[analysis.actor_at(steps)].level:
        return None
    return play_control(app, analysis, steps, id_, f"{glyph('undo')} {_('Try again')}", key)


class SteppingScene(TableScene):
    """`stops` are the places in the timeline at which it rests, in order."""

    def __init__(self, app: App, analysis: Analysis, timeline: Timeline, stops: list[int], steps: int) -> None:
        game = analysis.game
        bulletin = Bulletin(timeline.setup, game.players, game.charted, analysis.remote)
        screen = Screen(bulletin, cache(timeline.feed), open_book=True)
        playback = Playback(screen.feed, app.sounds.play)
        playback.jump(steps, steps)
        super().__init__(app, Table(screen, playback, look_again=self.show_last_flight))
        self.analysis, self.stops = analysis, stops
        self.playing = False

    @property
    def here(self) -> int:
        return self.table.playback.goal

    def update(self, elapsed: float) -> None:
        playback = self.table.playback
        playback.update(elapsed, self.app.pace)
        self.analysis.update()
        if self.playing and not playback.busy and playback.rested >= _REST_MS:
            self._play_one()

    def _play_one(self) -> None:
        self.move(self.stops, True)
        self.playing = self.here < self.stops[-1] and not self.is_worth_a_pause()

    def is_worth_a_pause(self) -> bool:
        return False

    def scroll(self, lines: int) -> None:
        self.move(self.stops, lines > 0)

    def seek(self, steps: int, start: int | None = None) -> None:
        """Shows that moment, or the way to it from `start`."""
        self.table.playback.jump(steps if start is None else start, steps)
        self.table.panel, self.playing = None, False

    def _neighbour(self, stops: Sequence[int], forward: bool) -> int | None:
        index = bisect_right(stops, self.here) if forward else bisect_left(stops, self.here) - 1
        return stops[index] if 0 <= index < len(stops) else None

    def move(self, stops: Sequence[int], forward: bool) -> None:
        if (there := self._neighbour(stops, forward)) is not None:
            self.seek(there, self.here if forward and stops is self.stops else None)

    def mover(self, id_: str, label: str, stops: Sequence[int], forward: bool, key: str, title: str) -> Control:
        control = Control(id_, TABLE, partial(self.move, stops, forward), label, key=key, tip=partial(Tip, title))
        if self._neighbour(stops, forward) is None:
            control.refusal = _("there is none after this") if forward else _("there is none before this")
        return control

    def _toggle_playing(self) -> None:
        if self.playing:
            self.playing = False
        else:
            self._play_one()

    def step_buttons(self) -> Buttons:
        back = self.mover("go left", glyph("left"), self.stops, False, "Left", _("Previous decision"))
        on = self.mover("go right", glyph("right"), self.stops, True, "Right", _("Next decision"))
        sign, tip = glyph("pause" if self.playing else "play"), partial(Tip, _("Autoplay"))
        auto = Control("autoplay", TABLE, self._toggle_playing, sign, on.refusal, "Space", tip)
        return [(back, PLAIN), (auto, ACCENT if self.playing else PLAIN), (on, PRIMARY)]

    def draw_board(self, ui: Frame, top: Buttons, words: str, buttons: Buttons) -> None:
        back = Control("back", TABLE, self.close, f"{glyph('left')} {_('Back')}", key="Escape")
        top = [*top, *self.reference_buttons(), (back, QUIET)]
        draw_table(ui, self.table, top, (words, buttons), self.show_trophies)
        if self.table.playback.busy:
            ui.wake_in(0)
        elif self.playing:
            ui.wake_in(_REST_MS / 5)

    def draw_note(self, ui: Frame, seat: Seat, move: Step | None) -> Box:
        """A sheet over the other's ship, with that ship's cargo at its foot. Returns the room on it."""
        if move and (control := ui.controls.get(move.text)):
            point_at(ui, control.box)
        sheet = layout.SHIPS[seat.rival].inset(8, 10)
        ui.plate(sheet, SHEET._replace(border=REWARD, cut=12, reach=14))
        ui.add(Control("note", sheet))
        box, stock = sheet.inset(24, 14), self.table.playback.players[seat.rival].stock
        cargo = "  ".join(amount(stock[kind], kind) for kind in DIALS)
        ui.text(f"{crest(seat.rival)}  {cargo}", box.x, box.bottom - 21, bold(22), SECOND, width=440)
        return box
