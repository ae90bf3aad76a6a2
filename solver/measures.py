"""The measures that a press is judged by, which are the inputs of the solver's networks.

All are whole numbers, with `ONE` for a turn, a bit, a cell or a certainty. Changing one calls
for new weights from benchmarks/solver_training.py.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..rules.buttons import DIGS, SLIDES
from ..rules.grid import CELLS, DIRECTIONS, PAWN_START, Cell, Direction
from ..rules.maze import Maze
from .belief import SAMPLE_SIZE, Belief
from .lookahead import Lookahead, look_ahead, worth_of_replies
from .mazes import BLOCKED, CERTAIN, DIGGING, PRESSES, SLIDING, Array, routes_to_pawn_start
from .own_grid import SLIDE_ODDS, OwnGrid, slide_odds
from .values import TURN
from .worlds import Sample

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


_DIRECTION_OF_SLIDE = np.array([slide.direction for slide in SLIDES])
# By the weight of a direction: high for one that is seldom or never pressed.
_RARITY = 4 * ONE // (np.arange(SLIDE_ODDS + 1) + 3)


class Habits(NamedTuple):
    """How the opponent slides. The fields are those of `Situation`."""

    steered: int
    narrowness: int
    up_odds: int
    right_odds: int


_NARROWNESS = Habits._fields.index("narrowness")


def influence_of(grid: OwnGrid, worth: Array) -> tuple[Influence, Habits]:
    """`worth` holds the total turns left in the sample if the pawn slides in each direction."""
    worth = worth - worth.sum() // len(DIRECTIONS)
    tendencies, known = _tendencies(grid.maze, grid.opponent, grid.remembered)
    habits = np.concatenate([(tendencies @ worth // (SLIDE_ODDS * TURN))[None], known])
    passing, lasting = habits[:, : len(CELLS)], habits[:, len(CELLS) :]

    pawns, threats = grid.after_slides()
    odds = tendencies[grid.pawn].take(_DIRECTION_OF_SLIDE)
    total = max(1, int(odds.sum()))
    if_remembered = lasting - lasting[:, grid.remembered, None]
    by_slides = passing.take(pawns, axis=1) @ odds // total - passing[:, grid.pawn, None]
    by_digs = if_remembered[:, grid.pawn, None] * grid.chance_to_remember(ONE) // ONE
    by_press = np.concatenate([by_slides, by_digs.repeat(len(DIGS), axis=1)], axis=1)
    steering, narrowing, upward, rightward = by_press
    threat, opening = np.zeros((2, len(PRESSES)), np.int64)
    threat[SLIDING] = ONE * (threats @ odds) // total
    opening[SLIDING] = if_remembered[_NARROWNESS].take(pawns) @ odds // total
    influence = Influence(threat, steering, narrowing, upward, rightward, opening)
    return influence, Habits(*lasting[:, grid.remembered].tolist())


@lru_cache(maxsize=64)
def _tendencies(maze: Maze, opponent: str, remembered: Cell) -> tuple[Array, Array]:
    """The odds with the pawn on each cell, then with each cell remembered, as [case, direction].

    Beside them, as [field, case], are the fields of `Habits` after the first.
    """
    all_odds = slide_odds(maze, opponent)
    # A remembered cell lasts while the pawn wanders, so its odds are those of the whole grid.
    odds = np.concatenate([all_odds[remembered], all_odds.sum(axis=1) // len(CELLS)])
    chances = odds * ONE // SLIDE_ODDS
    narrowness = _RARITY.take(odds).sum(axis=1)
    return odds, np.array([narrowness, chances[:, Direction.UP], chances[:, Direction.RIGHT]])


_OUTCOMES = BLOCKED + 1
_EACH_DIG = np.arange(len(DIGS))
_EVERY_WORLD = np.ones((1, ONE), bool)
# Each outcome stands for itself, except that nothing follows a win, so it matches no world.
_UNLESS_WON = np.array(
    [_OUTCOMES if dug == PAWN_START else dug for dug in range(_OUTCOMES)], np.uint8
)
_LONGEST_QUIET = 16
_ROUTE_BITS = 7  # routes are told apart by a hash of this size
_ROUTE_MIXER = 40503  # 2**16 over the golden ratio
_FINE = 64  # extra precision while bits are added up
_SURPRISE = np.array([0] + [round(_FINE * n * math.log2(ONE / n)) for n in range(1, ONE + 1)])


class _Standing(NamedTuple):
    """Where the piece is, and what lies between it and D1."""

    distance: Array
    obstructed: Array
    piece_bits: Array
    route_bits: Array
    routes: Array  # [..., world]: hashed


def outlook_of(belief: Belief) -> Outlook:
    ahead = look_ahead(belief.sample, belief.grid.reply_odds)
    first, sample = ahead.first, ahead.sample
    now, then = _standings(sample, ahead.after)
    regret = first.regrets.sum(axis=-1).astype(np.int64) // TURN
    slides = _of_slides(ahead, regret.take(ahead.distinct), now, then)
    digs = _of_digs(ahead, regret[DIGGING], now)
    after_best_slide = sample._replace(you=first.reached[regret[SLIDING].argmin()])
    influence, habits = influence_of(belief.grid, worth_of_replies(after_best_slide))
    values = first.values.astype(np.int64)
    turns = int(values.sum())
    situation = Situation(
        turns=turns // TURN,
        turns_spread=int(np.abs(values - turns // ONE).sum()) // TURN,
        distance=int(now.distance),
        obstructed=int(now.obstructed),
        known_bits=ONE * ((CERTAIN // belief.weight) ** 4).bit_length() // 4,
        piece_bits=int(now.piece_bits),
        pawn_bits=int(_bits(np.bincount(sample.pawn))),
        route_bits=int(now.route_bits),
        least_regret=int(regret.min()),
        least_deep_regret=int((slides.regret + slides.next_regret).min()),
        most_bits=int(digs.bits.max()),
        best_win=int(digs.win.max()),
        quiet=ONE * min(belief.turns_since_news, _LONGEST_QUIET),
        threatened=ONE * belief.threatened,
        **habits._asdict(),
    )
    by_press = np.concatenate([np.array(slides).take(ahead.same_as, axis=1), digs], axis=1)
    return Outlook(Prospects(*by_press), influence, situation)


def _of_slides(ahead: Lookahead, regret: Array, now: _Standing, then: _Standing) -> Prospects:
    """Of the distinct ones only."""
    sample, first, second = ahead.sample, ahead.first, ahead.second
    dug = second.reached[:, DIGGING]
    tallies = _tallies(dug, _OUTCOMES)
    bits = _bits(tallies)
    overall = _totals(_EVERY_WORLD, second.regrets)
    if_red = _totals(dug == BLOCKED, second.regrets)
    if_green = overall - if_red
    turns = second.values.sum(axis=-1, dtype=np.int64) - int(first.values.sum())
    return Prospects(
        digs=np.zeros(len(regret), np.int64),
        regret=regret,
        next_regret=overall[:, 0].min(axis=-1) // TURN,
        deep_regret=(if_red.min(axis=-1) + if_green.min(axis=-1)).min(axis=-1) // TURN,
        drift=turns // TURN + ONE - regret,
        bits=bits.max(axis=-1),
        all_bits=bits.sum(axis=-1),
        win=tallies[..., PAWN_START].max(axis=-1),
        success=(ahead.after.you != sample.you).sum(axis=-1),
        scatter=then.piece_bits - now.piece_bits,
        confusion=then.route_bits - now.route_bits,
        advance=now.distance - then.distance,
        obstruction=then.obstructed - now.obstructed,
    )


def _of_digs(ahead: Lookahead, regret: Array, now: _Standing) -> Prospects:
    sample, first, second = ahead.sample, ahead.first, ahead.second
    dug = first.reached[DIGGING]
    tallies = _tallies(dug, _OUTCOMES)
    bits = _bits(tallies)
    # A branch is a dig with one of its outcomes. Those of each dig come together.
    digs, outcomes = np.nonzero(tallies)
    starts = digs.searchsorted(_EACH_DIG)
    branches = dug.take(digs, axis=0) == _UNLESS_WON.take(outcomes)[:, None]
    by_one_press = _totals(branches, first.regrets)
    by_two = _totals(branches, second.regrets).min(axis=-1) + by_one_press.T.take(ahead.distinct, 0)
    green = (dug != BLOCKED).view(np.uint8)

    def bits_once_dug(labels: Array, count: int) -> Array:
        # A green dig shows where the piece is, so its colour and the label settle its outcome.
        return _bits(_tallies(labels * 2 + green, count * 2)) - bits

    nothing = np.zeros(len(regret), np.int64)
    return Prospects(
        digs=nothing + ONE,
        regret=regret,
        next_regret=np.add.reduceat(by_one_press.min(axis=-1), starts) // TURN,
        deep_regret=np.add.reduceat(by_two.min(axis=0), starts) // TURN,
        drift=nothing,
        bits=bits,
        all_bits=nothing + bits.sum(),
        win=tallies[:, PAWN_START],
        success=ONE - tallies[:, BLOCKED],
        scatter=bits_once_dug(sample.you, len(CELLS)) - now.piece_bits,
        confusion=bits_once_dug(now.routes, 1 << _ROUTE_BITS) - now.route_bits,
        advance=nothing,
        obstruction=nothing,
    )


def _standings(now: Sample, then: Sample) -> tuple[_Standing, _Standing]:
    """Now, and after each distinct slide. Doing both at once halves the calls to numpy."""
    you, pawn = (
        np.concatenate([now.you[None], then.you]),
        np.concatenate([now.pawn[None], then.pawn]),
    )
    routes = routes_to_pawn_start().take(now.trees * len(CELLS) + you)
    hashed = (routes * 17 + you) * _ROUTE_MIXER >> 16 - _ROUTE_BITS
    both = _Standing(
        distance=np.bitwise_count(routes).sum(axis=-1, dtype=np.int64),
        obstructed=(routes >> pawn & 1).sum(axis=-1, dtype=np.int64),
        piece_bits=_bits(_tallies(you, len(CELLS))),
        route_bits=_bits(_tallies(hashed, 1 << _ROUTE_BITS)),
        routes=hashed,
    )
    return _Standing(*(rows[0] for rows in both)), _Standing(*(rows[1:] for rows in both))


def _totals(groups: Array, regrets: Array) -> Array:
    """[..., group, press]: the regrets summed over each group of worlds."""
    return (groups.astype(np.float32) @ regrets.swapaxes(-1, -2)).astype(np.int64)


def _tallies(labels: Array, count: int) -> Array:
    """[..., label]: in how many worlds each of `count` labels occurs."""
    rows = labels.reshape(-1, labels.shape[-1])
    bins = rows + np.arange(0, len(rows) * count, count)[:, None]
    return np.bincount(bins.ravel(), minlength=len(rows) * count).reshape(*labels.shape[:-1], -1)


def _bits(tallies: Array) -> Array:
    return _SURPRISE.take(tallies).sum(axis=-1) // _FINE
