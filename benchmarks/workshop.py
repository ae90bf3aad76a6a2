"""The workshop's speed: generating, growth with size, a huge file, the book and the editor."""

import os
import statistics
import sys
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from measuring import Figure, process_ratio, ratio, report, timed_ms

from fossoyeur import InputError
from fossoyeur.designer.analysis.checking import check
from fossoyeur.designer.analysis.maze_measures import maze_measures
from fossoyeur.designer.analysis.rating import ratings
from fossoyeur.designer.analysis.search import FittingLayouts
from fossoyeur.designer.files.pack_files import read_file
from fossoyeur.designer.files.pack_reading import read_pack
from fossoyeur.designer.files.pack_writing import pack_text
from fossoyeur.designer.layouts import Pack
from fossoyeur.puzzles import bank
from fossoyeur.puzzles.model import GRADES, Kind
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import grow_maze
from fossoyeur.rules.grid import EDGES

FEW, MANY = 10_000, 100_000
BOOK = 50
FRAME_MS = 1000 / 60
PLAIN_PROGRAM = (
    "from fossoyeur.rules.chance import Chance; from fossoyeur.rules.generator import grow_maze\n"
    f"chance = Chance(1)\nfor _ in range({2 * FEW}): grow_maze(chance)"
)


def plain_pairs(count: int) -> list[object]:
    chance = Chance("benchmark")
    return [(grow_maze(chance), grow_maze(chance)) for _ in range(count)]


def checked_and_rated(count: int) -> list[object]:
    designs = FittingLayouts([]).draw(count, seed=1)
    return list(zip(map(check, designs), ratings(Pack(designs).entries), strict=True))


def compared(name: str, work: Callable, baseline: Callable, limit: float) -> Figure:
    pairs = [(timed_ms(work), timed_ms(baseline)) for _ in range(5)]
    return ratio(name, *(statistics.median(times) for times in zip(*pairs, strict=True)), limit)


def peak_megabytes(count: int) -> float:
    tracemalloc.start()
    checked_and_rated(count)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def generating() -> Iterator[Figure]:
    maze_measures().warm_up()
    few, many = (partial(checked_and_rated, count) for count in (FEW, MANY))
    yield compared("10,000 against plain pairs", few, partial(plain_pairs, FEW), 1)
    command = ["-m", "fossoyeur", "design", "generate", "--count", str(FEW), "--json"]
    yield process_ratio("The same, as whole commands", command, ["-c", PLAIN_PROGRAM], 1)
    yield compared("Time, 100,000 against 10,000", many, few, 13)
    large, small = peak_megabytes(MANY), peak_megabytes(FEW)
    yield Figure("Memory, the same", large / small, 13, "×", f"{large:.0f} MB against {small:.1f}")


def reading(folder: Path) -> Iterator[Figure]:
    large, small = (
        pack_text(Pack(FittingLayouts([]).draw(count, seed=1))) for count in (MANY, FEW)
    )
    read_small = partial(read_pack, small)
    yield compared("Reading 100,000 against 10,000", partial(read_pack, large), read_small, 13)
    with open(folder / "huge.txt", "wb") as file:
        file.truncate(2**32)

    def refuse() -> None:
        with suppress(InputError):
            read_file(folder / "huge.txt")

    yield compared("Refusing 4 GB, against 10,000", refuse, read_small, 1)


def printing(folder: Path) -> Iterator[Figure]:
    """Whole commands. The puzzles are of every kind and grade in turn."""
    stock = [bank.entries(kind, grade) for grade in GRADES for kind in Kind]
    packs = {
        "puzzles": "\n".join(stock[n % len(stock)][n // len(stock)].code for n in range(BOOK)),
        "layouts": pack_text(Pack(FittingLayouts([]).draw(BOOK, seed=1))),
    }
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    manual = ["-m", "fossoyeur", "manual", "-o", str(folder / "manual.pdf")]
    for name, text in packs.items():
        (folder / name).write_text(text, "utf-8")
        book = ["-m", "fossoyeur", "design", "book", str(folder / name), "-o", f"{folder}/book.pdf"]
        yield process_ratio(f"A book of {BOOK} {name}, to the manual", book, manual, 3)


def editing() -> Iterator[Figure]:
    """From the posted click to the painted frame, with its rating or its problems."""
    sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))
    from driver import Driver

    game, chance = Driver(), Chance("clicks")
    game.click("workshop")
    game.think()
    times = []
    for _ in range(200):
        board = game.widget(chance.choice(["own", "hidden"]))
        times.append(timed_ms(partial(game.click_at, board.edge_centre(chance.choice(EDGES)))))
        times.append(timed_ms(partial(game.click, "fix or copy")))
    game.click("kind deduce", "tool turns", "key C1", "key C4", "key D2", "key D1", "tool fog")
    in_fog = []
    for _ in range(100):
        edge = game.widget("hidden").edge_centre(chance.choice(EDGES))
        in_fog.append(timed_ms(partial(game.click_at, edge)))
        game.wait(1)  # this frame starts the proof, which is still running at the next click
    game.close()
    for name, each in (("Editor click", times), ("The same during a proof", in_fog)):
        yield ratio(f"{name}, median", statistics.median(each), FRAME_MS, 1)
        yield ratio(f"{name}, 95th percentile", statistics.quantiles(each, n=20)[-1], FRAME_MS, 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FOSSOYEUR_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        parts = generating(), reading(Path(home)), printing(Path(home)), editing()
        sys.exit(max(map(report, parts)))
