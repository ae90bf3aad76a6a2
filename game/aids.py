"""What the player has chosen to see beside the module: a pad, the wall table, or a proof."""

from collections.abc import Callable, Hashable
from enum import StrEnum
from typing import Any

from ..puzzles.model import Piece
from ..rules.colours import Colour
from ..rules.grid import Cell, Edge
from ..rules.maze import Maze
from ..rules.rounds import PlayerView
from .coach.facts import Facts
from .remarks import remark_on_fact, remark_on_hint, remark_with_score
from .state import Aid
from .views import View

# A function of the coach's and its arguments. It is slow, so the face chooses when to call it.
Question = tuple[Callable[..., Any], tuple[Hashable, ...]]


class Pad(StrEnum):
    """What the two grids show."""

    NOTES = "notes"
    FACTS = "facts"
    ODDS = "odds"
    GRIDS = "grids"


def pads_offered(view: View) -> list[Pad]:
    """Those that can take the place of the notes."""
    pads = [] if view.is_round_over else [Pad.FACTS, Pad.ODDS]
    return [*pads, Pad.GRIDS] if view.truth else pads


def known_in(view: View) -> PlayerView:
    assert view.known is not None, "the aids are shown only in a running game that has them"
    return view.known


class AidChoices:
    def __init__(self) -> None:
        self.pad = Pad.NOTES
        self.is_card_closed = False
        # The own mazes for which the table was last opened, and last folded, by hand.
        self._opened_for: Maze | None = None
        self._folded_for: Maze | None = None
        # A fact that was chosen, and the position in which it was.
        self._asked: tuple[PlayerView | None, Edge | Piece] | None = None

    def is_table_open(self, view: View) -> bool:
        own = known_in(view).own
        if own in (self._opened_for, self._folded_for):
            return own == self._opened_for
        return view.notepad.needs_table and self.remark_question(view) is None

    def toggle_table(self, view: View) -> None:
        own, was_open = known_in(view).own, self.is_table_open(view)
        self._opened_for, self._folded_for = (None, own) if was_open else (own, None)

    def own_colours(self, view: View) -> tuple[Colour, ...]:
        """The opening colours, for as long as the own sheet carries them."""
        is_wanted = view.notepad.needs_table or self.is_table_open(view)
        return tuple(view.table.squares(known_in(view).own)) if is_wanted else ()

    def make_room_for_coach(self) -> None:
        """A table that was opened by hand would hide what the coach says next."""
        self.is_card_closed, self._asked, self._opened_for = False, None, None

    def put_coach_away(self, view: View) -> None:
        """Only practice keeps the true grids in view from one round to the next."""
        self.make_room_for_coach()
        if not (self.pad is Pad.GRIDS and view.allows(Aid.REVEAL)):
            self.pad = Pad.NOTES

    def ask_fact(self, view: View, question: Edge | Piece) -> None:
        self.make_room_for_coach()
        self._asked = view.known, question

    def ask_about(
        self, view: View, facts: Facts | None, place: Cell | Edge, *, secondary: bool
    ) -> None:
        """Where both counters may be, the other button or a second click asks about the pawn."""
        prefers_pawn = secondary or self._asked == (view.known, Piece.YOU)
        if isinstance(place, tuple):
            self.ask_fact(view, place)
        elif facts and place in facts.pawn_hidden and prefers_pawn:
            self.ask_fact(view, Piece.PAWN)
        elif facts and place in facts.you_hidden + facts.pawn_hidden:
            self.ask_fact(view, Piece.YOU if place in facts.you_hidden else Piece.PAWN)
        else:
            self.make_room_for_coach()

    def remark_question(self, view: View) -> Question | None:
        """Its answer is the `Remark` for the coach's card."""
        if view.is_round_over:
            return remark_with_score, (view.truth, view.opponent)
        if self.is_card_closed:
            return None
        if self._asked and self._asked[0] == view.known:
            return remark_on_fact, (view.known, view.opponent, self._asked[1])
        return view.hint and (remark_on_hint, (view.hint,))
