"""Writing a layout or a pack. The fields' names are English in every language."""

from collections.abc import Iterable, Iterator
from itertools import chain, repeat

from ...drawing.words import colour_name
from ...rules.colours import COLOUR_BY_LETTER
from ...rules.grid import CELLS, SIDE
from ..layouts import GRIDS, Design, Pack
from ..squares import Squares, wall_votes
from . import drawn_mazes
from .pack_fields import HEADER

_INDENT = "  "


def pack_text(pack: Pack, style: str = "letters", comments: Iterable[str] = ()) -> str:
    """`comments` has a line to put above each layout."""
    return "".join(f"{line}\n" for line in _lines(pack, style, comments))


def _lines(pack: Pack, style: str, comments: Iterable[str]) -> Iterator[str]:
    yield HEADER
    if pack.title or pack.author or pack.note:
        yield from _words("pack", pack)
    for design, comment in zip(pack, chain(comments, repeat("")), strict=False):
        yield ""
        if comment:
            yield f"# {comment}"
        # A title, even an empty one, keeps the words below it from being taken for others'.
        if design.title or design.author or design.note:
            yield from _words("title", design)
        for grid in GRIDS:
            yield from _maze(grid, design.squares(grid), style)


def _words(heading: str, described: Design | Pack) -> Iterator[str]:
    yield _field(heading, described.title)
    if described.author:
        yield _field("author", described.author)
    for line in described.note.splitlines():
        yield _field("note", line)


def _field(name: str, text: str) -> str:
    return f"{name}: {' '.join(text.splitlines())}".rstrip()


def _maze(grid: str, squares: Squares, style: str) -> list[str]:
    if style == "letters":
        return [f"{grid}: {squares}"]
    rows = [squares[start : start + SIDE] for start in CELLS[::SIDE]]
    if style == "names":
        lines = [" ".join(colour_name(COLOUR_BY_LETTER[each]) for each in row) for row in rows]
    # A drawing has no way to show two squares that disagree.
    elif style == "drawing" and 1 not in wall_votes(squares).values():
        lines = drawn_mazes.draw(squares)
    else:
        lines = [" ".join(row) for row in rows]
    return [f"{grid}:", *(_INDENT + line for line in lines)]
