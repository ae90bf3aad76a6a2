"""A sheet of notes as a picture. The coach's certain facts are drawn with the same marks."""

from collections.abc import Iterator, Sequence

from ..drawing import grids, symbols, theme
from ..drawing.shapes import Disc, Inks, Label, Line, Picture, Shape, Shapes, Tile, mix, placed
from ..rules.colours import Colour
from ..rules.grid import CELLS, EDGES, PAWN_START, PLAYER_START, Edge
from .notes import Counter, Grid, Mark, Sheet

PASSAGE = (110, 178, 116)
# With more possible cells than this, a counter is only a small sign in the corner of each.
FEW_CELLS = 4
_SWATCH_OUTLINE = (112, 122, 132)


def sheet_picture(sheet: Sheet, grid: Grid, inks: Inks, colours: Sequence[Colour] = ()) -> Picture:
    """With `colours`, each cell also carries its opening colour."""
    layers = (
        grids.floor(PLAYER_START if grid is Grid.OWN else PAWN_START, inks),
        tuple(grids.passage_line(edge, PASSAGE) for edge in sheet.edges_marked(Mark.OPEN)),
        *(doubtful_wall(edge, inks) for edge in sheet.edges_marked(Mark.WALL_OR_PAWN)),
        grids.walls(sheet.edges_marked(Mark.WALL), inks),
        *(
            placed(symbols.swatch(colour, inks.wall), grids.centre_of(cell), 0.6)
            for cell, colour in enumerate(colours)
            if cell not in sheet.you | sheet.pawn
        ),
        tuple(_counters(sheet, inks, colours)),
        tuple(_scattered_counters(sheet, inks)),
    )
    return grids.labelled(layers, inks.label, size=0.26)


def doubtful_wall(edge: Edge, inks: Inks) -> Shapes:
    """A broken wall with a small pawn in the gap."""
    x, y = grids.middle_of(edge)
    dashes = (
        Line(((x + (end_x - x) * 0.45, y + (end_y - y) * 0.45), (end_x, end_y)), 0.06, inks.wall)
        for end_x, end_y in grids.wall_line(edge, inks.wall).points
    )
    return *dashes, Disc((x, y), 0.17, inks.floor), *placed(symbols.pawn(inks.pawn), (x, y), 0.3)


def counter_token(counter: Counter, inks: Inks, *, doubtful: bool = False) -> Shapes:
    """One of several possible places is smaller and paler, and has a question mark."""
    token = grids.piece_token if counter is Counter.YOU else grids.pawn_token
    if not doubtful:
        return token(inks)
    ink = inks.piece if counter is Counter.YOU else inks.pawn
    pale = mix(ink, inks.floor, 0.3)
    small = placed(token(inks._replace(piece=pale, pawn=pale)), (-0.07, 0), 0.68)
    return *small, Label((0.25, -0.1), "?", 0.36, ink)


def table_signs(colour: Colour) -> tuple[Shapes, Shapes]:
    """A line of the wall table: the colour, and its walls."""
    pattern = symbols.wall_pattern(colour, theme.SCREEN_INKS.wall, (52, 62, 72))
    return symbols.swatch(colour, _SWATCH_OUTLINE), pattern


def mark_samples() -> dict[str, Shapes]:
    """A symbol for each mark, by its name in the legend."""
    inks, edge = theme.PAPER_INKS, EDGES[0]
    x, y = grids.middle_of(edge)
    on_edges = {
        "wall": (grids.wall_line(edge, inks.wall, 0.14),),
        "passage": (grids.passage_line(edge, PASSAGE),),
        "doubt": doubtful_wall(edge, inks),
    }
    samples = {
        name: placed(placed(each, (-x, -y)), (0, 0), 0.78) for name, each in on_edges.items()
    }
    samples["maybe"] = counter_token(Counter.YOU, inks, doubtful=True)
    return {name: (Tile((0, 0), 1, inks.floor, 0.14), *each) for name, each in samples.items()}


def _counters(sheet: Sheet, inks: Inks, colours: Sequence[Colour]) -> Iterator[Shape]:
    """Whatever shares a cell is drawn smaller, along its diagonal."""
    for cell in CELLS:
        tokens = [
            counter_token(counter, inks, doubtful=len(sheet.cells_of(counter)) > 1)
            for counter in Counter
            if cell in sheet.cells_of(counter) and len(sheet.cells_of(counter)) <= FEW_CELLS
        ]
        if tokens and colours:
            tokens.append(placed(symbols.swatch(colours[cell], inks.wall), (0, 0), 0.68))
        x, y = grids.centre_of(cell)
        for index, token in enumerate(tokens):
            shift = 0.4 * index / (len(tokens) - 1) - 0.2 if len(tokens) > 1 else 0
            yield from placed(token, (x + shift, y + shift), 0.7 if len(tokens) > 1 else 1)


def _scattered_counters(sheet: Sheet, inks: Inks) -> Iterator[Shape]:
    for counter, shift in zip(Counter, (-0.24, 0.24), strict=True):
        if len(cells := sheet.cells_of(counter)) > FEW_CELLS:
            for x, y in map(grids.centre_of, sorted(cells)):
                yield from placed(counter_token(counter, inks), (x + shift, y + shift), 0.34)
