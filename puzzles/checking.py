"""The quick checks that a puzzle from a code, a file or an editor must pass before any search."""

from ..common.errors import InputError, located
from ..rules.formats.transcripts import turn_name
from ..rules.grid import EDGES, NEIGHBOURS, PAWN_START, PLAYER_START
from ..rules.turns import Observation, Positions, Result, dig, slide
from .model import LIMITS, MOST_TURNS, Kind, Puzzle
from .reasoning.masks import could_be_perfect, edge_mask


def check_puzzle(puzzle: Puzzle) -> None:
    """Raise `InputError` unless the puzzle is well formed. It may still have no answer."""
    start = puzzle.start
    if not puzzle.own.is_perfect:
        raise InputError("errors.maze.imperfect").at(part="own")
    if start.you == start.pawn or start.you_hidden == start.pawn_hidden:
        raise InputError("puzzle_making.error.same_cell")
    if not could_be_perfect(edge_mask(puzzle.walls), edge_mask(puzzle.passages)):
        raise InputError("puzzle_making.error.edges")
    if len(puzzle.turns) > MOST_TURNS:
        raise InputError("puzzle_making.error.many_turns", most=MOST_TURNS)
    _check_task(puzzle)
    for index, turn in enumerate(puzzle.turns):
        with located(part=turn_name(index)):
            start = _after(puzzle, start, turn)


def _check_task(puzzle: Puzzle) -> None:
    if puzzle.kind is Kind.DEDUCE and puzzle.ask is None:
        raise InputError("puzzle_making.error.no_question")
    if puzzle.limit is not None and puzzle.limit not in LIMITS:
        raise InputError("puzzle_making.error.limit", low=LIMITS[0], high=LIMITS[-1])
    if puzzle.kind is Kind.PLAN and len(puzzle.walls | puzzle.passages) < len(EDGES):
        raise InputError("puzzle_making.error.fog_in_plan")


def _after(puzzle: Puzzle, at: Positions, turn: Observation) -> Positions:
    """Follows the own grid alone, where the pawn might have struck."""
    press, dug, reply, result = turn
    if result is not Result.OPEN or dug == PAWN_START:
        raise InputError("puzzle_making.error.ended")
    if reply is None:
        raise InputError("errors.turn.no_reply", press=press)
    if reply.digs != press.digs:
        raise InputError("errors.turn.wrong_type", press=press, reply=reply)
    if dug is not None and (not press.digs or NEIGHBOURS[dug][press.direction.opposite] is None):
        raise InputError("puzzle_making.error.white")
    if not press.digs:
        you = slide(puzzle.own, at.you, at.pawn, press)
        return at._replace(you=you, pawn=slide(puzzle.own, at.pawn, you, reply))
    if dig(puzzle.own, at.pawn, at.you, reply) == PLAYER_START:
        raise InputError("puzzle_making.error.ended")
    return at
