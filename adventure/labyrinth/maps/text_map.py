"""The map file that people write: a drawing, and a few settings."""

import re
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from ....common.errors import InputError, quoted
from ....common.spelling import folded, spellings
from ..master.announcements import Ammo
from ..master.grid import Cell, Direction, Edge
from ..master.maze import DEFAULT_KIT, PLAYER_COUNTS, SIZES, Entrant, Maze, default_round_limit
from .checks import ROUND_LIMITS, flaws, name_errors
from .sketch import ARSENAL, PILLAR, TREASURE, sketch_maze

# Word processors turn hyphens into dashes, and some keyboards have a broken bar.
_LYING = "-=_–—─"
_STANDING = "|¦│"


class Line(NamedTuple):
    number: int
    text: str

    def error(self, index: int, key: str, /, **values: object) -> InputError:
        return InputError(key, **values).at(line=self.number, column=index + 1)

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


class Mark(NamedTuple):
    symbol: str
    cell: Cell
    line: Line
    offset: int


def is_drawing(text: str) -> bool:
    return text.lstrip().startswith(("+", *_STANDING))


class DrawnGrid:
    """The corners of the top line fix the columns. Raises `InputError` if it is no square."""

    def __init__(self, lines: list[Line]) -> None:
        self.top = lines[0]
        self.walls: set[Edge] = set()
        self.marks: list[Mark] = []
        self.errors: list[InputError] = []
        self._corners = [index for index, char in enumerate(self.top.text) if char == "+"]
        self.size = len(self._corners) - 1
        self._check_shape(lines)
        for index, line in enumerate(lines):
            if self._fits(line):
                read = self._read_cells if index % 2 else self._read_floor
                read(line._replace(text=line.text.ljust(self._corners[-1] + 1)), (index - 1) // 2)

    def _check_shape(self, lines: list[Line]) -> None:
        for index, line in enumerate(lines):
            if line.text.lstrip().startswith("+") == bool(index % 2):
                key = "labyrinth_maps.want_cells" if index % 2 else "labyrinth_maps.want_corners"
                raise line.error(line.indent, key)
        if self.size not in SIZES:
            low, high = SIZES[0], SIZES[-1]
            raise self.top.error(self.top.indent, "labyrinth_maps.bad_size", low=low, high=high)
        last = lines[-1]
        if len(lines) % 2 == 0:
            raise last.error(last.indent, "labyrinth_maps.no_bottom")
        if len(lines) // 2 != self.size:
            key = "labyrinth_maps.not_square"
            raise last.error(last.indent, key, columns=self.size, rows=len(lines) // 2)

    def _fits(self, line: Line) -> bool:
        first, last = self._corners[0], self._corners[-1]
        if "\t" in line.text[first:]:
            self.errors.append(line.error(line.text.index("\t", first), "labyrinth_maps.tab"))
        elif line.indent < first or len(line.text) > last + 1:
            index = line.indent if line.indent < first else last + 1
            self.errors.append(line.error(index, "labyrinth_maps.sticks_out"))
        else:
            return True
        return False

    def _read_floor(self, line: Line, y: int) -> None:
        """The walls below row `y`."""
        for corner in self._corners:
            if line.text[corner] != "+":
                self.errors.append(line.error(corner, "labyrinth_maps.want_corner"))
                return
        for x, (left, right) in enumerate(pairwise(self._corners)):
            drawn = line.text[left + 1 : right]
            is_outer = y in (-1, self.size - 1)
            if not drawn.strip():
                if is_outer:
                    self.errors.append(line.error(left + 1, "labyrinth_maps.outer_gap"))
            elif drawn.strip(_LYING):
                key = "labyrinth_maps.half_wall"
                self.errors.append(line.error(left + 1, key, found=quoted(drawn)))
            elif not is_outer:
                self.walls.add(Edge(x, y, Direction.DOWN))

    def _read_cells(self, line: Line, y: int) -> None:
        for x, corner in enumerate(self._corners, start=-1):
            char, is_outer = line.text[corner], x in (-1, self.size - 1)
            if char == " ":
                if is_outer:
                    self.errors.append(line.error(corner, "labyrinth_maps.outer_gap"))
            elif char not in _STANDING:
                self.errors.append(line.error(corner, "labyrinth_maps.on_wall", found=quoted(char)))
            elif not is_outer:
                self.walls.add(Edge(x, y, Direction.RIGHT))
        for x, (left, right) in enumerate(pairwise(self._corners)):
            for index in range(left + 1, right):
                if line.text[index] in _STANDING:
                    self.errors.append(line.error(index, "labyrinth_maps.stray_wall"))
                elif line.text[index] not in " .":
                    self.marks.append(Mark(line.text[index], (x, y), line, index))


VERSION = 1
LONGEST_LINE = 300
MOST_ERRORS = 20

_PLAYERS = [str(number) for number in PLAYER_COUNTS]
# Zero and the Cyrillic letters look the same as the proper marks.
_LOOKALIKES = {"0": PILLAR, "О": PILLAR, "А": ARSENAL, "T": TREASURE, "Т": TREASURE}
_SETTINGS = ("version", "player", "kit", "rounds")
_SETTING = re.compile(r"\s*([^\W\d]+)\s*([0-9]*)\s*[:=]\s*(.*)")
_KIT = re.compile(r"\s*([0-9]{1,6})[\s/,;]+([0-9]{1,6})[\s/,;]+([0-9]{1,6})\s*")
_ENDS_IN_KIT = re.compile(r"(?:^|[\s,;])([-\d]+\s*/[-\d\s/]*)$")
_COMMENT = re.compile(r"(?:^|\s)#.*")


class MapErrors(Exception):  # noqa: N818 (it is several)
    def __init__(self, errors: list[InputError]) -> None:
        in_order = sorted(errors, key=lambda error: (error.line or 0, error.column or 0))
        self.errors = in_order[:MOST_ERRORS]


def write_map(maze: Maze) -> str:
    players = [
        f"player {number}: {name} {kit}"
        for number, (name, _, kit) in enumerate(maze.entrants, start=1)
    ]
    rounds = f"rounds: {maze.round_limit or 0}"
    return "\n".join([f"version: {VERSION}", "", sketch_maze(maze), "", *players, rounds, ""])


def parse_kit(text: str) -> Ammo:
    if not (found := _KIT.fullmatch(text)):
        raise InputError("labyrinth_maps.bad_kit", found=quoted(text))
    return Ammo(*map(int, found.groups()))


def read_map(text: str) -> Maze:
    """Raises `MapErrors` for a faulty map, and `InputError` for a text that holds none."""
    settings = _Settings()
    drawing: list[Line] = []
    for number, raw in enumerate(text.split("\n"), start=1):
        line = Line(number, _COMMENT.sub("", raw.replace("\xa0", " ")).rstrip())
        if len(line.text) > LONGEST_LINE and (drawing or is_drawing(line.text)):
            error = line.error(LONGEST_LINE, "errors.line_too_long", limit=LONGEST_LINE)
            raise MapErrors([error])
        # A row whose left wall is missing still belongs to the drawing.
        if is_drawing(line.text) or (drawing and line.text.endswith(("|", "+"))):
            drawing.append(line)
        elif line.text and len(settings.errors) < MOST_ERRORS:
            settings.read(line, may_be_title=not drawing)
    if not drawing:
        raise InputError("labyrinth_maps.no_map")
    try:
        grid = DrawnGrid(drawing)
    except InputError as error:
        raise MapErrors([*settings.errors, error]) from None
    return _MapBuilder(grid, settings).maze()


class _Settings:
    def __init__(self) -> None:
        self.kit = DEFAULT_KIT
        self.rounds: int | None = None
        self.players: dict[str, tuple[Line, str, Ammo | None]] = {}
        self.errors: list[InputError] = []
        self._seen: set[tuple[str, str]] = set()

    def read(self, line: Line, *, may_be_title: bool) -> None:
        found = _SETTING.fullmatch(line.text[:LONGEST_LINE])
        word = folded(found[1]) if found else ""
        name = next((n for n in _SETTINGS if word in spellings(f"labyrinth_maps.word.{n}")), None)
        if found is None or name is None or bool(found[2]) != (name == "player"):
            if name or not may_be_title:
                key = "labyrinth_maps.unknown_setting"
                self.errors.append(line.error(line.indent, key, found=quoted(line.text.strip())))
            return
        try:
            if (name, found[2]) in self._seen:
                raise line.error(line.indent, "labyrinth_maps.set_twice")
            self._seen.add((name, found[2]))
            self._set(name, found[2], found[3], line)
        except InputError as error:
            error.at(line=line.number, column=found.start(3) + 1)
            if error.key == "errors.newer_version":
                raise
            self.errors.append(error)

    def _set(self, name: str, number: str, value: str, line: Line) -> None:
        if name == "player":
            kit = _ENDS_IN_KIT.search(value)
            called = value[: kit.start() if kit else None].strip(" \t,;")
            self.players[number] = (line, called, parse_kit(kit[1]) if kit else None)
        elif name == "kit":
            self.kit = parse_kit(value)
        elif name == "rounds":
            self.rounds = _whole_number(value, ROUND_LIMITS)
        elif _whole_number(value, ROUND_LIMITS[1:]) > VERSION:
            raise InputError("errors.newer_version", version=value)


def _whole_number(text: str, allowed: range) -> int:
    if not (text.isdecimal() and int(text) in allowed):
        raise InputError("errors.json.not_in_range", low=allowed[0], high=allowed[-1])
    return int(text)


class _MapBuilder:
    """Puts the drawing and the settings together, and gathers all that is wrong with them."""

    def __init__(self, grid: DrawnGrid, settings: _Settings) -> None:
        self._grid = grid
        self._settings = settings
        self._errors = [*settings.errors, *grid.errors]
        self._marks: dict[str, list[Mark]] = {
            symbol: [] for symbol in (PILLAR, ARSENAL, TREASURE, *_PLAYERS)
        }
        for mark in grid.marks:
            symbol = _LOOKALIKES.get(mark.symbol.upper(), mark.symbol.upper())
            if symbol not in self._marks:
                self._complain(mark, "labyrinth_maps.unknown_mark")
            elif self._marks[symbol] and symbol not in (PILLAR, ARSENAL):
                self._complain(mark, "labyrinth_maps.marked_twice")
            else:
                self._marks[symbol].append(mark)

    def maze(self) -> Maze:
        # A line that could not be read may hold the very marks that would seem to be missing.
        if self._grid.errors:
            raise MapErrors(self._errors)
        entrants = self._entrants()
        if not self._marks[TREASURE]:
            self._complain_of_all(InputError("labyrinth_maps.no_treasure"))
        if self._errors:
            raise MapErrors(self._errors)
        size, rounds = self._grid.size, self._settings.rounds
        maze = Maze(
            size=size,
            walls=frozenset(self._grid.walls),
            pillars=self._cells(PILLAR),
            arsenals=self._cells(ARSENAL),
            treasure=self._marks[TREASURE][0].cell,
            entrants=entrants,
            round_limit=default_round_limit(size) if rounds is None else rounds or None,
        )
        for error, cell in flaws(maze):
            if mark := next((mark for mark in self._grid.marks if mark.cell == cell), None):
                error.at(line=mark.line.number, column=mark.offset + 1)
            self._complain_of_all(error)
        if self._errors:
            raise MapErrors(self._errors)
        return maze

    def _entrants(self) -> tuple[Entrant, ...]:
        drawn = [number for number in _PLAYERS if self._marks[number]]
        if not drawn:
            self._complain_of_all(InputError("labyrinth_maps.no_start"))
        elif gap := next((n for n in _PLAYERS[: len(drawn)] if n not in drawn), None):
            self._complain(self._marks[drawn[-1]][0], "labyrinth_maps.start_skipped", missing=gap)
        for number, (line, _, _) in self._settings.players.items():
            if number not in drawn:
                self._errors.append(line.error(line.indent, "labyrinth_maps.player_not_drawn"))
        entrants: list[Entrant] = []
        for number, letter in zip(drawn, ascii_uppercase, strict=False):
            start = self._marks[number][0]
            line, name, kit = self._settings.players.get(number, (start.line, "", None))
            known = len(list(name_errors([entrant.name for entrant in entrants])))
            entrants.append(Entrant(name or letter, start.cell, kit or self._settings.kit))
            for error in list(name_errors([entrant.name for entrant in entrants]))[known:]:
                self._errors.append(error.at(line=line.number, column=line.text.rfind(name) + 1))
        return tuple(entrants)

    def _cells(self, symbol: str) -> frozenset[Cell]:
        return frozenset(mark.cell for mark in self._marks[symbol])

    def _complain(self, mark: Mark, key: str, /, **values: object) -> None:
        self._errors.append(mark.line.error(mark.offset, key, found=quoted(mark.symbol), **values))

    def _complain_of_all(self, error: InputError) -> None:
        top = self._grid.top
        self._errors.append(error.at(line=top.number, column=top.indent + 1))
