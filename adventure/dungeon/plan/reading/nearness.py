"""Which places lie close enough to touch, found without comparing every pair."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from ..model import shapes
from ..model.plan import Form, Place
from ..problems import PlanError

_MOST_CELLS = 64
# Pairs of walls compared. A large plan needs a hundredth of this.
_MOST_WORK = 1_000_000

_Box = tuple[float, float, float, float]


def near_pairs(places: Iterable[Place]) -> Iterator[tuple[Place, Place]]:
    """The areas and lines of one sheet whose bounds meet, the earlier of each pair first."""
    sheets: dict[int, list[Place]] = defaultdict(list)
    for place in places:
        if place.form is not Form.SHAFT:
            sheets[place.sheet].append(place)
    work = 0
    for sheet in sheets.values():
        boxes = [_box(place) for place in sheet]
        for later, earlier in _candidates(boxes):
            for index in sorted(earlier):
                near = _meet(boxes[index], boxes[later])
                work += len(sheet[index].points) * len(sheet[later].points) if near else 1
                if work > _MOST_WORK:
                    raise PlanError("too_tangled")
                if near:
                    yield sheet[index], sheet[later]


def _box(place: Place) -> _Box:
    left, top, right, bottom = shapes.bounds(place.points)
    margin = shapes.TOUCHING
    return left - margin, top - margin, right + margin, bottom + margin


def _meet(first: _Box, second: _Box) -> bool:
    return all(
        first[axis] <= second[axis + 2] and second[axis] <= first[axis + 2] for axis in (0, 1)
    )


def _candidates(boxes: list[_Box]) -> Iterator[tuple[int, Iterable[int]]]:
    side = 2 * statistics.median(max(box[2] - box[0], box[3] - box[1]) for box in boxes)
    cells: dict[tuple[int, int], list[int]] = defaultdict(list)
    sprawling: list[int] = []
    for index, box in enumerate(boxes):
        columns, rows = (range(int(box[at] // side), int(box[at + 2] // side) + 1) for at in (0, 1))
        if len(columns) * len(rows) > _MOST_CELLS:
            sprawling.append(index)
            yield index, range(index)
            continue
        near = set(sprawling)
        for cell in product(columns, rows):
            near.update(cells[cell])
            cells[cell].append(index)
        yield index, near
