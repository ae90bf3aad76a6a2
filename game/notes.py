"""What a player has pencilled on the notepad. The game never reads it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from ..rules.grid import EDGES, PAWN_START, PLAYER_START, Cell, Edge


class Mark(StrEnum):
    """In the order that clicking an edge goes through them."""

    UNKNOWN = "."
    WALL = "#"
    OPEN = "o"


@dataclass(frozen=True)
class Sheet:
    marks: tuple[Mark, ...] = (Mark.UNKNOWN,) * len(EDGES)
    you: Cell = PLAYER_START
    pawn: Cell = PAWN_START

    def edges_marked(self, mark: Mark) -> list[Edge]:
        return [edge for edge, found in zip(EDGES, self.marks, strict=True) if found is mark]

    def with_next_mark(self, edge: Edge) -> "Sheet":
        order, index = list(Mark), EDGES.index(edge)
        mark = order[(order.index(self.marks[index]) + 1) % len(order)]
        return replace(self, marks=(*self.marks[:index], mark, *self.marks[index + 1 :]))


class Notes(NamedTuple):
    own: Sheet = Sheet()
    hidden: Sheet = Sheet()
