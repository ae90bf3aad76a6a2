"""The measures of a branch of the look-ahead, which are the inputs of the solver's networks.

All are whole numbers, with `ONE` for a turn, a bit, a cell or a certainty. They come in blocks,
each of one number or of one for each direction, slide, cell, edge, or direction and cell. Changing
any calls for new weights from benchmarks/solver_training.py.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from ..rules.grid import CELLS, DIRECTIONS, EDGES, NEIGHBOURS, PAWN_START, PLAYER_START
from ..rules.maze import Maze
from ..rules.turns import DigRule
from .mazes import BLOCKED, DIGGING, MIRRORED_SLIDES, SLIDING, Array, maze_table, paths_from
from .opponents import distances_from
from .own_grid import DIG_ODDS, SLIDE_ODDS, OwnGrid, own_moves, remembering_odds, slide_odds
from .tables import mirror_table, value_table
from .values import TURN
from .worlds import SAMPLE_SIZE, Sample

ONE = SAMPLE_SIZE  # so that a count of worlds is a chance

_EACH_CELL = np.arange(len(CELLS), dtype=np.uint8)[:, None, None]
_EACH_EDGE = np.arange(len(EDGES))[:, None, None]
_RUN_BITS = np.array([3 << 2 * way for way in DIRECTIONS], np.uint8)[:, None, None]
_NEIGHBOUR_BITS = np.array(
    [[0 if cell is None else 1 << cell for cell in around] for around in NEIGHBOURS], np.uint16
).T
_TWO_STEPS = slice(1, SLIDING.stop, 3)  # the slides of column B
_SOON, _LATE = 6 * TURN, 16 * TURN
_ROUTE_BITS = 7  # routes are told apart by a hash of this size
_ROUTE_MIXER = 40503  # 2**16 over the golden ratio
_N_LOG_N = np.array([0] + [round(ONE * n * math.log2(n)) for n in range(1, SAMPLE_SIZE + 1)])


class _Amounts(NamedTuple):
    """Numbers that each world has, in the value table's units. A branch has their means."""

    slide_regrets: Array  # the turns that each press loses, for a player who sees the world
    dig_regrets: Array
    turns: Array  # that such a player needs
    turns_up_to_soon: Array  # the same with a ceiling, which shows how they are spread
    turns_up_to_late: Array
    reply_costs: Array  # the turns added if the pawn slides in each direction
    distance: Array  # from the piece to D1
    gap: Array  # from the piece to the pawn
    clearance: Array  # from the pawn to the piece's route


class _Facts(NamedTuple):
    """What is true or false of each world. A branch has their chances."""

    piece: Array
    pawn_in_way: Array  # it is on that cell, which is on the route from the piece to D1
    pawn_aside: Array
    passages: Array
    green_from: Array  # the piece is on that cell, and a dig in that direction is green
    heading_from: Array  # the same, and the route starts in that direction
    route: Array
    heading: Array
    green: Array
    pawn_exits_in_way: Array
    pawn_heading_in_way: Array
    pawn_heading_aside: Array
    in_way: Array
    behind: Array  # the piece is between the pawn and D1


class _OwnMeasures(NamedTuple):
    """The own grid, which decides threats and the classic opponent's odds."""

    threat: Array
    next_odds: Array  # of each direction in the next reply to a slide
    lasting_odds: Array  # the same wherever the pawn goes, while it remembers the same cell
    narrowness: Array  # high if it seldom or never presses some direction
    odds_after_dig: Array  # what a dig would add to the last two, by making it remember its cell
    narrowness_after_dig: Array
    pawn_distance: Array  # from A4
    piece_at_home: Array


SIGHTED_TURNS = _Amounts._fields.index("turns")  # the place of that block
_OWN_WIDTHS = _OwnMeasures._make(np.array([1, 4, 4, 1, 4, 1, 1, 1]))


