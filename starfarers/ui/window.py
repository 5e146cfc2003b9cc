"""The program's window: the ways between scenes, and one frame, with events in and pixels out."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from starfarers.link.commands import ToHost
from starfarers.storage import Entry, SavedGame
from starfarers.ui.app import App
from starfarers.ui.kit import Action, art
from starfarers.ui.kit.cache import release_freed_memory
from starfarers.ui.kit.keyboard import as_meant, shortcut
from starfarers.ui.kit.tooltip import draw_attention
from starfarers.ui.scenes.common.dialog import Dialog
from starfarers.ui.scenes.common.unsaved import UnsavedDialog
from starfarers.ui.scenes.lobby.draft import LINKED
from starfarers.ui.scenes.lobby.loading import open_file
from starfarers.ui.scenes.lobby.new_game import NewGameScene
from starfarers.ui.scenes.lobby.title import TitleScene
from starfarers.wording import keys

if TYPE_CHECKING:
    from starfarers.link.invitation import Invitation

_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Window(App):
    def leave(self, then: Action) -> None:
        if self.store.flush():
            then()
            return
        # The question says it all, and takes the place of one that is already open.
        self.store.take_failure()
        self.scenes = [scene for scene in self.scenes if not isinstance(scene, UnsavedDialog)]
        self.push(UnsavedDialog(self, then))

    def show_title(self) -> None:
        self.hang_up()
        self.go(TitleScene(self))
        art.drop_layers()
        release_freed_memory()

    def sit_down(self, game: SavedGame, paused: bool = False) -> None:
        from starfarers.ui.scenes.game.play import PlayScene

        self.hang_up()
        scene = PlayScene(self, game)
        self.go(scene)
        release_freed_memory()
        if paused:
            scene.pause()

    def host(self, game: SavedGame) -> None:
        from starfarers.ui.scenes.linked.invite_page import invite

        invite(self, game)

    def join(self, invitation: "Invitation | None" = None) -> None:
        from starfarers.ui.scenes.linked.join_page import join

        join(self, invitation)

    def offer_return(self) -> None:
        """To a linked game that was cut off. Those who have none load nothing for it."""
        if any(self.folders.tickets.glob("*.json")):
            from starfarers.ui.scenes.linked.join_page import offer_return

            offer_return(self)

    def run_errand(self, errand: "ToHost | Invitation") -> None:
        """That of `starfarers host` or `starfarers join`."""
        if not isinstance(errand, ToHost):
            self.join(errand)
            return
        self.listen = errand.listen
        if not errand.opened:
            self.push(scene := NewGameScene(self, solo=False))
            scene.draft.opponent = LINKED
            return
        if not errand.opened.game.id.startswith("steps-"):
            self.store.take_up(errand.opened)
        self.host(errand.opened.game)

    def poll_link(self) -> None:
        self.news.clear()
        if self.link:
            self.link.poll()

    def tell(self, message: str, title: str = "") -> None:
        self.push(Dialog(self, title, message))

    def open_saved(self, entry: Entry) -> None:
        open_file(self, entry)

    def show_next_voyage(self) -> None:
        from starfarers.ui.scenes.solo.star_map import StarMapScene

        self.show_title()
        self.push(star_map := StarMapScene(self))
        star_map.open_next()

    def tick(self, events: Iterable[pygame.Event], elapsed: float) -> None:
        """One frame, `elapsed` milliseconds after the last."""
        self.now += elapsed
        # Input comes first, so that it meets the very game that the player saw, and shows in this frame.
        for event in self.display.composed(events):
            self._handle(event)
        if self._forms:
            self._forms.update(elapsed / 1000)
        self.poll_link()
        self.scene.update(elapsed)
        if failure := self.store.take_failure():
            self.tell(failure)
        for scene in self.scenes:
            scene.refresh()
        self.draw()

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
            event = as_meant(event)
            if not router.key_down(event, self.now, self.scene.space_is_enter):
                self._spare_key(shortcut(event))
        elif event.type == pygame.KEYUP:
            router.key_up(event)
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
        if self._forms:
            self._forms.handle(event)

    def _spare_key(self, key: str) -> None:
        if key == "Escape":
            self.scene.escape()
        elif key in keys.FULL_SCREEN:
            self.change_settings(full_screen=not self.settings.full_screen)
        elif key in ("Space", "Return", "Enter"):
            self.scene.skip()

    def draw(self) -> None:
        if self.display.surface.size != self.frame.window:
            self.refit()
        self._glides.next_frame()
        if self._forms:
            self._forms.next_frame()
        ui = self.new_frame()
        ui.earlier_parts, self.frame = self.frame.parts, ui
        ground = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[ground:]:
            with ui.inert(scene is not self.scene):
                scene.draw(ui)
        if self._forms:
            self._forms.end_frame()
        draw_attention(ui, self.scene.space_is_enter)
        if self.router.list_controls(ui.controls, self.now, self.scene.first_focus) or self._glides.moving:
            ui.wake_in(0)
        self.display.type_at(self._forms.typing_at if self._forms else None)
        if self.compositor.present(self.display.surface, ui.blits):
            self.display.window.flip()
        for name, size in ui.pictures_wanted:
            art.large(name, size)
