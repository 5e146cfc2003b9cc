"""Rendering, in idle moments, what the player will soon see, so that its first sight takes no longer than any other."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from math import inf

from pygame import Surface

from starfarers.engine.position import Phase
from starfarers.engine.things import SEATS
from starfarers.engine.timeline import Timeline
from starfarers.language import current_language
from starfarers.storage import SavedGame
from starfarers.ui.app import App
from starfarers.ui.cardfaces import small_card
from starfarers.ui.kit import art
from starfarers.ui.kit.cache import OutOfTime, sprite_cache
from starfarers.ui.kit.frame import Frame
from starfarers.ui.kit.motion import Glides
from starfarers.ui.kit.plates import PANEL
from starfarers.ui.scenes.game_over import draw_aura
from starfarers.ui.scenes.new_game import draw_tiles
from starfarers.ui.scenes.page import SHEET_BOX
from starfarers.ui.table.board import draw_table
from starfarers.ui.table.playback import Playback
from starfarers.ui.table.row import CURRENT_ZOOM
from starfarers.ui.table.table import Table
from starfarers.wording.lessons import SEED, script

_SLICE_S = 0.004


def _jobs() -> Iterator[Callable[[Frame], None]]:
    yield lambda ui: ui.plate(SHEET_BOX, PANEL._replace(cut=22))
    yield draw_tiles
    game = SavedGame(seed=SEED)
    timeline = Timeline(game.cards, script())
    table = Table(game, Playback(timeline, None), deciding=True)
    # The tutorial's game shows nearly every stage, for both seats.
    stages = {
        (position.phase, position.active): steps
        for steps, (position, _events) in enumerate(timeline.moments)
        if position.to_move is not None or position.phase is Phase.ROLL
    }
    for steps in stages.values():
        table.playback.jump(steps, steps)
        yield lambda ui: draw_table(ui, table, [])
    for seat in SEATS:
        yield partial(draw_aura, seat=seat)
    for card in game.cards.cards:
        for zoom in (1, CURRENT_ZOOM):
            yield partial(Frame.pose, picture=small_card(card), at=(0, 0), zoom=zoom)


class Rehearsal:
    def __init__(self, app: App) -> None:
        self._app = app
        self._prepared_for: object = None
        self._jobs = _jobs()
        self._loading: list[Future[Surface]] = []
        self._job: Callable[[Frame], None] | None = None

    def go_on(self) -> None:
        """Works for a few milliseconds, unless something is moving."""
        app = self._app
        if self._prepared_for != (wanted := (app.frame.window, current_language())):
            self._prepared_for, self._jobs = wanted, _jobs()
            self._job = next(self._jobs)
            self._loading = [art.sky(name, app.frame.window) for name in art.SKIES] + [*map(art.heavy, art.HEAVY)]
        if self._job is None or app.frame.wake_at <= app.now:
            return
        if not all(picture.done() for picture in self._loading):
            app.frame.wake_in(50)
            return
        ui = app.new_frame(Glides())
        ui.pace = 0
        sprite_cache.deadline = time.perf_counter() + _SLICE_S
        # A job that fails in any other way is not tried again.
        job, self._job = self._job, None
        try:
            job(ui)
            self._job = next(self._jobs, None)
        except OutOfTime:
            self._job = job
        finally:
            sprite_cache.deadline = inf
        app.frame.wake_in(1)
