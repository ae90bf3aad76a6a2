"""The web page in Chromium: its size, its start, its presses and its heap.

Every cold start is in a new profile, from a host on this computer that compresses nothing. The
baseline is Pyodide alone in a worker, with its whole standard library compiled ahead.
"""

import math
import re
import shutil
import statistics
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from measuring import Figure, ratio, report
from playwright.sync_api import Browser, Page

from fossoyeur.designer.layouts import Design, Pack, Settings
from fossoyeur.puzzles import bank, kinds
from fossoyeur.puzzles.model import Kind
from fossoyeur.web.site.build import build_site
from fossoyeur.web.site.bytecode import compiled
from fossoyeur.web.site.parts import unzipped, zipped
from fossoyeur.web.site.toolchain import PYODIDE

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "support"))
from web_host import Host, hosting
from web_page import PHONE, Visitor, chromium, go, settled

STARTS = 5
PROBES = Path(__file__).with_name("web_probes.js")
MAZES = "AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC"
# Digs far from either grave, and then slides, so that no round ends.
PRESSES = ["D1", "D2", "D3", "D4", *[f"{column}{row}" for column in "ABC" for row in "1234"] * 2]
BARE_PAGE = """<script type="module">
self.booted = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""
BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'
# Put in front of the worker's script, since nothing else hands out Python's memory.
MEMORY_PROBE = b"""{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    self.memory ??= imports?.env?.memory ?? instance.exports?.memory;
    return instance;
  };
}"""


def bomb(opponent: str) -> str:
    return f"code={Pack([Design(*MAZES)], settings=Settings(opponent=opponent)).entries[0].code}"


def puzzle(kind: Kind, grade: int) -> tuple[str, list[str]]:
    """A puzzle of the bank, and presses that keep to its answer without ending it."""
    entry = bank.entries(kind, grade)[0]
    answer = [str(press) for press in kinds.solve(entry.puzzle).answer]
    return f"code={entry.code}", answer[:-1] if kind is Kind.PLAN else answer[:1]


def write_bare_site(folder: Path) -> None:
    shutil.copytree(PYODIDE, folder)
    library = folder / "python_stdlib.zip"
    library.write_bytes(zipped(compiled(unzipped(library))))
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "worker.js").write_text(BARE_WORKER)


@contextmanager
def new_profile(browser: Browser, host: Host, **options: str) -> Iterator[Page]:
    host.asked, host.bytes_sent, host.damage, host.held = [], 0, {}, ()
    visitor = Visitor(browser, host.address, PHONE, **options)
    with visitor.context as context:
        context.add_init_script(path=PROBES)
        yield context.new_page()


def first_screen(browser: Browser, host: Host, language: str, address: str) -> tuple[int, float]:
    """Its bytes, and when it has a title and a progress bar, while Python is held back."""
    with new_profile(browser, host, locale=language) as page:
        host.held = (".bin",)
        page.goto(f"{host.address}#{address}")
        shown = page.evaluate("probes.firstScreen")
        page.wait_for_timeout(1000)
        return host.bytes_sent, shown


class Start(NamedTuple):
    ms: float
    # Of all the browser's processes. A busy machine disturbs it much less.
    processor_ms: float
    bytes_fetched: int


def processor_clock(browser: Browser) -> Callable[[], float]:
    """A function that gives the processor time which the browser has used since now."""
    tools = browser.new_browser_cdp_session()

    def times() -> dict[int, float]:
        processes = tools.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] * 1000 for each in processes}

    before = times()
    return lambda: sum(used - before.get(process, 0) for process, used in times().items())


def cold_start(browser: Browser, host: Host, address: str, square: str) -> Start:
    """Until the first press has been answered and drawn. The bytes include the offline copy."""
    with new_profile(browser, host, service_workers="allow") as page:
        clock = processor_clock(browser)
        page.goto(f"{host.address}#{address}", wait_until="commit")
        answered = page.evaluate("(square) => probes.firstPress(square)", square)
        used = clock()
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert host.parts_asked() == ["game", "interpreter", "library", "loader"]
        return Start(answered, used, host.bytes_sent)


def bare_boot(browser: Browser, host: Host) -> Start:
    with new_profile(browser, host) as page:
        clock = processor_clock(browser)
        page.goto(host.address)
        return Start(page.evaluate("booted"), clock(), host.bytes_sent)


def median_of(starts: list[Start]) -> Start:
    return Start(*map(statistics.median, zip(*starts, strict=True)))


def start_figures(browser: Browser, host: Host, bare: Host) -> Iterator[Figure]:
    address, (square, *_) = puzzle(Kind.FORCE, 3)
    games = {"a bomb": (bomb("classic"), "A1"), "a puzzle": (address, square)}
    boots, starts = [], defaultdict(list)
    for _ in range(STARTS):
        boots.append(bare_boot(browser, bare))
        for name, game in games.items():
            starts[name].append(cold_start(browser, host, *game))
    boot = median_of(boots)
    for language, name, opened in (("en", "menu", ""), ("ru", "menu", ""), ("ru", "link", address)):
        size, shown = first_screen(browser, host, language, opened)
        yield Figure(f"First screen, {name} in {language}", size / 1e3, 200, " KB")
        yield ratio("  shown after", shown, boot.ms, math.inf)
    for name, runs in starts.items():
        start = median_of(runs)
        yield ratio(f"Cold start to a press, {name}", start.ms, boot.ms, 1.5)
        yield ratio("  in processor time", start.processor_ms, boot.processor_ms, math.inf)
        yield Figure("  fetched, with the offline copy", start.bytes_fetched / 1e6, 10, " MB")


def pressed(page: Page, address: str, squares: list[str]) -> list[dict[str, float]]:
    go(page, address)
    timings = []
    for square in squares:
        page.wait_for_timeout(300)
        settled(page)
        page.evaluate("() => probes.watchPress()")
        page.get_by_role("button", name=re.compile(f"^{square}")).tap()
        timings.append(page.evaluate("probes.press"))
    return timings


def press_figures(name: str, timings: list[dict[str, float]]) -> Iterator[Figure]:
    frames, shown, answered = ([each[key] for each in timings] for key in timings[0])
    detail = f"median {statistics.median(shown):.0f} ms, worst {max(shown):.0f} ms"
    yield Figure(f"Press shown, {name}", max(frames), 1, " frames", detail)
    detail = f"the worst of {len(timings)}; median {statistics.median(answered):.0f} ms"
    yield Figure("  answered", max(answered), 100, " ms", detail)


def heap(page: Page, name: str, limit: float) -> Figure:
    size = page.workers[0].evaluate("memory.buffer.byteLength")
    return Figure(f"Heap, {name}", size / 1e6, limit, " MB")


def play_figures(browser: Browser, host: Host) -> Iterator[Figure]:
    """One tab plays all of it. Its heap never shrinks, so each figure covers what came before."""
    with new_profile(browser, host) as page:
        host.damage = {"assets/worker-": lambda script: MEMORY_PROBE + script}
        page.goto(f"{host.address}#menu")
        settled(page)
        yield from press_figures("a bomb", pressed(page, bomb("classic"), PRESSES))
        puzzles = (puzzle(kind, grade) for kind in (Kind.FORCE, Kind.PLAN) for grade in (1, 3, 5))
        timings = [timing for each in puzzles for timing in pressed(page, *each)]
        yield from press_figures("puzzles", timings)
        yield heap(page, "after bombs and puzzles", 64)
        yield from press_figures("against hunter", pressed(page, bomb("hunter"), PRESSES))
        yield heap(page, "and hunter", 64)
        for adventure in ("labyrinth", "dungeon"):
            go(page, adventure)
        yield heap(page, "and both adventures", 64)
        go(page, bomb("classic"))
        for square in PRESSES[4:10]:
            page.keyboard.type(f"{square}h", delay=50)
            page.wait_for_timeout(500)
            settled(page)
        yield heap(page, "and six hints from the coach", 150)


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as scratch, chromium() as browser:
        site, bare_site = Path(scratch, "site"), Path(scratch, "bare")
        build_site(site)
        write_bare_site(bare_site)
        with hosting(site) as host, hosting(bare_site) as bare:
            yield from start_figures(browser, host, bare)
            yield from play_figures(browser, host)


if __name__ == "__main__":
    sys.exit(report(figures()))
