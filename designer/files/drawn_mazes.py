"""A maze drawn in ASCII or box characters, at any width of cell."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from ...rules.colours import COLOUR_BY_WALLS
from ...rules.formats.maze_text import DRAWING_SIZE
from ...rules.grid import CELLS, DIRECTIONS, SIDE, Cell, Direction, column_and_row
from ..squares import Squares, has_wall
from .written_mazes import Line

_BLOCKS = "#█▓▒░■"
_LEVEL = frozenset("-_=–—─━═╴╶" + _BLOCKS)
_UPRIGHT = frozenset("|!¦│┃║╵╷" + _BLOCKS)
_MARKS = rf"\-_=–—|!¦+*.·•o\u2500-\u257f{_BLOCKS}"
_TOP_LINE = re.compile(rf"\s*[{_MARKS}][{_MARKS}\s]{{{DRAWING_SIZE - 1},200}}")
_ROOF = re.compile(r"[ .]{0,99}_[_ .]{3,200}")
_WIDE_CELL = 4


def is_top_line(text: str) -> bool:
    return _TOP_LINE.fullmatch(text) is not None


def is_blocks(text: str) -> bool:
    """Whether a line that begins with # is part of a drawing, and not a comment."""
    marks = text.strip()
    return marks.count("#") > 1 and len(marks) >= DRAWING_SIZE and not re.search(r"\w\w", marks)


def read_drawn(lines: Sequence[Line]) -> Squares:
    """Corners and the insides of cells may hold anything."""
    top = lines[0].text.expandtabs()
    width, left = len(top.strip()), len(top) - len(top.lstrip())
    # Walls of blocks are often two characters thick, to look square.
    is_thick = width % DRAWING_SIZE == 0 and width > DRAWING_SIZE and top[left] in _BLOCKS
    thickness = width // DRAWING_SIZE if is_thick else 1
    pitch, spare = divmod(width - thickness, SIDE)
    if spare:
        raise lines[0].error("design.error.drawing_width", left + width - 1)
    if len(lines) < DRAWING_SIZE:
        raise lines[-1].error("errors.log.short_drawing", len(lines[-1].text.rstrip()))
    rows = [_aligned(line, left, width) for line in lines[:DRAWING_SIZE]]

    def is_walled(cell: Cell, side: Direction) -> bool:
        column, row = column_and_row(cell)
        across, down = side.step
        line = rows[2 * row + 1 + down]
        if across:
            return _is_wall(line, pitch * (column + (across > 0)), 1, _UPRIGHT)
        return _is_wall(line, pitch * column + thickness, pitch - thickness, _LEVEL)

    return _squares_where(is_walled)


def is_underscored(lines: Sequence[Line]) -> bool:
    """Whether it is drawn in five lines, with each floor an underscore in the cell above it."""
    sides = takewhile(lambda line: line.text.lstrip().startswith("|"), lines[1:DRAWING_SIZE])
    return _ROOF.fullmatch(lines[0].text) is not None and len(list(sides)) == SIDE


def read_underscored(lines: Sequence[Line]) -> Squares:
    width = len(lines[1].text.strip())
    pitch, spare = divmod(width - 1, SIDE)
    for line in lines[1 : SIDE + 1]:
        if spare or pitch < 2 or len(line.text.strip()) != width:
            raise line.error("design.error.drawing_row", len(line.text.rstrip()) - 1)
    rows = ["_" * width, *(line.text.strip() for line in lines[1 : SIDE + 1])]

    def is_walled(cell: Cell, side: Direction) -> bool:
        column, row = column_and_row(cell)
        across, down = side.step
        if across:
            return rows[row + 1][pitch * (column + (across > 0))] in _UPRIGHT
        return rows[row + (down > 0)][pitch * column + pitch // 2] == "_"

    return _squares_where(is_walled)


def _squares_where(is_walled: Callable[[Cell, Direction], bool]) -> Squares:
    walls = (frozenset(side for side in DIRECTIONS if is_walled(cell, side)) for cell in CELLS)
    return "".join(COLOUR_BY_WALLS[each].letter for each in walls)


def draw(squares: Squares) -> list[str]:
    """For squares that agree with each other. The border may have gaps."""
    rows = [CELLS[start : start + SIDE] for start in CELLS[::SIDE]]
    lines = [_level_line(squares, rows[0], Direction.UP)]
    for row in rows:
        sides = [(row[0], Direction.LEFT), *((cell, Direction.RIGHT) for cell in row)]
        marks = ("|" if has_wall(squares, *side) else " " for side in sides)
        lines.append((" " * (_WIDE_CELL - 1)).join(marks).rstrip())
        lines.append(_level_line(squares, row, Direction.DOWN))
    return lines


def _level_line(squares: Squares, row: Sequence[Cell], side: Direction) -> str:
    marks = (("-" if has_wall(squares, cell, side) else " ") * (_WIDE_CELL - 1) for cell in row)
    return f"+{'+'.join(marks)}+"


def _aligned(line: Line, left: int, width: int) -> Line:
    """The line from the drawing's left edge. One of the full width may be indented as it likes."""
    text = line.text.expandtabs().rstrip()
    start = len(text) - width if len(text.lstrip()) == width else left
    if len(text) > start + width and text[start + width] != " ":
        raise line.error("design.error.drawing_line", start + width)
    return Line(line.number, text[start:].ljust(width), line.indent + start)


def _is_wall(line: Line, start: int, length: int, marks: frozenset[str]) -> bool:
    piece = line.text[start : start + length]
    if piece.isspace():
        return False
    # A wall may stop short of the corners, as in "+ - +".
    first = start + len(piece) - len(piece.lstrip())
    for index, mark in enumerate(piece.strip(), start=first):
        if mark not in marks:
            raise line.error("design.error.drawing_mark", index)
    return True
