"""What a face can ask of a session."""

from dataclasses import dataclass

from ..rules.buttons import Button
from ..rules.grid import Cell, Edge
from .notes import Counter, Grid, Mark


@dataclass(frozen=True)
class Press:
    button: Button


@dataclass(frozen=True)
class Wait:
    """Real time has passed. A face sends it whatever the phase; the session knows what counts."""

    milliseconds: int


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class Resume:
    """Start the clock, for the first time or after a pause."""


@dataclass(frozen=True)
class Select:
    module: int  # from 0


@dataclass(frozen=True)
class Unfold:
    """Open the scrap of the torn map that has this cell."""

    cell: Cell


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class AskHint:
    """The first time on a turn it says what can be proved, and after that the press."""


@dataclass(frozen=True)
class AskOdds:
    """Looking at the odds, or at the certain facts, counts as help from the coach."""


@dataclass(frozen=True)
class MarkEdge:
    grid: Grid
    edge: Edge
    mark: Mark
    continues_stroke: bool = False  # one undo takes back a whole drag


@dataclass(frozen=True)
class MoveCounter:
    """Put it on that cell alone or, with `only_from`, move just one of its possible cells."""

    grid: Grid
    counter: Counter
    cell: Cell
    only_from: Cell | None = None


@dataclass(frozen=True)
class ToggleCell:
    """Add a cell to those where a counter may be, or take it away."""

    grid: Grid
    counter: Counter
    cell: Cell


@dataclass(frozen=True)
class ClearNotes:
    pass


@dataclass(frozen=True)
class UndoNotes:
    pass


@dataclass(frozen=True)
class RedoNotes:
    pass


@dataclass(frozen=True)
class SetChores:
    """Whether the notepad copies down what needs no thought. That is no help from the coach."""

    on: bool


@dataclass(frozen=True)
class LookBack:
    """Show the notes as they stood after a turn, until an edit or a press. None is the present."""

    turn: int | None


@dataclass(frozen=True)
class CheckNotes:
    """Mark what the log contradicts until the next press, or stop. It counts as help."""


NotesEdit = MarkEdge | MoveCounter | ToggleCell | ClearNotes | UndoNotes | RedoNotes
NotepadIntent = NotesEdit | SetChores | LookBack | CheckNotes
Intent = Press | Wait | Pause | Resume | Select | Unfold | Undo | AskHint | AskOdds | NotepadIntent
