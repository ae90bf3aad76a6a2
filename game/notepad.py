"""One round's notepad: its notes at every turn, edits with undo and redo, and the chores."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from ..common.errors import InputError
from ..rules.grid import EDGES, PAWN_START, PLAYER_START, edge_between
from ..rules.rounds import PlayerView
from ..rules.turns import slide
from .intents import ClearNotes, MarkEdge, MoveCounter, NotesEdit, RedoNotes, ToggleCell, UndoNotes
from .notes import Counter, Mark, Notes, Sheet

_UNDO_STEPS = 200


@dataclass(frozen=True)
class Notepad:
    # The notes as they stood after so many turns, in order, for the turns that changed them.
    pages: tuple[tuple[int, Notes], ...] = ()
    # What undo and redo lead to, the nearest last. These are not saved.
    before: tuple[Notes, ...] = field(default=(), compare=False)
    undone: tuple[Notes, ...] = field(default=(), compare=False)

    @property
    def notes(self) -> Notes:
        return self.pages[-1][1] if self.pages else Notes()

    def notes_at(self, turn: int) -> Notes:
        """As they stood after that turn, when the next press was made."""
        return next((notes for since, notes in reversed(self.pages) if since <= turn), Notes())

    def edited(self, edit: NotesEdit, turn: int, blank: Notes | None = None) -> "Notepad":
        """`blank` is what clearing leaves. Raises `InputError` with nothing to undo or redo."""
        now, before, undone = self.notes, self.before, self.undone
        match edit:
            case UndoNotes() if before:
                return Notepad(self._pages_with(before[-1], turn), before[:-1], (*undone, now))
            case RedoNotes() if undone:
                return Notepad(self._pages_with(undone[-1], turn), (*before, now), undone[:-1])
            case UndoNotes() | RedoNotes():
                raise InputError("notepad.no_such_step")
            case ClearNotes():
                notes = blank or Notes()
            case _:
                notes = now.with_sheet(edit.grid, _pencilled(now.sheet(edit.grid), edit))
        if notes == now:
            return self
        if not (isinstance(edit, MarkEdge) and edit.continues_stroke):
            before = (*before, now)[-_UNDO_STEPS:]
        return Notepad(self._pages_with(notes, turn), before)

    def with_chores(self, known: PlayerView) -> "Notepad":
        """Undo and redo get them too, so that they take back only the player's own marks."""
        return Notepad(
            self._pages_with(chores_done(self.notes, known), len(known.seen)),
            tuple(chores_done(notes, known) for notes in self.before),
            tuple(chores_done(notes, known) for notes in self.undone),
        )

    def rewound(self, turn: int) -> "Notepad":
        """For turns taken back. The counters return, and the marks, which are still true, stay."""
        pairs = zip(self.notes_at(turn), self.notes, strict=True)
        notes = Notes(*(replace(then, marks=now.marks) for then, now in pairs))
        return Notepad(self._pages_with(notes, turn))

    def _pages_with(self, notes: Notes, turn: int) -> tuple[tuple[int, Notes], ...]:
        earlier = tuple(page for page in self.pages if page[0] < turn)
        return earlier if notes == Notepad(earlier).notes else (*earlier, (turn, notes))


def _pencilled(sheet: Sheet, edit: MarkEdge | MoveCounter | ToggleCell) -> Sheet:
    if isinstance(edit, MarkEdge):
        return sheet.with_mark(edit.edge, edit.mark)
    cells = sheet.cells_of(edit.counter)
    if isinstance(edit, ToggleCell):
        return sheet.with_counter(edit.counter, *cells ^ {edit.cell})
    others = () if edit.only_from is None else cells - {edit.only_from}
    return sheet.with_counter(edit.counter, edit.cell, *others)


def chores_done(notes: Notes, known: PlayerView) -> Notes:
    """With all that is only copied: the own grid, its counters, and what green digs showed.

    What a slide did on the hidden grid, and what stopped a red dig, are left to the player.
    """
    hidden = notes.hidden
    for number, seen in enumerate(known.seen, start=1):
        if seen.dug is not None:
            stood = seen.dug - seen.press.direction.offset
            if hidden.mark_on(edge := edge_between(stood, seen.dug)) is not Mark.OPEN:
                hidden = hidden.with_mark(edge, Mark.OPEN)
            if number == len(known.seen):
                hidden = hidden.with_counter(Counter.YOU, stood)
    return Notes(own_sheet(known), hidden)


@lru_cache(maxsize=1)
def own_sheet(known: PlayerView) -> Sheet:
    you, pawn = PLAYER_START, PAWN_START
    for seen in known.seen:
        if seen.flash is not None:
            you = slide(known.own, you, pawn, seen.press)
            pawn = slide(known.own, pawn, you, seen.flash)
    walls = known.own.inner_walls
    marks = tuple(Mark.WALL if edge in walls else Mark.UNKNOWN for edge in EDGES)
    return Sheet(marks, frozenset({you}), frozenset({pawn}))
