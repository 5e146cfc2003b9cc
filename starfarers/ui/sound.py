"""Effects and the ambient loop. With no audio device, all of it is silent."""

from contextlib import suppress

import pygame

from starfarers.bundle import ASSETS


class Sounds:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.Sound] = {}
        self._effects_volume = 0.0
        self._music_volume = 0.0
        self._paused = False

    def open(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(buffer=1024)
            pygame.mixer.music.load(ASSETS / "sounds" / "ambient.ogg")
            pygame.mixer.music.play(loops=-1)
        self._apply()

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume, self._music_volume = effects, music
        self._apply()

    def pause(self, paused: bool) -> None:
        self._paused = paused
        self._apply()

    def _apply(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.music.set_volume(self._music_volume)
            if self._paused or not self._music_volume:
                pygame.mixer.music.pause()
            else:
                pygame.mixer.music.unpause()

    def play(self, name: str, urgent: bool = False) -> None:
        if pygame.mixer.get_init() and self._effects_volume and (urgent or not self._paused):
            if name not in self._effects:
                self._effects[name] = pygame.Sound(ASSETS / "sounds" / f"{name}.ogg")
            self._effects[name].set_volume(self._effects_volume)
            self._effects[name].play()
