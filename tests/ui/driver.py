"""Plays the real window with posted mouse and key events, on a clock of its own."""

from concurrent.futures import Executor, Future

import pygame

from starfarers.engine.model.pieces import KINDS, lots_in, plus
from starfarers.engine.model.steps import Verb, parse
from starfarers.match.thinker import Thinker
from starfarers.storage import Contestant, Folders, SavedGame, Settings
from starfarers.ui.display import Display
from starfarers.ui.kit.controls import DOUBLE_CLICK_MS
from starfarers.ui.scenes.game.play import PlayScene
from starfarers.ui.window import Window

PEOPLE = Contestant("Ada"), Contestant("Bo")
_MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT, "Alt": pygame.KMOD_LALT, "Cmd": pygame.KMOD_LGUI}


class AtOnce(Executor):
    """Does each job as it is handed in."""

    def submit(self, task, /, *args, **kwargs):
        future = Future()
        try:
            future.set_result(task(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


class Driver:
    def __init__(self, folder, size=(1280, 720), thinker=None, headless=True, **settings):
        settings = Settings(**{"language": "en", "speed": "instant", "confirm_oversights": False} | settings)
        self.app = Window(Display(size, headless), Folders.under(folder), settings, thinker or Thinker(AtOnce))
        # Random input may host a game, which must not be open to other computers.
        self.app.listen = "127.0.0.1:0"
        self.watchers = []
        """Each is called after every frame."""
        pygame.event.clear()
        self.tick()

    def close(self):
        self.app.hang_up()
        self.app.store.flush()
        self.app.thinker.stop()
        self.app.display.window.destroy()

    @property
    def scene(self):
        return self.app.scene

    @property
    def host(self):
        return next(scene.host for scene in self.app.scenes if isinstance(scene, PlayScene))

    @property
    def steps(self):
        return [step.text for step in self.host.timeline.steps]

    @property
    def controls(self):
        return self.app.frame.controls

    @property
    def text(self):
        """All that the last frame says."""
        return "\n".join(words for words, _box in self.app.frame.texts)

    def tick(self, elapsed=16):
        self.app.tick(pygame.event.get(), elapsed)
        while not self.app.frame.complete:
            self.app.tick([], 0)
        for watcher in self.watchers:
            watcher()

    def post(self, kind, **facts):
        pygame.event.post(pygame.Event(kind, facts))

    def open(self, steps=(), players=PEOPLE, seed=1, **facts):
        steps = steps.split(" / ") if isinstance(steps, str) else steps
        self.app.play(SavedGame(seed=seed, steps=tuple(steps), players=players, **facts))
        self.tick()
        return self

    def start(self, seed):
        """From the new-game screen."""
        self.click("options", "seed")
        self.type(str(seed))
        self.click("ok", "start")

    def settle(self):
        """Lets time pass until a person is awaited, or the table is left."""
        for _frame in range(100_000):
            if not isinstance(self.scene, PlayScene) or (
                (self.scene.table.deciding or self.scene.tutor.lesson) and not self.scene.table.playback.busy
            ):
                return
            self.app.store.flush()
            self.tick(100)
        raise AssertionError("the table never came to rest")

    def point_of(self, id_):
        """Where a player would click: the middle, unless another control lies over it."""
        frame, box = self.app.frame, self.controls[id_].box
        for point in (box.centre, (box.x + 5, box.y + 5)):
            if next(c.id for c in reversed(self.controls.values()) if c.box.holds(point)) == id_:
                density = self.app.display.density
                return (frame.left + point[0] * frame.scale) / density, (frame.top + point[1] * frame.scale) / density
        raise AssertionError(f"{id_} is covered")

    def hover(self, id_):
        self.post(pygame.MOUSEMOTION, pos=self.point_of(id_), rel=(1, 1), buttons=(0, 0, 0))
        self.tick()
        self.tick(1000)
        self.tick(1000)

    def click_at(self, point, after=DOUBLE_CLICK_MS):
        self.post(pygame.MOUSEMOTION, pos=point, rel=(1, 1), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
        self.tick(after)

    def click(self, *ids):
        for id_ in ids:
            assert id_ in self.controls, f"no {id_!r} among {list(self.controls)}"
            self.click_at(self.point_of(id_))

    def press(self, *keys, after=DOUBLE_CLICK_MS, release=True):
        for name in keys:
            *held, last = name.split("+")
            facts = {
                "key": pygame.key.key_code(last.lower()),
                "mod": sum(_MODIFIERS[key] for key in held) | pygame.KMOD_NUM,
                "unicode": "",
            }
            self.post(pygame.KEYDOWN, **facts)
            if release:
                self.post(pygame.KEYUP, **facts)
            self.tick(after)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.tick()

    def clicks_for(self, move):
        """The ids of the controls that make the move, one by one, as each comes into view."""
        move = parse(str(move))
        if "look" in self.controls:
            yield "look"
        if move.verb is Verb.OFFER:
            yield "bargain"
            for side, wanted in enumerate((move.gives, move.gets)):
                for kind in KINDS:
                    yield from [f"{('give', 'get')[side]} less {kind}"] * self.scene.table.offer[side][kind]
                assert not any(self.scene.table.offer[side]), wanted
            for name, wanted in (("give", move.gives), ("get", move.gets)):
                for count, kind in lots_in(wanted):
                    yield from [f"{name} more {kind}"] * count
            yield "send offer"
            return
        if move.verb is Verb.POST and move.text not in self.controls and self.controls[f"post {move.subject}"].action:
            yield f"post {move.subject}"
        if move.text not in self.controls and move.verb in (Verb.BUY, Verb.SELL, Verb.POST):
            market = move.subject or self.host.position.flying.here.id
            for count, kind in lots_in(plus(move.gives, move.gets)):
                yield from [f"basket {market} {'buy' if any(move.gets) else 'sell'} {kind}"] * count
        yield move.text

    def make(self, *moves):
        """Makes each move with the mouse, and checks that it was made."""
        for move in moves:
            self.settle()
            host, taken = self.host, len(self.host.timeline)
            for id_ in ["roll"] if move == "roll" else self.clicks_for(move):
                self.click(id_)
            assert host.timeline.steps[taken].text.startswith(str(move))

    def shot(self, path):
        pygame.image.save(self.app.display.surface, str(path))
