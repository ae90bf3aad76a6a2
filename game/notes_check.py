"""Which notes the log contradicts. Each is judged alone, against what is certain."""

from collections.abc import Iterator
from typing import NamedTuple

from ..rules.grid import EDGES, Cell, Edge
from ..rules.rounds import PlayerView
from .coach.facts import Facts, facts_for
from .notes import Counter, Grid, Mark, Notes, Sheet


class WrongNote(NamedTuple):
    grid: Grid
    place: Edge | Cell
    counter: Counter | None = None  # for a cell


class NotesCheck(NamedTuple):
    """A check that has been asked for. A face may work its `answer` out on another thread."""

    known: PlayerView
    opponent: str
    notes: Notes

    def answer(self) -> tuple[WrongNote, ...]:
        certain = certain_notes(facts_for(self.known, self.opponent))
        return tuple(
            wrong
            for grid in Grid
            for wrong in _contradicted(grid, self.notes.sheet(grid), certain.sheet(grid))
        )


def certain_notes(facts: Facts) -> Notes:
    """The notes of a player who has worked out all that can be."""
    own = tuple(Mark.WALL if edge in facts.own.inner_walls else Mark.OPEN for edge in EDGES)
    marked = {Mark.WALL: facts.walls, Mark.OPEN: facts.passages, Mark.WALL_OR_PAWN: facts.doubts}
    marks = {edge: mark for mark, edges in marked.items() for edge in edges}
    hidden = tuple(marks.get(edge, Mark.UNKNOWN) for edge in EDGES)
    return Notes(
        Sheet(own, frozenset({facts.you}), frozenset({facts.pawn})),
        Sheet(hidden, frozenset(facts.you_hidden), frozenset(facts.pawn_hidden)),
    )


def _contradicted(grid: Grid, sheet: Sheet, certain: Sheet) -> Iterator[WrongNote]:
    """A mark of doubt is never among them: where there is no wall, it was the pawn."""
    for edge, *marks in zip(EDGES, sheet.marks, certain.marks, strict=True):
        if set(marks) == {Mark.WALL, Mark.OPEN}:
            yield WrongNote(grid, edge)
    for counter in Counter:
        for cell in sorted(sheet.cells_of(counter) - certain.cells_of(counter)):
            yield WrongNote(grid, cell, counter)
