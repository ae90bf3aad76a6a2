"""What the page's script is given: the rules as tables, its texts, and the words it accepts.

Cells and buttons go by their names, and colours by their letters in the edition's wall table.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from ...common.language import LANGUAGES, catalogue, current_language, speaking, tr
from ...common.spelling import folded
from ...drawing.words import button_with_action, colour_name, wall_names
from ...rules.buttons import BUTTONS, DIGS, SLIDES, Button
from ...rules.colours import COLOUR_BY_LETTER, COLOURS, Colour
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


# The script's `say("ask.press")` shows the catalogue's `page.say.ask.press`.
_SCRIPT_TEXTS = {
    "ask": ("colours", "press", "shown", "dug", "reply", "over"),
    "colours": ("empty", "square", "next", "agree", "clash", "border"),
    "grid": ("pieces", "walls", "passages", "none", "edge", "counter"),
    "mark": ("unknown", "wall", "passage"),
    "piece": ("you", "pawn"),
    "turn": ("press", "red", "green", "dug", "reply", "solved", "strike"),
    "state": ("safe", "threat", "solved", "strike", "unexplained"),
    "refuse": ("word", "cyrillic", "too_many", "order", "reply", "reach", "win", "undo"),
    "done": ("undo", "round", "module"),
    "storage": ("damaged", "missing"),
}
_OUTCOMES = ("red", "green", "solved", "strike")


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
    """For each cell that the press can dig: the digger's cell, the edge, and the result."""
    reach = {}
    for cell in CELLS:
        # The rival is put on the digger's own cell, where it cannot block the dig.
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


def script_texts() -> dict[str, str]:
    """With their placeholders left for the script to fill."""
    texts = catalogue(current_language(), "page")
    names = (f"{group}.{name}" for group, names in _SCRIPT_TEXTS.items() for name in names)
    return {name: texts.gettext(f"page.say.{name}") for name in names}


def typed_words() -> dict[str, dict[str, str] | list[str]]:
    """What each word means, in every language. Outcomes and endings are the assistant's."""
    colours: dict[str, str] = {}
    outcomes: dict[str, str] = {}
    endings: list[str] = []
    for language in LANGUAGES:
        with speaking(language):
            colours |= {folded(colour_name(colour)): colour.letter for colour in COLOURS}
            endings += folded(tr("assist.colours.endings")).split()
            for outcome in _OUTCOMES:
                words = folded(tr(f"assist.words.{outcome}")).split()
                outcomes |= dict.fromkeys(words, outcome)
            outcomes[folded(colour_name(COLOUR_BY_LETTER["R"]))] = "red"
            outcomes[folded(colour_name(COLOUR_BY_LETTER["G"]))] = "green"
    return {"colours": colours, "outcomes": outcomes, "endings": endings}
