"""The boards and pages that a puzzle's reasoning is told with."""

from collections.abc import Iterator, Sequence

from ...common.language import tr
from ...puzzles.model import Piece, Puzzle, Step
from ...puzzles.search.position import Position, Status
from .views import Board, Page


def opening_board(puzzle: Puzzle) -> Board:
    """Of a `deduce` puzzle: the pieces stand where they did before its turns."""
    at = puzzle.start
    return Board(
        at.you, at.pawn, (at.you_hidden,), (at.pawn_hidden,), puzzle.walls, puzzle.passages
    )


def deduction_pages(puzzle: Puzzle, steps: Sequence[Step]) -> Iterator[Page]:
    """Each board has what its step and the earlier ones prove."""
    board = opening_board(puzzle)
    for step in steps:
        walls, passages = board.walls.union(step.walls), board.passages.union(step.passages)
        board = board._replace(walls=walls, passages=passages)
        yield Page(step, board)


def deduction_history(puzzle: Puzzle) -> Iterator[Board]:
    from ...puzzles.reasoning.reasoner import reason  # Only deductions need to load it.

    proved = reason(puzzle.start, puzzle.turns, puzzle.walls, puzzle.passages)
    board = opening_board(puzzle)._replace(
        walls=frozenset(proved.walls), passages=frozenset(proved.passages)
    )
    yield board
    for number, turn in enumerate(puzzle.turns, start=1):
        you, pawn = (tuple(proved.cells(piece, number)) for piece in (Piece.YOU, Piece.PAWN))
        yield board._replace(you_hidden=you, pawn_hidden=pawn, turns=(turn,))


def wrong_answer_page(puzzle: Puzzle, answer: str) -> Page | None:
    """None if the answer is right."""
    from ...puzzles.deduce.examining import refute

    refutation = refute(puzzle, answer)
    if refutation is None:
        return None
    step, witness = refutation
    return Page(step, Board.of(witness.maze, witness.end) if witness else opening_board(puzzle))


def board_of(position: Position) -> Board:
    return Board(*position.view, turns=position.turns)


def wrong_press_page(line: Sequence[Position]) -> Page | None:
    """Of the first wrong press in a line of positions, in a maze where that press fails."""
    refutation = line[-1].refutation()
    if refutation is None:
        return None
    then = board_of(line[refutation.turn])
    board = Board.of(refutation.maze, refutation.at)._replace(graves=then.graves, turns=then.turns)
    turn = len(line[0].puzzle.turns) + refutation.turn
    sentences = []
    if refutation.turn < len(line) - 1:
        # The board goes back to that press, so it no longer shows how the line ended.
        if line[-1].status is Status.STRIKE:
            sentences.append(tr("puzzle.struck"))
        sentences.append(tr("puzzle.lost_earlier", number=turn))
    return Page(Step("refutation", " ".join([*sentences, refutation.sentence]), (turn,)), board)


def winning_pages(start: Position, steps: Sequence[Step]) -> Iterator[Page]:
    """Each step on the board that it is taken on. Side lines, which come last, show the start."""
    position = start
    for step in steps:
        is_main_line = position.status is Status.OPEN
        yield Page(step, board_of(position if is_main_line else start))
        if step.press and is_main_line:
            position = position.press(step.press)
