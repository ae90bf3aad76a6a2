"""What a face can ask of a session."""

from dataclasses import dataclass

from ..rules.buttons import Button
from ..rules.grid import Cell
from .notes import Notes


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
    """The first time on a turn it gives a nudge, and after that the press."""


@dataclass(frozen=True)
class AskOdds:
    """Looking at the odds counts as help from the coach."""


@dataclass(frozen=True)
class WriteNotes:
    notes: Notes


Intent = Press | Wait | Pause | Resume | Select | Unfold | Undo | AskHint | AskOdds | WriteNotes
