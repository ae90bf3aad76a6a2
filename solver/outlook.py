"""Taking the measures of every press from the look-ahead."""

import math
from typing import NamedTuple

import numpy as np

from ..rules.buttons import DIGS
from ..rules.grid import CELLS, PAWN_START
from .arrays import Array
from .belief import Belief
from .forest import BLOCKED, DIGGING, SLIDING, routes_to_pawn_start
from .influence import influence_of
from .lookahead import Lookahead, look_ahead, worth_of_replies
from .measures import ONE, Outlook, Prospects, Situation
from .prior import CERTAIN
from .values import TURN
from .worlds import Sample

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
