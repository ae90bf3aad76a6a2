"""Everything that is wrong with a layout, each with its part of the smallest fix."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from ...rules.colours import COLOURS
from ...rules.grid import EDGES, PAWN_START, PLAYER_START, Cell, Direction, Edge, edge_between
from ..layouts import GRIDS, HIDDEN, OWN, Design
from ..squares import Squares, is_perfect, open_borders, squares_of, wall_votes
from .passages import is_corridor_to, spanning, ways_from
from .repair import nearest_maze

# Where each grid's digger starts, and the cell that it must dig.
_ERRANDS = {OWN: (PAWN_START, PLAYER_START), HIDDEN: (PLAYER_START, PAWN_START)}
_FORKS = frozenset(colour.letter for colour in COLOURS if len(colour.walls) < 2)


class Kind(StrEnum):
    DISAGREEMENT = "disagreement"
    OPEN_BORDER = "open_border"
    LOOP = "loop"
    UNREACHABLE = "unreachable"
    GOAL = "goal"
    NO_THREAT = "no_threat"  # only a warning


class Fault(NamedTuple):
    kind: Kind
    grid: str
    cells: tuple[Cell, ...]
    build: tuple[Edge, ...] = ()  # the walls that the fix adds
    remove: tuple[Edge, ...] = ()
    side: Direction | None = None  # of an open border


class Findings(NamedTuple):
    problems: tuple[Fault, ...]
    warnings: tuple[Fault, ...]
    fixed: Design  # with every problem mended

    @property
    def ok(self) -> bool:
        return not self.problems


def check(design: Design, *, sparing: Collection[tuple[str, Edge]] = ()) -> Findings:
    """Where several fixes are as small, it picks one that leaves `sparing` alone."""
    if is_sound(design.own) and is_sound(design.hidden):
        return Findings((), (), design)
    faults, mended = [], {}
    for grid in GRIDS:
        spared = [edge for its_grid, edge in sparing if its_grid == grid]
        inspection = _Inspection(grid, design.squares(grid), spared)
        faults += inspection.faults()
        mended[grid] = squares_of(inspection.mended)
    problems = tuple(fault for fault in faults if fault.kind is not Kind.NO_THREAT)
    warnings = tuple(fault for fault in faults if fault.kind is Kind.NO_THREAT)
    return Findings(problems, warnings, replace(design, **mended))


def is_sound(squares: Squares) -> bool:
    """True of nearly every good grid, and quick. The rest get a closer look."""
    return is_perfect(squares) and not _FORKS.isdisjoint(squares)


class _Inspection:
    """A disputed edge counts as neither wall nor passage, so one typo is reported only once."""

    def __init__(self, grid: str, squares: Squares, sparing: Collection[Edge]) -> None:
        self._grid = grid
        self._squares = squares
        self._votes = wall_votes(squares)
        self._open = self._edges_with_votes(0)
        self._maybe_open = {*self._open, *self._edges_with_votes(1)}
        self.mended = nearest_maze(squares, winnable=grid == HIDDEN, sparing=sparing)

    def faults(self) -> list[Fault]:
        faults = [*self._borders(), *self._disagreements(), *self._loops(), *self._unreachable()]
        return faults + list(self._errand(faults))

    def _edges_with_votes(self, count: int) -> list[Edge]:
        return [edge for edge in EDGES if self._votes[edge] == count]

    def _borders(self) -> Iterator[Fault]:
        for cell, side in open_borders(self._squares):
            yield Fault(Kind.OPEN_BORDER, self._grid, (cell,), side=side)

    def _disagreements(self) -> Iterator[Fault]:
        for edge in self._edges_with_votes(1):
            if edge in self.mended:
                yield Fault(Kind.DISAGREEMENT, self._grid, edge, remove=(edge,))
            else:
                yield Fault(Kind.DISAGREEMENT, self._grid, edge, build=(edge,))

    def _loops(self) -> Iterator[Fault]:
        passages = set(spanning(sorted(self._open, key=lambda edge: edge not in self.mended)))
        for edge in (edge for edge in self._open if edge not in passages):
            round_trip = ways_from(edge[0], passages)[edge[1]]
            yield Fault(Kind.LOOP, self._grid, round_trip, build=(edge,))
            passages.add(edge)

    def _unreachable(self) -> Iterator[Fault]:
        """Each region that is walled off from A4, with the wall by which the fix enters it."""
        reached = set(ways_from(PLAYER_START, self._maybe_open))
        for cell, way in ways_from(PLAYER_START, self.mended).items():
            if cell not in reached:
                region = sorted(ways_from(cell, self._maybe_open))
                reached.update(region)
                door = edge_between(*way[-2:])
                yield Fault(Kind.UNREACHABLE, self._grid, tuple(region), remove=(door,))

    def _errand(self, others: Iterable[Fault]) -> Iterator[Fault]:
        """A goal that cannot be dug. It takes what the other faults leave of the fix."""
        start, goal = _ERRANDS[self._grid]
        is_hopeless = goal not in ways_from(start, self._maybe_open)
        is_hopeless |= is_corridor_to(goal, self._maybe_open)
        if self._grid == OWN:
            if is_hopeless:
                yield self._harmless_pawn()
            return
        claimed = {edge for fault in others for edge in (*fault.build, *fault.remove)}
        build = (edge for edge in self._open if edge not in self.mended)
        remove = (edge for edge in self._edges_with_votes(2) if edge in self.mended)
        rest = [tuple(edge for edge in edges if edge not in claimed) for edges in (build, remove)]
        if is_hopeless or any(rest):
            yield Fault(Kind.GOAL, self._grid, (goal,), build=rest[0], remove=rest[1])

    def _harmless_pawn(self) -> Fault:
        return Fault(Kind.NO_THREAT, self._grid, (PLAYER_START,))
