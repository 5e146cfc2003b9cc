"""Rendering, in idle moments, what the player will soon see, so that its first sight takes no longer than any other."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import CardSet, FaceDown, Pirate, Sighting, face_down
from starfarers.engine.model.pieces import SEATS, SECTORS
from starfarers.engine.model.position import Phase
from starfarers.engine.timeline import Timeline
from starfarers.language import current_language
from starfarers.match.bulletin import Bulletin
from starfarers.match.screen import Screen
from starfarers.storage import Contestant
from starfarers.ui.app import App
from starfarers.ui.cardfaces import card_back, mission_card, small_card
from starfarers.ui.kit import Frame, art
from starfarers.ui.kit.cache import OutOfTime, sprite_cache
from starfarers.ui.kit.motion import Glides
from starfarers.ui.scenes.game.after.game_over import draw_aura
from starfarers.ui.scenes.game.tabletop import TableScene
from starfarers.ui.scenes.lobby.new_game import NewGameScene
from starfarers.ui.table.board import draw_table, refresh_table
from starfarers.ui.table.effects import draw_flash
from starfarers.ui.table.goals.looks import goal_of
from starfarers.ui.table.playback import Playback
from starfarers.ui.table.stages.chart import prepare_slot
from starfarers.ui.table.stages.row import CURRENT_ZOOM
from starfarers.ui.table.state import Table
from starfarers.wording.lessons import script
from starfarers.wording.stakes import stakes_of

_SLICE_MS = 1.5


def _scenario_cards(app: App) -> CardSet | None:
    scene = app.scenes[0]
    return scene.table.position.cards if isinstance(scene, TableScene) and goal_of(scene.table.position.cards) else None


def _jobs(app: App) -> Iterator[Callable[[Frame], None]]:
    loading = [art.sky(name, app.frame.window) for name in art.SKIES] + [*map(art.heavy, art.HEAVY)]
    yield NewGameScene(app, solo=True).draw
    while not all(picture.done() for picture in loading):
        yield lambda ui: None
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
    in_play = _scenario_cards(app) or table.position.cards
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
    for mission in table.position.cards.missions:
        yield partial(Frame.pose, picture=mission_card(mission), at=(0, 0))
    for seat in SEATS:
        yield partial(draw_aura, seat=seat)


class Rehearsal:
    def __init__(self, app: App) -> None:
        self._app = app
        self._prepared_for: object = None
        self._jobs = _jobs(app)
        self._job: Callable[[Frame], None] | None = None

    def go_on(self) -> None:
        """Works for a few milliseconds, unless something is moving."""
        app = self._app
        if self._prepared_for != (wanted := (app.frame.window, current_language(), _scenario_cards(app))):
            self._prepared_for, self._jobs = wanted, _jobs(app)
            self._job = next(self._jobs)
        if self._job is None or app.frame.wake_at <= app.now:
            return
        if app.frame.rendering_ms:
            app.frame.wake_in(1)
            return
        ui = app.new_frame(Glides())
        ui.pace, ui.rehearsal = 0, True
        sprite_cache.allowed_ms = sprite_cache.rendered_ms + _SLICE_MS
        # A job that fails in any other way is not tried again.
        job, self._job = self._job, None
        try:
            job(ui)
            self._job = next(self._jobs, None)
        except OutOfTime:
            self._job = job
        finally:
            sprite_cache.allowed_ms = inf
        app.frame.wake_in(1)
