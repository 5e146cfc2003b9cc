"""The sounds themselves. Everything with a tune is in D, so that effects agree with each other and the ambient loop."""

from collections.abc import Callable

import numpy as np

from tools.sound.synth import (
    METAL,
    RATE,
    WOOD,
    Wave,
    burst,
    chimes,
    clock,
    convolve,
    echoes,
    faded,
    glide,
    in_hall,
    noise,
    pad,
    pitch,
    strike,
    together,
    whoosh,
)

LOOP_SECONDS = 32


def _knock(frequency: float, seed: int = 0) -> Wave:
    return together((0, strike(frequency, 0.013, WOOD, 0.001)), (0, 0.45 * burst(0.004, 900, 4500, seed)))


def click() -> Wave:
    return together((0, strike(pitch("D6"), 0.012)), (0, 0.5 * strike(pitch("D5"), 0.018)))


def refuse() -> Wave:
    return together((0, glide(240, 220, 0.11, 0.1, 0.6)), (0.11, glide(200, 175, 0.18, 0.1, 0.6)))


def dice() -> Wave:
    rng = np.random.default_rng(4)
    bounces = (0, 0.045, 0.13, 0.2, 0.29, 0.35, 0.43, 0.485, 0.53, 0.565, 0.59)
    knocks = [
        (at, (1 - 1.25 * at) * rng.uniform(0.6, 1) * _knock(rng.uniform(750, 1350), n)) for n, at in enumerate(bounces)
    ]
    table = [(at, (0.55 - 0.8 * at) * strike(210, 0.02, WOOD)) for at in bounces[::2]]
    return in_hall(together(*knocks, *table), 0.25, 0.12)


def card() -> Wave:
    return together(
        (0, 0.7 * whoosh(0.2, 1400, 4200)), (0.17, 0.8 * burst(0.012, 400, 3000)), (0.17, 0.3 * strike(190, 0.02))
    )


def turn() -> Wave:
    return together((0, 0.6 * whoosh(0.17, 2600, 1000)), (0.16, 0.55 * _knock(440)))


def dial() -> Wave:
    return together((0, 0.35 * _knock(1500)), (0.035, 0.45 * _knock(1300, 1)), (0.085, _knock(880, 2)))


def coins() -> Wave:
    drops = ((0, 2349, 0.8), (0.055, 2960, 0.6), (0.125, 2637, 1), (0.175, 3136, 0.45), (0.25, 2349, 0.4))
    return in_hall(together(*((at, level * strike(tone, 0.06, METAL, 0.001)) for at, tone, level in drops)), 0.4)


def gain() -> Wave:
    return in_hall(together((0, 0.5 * glide(440, 587, 0.09, 0.06)), (0.05, strike(pitch("A5"), 0.07))), 0.5)


def build() -> Wave:
    servo = 0.25 * faded(glide(130, 330, 0.28, 1, 1.5), 0.08, 0.05)
    latch = together((0, glide(190, 75, 0.25, 0.08)), (0, 0.5 * strike(420, 0.06, METAL)), (0.06, 0.5 * _knock(900)))
    return in_hall(together((0, servo), (0.25, latch), (0.36, 0.32 * chimes("D5 A5", 0.07, 0.14))), 0.7)


def found() -> Wave:
    return in_hall(
        together((0, 0.7 * pad("D3 A3 F#4", 1.2, 0.2, 0.8)), (0.05, 0.6 * chimes("D4 A4 D5 F#5", 0.1, 0.22)))
    )


def mission() -> Wave:
    horns = together((0, pad("A3 E4", 0.2, 0.03, 0.08, 0.6)), (0.19, pad("D4 A4 F#4", 0.9, 0.04, 0.7, 0.6)))
    return in_hall(together((0, horns), (0.19, 0.3 * chimes("A5 D6 E6 F#6", 0.08, 0.17))))


def alarm() -> Wave:
    calls = [(0.24 * n, 0.7 * pad(note, 0.27, 0.03, 0.1, 0.55)) for n, note in enumerate(("G#4", "D4", "G#4", "D4"))]
    return in_hall(together(*calls, (0, 0.7 * pad("D2 D3 D#3", 1.3, 0.1, 0.8, 0.7))))


def shot() -> Wave:
    bolt = together(
        (0, glide(1900, 220, 0.22, 0.07, 0.8)), (0, 0.4 * burst(0.02, 500, 3500)), (0, 0.5 * glide(200, 80, 0.15, 0.05))
    )
    return in_hall(together((0, bolt), (0.11, 0.7 * bolt)), 0.5)


