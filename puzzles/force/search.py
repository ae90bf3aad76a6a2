"""The exact search: whether so many presses are sure to dig D1."""

from functools import cached_property
from typing import NamedTuple

from ...rules.buttons import BUTTONS, DIGS, SLIDES, Button
from ...rules.grid import CELLS, PLAYER_START, Cell
from ...rules.maze import Maze
from ...rules.turns import is_threat, slide
from ..search.limits import LimitSearch
from ..search.paths import Pair
from .belief import Belief
from .fog import NOBODY

IGNORED: Pair = (-1, -1)  # an own grid on which no dig is a strike
THREATENED: Pair = (-2, -2)  # one on which every dig is, except a winning one
_LONGEST_FIRST = sorted(SLIDES, key=lambda button: -button.steps)
_PRESSES = (*_LONGEST_FIRST, *DIGS)


class State(NamedTuple):
    belief: Belief
    own: Pair


class Search(LimitSearch[State]):
    def __init__(self, own: Maze) -> None:
        self.own = own
        self._known: dict[tuple[Belief, Pair, int, bool], bool] = {}
        self._own_replies = {pair: {pair: list(SLIDES)} for pair in (IGNORED, THREATENED)}

    @cached_property
    def slides_to_strike(self) -> list[int]:
        """For each cell, the fewest slides that bring a pawn to where it can dig A4."""
        fewest = {post: 0 for post in self.own.exits[PLAYER_START] if post is not None}
        for cell in (reached := list(fewest)):
            for end in (slide(self.own, cell, NOBODY, button) for button in SLIDES):
                if end not in fewest:
                    fewest[end] = fewest[cell] + 1
                    reached.append(end)
        return [fewest[cell] for cell in CELLS]

    def wins(self, state: State, presses: int) -> bool:
        return self._wins(*state, presses, True)

    def wins_unwatched(self, state: State, presses: int) -> bool:
        """A quicker test that errs only by missing a win."""
        return self._wins(*state, presses, False)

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

    def own_replies(self, own: Pair) -> dict[Pair, list[Button]]:
        """The pawn's slides by where they end on the own grid, the most menacing first."""
        if own not in self._own_replies:
            you, pawn = own
            ends: dict[Cell, list[Button]] = {}
            for reply in SLIDES:
                ends.setdefault(slide(self.own, pawn, you, reply), []).append(reply)
            order = sorted(ends, key=self.slides_to_strike.__getitem__)
            self._own_replies[own] = {(you, end): ends[end] for end in order}
        return self._own_replies[own]

    def _wins(self, belief: Belief, own: Pair, presses: int, watching: bool) -> bool:
        """Without `watching`, the player must win with no idea of the pawn's hidden moves.

        That is harder, so it proves a win, and it spares the search twelve replies a turn.
        """
        # The last press wins before any reply, and one before it is left for a dig.
        if presses <= 1 or (own[1] >= 0 and self.slides_to_strike[own[1]] > presses - 2):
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
        # A dig that tells nothing can be left out of any win.
        return any(
            self._keeps_win(belief, own, press, presses - 1, watching)
            for press in (_PRESSES if presses > 1 else DIGS)
            if not press.digs or belief.is_worth_digging(press, presses - 1)
        )

    def _keeps_win(
        self, belief: Belief, own: Pair, press: Button, left: int, watching: bool
    ) -> bool:
        if press.digs:
            outcomes = belief.after_dig(press).values()
            if outcomes and self.is_threat(own):
                return False
            return all(self._wins(outcome, own, left, watching) for outcome in outcomes)
        if not belief.slide_keeps_near(press, left):
            return False
        moved = belief.after_slide(press)
        anywhere = moved.after_any_reply()
        if anywhere.is_cut_off:
            return False
        for pair, replies in self.own_replies(self.own_after_slide(own, press)).items():
            if not self._wins(anywhere, pair, left, False) and not (
                watching
                and all(self._wins(moved.after_reply(each), pair, left, True) for each in replies)
            ):
                return False
        return True
