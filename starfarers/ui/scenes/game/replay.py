"""Stepping through a finished game on the table."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING

from starfarers.engine.model.position import CHANCE_PHASES, Phase
from starfarers.engine.timeline import Timeline
from starfarers.language import _
from starfarers.match.bulletin import Bulletin
from starfarers.match.screen import Screen
from starfarers.storage import SavedGame
from starfarers.ui.app import App
from starfarers.ui.kit import TABLE, Control, Frame, Tip
from starfarers.ui.kit.buttons import ACCENT, PLAIN, PRIMARY, QUIET
from starfarers.ui.scenes.game.tabletop import TableScene
from starfarers.ui.table.board import draw_table
from starfarers.ui.table.bubbles import draw_advice, point_at
from starfarers.ui.table.panels.prompt import Buttons
from starfarers.ui.table.playback import Playback
from starfarers.ui.table.state import Table
from starfarers.wording.markup import glyph

if TYPE_CHECKING:
    from starfarers.ai.coach.reports import Review


class ReplayScene(TableScene):
    def __init__(self, app: App, game: SavedGame, timeline: Timeline, review: "Review | None", steps: int) -> None:
        screen = Screen(Bulletin(timeline.setup, game.players, game.charted), cache(timeline.feed), open_book=True)
        playback = Playback(screen.feed, app.sounds.play)
        playback.jump(steps, steps)
        super().__init__(app, Table(screen, playback, look_again=self.show_last_flight))
        self._game = game
        self._review = review
        phases = [moment.position.phase for moment in timeline.moments]
        self._turns = [0, *(index for index, phase in enumerate(phases) if phase is Phase.ROLL), len(timeline)]
        self._decisions = sorted(
            {
                *self._turns,
                *(
                    index
                    for index, phase in enumerate(phases)
                    if phase not in CHANCE_PHASES and index > len(timeline.setup.steps)
                ),
            }
        )

    def update(self, elapsed: float) -> None:
        self.table.playback.update(elapsed, self.app.pace)

    def scroll(self, lines: int) -> None:
        self._go(self._decisions, lines > 0)

    def _go(self, stops: list[int], forward: bool) -> None:
        playback = self.table.playback
        here = playback.goal
        there = stops[
            min(bisect_right(stops, here), len(stops) - 1) if forward else max(bisect_left(stops, here) - 1, 0)
        ]
        playback.jump(here if forward and stops is self._decisions else there, there)
        self.table.panel = None

    def _play_on(self) -> None:
        """A game of its own, with a new seed, as the old one's dice are known."""
        game, kept = self._game, max(self.table.playback.goal, len(self.table.bulletin.setup.steps))
        self.app.play(replace(game.anew(game.players), steps=game.steps[:kept], assisted=True))

    def _navigation(self) -> Buttons:
        playback, buttons = self.table.playback, []
        for sign, stops, forward, key, title in (
            ("first", self._turns, False, "Page Up", _("Previous turn")),
            ("left", self._decisions, False, "Left", _("Previous decision")),
            ("right", self._decisions, True, "Right", _("Next decision")),
            ("last", self._turns, True, "Page Down", _("Next turn")),
        ):
            go = partial(self._go, stops, forward)
            control = Control(f"go {sign}", TABLE, go, f" {glyph(sign)} ", key=key, tip=partial(Tip, title))
            if playback.goal == (len(playback.feed) if forward else 0):
                control.refusal = _("this is the end of the game") if forward else _("this is the start of the game")
            buttons.append((control, PRIMARY if sign == "right" else PLAIN))
        explain = _("Starts a new game from this moment, with other dice. It counts as assisted.")
        play_on = Control(
            "play on", TABLE, self._play_on, _("Play on from here"), key="P", tip=partial(Tip, text=explain)
        )
        play_on.refusal = (
            _("the game is over") if playback.feed.moments[playback.goal].position.phase is Phase.OVER else None
        )
        return [(play_on, ACCENT), *buttons]

    def _status(self) -> str:
        table = self.table
        turns = [turn for turn in self._review.turns if turn.step <= table.playback.shown] if self._review else []
        if not turns or table.position.phase is Phase.OVER:
            return _("Step through the game.")
        moon, sun = table.coloured_names
        words = _("Win chance as this turn began: {moon} {chance:.0%}, {sun} {rest:.0%}")
        return words.format(moon=moon, sun=sun, chance=turns[-1].win_chance, rest=1 - turns[-1].win_chance)

    def draw(self, ui: Frame) -> None:
        playback = self.table.playback
        back = Control("back", TABLE, self.close, f"{glyph('left')} {_('Back')}", key="Escape")
        buttons, prompt = [*self.reference_buttons(), (back, QUIET)], (self._status(), self._navigation())
        draw_table(ui, self.table, buttons, prompt, self.show_trophies)
        if playback.busy:
            ui.wake_in(0)
            return
        for verdict in self._review.seats if self._review else ():
            for mistake in verdict.costliest:
                if mistake.step == playback.shown:
                    if control := ui.controls.get(mistake.better.move.text):
                        point_at(ui, control.box)
                    words = _("Played: {played}. Better: {better}.").format(
                        played=mistake.played.text, better=mistake.better.choices[0].text
                    )
                    draw_advice(ui, f"{words}\n{mistake.better.reason}")
