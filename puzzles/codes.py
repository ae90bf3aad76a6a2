"""A share code that holds a puzzle whole. See docs/puzzles.md for its fields."""

from collections.abc import Iterator

from ..common.errors import InputError
from ..rules.buttons import DIGS, SLIDES
from ..rules.formats.code_digits import CodeFormat, Unpacker, packed, read_code, sealed
from ..rules.formats.maze_numbers import PERFECT_MAZES, maze_number, numbered_maze
from ..rules.formats.share_codes import BOMB_CODES
from ..rules.grid import CELLS, EDGES, Edge
from ..rules.maze import Maze
from ..rules.turns import Observation, Positions, Result
from .checking import check_puzzle
from .model import LIMITS, MOST_TURNS, Kind, Piece, Puzzle

_HEAD = "P"
_VERSION, _VERSIONS = 0, 4
# Released codes depend on the order of these.
_KINDS = (Kind.DEDUCE, Kind.FORCE, Kind.PLAN)
_QUESTIONS = (Piece.YOU, Piece.PAWN, *EDGES)
_LIMITS = (None, *LIMITS)
_TURNS = (
    *(Observation(press, None, flash, Result.OPEN) for press in SLIDES for flash in SLIDES),
    *(
        Observation(press, dug, flash, Result.OPEN)
        for press in DIGS
        for dug in (None, *CELLS)
        for flash in DIGS
    ),
)
_TURN_NUMBERS = {turn: number for number, turn in enumerate(_TURNS)}
_FOG, _WALL, _PASSAGE = _EDGE_STATES = range(3)


def encode(puzzle: Puzzle) -> str:
    """Raises `InputError` if the puzzle is not well formed."""
    check_puzzle(puzzle)
    return sealed(_HEAD + packed(_fields(puzzle)))


def decode(text: str) -> Puzzle:
    """The puzzle of the first sound code in a text. Raises `InputError`, and searches nothing."""
    return read_code(text, PUZZLE_CODES)


def _fields(puzzle: Puzzle) -> Iterator[tuple[int, int]]:
    yield _VERSION, _VERSIONS
    yield _KINDS.index(puzzle.kind), len(_KINDS)
    yield maze_number(puzzle.own), PERFECT_MAZES
    yield from ((cell, len(CELLS)) for cell in puzzle.start)
    if puzzle.kind is Kind.PLAN:
        yield maze_number(Maze(puzzle.passages)), PERFECT_MAZES
        yield from ((cell in puzzle.graves, 2) for cell in CELLS)
    else:
        for edge in EDGES:
            state = _WALL if edge in puzzle.walls else _PASSAGE if edge in puzzle.passages else _FOG
            yield state, len(_EDGE_STATES)
    if puzzle.kind is Kind.DEDUCE:
        yield _QUESTIONS.index(puzzle.ask), len(_QUESTIONS)
    else:
        yield _LIMITS.index(puzzle.limit), len(_LIMITS)
    yield len(puzzle.turns), MOST_TURNS + 1
    yield from ((_TURN_NUMBERS[turn], len(_TURNS)) for turn in puzzle.turns)


def _parse(body: str) -> Puzzle:
    fields = Unpacker(body[len(_HEAD) :])
    if (version := fields.take(_VERSIONS)) != _VERSION:
        raise InputError("errors.newer_version", version=f"{_HEAD}{version}")
    kind = _KINDS[fields.take(len(_KINDS))]
    own = numbered_maze(fields.take(PERFECT_MAZES))
    start = Positions(*(fields.take(len(CELLS)) for _ in Positions._fields))
    walls, passages = _take_edges(fields, kind)
    graves = frozenset(cell for cell in CELLS if kind is Kind.PLAN and fields.take(2))
    ask = _QUESTIONS[fields.take(len(_QUESTIONS))] if kind is Kind.DEDUCE else None
    limit = None if kind is Kind.DEDUCE else _LIMITS[fields.take(len(_LIMITS))]
    turns = tuple(_TURNS[fields.take(len(_TURNS))] for _ in range(fields.take(MOST_TURNS + 1)))
    fields.finish()
    puzzle = Puzzle(kind, own, start, walls, passages, turns, ask, limit, graves)
    check_puzzle(puzzle)
    return puzzle


def _take_edges(fields: Unpacker, kind: Kind) -> tuple[frozenset[Edge], frozenset[Edge]]:
    if kind is Kind.PLAN:
        hidden = numbered_maze(fields.take(PERFECT_MAZES))
        return frozenset(hidden.inner_walls), hidden.passages
    states = {edge: fields.take(len(_EDGE_STATES)) for edge in EDGES}
    walls = frozenset(edge for edge in EDGES if states[edge] == _WALL)
    return walls, frozenset(edge for edge in EDGES if states[edge] == _PASSAGE)


PUZZLE_CODES = CodeFormat(_HEAD, _parse)
CODE_FORMATS = (BOMB_CODES, PUZZLE_CODES)
