"""The kinds of thing that a document is made of. In any text, `*stars*` mark emphasis.

A button's name, such as `[B1]`, is bold without them.
"""

import re
from typing import NamedTuple

from .shapes import Picture

EMPHASIS = re.compile(r"\*(.+?)\*|(\[[A-D][1-4]\])")
LOG_RUNS = 2  # the columns of turns, side by side, in a blank log


class Prose(NamedTuple):
    text: str


class Subheading(NamedTuple):
    text: str


class Caution(NamedTuple):
    text: str


class Steps(NamedTuple):
    items: list[str]


class Figure(NamedTuple):
    picture: Picture
    caption: str  # may be empty where the text beside the picture says it all
    height_mm: float


class Figures(NamedTuple):
    """Pictures side by side."""

    figures: list[Figure]


class Large(NamedTuple):
    """A table's cell that is read at a glance, such as a colour's letter."""

    text: str


TableCell = str | Large | Figure


class Rows(NamedTuple):
    """A table."""

    headings: list[str]  # may be empty
    shares: list[float]  # of the width, for each column
    rows: list[list[TableCell]]


class BlankLog(NamedTuple):
    """Lines to pencil turns on."""

    headings: list[str]
    turns: int


class Columns(NamedTuple):
    """Runs of blocks side by side."""

    shares: list[float]  # of the width
    columns: "list[list[Block]]"


Block = Prose | Subheading | Caution | Steps | Figures | Rows | BlankLog | Columns


class Section(NamedTuple):
    name: str  # the target of links and bookmarks
    title: str
    blocks: list[Block]
    starts_page: bool = True
    part: str = ""  # the heading of a group of sections that is set apart from the others
