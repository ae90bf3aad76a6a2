"""Both grids as far as they are known, in characters that any terminal has."""

from collections.abc import Iterator, Mapping, Sequence

from ...common.language import tr
from ...drawing.words import grouped_number
from ...game.coach.advice_words import percent_text
from ...rules.grid import (
    CELL_NAMES,
    CELLS,
    COLUMN_NAMES,
    EDGES,
    NEIGHBOURS,
    ROW_NAMES,
    SIDE,
    Cell,
    Direction,
    Edge,
    edge_between,
)
from ...solver.belief import Belief

_PIECE, _PAWN, _UNSURE = "@", "X", "?"
_CORNER, _UNKNOWN = "+", "·"
# By the chance of a wall. Any other chance is drawn as unknown.
_HORIZONTALS: dict[float, str] = {1: "---", 0: "   "}
_VERTICALS: dict[float, str] = {1: "|", 0: " "}
_GRID_WIDTH = 24

WallOdds = Mapping[Edge, float]


def both_grids(belief: Belief) -> Iterator[str]:
    """The own grid, the hidden one, and beside them what is known of the pieces there."""
    own_walls = {edge: float(edge not in belief.grid.maze.passages) for edge in EDGES}
    own = _grid(tr("game.own_grid"), own_walls, {belief.you: _PIECE, belief.pawn: _PAWN})
    odds = {_PIECE: belief.piece_odds(), _PAWN: belief.pawn_odds()}
    hidden = _grid(tr("game.hidden_grid"), belief.wall_odds(), _likeliest_marks(odds))
    notes = dict(enumerate(_notes(belief, odds), start=2))
    for index, (left, right) in enumerate(zip(own, hidden, strict=True)):
        yield f"{left:{_GRID_WIDTH}}{right:{_GRID_WIDTH}}{notes.get(index, '')}".rstrip()


def _notes(belief: Belief, odds: Mapping[str, Sequence[float]]) -> Iterator[str]:
    for mark, name in ((_PIECE, tr("game.your_piece")), (_PAWN, tr("game.pawn"))):
        yield f"{mark} {name}"
        cells = [cell for cell in _likeliest_first(odds[mark])[:2] if odds[mark][cell]]
        yield "  " + ", ".join(f"{CELL_NAMES[c]} {percent_text(odds[mark][c])}" for c in cells)
    yield f"{_UNSURE} {tr('assist.legend.unsure')}"
    yield f"{_UNKNOWN} {tr('assist.legend.unknown')}"
    yield ""
    yield tr("assist.candidates", count=belief.candidates, number=grouped_number(belief.candidates))


def _likeliest_first(odds: Sequence[float]) -> list[Cell]:
    return sorted(CELLS, key=lambda cell: -odds[cell])


def _likeliest_marks(odds: Mapping[str, Sequence[float]]) -> dict[Cell, str]:
    marks: dict[Cell, str] = {}
    for mark, by_cell in odds.items():
        cell = _likeliest_first(by_cell)[0]
        # Both may be likeliest on one cell, though in different mazes.
        sharing = marks.get(cell, "").removesuffix(_UNSURE)
        marks[cell] = sharing + mark + ("" if by_cell[cell] == 1 else _UNSURE)
    return marks


def _grid(title: str, walls: WallOdds, marks: Mapping[Cell, str]) -> list[str]:
    lines = [f"  {title}", "    " + "   ".join(COLUMN_NAMES)]
    lines.append(_horizontal_line(walls, CELLS[:SIDE], Direction.UP))
    for row, name in enumerate(ROW_NAMES):
        cells = CELLS[row * SIDE : (row + 1) * SIDE]
        line = f"{name} {_VERTICALS[1]}"
        for cell in cells:
            vertical = _VERTICALS.get(_wall_odds(walls, cell, Direction.RIGHT), _UNKNOWN)
            line += f"{marks.get(cell, ''):2}".rjust(3) + vertical
        lines += [line, _horizontal_line(walls, cells, Direction.DOWN)]
    return lines


def _horizontal_line(walls: WallOdds, cells: Sequence[Cell], side: Direction) -> str:
    lines = (_HORIZONTALS.get(_wall_odds(walls, cell, side), f" {_UNKNOWN} ") for cell in cells)
    return f"  {_CORNER}{_CORNER.join(lines)}{_CORNER}"


def _wall_odds(walls: WallOdds, cell: Cell, side: Direction) -> float:
    other = NEIGHBOURS[cell][side]
    return 1 if other is None else walls[edge_between(cell, other)]
