"""Rendering, in idle moments, what the player will soon see, so that its first sight takes no longer than any other."""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from functools import cache, partial
from importlib import import_module
from math import inf
from threading import Thread
from time import perf_counter

from pygame import Surface

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import CardSet, FaceDown, Pirate, Sighting, face_down
from starfarers.engine.model.pieces import SEATS, SECTORS
from starfarers.engine.model.position import Phase
from starfarers.engine.timeline import Timeline
from starfarers.language import current_language
from starfarers.match.bulletin import Bulletin
from starfarers.match.screen import Screen
from starfarers.solo.puzzles import puzzles
from starfarers.storage import Contestant
from starfarers.ui.app import App, Rehearsed
from starfarers.ui.cardfaces import card_back, mission_card, small_card
from starfarers.ui.kit import Frame, art
from starfarers.ui.kit.cache import OutOfTime, sprite_cache
from starfarers.ui.kit.motion import Glides
from starfarers.ui.scenes.game.after.game_over import draw_aura
from starfarers.ui.scenes.game.tabletop import TableScene
from starfarers.ui.table.board import draw_table, refresh_table
from starfarers.ui.table.effects import draw_flash
from starfarers.ui.table.goals.looks import goal_of
from starfarers.ui.table.playback import Playback
from starfarers.ui.table.stages.chart import prepare_slot
from starfarers.ui.table.stages.row import CURRENT_ZOOM
from starfarers.ui.table.state import Table
from starfarers.wording.lessons import script
from starfarers.wording.stakes import stakes_of

_SLICE_MS = 2.5
_LATER_SCREENS = (
    "ui.scenes.game.play",
    "ui.scenes.solo.star_map",
    "ui.scenes.solo.daily_page",
    "ui.scenes.solo.sequels",
    "ui.scenes.puzzles.shelf",
    "ui.scenes.lobby.logbook_page",
)
"""The title screen opens without them."""


def _scenario_cards(app: App) -> CardSet | None:
    scene = app.scenes[0]
    return scene.table.position.cards if isinstance(scene, TableScene) and goal_of(scene.table.position.cards) else None


def _jobs(app: App) -> Iterator[Rehearsed]:
    if not sprite_cache.sparing:
        for name in art.SKIES:
            art.sky(name, app.frame.window)
    # One thread loads them all, in this order.
    loading = [*map(art.heavy, art.HEAVY)]
    if isinstance(scene := app.scenes[0], TableScene):
        # A scenario's story may still be covering it.
        yield lambda ui: draw_table(ui, scene.table, [])
    for name in art.miniatures():
        yield _quietly(art.miniature, name)
    while not all(picture.done() for picture in loading):
        yield partial(_await, loading)
    # Where sprites are scarce, a sample game would push out those of the game in play.
    if not (sprite_cache.sparing and isinstance(scene, TableScene)):
        yield from _stages()
    for module in _LATER_SCREENS:
        yield _quietly(import_module, f"starfarers.{module}")
    yield lambda ui: puzzles()
    yield lambda ui: _spare_the_collector()
    if not sprite_cache.sparing:
        # A linked game needs it, and it takes longer to load than a frame lasts.
        Thread(target=import_module, args=["asyncio"], daemon=True).start()
        yield from _cards(_scenario_cards(app) or standard_cards())


@cache
def _spare_the_collector() -> None:
    """Walking all that is loaded by now would take half a frame. Only once, as what is frozen is never collected."""
    gc.freeze()


def _quietly(work: Callable[[str], object], name: str) -> Rehearsed:
    return lambda _ui: work(name)


def _await(loading: list[Future[Surface]], _ui: Frame) -> None:
    wait(loading, _SLICE_MS / 1000)


def _stages() -> Iterator[Rehearsed]:
    timeline = Timeline(standard_cards(), script())
    screen = Screen(Bulletin(timeline.setup, (Contestant(), Contestant()), SEATS), timeline.feed)
    table = Table(screen, Playback(screen.feed), deciding=True)
    # The tutorial's game shows nearly every stage, for both seats.
    stages = {
        (position.phase, position.active): steps
        for steps, moment in enumerate(screen.feed.moments)
        if (position := moment.position).to_move is not None or position.phase is Phase.ROLL
    }
    for steps in stages.values():
        table.playback.jump(steps, steps)
        refresh_table(table)
        yield lambda ui: draw_table(ui, table, [])


def _cards(in_play: CardSet) -> Iterator[Rehearsed]:
    cards, stakes = in_play.cards, stakes_of(in_play)
    for back in (*range(SECTORS), None):
        yield partial(Frame.pose, picture=card_back(back), at=(0, 0))
    yield draw_flash
    faces: list[Sighting] = [*{face_down(card.ransom) for card in cards if isinstance(card, Pirate)}, *cards]
    for card in faces:
        for zoom in (1, CURRENT_ZOOM):
            yield partial(Frame.pose, picture=small_card(card, stakes), at=(0, 0), zoom=zoom)
        if not isinstance(card, FaceDown):
            yield partial(prepare_slot, card=card, stakes=stakes)
    for mission in standard_cards().missions:
        yield partial(Frame.pose, picture=mission_card(mission), at=(0, 0))
    for seat in SEATS:
        yield partial(draw_aura, seat=seat)


class _Programme:
    """Jobs in order. One that runs out of time is begun again, and finds what it has rendered so far."""

    def __init__(self, occasion: object, jobs: Iterator[Rehearsed]) -> None:
        self.occasion, self._jobs = occasion, jobs
        self._job: Rehearsed | None = None
        self.done = False

    def go_on(self, ui: Frame) -> None:
        # A job that fails in any other way is not tried again.
        job, self._job, self.done = self._job, None, True
        try:
            if job:
                job(ui)
            else:
                self._job = next(self._jobs)
        except OutOfTime:
            self._job = job
        except StopIteration:
            return
        self.done = False


class Rehearsal:
    def __init__(self, app: App) -> None:
        self._app = app
        self._previews = self._general = _Programme(None, iter(()))

    @property
    def _unfinished(self) -> _Programme | None:
        return next((programme for programme in (self._previews, self._general) if not programme.done), None)

    def go_on(self) -> bool:
        """Works for a few milliseconds, unless something is moving. Returns whether work is left."""
        app = self._app
        if self._general.occasion != (occasion := (app.frame.window, current_language(), _scenario_cards(app))):
            self._general = _Programme(occasion, _jobs(app))
        if self._previews.occasion != (showing := (occasion, app.scene)):
            self._previews = _Programme(showing, app.scene.previews())
        if self._unfinished and app.frame.wake_at > app.now:
            until = perf_counter() + (0 if app.frame.rendering_ms else _SLICE_MS / 1000)
            while (programme := self._unfinished) and (left := until - perf_counter()) > 0:
                self._work(programme, left * 1000)
            app.frame.wake_in(1)
        return bool(self._unfinished)

    def _work(self, programme: _Programme, allowed_ms: float) -> None:
        ui = self._app.new_frame(Glides())
        ui.pace, ui.rehearsal = 0, True
        sprite_cache.allowed_ms = sprite_cache.rendered_ms + allowed_ms
        try:
            programme.go_on(ui)
        finally:
            sprite_cache.allowed_ms = inf