def measures_of(
    positions: Sample, rows: Array, members: Array, own: Array, is_mirror: bool
) -> list[Array]:
    """Blocks of [branch, measure].

    `positions` has the pieces as [row, world]. A branch is the `members` of one of the `rows`, and
    only those of digs are in row 0. `own` has its row of `own_measures`.
    """
    trees, you, pawn = positions
    reached = maze_table().reached_by_all(trees, you, pawn).swapaxes(0, 1)
    paths = paths_from(trees, np.stack([you, pawn]))
    amounts = _amounts(positions, reached, paths, is_mirror)
    facts = _facts(positions, reached, paths)
    sizes = members.sum(axis=1)[:, None]

    # Each branch is summed whole, and then over the worlds where each dig is green.
    green = facts.green.take(rows, axis=1).swapaxes(0, 1)
    groups = np.concatenate([members[:, None], members[:, None] & green], axis=1)
    totals = _totals(groups, np.concatenate(amounts, dtype=np.float32), rows) * (ONE // TURN)
    means = _Amounts(*_split(totals[:, 0] // sizes, [len(block) for block in amounts]))
    counts = _counts(np.concatenate(facts), rows, members)
    tallies = _Facts(*_split(counts, [len(block) for block in facts]))

    own_blocks = _OwnMeasures(*_split(own, _OWN_WIDTHS))
    steering = (own_blocks.next_odds, own_blocks.lasting_odds)
    return [
        *means,
        *_split(counts * ONE // sizes, [len(block) for block in facts]),
        *_least_regrets(totals[..., : DIGGING.stop], sizes),
        *_doubts(tallies, _route_tallies(paths[0], rows, members), sizes),
        ONE * (rows > 0)[:, None],
        *own_blocks,
        *((odds * means.reply_costs).sum(axis=1, keepdims=True) // ONE for odds in steering),
    ]


def own_measures(grid: OwnGrid) -> Array:
    """[remembered cell, piece, pawn, measure]: the fields of `_OwnMeasures`, side by side."""
    return _own_measures(grid.maze, grid.opponent, grid.dig_rule)


def _amounts(positions: Sample, reached: Array, paths: Array, is_mirror: bool) -> _Amounts:
    trees, you, pawn = positions
    table, slid = maze_table(), reached[SLIDING]
    values, unit = (mirror_table(), TURN) if is_mirror else (value_table(), 1)
    solved, start = values.rows(trees), np.arange(len(trees)) * len(CELLS) ** 2

    def turns_from(you: Array, pawn: Array) -> Array:
        return solved.take(start + (you * len(CELLS) + pawn)).astype(np.int16) * unit

    # The usual table allows for the reply to a slide, but the mirror's starts after it.
    mirrors = MIRRORED_SLIDES[:, None, None]
    costs = turns_from(slid, table.reached_by(trees, pawn, slid, mirrors) if is_mirror else pawn)
    misses = reached[DIGGING] != PAWN_START
    best = costs.min(axis=0) * misses.all(axis=0)
    turns = (best + TURN)[None]
    pawns = table.reached_by_all(trees, pawn, you).swapaxes(0, 1)[_TWO_STEPS]
    reply_costs = turns_from(you, pawns) - turns_from(you, pawn)
    path, pawns_path = paths
    cells = np.bitwise_count([path, path ^ pawns_path, pawns_path & ~path])
    length, gap, clearance = cells[:, None] * np.int16(TURN)
    return _Amounts(
        costs - best,
        misses * np.int16(TURN),
        turns,
        np.minimum(turns, _SOON),
        np.minimum(turns, _LATE),
        reply_costs,
        length - TURN,
        gap,
        clearance,
    )


def _facts(positions: Sample, reached: Array, paths: Array) -> _Facts:
    trees, you, pawn = positions
    table = maze_table()
    route, pawns_route = paths ^ np.uint16(1) << np.stack([you, pawn])
    exits, pawn_exits = (
        table.sights.take(trees * len(CELLS) + cells) & _RUN_BITS != 0 for cells in (you, pawn)
    )
    heading = exits & (route & _NEIGHBOUR_BITS.take(you, axis=1) != 0)
    pawn_heading = pawn_exits & (pawns_route & _NEIGHBOUR_BITS.take(pawn, axis=1) != 0)
    green, in_way = reached[DIGGING] != BLOCKED, route >> pawn & 1 != 0
    piece_on, pawn_on = you == _EACH_CELL, pawn == _EACH_CELL
    passages = table.masks.take(trees) >> _EACH_EDGE & 1 != 0
    return _Facts(
        piece=piece_on,
        pawn_in_way=pawn_on & in_way,
        pawn_aside=pawn_on & ~in_way,
        passages=passages.repeat(len(you), axis=1),
        green_from=(green[:, None] & piece_on).reshape(-1, *you.shape),
        heading_from=(heading[:, None] & piece_on).reshape(-1, *you.shape),
        route=route & np.uint16(1) << _EACH_CELL != 0,
        heading=heading,
        green=green,
        pawn_exits_in_way=pawn_exits & in_way,
        pawn_heading_in_way=pawn_heading & in_way,
        pawn_heading_aside=pawn_heading & ~in_way,
        in_way=in_way[None],
        behind=(pawns_route >> you & 1 != 0)[None],
    )


def _least_regrets(totals: Array, sizes: Array) -> list[Array]:
    """The price of not seeing the maze, for the best press now and after each dig's colour."""
    whole, if_green = totals[:, :1], totals[:, 1:]
    after_digs = (if_green.min(axis=2) + (whole - if_green).min(axis=2)) // sizes
    return [whole.min(axis=2) // sizes, after_digs, after_digs.min(axis=1, keepdims=True)]


def _doubts(tallies: _Facts, routes: Array, sizes: Array) -> list[Array]:
    """In bits: what each dig would show, and the doubt on the pieces, the route and the walls."""
    whole = _N_LOG_N.take(sizes)

    def bits(counts: Array) -> Array:
        return (whole - _N_LOG_N.take(counts).sum(axis=1, keepdims=True)) // sizes

    greens = _N_LOG_N.take(tallies.green_from).reshape(len(sizes), len(DIRECTIONS), -1).sum(axis=2)
    digs = (whole - greens - _N_LOG_N.take(sizes - tallies.green)) // sizes
    walls = whole - _N_LOG_N.take(tallies.passages) - _N_LOG_N.take(sizes - tallies.passages)
    return [
        digs,
        digs.max(axis=1, keepdims=True),
        bits(tallies.piece),
        bits(tallies.pawn_in_way + tallies.pawn_aside),
        bits(routes),
        (walls // sizes).sum(axis=1, keepdims=True),
        _N_LOG_N[SAMPLE_SIZE] // SAMPLE_SIZE - whole // sizes,  # a small branch looks too sure
    ]


def _route_tallies(paths: Array, rows: Array, members: Array) -> Array:
    hashed = paths * _ROUTE_MIXER >> 16 - _ROUTE_BITS
    bins = hashed.take(rows, axis=0) + (np.arange(len(rows)) << _ROUTE_BITS)[:, None]
    return np.bincount(bins[members], minlength=len(rows) << _ROUTE_BITS).reshape(len(rows), -1)


def _totals(groups: Array, amounts: Array, rows: Array) -> Array:
    """[branch, group, amount]. Floats are exact here: any sum is a whole number below 2**24."""
    by_branch = amounts.swapaxes(0, 1).take(rows, axis=0)
    return (groups.astype(np.float32) @ by_branch.swapaxes(1, 2)).astype(np.int64)


def _counts(facts: Array, rows: Array, members: Array) -> Array:
    """[branch, fact]. Worlds are packed 64 to a word, so that one instruction counts them."""
    words, kept = (np.packbits(flags, axis=-1).view(np.uint64).T for flags in (facts, members))
    return np.bitwise_count(words.take(rows, axis=1) & kept[..., None]).sum(axis=0, dtype=np.int64)


def _split(columns: Array, widths: Sequence) -> list[Array]:
    return [columns[:, start:stop] for start, stop in pairwise([0, *accumulate(widths)])]


@lru_cache(maxsize=8)
def _own_measures(maze: Maze, opponent: str, dig_rule: DigRule) -> Array:
    odds = slide_odds(maze, opponent)
    summed = odds.sum(axis=1)
    narrowness = (4 * ONE // (summed // len(CELLS) + 3)).sum(axis=1, keepdims=True)
    lasting = summed * ONE // (len(CELLS) * SLIDE_ODDS)
    remembering = remembering_odds(maze, opponent, dig_rule)[..., None]
    distances = distances_from(maze, PLAYER_START)
    blocks = _OwnMeasures(
        threat=ONE * own_moves(maze, dig_rule).threats[..., None],
        next_odds=odds[:, None] * ONE // SLIDE_ODDS,
        lasting_odds=lasting[:, None, None],
        narrowness=narrowness[:, None, None],
        odds_after_dig=remembering * (lasting - lasting[:, None, None]) // DIG_ODDS,
        narrowness_after_dig=remembering * (narrowness - narrowness[:, None, None]) // DIG_ODDS,
        pawn_distance=ONE * np.array([[distances.get(cell, 0)] for cell in CELLS]),
        piece_at_home=ONE * (_EACH_CELL == PLAYER_START),
    )
    shape = (len(CELLS),) * 3
    widened = [np.broadcast_to(block, (*shape, block.shape[-1])) for block in blocks]
    return np.concatenate(widened, axis=-1, dtype=np.int16)
