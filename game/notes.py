"""What a player has pencilled on the notepad. The rules never read it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from ..rules.grid import CELL_NAMES, EDGES, PAWN_START, PLAYER_START, Cell, Edge

_NOWHERE = "-"


class Mark(StrEnum):
    """In the order that clicking an edge goes through them."""

    UNKNOWN = "."
    WALL = "#"
    OPEN = "o"
    WALL_OR_PAWN = "?"

    def after_click(self, grid: "Grid", *, secondary: bool = False) -> "Mark":
        """The other button is a short cut: it doubts a blank edge, and rubs any mark out."""
        # On the own grid the pawn is in plain sight, so there is nothing to doubt.
        order = [mark for mark in Mark if grid is Grid.HIDDEN or mark is not Mark.WALL_OR_PAWN]
        if secondary or self not in order:
            return order[-1] if self is Mark.UNKNOWN else Mark.UNKNOWN
        return order[(order.index(self) + 1) % len(order)]


class Grid(StrEnum):
    OWN = "own"
    HIDDEN = "hidden"


class Counter(StrEnum):
    YOU = "you"
    PAWN = "pawn"


@dataclass(frozen=True)
class Sheet:
    """A counter on several cells may be on any one of them."""

    marks: tuple[Mark, ...] = (Mark.UNKNOWN,) * len(EDGES)
    you: frozenset[Cell] = frozenset({PLAYER_START})
    pawn: frozenset[Cell] = frozenset({PAWN_START})

    @staticmethod
    def parse(text: str) -> "Sheet":
        """Raises `ValueError`."""
        marks, you, pawn = text.split()
        if len(marks) != len(EDGES):
            raise ValueError(marks)
        return Sheet(tuple(map(Mark, marks.lower())), _parse_cells(you), _parse_cells(pawn))

    @property
    def text(self) -> str:
        names = (sorted(CELL_NAMES[cell] for cell in cells) for cells in (self.you, self.pawn))
        return " ".join(["".join(self.marks), *(",".join(each) or _NOWHERE for each in names)])

    def mark_on(self, edge: Edge) -> Mark:
        return self.marks[EDGES.index(edge)]

    def edges_marked(self, mark: Mark) -> list[Edge]:
        return [edge for edge, found in zip(EDGES, self.marks, strict=True) if found is mark]

    def with_mark(self, edge: Edge, mark: Mark) -> "Sheet":
        index = EDGES.index(edge)
        return replace(self, marks=(*self.marks[:index], mark, *self.marks[index + 1 :]))

    def cells_of(self, counter: Counter) -> frozenset[Cell]:
        return getattr(self, counter)

    def with_counter(self, counter: Counter, *cells: Cell) -> "Sheet":
        return replace(self, **{counter: frozenset(cells)})


def _parse_cells(text: str) -> frozenset[Cell]:
    return frozenset(() if text == _NOWHERE else map(CELL_NAMES.index, text.upper().split(",")))


class Notes(NamedTuple):
    own: Sheet = Sheet()
    hidden: Sheet = Sheet()

    def sheet(self, grid: Grid) -> Sheet:
        return getattr(self, grid)

    def with_sheet(self, grid: Grid, sheet: Sheet) -> "Notes":
        return self._replace(**{grid: sheet})
