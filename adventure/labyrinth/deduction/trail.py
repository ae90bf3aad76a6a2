"""Trails, and what is known of where one lies from another.

A trail is one life of one player, mapped from the cell where it began, which is unknown.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from ..master.announcements import Code
from ..master.grid import Direction
from .board import Board, shifted


class Trail:
    """Places are *offsets*: spots counted from the trail's start. Masks are shifted by the
    board's area, so that a negative offset has a bit. Times count the orders heard.
    """

    def __init__(self, board: Board, number: int, player: int) -> None:
        self.board = board
        self.number = number
        self.player = player
        self.path = [0]
        self.is_outside = False
        # The cells where the trail can have begun, judging by itself alone.
        self.starts = board.inside
        self.plain = self.bit(0)
        self.pillars = 0
        self.arsenals = 0
        self.ring = 0
        # Cells where the treasure did not lie at first.
        self.searched = 0
        # The cell where the treasure first lay, if this trail found it there.
        self.treasure_start = 0
        self.walls = 0
        # Edges walked through that this trail had not bombed.
        self.crossed = 0
        self.bombed = 0
        self.last_bumped: dict[int, int] = {}
        self.first_crossed: dict[int, int] = {}
        self.first_bombed: dict[int, int] = {}

    @property
    def here(self) -> int:
        return self.path[-1]

    @property
    def visited(self) -> int:
        return self.plain | self.pillars | self.arsenals | self.ring

    def bit(self, offset: int) -> int:
        return 1 << offset + self.board.area

    def laid(self, mask: int, start: int) -> int:
        """One of the trail's masks on the board, if the trail began at `start`."""
        return mask >> self.board.area - start

    def confine(self, cells: int) -> None:
        """Keep only the starts from which the player would now be on one of `cells`."""
        self.starts &= shifted(cells, -self.here)

    def bump(self, direction: Direction, time: int) -> None:
        board = self.board
        edge = self.here + board.steps[direction]
        self.walls |= self.bit(edge)
        self.last_bumped[edge] = time
        self.confine(board.facing(board.inner_edges | board.outer_wall, direction))

    def meet_the_edge(self, direction: Direction) -> None:
        self.confine(~self.board.facing(self.board.edges, direction))

    def bomb(self, direction: Direction, time: int) -> None:
        edge = self.here + self.board.steps[direction]
        self.bombed |= self.bit(edge)
        self.first_bombed.setdefault(edge, time)

    def step(self, direction: Direction, codes: Collection[Code], time: int) -> None:
        edge = self.here + self.board.steps[direction]
        if edge not in self.first_bombed:
            self.crossed |= self.bit(edge)
            self.first_crossed.setdefault(edge, time)
        self.path.append(edge + self.board.steps[direction])
        self.is_outside = Code.OUTSIDE in codes
        self.confine(self.board.ring if self.is_outside else self.board.inside)
        cell = self.bit(self.here)
        if self.is_outside:
            self.ring |= cell
        elif Code.PILLAR in codes:
            self.pillars |= cell
        elif Code.ARSENAL in codes:
            self.arsenals |= cell
        else:
            self.plain |= cell


class Place(NamedTuple):
    trail: Trail
    offset: int


class Sightline(NamedTuple):
    """Edges, as offsets on a trail, that were all open at a hit, or not all open at a miss."""

    time: int
    edges: range
    is_hit: bool


class Constraint:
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


class Constraints:
    """Each fact is kept from both ends, so that either trail can be looked up first."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._constraints: defaultdict[Trail, dict[Trail, Constraint]] = defaultdict(dict)

    def of(self, trail: Trail) -> dict[Trail, Constraint]:
        return self._constraints[trail]

    def together(self, one: Place, other: Place) -> None:
        for first, second in ((one, other), (other, one)):
            self._constraint(first, second).allow_only([first.offset - second.offset])

    def apart(self, one: Place, other: Place) -> None:
        for first, second in ((one, other), (other, one)):
            self._constraint(first, second).forbidden.add(first.offset - second.offset)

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
            constraint, same_cell = self._constraint(first, second), first.offset - second.offset
            gaps = [same_cell]
            for step in (sign * self._board.steps[way] for way in ways):
                for length in range(2 * step, 2 * step * (reach + 1), 2 * step):
                    edges = range(first.offset + step, first.offset + length, 2 * step)
                    gaps.append(same_cell + length)
                    _note(constraint.sightlines[gaps[-1]], Sightline(time, edges, is_hit))
            if is_hit:
                constraint.allow_only(gaps)
            else:
                constraint.forbidden.add(same_cell)

    def _constraint(self, first: Place, second: Place) -> Constraint:
        constraints = self._constraints[first.trail]
        if second.trail not in constraints:
            constraints[second.trail] = Constraint()
        return constraints[second.trail]


def _note(lines: list[Sightline], new: Sightline) -> None:
    """A wall that stopped the latest miss stood at the earlier ones too."""
    lines[:] = [line for line in lines if line.is_hit or line.edges != new.edges or new.is_hit]
    lines.append(new)
