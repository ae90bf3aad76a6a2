"""Opening and checking a map file, whether drawn or in JSON."""

import re
from itertools import islice
from typing import NamedTuple

from ....common.errors import InputError, located, printable
from ....common.jsontext import json_line, read_objects
from ....common.language import DEFAULT_LANGUAGE, speaking, tr
from ....common.textfile import read_text, source_name
from ..master.grid import Cell
from ..master.maze import Maze
from . import json_map
from .checks import unfairness
from .text_map import MapErrors, read_map

LARGEST_MAP_MB = 1

_JSON_KEY = re.compile(r'\{\s*"')
_TOP_WALL = re.compile(r"^[ \t]*\+", re.MULTILINE)


class MapFile(NamedTuple):
    maze: Maze
    respawns: tuple[Cell, ...] = ()


def open_map(path: str) -> MapFile:
    """Raises `MapErrors` for a faulty map, and `InputError` for a file that holds none."""
    text, source = read_text(path, megabytes=LARGEST_MAP_MB), source_name(path)
    try:
        with located(source=source):
            return parse_map(text)
    except MapErrors as faults:
        for error in faults.errors:
            error.at(source=source)
        raise


def parse_map(text: str) -> MapFile:
    if _TOP_WALL.search(text) or not _JSON_KEY.search(text):
        return MapFile(read_map(text))
    cases = list(islice(read_objects(text), 2))
    if len(cases) > 1:
        raise InputError("labyrinth_maps.several_cases").at(line=cases[1].line)
    if not cases or not (cases[0].has("map") or cases[0].has("size")):
        raise InputError("labyrinth_maps.no_map")
    cases[0].check_version(json_map.VERSION)
    try:
        return MapFile(*json_map.read_case(cases[0]))
    except InputError as error:
        raise MapErrors([error]) from None


def check_map(path: str, *, as_json: bool) -> tuple[bool, list[str]]:
    """Whether the map can be played, and the report. Raises `InputError` if there is no map."""
    try:
        errors, notes = [], list(unfairness(open_map(path).maze))
    except MapErrors as faults:
        errors, notes = faults.errors, []
    if as_json:
        with speaking(DEFAULT_LANGUAGE):
            problems = [{"line": e.line, "column": e.column, "cause": e.cause} for e in errors]
            values = {"ok": not errors, "problems": problems, "unfair": list(map(tr, notes))}
        return not errors, [json_line(values)]
    if errors:
        return False, list(map(str, errors))
    verdict = "labyrinth_maps.playable" if notes else "labyrinth_maps.fair"
    return True, [tr(verdict, path=printable(source_name(path))), *(f"  - {tr(n)}" for n in notes)]
