"""The true map with everyone's paths, for when the game is over."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ....common.language import tr
from ....drawing.shapes import (
    WHITE,
    Disc,
    Label,
    Line,
    Picture,
    Point,
    Polygon,
    Shape,
    Shapes,
    Tile,
    lettering_on,
    placed,
)
from ....drawing.symbols import cross
from ....rules.colours import Rgb
from ..master.announcements import Code
from ..master.grid import Cell, Direction, Edge, inside_cells, is_inside
from ..master.rules import Match, State
from ..narrator.narration import Seat, about

PAPER: Rgb = (244, 240, 230)

# Okabe and Ito's colours, which stay apart for colour-blind eyes.
_INKS: Sequence[Rgb] = (
    (0, 114, 178),
    (213, 94, 0),
    (0, 158, 115),
    (204, 121, 167),
    (86, 180, 233),
    (230, 159, 0),
)
_STONE: Rgb = (45, 42, 40)
_GREY: Rgb = (196, 192, 184)
_GOLD: Rgb = (250, 205, 70)
_WOOD: Rgb = (222, 200, 165)
_LANES = 0.42
_LEGEND_ROW = 0.42
_NARROWEST = 7


def paths_picture(match: Match, seats: Sequence[Seat]) -> Picture:
    """A cell is one unit, with its centre on its coordinates."""
    state, size = match.state, match.state.maze.size
    scale = max(1, (size + 2) / _NARROWEST)
    width, middle = _NARROWEST * scale, (size - 1) / 2
    shapes = [*_floor(state), *_walls(state), *_paths(match)]
    legend = _legend(seats)
    shapes += placed(legend, (middle, size + 0.6 + 0.2 * scale), scale)
    shapes.append(
        Label((middle, -1.5 - 0.25 * scale), result_words(state, seats), 0.3 * scale, _STONE)
    )
    top, rows = -1.5 - 0.7 * scale, (len(seats) + 2) // 3 + 2
    height = size + 0.6 + (0.3 + rows * _LEGEND_ROW) * scale - top
    return Picture(tuple(shapes), middle - width / 2, top, width, height)


def result_words(state: State, seats: Sequence[Seat]) -> str:
    if state.winner is None:
        return tr("labyrinth.result.draw", number=state.round)
    return about(seats[state.winner], "labyrinth.result.won", number=state.round)


def _floor(state: State) -> Iterator[Shape]:
    maze = state.maze
    middle = (maze.size - 1) / 2
    yield Tile((middle, middle), maze.size, _GREY)
    yield from (Tile(cell, 0.985, WHITE) for cell in inside_cells(maze.size))
    features = (("pillar", maze.pillars), ("arsenal", maze.arsenals), ("treasure", {maze.treasure}))
    for kind, cells in features:
        for cell in sorted(cells):
            yield from placed(_SYMBOLS[kind], cell)


def _walls(state: State) -> Iterator[Shape]:
    span = range(-1, state.maze.size)
    sides = (Direction.RIGHT, Direction.DOWN)
    for edge in (Edge(x, y, side) for x in span for y in span for side in sides):
        if state.maze.has_wall((edge.x, edge.y), edge.side):
            is_inner = all(is_inside(cell, state.maze.size) for cell in edge.cells)
            corner = (edge.x + 0.5, edge.y + 0.5)
            far = (corner[0] - (edge.side is Direction.DOWN), corner[1] - (edge.side is sides[0]))
            yield from _wall(corner, far, 0.07 if is_inner else 0.11, edge in state.broken)


def _wall(one: Point, other: Point, width: float, is_broken: bool) -> Shapes:
    if not is_broken:
        return (Line((one, other), width, _STONE),)
    rubble = (Disc(_between(one, other, n / 6), 0.025, _STONE) for n in range(1, 6))
    return (*rubble, Disc(one, width / 2, _STONE), Disc(other, width / 2, _STONE))


def lives(match: Match) -> list[list[list[Cell]]]:
    """By player, the cells of each life. The last is empty for one who has not come back."""
    states = match.states()
    found = [[[entrant.start]] for entrant in match.state.maze.entrants]
    for exchange, state in zip(match.exchanges, states[1:], strict=True):
        for code, player, _ in exchange.announcements:
            cell = state.pieces[player].at
            if code is Code.KILLED:
                found[player].append([])
            elif code in (Code.MOVED, Code.BODY) and cell:
                found[player][-1].append(cell)
    return found


def _paths(match: Match) -> Shapes:
    """Each player keeps to a lane of their own, so that no path hides another."""
    arrows: list[Shape] = []
    marks: list[Shape] = []
    everyone = lives(match)
    for player, own in enumerate(everyone):
        ink, lane = _INKS[player], _LANES * ((player + 0.5) / len(everyone) - 0.5)
        walks = [[(x + lane, y + lane) for x, y in life] for life in own]
        for start, end in dict.fromkeys(step for walk in walks for step in pairwise(walk)):
            arrows += _arrow(start, end, ink)
        for ended, begun in pairwise(walks):
            marks += placed(cross(ink), ended[-1], 0.3)
            marks += placed(_ring(ink), begun[0], 0.3) if begun else ()
        marks += [Tile(walks[-1][-1], 0.17, ink)] if walks[-1] else []
        marks += placed(_counter(player), walks[0][0], 0.32)
    return (*arrows, *marks)


def _arrow(start: Point, end: Point, ink: Rgb) -> Shapes:
    (x, y), across, down = _between(start, end, 0.62), end[0] - start[0], end[1] - start[1]
    barbs = ((x - 0.07 * down, y - 0.07 * across), (x + 0.07 * down, y + 0.07 * across))
    return Line((start, end), 0.04, ink), Polygon((*barbs, _between(start, end, 0.77)), ink)


def _legend(seats: Sequence[Seat]) -> Shapes:
    players = [(_counter(player), seat.shown) for player, seat in enumerate(seats)]
    keys = [(symbol, tr(f"labyrinth.picture.{kind}")) for kind, symbol in _SYMBOLS.items()]
    rows = [items[n : n + 3] for items in (players, keys) for n in range(0, len(items), 3)]
    shapes: list[Shape] = []
    for y, row in enumerate(rows):
        for x, (symbol, text) in enumerate(row):
            left, level = 2.1 * (x - len(row) / 2) + 0.25, y * _LEGEND_ROW
            size = min(0.2, 2.8 / len(text))
            shapes += placed(symbol, (left, level), 0.32)
            shapes.append(Label((left + 0.25 + len(text) * size * 0.25, level), text, size, _STONE))
    return tuple(shapes)


def _counter(player: int) -> Shapes:
    ink = _INKS[player]
    return Disc((0, 0), 0.5, ink), Label((0, 0), str(player + 1), 0.75, lettering_on(ink))


def _ring(ink: Rgb) -> Shapes:
    return Disc((0, 0), 0.42, ink), Disc((0, 0), 0.25, WHITE)


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


_SYMBOLS: dict[str, Shapes] = {
    "treasure": (Polygon(((0, -0.44), (0.44, 0), (0, 0.44), (-0.44, 0)), _GOLD),),
    "pillar": (Disc((0, 0), 0.38, _GREY),),
    "arsenal": (Tile((0, 0), 0.72, _WOOD, 0.06),),
    "death": cross(_STONE),
    "return": _ring(_STONE),
    "end": (Tile((0, 0), 0.55, _STONE),),
}
