"""The measures that a press is judged by, taken from the look-ahead.

All are whole numbers, with `ONE` for a turn, a bit, a cell or a certainty.
"""

import math
from typing import NamedTuple

import numpy as np

from ..rules.buttons import DIGS, SLIDES
from ..rules.grid import CELLS, DIRECTIONS, PAWN_START
from .arrays import Array
from .belief import SAMPLE_SIZE, Belief
from .forest import BLOCKED, DIGGING, PRESSES, SLIDING, routes_to_pawn_start
from .lookahead import Lookahead, look_ahead, worth_of_replies
from .own_grid import SLIDE_ODDS
from .prior import CERTAIN
from .values import TURN
from .worlds import Sample

ONE = SAMPLE_SIZE  # so that a count of worlds is a chance, and a sum over them is a mean

_OUTCOMES = BLOCKED + 1
_LONGEST_QUIET = 16
_FINE = 64  # extra precision while bits are added up
_SURPRISE = np.array([0] + [round(_FINE * n * math.log2(ONE / n)) for n in range(1, ONE + 1)])


class Prospects(NamedTuple):
    """What presses would bring. Each field has an entry for each press."""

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
    advance: Array  # cells gained on the way to D1
    obstruction: Array  # the added chance that the pawn stands in the way
    threat: Array  # the chance of a threat on the next turn
    steering: Array  # turns added by the change in the opponent's odds


class Situation(NamedTuple):
    """How the round stands, whatever is pressed."""

    turns: int  # that a player who saw the grid would need
    turns_spread: int
    distance: int
    obstructed: int
    known_bits: int
    piece_bits: int
    pawn_bits: int
    least_regret: int
    least_deep_regret: int
    most_bits: int
    best_win: int
    steered: int
    quiet: int
    threatened: int


MEASURES = Prospects._fields + Situation._fields


class Outlook(NamedTuple):
    prospects: Prospects
    situation: Situation

    def inputs(self) -> Array:
        """[press, measure]: a row for the network."""
        rows = np.empty((len(PRESSES), len(MEASURES)), np.int64)
        rows[:, : len(self.prospects)] = np.array(self.prospects).T
        rows[:, len(self.prospects) :] = self.situation
        return rows


