"""Instruments, a room and a meter. A wave is a mono float array at RATE samples a second."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Partials = Sequence[tuple[float, float]]  # (multiple of the pitch, strength)

RATE = 44100
GLASS: Partials = ((1, 1), (2, 0.28), (3, 0.07), (4.16, 0.05))
METAL: Partials = ((1, 1), (1.51, 0.5), (2.32, 0.35), (2.94, 0.15))
WOOD: Partials = ((1, 1), (1.72, 0.5), (2.61, 0.3), (3.9, 0.12))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(note: str) -> float:
    """The frequency of a note such as "F#4"."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def faded(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    return np.asarray(
        wave
        * np.sin(np.pi / 2 * np.minimum(time / attack, 1)) ** 2
        * np.sin(np.pi / 2 * np.minimum(time[::-1] / release, 1)) ** 2
    )


def together(*parts: tuple[float, Wave]) -> Wave:
    """Mix waves, each starting at its time in seconds."""
    mixed = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        mixed[round(start * RATE) :][: len(wave)] += wave
    return mixed


def strike(frequency: float, decay: float, partials: Partials = GLASS, attack: float = 0.002) -> Wave:
    """Something struck: the higher partials die first."""
    time = clock(6 * decay)
    modes = [level * np.sin(2 * np.pi * frequency * k * time) * np.exp(-time * k**0.7 / decay) for k, level in partials]
    return faded(np.sum(modes, 0), attack, decay)


def chimes(notes: str, gap: float, decay: float) -> Wave:
    return together(*((index * gap, strike(pitch(note), decay)) for index, note in enumerate(notes.split())))


def pad(notes: str, seconds: float, attack: float, release: float, brightness: float = 0.45) -> Wave:
    """A held chord, each note three slightly detuned voices."""
    time, rng = clock(seconds), np.random.default_rng(len(notes))
    wave = np.zeros_like(time)
    for note in notes.split():
        for detune, level in ((0.9975, 0.4), (1, 1), (1.003, 0.4)):
            for k in range(1, 8):
                wave += (
                    level * brightness ** (k - 1) * np.sin(2 * np.pi * (pitch(note) * detune * k * time + rng.random()))
                )
    return faded(wave / np.abs(wave).max(), attack, release)


def glide(start: float, end: float, seconds: float, decay: float, edge: float = 0.0) -> Wave:
    """A tone that slides in pitch. Edge adds overtones."""
    time = clock(seconds)
    phase = 2 * np.pi * np.cumsum(end + (start - end) * np.exp(-4 * time / seconds)) / RATE
    return faded(np.sin(phase + edge * np.sin(2 * phase)) * np.exp(-time / decay), 0.003, seconds / 3)


def band(wave: Wave, low: float, high: float) -> Wave:
    """Filter the wave as if it were a loop."""
    frequency = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    gain = ((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    wave = band(np.random.default_rng(seed).normal(size=round(seconds * RATE)), low, high)
    return wave / (3 * float(wave.std()))


def burst(decay: float, low: float, high: float, seed: int = 0) -> Wave:
    return faded(noise(6 * decay, low, high, seed) * np.exp(-clock(6 * decay) / decay), 0.001, decay)


def whoosh(seconds: float, start: float, end: float) -> Wave:
    """Air that swells and shifts from one band to another."""
    shift = clock(seconds) / seconds
    wave = noise(seconds, start / 2, start) * (1 - shift) + noise(seconds, end / 2, end, 1) * shift
    return faded(wave, 0.55 * seconds, 0.45 * seconds)


def echoes(seconds: float, seed: int) -> Wave:
    """The answer of a soft hall to one tap, with unit energy."""
    tail = faded(noise(seconds, 180, 3600, seed) * np.exp(-6.5 * clock(seconds) / seconds), 0.03, seconds / 4)
    return tail / float(np.linalg.norm(tail))


def convolve(wave: Wave, answer: Wave, length: int) -> Wave:
    """What rings on past the length comes round to the start."""
    return np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(answer, length), length)


def in_hall(wave: Wave, seconds: float = 1.0, wet: float = 0.16) -> Wave:
    answer = echoes(seconds, 7)
    return together((0, wave), (0, wet * convolve(wave, answer, len(wave) + len(answer))))


def loudness(wave: Wave) -> float:
    """The level in dB of the loudest fifth of a second, leaving out the deep bass that the ear hardly counts."""
    window = RATE // 5
    energy = np.cumsum(band(np.pad(wave, window), 120, 16000) ** 2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))
