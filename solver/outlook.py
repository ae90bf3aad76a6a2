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
    now = _standing(sample)
    regret = first.regrets.sum(axis=-1).astype(np.int64) // TURN
    slides, digs = _of_slides(ahead, regret[SLIDING], now), _of_digs(ahead, regret[DIGGING], now)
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
    return Outlook(Prospects(*np.concatenate([slides, digs], axis=1)), influence, situation)


def _of_slides(ahead: Lookahead, regret: Array, now: _Standing) -> Prospects:
    sample, first, pawns, second = ahead
    slid, dug = first.reached[SLIDING], second.reached[:, DIGGING]
    then = _standing(Sample(sample.trees, slid, pawns))
    tallies = _tallies(dug, _OUTCOMES)
    bits = _bits(tallies)
    blocked = dug == BLOCKED
    by_outcome = _totals(np.concatenate([blocked, ~blocked], axis=1), second.regrets)
    if_red, if_green = by_outcome[:, : len(DIGS)], by_outcome[:, len(DIGS) :]
    turns = second.values.sum(axis=-1, dtype=np.int64) - int(first.values.sum())
    return Prospects(
        digs=np.zeros_like(regret),
        regret=regret,
        next_regret=(if_red[:, 0] + if_green[:, 0]).min(axis=-1) // TURN,
        deep_regret=(if_red.min(axis=-1) + if_green.min(axis=-1)).min(axis=-1) // TURN,
        drift=turns // TURN + ONE - regret,
        bits=bits.max(axis=-1),
        all_bits=bits.sum(axis=-1),
        win=tallies[..., PAWN_START].max(axis=-1),
        success=(slid != sample.you).sum(axis=-1),
        scatter=then.piece_bits - now.piece_bits,
        confusion=then.route_bits - now.route_bits,
        advance=now.distance - then.distance,
        obstruction=then.obstructed - now.obstructed,
    )


def _of_digs(ahead: Lookahead, regret: Array, now: _Standing) -> Prospects:
    sample, first, _, second = ahead
    dug = first.reached[DIGGING]
    tallies = _tallies(dug, _OUTCOMES)
    bits = _bits(tallies)
    # A branch is a dig with one of its outcomes. Those of each dig come together.
    digs, outcomes = np.nonzero(tallies)
    starts = np.searchsorted(digs, range(len(DIGS)))
    branches = (dug[digs] == outcomes[:, None]) & (outcomes != PAWN_START)[:, None]
    by_one_press = _totals(branches, first.regrets)
    by_two = _totals(branches, second.regrets).min(axis=-1) + by_one_press[:, SLIDING].T
    green = (dug != BLOCKED).view(np.uint8)

    def bits_once_dug(labels: Array, count: int) -> Array:
        # A green dig shows where the piece is, so its colour and the label settle its outcome.
        return _bits(_tallies(labels * 2 + green, count * 2)) - bits

    nothing = np.zeros_like(regret)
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


def _standing(sample: Sample) -> _Standing:
    trees, you, pawn = sample
    routes = routes_to_pawn_start().take(trees * len(CELLS) + you)
    hashed = (routes * 17 + you) * _ROUTE_MIXER >> 16 - _ROUTE_BITS
    return _Standing(
        distance=np.bitwise_count(routes).sum(axis=-1, dtype=np.int64),
        obstructed=(routes >> pawn & 1).sum(axis=-1, dtype=np.int64),
        piece_bits=_bits(_tallies(you, len(CELLS))),
        route_bits=_bits(_tallies(hashed, 1 << _ROUTE_BITS)),
        routes=hashed,
    )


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
