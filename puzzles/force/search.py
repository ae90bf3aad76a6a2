"""The exact search: whether so many presses are sure to dig D1."""

from typing import NamedTuple

from ...rules.buttons import BUTTONS, DIGS, SLIDES, Button
from ...rules.grid import Cell
from ...rules.maze import Maze
from ...rules.turns import is_threat, slide
from .belief import Belief

# The player's cell and the pawn's on the own grid.
Pair = tuple[Cell, Cell]
IGNORED: Pair = (-1, -1)  # an own grid on which no dig is a strike
THREATENED: Pair = (-2, -2)  # one on which every dig is, except a winning one
_LONGEST_FIRST = sorted(SLIDES, key=lambda button: -button.steps)
_PRESSES = (*_LONGEST_FIRST, *DIGS)


class State(NamedTuple):
    belief: Belief
    own: Pair


class Search:
    def __init__(self, own: Maze) -> None:
        self.own = own
        self._known: dict[tuple[Belief, Pair, int, bool], bool] = {}
        self._own_replies: dict[Pair, tuple[Pair, ...]] = {
            pair: (pair,) * len(SLIDES) for pair in (IGNORED, THREATENED)
        }
        self._digs: dict[tuple[Belief, Cell], tuple[Belief, ...]] = {}

    def wins(self, state: State, presses: int) -> bool:
        return self._wins(*state, presses, True)

    def fewest(self, state: State, most: int) -> int | None:
        return next((count for count in range(1, most + 1) if self.wins(state, count)), None)

    def keeps_win(self, state: State, press: Button, presses: int) -> bool:
        """Whether a win in so many presses can begin with this one."""
        return presses > 0 and self._keeps_win(*state, press, presses - 1, True)

    def best_presses(self, state: State, presses: int) -> tuple[Button, ...]:
        return tuple(press for press in BUTTONS if self.keeps_win(state, press, presses))

    def is_threat(self, own: Pair) -> bool:
        return own == THREATENED or (own != IGNORED and is_threat(self.own, *own))

    def own_after_slide(self, own: Pair, press: Button) -> Pair:
        you, pawn = own
        return own if you < 0 else (slide(self.own, you, pawn, press), pawn)

    def own_after_replies(self, own: Pair) -> tuple[Pair, ...]:
        """One pair for each of `SLIDES`."""
        if own not in self._own_replies:
            you, pawn = own
            pairs = tuple((you, slide(self.own, pawn, you, reply)) for reply in SLIDES)
            self._own_replies[own] = pairs
        return self._own_replies[own]

    def _wins(self, belief: Belief, own: Pair, presses: int, watching: bool) -> bool:
        """Without `watching`, the player must win with no idea of the pawn's hidden moves.

        That is harder, so it proves a win, and it spares the search twelve replies a turn.
        """
        if presses <= 1:
            own = IGNORED
        key = belief, own, presses, watching
        if (known := self._known.get(key)) is None:
            belief.maker.spend(1)
            known = self._known[key] = self._decide(*key)
        return known

    def _decide(self, belief: Belief, own: Pair, presses: int, watching: bool) -> bool:
        if belief.is_too_far(presses) or belief.is_cut_off:
            return False
        if own != IGNORED and not self._wins(belief, IGNORED, presses, watching):
            return False
        if watching and self._wins(belief, own, presses, False):
            return True
        choices = _PRESSES if presses > 1 else DIGS
        return any(self._keeps_win(belief, own, press, presses - 1, watching) for press in choices)

    def _keeps_win(self, belief: Belief, own: Pair, press: Button, left: int, watching: bool) -> bool:
        if press.digs:
            key = belief, press.square
            if (outcomes := self._digs.get(key)) is None:
                outcomes = self._digs[key] = tuple(belief.after_dig(press).values())
            if outcomes and self.is_threat(own):
                return False
            return all(self._wins(outcome, own, left, watching) for outcome in outcomes)
        if not belief.slide_keeps_near(press, left):
            return False
        moved = belief.after_slide(press)
        pairs = self.own_after_replies(self.own_after_slide(own, press))
        anywhere = moved.after_any_reply()
        if anywhere.is_cut_off:
            return False
        if all(self._wins(anywhere, pair, left, False) for pair in dict.fromkeys(pairs)):
            return True
        return watching and all(
            self._wins(moved.after_reply(reply), pair, left, True)
            for reply, pair in zip(SLIDES, pairs, strict=True)
        )
