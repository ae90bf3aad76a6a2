"""What the page's script is given: the rules as tables, its texts, and the words it accepts.

Cells and buttons go by their names, and colours by their letters in the edition's wall table.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ...common.language import LANGUAGES, catalogue, current_language, speaking
from ...common.spelling import folded, spellings
from ...drawing.colour_names import spelled_letters
from ...drawing.words import button_and_action, colour_name, wall_names
from ...rules.buttons import BUTTONS, DIGS, SLIDES, Button
from ...rules.colours import COLOURS, Colour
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
from ...rules.variants import MIDDLE_LINES, QUARTERS, quarter_edges, quarter_name, serial_tables

Table = dict[str, Any]
Move = Callable[[Maze, Cell, Cell, Button], Cell | None]

_SINGLE_STEPS = tuple(button for button in SLIDES if button.steps == 1)  # indexed by direction
_NO_WALLS = Maze(frozenset(EDGES))

# The script's `say("ask.press")` shows the catalogue's `page.say.ask.press`.
_SCRIPT_TEXTS = {
    "ask": ("first", "colours", "press", "shown", "dug", "reply", "over", "fix"),
    "colours": ("empty", "square", "next", "agree", "clash", "border", "loop", "sealed"),
    "grid": ("pieces", "lost", "walls", "passages", "doubts", "none", "edge", "counter"),
    "mark": ("unknown", "wall", "passage", "doubt"),
    "piece": ("you", "pawn"),
    "turn": ("press", "red", "green", "dug", "reply", "solved", "strike"),
    "state": ("safe", "threat", "lookout", "misheard", "solved", "strike", "unexplained"),
    "entry": ("turn", "turns", "part", "colours", "marks", "fix", "round", "lookout"),
    "refuse": (
        *("word", "cyrillic", "echo", "too_many", "order", "reply", "reach", "win"),
        *("undo", "redo", "turn", "fix", "ends", "serial", "wall"),
    ),
    "done": ("undo", "redo", "round", "module"),
    "storage": ("damaged", "missing"),
}
# What the assistant's keywords, and the names of colours, mean in a typed turn.
_TURN_WORDS = {
    "red": "red",
    "green": "green",
    "solved": "solved",
    "strike": "strike",
    "flash": "reply",
}
_TURN_COLOURS = {"R": "red", "G": "green", "K": "black", "A": "white"}


def rule_tables(table: WallTable) -> Table:
    colours, start = table.colours, Positions()
    # A dig of the pawn's matters only from beside A4.
    beside = [cell for cell in NEIGHBOURS[start.you] if cell is not None]
    digs = {rule.value: _moves(beside, colours, partial(dig, rule=rule), DIGS) for rule in DigRule}
    return {
        "cells": CELL_NAMES,
        "start": {"you": CELL_NAMES[start.you], "pawn": CELL_NAMES[start.pawn]},
        "colours": {
            each.letter: {"name": colour_name(each), "walls": wall_names(each)} for each in colours
        },
        "buttons": {button.name: _button(button) for button in BUTTONS},
        "steps": _moves(CELLS, colours, slide, _SINGLE_STEPS),
        "pawnDigs": digs,
        "pawnDigResults": {
            CELL_NAMES[cell]: Turn(DIGS[0], DIGS[0], start, pawn_dug=cell).result for cell in CELLS
        },
        "edges": {edge_name(edge): _edge(edge, colours) for edge in EDGES},
        "openBorders": {CELL_NAMES[cell]: _open_border(cell, colours) for cell in CELLS},
        "exits": {CELL_NAMES[cell]: [_exit(cell, to) for to in NEIGHBOURS[cell]] for cell in CELLS},
        "scraps": {quarter_name(each): _names(quarter_edges(each)) for each in QUARTERS},
        "serials": {
            number: {"edges": _names(line), "walls": _names(walls)}
            for line, numbers in zip(MIDDLE_LINES, serial_tables(), strict=True)
            for number, walls in numbers.items()
        },
    }


def _names(edges: tuple[Edge, ...]) -> list[str]:
    return list(map(edge_name, edges))


def _exit(cell: Cell, other: Cell | None) -> Table | None:
    if other is None:
        return None
    return {"cell": CELL_NAMES[other], "edge": edge_name(edge_between(cell, other))}


def _button(button: Button) -> Table:
    return {
        "label": button_and_action(button),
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


def _moves(
    cells: Sequence[Cell], colours: tuple[Colour, ...], move: Move, buttons: tuple[Button, ...]
) -> Table:
    """By cell, colour and direction, a string with a character for each cell of the rival:
    the number of the cell reached in hexadecimal, or `-` for none.
    """

    def outcomes(cell: Cell, colour: Colour) -> list[str]:
        maze = _maze_around(cell, colour)
        reached = ([move(maze, cell, rival, button) for rival in CELLS] for button in buttons)
        return ["".join("-" if to is None else f"{to:x}" for to in each) for each in reached]

    return {
        CELL_NAMES[cell]: {colour.letter: outcomes(cell, colour) for colour in colours}
        for cell in cells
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


def typed_words() -> Table:
    """What each word means, in every language. The keywords and endings are the assistant's."""
    colours: dict[str, str] = {}
    for language in LANGUAGES:
        with speaking(language):
            colours |= {folded(colour_name(colour)): colour.letter for colour in COLOURS}
    turn = {
        name: _TURN_COLOURS[letter] for name, letter in colours.items() if letter in _TURN_COLOURS
    }
    for keyword, meaning in _TURN_WORDS.items():
        turn |= dict.fromkeys(sorted(spellings(f"assist.words.{keyword}")), meaning)
    return {
        "colours": colours,
        "turn": turn,
        "alphabet": spelled_letters(),
        "endings": sorted(spellings("assist.colours.endings")),
        "fillers": sorted(spellings("assist.words.filler") | spellings("assist.words.new")),
        "fix": sorted(spellings("assist.words.fix")),
    }
