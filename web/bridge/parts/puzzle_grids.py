"""A puzzle's two grids, to look at and to listen to."""

from collections.abc import Iterator
from itertools import zip_longest

from ....common.language import tr
from ....drawing import grids
from ....drawing.digs import dig_sign
from ....drawing.rings import proved_rings
from ....drawing.shapes import placed
from ....drawing.words import colour_name
from ....game.notes import Counter, Grid, Mark
from ....game.puzzles.pictures import DIG_SIZE, Moment
from ....rules.grid import CELL_NAMES, EDGES, Cell, Edge, edge_name
from .grid import SPOTS, GridSpot, GridToken, GridView, counter_name, grid_spots, listed, maze_words


def puzzle_grid(moment: Moment, grid: Grid, *, has_spots: bool) -> GridView:
    overlay = proved_rings(moment.lit_cells(grid))
    if dig := moment.dig(grid):
        overlay += placed(dig_sign(dig, hidden=grid is Grid.HIDDEN), dig.place, DIG_SIZE)
    return GridView(
        tr(f"game.{grid}_grid"),
        moment.picture(grid),
        " ".join(filter(None, _description(moment, grid))),
        _tokens(moment, grid),
        overlay,
        _spots(moment, grid) if has_spots else (),
    )


def _tokens(moment: Moment, grid: Grid) -> tuple[GridToken, ...]:
    """The piece's and the pawn's take turns, so that each slides from a place of its own."""
    sides = []
    for counter in Counter:
        cells = moment.board.cells_of(grid, counter)
        shapes = moment.token(grid, counter, is_sure=len(cells) == 1)
        sides.append(
            [GridToken(shapes, grids.centre_of(c), counter is Counter.PAWN) for c in cells]
        )
    unseen = [side[-1]._replace(shapes=()) for side in sides]
    return tuple(
        token or spare
        for pair in zip_longest(*sides)
        for token, spare in zip(pair, unseen, strict=True)
    )


def _description(moment: Moment, grid: Grid) -> Iterator[str]:
    board = moment.board
    pieces = (board.cells_of(grid, counter) for counter in Counter)
    if grid is Grid.OWN:
        yield maze_words(() if moment.as_colours else moment.puzzle.own.inner_walls, *pieces)
        return
    yield maze_words(sorted(board.walls), *pieces)
    if len(board.walls | board.passages) < len(EDGES):
        yield listed(tr("web_bomb.mark.open"), map(edge_name, sorted(board.passages)))
        yield tr("web_puzzle.rest_in_fog")
    yield listed(tr("web_puzzle.grave"), (CELL_NAMES[cell] for cell in sorted(board.graves)))


def _spots(moment: Moment, grid: Grid) -> tuple[GridSpot, ...]:
    def describe(place: Cell | Edge) -> Iterator[str]:
        return (
            _on_edge(moment, grid, place)
            if isinstance(place, tuple)
            else _on_cell(moment, grid, place)
        )

    spots = grid_spots(describe)
    if moment.puzzle.ask is None:
        return spots
    # A deduction has no keypad, so its cells are the sixteen squares and go by their bare names.
    return tuple(
        spot._replace(words=", ".join((CELL_NAMES[place], *describe(place))))
        if isinstance(place, int)
        else spot
        for place, spot in zip(SPOTS, spots, strict=True)
    )


def _on_edge(moment: Moment, grid: Grid, edge: Edge) -> Iterator[str]:
    board, mark = moment.board, moment.pencil.mark_on(edge)
    if grid is Grid.HIDDEN and edge in board.walls | board.passages:
        yield tr("web_bomb.mark.wall" if edge in board.walls else "web_bomb.mark.open")
    elif mark is not Mark.UNKNOWN:
        yield tr("web_puzzle.pencilled", mark=tr(f"web_bomb.mark.{mark.name.lower()}"))
    else:
        yield tr("web_puzzle.in_fog" if grid is Grid.HIDDEN else "web_bomb.mark.unknown")


def _on_cell(moment: Moment, grid: Grid, cell: Cell) -> Iterator[str]:
    if grid is Grid.OWN:
        yield colour_name(moment.puzzle.own.colours[cell])
    elif cell in moment.board.graves:
        yield tr("web_puzzle.grave")
    for counter in Counter:
        if cell in (cells := moment.board.cells_of(grid, counter)):
            yield counter_name(counter, doubtful=len(cells) > 1)
        if cell in moment.pencil.cells_of(counter):
            yield tr("web_puzzle.pencilled", mark=counter_name(counter, doubtful=False))
    if cell == moment.chosen:
        yield tr("web_puzzle.chosen")