def outlook_of(belief: Belief) -> Outlook:
    grid = belief.grid
    ahead = look_ahead(belief.sample, grid.slide_odds(grid.remembered)[grid.pawn])
    first, sample = ahead.first, ahead.sample
    turns = int(first.values.sum())
    regret = first.regrets.sum(axis=-1, dtype=np.int64) // TURN
    distance, obstruction = _way_to_goal(sample)
    piece_bits, pawn_bits = _bits(_tallies(np.array([sample.you, sample.pawn])))
    steering = _steering(belief, ahead, int(regret[SLIDING].argmin()))
    slides = _of_slides(belief, ahead, regret[SLIDING], steering)
    digs = _of_digs(belief, ahead, regret[DIGGING], steering)
    slides = slides._replace(
        scatter=slides.scatter - piece_bits,
        advance=slides.advance + distance,
        obstruction=slides.obstruction - obstruction,
    )
    digs = digs._replace(scatter=digs.scatter - piece_bits)
    situation = Situation(
        turns=turns // TURN,
        turns_spread=int(np.abs(first.values.astype(np.int64) - turns // ONE).sum()) // TURN,
        distance=int(distance),
        obstructed=int(obstruction),
        known_bits=ONE * ((CERTAIN // belief.weight) ** 4).bit_length() // 4,
        piece_bits=int(piece_bits),
        pawn_bits=int(pawn_bits),
        least_regret=int(regret.min()),
        least_deep_regret=int((slides.regret + slides.next_regret).min()),
        most_bits=int(digs.bits.max()),
        best_win=int(digs.win.max()),
        steered=int(steering.now),
        quiet=ONE * min(belief.turns_since_news, _LONGEST_QUIET),
        threatened=ONE * belief.threatened,
    )
    return Outlook(Prospects(*np.concatenate([slides, digs], axis=1)), situation)


class _Steering(NamedTuple):
    """Turns added by the pawn's next slide, compared with one in a direction picked evenly."""

    now: int
    by_cell: Array  # were it on another cell of the own grid
    remembering: int  # were it to remember the cell that it is on


def _steering(belief: Belief, ahead: Lookahead, best_slide: int) -> _Steering:
    grid = belief.grid
    worth = worth_of_replies(ahead.sample._replace(you=ahead.first.reached[best_slide]))
    worth -= worth.sum() // len(DIRECTIONS)
    by_cell = grid.slide_odds(grid.remembered) @ worth // (SLIDE_ODDS * TURN)
    remembering = grid.slide_odds(grid.pawn)[grid.pawn] @ worth // (SLIDE_ODDS * TURN)
    return _Steering(by_cell[grid.pawn], by_cell, int(remembering))


def _of_slides(belief: Belief, ahead: Lookahead, regret: Array, steering: _Steering) -> Prospects:
    """Scatter, advance and obstruction are not yet relative to the present."""
    sample, first, pawns, second = ahead
    slid, dug = first.reached[SLIDING], second.reached[:, DIGGING]
    tallies = _tallies(dug)
    bits = _bits(tallies)
    regrets = second.regrets.sum(axis=-1, dtype=np.int64)
    if_blocked = _totals(dug == BLOCKED, second.regrets)
    after_a_dig = if_blocked.min(axis=-1) + (regrets[:, None] - if_blocked).min(axis=-1)
    turns = second.values.sum(axis=-1, dtype=np.int64) - int(first.values.sum())
    distance, obstruction = _way_to_goal(Sample(sample.trees, slid, pawns))
    grid = belief.grid
    odds = np.repeat(grid.slide_odds(grid.remembered)[grid.pawn], len(SLIDES) // len(DIRECTIONS))
    own_pawns, threats = grid.after_slides()
    return Prospects(
        digs=np.zeros_like(regret),
        regret=regret,
        next_regret=regrets.min(axis=-1) // TURN,
        deep_regret=after_a_dig.min(axis=-1) // TURN,
        drift=turns // TURN + ONE - regret,
        bits=bits.max(axis=-1),
        all_bits=bits.sum(axis=-1),
        win=tallies[..., PAWN_START].max(axis=-1),
        success=(slid != sample.you).sum(axis=-1),
        scatter=_bits(_tallies(slid)),
        advance=-distance,
        obstruction=obstruction,
        threat=ONE * (threats @ odds) // odds.sum(),
        steering=steering.by_cell[own_pawns] @ odds // odds.sum() - steering.now,
    )


def _of_digs(belief: Belief, ahead: Lookahead, regret: Array, steering: _Steering) -> Prospects:
    """Scatter is not yet relative to the present."""
    sample, first, _, second = ahead
    dug = first.reached[DIGGING]
    tallies = _tallies(dug)
    bits = _bits(tallies)
    # A branch is a dig with one of its outcomes. Those of each dig come together.
    digs, outcomes = np.nonzero(tallies)
    starts = np.searchsorted(digs, range(len(DIGS)))
    branches = (dug[digs] == outcomes[:, None]) & (outcomes != PAWN_START)[:, None]
    by_one_press = _totals(branches, first.regrets)
    by_two = _totals(branches, second.regrets).min(axis=-1) + by_one_press[:, SLIDING].T
    # A green dig shows where the piece is, so only a red one leaves doubt.
    seen_together = _tallies(np.where(dug == BLOCKED, sample.you, BLOCKED))
    doubt = _SURPRISE[seen_together[:, :BLOCKED]].sum(axis=-1) - _SURPRISE[tallies[:, BLOCKED]]
    remembers = belief.grid.chance_to_remember(ONE)
    same = np.ones_like(regret)
    return Prospects(
        digs=same * ONE,
        regret=regret,
        next_regret=np.add.reduceat(by_one_press.min(axis=-1), starts) // TURN,
        deep_regret=np.add.reduceat(by_two.min(axis=0), starts) // TURN,
        drift=same * 0,
        bits=bits,
        all_bits=same * bits.sum(),
        win=tallies[:, PAWN_START],
        success=ONE - tallies[:, BLOCKED],
        scatter=doubt // _FINE,
        advance=same * 0,
        obstruction=same * 0,
        threat=same * 0,
        steering=same * ((steering.remembering - steering.now) * remembers // ONE),
    )


def _way_to_goal(sample: Sample) -> tuple[Array, Array]:
    """The mean distance to D1, and the chance that the pawn stands on the way."""
    routes = routes_to_pawn_start().take(sample.trees * len(CELLS) + sample.you)
    distance = np.bitwise_count(routes).sum(axis=-1, dtype=np.int64)
    return distance, (routes >> sample.pawn & 1).sum(axis=-1, dtype=np.int64)


def _totals(groups: Array, regrets: Array) -> Array:
    """[..., group, press]: the regrets summed over each group of worlds.

    Floats multiply faster, and are exact here: every sum is a whole number below 2**24.
    """
    return (groups.astype(np.float32) @ regrets.astype(np.float32).swapaxes(-1, -2)).astype(int)


def _tallies(cells: Array) -> Array:
    """[..., outcome]: in how many worlds each cell, or `BLOCKED`, occurs."""
    rows = cells.reshape(-1, cells.shape[-1])
    bins = rows + np.arange(0, len(rows) * _OUTCOMES, _OUTCOMES)[:, None]
    return np.bincount(bins.ravel(), minlength=len(rows) * _OUTCOMES).reshape(*cells.shape[:-1], -1)


def _bits(tallies: Array) -> Array:
    return _SURPRISE[tallies].sum(axis=-1) // _FINE
