"""Distances, lines of sight and shortest routes."""

import heapq
import math
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from ...plan.model import shapes
from ...plan.model.figures import numbers
from ...plan.model.gates import Gate
from ...plan.model.plan import Form, Spot
from ...plan.model.points import footing
from ...plan.model.shapes import TOUCHING, Point
from .plan_index import PlanIndex

_SIGHT = numbers("sight")


class Route(NamedTuple):
    gates: tuple[Gate, ...]
    length: float


def gap(first: Spot, second: Spot) -> float:
    """The straight distance, depth included."""
    if first.depth == second.depth:
        return shapes.distance(first.point, second.point)
    return round(shapes.distance(first.point, second.point) + abs(first.depth - second.depth), 4)


def reported(length: float) -> int:
    """Rule 3.4."""
    step = 1 if length <= _SIGHT.exact_up_to else _SIGHT.rounded_to
    return step * math.floor(length / step + 0.5)


def reported_depth(depth: float) -> int:
    """Rounded up, so that a pit is never told as shallower than the band of falls that it is in."""
    step = 1 if depth <= _SIGHT.exact_up_to else _SIGHT.rounded_to
    return step * math.ceil(depth / step)


def in_line_of_sight(index: PlanIndex, eye: Spot, target: Spot) -> bool:
    places = index.plan.places
    if places[eye.place].form is Form.LINE:
        if target.place not in index.in_view[eye.place]:
            return False
        runs = index.network.runs_at(eye.place, eye.point)
        return not runs.isdisjoint(index.network.runs_at(target.place, target.point))
    return eye.place == target.place and _is_clear(index, eye.place, eye.point, target.point)


def _is_clear(index: PlanIndex, area: str, start: Point, end: Point) -> bool:
    if not index.inner_corners[area]:
        return True
    reached = shapes.clear_run(index.plan.places[area].points, start, end)
    return shapes.distance(reached, end) < TOUCHING


def path_within(index: PlanIndex, start: Spot, goal: Point) -> list[Point]:
    """The points to walk through, to get as near the goal as the start's place allows."""
    place = index.plan.places[start.place]
    if place.form is Form.LINE:
        first, last = (shapes.locate(point, place.points).along for point in (start.point, goal))
        low, high = sorted((first, last))
        corners, along = [], 0.0
        for before, corner in zip(place.points, place.points[1:], strict=False):
            along += shapes.distance(before, corner)
            if low + TOUCHING < along < high - TOUCHING:
                corners.append(corner)
        return [*(corners if first < last else corners[::-1]), footing(place, goal)]
    if _is_clear(index, place.id, start.point, goal):
        return [goal]
    return _round_corners(index, place.id, start.point, goal)


def _round_corners(index: PlanIndex, area: str, start: Point, goal: Point) -> list[Point]:
    left = [*index.inner_corners[area], goal]
    queue = [(0.0, [start])]
    while queue:
        length, path = heapq.heappop(queue)
        if path[-1] == goal:
            return path[1:]
        if len(path) == 1 or path[-1] in left:
            left = [point for point in left if point != path[-1]]
            for point in left:
                if _is_clear(index, area, path[-1], point):
                    longer = length + shapes.distance(path[-1], point)
                    heapq.heappush(queue, (longer, [*path, point]))
    return [goal]


def span(index: PlanIndex, start: Spot, goal: Spot) -> float:
    """The length of the way between two spots of one place."""
    if index.plan.places[start.place].form is Form.SHAFT:
        return abs(goal.depth - start.depth)
    return shapes.length_of([start.point, *path_within(index, start, goal.point)])


def route(
    index: PlanIndex,
    start: Spot,
    goal: Spot | str,
    cost: Callable[[Gate], float | None],
) -> Route | None:
    """The shortest way to a spot, or into a place. `cost` is in metres, or None for no way."""
    order = count()
    queue: list[tuple[float, int, Spot | None, tuple[Gate, ...]]] = [(0, next(order), start, ())]
    settled: set[Spot] = set()
    while queue:
        length, _, spot, gates = heapq.heappop(queue)
        if spot is None or spot.place == goal:
            return Route(gates, round(length, 4))
        if spot in settled:
            continue
        settled.add(spot)
        if isinstance(goal, Spot) and spot.place == goal.place:
            heapq.heappush(queue, (length + span(index, spot, goal), -next(order), None, gates))
        for gate in index.gates[spot.place]:
            if gate.there not in settled and (extra := cost(gate)) is not None:
                longer = length + span(index, spot, gate.here) + extra
                heapq.heappush(queue, (longer, next(order), gate.there, (*gates, gate)))
    return None
