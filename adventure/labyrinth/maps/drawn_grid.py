"""Reading the drawing in a map file: its walls, and the marks in its cells."""

from itertools import pairwise
from typing import NamedTuple

from ....common.errors import InputError, quoted
from ..master.grid import Cell, Direction, Edge
from ..master.maze import SIZES

# Word processors turn hyphens into dashes, and some keyboards have a broken bar.
_LYING = "-=_–—─"
_STANDING = "|¦│"


class Line(NamedTuple):
    number: int
    text: str

    def error(self, index: int, key: str, /, **values: object) -> InputError:
        return InputError(key, **values).at(line=self.number, column=index + 1)

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


class Mark(NamedTuple):
    symbol: str
    cell: Cell
    line: Line
    offset: int


def is_drawing(text: str) -> bool:
    return text.lstrip().startswith(("+", *_STANDING))


class DrawnGrid:
    """The corners of the top line fix the columns. Raises `InputError` if it is no square."""

    def __init__(self, lines: list[Line]) -> None:
        self.top = lines[0]
        self.walls: set[Edge] = set()
        self.marks: list[Mark] = []
        self.errors: list[InputError] = []
        self._corners = [index for index, char in enumerate(self.top.text) if char == "+"]
        self.size = len(self._corners) - 1
        self._check_shape(lines)
        for index, line in enumerate(lines):
            if self._fits(line):
                read = self._read_cells if index % 2 else self._read_floor
                read(line._replace(text=line.text.ljust(self._corners[-1] + 1)), (index - 1) // 2)

    def _check_shape(self, lines: list[Line]) -> None:
        for index, line in enumerate(lines):
            if line.text.lstrip().startswith("+") == bool(index % 2):
                key = "labyrinth_maps.want_cells" if index % 2 else "labyrinth_maps.want_corners"
                raise line.error(line.indent, key)
        if self.size not in SIZES:
            low, high = SIZES[0], SIZES[-1]
            raise self.top.error(self.top.indent, "labyrinth_maps.bad_size", low=low, high=high)
        last = lines[-1]
        if len(lines) % 2 == 0:
            raise last.error(last.indent, "labyrinth_maps.no_bottom")
        if len(lines) // 2 != self.size:
            key = "labyrinth_maps.not_square"
            raise last.error(last.indent, key, columns=self.size, rows=len(lines) // 2)

    def _fits(self, line: Line) -> bool:
        first, last = self._corners[0], self._corners[-1]
        if "\t" in line.text[first:]:
            self.errors.append(line.error(line.text.index("\t", first), "labyrinth_maps.tab"))
        elif line.indent < first or len(line.text) > last + 1:
            index = line.indent if line.indent < first else last + 1
            self.errors.append(line.error(index, "labyrinth_maps.sticks_out"))
        else:
            return True
        return False

    def _read_floor(self, line: Line, y: int) -> None:
        """The walls below row `y`."""
        for corner in self._corners:
            if line.text[corner] != "+":
                self.errors.append(line.error(corner, "labyrinth_maps.want_corner"))
                return
        for x, (left, right) in enumerate(pairwise(self._corners)):
            drawn = line.text[left + 1 : right]
            is_outer = y in (-1, self.size - 1)
            if not drawn.strip():
                if is_outer:
                    self.errors.append(line.error(left + 1, "labyrinth_maps.outer_gap"))
            elif drawn.strip(_LYING):
                key = "labyrinth_maps.half_wall"
                self.errors.append(line.error(left + 1, key, found=quoted(drawn)))
            elif not is_outer:
                self.walls.add(Edge(x, y, Direction.DOWN))

    def _read_cells(self, line: Line, y: int) -> None:
        for x, corner in enumerate(self._corners, start=-1):
            char, is_outer = line.text[corner], x in (-1, self.size - 1)
            if char == " ":
                if is_outer:
                    self.errors.append(line.error(corner, "labyrinth_maps.outer_gap"))
            elif char not in _STANDING:
                self.errors.append(line.error(corner, "labyrinth_maps.on_wall", found=quoted(char)))
            elif not is_outer:
                self.walls.add(Edge(x, y, Direction.RIGHT))
        for x, (left, right) in enumerate(pairwise(self._corners)):
            for index in range(left + 1, right):
                if line.text[index] in _STANDING:
                    self.errors.append(line.error(index, "labyrinth_maps.stray_wall"))
                elif line.text[index] not in " .":
                    self.marks.append(Mark(line.text[index], (x, y), line, index))
