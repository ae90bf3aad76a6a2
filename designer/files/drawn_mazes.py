"""A maze drawn in ASCII or box characters, at any width of cell."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import takewhile

from ...rules.colours import COLOUR_BY_WALLS
from ...rules.formats.maze_text import DRAWING_SIZE
from ...rules.grid import CELLS, DIRECTIONS, EDGES, SIDE, Cell, Direction, Edge, column_and_row
from ..squares import Squares, has_wall, sides_of
from .written_mazes import Line

_BLOCKS = "#█▓▒░■"
_LEVEL = frozenset("-_=–—─━═╴╶" + _BLOCKS)
_UPRIGHT = frozenset("|!¦│┃║╵╷" + _BLOCKS)
_MARKS = rf"\-_=–—|!¦+*.·•o\u2500-\u257f{_BLOCKS}"
_TOP_LINE = re.compile(rf"\s*[{_MARKS}][{_MARKS}\s]{{{DRAWING_SIZE - 1},200}}")
_ROOF = re.compile(r"[ .]{0,99}_[_ .]{3,200}")
_LONG_DASH = re.compile(r"(?<=\+)-?[–—]-?(?=\+)")
_FOG = "?"
_WIDE_CELL = 3


def is_top_line(text: str) -> bool:
    return _TOP_LINE.fullmatch(text) is not None


def is_blocks(text: str) -> bool:
    """Whether a line that begins with # is part of a drawing, and not a comment."""
    marks = text.strip()
    return marks.count("#") > 1 and len(marks) >= DRAWING_SIZE and not re.search(r"\w\w", marks)


def read_drawn(lines: Sequence[Line]) -> tuple[Squares, frozenset[Edge]]:
    """The squares, and the edges in fog. Corners and the insides of cells may hold anything."""
    lines = _with_dashes_restored(lines[:DRAWING_SIZE])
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
    rows = [_aligned(line, left, width) for line in lines]
    for row in rows[1::2]:
        # Where runs of spaces have been squeezed, the right border has moved into a cell.
        last = len(row.text.rstrip()) - 1
        if last < width - thickness and last % pitch >= thickness and row.text[last] in "|│":
            raise row.error("design.error.drawing_mark", last)

    def mark(cell: Cell, side: Direction) -> str:
        column, row = column_and_row(cell)
        across, down = side.step
        line = rows[2 * row + 1 + down]
        if across:
            return _mark(line, pitch * (column + (across > 0)), 1, _UPRIGHT)
        return _mark(line, pitch * column + thickness, pitch - thickness, _LEVEL)

    fog = frozenset(edge for edge in EDGES if _FOG in mark(*sides_of(edge)[0]))
    return _squares_where(lambda cell, side: bool(mark(cell, side))), fog


def _with_dashes_restored(lines: Sequence[Line]) -> Sequence[Line]:
    """A word processor turns `--` and `---` into one long dash, which narrows the line."""
    pitch = (max(len(line.text.strip()) for line in lines[1::2] or lines) - 1) // SIDE
    if pitch * SIDE + 1 <= len(lines[0].text.strip()):
        return lines
    wall = "-" * (pitch - 1)
    return [line._replace(text=_LONG_DASH.sub(wall, line.text)) for line in lines]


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


def draw(squares: Squares, fog: Collection[Edge] = ()) -> list[str]:
    """For squares that agree with each other. The border may have gaps."""
    in_fog = {side for edge in fog for side in sides_of(edge)}

    def mark(cell: Cell, side: Direction) -> str:
        wall = "|" if side.step[0] else "-" * _WIDE_CELL
        if (cell, side) in in_fog:
            return _FOG.center(len(wall))
        return wall if has_wall(squares, cell, side) else " " * len(wall)

    rows = [CELLS[start : start + SIDE] for start in CELLS[::SIDE]]
    lines = [f"+{'+'.join(mark(cell, Direction.UP) for cell in rows[0])}+"]
    for row in rows:
        marks = [mark(row[0], Direction.LEFT), *(mark(cell, Direction.RIGHT) for cell in row)]
        lines.append((" " * _WIDE_CELL).join(marks).rstrip())
        lines.append(f"+{'+'.join(mark(cell, Direction.DOWN) for cell in row)}+")
    return lines


def _aligned(line: Line, left: int, width: int) -> Line:
    """The line from the drawing's left edge. One of the full width may be indented as it likes."""
    text = line.text.expandtabs().rstrip()
    start = len(text) - width if len(text.lstrip()) == width else left
    # A remark may follow the drawing, but more walls may not.
    beyond = text[start + width :]
    if beyond and (beyond[0] != " " or _UPRIGHT.union(_LEVEL, "+ ").issuperset(beyond)):
        raise line.error("design.error.drawing_line", start + width)
    return Line(line.number, text[start:].ljust(width), line.indent + start)


def _mark(line: Line, start: int, length: int, marks: frozenset[str]) -> str:
    """What stands in a wall's place: nothing, a wall, or fog."""
    piece = line.text[start : start + length]
    # A wall may stop short of the corners, as in "+ - +".
    first = start + len(piece) - len(piece.lstrip())
    for index, mark in enumerate(piece.strip(), start=first):
        if mark not in marks and mark != _FOG:
            raise line.error("design.error.drawing_mark", index)
    return piece.strip()
