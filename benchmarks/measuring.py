"""Timing things beside their baselines, and reporting them against their targets."""

import math
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

RUNS = 21


class Figure(NamedTuple):
    name: str
    value: float
    limit: float
    unit: str
    detail: str = ""


def ratio(name: str, measured_ms: float, baseline_ms: float, limit: float) -> Figure:
    detail = f"{measured_ms:.2f} ms against {baseline_ms:.2f} ms"
    return Figure(name, measured_ms / baseline_ms, limit, "×", detail)


def timed_ms(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def cpu_ms(action: Callable[[], object], runs: int = 1) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        action()
        times.append((time.process_time() - start) * 1000)
    return statistics.median(times)


def process_ratio(name: str, arguments: list[str], baseline: list[str], limit: float) -> Figure:
    """Medians of whole processes, run in turn so that both meet the same load."""

    def run(command: list[str]) -> float:
        full = [sys.executable, "-P", *command]
        return timed_ms(lambda: subprocess.run(full, check=True, stdout=subprocess.DEVNULL))

    pairs = [(run(arguments), run(baseline)) for _ in range(RUNS)]
    measured, bare = (statistics.median(times) for times in zip(*pairs, strict=True))
    return ratio(name, measured, bare, limit)


def report(figures: Iterable[Figure]) -> int:
    """Print each figure, and return 1 if any is over its limit."""
    missed = False
    for name, value, limit, unit, detail in figures:
        missed |= value > limit
        verdict = f"limit {limit:.3g}: {'MISSED' if value > limit else 'ok'}"
        target = "" if math.isinf(limit) else verdict
        print(f"{name:36}{f'{value:.2f}{unit}':18}{target:20}{detail}", flush=True)
    return int(missed)
