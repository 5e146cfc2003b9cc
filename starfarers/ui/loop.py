"""Running the window: waiting between frames, resizing, and surviving an unexpected error."""

import gc
import time
import traceback
from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from starfarers.engine.model.cards import CardSet
from starfarers.engine.setup import Setup
from starfarers.language import _, set_language
from starfarers.match import tasks
from starfarers.match.thinker import Thinker, ThinkerFault
from starfarers.storage import Folders, load_settings, write_crash_log
from starfarers.ui.app import system_language
from starfarers.ui.display import Display
from starfarers.ui.kit.compositor import paint
from starfarers.ui.scenes.lobby.loading import offer_tutorial, open_file
from starfarers.ui.window import Window

if TYPE_CHECKING:
    from starfarers.link.commands import ToHost
    from starfarers.link.invitation import Invitation
    from starfarers.ui.rehearsal import Rehearsal

_FRAME_MS = 1000 / 60
_LONGEST_WAIT_MS = 1000
_RESIZE_QUIET_MS = 200
_MINIMISED_POLL_S = 0.2
_HOPELESS = 3
"""So many errors within a second of each other end the program."""


def clock() -> float:
    return time.perf_counter() * 1000


class Loop:
    def __init__(self, app: Window) -> None:
        self.app = app
        self._rehearsal: Rehearsal | None = None
        self._last_frame = clock()
        self._errors: deque[float] = deque(maxlen=_HOPELESS)
        self._thinker_reported = self._moved = False

    def run(self) -> None:
        app = self.app
        try:
            self.turn([])
            self.warm_up()
            while app.running:
                self.turn(self._wait())
            if self._moved:
                app.change_settings()
        finally:
            app.store.flush()
            app.hang_up(wait=True)
            app.thinker.stop()

    def warm_up(self) -> None:
        """Opening an audio device, loading pygame_gui and starting a process can be slow, so the title comes first."""
        app = self.app
        app.sounds.open()
        app.forms.update(0)
        app.thinker.ask(Setup(app.cards), tasks.warm_up)
        app.thinker.ask(Setup(app.cards), tasks.fill_record, bytes(app.folders.games))
        # What is loaded by now stays; the collector, which was off until now, need not walk it in mid-animation.
        gc.freeze()
        gc.enable()

    def _rehearse(self) -> None:
        # It imports the whole table, for which the title need not wait.
        from starfarers.ui.rehearsal import Rehearsal

        self._rehearsal = self._rehearsal or Rehearsal(self.app)
        self._rehearsal.go_on()

    def turn(self, events: list[pygame.Event]) -> None:
        app, now = self.app, clock()
        elapsed, self._last_frame = now - self._last_frame, now
        try:
            app.tick(events, elapsed)
            self._rehearse()
        except Exception as error:
            self._recover(error)

    def _wait(self) -> list[pygame.Event]:
        """Sleeps until there is input or the last frame's motion wants another."""
        app = self.app
        time.sleep(max(self._last_frame + _FRAME_MS - clock(), 0) / 1000)
        due = self._last_frame + min(app.frame.wake_at - app.now, _LONGEST_WAIT_MS)
        # pygame.event.wait polls a thousand times a second, which costs more than the idle table does.
        while not (events := pygame.event.get()) and clock() < due and not self._link_calls:
            time.sleep(min(max(due - clock(), 0), _FRAME_MS / 2) / 1000)
        kinds = {event.type for event in events}
        if pygame.WINDOWMINIMIZED in kinds and pygame.WINDOWRESTORED not in kinds:
            events += self._wait_while_minimised()
        if app.display.surface.size != app.frame.window:
            events += self._wait_out_resize()
        self.follow_window(events)
        return events

    def follow_window(self, events: list[pygame.Event]) -> None:
        """A drag gives many places a second, so a place is written only with another setting, or at the end."""
        app = self.app
        changes: dict[str, Any] = app.display.follow(events, app.settings.window_centre)
        if "window_size" in changes:
            app.change_settings(**changes)
        elif changes:
            app.settings, self._moved = replace(app.settings, **changes), True

    @property
    def _link_calls(self) -> bool:
        return bool((link := self.app.link) and (link.restless or self.app.news.is_set()))

    def _poll_link(self) -> None:
        """The other player must not wait for a window that draws no frames."""
        try:
            self.app.poll_link()
        except Exception as error:
            self._recover(error)

    def _wait_while_minimised(self) -> list[pygame.Event]:
        events: list[pygame.Event] = []
        back = (
            pygame.WINDOWRESTORED,
            pygame.WINDOWMAXIMIZED,
            pygame.WINDOWFOCUSGAINED,
            pygame.WINDOWCLOSE,
            pygame.QUIT,
        )
        self.app.sounds.pause(True)
        while not any(event.type in back for event in events):
            self.app.news.wait(_FRAME_MS / 1000 if self._link_calls else _MINIMISED_POLL_S)
            self._poll_link()
            events += pygame.event.get()
        self.app.sounds.pause(False)
        self._last_frame = clock()
        return events

    def _wait_out_resize(self) -> list[pygame.Event]:
        """Stretches the last picture while the window's edge is dragged, as rendering afresh takes too long."""
        app, events = self.app, []
        picture = pygame.Surface(app.frame.window)
        paint(picture, app.frame.blits, picture.get_rect())
        size, quiet_at = app.frame.window, clock() + _RESIZE_QUIET_MS
        while clock() < quiet_at:
            events += pygame.event.get()
            if (surface := app.display.surface).size != size:
                size, quiet_at = surface.size, clock() + _RESIZE_QUIET_MS
                surface.blit(pygame.transform.scale(picture, size))
                app.display.window.flip()
            self._poll_link()
            time.sleep(_FRAME_MS / 1000)
        app.compositor.forget()
        return events

    def _recover(self, error: Exception) -> None:
        app, in_thinker = self.app, isinstance(error, ThinkerFault)
        if in_thinker and self._thinker_reported:
            return
        game = next((scene.game for scene in reversed(app.scenes) if scene.game), None)
        saved = app.store.flush()
        log = write_crash_log(app.folders, "".join(traceback.format_exception(error)), game)
        lines = [_("Your game is saved.")] if saved and game else []
        if log:
            lines.append(_("A report with the steps to repeat it is in {file}").format(file=log))
        if in_thinker:
            self._thinker_reported = True
            app.tell(
                "\n".join([_("The computer could not think this through. Play goes on."), *lines]),
                _("Something went wrong"),
            )
            return
        self._errors.append(clock())
        if len(self._errors) == _HOPELESS and clock() - self._errors[0] < 1000:
            pygame.display.message_box("Starfarers", "\n".join([_("Something went wrong"), *lines]), "error")
            raise error
        # A widget or a sprite may be what is broken.
        app.refit()
        app.show_title()
        app.tell("\n".join(lines) or str(error), _("Something went wrong"))


def play(save: Path | None, cards: CardSet | None, errand: "ToHost | Invitation | None" = None) -> None:
    """Opens the window and returns when it is closed. Raises NoDisplay."""
    folders = Folders.of_user()
    set_language(system_language())
    settings, damage = load_settings(folders)
    display = Display(settings.window_size, centre=settings.window_centre, maximised=settings.window_maximised)
    app = Window(display, folders, settings, Thinker(), cards)
    # The focus shows until the mouse moves.
    app.router.by_keyboard = True
    if errand:
        app.run_errand(errand)
    elif save:
        open_file(app, save)
    else:
        offer_tutorial(app)
        app.offer_return()
    if damage:
        app.tell(damage)
    Loop(app).run()
    pygame.quit()
