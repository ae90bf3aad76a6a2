"""The true map, for when the game is over: with everyone's paths, and as an animation."""

from collections.abc import Iterator, Sequence, Set
from itertools import pairwise

from ....common.language import tr
from ....drawing.shapes import (
    WHITE,
    Label,
    Line,
    Picture,
    Point,
    Polygon,
    Shape,
    Shapes,
    Tile,
    mix,
    placed,
)
from ....drawing.symbols import cross
from ....rules.colours import Rgb
from ...panels import Frame, Sprite
from ..master.announcements import Code, Condition, Exchange
from ..master.grid import (
    DIRECTIONS,
    Cell,
    Direction,
    Edge,
    beside,
    edge_of,
    inside_cells,
    is_inside,
)
from ..master.rules import Match, State
from ..narrator.narration import Seat, about
from . import symbols
from .symbols import GOLD, INKS, RED, STONE, between, ends_of

_LANES = 0.42
_LEGEND_ROW = 0.42
_NARROWEST = 7
_LEGEND: dict[str, Shapes] = {
    "treasure": symbols.TREASURE,
    "pillar": symbols.PILLAR,
    "arsenal": symbols.ARSENAL,
    "death": cross(STONE),
    "return": symbols.ring(STONE),
    "end": (Tile((0, 0), 0.55, STONE),),
}
_STEPS_SHOWN = 9
_START_MS = 1200
# An order's frame lasts as long as the weightiest thing that it led to.
_PAUSES_MS = {
    **dict.fromkeys([Code.WALL, Code.EDGE], 280),
    Code.MOVED: 450,
    **dict.fromkeys([Code.SHOT, Code.THROWN, Code.BLAST, Code.PILLAR, Code.RESIGNED], 800),
    **dict.fromkeys([Code.TREASURE, Code.KILLED, Code.OUTSIDE], 1400),
}


