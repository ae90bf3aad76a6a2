"""What fights and the treasure say about where one trail lies from another."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from ..master.grid import Direction
from .board import Board
from .trail import Trail


class Place(NamedTuple):
    trail: Trail
    offset: int


class Sightline(NamedTuple):
    """Edges, as offsets on a trail, that were all open at a hit, or not all open at a miss."""

    time: int
    edges: range
    is_hit: bool


class Tie:
    """Limits on the *gap* between two trails: the second's start less the first's."""

    def __init__(self) -> None:
        self.allowed: set[int] | None = None
        self.forbidden: set[int] = set()
        # By gap, with edges as offsets on the first trail.
        self.sightlines: defaultdict[int, list[Sightline]] = defaultdict(list)

    def allow_only(self, gaps: Iterable[int]) -> None:
        self.allowed = set(gaps) if self.allowed is None else self.allowed.intersection(gaps)

    def admits(self, gap: int) -> bool:
        return gap not in self.forbidden and (self.allowed is None or gap in self.allowed)


class Ties:
    """Each fact is kept from both ends, so that either trail can be looked up first."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._ties: defaultdict[Trail, dict[Trail, Tie]] = defaultdict(dict)

    def of(self, trail: Trail) -> dict[Trail, Tie]:
        return self._ties[trail]

    def together(self, one: Place, other: Place) -> None:
        for first, second in ((one, other), (other, one)):
            self._tie(first, second).allow_only([first.offset - second.offset])

    def apart(self, one: Place, other: Place) -> None:
        for first, second in ((one, other), (other, one)):
            self._tie(first, second).forbidden.add(first.offset - second.offset)

    def attacked(
        self,
        attacker: Place,
        target: Place,
        ways: Collection[Direction],
        *,
        reach: int,
        time: int,
        is_hit: bool,
    ) -> None:
        """An attack that carries `reach` cells in each of `ways`, and covers its own cell."""
        for first, second, sign in ((attacker, target, 1), (target, attacker, -1)):
            tie, same_cell = self._tie(first, second), first.offset - second.offset
            gaps = [same_cell]
            for step in (sign * self._board.steps[way] for way in ways):
                for length in range(2 * step, 2 * step * (reach + 1), 2 * step):
                    edges = range(first.offset + step, first.offset + length, 2 * step)
                    gaps.append(same_cell + length)
                    _note(tie.sightlines[gaps[-1]], Sightline(time, edges, is_hit))
            if is_hit:
                tie.allow_only(gaps)
            else:
                tie.forbidden.add(same_cell)

    def _tie(self, first: Place, second: Place) -> Tie:
        ties = self._ties[first.trail]
        if second.trail not in ties:
            ties[second.trail] = Tie()
        return ties[second.trail]


def _note(lines: list[Sightline], new: Sightline) -> None:
    """A wall that stopped the latest miss stood at the earlier ones too."""
    lines[:] = [line for line in lines if line.is_hit or line.edges != new.edges or new.is_hit]
    lines.append(new)
