"""Passages, caves and tunnels as one network of straight edges."""

from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, permutations
from typing import NamedTuple

from ...plan.model import shapes
from ...plan.model.figures import MOVEMENT
from ...plan.model.plan import Form, Link, LinkKind, Place, Plan
from ...plan.model.shapes import Point
from ..observation import Bend

_SAME_MARK = 0.05
ABOUT_TURN = 179


def bend_of(angle: float) -> Bend:
    """Rule 3.2."""
    size = abs(angle)
    if size <= MOVEMENT.straight:
        return Bend.STRAIGHT
    if size >= ABOUT_TURN:
        return Bend.BACK
    least, most = MOVEMENT.right_angle
    prefix = "ahead_" if size < least else "back_" if size > most else ""
    return Bend(prefix + ("right" if angle > 0 else "left"))


def is_straight(before: float, after: float) -> bool:
    return abs(shapes.turn(before, after)) <= MOVEMENT.straight


@dataclass(eq=False, slots=True)
class Node:
    """An end, a bend, a junction or a doorway."""

    point: Point
    edges: list["Edge"] = field(default_factory=list)
    doors: list[Link] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Edge:
    """It leads to `end`. Edges of one `run` are in line, and so in sight of each other."""

    id: str
    place: str
    end: Node
    heading: float
    run: Hashable

    def onwards(self) -> list["Edge"]:
        """The edges from its end, but for the one that leads straight back."""
        edges = self.end.edges
        return [each for each in edges if abs(shapes.turn(self.heading, each.heading)) < ABOUT_TURN]

    def straight_on(self) -> "Edge | None":
        return straight_ahead(self.heading, self.end.edges)

    def in_line(self) -> Iterator["Edge"]:
        """This edge, and those that carry it straight on."""
        edge, passed = self, set()
        while edge and edge not in passed:
            yield edge
            passed.add(edge)
            edge = edge.straight_on()


class Fork(NamedTuple):
    """The ways on from a point of a line."""

    node: Node | None
    edges: list[Edge]
    along: float


def straight_ahead(heading: float, edges: Iterable[Edge]) -> Edge | None:
    return next((edge for edge in edges if is_straight(heading, edge.heading)), None)


class _Groups:
    """Disjoint sets, each known by one of its members."""

    def __init__(self) -> None:
        self._leaders: dict[Hashable, Hashable] = {}

    def leader(self, member: Hashable) -> Hashable:
        while (above := self._leaders.get(member, member)) != member:
            self._leaders[member] = self._leaders.get(above, above)
            member = above
        return member

    def join(self, first: Hashable, second: Hashable) -> None:
        self._leaders[self.leader(first)] = self.leader(second)


class Network:
    def __init__(self, plan: Plan) -> None:
        self._lines = {name: at for name, at in plan.places.items() if at.form is Form.LINE}
        self._marks = {name: _marks(plan, line) for name, line in self._lines.items()}
        self._nodes: dict[str, list[Node]] = {}
        self._edges: dict[str, list[tuple[Edge, Edge]]] = {}
        self._build_nodes(plan)
        for name in self._lines:
            self._build_edges(name)
        self._join_runs()

    def fork(self, place: str, point: Point) -> Fork:
        along = shapes.locate(point, self._lines[place].points).along
        index = self._index(place, along)
        if abs(self._marks[place][index] - along) <= _SAME_MARK:
            node = self._nodes[place][index]
            return Fork(node, node.edges, along)
        return Fork(None, list(self._edges[place][index - 1]), along)

    def runs_at(self, place: str, point: Point) -> set[Hashable]:
        return {edge.run for edge in self.fork(place, point).edges}

    def runs_of(self, place: str) -> set[Hashable]:
        """All that can be seen along from somewhere in the line."""
        return {edge.run for node in self._nodes[place] for edge in node.edges}

    def _index(self, place: str, along: float) -> int:
        marks = self._marks[place]
        return min(bisect_left(marks, along - _SAME_MARK), len(marks) - 1)

    def _key(self, place: str, point: Point) -> tuple[str, int]:
        return place, self._index(place, shapes.locate(point, self._lines[place].points).along)

    def _build_nodes(self, plan: Plan) -> None:
        groups = _Groups()
        for link in plan.links.values():
            if link.kind is LinkKind.JUNCTION:
                groups.join(*(self._key(end.place, end.point) for end in link.ends))
        shared: dict[Hashable, Node] = {}
        for name, line in self._lines.items():
            points = (shapes.point_along(line.points, along)[0] for along in self._marks[name])
            self._nodes[name] = [
                shared.setdefault(groups.leader((name, index)), Node(point))
                for index, point in enumerate(points)
            ]
        for link in plan.links.values():
            for end in link.ends:
                if link.kind is not LinkKind.JUNCTION and end.place in self._lines:
                    self._nodes[end.place][self._key(end.place, end.point)[1]].doors.append(link)

    def _build_edges(self, name: str) -> None:
        self._edges[name] = []
        for index, (start, end) in enumerate(pairwise(self._nodes[name])):
            heading = shapes.heading_to(start.point, end.point)
            forth = Edge(f"{name}>{index}", name, end, heading, (name, index))
            back = Edge(f"{name}<{index}", name, start, shapes.turned(heading, 180), (name, index))
            start.edges.append(forth)
            end.edges.append(back)
            self._edges[name].append((forth, back))

    def _join_runs(self) -> None:
        groups = _Groups()
        nodes = dict.fromkeys(node for nodes in self._nodes.values() for node in nodes)
        for node in nodes:
            for first, second in permutations(node.edges, 2):
                if is_straight(first.heading + 180, second.heading):
                    groups.join(first.run, second.run)
        for edge in (edge for node in nodes for edge in node.edges):
            edge.run = groups.leader(edge.run)


def _marks(plan: Plan, line: Place) -> list[float]:
    """How far along the line each of its nodes is."""
    points = [*line.points, *(plan.links[name].end_in(line.id).point for name in line.links)]
    marks: list[float] = []
    for along in sorted(shapes.locate(point, line.points).along for point in points):
        if not marks or along - marks[-1] > _SAME_MARK:
            marks.append(along)
    return marks
