"""What is wrong with colours that make no maze, and the mazes that were likeliest meant."""

from collections.abc import Iterator

import numpy as np

from ...common.errors import InputError
from ...common.language import tr
from ...drawing.words import colour_name
from ...rules.colours import Colour
from ...rules.grid import CELL_NAMES, CELLS, DIRECTIONS, NEIGHBOURS, SIDE
from ...rules.maze import Maze
from ...rules.rule_seeds import ORIGINAL_TABLE, WallTable
from ...solver.mazes import maze_table, open_run
from .colour_entry import Colours

# By letter. Sounds are those of any language: blue and black, bleu and blanc, синий and сиреневый.
_LOOK_ALIKE = ("RH", "RO", "HN", "NO", "OY", "BZ", "ZC", "BP", "MPV", "GJF", "CJ", "FK", "VA")
_SOUND_ALIKE = ("BKA", "BN", "MN", "MV", "MP", "YJ", "BV", "BC", "HN", "RN", "ZM", "GY", "GV")

# Costs. One mistake between unlike colours is likelier than two between alike ones.
_LIKELY_MISTAKE, _UNLIKELY_MISTAKE = 3, 5
_MOST_SQUARES = 4
_MOST_FIXES = 3
_COST_MARGIN = 2


def faults(colours: Colours) -> list[InputError]:
    """Why these cannot be the colours of a maze, or the first of them."""
    found = list(_wall_faults(colours))
    if not found and len(colours) == len(CELLS) and not maze_of(colours).is_perfect:
        found.append(InputError("errors.maze.imperfect"))
    return found


def maze_of(colours: Colours) -> Maze:
    return Maze.from_walls([colour.walls for colour in colours])


def letters_of(colours: Colours) -> str:
    return "".join(colour.letter for colour in colours)


def likely_fixes(heard: Colours, table: WallTable = ORIGINAL_TABLE) -> list[Colours]:
    """The nearest of all perfect mazes, the likeliest first. Empty if none is near."""
    if reordered := _in_another_order(heard):
        return [reordered]
    trees = maze_table()
    costs = np.zeros(len(trees.masks), np.int32)
    for cell, colour in enumerate(heard):
        costs += _costs_by_sight(colour, table).take(trees.sights[:, cell])
    near = np.flatnonzero(costs <= costs.min() + _COST_MARGIN)
    ranked = sorted(near.tolist(), key=lambda tree: (costs[tree], -int(trees.weights[tree])))
    fixes = (table.squares(trees.maze_of(tree)) for tree in ranked[:_MOST_FIXES])
    return [fix for fix in fixes if len(_changed(heard, fix)) <= _MOST_SQUARES]


def fix_text(heard: Colours, fix: Colours) -> str:
    if fix == _in_another_order(heard):
        return tr("assist.fix.order", letters=letters_of(fix))
    return tr("assist.list").join(
        tr(
            "assist.fix.square",
            square=CELL_NAMES[cell],
            meant=_with_letter(fix[cell]),
            heard=_with_letter(heard[cell]),
        )
        for cell in _changed(heard, fix)
    )


def _wall_faults(colours: Colours) -> Iterator[InputError]:
    for cell, colour in enumerate(colours):
        open_ways = [way for way in DIRECTIONS if way not in colour.walls]
        if any(NEIGHBOURS[cell][way] is None for way in open_ways):
            yield InputError("errors.maze.open_border", square=CELL_NAMES[cell])
        for way, other in zip(DIRECTIONS, NEIGHBOURS[cell], strict=True):
            if other is None or not cell < other < len(colours):
                continue
            if (way in colour.walls) != (way.opposite in colours[other].walls):
                first, second = CELL_NAMES[cell], CELL_NAMES[other]
                yield InputError("errors.maze.disagreement", first=first, second=second)


def _in_another_order(heard: Colours) -> Colours | None:
    """The maze, if the defuser read by columns, from the bottom, from the right or to and fro."""
    rows = [heard[start : start + SIDE] for start in CELLS[::SIDE]]
    arrangements = (
        zip(*rows, strict=True),
        rows[::-1],
        [row[::-1] for row in rows],
        [row[::-1] if index % 2 else row for index, row in enumerate(rows)],
    )
    orders = (tuple(colour for row in grid for colour in row) for grid in arrangements)
    return next((colours for colours in orders if not faults(colours)), None)


def _costs_by_sight(heard: Colour, table: WallTable) -> np.ndarray:
    """The cost of hearing this colour, for each of the solver's codes for a cell's surroundings."""
    sights = np.arange(256)
    is_wall = np.array([open_run(sights, way) == 0 for way in DIRECTIONS])
    costs = np.zeros(len(sights), np.int32)
    for meant in table.colours:
        pattern = np.array([[way in meant.walls] for way in DIRECTIONS])
        costs[(is_wall == pattern).all(axis=0)] = _cost(heard, meant)
    return costs


def _cost(heard: Colour, meant: Colour) -> int:
    if heard == meant:
        return 0
    groups = _LOOK_ALIKE + _SOUND_ALIKE
    alike = any(heard.letter in group and meant.letter in group for group in groups)
    return _LIKELY_MISTAKE if alike else _UNLIKELY_MISTAKE


def _changed(heard: Colours, fix: Colours) -> list[int]:
    return [cell for cell in CELLS if heard[cell] != fix[cell]]


def _with_letter(colour: Colour) -> str:
    return f"{colour_name(colour)} ({colour.letter})"
