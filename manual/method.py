"""The method that the manual teaches, as a program: what to pencil, and what to press next.

The worked example is drawn and explained from it, and the missions are measured with it.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from heapq import heappop, heappush

from ..rules.buttons import DIGS, SLIDES, Button
from ..rules.chance import Chance
from ..rules.grid import (
    CELLS,
    DIRECTIONS,
    EDGES,
    NEIGHBOURS,
    PAWN_START,
    PLAYER_START,
    Cell,
    Direction,
    Edge,
    column_and_row,
    edge_between,
)
from ..rules.rounds import PlayerView
from ..rules.turns import Observation, is_threat, slide

WAITS_WHEN_BLOCKED = 2
WAITS_IN_GIVING_WAY = 4


@dataclass(frozen=True)
class Sketch:
    """The expert's drawing of the hidden grid. All of it is certain, apart from the doubts."""

    you: Cell | None = PLAYER_START  # None when lost
    dots: frozenset[Cell] = frozenset({PAWN_START})  # where the pawn may be
    walls: frozenset[Edge] = frozenset()
    passages: frozenset[Edge] = frozenset()
    doubts: tuple[Edge, ...] = ()  # one for each red dig that may have met the pawn

    def knowing(self, edges: Collection[Edge], walls: Collection[Edge]) -> "Sketch":
        """With these edges filled in: some are walls, and the rest passages."""
        passages = self.passages | frozenset(edges).difference(walls)
        # The maze has no loops, so a second way between two cells is a wall.
        joined = [_paths(cell, passages) for cell in CELLS]
        loops = (edge for edge in EDGES if edge not in passages and edge[1] in joined[edge[0]])
        all_walls = self.walls.union(walls, loops)
        doubts = tuple(edge for edge in self.doubts if edge not in all_walls | passages)
        return replace(self, walls=all_walls, passages=passages, doubts=doubts)

    def after(self, seen: Observation) -> "Sketch":
        if seen.press.digs or seen.flash is None:
            return self._after_dig(seen.press.direction, seen.dug)
        you = self.end_of(seen.press)
        if you is None:
            return replace(self, you=None, dots=frozenset(CELLS))
        dots = (to for dot in self.dots for to in self._stops(dot, seen.flash, frozenset({you})))
        return replace(self, you=you, dots=frozenset(dots))

    def end_of(self, press: Button) -> Cell | None:
        """Where a slide leaves the piece, if that is certain."""
        stops = [] if self.you is None else self._stops(self.you, press, self.dots)
        return stops[0] if len(stops) == 1 else None

    def route(self, start: Cell) -> list[Cell]:
        """The cells of the shortest way to D1, among the ways that cross the fewest doubts."""
        usable = set(EDGES) - self.walls
        queue: list[tuple[int, int, int, list[Cell]]] = [(0, 0, 0, [start])]
        reached = set()
        while True:
            doubts, length, unknown, route = heappop(queue)
            if route[-1] == PAWN_START:
                return route[1:]
            if route[-1] in reached:
                continue
            reached.add(route[-1])
            for cell, edge in _exits(route[-1], usable):
                # The first red dig at D1 does not count, as it is so often the pawn.
                marks = max(0, self.doubts.count(edge) - (cell == PAWN_START))
                costs = doubts + marks, length + 1
                heappush(queue, (*costs, unknown + (edge not in self.passages), [*route, cell]))

    def _after_dig(self, way: Direction, dug: Cell | None) -> "Sketch":
        if dug is not None:
            you = dug - way.offset
            opened = self.knowing([edge_between(you, dug)], [])
            return replace(opened, you=you, dots=self.dots - {you, dug})
        if self.you is None or (ahead := NEIGHBOURS[self.you][way]) is None:
            return self
        edge = edge_between(self.you, ahead)
        if edge in self.passages:
            return replace(self, dots=frozenset({ahead}))
        if ahead not in self.dots or edge in self.walls:
            return self.knowing([edge], [edge])
        return replace(self, doubts=(*self.doubts, edge))

    def _stops(self, cell: Cell, press: Button, rivals: frozenset[Cell]) -> list[Cell]:
        """Every cell on which a slide may end, if the rival is on one of `rivals`."""
        stops = []
        for _ in range(press.steps):
            ahead = NEIGHBOURS[cell][press.direction]
            if ahead is None or edge_between(cell, ahead) in self.walls or rivals == {ahead}:
                break
            if edge_between(cell, ahead) not in self.passages or ahead in rivals:
                stops.append(cell)
            cell = ahead
        return [*stops, cell]


class Why(StrEnum):
    """The part of the method that a press follows."""

    EXPLORE = auto()
    CHECK = auto()
    RETRY = auto()
    STEP = auto()
    WAIT = auto()
    GIVE_WAY = auto()
    THREAT = auto()
    LOST = auto()


