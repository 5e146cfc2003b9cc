"""Bake the sounds: ``python -m tools.sound [NAME ...]``."""

import argparse
import io
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]
from boltons.fileutils import atomic_save  # type: ignore[import-untyped]

from tools.sound.score import SOUNDS
from tools.sound.synth import RATE, Wave, faded, loudness

FOLDER = Path(__file__).parents[2] / "assets" / "sounds"
CEILING = 0.6  # leaves room for two sounds at once


def master(name: str) -> Wave:
    play, level = SOUNDS[name]
    wave = play()
    if wave.ndim == 1:
        audible = np.flatnonzero(np.abs(wave) > 0.002 * np.abs(wave).max())
        wave = np.pad(faded(wave[: audible[-1]], 0.001, 0.02), RATE // 200)
    gain = 10 ** ((level - loudness(wave.reshape(len(wave), -1).mean(1))) / 20)
    return wave * min(gain, CEILING / float(np.abs(wave).max()))


def bake(name: str) -> None:
    wave, encoded = master(name), io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, wave.ndim, format="OGG", compression_level=0.55) as sound:
        for start in range(0, len(wave), RATE):  # libsndfile overflows its stack on one long write
            sound.write(wave[start : start + RATE])
    with atomic_save(str(FOLDER / f"{name}.ogg")) as file:
        file.write(encoded.getvalue())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description="Synthesise the game's sounds.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(SOUNDS)}; all by default")
    names = parser.parse_args().names or list(SOUNDS)
    if unknown := sorted(set(names) - set(SOUNDS)):
        parser.error(f"no such sound: {', '.join(unknown)}")
    for name in names:
        bake(name)


if __name__ == "__main__":
    main()
