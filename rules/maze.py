"""A maze, and the pair of them that a round is played on."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from ..common.errors import InputError, quoted
from .colours import COLOUR_BY_LETTER, COLOUR_BY_WALLS, Colour
from .grid import CELL_NAMES, CELLS, DIRECTIONS, EDGES, NEIGHBOURS, Cell, Direction, Edge

_SEPARATORS = re.compile(r"[\s,;/|-]+")


def colour_letters(text: str) -> str:
    """The text as sixteen capitals. Raises `InputError` unless each is the letter of a colour."""
    letters = _SEPARATORS.sub("", text).upper()
    if len(letters) != len(CELLS):
        raise InputError("errors.maze.length", found=len(letters))
    for cell, letter in enumerate(letters):
        if letter not in COLOUR_BY_LETTER:
            raise InputError("errors.maze.letter", letter=quoted(letter), square=CELL_NAMES[cell])
    return letters


@dataclass(frozen=True)
class Maze:
    """A 4×4 grid with a closed border. Every edge that is not a passage is a wall."""

    passages: frozenset[Edge]

    @staticmethod
    def parse(text: str) -> "Maze":
        """The maze that sixteen colour letters spell. Raises `InputError`."""
        letters = colour_letters(text)
        return Maze.from_walls([COLOUR_BY_LETTER[letter].walls for letter in letters])

    @staticmethod
    def from_walls(walls: list[frozenset[Direction]]) -> "Maze":
        """The maze with these walls round each cell. Raises `InputError` unless they agree."""
        passages = set()
        for cell in CELLS:
            for direction in DIRECTIONS:
                if direction in walls[cell]:
                    continue
                other = NEIGHBOURS[cell][direction]
                if other is None:
                    raise InputError("errors.maze.open_border", square=CELL_NAMES[cell])
                if direction.opposite in walls[other]:
                    first, second = (CELL_NAMES[end] for end in sorted((cell, other)))
                    raise InputError("errors.maze.disagreement", first=first, second=second)
                if cell < other:
                    passages.add((cell, other))
        return Maze(frozenset(passages))

    @cached_property
    def exits(self) -> tuple[tuple[Cell | None, ...], ...]:
        """`exits[cell][direction]` is the cell that way, or None where a wall stands."""
        return tuple(
            tuple(other if self._joins(cell, other) else None for other in NEIGHBOURS[cell])
            for cell in CELLS
        )

    def openings(self, cell: Cell) -> tuple[Direction, ...]:
        return tuple(way for way in DIRECTIONS if self.exits[cell][way] is not None)

    @cached_property
    def colours(self) -> tuple[Colour, ...]:
        all_walls = frozenset(DIRECTIONS)
        return tuple(COLOUR_BY_WALLS[all_walls.difference(self.openings(cell))] for cell in CELLS)

    @property
    def letters(self) -> str:
        return "".join(colour.letter for colour in self.colours)

    @property
    def inner_walls(self) -> Collection[Edge]:
        return tuple(edge for edge in EDGES if edge not in self.passages)

    @property
    def is_perfect(self) -> bool:
        """Whether there is exactly one way between any two cells."""
        reached = [CELLS[0]]
        for cell in reached:
            reached += [to for to in self.exits[cell] if to is not None and to not in reached]
        return len(reached) == len(CELLS) and len(self.passages) == len(CELLS) - 1

    def _joins(self, cell: Cell, other: Cell | None) -> bool:
        return (cell, other) in self.passages or (other, cell) in self.passages

    def __repr__(self) -> str:
        return f"Maze.parse({self.letters!r})"


@dataclass(frozen=True)
class Layout:
    """The maze that the player is shown, and the one that only the opponent knows."""

    own: Maze
    hidden: Maze
