"""Why a press is good, and why one is better than another.

The networks only put a price on each press. A reason is worked out afterwards, over every maze
that is still possible, and is given only if its figures bear it out.
"""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from ..rules.buttons import SLIDES, Button
from ..rules.grid import CELLS, EDGES, PAWN_START
from .belief import Belief
from .mazes import BLOCKED, maze_table, open_run, paths_from
from .own_grid import own_moves

# Chances below these are too slight to be given as a reason.
_MOSTLY = 1 / 2
_OFTEN = 1 / 4
_SOMETIMES = 1 / 5
_CLEAR_MARGIN = 1 / 10
_NEXT_TO_NOTHING = 1 / 50

_EDGES_OF_CELL = np.array(
    [sum(1 << bit for bit, edge in enumerate(EDGES) if cell in edge) for cell in CELLS]
)


class Reason(StrEnum):
    SURE_WIN = "sure_win"  # the dig wins in every maze left
    LIKELY_WIN = "likely_win"  # it wins at least half of the time
    POSSIBLE_WIN = "possible_win"  # it wins at least one time in five
    LOCATE = "locate"  # the piece's cell is in doubt, and green would show it
    LEARN_WALL = "learn_wall"  # the cell is known, and the edge is not
    FIND_PAWN = "find_pawn"  # the edge is a passage, and the pawn may stand beyond it
    BREAK_STALL = "break_stall"  # it shows little, but may change the classic opponent's odds
    ADVANCE = "advance"  # the slide gains ground more often than it loses any
    STEP_ASIDE = "step_aside"  # the pawn is in the way, and the slide moves away from it
    WAIT_FOR_PAWN = "wait_for_pawn"  # the pawn may be in the way, and the piece mostly stays
    GATHER = "gather"  # the piece's cell is surer after the slide
    EXPLORE = "explore"  # the piece mostly moves to a cell with an edge in doubt
    WAIT_OUT_THREAT = "wait_out_threat"  # a dig would be best, but risks a strike
    ESTIMATE = "estimate"  # none of the above holds, and only the price speaks for it


class Effects(NamedTuple):
    """The exact chances of what a press does on the hidden grid, before any reply."""

    in_way: float  # the pawn is now on the piece's route to D1
    sure_before: float  # the piece is now on its likeliest cell
    # Of a dig.
    win: float = 0
    green: float = 0
    wall: float = 0  # it meets a wall or the border
    pawn: float = 0  # the edge is open, but the pawn stands beyond it
    news: float = 0  # the share of the mazes that it rules out, on average
    # Of a slide. Distances go by the passages, to the nearest cell from which D1 can be dug.
    nearer: float = 0
    farther: float = 0
    gain: float = 0  # not a chance, but the mean of the cells gained
    stays: float = 0
    room: float = 0  # the pawn is in the way, and the piece ends farther from it
    fresh: float = 0  # the piece moves to a cell that has an edge in doubt
    sure: float = 0  # it ends on the likeliest of the cells that it may end on


class Contrast(NamedTuple):
    """A figure by which one press beats another of its kind."""

    name: str  # a field of `Effects`, or "threats"
    better: float
    played: float


