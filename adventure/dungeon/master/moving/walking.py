"""A move in progress: its pace, its time, and whatever stops it (rules 3.4, 3.6 and 6.5)."""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction

from ...plan.model import shapes
from ...plan.model.figures import MOVEMENT
from ...plan.model.gates import Gate
from ...plan.model.plan import Form, Spot
from ...plan.model.shapes import Point
from .. import clock
from ..core import body
from ..core.geometry import gap, path_within, reported, route
from ..core.turn import Turn
from ..creatures import threats
from ..events import Gait, Moved, Seen, Stop
from ..hazards import risk_zones, temperature
from ..observation import Bend, Light
from ..perception.light import Sight, is_day
from ..perception.noticing import Unnoticed
from .arrival import pass_gate, remember_standing_point

_PACES = {
    Gait.WALK: Fraction(MOVEMENT.walking),
    Gait.GROPE: Fraction(MOVEMENT.groping),
    Gait.SQUEEZE: Fraction(MOVEMENT.squeezing),
}
_STEP = 1.0
_SHORT_STEP = 0.25
_NEGLIGIBLE = 1e-3


class Walk:
    """Use it in a `with` block, which rounds the time up and tells of the move.

    A `roaming` move has no goal, so anything new ends it. With `until`, only that ends it.
    An incidental move only leads up to another action, so no description follows it.
    """

    def __init__(
        self,
        turn: Turn,
        *,
        run: bool = False,
        most: float | None = None,
        roaming: bool = False,
        is_incidental: bool = False,
        until: Callable[[], bool] | None = None,
    ) -> None:
        self._turn = turn
        self._run = run
        self._roaming = roaming
        self._is_incidental = is_incidental
        self._until = until
        self.left = math.inf if most is None else most
        self.covered = 0.0
        self.gait: Gait | None = None
        self.stop = Stop.ARRIVED
        self.bend: Bend | None = None
        self.target: Seen | None = None

    def __enter__(self) -> "Walk":
        self._slot = len(self._turn.events)
        self._turn.events.append(None)
        return self

    def __exit__(self, broken: object, *_: object) -> None:
        turn = self._turn
        if self.gait:
            stop = Stop.INTERRUPTED if broken else self.stop
            target = self.target if stop in (Stop.ARRIVED, Stop.DOOR, Stop.RIM) else None
            distance = max(1, reported(self.covered))
            moved = Moved(self.gait, distance, stop, self.bend, target, self._is_incidental)
            turn.events[turn.events.index(None, self._slot)] = moved
        if not broken:
            clock.finish_second(turn)

    def to_spot(self, goal: Spot, short_by: float = 0) -> bool:
        """By the shortest way, through junctions alone. Returns whether it got there."""
        turn = self._turn
        if goal.place != turn.spot.place:
            way = route(turn.index, turn.spot, goal, lambda gate: 0 if gate.is_junction else None)
            if way is None or not all(map(self.through, way.gates)):
                return False
        if turn.place.form is Form.SHAFT:
            return self.to_depth(goal.depth)
        path = [turn.spot.point, *path_within(turn.index, turn.spot, goal.point)]
        if short_by:
            path = _shortened(path, goal.point, short_by)
        return self.along(path[1:])

    def through(self, gate: Gate) -> bool:
        """Up to a gate that needs no opening, and through it."""
        if not self.to_spot(gate.here):
            return False
        pass_gate(self._turn, gate, describing=False)
        return not self.is_ended()

    def along(self, points: Iterable[Point]) -> bool:
        return all(map(self.to_point, points))

    def to_point(self, point: Point) -> bool:
        spot = self._turn.spot
        if shapes.distance(spot.point, point) < _NEGLIGIBLE:
            return True
        return self._go(spot._replace(point=point, heading=shapes.heading_to(spot.point, point)))

    def to_depth(self, depth: float) -> bool:
        spot = self._turn.spot
        return spot.depth == depth or self._go(spot._replace(depth=depth))

    def is_ended(self) -> bool:
        ended = self._until() if self._until else self._turn.interrupted
        if ended:
            is_cut_short = self._turn.alarmed or not self._until
            self.stop = Stop.INTERRUPTED if is_cut_short else Stop.ARRIVED
        return ended

    def _go(self, goal: Spot) -> bool:
        turn, start = self._turn, self._turn.spot
        risk_zones.catch_unless_fleeing(turn)
        turn.course.inside = ""
        try:
            return self._stride_to(start, goal)
        finally:
            if turn.spot.place == start.place:
                self._note_points_passed(start)

    def _stride_to(self, start: Spot, goal: Spot) -> bool:
        turn = self._turn
        unnoticed = Unnoticed(turn) if self._roaming else None
        warmth = temperature.sources_unfelt(turn)
        sight, by_day = Sight(turn), is_day(turn.state)
        if unnoticed and not self.covered:
            unnoticed.overlook_what_shows(sight)
        whole, done = gap(start, goal), 0.0
        while done < whole:
            if self.left < _NEGLIGIBLE or self.is_ended():
                return False
            if by_day != is_day(turn.state):
                sight, by_day = Sight(turn), not by_day
            eventful = bool(warmth) or (unnoticed is not None and not unnoticed.is_empty())
            step, speed = self._next_step(sight, goal, eventful)
            step = min(step, whole - done, self.left)
            done = whole if whole - done - step < _NEGLIGIBLE else done + step
            self._step(_between(start, goal, done, whole), step, speed)
            felt = bool(warmth) and temperature.feel_nearby(turn, warmth)
            if unnoticed and done < whole and (felt or unnoticed.spots_something(sight)):
                self.stop = Stop.NOTICED
                return False
        return True

    def _next_step(self, sight: Sight, goal: Spot, eventful: bool) -> tuple[float, float]:
        """The longest step over which nothing can be missed, and its speed."""
        turn, place = self._turn, self._turn.place
        gait = self._gait_at(sight, goal)
        self.gait = self.gait or gait
        speed = float(_speed(turn, gait))
        watched = any(threats.is_on_watch(turn, each) for each in turn.index.watchers[place.id])
        rest_of_second = (1 - turn.second_begun) * speed
        if eventful or watched or turn.state.creatures.chases or not sight.is_even(place.id):
            return min(_SHORT_STEP if place.fabric.packed else _STEP, rest_of_second), speed
        if place.shaft and place.shaft.surface is not None:
            return rest_of_second, speed
        return rest_of_second + (clock.quiet_seconds(turn) - 1) * speed, speed

    def _gait_at(self, sight: Sight, goal: Spot) -> Gait:
        turn, place = self._turn, self._turn.place
        if place.shaft:
            down, surface = goal.depth > turn.spot.depth, place.shaft.surface
            if surface is not None and turn.spot.depth + (_NEGLIGIBLE if down else 0) > surface:
                return Gait.DIVE if down else Gait.RISE
            return Gait.CLIMB_DOWN if down else Gait.CLIMB_UP
        if place.fabric.packed:
            return Gait.SQUEEZE
        if place.fabric.flooded:
            return Gait.SWIM
        if self._run:
            return Gait.RUN
        return Gait.GROPE if sight.light_at(turn.spot) is Light.DARK else Gait.WALK

    def _step(self, spot: Spot, length: float, speed: float) -> None:
        turn, before = self._turn, self._turn.spot
        turn.course.spot = spot
        self.covered += length
        self.left -= length
        seconds = turn.second_begun + length / speed
        whole_seconds = int(seconds + _NEGLIGIBLE)
        turn.second_begun = seconds - whole_seconds if seconds - whole_seconds > _NEGLIGIBLE else 0
        if turn.pending_description or not self._is_incidental:
            turn.describe_here("halt")
        threats.watch(turn, before)
        if whole_seconds:
            clock.advance(turn, whole_seconds)

    def _note_points_passed(self, start: Spot) -> None:
        turn = self._turn
        end = turn.spot
        near = [
            point
            for point in turn.place.standing_points
            if shapes.distance_to_segment(point, start.point, end.point) <= _STEP
        ]
        for point in sorted(near, key=lambda point: shapes.distance(start.point, point)):
            remember_standing_point(turn, end._replace(point=point))


def _speed(turn: Turn, gait: Gait) -> Fraction:
    if gait is Gait.RUN or gait in _PACES:
        top = body.running(turn.body)
        return min(top, _PACES.get(gait, top))
    return body.swimming(turn.body)


def _between(start: Spot, goal: Spot, done: float, whole: float) -> Spot:
    if done >= whole:
        return goal
    depth = round(start.depth + (goal.depth - start.depth) * done / whole, 4)
    return Spot(goal.place, shapes.towards(start.point, goal.point, done), goal.heading, depth)


def _shortened(path: list[Point], goal: Point, short_by: float) -> list[Point]:
    """The path, ending that far from the goal if it comes so near."""
    aside = shapes.distance(path[-1], goal)
    keep = shapes.length_of(path) - math.sqrt(max(0, short_by**2 - aside**2))
    if keep <= 0:
        return path[:1]
    kept = [point for at, point in enumerate(path) if shapes.length_of(path[: at + 1]) < keep]
    return [*kept, shapes.point_along(path, keep)[0]]
