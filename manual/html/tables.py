"""Everything that the page's script knows of the rules, worked out here by the engine.

Cells and buttons go by their names, and colours by their letters in the edition's wall table.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...drawing.words import button_with_action, colour_name, wall_names
from ...rules.buttons import BUTTONS, DIGS, SLIDES, Button
from ...rules.colours import Colour
from ...rules.grid import (
    CELL_NAMES,
    CELLS,
    DIRECTIONS,
    EDGES,
    NEIGHBOURS,
    Cell,
    Edge,
    edge_between,
    edge_name,
)
from ...rules.maze import Maze
from ...rules.rule_seeds import WallTable
from ...rules.turns import DigRule, Positions, Turn, dig, slide

Table = dict[str, Any]
Move = Callable[[Maze, Cell, Cell, Button], Cell | None]

_SINGLE_STEPS = tuple(button for button in SLIDES if button.steps == 1)  # indexed by direction
_NO_WALLS = Maze(frozenset(EDGES))


def rule_tables(table: WallTable) -> Table:
    colours, start = table.colours, Positions()
    digs = {rule.value: _moves(colours, partial(dig, rule=rule), DIGS) for rule in DigRule}
    return {
        "cells": CELL_NAMES,
        "start": {"you": CELL_NAMES[start.you], "pawn": CELL_NAMES[start.pawn]},
        "colours": {
            each.letter: {"name": colour_name(each), "walls": wall_names(each)} for each in colours
        },
        "buttons": {button.name: _button(button) for button in BUTTONS},
        "steps": _moves(colours, slide, _SINGLE_STEPS),
        "pawnDigs": digs,
        "pawnDigResults": {
            CELL_NAMES[cell]: Turn(DIGS[0], DIGS[0], start, pawn_dug=cell).result for cell in CELLS
        },
        "edges": {edge_name(edge): _edge(edge, colours) for edge in EDGES},
        "openBorders": {CELL_NAMES[cell]: _open_border(cell, colours) for cell in CELLS},
    }


def _button(button: Button) -> Table:
    return {
        "label": button_with_action(button),
        "steps": [button.direction] * button.steps,
        "dig": button.direction if button.digs else None,
        "replies": [each.name for each in (DIGS if button.digs else SLIDES)],
        "reach": _reach(button) if button.digs else {},
    }


def _reach(press: Button) -> Table:
    """For each cell that the press can dig: from where, across which edge, and to what end."""
    reach = {}
    for cell in CELLS:
        # A rival on the digger's own cell is in nobody's way.
        if (dug := dig(_NO_WALLS, cell, cell, press)) is not None:
            reach[CELL_NAMES[dug]] = {
                "from": CELL_NAMES[cell],
                "edge": edge_name(edge_between(cell, dug)),
                "result": Turn(press, None, Positions(), dug=dug).result,
            }
    return reach


def _moves(colours: tuple[Colour, ...], move: Move, buttons: tuple[Button, ...]) -> Table:
    """By cell, colour and direction, a string with a character for each cell of the rival:
    the number of the cell reached in hexadecimal, or `-` for none.
    """

    def outcomes(cell: Cell, colour: Colour) -> list[str]:
        maze = _maze_around(cell, colour)
        reached = ([move(maze, cell, rival, button) for rival in CELLS] for button in buttons)
        return ["".join("-" if to is None else f"{to:x}" for to in each) for each in reached]

    return {
        CELL_NAMES[cell]: {colour.letter: outcomes(cell, colour) for colour in colours}
        for cell in CELLS
    }


def _maze_around(cell: Cell, colour: Colour) -> Maze:
    """One step depends on no wall but those round its cell."""
    beyond = (NEIGHBOURS[cell][way] for way in DIRECTIONS if way not in colour.walls)
    return Maze(frozenset(edge_between(cell, other) for other in beyond if other is not None))


def _edge(edge: Edge, colours: tuple[Colour, ...]) -> Table:
    """Its two cells, and for each the colours that put a wall on it; then the pairs that clash."""
    first, second = (
        "".join(each.letter for each in colours if edge not in _maze_around(cell, each).passages)
        for cell in edge
    )
    letters = [colour.letter for colour in colours]
    return {
        "cells": [CELL_NAMES[cell] for cell in edge],
        "walledBy": [first, second],
        "clashes": {
            letter: "".join(other for other in letters if (letter in first) != (other in second))
            for letter in letters
        },
    }


def _open_border(cell: Cell, colours: tuple[Colour, ...]) -> str:
    border = {way for way in DIRECTIONS if NEIGHBOURS[cell][way] is None}
    return "".join(colour.letter for colour in colours if not border <= colour.walls)
