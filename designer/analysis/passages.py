"""What a set of passages joins, whether or not it makes a perfect maze."""

from collections.abc import Collection, Iterable

from ...rules.grid import CELLS, NEIGHBOURS, Cell, Edge, edge_between


def joined_to(cell: Cell, passages: Collection[Edge]) -> list[Cell]:
    others = (other for other in NEIGHBOURS[cell] if other is not None)
    return [other for other in others if edge_between(cell, other) in passages]


def ways_from(start: Cell, passages: Collection[Edge]) -> dict[Cell, tuple[Cell, ...]]:
    """A shortest way to each cell that can be reached, the nearest first. Both ends count."""
    ways: dict[Cell, tuple[Cell, ...]] = {start: (start,)}
    queue = [start]
    for cell in queue:
        for other in joined_to(cell, passages):
            if other not in ways:
                ways[other] = (*ways[cell], other)
                queue.append(other)
    return ways


def spanning(edges: Iterable[Edge]) -> frozenset[Edge]:
    """The edges in order, leaving out each that would close a loop."""
    groups, kept = list(CELLS), []
    for edge in edges:
        first, second = (groups[cell] for cell in edge)
        if first != second:
            groups = [first if group == second else group for group in groups]
            kept.append(edge)
    return frozenset(kept)


def is_corridor_to(goal: Cell, passages: Collection[Edge]) -> bool:
    """Whether the goal ends a corridor with no fork, where two pieces can never pass."""
    exits = (len(joined_to(cell, passages)) for cell in ways_from(goal, passages))
    return len(joined_to(goal, passages)) == 1 and max(exits) <= 2
