"""What every scene has in common, and what it may ask of the program."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, Any, Protocol

import pygame

from starfarers.engine.cardfile import standard_cards
from starfarers.engine.model.cards import CardSet
from starfarers.language import current_language, first_spoken, posix_locales, set_language
from starfarers.match.thinker import Thinker
from starfarers.storage import Entry, Folders, GameStore, SavedGame, Settings, save_settings
from starfarers.ui.display import Display
from starfarers.ui.kit import Action, Frame, art
from starfarers.ui.kit.cache import sprite_cache
from starfarers.ui.kit.compositor import Compositor
from starfarers.ui.kit.controls import Router
from starfarers.ui.kit.motion import Glides
from starfarers.ui.sound import Sounds
from starfarers.ui.table.playback import PACES

if TYPE_CHECKING:
    from starfarers.ui.kit.forms import Forms

Rehearsed = Callable[[Frame], object]


def system_language() -> str:
    if sys.platform in ("win32", "darwin"):
        return first_spoken(locale["language"] for locale in pygame.system.get_pref_locales())
    # SDL would put LANG first, and pass over LC_ALL.
    return first_spoken(posix_locales(os.environ))


class Scene:
    """Only the top scene of the stack is updated and takes input."""

    overlay = False
    """An overlay is drawn over the scene below it, which stands still."""

    space_is_enter = True
    first_focus: tuple[str, ...] = ()
    """The focus starts on the first of these that is there, or else on what Space presses."""
    focused: str | None = None
    """The control that had the focus when another scene covered this one."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def game(self) -> SavedGame | None:
        """The game that a crash log should hold."""
        return None

    def update(self, elapsed: float) -> None:
        """Lets `elapsed` milliseconds pass."""

    def refresh(self) -> None:
        """Works out what follows from input and time, before each frame. A covered scene does so too."""

    def draw(self, ui: Frame) -> None:
        """Draws the scene and lists its controls. It changes nothing."""
        raise NotImplementedError

    def previews(self) -> Iterator[Rehearsed]:
        """What is slow about the screens that likely come next, to be done unseen while this one is idle."""
        return iter(())

    def escape(self) -> None:
        self.close()

    def close(self) -> None:
        self.app.close(self)

    def uncovered(self) -> None:
        """The scene above it has closed."""

    def skip(self) -> None:
        """A click or Space that no control took."""

    def scroll(self, lines: int) -> None:
        """The wheel; down is positive."""


class Link(Protocol):
    """The line to another computer."""

    restless: bool
    """It waits for the disk, and wants another poll soon."""

    def poll(self) -> None: ...
    def close(self, wait: bool = False) -> None: ...


class App(ABC):
    """The stack of scenes, and what they share. Scenes lead to one another in circles, which `Window` closes."""

    def __init__(
        self, display: Display, folders: Folders, settings: Settings, thinker: Thinker, cards: CardSet | None = None
    ) -> None:
        self.display = display
        self.folders = folders
        self.settings = settings
        self.thinker = thinker
        self._cards = cards
        self.store = GameStore(folders)
        self.sounds = Sounds()
        self.router = Router(self.sounds.play)
        self.compositor = Compositor()
        self.now = 0.0
        self.running = True
        self.link: Link | None = None
        self.listen = ""
        """Where a hosted game listens, if not at every address."""
        self.news = Event()
        """The link's thread sets it to wake the loop."""
        self._glides = Glides()
        self._settings_kept, self._settings_failed = replace(settings), False
        self.refit()
        self.apply_settings()
        self.scenes: list[Scene] = []
        self.show_title()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def cards(self) -> CardSet:
        """What a new game is played with, unless the player picks another file."""
        return self._cards or standard_cards()

    @property
    def pace(self) -> float:
        return PACES[self.settings.speed]

    def go(self, scene: Scene) -> None:
        self.scenes = []
        self.push(scene)

    @abstractmethod
    def leave(self, then: Action) -> None:
        """Every way out of a game comes through here, and asks first if the game is not on disk."""

    @abstractmethod
    def show_title(self) -> None: ...

    @abstractmethod
    def sit_down(self, game: SavedGame, paused: bool = False) -> None: ...

    @abstractmethod
    def tell(self, message: str, title: str = "") -> None: ...

    @abstractmethod
    def open_saved(self, entry: Entry) -> None: ...

    @abstractmethod
    def show_next_voyage(self) -> None: ...

    @abstractmethod
    def host(self, game: SavedGame) -> None:
        """Opens the game to a guest, and shows the invitation."""

    @abstractmethod
    def join(self) -> None: ...

    def hang_up(self, wait: bool = False) -> None:
        if self.link:
            self.link.close(wait)
        self.link = None

    def call_player(self, sound: bool = True) -> None:
        """Also while the window is minimised."""
        self.display.ask_attention()
        if sound:
            self.sounds.play("your-turn", urgent=True)

    def go_to_title(self) -> None:
        self.leave(self.show_title)

    def play(self, game: SavedGame) -> None:
        self.leave(partial(self.sit_down, game))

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

    def change_settings(self, **changes: Any) -> None:
        """Applies the changes at once and keeps them."""
        self.settings = replace(self.settings, **changes)
        self.apply_settings()
        changed = [key for key, value in asdict(self.settings).items() if value != getattr(self._settings_kept, key)]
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
        self._forms: Forms | None = None

    @property
    def forms(self) -> "Forms":
        """Made on first use, as the title screen need not wait for pygame_gui."""
        from starfarers.ui.kit.forms import Forms

        self._forms = self._forms or Forms(self.frame.window, self.frame.scale)
        return self._forms
