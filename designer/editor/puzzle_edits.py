"""Changes to a puzzle in the editor. Each gives a new design, and none searches for the answer."""

from collections.abc import Iterator
from dataclasses import replace

from ...common.errors import InputError
from ...puzzles.deduce import proof
from ...puzzles.model import MOST_TURNS, Examination, Kind, Piece
from ...rules.buttons import Button
from ...rules.grid import EDGES, PAWN_START, Cell, Edge
from ...rules.maze import Layout, Maze
from ...rules.turns import Observation, Positions, Result, Turn, play_turn
from ..layouts import OWN, Design, PuzzleSetup
from ..squares import is_perfect, wall_votes, with_edge


def with_kind(design: Design, kind: Kind | None) -> Design:
    """What the new kind can use of the old one is kept. None makes it a bomb's layout."""
    if kind is None:
        return replace(design, puzzle=None)
    setup = design.puzzle or PuzzleSetup(kind)
    if kind is Kind.DEDUCE:
        setup = setup._replace(fog=setup.fog or frozenset(EDGES), ask=setup.ask or Piece.PAWN)
    return _with(
        design,
        setup,
        kind=kind,
        fog=frozenset() if kind is Kind.PLAN else setup.fog,
        turns=() if kind is Kind.PLAN else setup.turns,
        ask=setup.ask if kind is Kind.DEDUCE else None,
        graves=setup.graves if kind is Kind.PLAN else frozenset(),
    )


def with_fog_toggled(design: Design, setup: PuzzleSetup, edge: Edge) -> Design:
    return _with(design, setup, fog=setup.fog ^ {edge})


def with_grave_toggled(design: Design, setup: PuzzleSetup, cell: Cell) -> Design:
    return _with(design, setup, graves=setup.graves ^ {cell} - {PAWN_START})


def with_question(design: Design, setup: PuzzleSetup, ask: Piece | Edge) -> Design:
    fog = setup.fog if isinstance(ask, Piece) else setup.fog | {ask}
    return _with(design, setup, ask=ask, fog=fog)


def with_piece(design: Design, setup: PuzzleSetup, grid: str, cell: Cell, *, pawn: bool) -> Design:
    """Put on its rival's cell, a piece changes places with it."""
    names = ("you", "pawn") if grid == OWN else ("you_hidden", "pawn_hidden")
    moved, rival = reversed(names) if pawn else names
    cells = {moved: cell}
    if getattr(setup.start, rival) == cell:
        cells[rival] = getattr(setup.start, moved)
    return _with(design, setup, start=setup.start._replace(**cells))


def with_turn(design: Design, setup: PuzzleSetup, press: Button, reply: Button) -> Design:
    """Raises `InputError` if the turn would end the round, or there is no room for it."""
    if len(setup.turns) >= MOST_TURNS:
        raise InputError("puzzle_making.error.many_turns", most=MOST_TURNS)
    added = Observation(press, None, reply, Result.OPEN)
    longer = _with(design, setup, turns=(*setup.turns, added))
    if any(turn.result is not Result.OPEN for turn in played_turns(longer)[-1:]):
        raise InputError("puzzle_making.error.ended")
    return longer


def without_turn(design: Design, setup: PuzzleSetup, number: int) -> Design:
    return _with(design, setup, turns=setup.turns[: number - 1] + setup.turns[number:])


def with_suggestion(design: Design, setup: PuzzleSetup, found: Examination) -> Design:
    """With the clues that would settle the answer, or else without one that can be spared."""
    if found.walls_to_add or found.passages_to_add:
        hidden, shown = design.hidden, (*found.walls_to_add, *found.passages_to_add)
        for edge in shown:
            hidden = with_edge(hidden, edge, wall=edge in found.walls_to_add)
        setup = setup._replace(fog=setup.fog.difference(shown), limit=None)
        return fitted(replace(design, hidden=hidden, puzzle=setup))
    if found.spare_edges:
        setup = setup._replace(fog=setup.fog | {found.spare_edges[0]})
        return fitted(replace(design, puzzle=setup))
    if found.spare_graves:
        return with_grave_toggled(design, setup, found.spare_graves[0])
    return without_turn(design, setup, found.spare_turns[0]) if found.spare_turns else design


def _with(design: Design, setup: PuzzleSetup, **changes: object) -> Design:
    return replayed(replace(design, puzzle=setup._replace(**changes)))


def replayed(design: Design) -> Design:
    """After any change, the digs show what they now would, and the limit is yet to be found."""
    setup = design.puzzle
    if setup is None:
        return design
    turns = setup.turns
    if played := played_turns(design):
        turns = tuple(seen._replace(dug=turn.dug) for seen, turn in zip(turns, played, strict=True))
    return replace(design, puzzle=setup._replace(turns=turns, limit=None))


def played_turns(design: Design) -> list[Turn]:
    """The opening turns in the designer's own mazes; none if a maze's squares disagree."""

    def turns(layout: Layout, at: Positions, seen: tuple[Observation, ...]) -> Iterator[Turn]:
        for each in seen:
            yield (turn := play_turn(layout, at, each.press, each.flash))
            at = turn.after

    if design.puzzle is None or not design.puzzle.turns:
        return []
    try:
        layout = Layout(Maze.parse(design.own), Maze.parse(design.hidden))
    except InputError:
        return []
    return list(turns(layout, design.puzzle.start, design.puzzle.turns))


def is_fitted(design: Design) -> bool:
    """Whether the opening turns show what they would in the maze under the fog."""
    turns = design.puzzle.turns if design.puzzle else ()
    return all(
        seen.dug == turn.dug for seen, turn in zip(turns, played_turns(design), strict=False)
    )


def fitted(design: Design) -> Design:
    """With a perfect maze under the fog that gives these turns, changed as little as may be.

    A code or a file need not say what lies under the fog, but editing and playing in turns do.
    """
    setup = design.puzzle
    if setup is None or (is_perfect(design.hidden) and is_fitted(design)):
        return design
    votes = wall_votes(design.hidden)
    as_now = {edge: proof.mazes_with(edge, is_wall=votes[edge] > 0) for edge in EDGES}
    shown = proof.common(as_now[edge] for edge in EDGES if edge not in setup.fog)
    _, digs = proof.played(proof.Places.at(setup.start, shown), setup.turns)
    mazes = proof.common(digs.values(), shown)
    for edge in sorted(setup.fog):
        mazes = mazes & as_now[edge] or mazes
    return replace(design, hidden=proof.first_maze(mazes).letters) if mazes else design
