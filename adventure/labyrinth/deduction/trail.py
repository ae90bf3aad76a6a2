"""One life of one player, mapped from where it began, wherever that was."""

from collections.abc import Collection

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
        # The cell where it did, if this trail found it there.
        self.hoard = 0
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
        """Take in that the player now stands on one of `cells`."""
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
