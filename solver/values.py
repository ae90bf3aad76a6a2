"""How many turns a player who saw the hidden grid would need, by value iteration.

The pawn is taken to press down or left two times in three. Plain distance would not do: a player
guided by it never steps aside to let the pawn out of a corridor.

The arrays are [mover's row, mover's column, rival's cell, tree]. A slide is then a shift along
one of the first two axes, so a sweep needs no lookups, only masks and 16-bit sums.
"""

from typing import NamedTuple

import numpy as np

from ..rules.grid import CELLS, DIRECTIONS, NEIGHBOURS, PAWN_START, SIDE, Direction
from .mazes import DIGGING, MIRRORED_SLIDES, SLIDING, Array, maze_table, open_run

TURN = 32  # values count in 32nds of a turn
# Each sweep looks a turn further, so this is also the highest value. Over 113 would overflow.
SWEEPS = 80
DRIFT = (1, 1, 2, 2)  # the weight of each direction in the pawn's replies

_BATCH = 256  # mazes solved at a time: few enough for the processor's cache
_LONGEST = SIDE - 1
_NEVER = np.uint16(0xFFFF)

_Part = tuple[slice, slice]


class _Shift(NamedTuple):
    """The slides of one length in one direction."""

    origins: _Part
    ends: _Part
    barred: Array  # `_NEVER` where a wall or the rival is in the way, else 0
    weight: Array  # of the pawn's replies that end exactly there


def solve(trees: Array, drift: tuple[int, ...] = DRIFT) -> Array:
    """[tree, piece, pawn]: the turns still needed after a slide, with the pawn about to reply."""
    sights = maze_table().sights[trees].T
    rooms = [_room(sights, direction) for direction in DIRECTIONS]
    shifts = [
        _shift(room, direction, length, drift[direction])
        for direction, room in zip(DIRECTIONS, rooms, strict=True)
        for length in range(1, SIDE)
    ]
    staying = np.zeros(rooms[0].shape, np.uint16)  # the weight of the replies that go nowhere
    for room, odds in zip(rooms, drift, strict=True):
        staying += (room == 0) * np.uint16(odds * _LONGEST)
    cannot_stay = (staying == 0) * _NEVER
    unless_won = ~_can_win(rooms) * _NEVER
    replies = sum(drift) * _LONGEST

    values = np.zeros_like(staying)
    for _ in range(SWEEPS):
        before_press = (_best_slide(values, shifts, cannot_stay) & unless_won) + TURN
        total = _sum_of_replies(_swap_movers(before_press), shifts, staying)
        values = _swap_movers((total + replies // 2) // replies)
    return values.reshape(len(CELLS), len(CELLS), -1).transpose(2, 0, 1)


def solve_against_mirror(trees: Array) -> Array:
    """[tree, piece, pawn]: the fewest presses that win against the mirror, or `SWEEPS` if none."""
    table, pairs = maze_table(), len(CELLS) ** 2
    you, pawn = np.indices((len(CELLS), len(CELLS)), np.uint8).reshape(2, -1)
    reached = table.reached_by_all(trees[:, None], you, pawn)
    slid = reached[:, SLIDING]
    pawns = table.reached_by(trees[:, None, None], pawn, slid, MIRRORED_SLIDES[:, None])
    following = np.arange(len(trees))[:, None, None] * pairs + (slid * len(CELLS) + pawns)
    turns = np.where((reached[:, DIGGING] == PAWN_START).any(axis=1), 1, SWEEPS).astype(np.uint8)
    while ((by_sliding := turns.take(following).min(axis=1) + 1) < turns).any():
        np.minimum(turns, by_sliding, out=turns)
    return turns.reshape(len(trees), len(CELLS), len(CELLS))


def in_batches(rows: Array) -> list[Array]:
    return [rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH)]


def _best_slide(values: Array, shifts: list[_Shift], cannot_stay: Array) -> Array:
    best = values | cannot_stay
    for shift in shifts:
        part = best[shift.origins]
        np.minimum(part, values[shift.ends] | shift.barred, out=part)
    return best


def _sum_of_replies(values: Array, shifts: list[_Shift], staying: Array) -> Array:
    total = values * staying
    for shift in shifts:
        part = total[shift.origins]
        part += values[shift.ends] * shift.weight
    return total


def _swap_movers(values: Array) -> Array:
    return values.reshape(len(CELLS), len(CELLS), -1).swapaxes(0, 1).reshape(values.shape)


def _room(sights: Array, direction: Direction) -> Array:
    """How far the mover can go before a wall or the rival."""
    before_rival = np.full((len(CELLS), len(CELLS), 1), _LONGEST, np.uint8)
    for start in CELLS:
        cell, gap = start, 0
        while (cell := NEIGHBOURS[cell][direction]) is not None:
            before_rival[start, cell] = gap
            gap += 1
    run = np.ascontiguousarray(open_run(sights, direction))
    return np.minimum(run[:, None], before_rival).reshape(SIDE, SIDE, len(CELLS), -1)


def _shift(room: Array, direction: Direction, length: int, odds: int) -> _Shift:
    def span(change: int) -> slice:
        return slice(max(0, -change), SIDE - max(0, change))

    across, down = (length * unit for unit in direction.step)
    origins, ends = (span(down), span(across)), (span(-down), span(-across))
    room = room[origins]
    # Longer slides end here too, if this is as far as they can go.
    replies = (room >= length) + (room == length) * np.uint16(_LONGEST - length)
    return _Shift(origins, ends, (room < length) * _NEVER, replies * odds)


def _can_win(rooms: list[Array]) -> Array:
    winning = np.zeros(rooms[0].shape, bool)
    for direction, cell in zip(DIRECTIONS, NEIGHBOURS[PAWN_START], strict=True):
        if cell is not None:
            place = divmod(cell, SIDE)
            winning[place] = rooms[direction.opposite][place] > 0
    return winning
