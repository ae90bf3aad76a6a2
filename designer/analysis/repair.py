"""The playable maze that is nearest to a faulty grid: the one that changes the fewest sides."""

from collections import Counter
from collections.abc import Collection

from ...rules.grid import EDGES, PAWN_START, Edge, edge_between
from ..squares import Squares, has_wall, open_borders, sides_of, wall_votes
from .passages import is_corridor_to, spanning, ways_from


def nearest_maze(
    squares: Squares, *, winnable: bool, sparing: Collection[Edge] = ()
) -> frozenset[Edge]:
    """Its passages. Among equally near mazes, it leaves the edges in `sparing` as they are."""
    votes = wall_votes(squares)
    quarrels = Counter(cell for edge in EDGES if votes[edge] == 1 for cell in edge)
    quarrels.update(cell for cell, _ in open_borders(squares))

    def reluctance_to_open(edge: Edge) -> tuple[int, int]:
        if votes[edge] != 1:
            return votes[edge], (votes[edge] - 1) * (edge in sparing)
        # A square that disagrees with several others is the likelier typo, so the other is right.
        walled, unwalled = sorted(sides_of(edge), key=lambda side: not has_wall(squares, *side))
        return 1, quarrels[unwalled[0]] - quarrels[walled[0]]

    order = sorted(EDGES, key=reluctance_to_open)
    passages = spanning(order)
    if winnable and is_corridor_to(PAWN_START, passages):
        return _with_fork(passages, votes, sparing)
    return passages


def _with_fork(
    corridor: frozenset[Edge], votes: dict[Edge, int], sparing: Collection[Edge]
) -> frozenset[Edge]:
    """The corridor with one wall moved, as cheaply as makes it winnable."""
    choices = []
    for opened in (edge for edge in EDGES if edge not in corridor):
        way = ways_from(opened[0], corridor)[opened[1]]
        for closed in map(edge_between, way, way[1:]):
            passages = corridor - {closed} | {opened}
            if not is_corridor_to(PAWN_START, passages):
                cost = votes[opened] - votes[closed], (opened in sparing) + (closed in sparing)
                choices.append((cost, passages))
    return min(choices, key=lambda choice: choice[0])[1]
