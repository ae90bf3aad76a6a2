"""A layout as one picture: its squares, its walls, or both."""

from collections.abc import Sequence

from ...common.errors import one_line, shortened
from ...common.language import tr
from ...drawing import grids
from ...drawing.shapes import BLACK, Label, Picture, Shape, placed
from ...manual.edition import Edition
from ...manual.figures import Illustrator
from ...rules.grid import SIDE
from ...rules.rule_seeds import WallTable
from ...rules.turns import Positions
from ..layouts import Design

GREY = (84, 84, 84)

_MARGIN = 0.45
_PITCH = grids.PICTURE_SIDE + _MARGIN
_CAPTION_ROOM, _HEADLINE_ROOM, _FOOT_ROOM = 0.55, 0.85, 0.5
_LETTER_WIDTH = 0.62  # enough for the wide letters of Russian, as a share of the size
_LONGEST_LINE = 90

# A labelled grid, and the words above it.
Panel = tuple[Picture, str]


def layout_picture(design: Design, view: str, table: WallTable, footnote: str) -> Picture:
    layout, draw, start = design.playable(), Illustrator(Edition(table)), Positions()
    own, hidden = tr("game.own_grid"), tr("game.hidden_grid")
    squares = [(draw.colours(layout.own), own), (draw.colours(layout.hidden), hidden)]
    walls = [
        (draw.own_grid(layout.own, start), own),
        (draw.hidden_grid(layout.hidden, start), hidden),
    ]
    both = [squares, [(picture, "") for picture, _ in walls]]
    module = [[(draw.colours(layout.own), "")]]
    rows = {"squares": [squares], "walls": [walls], "both": both, "module": module}[view]
    headline = " · ".join(filter(None, map(one_line, (design.title, design.author))))
    return sheet(rows, headline, footnote)


def sheet(rows: Sequence[Sequence[Panel]], headline: str, footnote: str) -> Picture:
    """Rows of grids. Lines of text shrink to fit."""
    width = len(rows[0]) * _PITCH + _MARGIN
    shapes: list[Shape] = []
    top = _MARGIN
    if headline:
        shapes.append(_fitted(headline, width, top + 0.3, size=0.55))
        top += _HEADLINE_ROOM
    for row in rows:
        top += _CAPTION_ROOM * any(caption for _, caption in row)
        for place, (picture, caption) in enumerate(row):
            left = _MARGIN + place * _PITCH + grids.LABEL_ROOM
            shapes += placed(picture.shapes, (left, top + grids.LABEL_ROOM))
            if caption:
                shapes.append(Label((left + SIDE / 2, top - 0.3), caption, 0.34, BLACK))
        top += grids.PICTURE_SIDE + _MARGIN / 2
    shapes.append(_fitted(footnote, width, top + 0.3, size=0.32)._replace(colour=GREY))
    return Picture(tuple(shapes), 0, 0, width, top + _FOOT_ROOM + _MARGIN)


def _fitted(text: str, width: float, y: float, *, size: float) -> Label:
    text = shortened(text, _LONGEST_LINE)
    largest = (width - 2 * _MARGIN) / (_LETTER_WIDTH * max(1, len(text)))
    return Label((width / 2, y), text, min(size, largest), BLACK)