def explosion() -> Wave:
    blast = together(
        (0, burst(0.24, 45, 380)), (0, 0.6 * burst(0.11, 200, 1300, 1)), (0, 0.3 * burst(0.04, 800, 4000, 2))
    )
    debris = [(0.12 + 0.07 * n**1.2, 0.16 * 0.75**n * burst(0.015, 500, 2600, n)) for n in range(7)]
    return in_hall(together((0, blast), (0, 0.6 * glide(130, 42, 0.7, 0.22)), *debris), 0.9, 0.25)


def damage() -> Wave:
    clang = together((0, strike(173, 0.14, METAL)), (0, 0.5 * strike(410, 0.09, METAL)), (0, burst(0.05, 120, 2400)))
    return in_hall(together((0, clang), (0.12, 0.4 * glide(520, 90, 0.7, 0.35, 1.1))), 0.6)


def sensor() -> Wave:
    ping = strike(pitch("E6"), 0.11, ((1, 1), (1.004, 0.4), (0.5, 0.25)), 0.006)
    return in_hall(together((0, 0.2 * whoosh(0.3, 600, 2400)), (0.06, ping), (0.3, 0.35 * ping), (0.54, 0.12 * ping)))


def point() -> Wave:
    return in_hall(together((0, chimes("D5 F#5 A5 D6 A6", 0.065, 0.2)), (0.1, 0.5 * pad("D4 A4", 0.9, 0.15, 0.7))))


def your_turn() -> Wave:
    return in_hall(together((0, chimes("A4 D5", 0.15, 0.2)), (0.15, 0.25 * strike(pitch("D4"), 0.2))))


def victory() -> Wave:
    fanfare = (
        (0, "D4 A3", 0.2),
        (0.19, "F#4 D4", 0.2),
        (0.38, "A4 F#4", 0.4),
        (0.76, "G3 D4 B4", 0.4),
        (1.14, "A3 E4 C#5", 0.4),
    )
    horns = [(at, 0.8 * pad(notes, length + 0.04, 0.03, 0.1, 0.6)) for at, notes, length in fanfare]
    drums = [(at, 0.45 * glide(120, pitch("D2"), 0.5, 0.16)) for at in (0, 0.76, 1.52)]
    close = 1.3 * pad("D3 A3 F#4 A4 D5", 2, 0.05, 1.5, 0.58)
    return in_hall(
        together(*horns, *drums, (1.52, close), (1.55, 0.2 * chimes("D5 F#5 A5 D6 F#6 A6", 0.09, 0.3))), 1.6, 0.25
    )


def defeat() -> Wave:
    chords = ((0, pad("G3 A#3 D4", 1.1, 0.15, 0.5)), (0.8, pad("D3 A3 F4", 1.9, 0.25, 1.4)))
    return in_hall(together(*chords, (0, 0.45 * chimes("A4 G4 F4 D4", 0.36, 0.3))), 1.6, 0.25)


def _bubbles(count: int, gap: float, low: float, high: float) -> Wave:
    tones = np.random.default_rng(count).uniform(low, high, count)
    return together(*((gap * n**1.1, 0.85**n * glide(tone, 1.9 * tone, 0.1, 0.03)) for n, tone in enumerate(tones)))


def trace() -> Wave:
    eerie = together((0, 0.5 * chimes("D5 G#5 A5 E6", 0.11, 0.2)), (0, 0.4 * pad("D3 A3 E4", 1.1, 0.2, 0.8)))
    return in_hall(together((0, 0.7 * _bubbles(5, 0.05, 240, 520)), (0.16, eerie)), 1.2, 0.25)


def analyze() -> Wave:
    scan = 0.3 * faded(glide(500, 1500, 0.4, 2), 0.08, 0.1) * (0.6 + 0.4 * np.sin(2 * np.pi * 26 * clock(0.4)))
    return in_hall(together((0, scan), (0.1, 0.4 * _bubbles(3, 0.08, 500, 800)), (0.38, chimes("A5 D6", 0.07, 0.1))))


def creature() -> Wave:
    """A whale-like moan over a throbbing growl."""
    time = clock(2.2)
    tone = pitch("D3") * (1 + 0.45 * np.sin(np.pi * time / 2) ** 2 + 0.015 * np.sin(2 * np.pi * 6 * time))
    phase = 2 * np.pi * np.cumsum(tone) / RATE
    moan = np.sin(phase + (1.2 + np.sin(3 * time)) * np.sin(2 * phase)) + 0.5 * np.sin(phase / 2)
    growl = noise(2.2, 60, 420) * (1 + np.sin(2 * np.pi * 17 * time))
    voice = faded(0.5 * moan + 0.5 * growl, 0.45, 1.1)
    return in_hall(together((0, voice), (0.7, 0.3 * _bubbles(9, 0.09, 140, 380))), 1.6, 0.35)


