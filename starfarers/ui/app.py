"""The scene stack, and one frame of the window: events in, pixels out."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import CardSet
from starfarers.language import LANGUAGES, current_language, set_language
from starfarers.match import Thinker
from starfarers.storage import Folders, GameStore, SavedGame, Settings, save_settings
from starfarers.ui.display import Display
from starfarers.ui.kit import art
from starfarers.ui.kit.cache import release_freed_memory, sprite_cache
from starfarers.ui.kit.compositor import Compositor
from starfarers.ui.kit.controls import Action, Router, shortcut
from starfarers.ui.kit.forms import Forms
from starfarers.ui.kit.frame import Frame
from starfarers.ui.kit.motion import Glides
from starfarers.ui.kit.tooltip import draw_attention
from starfarers.ui.scene import Scene
from starfarers.ui.scenes.dialog import Dialog
from starfarers.ui.scenes.opening import open_file
from starfarers.ui.scenes.play import PlayScene
from starfarers.ui.scenes.title import TitleScene
from starfarers.ui.scenes.unsaved import UnsavedDialog
from starfarers.ui.sound import Sounds
from starfarers.ui.table.playback import PACES
from starfarers.wording import keys

_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def system_language() -> str:
    spoken = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((language for language in spoken if language in LANGUAGES), "en")


class App:
    def __init__(
        self, display: Display, folders: Folders, settings: Settings, thinker: Thinker, cards: CardSet | None = None
    ) -> None:
        self.display = display
        self.folders = folders
        self.settings = settings
        self.thinker = thinker
        self.cards = cards or standard_cards()
        """What a new game is played with, unless the player picks another file."""
        self.store = GameStore(folders)
        self.sounds = Sounds()
        self.router = Router(self.sounds.play)
        self.compositor = Compositor()
        self.now = 0.0
        self.running = True
        self._glides = Glides()
        self._settings_kept, self._settings_failed = replace(settings), False
        self.refit()
        self.apply_settings()
        self.scenes: list[Scene] = [TitleScene(self)]

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def pace(self) -> float:
        return PACES[self.settings.speed]

    def go(self, scene: Scene) -> None:
        self.scenes = []
        self.push(scene)

    def leave(self, then: Action) -> None:
        """Every way out of a game comes through here, and asks first if the game is not on disk."""
        if self.store.flush():
            then()
            return
        # The question says it all, and takes the place of one that is already open.
        self.store.take_failure()
        self.scenes = [scene for scene in self.scenes if not isinstance(scene, UnsavedDialog)]
        self.push(UnsavedDialog(self, then))

    def go_to_title(self) -> None:
        self.leave(self.show_title)

    def show_title(self) -> None:
        self.go(TitleScene(self))
        release_freed_memory()

    def play(self, game: SavedGame) -> None:
        self.leave(partial(self.sit_down, game))

    def sit_down(self, game: SavedGame, paused: bool = False) -> None:
        scene = PlayScene(self, game)
        self.go(scene)
        release_freed_memory()
        if paused:
            scene.pause()

    def push(self, scene: Scene) -> None:
        if self.scenes and self.router.by_keyboard:
            self.scene.focused = self.router.focused
        self.scenes.append(scene)
        self.router.new_scene()

    def close(self, scene: Scene) -> None:
        if scene in self.scenes[1:]:
            self.scenes.remove(scene)
            self.scene.uncovered()
            self.router.new_scene(self.scene.focused if self.router.by_keyboard else None)

    def tell(self, message: str, title: str = "") -> None:
        self.push(Dialog(self, title, message))

    def quit(self) -> None:
        self.leave(partial(setattr, self, "running", False))

    def apply_settings(self) -> None:
        settings = self.settings
        language = system_language() if settings.language == "system" else settings.language
        if language != current_language():
            set_language(language)
            sprite_cache.reset(self.frame.window[0] * self.frame.window[1])
        self.display.set_full_screen(settings.full_screen)
        self.sounds.set_volumes(settings.effects_volume, settings.music_volume)

    def change_settings(self, **changes: object) -> None:
        """Applies the changes at once and keeps them."""
        vars(self.settings).update(changes)
        self.apply_settings()
        changed = [key for key, value in vars(self.settings).items() if value != getattr(self._settings_kept, key)]
        failure = save_settings(self.folders, self.settings, changed)
        if not failure:
            self._settings_kept = replace(self.settings)
        if failure and not self._settings_failed:
            self.tell(failure)
        self._settings_failed = bool(failure)

    def new_frame(self, glides: Glides | None = None) -> Frame:
        size = self.display.surface.size
        return Frame(size, self.now, self.router, glides or self._glides, self.pace, self.settings.reduced_motion)

    def refit(self) -> None:
        """Takes up the window's size. All is rendered afresh, so that it is sharp."""
        self.frame = self.new_frame()
        """The last frame drawn."""
        sprite_cache.reset(self.frame.window[0] * self.frame.window[1])
        art.sky("title", self.frame.window)
        self.compositor.forget()
        self.forms = Forms(self.frame.window, self.frame.scale)

    def tick(self, events: Iterable[pygame.Event], elapsed: float) -> None:
        """One frame, `elapsed` milliseconds after the last."""
        self.now += elapsed
        # Input comes first, so that it meets the very game that the player saw, and shows in this frame.
        for event in events:
            self._handle(event)
        self.scene.update(elapsed)
        if failure := self.store.take_failure():
            self.tell(failure)
        self.draw(elapsed)

    def _handle(self, event: pygame.Event) -> None:
        router, frame = self.router, self.frame
        if event.type in _MOUSE_EVENTS:
            x, y = (round(side * self.display.density) for side in event.pos)
            event = pygame.Event(event.type, event.dict | {"pos": (x, y)})
            pointer = (x - frame.left) / frame.scale, (y - frame.top) / frame.scale
            if event.type == pygame.MOUSEMOTION:
                router.point(pointer, self.now)
            elif event.button != pygame.BUTTON_LEFT:
                return
            elif event.type == pygame.MOUSEBUTTONUP:
                router.release(pointer, self.now)
            elif not router.press(pointer, self.now):
                self.scene.skip()
        elif event.type == pygame.KEYDOWN:
            if not router.key_down(event, self.now, self.scene.space_is_enter):
                self._spare_key(shortcut(event))
        elif event.type == pygame.KEYUP:
            router.key_up(event.key)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.scene.scroll(-event.y)
        elif event.type == pygame.DROPFILE:
            open_file(self, Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            router.let_go()
        elif event.type == pygame.WINDOWLEAVE and not router.by_keyboard:
            router.point((-1e6, -1e6), self.now)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.compositor.forget()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        self.forms.handle(event)

    def _spare_key(self, key: str) -> None:
        if key == "Escape":
            self.scene.escape()
        elif key in (keys.FULL_SCREEN, "Alt+Return"):
            self.change_settings(full_screen=not self.settings.full_screen)
        elif key in ("Space", "Return", "Enter"):
            self.scene.skip()

    def draw(self, elapsed: float = 0) -> None:
        if self.display.surface.size != self.frame.window:
            self.refit()
        self._glides.next_frame()
        self.forms.next_frame(elapsed / 1000)
        ui = self.new_frame()
        ui.earlier_parts, self.frame = self.frame.parts, ui
        ground = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[ground:]:
            with ui.inert(scene is not self.scene):
                scene.draw(ui)
        self.forms.end_frame()
        draw_attention(ui, self.scene.space_is_enter)
        if self.router.list_controls(ui.controls, self.now) or self._glides.moving:
            ui.wake_in(0)
        self.display.type_at(self.forms.typing_at)
        if self.compositor.present(self.display.surface, ui.blits):
            self.display.window.flip()
        for name, size in ui.pictures_wanted:
            art.large(name, size)
