"""Where a bomb's plan comes from: the settings and a seed, a share code, or a file."""

import os
import re
from collections.abc import Collection
from dataclasses import replace

from ..common.errors import InputError, located, quoted
from ..common.textfile import read_text, source_name
from ..rules import share_codes
from ..rules.bomb import BombPlan, deal_layouts
from ..rules.chance import fresh_seed
from ..rules.generator import check_playable
from ..rules.grid import CELLS
from ..rules.maze import Layout, Maze
from .settings import Settings

LIMIT_MEGABYTES = 1

_MAZE_LINE = re.compile(r"(own|hidden)\b[\s:=,;]*(.*)", re.IGNORECASE)
_ROWS_REACH = 8  # four rows, each perhaps after a blank line
_SHORTEST_TRY_AT_A_CODE = 10
_PLAN_FIELDS = {"minutes": "seconds", "strikes": "strike_limit"}  # where the names differ
_FILE_NAME = re.compile(r"[/\\]|\.[A-Za-z]{1,6}$")


def new_plan(settings: Settings, seed: int | None = None) -> BombPlan:
    seed = fresh_seed() if seed is None else seed
    return _plan_for(deal_layouts(seed, settings.modules), settings)


def named_plan(name: str, settings: Settings, overriding: Collection[str] = ()) -> BombPlan:
    """The bomb in a share code or a file. A code brings its own settings,
    except for the settings named in `overriding`.
    """
    if os.path.exists(name) or _FILE_NAME.search(name):
        text = read_text(name, megabytes=LIMIT_MEGABYTES)
        with located(source=source_name(name)):
            plan = _plan_in_file(text, settings)
    elif len(name) >= _SHORTEST_TRY_AT_A_CODE:
        plan = share_codes.decode(name)
    else:
        raise InputError("errors.code.neither", name=quoted(name))
    preferred = _plan_for(plan.layouts, settings)
    fields = (_PLAN_FIELDS.get(name, name) for name in overriding)
    return replace(plan, **{field: getattr(preferred, field) for field in fields})


def _plan_for(layouts: tuple[Layout, ...], settings: Settings) -> BombPlan:
    seconds = settings.minutes * 60 * len(layouts)
    return BombPlan(layouts, seconds, settings.strikes, settings.opponent, settings.rule_seed)


def _plan_in_file(text: str, settings: Settings) -> BombPlan:
    """A file holds an `own:` line and a `hidden:` line, or else a share code."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), start=1)]
    mazes: dict[str, Maze] = {}
    last_line = 1
    for number, line in lines:
        if found := _MAZE_LINE.fullmatch(line):
            name, last_line = found[1].lower(), number
            with located(line=number):
                if name in mazes:
                    raise InputError("errors.layout.twice", name=quoted(name))
                mazes[name] = Maze.parse(_maze_text(found[2], lines[number : number + _ROWS_REACH]))
    if mazes:
        with located(line=last_line):
            return _plan_for((_layout_of(mazes),), settings)
    for number, line in lines:
        if code := share_codes.find_in(line):
            with located(line=number):
                return share_codes.decode(code)
    raise InputError("errors.layout.none")


def _maze_text(start: str, following: list[tuple[int, str]]) -> str:
    """The letters after a maze's name, with the lines below if it is written as rows."""
    text = start.strip("\"'")
    for _, line in following:
        if sum(map(str.isalpha, text)) >= len(CELLS) or _MAZE_LINE.fullmatch(line):
            break
        text += line
    return text


def _layout_of(mazes: dict[str, Maze]) -> Layout:
    for name in ("own", "hidden"):
        if name not in mazes:
            raise InputError("errors.json.missing", name=quoted(name))
    layout = Layout(**mazes)
    check_playable(layout)
    return layout
