"""A layout as one picture: its squares, its walls, or both."""

from collections.abc import Sequence

from ...common.errors import shortened
from ...common.language import tr
from ...drawing import grids
from ...drawing.shapes import BLACK, Label, Picture, Shape, placed
from ...manual.edition import Edition
from ...manual.figures import Illustrator
from ...rules.grid import SIDE
from ...rules.rule_seeds import WallTable
from ...rules.turns import Positions
from ..layouts import Design
from .lettering import GREY
from .qr_codes import QUIET_ZONE, qr_picture

_MARGIN = 0.45
_PITCH = grids.PICTURE_SIDE + _MARGIN
_CAPTION_ROOM, _HEADLINE_ROOM, _FOOT_ROOM = 0.55, 0.85, 0.5
_LETTER_WIDTH = 0.62  # enough for the wide letters of Russian, as a share of the size
_LONGEST_LINE = 90
_GROUPS_A_LINE = 4
_QR_DOT = 1 / 16  # in cells: a whole number of a PNG's pixels

# A labelled grid, and the words above it.
Panel = tuple[Picture, str]


def layout_picture(
    design: Design, view: str, table: WallTable, headline: str, code: str, summary: str
) -> Picture:
    """Every view but `module` shows the hidden maze, a puzzle's with no fog."""
    layout, draw = design.playable(), Illustrator(Edition(table))
    start = design.puzzle.start if design.puzzle else Positions()
    own, hidden = tr("game.own_grid"), tr("game.hidden_grid")
    squares = [(draw.colours(layout.own), own), (draw.colours(layout.hidden), hidden)]
    walls = [
        (draw.own_grid(layout.own, start), own),
        (draw.hidden_grid(layout.hidden, start), hidden),
    ]
    both = [squares, [(picture, "") for picture, _ in walls]]
    module = [[(draw.colours(layout.own), "")]]
    rows = {"squares": [squares], "walls": [walls], "both": both, "module": module}[view]
    # A long code would shrink past reading on one line.
    groups = code.split("-")
    starts = range(0, len(groups), _GROUPS_A_LINE)
    *lines, last = ("-".join(groups[start : start + _GROUPS_A_LINE]) for start in starts)
    if not lines:
        return captioned_grids(rows, headline, f"{last} · {summary}")
    return captioned_grids(rows, headline, *(f"{line}-" for line in lines), last, summary)


def with_qr_code(picture: Picture, link: str) -> Picture:
    """The picture, with the code under it. The code of a very long link is shrunk to fit."""
    code = qr_picture(link)
    dot = min(_QR_DOT, picture.width / (code.width + 2 * QUIET_ZONE))
    side = code.width * dot
    shapes = placed(code.shapes, ((picture.width - side) / 2, picture.height), dot)
    height = picture.height + side + _MARGIN
    return picture._replace(shapes=(*picture.shapes, *shapes), height=height)


def captioned_grids(rows: Sequence[Sequence[Panel]], headline: str, *footnotes: str) -> Picture:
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
    for footnote in footnotes:
        shapes.append(_fitted(footnote, width, top + 0.3, size=0.32)._replace(colour=GREY))
        top += _FOOT_ROOM
    return Picture(tuple(shapes), 0, 0, width, top + _MARGIN)


def _fitted(text: str, width: float, y: float, *, size: float) -> Label:
    text = shortened(text, _LONGEST_LINE)
    largest = (width - 2 * _MARGIN) / (_LETTER_WIDTH * max(1, len(text)))
    return Label((width / 2, y), text, min(size, largest), BLACK)