class MethodPlayer:
    """Plays one round by the method, from its first turn. `sketch` and `why` explain each press."""

    def __init__(self, known: Sketch | None = None) -> None:
        self.sketch, self.why = known or Sketch(), Why.EXPLORE
        self._you, self._pawn = PLAYER_START, PAWN_START  # on the own grid
        self._seen: tuple[Observation, ...] = ()
        self._waits = 0  # since it last moved on, or began to give way
        self._passing_place: Cell | None = None  # while it gives way

    def __call__(self, view: PlayerView, chance: Chance | None = None) -> Button:
        own, self._seen = view
        if view.seen and (last := view.seen[-1]).flash:
            self.sketch = self.sketch.after(last)
            self._you = slide(own, self._you, self._pawn, last.press)
            self._pawn = slide(own, self._pawn, self._you, last.flash)
        press, self.why = self._wanted()
        if press.digs and is_threat(own, self._you, self._pawn):
            guards = [to for to in SLIDES if slide(own, self._you, self._pawn, to) == PLAYER_START]
            press, self.why = self._waiting_slide(guards), Why.THREAT
        return press

    def _wanted(self) -> tuple[Button, Why]:
        sketch, you = self.sketch, self.sketch.you
        if you is None:
            # A slide after each round of digs, in case the pawn shuts the only way.
            return (*DIGS, self._waiting_slide())[len(self._seen) % (len(DIGS) + 1)], Why.LOST
        if you == PAWN_START:
            # D1 can be dug only from beside it.
            return SLIDES[len(self._seen) % len(SLIDES)], Why.STEP
        route = sketch.route(you)
        is_blocked = sketch.dots == {route[0]} and self._passing_place is None
        if is_blocked and self._waits < WAITS_WHEN_BLOCKED:
            return self._wait()
        # A piece beside D1 may be what keeps the pawn there.
        is_doubted = route == [PAWN_START] and edge_between(you, PAWN_START) in sketch.doubts[-1:]
        if is_blocked or (is_doubted and self._has_just_dug):
            self._passing_place, self._waits = self._place_past_a_fork(you, route[0]), 0
        if self._passing_place is not None:
            path = _paths(you, sketch.passages).get(self._passing_place)
            if path and (step := self._longest_slide(path)):
                return step, Why.GIVE_WAY
            if self._waits < WAITS_IN_GIVING_WAY and not sketch.dots.isdisjoint(route):
                return self._wait()
            self._passing_place, self._waits = None, 0
        return self._advance(you, route)

    def _advance(self, you: Cell, route: list[Cell]) -> tuple[Button, Why]:
        if step := self._longest_slide(route[:-1]):
            self._waits = 0
            return step, Why.STEP
        edge, dig = edge_between(you, route[0]), DIGS[NEIGHBOURS[you].index(route[0])]
        if edge in self.sketch.passages:
            return dig, Why.CHECK
        if edge not in self.sketch.doubts:
            return dig, Why.EXPLORE
        # The pawn moves only when it answers a slide.
        return (self._waiting_slide(), Why.WAIT) if self._has_just_dug else (dig, Why.RETRY)

    @property
    def _has_just_dug(self) -> bool:
        return bool(self._seen) and self._seen[-1].press.digs

    def _wait(self) -> tuple[Button, Why]:
        self._waits += 1
        return self._waiting_slide(), Why.WAIT

    def _longest_slide(self, path: list[Cell]) -> Button | None:
        """The slide that is certain to go furthest along the path."""
        ends = {self.sketch.end_of(press): press for press in reversed(SLIDES)}
        return next((ends[cell] for cell in reversed(path) if cell in ends), None)

    def _waiting_slide(self, preferred: Collection[Button] = ()) -> Button:
        """A slide that leaves the piece on a known cell: best of all, where it is."""
        sure = [press for press in SLIDES if self.sketch.end_of(press) is not None]
        still = [press for press in sure if self.sketch.end_of(press) == self.sketch.you]
        best = [press for press in still + sure if press in preferred]
        steps = [press for press in still or sure or SLIDES if press.steps == 1]
        return best[0] if best else steps[len(self._seen) % len(steps)]

    def _place_past_a_fork(self, you: Cell, pawn: Cell) -> Cell:
        """The nearest cell that leaves the pawn a side passage. It drifts down and to the left."""
        sketch, usable = self.sketch, set(EDGES) - self.sketch.walls
        paths = _paths(you, sketch.passages - {edge_between(you, pawn)})

        def rank(cell: Cell) -> tuple[bool, int, int]:
            column, row = column_and_row(cell)
            passed = [you, *paths[cell]][:-1]
            no_fork = all(len(list(_exits(each, usable))) < 3 for each in passed)
            return no_fork, -len(passed) if no_fork else len(passed), row - column

        return min(paths, key=rank)


def _exits(cell: Cell, edges: Collection[Edge]) -> Iterator[tuple[Cell, Edge]]:
    for way in DIRECTIONS:
        other = NEIGHBOURS[cell][way]
        if other is not None and (edge := edge_between(cell, other)) in edges:
            yield other, edge


def _paths(start: Cell, passages: Collection[Edge]) -> dict[Cell, list[Cell]]:
    """The cells after `start` on the way to each cell that the passages reach."""
    paths: dict[Cell, list[Cell]] = {start: []}
    queue = [start]
    for cell in queue:
        for other, _ in _exits(cell, passages):
            if other not in paths:
                paths[other] = [*paths[cell], other]
                queue.append(other)
    return paths
