"""What the sixteen squares show from moment to moment, given the module's view and the time."""

from typing import NamedTuple

from ....game.signals import DARK, Face, flashing, resting_faces
from ....game.views import ModuleView
from ....rules.grid import CELLS, Cell, column_and_row

# All in milliseconds.
LONG_AGO = -(10**9)
FADE = 140
CALM_FADE = 420
REPLY_AT = 460
BLINK = 500
OPENING_DARK = 450
# Longer than a double click, and long enough for the reply to have shown. It holds back only a
# second click on the same square.
TURN_LOCK = 620
# After the colours have all appeared: a click aimed at the dark module must not wipe them.
GRACE = 450

_RIPPLE_STEP = 45
_REVEAL_STEP = 30
_REVEAL_ORDER = (9, 2, 12, 7, 0, 14, 5, 11, 3, 8, 15, 1, 10, 4, 13, 6)


class Blend(NamedTuple):
    """A square on its way from one face to another."""

    before: Face
    after: Face
    share: float


GLIMMER = Face((52, 58, 68), lit=False)


class Lights:
    """`calm` is the reduced-flashing mode: one slow fade a turn, and a reply that stays lit."""

    def __init__(self, view: ModuleView, *, letters: bool, calm: bool) -> None:
        self.calm = calm
        self._letters = letters
        self.ready_at = 0  # when all is still
        self.locked_until = 0  # before this it takes no press at all
        self.rest(view)

    def rest(self, view: ModuleView, now: int = LONG_AGO) -> None:
        """Show a view as it stands, without leading up to it."""
        self.view = view
        self._before = self._after = resting_faces(view, letters=self._letters)
        self._starts = (now - CALM_FADE,) * len(CELLS)
        self._reply_at = now - CALM_FADE
        self.ready_at = self.locked_until = now + GRACE

    def hold_until(self, moment: int) -> None:
        self.locked_until = max(self.locked_until, moment)
        self.ready_at = max(self.ready_at, moment)

    def show_letters(self, letters: bool) -> None:
        if letters != self._letters:
            self._letters = letters
            self._after = resting_faces(self.view, letters=letters)

    def open(self, view: ModuleView, now: int, dark: int = OPENING_DARK) -> None:
        """Go dark, then light the colours of a new maze."""
        self.rest(view)
        self._before = (DARK,) * len(CELLS)
        step = 0 if self.calm else _REVEAL_STEP
        self._starts = tuple(now + dark + step * rank for rank in _REVEAL_ORDER)
        self.ready_at = self.locked_until = max(self._starts) + self._fade + GRACE

    def turn(self, view: ModuleView, pressed: Cell, now: int) -> None:
        """Show the last turn of the view, spreading from the square that was pressed."""
        old, first_turn = self._after, self.view.last is None
        self.rest(view)
        if self.calm or first_turn:
            self._before = old
        else:
            # Starting from a glimmer shows that a turn was played even when nothing changes.
            self._before = (GLIMMER,) * len(CELLS)
        self._starts = tuple(now + self._delay(pressed, cell) for cell in CELLS)
        self._reply_at = now + REPLY_AT
        self.ready_at, self.locked_until = now + TURN_LOCK, now

    def blend(self, cell: Cell, now: int) -> Blend:
        face = self._after[cell]
        reply = self.view.last and self.view.last.flash
        if reply is not None and reply.square == cell and now >= self._reply_at:
            return self._reply_blend(face, now - self._reply_at)
        return _blend(self._before[cell], face, (now - self._starts[cell]) / self._fade)

    @property
    def _fade(self) -> int:
        return CALM_FADE if self.calm else FADE

    def _delay(self, pressed: Cell, cell: Cell) -> int:
        (x1, y1), (x2, y2) = column_and_row(cell), column_and_row(pressed)
        return 0 if self.calm else _RIPPLE_STEP * (abs(x1 - x2) + abs(y1 - y2))

    def _reply_blend(self, face: Face, elapsed: int) -> Blend:
        if self.calm or elapsed < BLINK:
            return _blend(face, flashing(face), elapsed / FADE)
        shown = face._replace(badged=True) if elapsed // BLINK % 2 else flashing(face)
        return Blend(shown, shown, 1)


def _blend(before: Face, after: Face, share: float) -> Blend:
    if share <= 0:
        return Blend(before, before, 1)
    if share >= 1 or before == after:
        return Blend(after, after, 1)
    return Blend(before, after, share)
