"""Frame times, idle cost and memory of the real window, beside a bare pygame_gui window. It needs a display.

    python -m tools.bench.window frames --size 1920x1080 [--turns 6] [--scenario amoeba]
    python -m tools.bench.window screens
    python -m tools.bench.window idle
    python -m tools.bench.window memory --games 20

A bot plays the person's seat with posted clicks, against Expert in its own process, in real time. A frame is timed
by the CPU time of the thread that makes it, and by the clock, which is the truth only on a quiet machine. Frames that
the window sleeps through are not counted.
"""

import os
import resource
import threading
import time
from argparse import ArgumentParser, Namespace
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from math import inf
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame
import pygame_gui

from starfarers import make_bot
from starfarers.engine.model.position import Phase
from starfarers.engine.scenarios.registry import SCENARIOS
from starfarers.engine.setup import scenario_steps
from starfarers.match.thinker import Thinker
from starfarers.storage import Contestant
from starfarers.ui.loop import Loop
from starfarers.ui.rehearsal import Rehearsal
from starfarers.ui.scenes.game.play import PlayScene
from tests.ui.driver import Driver
from tools.bench.routes import ROUTES

FRAME_MS = 1000 / 60


class Cost(NamedTuple):
    cpu_ms: float
    clock_ms: float
    scene: str


class Timed(Driver):
    def __init__(self, folder: str, size: tuple[int, int], speed: str) -> None:
        self.times: list[Cost] = []
        self.computer_ms = self._last_frame = 0.0
        self._rehearsal: Rehearsal | None = None
        self._person = ProcessPoolExecutor(1, get_context("spawn"))
        """Thinks elsewhere, as a person does, so that its memory is not taken for the window's."""
        super().__init__(folder, size, Thinker(), headless=False, speed=speed)
        self._rehearsal = Rehearsal(self.app)
        Loop(self.app).warm_up()
        self.tick()
        self.times.clear()

    def tick(self, elapsed: float = FRAME_MS) -> None:
        app, until = self.app, self.app.now + elapsed
        events = pygame.event.get()
        while app.now < until:
            step = min(max(app.frame.wake_at - app.now, FRAME_MS), until - app.now + 1e-6)
            if app.pace:
                time.sleep(max(self._last_frame + step / 1000 - time.perf_counter(), 0))
            self._last_frame, began, scene = time.perf_counter(), time.thread_time(), app.scene
            app.tick(events if app.now + step >= until else [], step)
            if self._rehearsal:
                self._rehearsal.go_on()
            cpu, clock = time.thread_time() - began, time.perf_counter() - self._last_frame
            self.times.append(Cost(cpu * 1000, clock * 1000, type(app.scene).__name__))
            if isinstance(scene, PlayScene) and scene.table.position.active not in scene.table.bulletin.people:
                self.computer_ms += step

    def play_game(self, seed: int, level: str, scenario: str = "standard", turns: float = inf) -> int:
        """Returns the computer's turns."""
        self.tick(3000)
        self.click("solo")
        self.tick(2000)
        self.open(scenario_steps(scenario), players=(Contestant("Ada"), Contestant(level=level)), seed=seed)
        if "skip story" in self.controls:
            self.tick(2000)
            self.click("skip story")
        host, bot = self.host, make_bot("normal", seed)
        self.settle()
        while isinstance(self.scene, PlayScene) and host.position.turn <= turns:
            position = host.position
            if position.phase is Phase.ROLL:
                self.make("roll")
            else:
                self.make(self._person.submit(bot.choose, host.timeline.view(position.actor)).result())
            self.settle()
        self.tick(3000)
        self.app.go_to_title()
        self.tick()
        return host.position.turn // 2


def bare_window(size: tuple[int, int], frames: int = 300) -> list[float]:
    """A filled window with one button, redrawn whole, as pygame_gui's quick start has it."""
    window = pygame.Window("bare", size)
    surface, manager = window.get_surface(), pygame_gui.UIManager(size)
    pygame_gui.elements.UIButton(pygame.Rect(20, 20, 200, 50), "Hello", manager)
    times = []
    for _frame in range(frames):
        began = time.thread_time()
        pygame.event.pump()
        manager.update(FRAME_MS / 1000)
        surface.fill("#102040")
        manager.draw_ui(surface)
        window.flip()
        times.append((time.thread_time() - began) * 1000)
    window.destroy()
    return times


