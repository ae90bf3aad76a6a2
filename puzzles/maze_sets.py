"""Sets of perfect mazes as integers with a bit for each, so that all are played at once."""

from collections.abc import Collection
from functools import cache

from ..rules.formats.maze_numbers import ALL_APART, decide_edge
from ..rules.grid import EDGES, Edge
from ..rules.maze import Maze

Mazes = int


class MazeTable:
    """The perfect mazes that have some walls and passages. With none, it takes about 20 ms."""

    def __init__(self, walls: Collection[Edge] = (), passages: Collection[Edge] = ()) -> None:
        self.count, columns = _tabulate(walls, passages)
        self.all: Mazes = (1 << self.count) - 1
        # For each edge, the mazes in which it is a passage.
        self.open: dict[Edge, Mazes] = dict(zip(EDGES, columns, strict=True))

    def maze(self, mazes: Mazes) -> Maze:
        """The first of these mazes."""
        first = mazes & -mazes
        return Maze(frozenset(edge for edge in EDGES if self.open[edge] & first))


def _tabulate(walls: Collection[Edge], passages: Collection[Edge]) -> tuple[int, list[Mazes]]:
    """Edges are decided in order. Choices that join the same cells share all their endings."""

    @cache
    def endings(index: int, groups: tuple[int, ...] | None) -> tuple[int, list[Mazes]]:
        if groups is None or index == len(EDGES):
            return int(groups is not None), [0] * (len(EDGES) - index)
        joined = None if EDGES[index] in walls else decide_edge(index, groups, True)
        parted = None if EDGES[index] in passages else decide_edge(index, groups, False)
        (opened, low), (closed, high) = endings(index + 1, joined), endings(index + 1, parted)
        later = (first | second << opened for first, second in zip(low, high, strict=True))
        return opened + closed, [(1 << opened) - 1, *later]

    try:
        return endings(0, ALL_APART)
    finally:
        endings.cache_clear()  # it refers to itself, so would otherwise wait for the collector
