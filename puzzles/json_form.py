"""A solved puzzle as the JSON object that `fossoyeur puzzle generate --json` writes."""

from typing import Any

from ..rules.grid import CELL_NAMES, edge_name
from ..rules.turns import Observation
from .codes import encode
from .model import Kind, Piece, Puzzle, Solution


def puzzle_json(puzzle: Puzzle, solution: Solution) -> dict[str, Any]:
    answer = solution.answer
    return {
        "kind": puzzle.kind.value,
        "grade": solution.grade,
        "themes": list(solution.themes),
        "code": encode(puzzle),
        "own": puzzle.own.letters,
        "start": {piece: CELL_NAMES[cell] for piece, cell in puzzle.start._asdict().items()},
        "walls": [edge_name(edge) for edge in sorted(puzzle.walls)],
        "passages": [edge_name(edge) for edge in sorted(puzzle.passages)],
        "turns": [turn_json(turn) for turn in puzzle.turns],
        **_task(puzzle),
        "answer": answer if isinstance(answer, str) else [press.name for press in answer],
    }


def turn_json(turn: Observation) -> dict[str, str]:
    """As `fossoyeur assist --json` takes it."""
    fields = {"press": turn.press.name}
    if turn.press.digs:
        fields["dig"] = "red" if turn.dug is None else "green"
    if turn.dug is not None:
        fields["white"] = CELL_NAMES[turn.dug]
    if turn.flash is not None:
        fields["flash"] = turn.flash.name
    return fields


def _task(puzzle: Puzzle) -> dict[str, Any]:
    if puzzle.ask is not None:
        return {"ask": puzzle.ask.value if isinstance(puzzle.ask, Piece) else edge_name(puzzle.ask)}
    if puzzle.kind is Kind.FORCE:
        return {"limit": puzzle.limit}
    return {"limit": puzzle.limit, "graves": [CELL_NAMES[cell] for cell in sorted(puzzle.graves)]}
