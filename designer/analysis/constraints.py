"""Constraints as a designer types them, each split into its smallest parts."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from ...common.errors import InputError, located, not_a_choice, quoted
from ...common.spelling import folded, spellings
from ...rules.buttons import Button
from ...rules.colours import COLOUR_BY_LETTER
from ...rules.grid import CELL_NAMES, CELLS, edge_name
from ...rules.limits import DIFFICULTIES
from ...rules.maze import Maze
from ..choices import DEFAULT_GRIDS, SYMMETRIES, TWINS, flag_of
from ..files.field_values import read_edges
from ..files.written_mazes import Line, not_a_colour, read_colours, read_squares
from ..layouts import GRIDS

_GRID_PREFIX = re.compile(r"\s*([^\W\d]+)\s*:")
_WHOLE_LAYOUT = ("difficulty", "own", "hidden", "twins")
_RANGE = re.compile(r"\s*([0-9]{1,2})?\s*(?:(-|–|\.\.|\+)\s*([0-9]{1,2})?)?\s*")
_SQUARE = re.compile(r"([a-d][1-4])\s*[=:]\s*(\w+)", re.IGNORECASE)

# A part's value, and how to write it.
_Parts = Iterator[tuple[Any, str]]


class Constraint(NamedTuple):
    name: str
    grid: str
    value: Any
    text: str = ""

    def __str__(self) -> str:
        grid = "" if self.grid == DEFAULT_GRIDS[self.name] else f"{self.grid}:"
        return f"{flag_of(self.name)} {grid}{self.text}"


def read_constraints(asked: Mapping[str, object]) -> list[Constraint]:
    """Each value is text as on the command line, a number, or a list of those."""
    constraints = []
    for name, values in asked.items():
        if name not in DEFAULT_GRIDS:
            raise not_a_choice(name, DEFAULT_GRIDS)
        for value in values if isinstance(values, list | tuple) else [values]:
            if value is not None:
                with located(part=flag_of(name)):
                    constraints += _read(name, str(value))
    return list(dict.fromkeys(constraints))


def _read(name: str, text: str) -> Iterator[Constraint]:
    grids = (DEFAULT_GRIDS[name],)
    if name not in _WHOLE_LAYOUT and (prefix := _GRID_PREFIX.match(text)):
        grids = _grids_called(prefix[1])
        text = text[prefix.end() :]
    for value, words in _READERS[name](text):
        yield from (Constraint(name, grid, value, words) for grid in grids)


def _grids_called(word: str) -> tuple[str, ...]:
    for grid in GRIDS:
        if folded(word) in spellings(f"design.field.{grid}"):
            return (grid,)
    if word.lower() != "both":
        raise not_a_choice(word, (*GRIDS, "both"))
    return GRIDS


def _numbers(allowed: range) -> Callable[[str], _Parts]:
    def read(text: str) -> _Parts:
        found = _RANGE.fullmatch(text)
        if found and (found[1] or found[3]):
            low = int(found[1] or allowed[0])
            high = int(found[3] or allowed[-1]) if found[2] else low
            if low <= high and low in allowed and high in allowed:
                yield range(low, high + 1), f"{low}-{high}" if low < high else str(low)
                return
        raise InputError("design.error.range", value=quoted(text), low=allowed[0], high=allowed[-1])

    return read


def _word(choices: Collection[str]) -> Callable[[str], _Parts]:
    def read(text: str) -> _Parts:
        word = text.strip().lower()
        if word not in choices:
            raise not_a_choice(text, choices)
        yield word, word

    return read


def _colours(text: str) -> _Parts:
    return ((letter, letter) for letter in read_colours(text))


def _edges(text: str) -> _Parts:
    return ((edge, edge_name(edge)) for edge in read_edges(text))


def _squares(text: str) -> _Parts:
    pairs = _SQUARE.findall(text)
    if not pairs or _SQUARE.sub("", text).strip(" ,;"):
        raise InputError("design.error.square", value=quoted(text))
    for name, colour in pairs:
        cell, letter = Button.parse(name).square, read_colours(colour)
        if letter not in COLOUR_BY_LETTER:
            raise not_a_colour(colour)
        yield (cell, letter), f"{CELL_NAMES[cell]}={letter}"


def _maze(text: str) -> _Parts:
    squares, _ = read_squares([Line(0, text)])
    if not Maze.parse(squares).is_perfect:
        raise InputError("errors.maze.imperfect")
    yield squares, squares


_COUNTS = range(len(CELLS) + 1)
_READERS: dict[str, Callable[[str], _Parts]] = {
    "difficulty": _numbers(DIFFICULTIES),
    "length": _numbers(_COUNTS),
    "dead_ends": _numbers(_COUNTS),
    "junctions": _numbers(_COUNTS),
    "symmetry": _word(SYMMETRIES),
    "wall": _edges,
    "passage": _edges,
    "require": _colours,
    "forbid": _colours,
    "square": _squares,
    "own": _maze,
    "hidden": _maze,
    "twins": _word(TWINS),
}