def board() -> Wave:
    steps = [(0.16 + 0.075 * n, 0.4 * _knock(380 + 55 * n, n)) for n in range(4)]
    return in_hall(together((0, 0.45 * whoosh(0.24, 3200, 1300)), *steps, (0.46, 0.6 * chimes("F#4 A4", 0.09, 0.13))))


def unload() -> Wave:
    relief = together((0, pad("G3 D4 B4", 0.42, 0.1, 0.2)), (0.3, pad("D3 A3 F#4 A4", 1, 0.12, 0.7)))
    return in_hall(
        together((0, 0.5 * whoosh(0.3, 1200, 3200)), (0.14, relief), (0.44, 0.4 * chimes("A5 F#5 D6", 0.1, 0.2)))
    )


def impact() -> Wave:
    blast = together(
        (0, burst(0.5, 35, 340)), (0, 0.7 * burst(0.2, 160, 1400, 1)), (0, 0.4 * burst(0.05, 800, 5000, 2))
    )
    rubble = [(1 + 0.12 * n**1.15, 0.2 * 0.8**n * burst(0.04, 200, 1500, n)) for n in range(10)]
    fall = 0.4 * whoosh(0.85, 2600, 500)
    toll = together((0, 0.7 * glide(120, 34, 1.4, 0.45)), (0.2, 0.2 * pad("D2 A2 F3", 2.2, 0.3, 1.7)))
    return in_hall(together((0, fall), (0.75, blast), (0.75, toll), *rubble), 1.2, 0.3)


def assemble() -> Wave:
    ratchet = [(0.045 * n, 0.4 * _knock(1100 + 70 * n, n)) for n in range(4)]
    rivet = together((0, strike(pitch("D5"), 0.05, METAL)), (0, 0.7 * glide(210, 100, 0.12, 0.04)))
    return in_hall(together(*ratchet, (0.1, 0.12 * burst(0.06, 2500, 7000)), (0.22, 0.7 * rivet), (0.35, rivet)), 0.6)


def part() -> Wave:
    clamp = together((0, glide(170, 60, 0.35, 0.11)), (0, 0.5 * strike(pitch("D4"), 0.1, METAL)))
    power = 0.25 * faded(glide(pitch("D3"), pitch("D4"), 0.45, 2, 0.8), 0.15, 0.1)
    lights = together((0, 0.7 * pad("D4 A4 D5", 1.1, 0.06, 0.8, 0.55)), (0, 0.45 * chimes("D5 A5 D6 F#6", 0.08, 0.2)))
    return in_hall(together((0, clamp), (0.08, power), (0.4, lights)))


def ambient() -> Wave:
    """Slow chords and far bells in stereo. All that rings past the end is folded onto the start, so it has no seam."""
    length = LOOP_SECONDS * RATE
    chords = ("D2 D3 A3 E4 F#4", "B2 F#3 A3 D4", "G2 D3 B3 F#4", "A2 E3 A3 D4 E4")
    bells = ((2.5, "A5"), (5, "E5"), (10.5, "F#5"), (14, "D5"), (18.5, "B5"), (20, "A5"), (26.5, "E5"))
    music = together(
        *((8 * bar, pad(notes, 13, 5, 5, 0.3)) for bar, notes in enumerate(chords)),
        *((at, 0.09 * strike(pitch(note), 0.8, attack=0.02)) for at, note in bells),
    )
    music = np.pad(music, (0, 2 * length - len(music))).reshape(2, length).sum(0)
    swell = 0.03 + 0.02 * np.sin(4 * np.pi * clock(LOOP_SECONDS) / LOOP_SECONDS)
    sides = [
        music + 0.25 * convolve(music, echoes(5, side), length) + swell * noise(LOOP_SECONDS, 150, 700, side)
        for side in (1, 2)
    ]
    return np.stack(sides, 1)


# Each sound's loudness in dB: the more often it is heard, the softer.
LEVELS: dict[float, tuple[Callable[[], Wave], ...]] = {
    -30: (click, dial, turn, card, ambient),
    -26: (refuse, dice, coins, gain, sensor, analyze),
    -23: (build, shot, your_turn, board, assemble),
    -21: (found, mission, alarm, explosion, damage, point, defeat, trace, creature, unload, part),
    -19: (victory, impact),
}
SOUNDS = {play.__name__.replace("_", "-"): (play, level) for level, plays in LEVELS.items() for play in plays}
