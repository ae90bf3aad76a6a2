"""A puzzle and its solution as lines of text, in the current language."""

from collections.abc import Collection, Iterator, Mapping
from itertools import zip_longest

from ..common.language import tr
from ..drawing.words import action_name, button_label
from ..rules.grid import (
    CELL_NAMES,
    COLUMN_NAMES,
    PAWN_START,
    ROW_NAMES,
    SIDE,
    Cell,
    Edge,
    edge_name,
)
from ..rules.turns import Observation, Result
from .model import Kind, Piece, Puzzle, Solution
from .reasoning.phrases import all_of

YOU_MARK, PAWN_MARK, GRAVE_MARK, ASKED_MARK = "@", "P", "+", "?"

# What is drawn for a wall, a passage, an edge in fog, and the edge that is asked about.
_ACROSS = ("───", "   ", " · ", f" {ASKED_MARK} ")
_UPRIGHT = ("│", " ", "·", ASKED_MARK)
_CORNER = "┼"
_GRID_WIDTH = 26


def task_sentence(puzzle: Puzzle) -> str:
    if isinstance(puzzle.ask, Piece):
        return tr(f"puzzle_making.task.{puzzle.ask}")
    if puzzle.ask is not None:
        return tr("puzzle_making.task.edge", edge=edge_name(puzzle.ask))
    if puzzle.kind is Kind.FORCE:
        return tr("puzzle_making.task.force", count=puzzle.limit or 0)
    if not puzzle.graves:
        return tr("puzzle_making.task.plan", count=puzzle.limit or 0)
    graves = all_of(sorted(CELL_NAMES[cell] for cell in puzzle.graves))
    return tr("puzzle_making.task.graves", graves=graves, count=puzzle.limit or 0)


def turn_sentence(number: int, turn: Observation) -> str:
    """What a turn did on the hidden grid, where the pawn's digs do not fall."""
    press = action_name(turn.press)
    if not turn.press.digs and turn.flash is not None:
        reply = action_name(turn.flash)
        return tr("puzzle_making.turn.slide", number=number, press=press, reply=reply)
    if turn.result is Result.STRIKE:
        return tr("puzzle_making.turn.strike", number=number, press=press)
    dug = PAWN_START if turn.result is Result.SOLVED else turn.dug
    if dug is None:
        return tr("puzzle_making.turn.red", number=number, press=press)
    return tr("puzzle_making.turn.green", number=number, press=press, cell=CELL_NAMES[dug])


def themes_sentence(titles: Collection[str]) -> str:
    """Empty if there are none."""
    if not titles:
        return ""
    return tr("puzzle_making.themes", count=len(titles), themes=" · ".join(titles))


def grid_lines(
    walls: Collection[Edge],
    passages: Collection[Edge],
    marks: Mapping[Cell, str],
    asked: Edge | None = None,
) -> list[str]:
    """A grid with its columns and rows named. A cell has room for three characters of marks."""

    def drawn(edge: Edge, styles: tuple[str, ...], *, is_border: bool) -> str:
        states = (is_border or edge in walls, edge in passages, edge != asked, True)
        return styles[states.index(True)]

    lines = ["    " + "   ".join(COLUMN_NAMES)]
    for row in range(SIDE + 1):
        cells = range(SIDE * row, SIDE * (row + 1))
        above = (drawn((c - SIDE, c), _ACROSS, is_border=row in (0, SIDE)) for c in cells)
        lines.append(f"  {_CORNER}{_CORNER.join(above)}{_CORNER}")
        if row < SIDE:
            boxes = (
                drawn((c - 1, c), _UPRIGHT, is_border=c == cells[0]) + marks.get(c, "").center(3)
                for c in cells
            )
            lines.append(f"{ROW_NAMES[row]} {''.join(boxes)}{_UPRIGHT[0]}")
    return lines


def puzzle_lines(puzzle: Puzzle) -> Iterator[str]:
    """The grids as they start, the turns already played, and the task."""
    start, own = puzzle.start, puzzle.own
    marks = {start.you_hidden: YOU_MARK, start.pawn_hidden: PAWN_MARK}
    marks |= {cell: marks.get(cell, "") + GRAVE_MARK for cell in puzzle.graves}
    asked = None if isinstance(puzzle.ask, Piece) else puzzle.ask
    grids = [[tr("game.hidden_grid"), *grid_lines(puzzle.walls, puzzle.passages, marks, asked)]]
    if puzzle.kind is not Kind.DEDUCE:
        marks = {start.you: YOU_MARK, start.pawn: PAWN_MARK}
        grids.insert(0, [tr("game.own_grid"), *grid_lines(own.inner_walls, own.passages, marks)])
    for parts in zip_longest(*grids, fillvalue=""):
        yield "".join(part.ljust(_GRID_WIDTH) for part in parts).rstrip()
    yield from (turn_sentence(number, turn) for number, turn in enumerate(puzzle.turns, 1))
    yield task_sentence(puzzle)


def legend() -> str:
    return tr("puzzle_making.legend", you=YOU_MARK, pawn=PAWN_MARK, grave=GRAVE_MARK)


def answer_text(solution: Solution) -> str:
    answer = solution.answer
    if not isinstance(answer, str):
        return " ".join(map(button_label, answer))
    return answer if answer in CELL_NAMES else tr(f"puzzle_making.answer.{answer}")


def solution_lines(solution: Solution) -> Iterator[str]:
    yield tr("puzzle_making.answer_is", answer=answer_text(solution))
    yield from ("  " * (1 + step.is_supposed) + step.sentence for step in solution.steps)
