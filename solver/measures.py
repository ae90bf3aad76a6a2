"""The measures that a press is judged by: the inputs of the solver's networks.

All are whole numbers, with `ONE` for a turn, a bit, a cell or a certainty. Changing one calls
for new weights from benchmarks/solver_training.py.
"""

from typing import NamedTuple

import numpy as np

from .arrays import Array
from .belief import SAMPLE_SIZE

ONE = SAMPLE_SIZE  # so that a count of worlds is a chance, and a sum over them is a mean


class Prospects(NamedTuple):
    """What presses would bring on the hidden grid. Each field has an entry for each press."""

    digs: Array
    regret: Array
    next_regret: Array  # of the best press after this one
    deep_regret: Array  # of the best dig and press after a slide, or two presses after a dig
    drift: Array  # how much worse the opponent's real odds are than the value table's
    bits: Array  # revealed by a dig, or by the best dig after a slide
    all_bits: Array  # the same for the four digs together
    win: Array  # the chance that a dig wins, or the best dig after a slide
    success: Array  # the chance that a slide moves or a dig is green
    scatter: Array  # the bits of doubt added to the piece's position
    confusion: Array  # the same for its way to D1
    advance: Array  # cells gained on that way
    obstruction: Array  # the added chance that the pawn stands on it


class Influence(NamedTuple):
    """What presses would do to the opponent's odds, by way of the own grid."""

    threat: Array  # the chance of a threat on the next turn
    steering: Array  # turns added by the change in the odds of its next slide
    narrowing: Array  # how much nearer it comes to never pressing some direction
    upward: Array  # the added chance that it presses up
    rightward: Array
    opening: Array  # after a slide, the narrowing that a dig could then bring


class Situation(NamedTuple):
    """How the round stands, whatever is pressed."""

    turns: int  # that a player who saw the grid would need
    turns_spread: int
    distance: int
    obstructed: int
    known_bits: int
    piece_bits: int
    pawn_bits: int
    route_bits: int
    least_regret: int
    least_deep_regret: int
    most_bits: int
    best_win: int
    quiet: int
    threatened: int
    steered: int
    narrowness: int
    up_odds: int
    right_odds: int


MEASURES = Prospects._fields + Influence._fields + Situation._fields


class Outlook(NamedTuple):
    prospects: Prospects
    influence: Influence
    situation: Situation

    def inputs(self) -> Array:
        """[press, measure]: a row for a network."""
        by_press = np.array(self.prospects + self.influence)
        rows = np.empty((by_press.shape[1], len(MEASURES)), np.int64)
        rows[:, : len(by_press)] = by_press.T
        rows[:, len(by_press) :] = self.situation
        return rows
