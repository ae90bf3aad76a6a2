"""A layout file as a run of named fields, before they are grouped into layouts."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ...common.errors import InputError, located
from ...common.spelling import folded, spellings
from ...rules.formats.maze_text import DRAWING_SIZE
from ...rules.grid import CELLS, SIDE
from ..layouts import GRIDS
from ..squares import CLEAN_SQUARES
from . import drawn_mazes
from .written_mazes import Line, looks_like_squares, read_squares

VERSION = 1
HEADER = f"Fossoyeur layouts {VERSION}"
TEXT_FIELDS = ("pack", "title", "author", "note")
STRAY = "stray"  # a line that looks meant, and that nothing reads

_HEADER = re.compile(r"\W*(?:\w+\s*[:=]\s*)?fossoyeur[ _-]layouts?\D{0,12}(\d{1,6})\W*", re.I)
_LOG_PREFIX = re.compile(r".{0,80}?\[Tombstone Maze #\d+\] ?", re.IGNORECASE)
_NAMED = re.compile(r"[\s*\"'>-]{0,12}([^\W\d_]+(?: [^\W\d_]+)?)[ *\"']{0,9}[:=,;\t]\s?")
_FIRST_WORDS = re.compile(r"\s{0,12}([^\W\d_]+)( [^\W\d_]+)?")
_SECOND_MAZE = re.compile(r"[\s,;|/](?=[^\W\d_]{3,12}\s?[:=])")
_COLUMN_NAMES = re.compile(r"\W*a\W*b\W*c\W*d\W*", re.IGNORECASE)
_RULE = re.compile(r"\s*(?:`{3}\w*|-{3,8}|={3,8})\s*")
_LONGEST_INSPECTED = 400


class Field(NamedTuple):
    name: str
    value: str
    line: int


def read_fields(text: str) -> Iterator[Field]:
    """Raises `InputError` at a maze that cannot be read. Other lines are passed over."""
    is_log = "[tombstone maze #" in text.lower()
    fields = _all_fields(_meaningful_lines(text, is_log=is_log))
    return (field for field in fields if not (is_log and field.name == STRAY))


def _all_fields(lines: Iterator[Line]) -> Iterator[Field]:
    named: tuple[str, Line] | None = None
    below: list[Line] = []
    for line in lines:
        found = _named(line)
        if found is None:
            below.append(line)
            continue
        yield from _fields(named, below)
        named, below = found, []
        if second := _second_maze(*found):
            yield from _fields((found[0], second[0]), [])
            named = second[1]
    yield from _fields(named, below)


def _meaningful_lines(text: str, *, is_log: bool) -> Iterator[Line]:
    for number, whole in enumerate(text.split("\n"), start=1):
        if not whole:
            continue
        indent = found.end() if is_log and (found := _LOG_PREFIX.match(whole)) else 0
        line = whole[indent:]
        start = line.lstrip()[:2]
        is_comment = start == "//" or (start[:1] == "#" and not drawn_mazes.is_blocks(line))
        if start and not is_comment:
            yield Line(number, line, indent)


@cache
def _field_names() -> dict[str, str]:
    names = (*GRIDS, *TEXT_FIELDS, "code")
    return {word: name for name in names for word in spellings(f"design.field.{name}")}


@lru_cache(maxsize=256)
def _field_called(words: str) -> str | None:
    return _field_names().get(folded(words).replace(" ", "_"))


def _named(line: Line) -> tuple[str, Line] | None:
    """The field that the line begins, and the rest of the line."""
    if (found := _NAMED.match(line.text)) and (name := _field_called(found[1])):
        return name, _after(line, found.end())
    # A maze's name needs no colon, but a title such as "Hidden treasures" is not one.
    if found := _FIRST_WORDS.match(line.text):
        for end in (found.end(), found.end(1)):
            name, rest = _field_called(line.text[found.start(1) : end]), _after(line, end)
            if name in GRIDS and (not rest.text.strip() or looks_like_squares(rest.text)):
                return name, rest
    return None


def _after(line: Line, start: int) -> Line:
    return Line(line.number, line.text[start:], line.indent + start)


def _second_maze(name: str, rest: Line) -> tuple[Line, tuple[str, Line]] | None:
    """Both mazes may share a line: the first one's part of it, and the second field."""
    gap = _SECOND_MAZE.search(rest.text, 0, _LONGEST_INSPECTED) if name in GRIDS else None
    second = gap and _named(_after(rest, gap.end()))
    if gap and second and second[0] in GRIDS:
        return rest._replace(text=rest.text[: gap.start()]), second
    return None


def _fields(named: tuple[str, Line] | None, below: list[Line]) -> Iterator[Field]:
    if named is not None:
        name, rest = named
        value = rest.text.strip()
        if name in GRIDS and not CLEAN_SQUARES.fullmatch(value):
            with located(line=rest.number, part=name):
                value, below = _read_maze(rest, below)
        yield Field(name, value, rest.number)
    for line in below:
        _check_version(line)
        if _seems_meant(line.text, has_begun=named is not None):
            yield Field(STRAY, line.text.strip(), line.number)


def _read_maze(rest: Line, below: list[Line]) -> tuple[str, list[Line]]:
    """The maze, and the lines that are left."""
    lines = [rest] if rest.text.strip(" \t\"'|>") else []
    lines += (line for line in below if not _is_decoration(line.text))
    if not lines:
        raise rest.error("errors.maze.length", len(rest.text), found=0)
    if drawn_mazes.is_underscored(lines):
        return drawn_mazes.read_underscored(lines), lines[SIDE + 1 :]
    if drawn_mazes.is_top_line(lines[0].text):
        return drawn_mazes.read_drawn(lines), lines[DRAWING_SIZE:]
    squares, used = read_squares(lines[: len(CELLS)])
    return squares, lines[used:]


def _is_decoration(text: str) -> bool:
    is_short = len(text) <= _LONGEST_INSPECTED
    return is_short and bool(_COLUMN_NAMES.fullmatch(text) or _RULE.fullmatch(text))


def _check_version(line: Line) -> None:
    found = _HEADER.fullmatch(line.text) if len(line.text) <= _LONGEST_INSPECTED else None
    if found and int(found[1]) > VERSION:
        raise InputError("errors.newer_version", version=int(found[1])).at(line=line.number)


def _seems_meant(text: str, *, has_begun: bool) -> bool:
    """Above the first field only a whole maze does, since a title may be anything."""
    text = text[:_LONGEST_INSPECTED]
    found = _NAMED.match(text)
    if not has_begun:
        return looks_like_squares(text[found.end() if found else 0 :], at_least=len(CELLS))
    return any(map(str.isalpha, text)) and not (_is_decoration(text) or _HEADER.fullmatch(text))
