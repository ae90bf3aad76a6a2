"""A layout file as a run of named fields, before they are grouped into layouts."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from ...common.errors import InputError, located
from ...common.language import LANGUAGES
from ...common.spelling import folded, spellings
from ...rules.formats.maze_text import DRAWING_SIZE
from ...rules.grid import CELLS, SIDE, Edge
from ..layouts import GRIDS
from ..squares import CLEAN_SQUARES
from . import drawn_mazes, spreadsheets
from .written_mazes import Line, looks_like_squares, read_squares

VERSION = 2
HEADER = "Fossoyeur layouts"

CODE, UNDER_FOG = "code", "under_fog"
TRANSLATED = ("pack", "title", "note", "chapter")
SETTINGS = (
    "opponent",
    "minutes",
    "strikes",
    "turns",
    "rule_seed",
    "modules",
    "reward",
    "variant",
    "colours_only",
)
PUZZLE_FIELDS = (
    "kind",
    "fog",
    "shown",
    UNDER_FOG,
    "own_start",
    "hidden_start",
    "played",
    "ask",
    "graves",
    "limit",
)
STRAY = "stray"  # a line that names no field, and yet looks meant
UNNAMED = "unnamed"  # any other such line that could hold a code

# Direction marks and zero-width spaces, which come along when text is copied.
_INVISIBLE = "\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069"
_HEADER = re.compile(r"\W*(?:\w+\s*[:=]\s*)?fossoyeur[ _-]layouts?\D{0,12}(\d{1,6})\W*", re.I)
_LOG_PREFIX = re.compile(r".{0,80}?\[Tombstone Maze #\d+\] ?", re.IGNORECASE)
_NAMED = re.compile(
    rf"([\s*_`\"'>•{_INVISIBLE}-]{{0,12}})([^\W\d_]+(?:[ _-][^\W\d_]+){{0,2}}(?:\.[A-Za-z]{{2}})?)"
    rf"([ \xa0\u202f*_`\"'{_INVISIBLE}]{{0,9}})[:=,;\t]"
)
_EMPHASIS = re.compile(r"(?:\*\*?|__?|`)$")
_FIRST_WORDS = re.compile(r"\s{0,12}([^\W\d_]+)( [^\W\d_]+)?")
_SECOND_MAZE = re.compile(r"[\s,;|/](?=[^\W\d_]{3,12}\s?[:=,;\t])")
_COLUMN_NAMES = re.compile(r"\W*a\W*b\W*c\W*d\W*", re.IGNORECASE)
_RULE = re.compile(r"\s*(?:`{3}\w*|-{3,8}|={3,8})\s*")
_NUMERAL = re.compile(r"\d")
_INVISIBLES = re.compile(f"[{_INVISIBLE}]")
_LONGEST_INSPECTED = 400
_NO_FOG: frozenset[Edge] = frozenset()


class Field(NamedTuple):
    name: str  # a translation's ends in its language, as in `title.fr`
    value: str
    line: int
    column: int
    follows_gap: bool  # whether a blank line stands above it
    fog: frozenset[Edge] = _NO_FOG  # of a maze that is drawn with some

    @staticmethod
    def on(line: Line, name: str, value: str, fog: frozenset[Edge] = _NO_FOG) -> "Field":
        column = line.indent + len(line.text) - len(line.text.lstrip()) + 1
        return Field(name, value, line.number, column, line.follows_gap, fog)

    @property
    def kind(self) -> str:
        return self.name.partition(".")[0]

    def located(self) -> AbstractContextManager[None]:
        return located(line=self.line, column=self.column, part=self.name)


def read_fields(text: str) -> Iterator[Field]:
    """Raises `InputError` at a maze that cannot be read."""
    is_log = "[tombstone maze #" in text.lower()
    if not is_log and (delimiter := spreadsheets.delimiter_of(text, _field_called)):
        lines = spreadsheets.sheet_lines(text, delimiter, _field_called)
    else:
        lines = map(Line, count(1), text.split("\n"))
    fields = _all_fields(_meaningful_lines(lines, is_log=is_log))
    return (field for field in fields if not (is_log and field.name in (STRAY, UNNAMED)))


def field_meant(text: str) -> str | None:
    """The field whose name the line seems to misspell."""
    found = _NAMED.match(text)
    words = folded(found[2][:40]).replace(" ", "_") if found else ""
    names = get_close_matches(words, sorted(_field_names()), n=1, cutoff=0.75)
    return _field_names()[names[0]].replace("_", " ") if names else None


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


def _meaningful_lines(lines: Iterator[Line], *, is_log: bool) -> Iterator[Line]:
    follows_gap = False
    for line in lines:
        if is_log and (found := _LOG_PREFIX.match(line.text)):
            line = _after(line, found.end())
        start = line.text.lstrip()[:2]
        if not start:
            follows_gap = True
        elif start != "//" and (start[0] != "#" or drawn_mazes.is_blocks(line.text)):
            yield Line(line.number, line.text, line.indent, follows_gap)
            follows_gap = False


@cache
def _field_names() -> dict[str, str]:
    names = (*GRIDS, *TRANSLATED, "author", CODE, *SETTINGS, *PUZZLE_FIELDS)
    plain = {word: name for name in names for word in spellings(f"design.field.{name}")}
    return plain | {
        f"{word}.{language}": f"{name}.{language}"
        for word, name in plain.items()
        for language in LANGUAGES
        if name in TRANSLATED
    }


@lru_cache(maxsize=256)
def _field_called(words: str) -> str | None:
    return _field_names().get(re.sub("[ -]", "_", folded(words.strip())))


def _named(line: Line) -> tuple[str, Line] | None:
    """The field that the line begins, and the rest of the line."""
    if (found := _NAMED.match(line.text)) and (name := _field_called(found[2])):
        rest = _after(line, found.end())
        # Markdown's emphasis may close after the colon, or at the end of the line.
        if found[1] and (opened := _EMPHASIS.search(found[1])) and opened[0] not in found[3]:
            if rest.text.startswith(opened[0]):
                return name, _after(rest, len(opened[0]))
            return name, rest._replace(text=rest.text.rstrip().removesuffix(opened[0]))
        return name, rest
    # A maze's name needs no colon, but a title such as "Hidden treasures" is not one.
    if found := _FIRST_WORDS.match(line.text):
        for end in (found.end(), found.end(1)):
            name, rest = _field_called(line.text[found.start(1) : end]), _after(line, end)
            if name in GRIDS and (not rest.text.strip() or looks_like_squares(rest.text)):
                return name, rest
    return None


def _after(line: Line, start: int) -> Line:
    return Line(line.number, line.text[start:], line.indent + start, line.follows_gap)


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
        value, fog = rest.text.strip(), _NO_FOG
        if name in GRIDS and not CLEAN_SQUARES.fullmatch(value):
            with located(line=rest.number, part=name):
                value, fog, below = _read_maze(rest, below)
        yield Field.on(rest, name, value, fog)
    for line in below:
        _check_version(line)
        if _seems_meant(line.text, has_begun=named is not None):
            yield Field.on(line, STRAY, line.text.strip())
        elif _NUMERAL.search(line.text):
            yield Field.on(line, UNNAMED, line.text.strip())


def _read_maze(rest: Line, below: list[Line]) -> tuple[str, frozenset[Edge], list[Line]]:
    """The maze, its edges that are drawn as fog, and the lines that are left."""
    first, *others = (_as_seen(line) for line in (rest, *below))
    lines = [first] if first.text.strip(" \t\"'|>`*") else []
    lines += (line for line in others if line.text.strip() and not _is_decoration(line.text))
    if not lines:
        raise rest.error("errors.maze.length", len(rest.text), found=0)
    if drawn_mazes.is_underscored(lines):
        return drawn_mazes.read_underscored(lines), _NO_FOG, lines[SIDE + 1 :]
    if drawn_mazes.is_top_line(lines[0].text):
        return *drawn_mazes.read_drawn(lines), lines[DRAWING_SIZE:]
    squares, used = read_squares(lines[: len(CELLS)])
    return squares, _NO_FOG, lines[used:]


def _as_seen(line: Line) -> Line:
    return line._replace(text=_INVISIBLES.sub("", line.text).replace("\xa0", " "))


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
