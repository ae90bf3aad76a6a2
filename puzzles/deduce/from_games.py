"""Puzzles cut from a round that was played, at the turns where something could be proved."""

from collections.abc import Iterator
from contextlib import suppress

from ...common.errors import InputError
from ...rules.grid import EDGES, Edge
from ...rules.rounds import Round
from ...rules.turns import Observation, Positions, Result
from ..checking import check_puzzle
from ..maze_sets import Mazes
from ..model import WALL, Kind, Piece, Puzzle
from .clues import needed, spare_edges, spare_turns, without_turn
from .fairness import is_worth_asking
from .proof import ALL_MAZES, Places, mazes_with, played
from .solving import argue

_LENGTHS = (3, 5, 8)  # in turns, of the stretches that are tried
_MOST_TURNS_READ = 120
_MOST_EDGES = 8


def puzzles_in(round_: Round) -> Iterator[tuple[int, Puzzle]]:
    """In order, at most one for a turn, with that turn's number. They show the hidden maze in part.

    Each asks what the player could first have proved at that turn. It starts a few turns earlier,
    from where the pieces really stood, and shows only edges that could be proved by then.
    """
    seen = [turn for turn in round_.player_view.seen if turn.result is Result.OPEN]
    places, fitting = Places.at(Positions()), ALL_MAZES
    settled: list[dict[Piece | Edge, str]] = [_settled(places, fitting)]
    for number, turn in enumerate(seen[:_MOST_TURNS_READ], 1):
        if turn.press.digs:
            fitting &= places.digging(turn.press, turn.dug)
        places = places.after(turn)
        settled.append(_settled(places, fitting))
        news = [item for item in settled[-1].items() if item not in settled[-2].items()]
        firsts = sorted({max(0, number - length) for length in _LENGTHS}, reverse=True)
        drafts = (
            _cut(round_, first, tuple(seen[first:number]), settled[first], ask, answer)
            for ask, answer in news
            for first in firsts
        )
        if puzzle := next(filter(None, drafts), None):
            yield number, puzzle


def _settled(places: Places, fitting: Mazes) -> dict[Piece | Edge, str]:
    """The answer to each question that has only one."""
    return {
        ask: answer
        for ask in (*Piece, *EDGES)
        for answer, mazes in places.answers(ask).items()
        if mazes & fitting == fitting
    }


def _cut(
    round_: Round,
    first: int,
    turns: tuple[Observation, ...],
    known: dict[Piece | Edge, str],
    ask: Piece | Edge,
    answer: str,
) -> Puzzle | None:
    start, passages = round_.positions_after(first), round_.layout.hidden.passages
    places, digs = played(Places.at(start), turns)
    edges = {edge: mazes_with(edge, is_wall=known[edge] == WALL) for edge in EDGES if edge in known}
    clues: dict[int | Edge, Mazes] = {**digs, **edges}
    kept = needed(clues, ALL_MAZES ^ places.answers(ask)[answer])
    shown = frozenset(edge for edge in edges if edge in (kept or ()))
    if kept is None or len(shown) > _MOST_EDGES or len(shown) == len(kept):
        return None
    turns = tuple(turn for n, turn in enumerate(turns, 1) if n in kept or n not in digs)
    own = round_.layout.own
    puzzle = Puzzle(Kind.DEDUCE, own, start, shown - passages, shown & passages, turns, ask)
    while spare := spare_turns(puzzle, answer):
        puzzle = without_turn(puzzle, spare[0])
    # Without a slide, the pawn's digs on the own grid may have become a strike.
    with suppress(InputError):
        check_puzzle(puzzle)
        argument = argue(puzzle)
        if argument and is_worth_asking(argument) and not spare_edges(puzzle, answer):
            return puzzle
    return None
