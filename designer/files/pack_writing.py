"""Writing a layout or a pack. The fields' names are English in every language."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, repeat

from ...drawing.words import colour_name
from ...rules.colours import COLOUR_BY_LETTER
from ...rules.grid import CELLS, SIDE, Edge, edge_name
from ..layouts import GRIDS, HIDDEN, OWN, Design, Pack, PuzzleSetup
from ..squares import Squares, filled_in, wall_votes
from . import drawn_mazes
from .field_values import puzzle_fields, setting_text
from .pack_fields import HEADER

_INDENT = "  "


def pack_text(pack: Pack, style: str = "letters", comments: Iterable[str] = ()) -> str:
    """`comments` has a line to put above each layout."""
    return "".join(f"{line}\n" for line in _lines(pack, style, comments))


def _lines(pack: Pack, style: str, comments: Iterable[str]) -> Iterator[str]:
    # The first release reads version 1, so a pack is version 2 only if it has to be.
    yield f"{HEADER} {2 if any(map(_needs_version_2, (pack, *pack))) else 1}"
    yield from _described(pack)
    chapter = _texts("chapter", "", ())
    for design, comment in zip(pack, chain(comments, repeat("")), strict=False):
        if chapter != (chapter := _texts("chapter", design.chapter, design.translations)):
            yield from ("", *chapter)
        yield ""
        if comment:
            yield f"# {comment}"
        yield from _described(design)
        if design.puzzle:
            yield from _puzzle(design, design.puzzle, style)
        else:
            for grid in GRIDS:
                yield from _maze(grid, design.squares(grid), style)


def _needs_version_2(described: Design | Pack) -> bool:
    is_special = isinstance(described, Design) and (described.puzzle or described.chapter)
    return bool(is_special or described.settings.given or described.translations)


def _described(described: Design | Pack) -> Iterator[str]:
    translations = described.translations
    if not (described.title or described.author or described.note or _needs_version_2(described)):
        return
    # A title, even an empty one, keeps the fields below it from being taken for others'.
    for line in _texts("title", described.title, translations):
        yield line.replace("title", "pack", 1) if isinstance(described, Pack) else line
    if described.author:
        yield _field("author", described.author)
    yield from _texts("note", described.note, translations)
    for name, value in described.settings.given.items():
        yield _field(name.replace("_", " "), setting_text(name, value))


def _texts(name: str, text: str, translations: Iterable[tuple[str, str]]) -> list[str]:
    texts = [(name, text), *(each for each in translations if each[0].startswith(f"{name}."))]
    if name == "note":
        texts = [(its_name, line) for its_name, text in texts for line in text.splitlines()]
    return [_field(*each) for each in texts]


def _field(name: str, text: str) -> str:
    return f"{name}: {' '.join(text.splitlines())}".rstrip()


def _puzzle(design: Design, setup: PuzzleSetup, style: str) -> Iterator[str]:
    yield _field("kind", setup.kind)
    yield from _maze(OWN, design.own, style)
    if setup.fog and _can_be_drawn(design.hidden):
        yield from _maze(HIDDEN, design.hidden, "drawing", setup.fog)
        if design.hidden != filled_in(design.hidden, setup.fog):
            yield _field("under fog", design.hidden)
    else:
        yield from _maze(HIDDEN, design.hidden, style)
        if setup.fog:
            yield _field("fog", ", ".join(map(edge_name, sorted(setup.fog))))
    yield from (_field(*each) for each in puzzle_fields(setup))


def _can_be_drawn(squares: Squares) -> bool:
    """A drawing has no way to show two squares that disagree."""
    return 1 not in wall_votes(squares).values()


def _maze(grid: str, squares: Squares, style: str, fog: Collection[Edge] = ()) -> list[str]:
    if style == "letters":
        return [f"{grid}: {squares}"]
    rows = [squares[start : start + SIDE] for start in CELLS[::SIDE]]
    if style == "names":
        lines = [" ".join(colour_name(COLOUR_BY_LETTER[each]) for each in row) for row in rows]
    elif style == "drawing" and _can_be_drawn(squares):
        lines = drawn_mazes.draw(squares, fog)
    else:
        lines = [" ".join(row) for row in rows]
    return [f"{grid}:", *(_INDENT + line for line in lines)]