def report(name: str, times: list[float]) -> None:
    most = quantiles(times, n=100, method="inclusive")[-1]
    spread = f"median {median(times):.1f} ms, 99% {most:.1f} ms, longest {max(times):.1f} ms"
    print(f"{name}: {len(times)} frames, {spread}, {sum(cost > FRAME_MS for cost in times)} late", flush=True)


def report_both(name: str, costs: list[Cost]) -> None:
    report(f"{name}, CPU", [cost.cpu_ms for cost in costs])
    report(f"{name}, by the clock", [cost.clock_ms for cost in costs])
    print("longest:", ", ".join(f"{cost.cpu_ms:.0f} ms in {cost.scene}" for cost in sorted(costs)[:-9:-1]))


def megabytes() -> float:
    """Resident now, on Linux."""
    return int(Path("/proc/self/statm").read_text(encoding="ascii").split()[1]) * resource.getpagesize() / 1e6


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6


def frames(window: Timed, options: Namespace) -> None:
    minutes, turns = [], 0
    for game in range(options.games):
        began = window.app.now
        turns += window.play_game(options.seed + game, "expert", options.scenario, options.turns)
        minutes.append((window.app.now - began) / 60_000)
    report_both("Starfarers", window.times)
    print(f"the computer's turn: {window.computer_ms / turns / 1000:.1f} s; a game: {mean(minutes):.1f} min")
    print(f"memory: at most {peak_megabytes():.0f} MB")
    report("bare window", bare_window(window.app.frame.window))


def screens(window: Timed, _options: Namespace) -> None:
    """Each screen's first sight, in a window that has shown the title for five seconds."""
    window.tick(5000)
    every = window.times.copy()
    for name, clicks in ROUTES.items():
        window.times.clear()
        for click in clicks:
            window.click(click) if isinstance(click, str) else click(window)
            window.tick(400)
        report(name, [cost.cpu_ms for cost in window.times])
        every += window.times
        window.app.go_to_title()
        window.tick(400)
    report_both("all", every)
    print(f"memory: at most {peak_megabytes():.0f} MB")


def memory(window: Timed, options: Namespace) -> None:
    """The ways to play take turns, as each has pictures of its own."""
    for game, scenario in zip(range(options.games), cycle(SCENARIOS)):
        window.play_game(options.seed + game, "easy", scenario, options.turns)
        window.times.clear()
        print(f"after game {game + 1}: {megabytes():.0f} MB, at most {peak_megabytes():.0f} MB")


def idle(window: Timed, _options: Namespace) -> None:
    window.open("start science / start science / roll 1 / fly 1 / draw market_goods_5")

    def share(title: str) -> None:
        time.sleep(4)
        began = time.process_time()
        time.sleep(10)
        print(f"{title}: {(time.process_time() - began) * 10:.1f}% of a core")

    def watch() -> None:
        share("just after the start, while first sights are rehearsed")
        time.sleep(12)
        share("waiting for the player")
        window.post(pygame.WINDOWMINIMIZED)
        share("minimised")
        window.post(pygame.QUIT)

    threading.Thread(target=watch).start()
    Loop(window.app).run()


def main() -> None:
    measures = {"frames": frames, "screens": screens, "idle": idle, "memory": memory}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--turns", type=int, default=inf, help="leave each game after so many, for a short run")
    parser.add_argument("--scenario", choices=SCENARIOS, default="standard")
    options = parser.parse_args()
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    width, height = map(int, options.size.split("x"))
    with TemporaryDirectory() as folder:
        window = Timed(folder, (width, height), "instant" if options.measure == "memory" else "normal")
        measures[options.measure](window, options)
        window.close()


if __name__ == "__main__":
    main()
