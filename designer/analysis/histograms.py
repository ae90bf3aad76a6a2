"""How a pack's ratings are spread, as counts, as text and as a chart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...common.language import tr
from ...drawing.shapes import BLACK, Label, Line, Picture, Polygon, Shape, placed
from ...drawing.words import decimal_text, grouped_number
from ...rules.limits import DIFFICULTIES
from ..publish.lettering import GREY
from .rating import Rating

MEASURES = ("difficulty", "par", "length", "dead_ends", "junctions")

_PAR_STEP, _LAST_PAR_STEP = 5, 50
_LONGEST_BAR = 40
_PLOT_WIDTH, _PLOT_HEIGHT, _PLOT_PITCH = 9.0, 2.0, 3.7
_BAR_INK = (52, 110, 184)


class Histogram(NamedTuple):
    measure: str
    bars: dict[str, int]  # by a value, or a range of them, from the lowest
    mean: float

    @property
    def title(self) -> str:
        name = tr(f"design.measure.{self.measure}")
        return tr("design.stats.title", measure=name, mean=decimal_text(self.mean, ".1f"))


def histograms(ratings: Sequence[Rating], grades: list[int]) -> list[Histogram]:
    """Of a pack's layouts if it has any, and of its puzzles' grades if it has any."""
    values = {name: [getattr(each, name) for each in ratings] for name in MEASURES}
    return [_histogram(*each) for each in (values | {"grade": grades}).items() if each[1]]


def _histogram(measure: str, values: list[int]) -> Histogram:
    mean = sum(values) / len(values)
    if measure == "par":
        counts = Counter(min(value - value % _PAR_STEP, _LAST_PAR_STEP) for value in values)
        starts = range(min(counts), max(counts) + 1, _PAR_STEP)
        return Histogram(measure, {_par_range(start): counts[start] for start in starts}, mean)
    counts = Counter(values)
    # The goal is always an even number of steps away.
    found = range(min(counts), max(counts) + 1, 2 if measure == "length" else 1)
    shown = DIFFICULTIES if measure in ("difficulty", "grade") else found
    return Histogram(measure, {str(value): counts[value] for value in shown}, mean)


def _par_range(start: int) -> str:
    return f"{start}+" if start == _LAST_PAR_STEP else f"{start}-{start + _PAR_STEP - 1}"


def text_plot(histogram: Histogram, block: str) -> Iterator[str]:
    yield histogram.title
    tallest = max(histogram.bars.values())
    for name, count in histogram.bars.items():
        bar = block * -(-count * _LONGEST_BAR // tallest)
        yield f"{name:>7} {bar} {grouped_number(count)}"


def chart(plots: Sequence[Histogram], headline: str) -> Picture:
    """The plots in two columns."""
    shapes: list[Shape] = []
    width = 2 * _PLOT_WIDTH + 3
    for place, histogram in enumerate(plots):
        row, column = divmod(place, 2)
        shapes += placed(_plot(histogram), (1 + column * (_PLOT_WIDTH + 1), 2 + row * _PLOT_PITCH))
    shapes.append(Label((width / 2, 0.65), headline, 0.5, BLACK))
    return Picture(tuple(shapes), 0, 0, width, 1.5 + -(-len(plots) // 2) * _PLOT_PITCH)


def _plot(histogram: Histogram) -> Iterator[Shape]:
    yield Label((_PLOT_WIDTH / 2, -0.3), histogram.title, 0.36, BLACK)
    tallest, pitch = max(histogram.bars.values()), _PLOT_WIDTH / len(histogram.bars)
    floor, half = 0.4 + _PLOT_HEIGHT, min(0.4 * pitch, 0.7)
    for place, (name, count) in enumerate(histogram.bars.items()):
        x, top = (place + 0.5) * pitch, floor - _PLOT_HEIGHT * count / tallest
        corners = ((x - half, top), (x + half, top), (x + half, floor), (x - half, floor))
        if count:
            yield Polygon(corners, _BAR_INK)
        yield Label((x, top - 0.17), grouped_number(count), 0.24, GREY)
        yield Label((x, floor + 0.25), name, 0.26, BLACK)
    yield Line(((0, floor), (_PLOT_WIDTH, floor)), 0.03, BLACK)