def effects_of(belief: Belief, press: Button) -> Effects:
    worlds = belief.worlds
    path, pawns_path = paths_from(worlds.trees, worlds.you), paths_from(worlds.trees, worlds.pawn)
    in_way = pawns_path & ~path == 0
    now = Effects(belief.odds(in_way), max(belief.piece_odds()))
    reached = maze_table().reached(worlds.trees, worlds.you, worlds.pawn, press)
    by_cell = belief.odds_by_cell(reached)
    if press.digs:
        sights = maze_table().sights.take(worlds.trees * len(CELLS) + worlds.you)
        walled, red = open_run(sights, press.direction) == 0, reached == BLOCKED
        return now._replace(
            win=by_cell[PAWN_START],
            green=belief.odds(~red),
            wall=belief.odds(walled),
            pawn=belief.odds(red & ~walled),
            news=sum(chance * (1 - chance) for chance in (*by_cell, belief.odds(red))),
        )
    later, moves = paths_from(worlds.trees, reached), reached != worlds.you
    # A path of two cells is a piece beside D1.
    before, after = (np.abs(np.bitwise_count(each).astype(np.int8) - 2) for each in (path, later))
    backs_off = np.bitwise_count(later ^ pawns_path) > np.bitwise_count(path ^ pawns_path)
    masks = maze_table().masks.take(worlds.trees)
    doubtful = np.bitwise_or.reduce(masks) & ~np.bitwise_and.reduce(masks)
    return now._replace(
        nearer=belief.odds(after < before),
        farther=belief.odds(after > before),
        gain=int(worlds.weights @ (before - after).astype(np.int64)) / belief.weight,
        stays=belief.odds(~moves),
        room=belief.odds(in_way & backs_off),
        fresh=belief.odds(moves & (_EDGES_OF_CELL & doubtful != 0).take(reached)),
        sure=max(by_cell),
    )


def purpose_of(belief: Belief, press: Button, effects: Effects) -> Reason:
    """What a press is good for, whether or not a threat rules out the others."""
    return _purpose_of_dig(belief, effects) if press.digs else _purpose_of_slide(effects)


def contrast_between(belief: Belief, better: Button, played: Button) -> Contrast | None:
    """The figure that most favours `better`, if any does so clearly. Both are of one kind."""
    ours, theirs = effects_of(belief, better), effects_of(belief, played)
    if better.digs:
        margins = {"win": 2 * (ours.win - theirs.win), "news": ours.news - theirs.news}
    else:
        margins = {
            "nearer": ours.nearer - theirs.nearer,
            "farther": theirs.farther - ours.farther,
            "gain": (ours.gain - theirs.gain) / 3,
            # These help only by way of later turns, so they count for less.
            "room": (ours.room - theirs.room) / 2,
            "sure": (ours.sure - theirs.sure) / 2,
            "fresh": (ours.fresh - theirs.fresh) / 4,
        }
    name = max(margins, key=margins.__getitem__)
    if margins[name] >= _CLEAR_MARGIN / 2:
        return Contrast(name, getattr(ours, name), getattr(theirs, name))
    threats = [_threatening_replies(belief, press) for press in (better, played)]
    return Contrast("threats", *threats) if threats[0] < threats[1] else None


def _purpose_of_dig(belief: Belief, effects: Effects) -> Reason:
    if effects.win == 1:
        return Reason.SURE_WIN
    if effects.win >= _SOMETIMES:
        return Reason.LIKELY_WIN if effects.win >= _MOSTLY else Reason.POSSIBLE_WIN
    if effects.news < _NEXT_TO_NOTHING and belief.grid.dig_may_steer:
        return Reason.BREAK_STALL
    if effects.news == 0:
        return Reason.ESTIMATE
    if effects.sure_before < 1:
        return Reason.LOCATE
    return Reason.LEARN_WALL if effects.wall > 0 else Reason.FIND_PAWN


def _purpose_of_slide(effects: Effects) -> Reason:
    if effects.nearer >= _OFTEN and effects.nearer > effects.farther:
        return Reason.ADVANCE
    if effects.room >= _OFTEN and effects.room > effects.in_way / 2:
        return Reason.STEP_ASIDE
    if effects.in_way >= _OFTEN and effects.stays >= _MOSTLY:
        return Reason.WAIT_FOR_PAWN
    if effects.sure >= effects.sure_before + _CLEAR_MARGIN:
        return Reason.GATHER
    return Reason.EXPLORE if effects.fresh >= _MOSTLY else Reason.ESTIMATE


def _threatening_replies(belief: Belief, press: Button) -> int:
    """How many of the twelve replies to a slide would leave the pawn placed to strike."""
    if press.digs:
        return 0
    stops, _, threats = own_moves(belief.grid.maze, belief.grid.dig_rule)
    you = stops[belief.you, belief.pawn, SLIDES.index(press)]
    return int(threats[you, stops[belief.pawn, you]].sum())
