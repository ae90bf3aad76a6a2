"""Every reader under seeded damage, and how its time grows with the size of its input."""

import gc
import math
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from measuring import Figure, report

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))

from fossoyeur.rules.chance import Chance

from readers import READERS, Reader, fuzz

ATTEMPTS = 1000
LARGEST = 4 * 2**20
# Growth is not judged below this, where the start of a command hides it.
NOTICEABLE_SECONDS = 0.02
FILLINGS = {
    "repeated": lambda sample: sample,
    "one long word": lambda sample: b"a",
    "one long line": lambda sample: sample.replace(b"\n", b" "),
    "spaces": lambda sample: b" ",
    "blank lines": lambda sample: b"\n",
    "its last line": lambda sample: sample.rstrip().rpartition(b"\n")[2] + b"\n",
}


def seconds(reader: Reader, data: bytes, folder: Path) -> float:
    reader.prepare(data, folder)
    # What the last run left behind must not be swept up on this one's time.
    gc.collect()
    start = time.process_time()
    reader.run(data, folder)
    return time.process_time() - start


def growth(name: str, reader: Reader, folder: Path) -> Figure:
    """The worst of several ways to make a file ten times as large, before or after its sample."""
    size = min(LARGEST, reader.megabytes * 2**20 - 2 * len(reader.sample))
    found = []
    for shape, fill in FILLINGS.items():
        piece = fill(reader.sample)
        small, large = (piece * (length // len(piece)) for length in (size // 10, size))
        for before, after in ((reader.sample, b""), (b"", reader.sample)):
            short, long = (
                seconds(reader, before + data + after, folder) for data in (small, large)
            )
            found.append((long / max(short, NOTICEABLE_SECONDS), long, shape))
    ratio, _, shape = max(found)
    slowest = max(long for _, long, _ in found)
    return Figure(
        name, ratio, 15, "×", f"{shape}; at most {slowest:.1f} s for {size / 2**20:.0f} MB"
    )


def figures(names: list[str], folder: Path) -> Iterator[Figure]:
    for name in names:
        reader = READERS[name]
        statuses = Counter(
            fuzz(reader, Chance("long fuzz", name, n), folder) for n in range(ATTEMPTS)
        )
        yield Figure(f"{name}, damaged", ATTEMPTS, math.inf, "", f"{statuses[2]} refused, no crash")
        if reader.megabytes is not None:
            yield growth(f"{name}, ten times as large", reader, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(report(figures(sys.argv[1:] or list(READERS), Path(scratch, "home"))))
