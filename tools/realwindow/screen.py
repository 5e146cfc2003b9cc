"""A virtual X screen: its windows, its pixels and its mouse."""

import os
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

T = TypeVar("T")
Pixels = NDArray[np.uint8]
WIDTH, HEIGHT = 1920, 1080


class Failure(Exception):
    """The program did not do what a player would expect."""


def wait_for(what: str, look: Callable[[], T | None], seconds: float = 60, every: float = 0.02) -> T:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise Failure(f"waited {seconds:g} s for {what}")
        time.sleep(every)
    return found


class Window(NamedTuple):
    id: int
    x: int
    y: int
    width: int
    height: int


class Screen:
    def __init__(self, display: str, memory: Path) -> None:
        self.display = display
        # Xvfb keeps the screen in an XWD file: a header, a colour table, then rows of BGRX.
        header = struct.unpack(">25I", memory.read_bytes()[:100])
        self.pixels: Pixels = np.memmap(memory, np.uint8, "r", header[0] + 12 * header[19], (HEIGHT, WIDTH, 4))[
            :, :, 2::-1
        ]
        """Live, as rows of RGB."""

    def _xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        env = os.environ | {"DISPLAY": self.display}
        return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=False).stdout

    def windows(self) -> list[Window]:
        lines = self._xdotool("search", "--onlyvisible", "--class", ".", "getwindowgeometry", "--shell", "%@").split()
        numbers = [int(line.partition("=")[2]) for line in lines if not line.startswith("SCREEN=")]
        return [Window(*numbers[at : at + 5]) for at in range(0, len(numbers), 5)]

    def owner_of(self, window: Window) -> int:
        return int(self._xdotool("getwindowpid", window.id))

    def focus(self, window: Window) -> None:
        self._xdotool("windowfocus", window.id)

    def picture_of(self, window: Window) -> Pixels:
        return self.pixels[window.y : window.y + window.height, window.x : window.x + window.width]

    def photograph(self, file: Path) -> None:
        pygame.image.save(pygame.surfarray.make_surface(self.pixels.swapaxes(0, 1)), file)

    def type(self, text: str) -> None:
        self._xdotool("type", "--delay", 40, text)

    def press(self, key: str) -> None:
        self._xdotool("key", key)

    def click(self, window: Window, x: float, y: float) -> None:
        """Leaves the pointer in the corner, so that nothing is lit by it."""
        move = "mousemove", "--window", window.id
        self._xdotool(*move, round(x), round(y), "mousedown", 1, "sleep", 0.03, "mouseup", 1, *move, 0, 0)


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
        # The pointer would be painted into the pixels that we read.
        command += ["-nocursor", "-noreset", "-nolisten", "tcp"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="ascii") as server:
            try:
                assert server.stdout
                yield Screen(f":{server.stdout.readline().strip()}", Path(folder, "Xvfb_screen0"))
            finally:
                server.terminate()
