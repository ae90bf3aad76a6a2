"""Synthesise the files in assets/sounds."""

import math
import random
import wave
from array import array
from collections.abc import Sequence
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22_050

Samples = list[float]


def envelope(samples: Samples, decay: float) -> Samples:
    """A quick attack, an exponential fall, and a fade at the end, so that nothing clicks."""
    last = len(samples) - 1
    return [
        sample * min(1, index / 40, (last - index) / 200) * math.exp(-decay * index / last)
        for index, sample in enumerate(samples)
    ]


def tone(
    pitch: float,
    seconds: float,
    *,
    to: float = 0,
    partials: Sequence[float] = (1,),
    decay: float = 5,
) -> Samples:
    count = round(seconds * RATE)
    phase, samples = 0.0, []
    for index in range(count):
        phase += math.tau * (pitch + ((to or pitch) - pitch) * index / count) / RATE
        samples.append(sum(level * math.sin(n * phase) for n, level in enumerate(partials, 1)))
    return envelope(samples, decay)


def noise(seconds: float, brightness: float, decay: float = 5) -> Samples:
    """White noise through a low-pass filter; a `brightness` of 1 leaves it white."""
    source = random.Random(0)
    level, samples = 0.0, []
    for _ in range(round(seconds * RATE)):
        level += brightness * (2 * source.random() - 1 - level)
        samples.append(level / math.sqrt(brightness))
    return envelope(samples, decay)


def together(*parts: tuple[float, Samples]) -> Samples:
    """Mix parts, each given with the second at which it starts."""
    starts = [(round(seconds * RATE), samples) for seconds, samples in parts]
    mixed = [0.0] * max(start + len(samples) for start, samples in starts)
    for start, samples in starts:
        for index, sample in enumerate(samples, start):
            mixed[index] += sample
    return mixed


def chime(*pitches: float, step: float, ring: float) -> Samples:
    notes = (tone(pitch, ring, partials=(1, 0.3, 0.12)) for pitch in pitches)
    return together(*((index * step, note) for index, note in enumerate(notes)))


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound with its peak level."""
    buzz = (1, 0.6, 0.5, 0.35, 0.3, 0.2, 0.15)
    thud = tone(120, 0.18, to=70, partials=(1, 0.5, 0.3))
    return {
        "click": (0.2, together((0, noise(0.02, 0.7)), (0, tone(900, 0.04)))),
        "pencil": (0.14, noise(0.07, 0.85, decay=2.5)),
        "reveal": (0.22, chime(294, 349, 440, 523, 587, 698, step=0.07, ring=0.25)),
        "press": (0.42, together((0, noise(0.025, 0.6)), (0, tone(260, 0.07, to=150)))),
        "slide": (0.26, together((0, noise(0.3, 0.06, decay=2)), (0.05, noise(0.2, 0.2)))),
        "blocked": (0.55, together((0, thud), (0, noise(0.05, 0.4)), (0.14, thud))),
        "dug": (
            0.4,
            together((0, noise(0.14, 0.35)), (0.07, chime(587, 880, step=0.08, ring=0.25))),
        ),
        "reply": (0.3, tone(1175, 0.2, partials=(1, 0.1, 0.2))),
        "tick": (0.3, tone(1760, 0.07, decay=2)),
        "strike": (
            0.55,
            together(*((0, tone(pitch, 0.6, partials=buzz, decay=1)) for pitch in (110, 117))),
        ),
        "solved": (0.42, chime(587, 740, 880, step=0.09, ring=0.5)),
        "defused": (0.48, chime(294, 440, 587, 740, 880, 1175, step=0.12, ring=1.0)),
        "explosion": (
            0.85,
            together((0, noise(2.0, 0.02)), (0, noise(0.5, 0.3)), (0, tone(80, 1.2, to=28))),
        ),
    }


def write(path: Path, peak: float, samples: Samples) -> None:
    gain = peak * 32_767 / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", (round(sample * gain) for sample in samples)).tobytes())


if __name__ == "__main__":
    for name, (peak, samples) in sounds().items():
        write(FOLDER / f"{name}.wav", peak, samples)
