"""A layout as its designer wrote it, faults and all, and a pack of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..common.errors import InputError, located, one_line
from ..common.language import tr
from ..rules.generator import check_playable
from ..rules.maze import Layout, Maze
from .squares import Squares, clean_squares

OWN, HIDDEN = GRIDS = ("own", "hidden")


class Lines(NamedTuple):
    """Where each maze begins in its file."""

    own: int | None = None
    hidden: int | None = None


@dataclass(frozen=True, slots=True)
class Design:
    """Each maze is sixteen colour letters, which need not agree with each other."""

    own: Squares
    hidden: Squares
    title: str = ""
    author: str = ""
    note: str = ""
    lines: Lines = field(default=Lines(), compare=False, repr=False, kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, OWN, clean_squares(self.own))
        object.__setattr__(self, HIDDEN, clean_squares(self.hidden))

    @staticmethod
    def of(layout: Layout) -> "Design":
        return Design(layout.own.letters, layout.hidden.letters)

    def squares(self, grid: str) -> Squares:
        return self.own if grid == OWN else self.hidden

    def playable(self) -> Layout:
        """Raises `InputError` at the first fault."""
        mazes = []
        for grid, line in zip(GRIDS, self.lines, strict=True):
            with located(line=line, part=grid):
                mazes.append(Maze.parse(self.squares(grid)))
                if not mazes[-1].is_perfect:
                    raise InputError("errors.maze.imperfect")
        layout = Layout(*mazes)
        with located(line=self.lines.hidden):
            check_playable(layout)
        return layout

    def name(self, number: int) -> str:
        """What a list calls it, given its place from 1."""
        title = one_line(self.title)
        return f"{number}. {title}" if title else tr("design.layout", number=number)


@dataclass(frozen=True)
class Pack:
    layouts: Sequence[Design]
    title: str = ""
    author: str = ""
    note: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "layouts", tuple(self.layouts))

    def __len__(self) -> int:
        return len(self.layouts)

    def __iter__(self) -> Iterator[Design]:
        return iter(self.layouts)

    def __getitem__(self, index: int) -> Design:
        return self.layouts[index]

    def numbered(self, number: int) -> Design:
        """The layout at that place, from 1. Raises `InputError` past the end."""
        if not 1 <= number <= len(self):
            raise InputError("design.error.no_such_layout", number=number, last=len(self))
        return self[number - 1]
