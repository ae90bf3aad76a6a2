"""The worksheet's three grids. Every wall and piece is drawn here, for the script to show or move.

Buttons lie over the drawings, each placed by `--x` and `--y`, in cells from the top left corner.
"""

from collections.abc import Iterable, Iterator

from ...common.language import tr
from ...drawing import grids
from ...drawing.shapes import Point, Shape, Shapes, Tile
from ...drawing.svg import SCALE, picture_svg, shapes_svg
from ...rules.grid import CELL_NAMES, CELLS, EDGES, PAWN_START, PLAYER_START, edge_name
from .markup import Markup, tag

_CLASH = (215, 25, 25)
_PASSAGE = (20, 135, 70)


def colour_board(inks: grids.Inks) -> Markup:
    floor = tuple(Tile(grids.centre_of(cell), 0.95, inks.floor, 0.05) for cell in CELLS)
    squares = _cell_buttons(tr("page.colours.squares"), id="squares")
    return _board("colour-board", _drawing(floor, inks, _walls(inks)), squares)


def own_board(inks: grids.Inks) -> Markup:
    drawing = _drawing(grids.floor(PLAYER_START, inks), inks, [*_walls(inks), *_pieces(inks)])
    return _board("own-board", drawing)


def hidden_board(inks: grids.Inks) -> Markup:
    passages = (
        _part([grids.passage_line(edge, _PASSAGE)], data_passage=edge_name(edge)) for edge in EDGES
    )
    parts = [*passages, *_walls(inks), *_pieces(inks)]
    in_reading_order = sorted(EDGES, key=lambda edge: grids.middle_of(edge)[::-1])
    edges = (_spot(edge_name(edge), grids.middle_of(edge)) for edge in in_reading_order)
    return _board(
        "hidden-board",
        _drawing(grids.floor(PAWN_START, inks), inks, parts),
        _spots(edges, tr("page.hidden.edges"), id="edges"),
        _cell_buttons(tr("page.hidden.cells"), id="counter-cells"),
    )


def _board(name: str, *layers: Markup) -> Markup:
    sizes = f"--margin:{grids.LABEL_ROOM};--side:{grids.PICTURE_SIDE};--unit:{SCALE}px"
    return tag("div", *layers, id=name, class_="board", style=sizes)


def _drawing(floor: Shapes, inks: grids.Inks, parts: Iterable[Markup]) -> Markup:
    picture = grids.labelled([floor, grids.walls((), inks)], inks.label)
    return Markup(picture_svg(picture, overlay="".join(parts)))


def _walls(inks: grids.Inks) -> Iterator[Markup]:
    for edge in EDGES:
        yield _part([grids.wall_line(edge, inks.wall)], data_wall=edge_name(edge))
        yield _part([grids.wall_line(edge, _CLASH)], data_clash=edge_name(edge))


def _pieces(inks: grids.Inks) -> Iterator[Markup]:
    yield _part(grids.piece_token(inks), data_piece="you")
    yield _part(grids.pawn_token(inks), data_piece="pawn")


def _part(shapes: Iterable[Shape], **attributes: str) -> Markup:
    return tag("g", Markup(shapes_svg(shapes)), **attributes)


def _cell_buttons(label: str, **attributes: str) -> Markup:
    buttons = (_spot(CELL_NAMES[cell], grids.centre_of(cell)) for cell in CELLS)
    return _spots(buttons, label, **attributes)


def _spots(buttons: Iterable[Markup], label: str, **attributes: str) -> Markup:
    return tag("div", *buttons, class_="spots", role="toolbar", aria_label=label, **attributes)


def _spot(value: str, at: Point) -> Markup:
    return tag("button", type="button", value=value, style=f"--x:{at[0]};--y:{at[1]}")