def paths_picture(match: Match, seats: Sequence[Seat]) -> Picture:
    """A cell is one unit, with its centre on its coordinates."""
    state, size = match.state, match.state.maze.size
    scale = max(1, (size + 2) / _NARROWEST)
    width, middle = _NARROWEST * scale, (size - 1) / 2
    shapes = [*_floor(state), *placed(symbols.TREASURE, state.maze.treasure, 0.8)]
    shapes += (*_walls(state), *_paths(match))
    legend = _legend(seats)
    shapes += placed(legend, (middle, size + 0.6 + 0.2 * scale), scale)
    shapes.append(
        Label((middle, -1.5 - 0.25 * scale), result_words(state, seats), 0.3 * scale, STONE)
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
    yield Tile((middle, middle), maze.size, symbols.GREY)
    yield from (Tile(cell, 0.985, WHITE) for cell in inside_cells(maze.size))
    for symbol, cells in ((symbols.PILLAR, maze.pillars), (symbols.ARSENAL, maze.arsenals)):
        for cell in sorted(cells):
            yield from placed(symbol, cell)


def _walls(state: State, skipped: Set[Edge] = frozenset()) -> Iterator[Shape]:
    span = range(-1, state.maze.size)
    sides = (Direction.RIGHT, Direction.DOWN)
    for edge in (Edge(x, y, side) for x in span for y in span for side in sides):
        if state.maze.has_wall((edge.x, edge.y), edge.side) and edge not in skipped:
            yield from _wall(state, edge)


def _wall(state: State, edge: Edge) -> Shapes:
    if edge in state.broken:
        return symbols.rubble(edge)
    is_inner = all(is_inside(cell, state.maze.size) for cell in edge.cells)
    return (Line(ends_of(edge), symbols.INNER_WALL if is_inner else symbols.OUTER_WALL, STONE),)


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
        ink, lane = INKS[player], _lane(player, len(everyone))
        walks = [[(x + lane, y + lane) for x, y in life] for life in own]
        for start, end in dict.fromkeys(step for walk in walks for step in pairwise(walk)):
            arrows += _arrow(start, end, ink)
        for ended, begun in pairwise(walks):
            marks += placed(cross(ink), ended[-1], 0.3)
            marks += placed(symbols.ring(ink), begun[0], 0.3) if begun else ()
        marks += [Tile(walks[-1][-1], 0.17, ink)] if walks[-1] else []
        marks += placed(symbols.counter(player), walks[0][0], 0.32)
    return (*arrows, *marks)


def _arrow(start: Point, end: Point, ink: Rgb) -> Shapes:
    (x, y), across, down = between(start, end, 0.62), end[0] - start[0], end[1] - start[1]
    barbs = ((x - 0.07 * down, y - 0.07 * across), (x + 0.07 * down, y + 0.07 * across))
    return Line((start, end), 0.04, ink), Polygon((*barbs, between(start, end, 0.77)), ink)


def _legend(seats: Sequence[Seat]) -> Shapes:
    players = [(symbols.counter(player), seat.shown) for player, seat in enumerate(seats)]
    keys = [(symbol, tr(f"labyrinth.picture.{kind}")) for kind, symbol in _LEGEND.items()]
    rows = [items[n : n + 3] for items in (players, keys) for n in range(0, len(items), 3)]
    shapes: list[Shape] = []
    for y, row in enumerate(rows):
        for x, (symbol, text) in enumerate(row):
            left, level = 2.1 * (x - len(row) / 2) + 0.25, y * _LEGEND_ROW
            size = min(0.2, 2.8 / len(text))
            shapes += placed(symbol, (left, level), 0.32)
            shapes.append(Label((left + 0.25 + len(text) * size * 0.25, level), text, size, STONE))
    return tuple(shapes)


def replay_frames(match: Match, captions: Sequence[str]) -> tuple[Picture, tuple[Frame, ...]]:
    """The map, and a frame for the start and for each order, captioned in that order."""
    last, size = match.state, match.state.maze.size
    shapes = (*_floor(last), *_walls(last, skipped=last.broken))
    backdrop = Picture(shapes, -1.5, -1.5, size + 2, size + 2)
    states = match.states()
    deaths = [0] * len(last.pieces)
    walks: list[list[Cell]] = [[] for _ in deaths]
    frames: list[Frame] = []
    for number, (state, caption) in enumerate(zip(states, captions, strict=True)):
        effect: Shapes = ()
        pause = _START_MS
        if number:
            exchange = match.exchanges[number - 1]
            effect = tuple(_effect(states[number - 1], exchange))
            pause = max((_PAUSES_MS.get(each.code, 0) for each in exchange.outcome), default=0)
            for victim in (each.player for each in exchange.outcome if each.code is Code.KILLED):
                deaths[victim] += 1
                walks[victim] = []
        for walk, piece in zip(walks, state.pieces, strict=True):
            walk += [piece.at] if piece.at and [piece.at] != walk[-1:] else []
        walls = (shape for edge in sorted(last.broken) for shape in _wall(state, edge))
        overlay = (*walls, *_recent_steps(walks), *effect)
        frames.append(Frame(caption, pause, overlay, tuple(_sprites(state, deaths))))
    return backdrop, tuple(frames)


def _recent_steps(walks: Sequence[list[Cell]]) -> Iterator[Shape]:
    for player, walk in enumerate(walks):
        lane = _lane(player, len(walks))
        points = tuple((x + lane, y + lane) for x, y in walk[-_STEPS_SHOWN:])
        if len(points) > 1:
            yield Line(points, 0.05, mix(INKS[player], WHITE, 0.45))


def _effect(before: State, exchange: Exchange) -> Iterator[Shape]:
    """The wall that was met or the weapon that was used, and a cross on each victim."""
    here, way = before.pieces[exchange.player].at, exchange.order.direction
    codes, ink = [each.code for each in exchange.outcome], INKS[exchange.player]
    victims = [before.pieces[e.player].at for e in exchange.outcome if e.code is Code.KILLED]
    if here is None:
        return
    if way and (Code.WALL in codes or Code.EDGE in codes):
        yield Line(ends_of(edge_of(here, way)), 0.18, ink)
    elif way and Code.BLAST in codes:
        at = between(here, beside(here, way), 0.5)
        yield from placed((*symbols.burst(RED), *placed(symbols.burst(GOLD), (0, 0), 0.6)), at)
    elif way and Code.SHOT in codes:
        *_, farthest = before.maze.line_of_fire(here, way, before.broken)
        end = victims[0] if victims else between(farthest, beside(farthest, way), 0.45)
        yield Line((here, end or here), 0.08, RED)
    elif Code.THROWN in codes:
        for side in DIRECTIONS:
            reach = 0.45 if before.maze.has_wall(here, side, before.broken) else 1
            yield Line((here, between(here, beside(here, side), reach)), 0.06, RED)
    for cell in filter(None, victims):
        yield from placed(cross(RED), cell, 0.8)


def _sprites(state: State, deaths: Sequence[int]) -> Iterator[Sprite]:
    """Each life is a sprite of its own, so that a body appears and does not glide."""
    side = 0.7 if state.carrier is None else 1
    yield Sprite("treasure", symbols.TREASURE, state.treasure_cell, side)
    for cell in sorted({piece.at for piece in state.pieces if piece.at}):
        sharing = (player for player, piece in enumerate(state.pieces) if piece.at == cell)
        for player, point, size in symbols.spread_out(sharing, cell):
            is_body = state.pieces[player].condition is Condition.BODY
            shapes = symbols.ring(INKS[player]) if is_body else symbols.counter(player)
            yield Sprite(f"{player} {deaths[player]}", shapes, point, size)


def _lane(player: int, players: int) -> float:
    return _LANES * ((player + 0.5) / players - 0.5)
