"""Par: the turns that the solver should need on a layout."""

import zlib
from typing import NamedTuple

import numpy as np

from ..common.assets import asset_path
from ..rules.grid import EDGES, PAWN_START, PLAYER_START, Cell, column_and_row
from ..rules.maze import Layout
from .mazes import CERTAIN, Array, built_once, maze_table, routes_to_pawn_start
from .mirror import MIRROR_OPPONENT
from .own_grid import CLASSIC
from .values import DRIFT, TURN, in_batches, solve, solve_against_mirror

# `sighted_turns` for every maze, which takes too long to work out on each machine.
TABLE_PATH = asset_path("tables", "sighted_turns.bin")
TABLE_TYPE = np.dtype("<u2")

_EVENLY = (1, 1, 1, 1)
_LEAST_PRICE = 2  # turns, of not seeing the grid: a straight line undershoots on the easiest mazes


class Terms(NamedTuple):
    """What par is a weighted sum of, as one number for each maze."""

    drifting_turns: Array  # needed with the grid in sight, if the pawn drifts down and left
    wandering_turns: Array  # the same if it has no favourite direction
    distance: Array  # from A4 to D1
    rarity: Array  # in bits: the solver looks for likely mazes first
    early_choice: Array  # how far the passages crowd towards A4, where each is a way to go wrong


# A constant, then a weight for each term. From `benchmarks/solver_par.py --fit`.
_WEIGHTS = {
    "classic": (-10.54, 1.8, -0.35, 1.7, 0.49, 1.25),
    "wanderer": (-20.12, 1.01, 0.74, 0.54, 1.34, 0),
    "stalker": (-23.24, 2.16, -0.13, 0.81, 1.33, 0),
    "hunter": (-17.24, 5.11, -1.86, -2.28, 1.91, 0),
    "warden": (8.15, 4.53, -1.51, -1.44, 0.86, 0),
    "mirror": (-2.25, 3.22, 0, 0, 0, 0),
}


def par(layout: Layout, opponent: str = CLASSIC) -> float:
    """It needs no value table. Raises `InputError` unless the hidden maze is perfect."""
    return float(pars(np.array([maze_table().tree_of(layout.hidden)]), opponent)[0])


def pars(trees: Array, opponent: str = CLASSIC) -> Array:
    terms = terms_of(trees, opponent)
    constant, *weights = _WEIGHTS[opponent]
    fitted = constant + sum(weight * term for weight, term in zip(weights, terms, strict=True))
    # Rounded, so that a last bit that differs between platforms never shows.
    return np.maximum(fitted, terms.drifting_turns + _LEAST_PRICE).round(2)


def terms_of(trees: Array, opponent: str = CLASSIC) -> Terms:
    drifting, wandering = stored_turns()[:, trees] / TURN
    if opponent == MIRROR_OPPONENT:
        # Its pawn neither drifts nor wanders, so both terms are the presses of the shortest win.
        solved = map(solve_against_mirror, in_batches(trees))
        shortest = [each[:, PLAYER_START, PAWN_START] for each in solved]
        drifting = wandering = np.concatenate(shortest).astype(float)
    masks = maze_table().masks[trees]
    leanings = (sum(map(_lean_to_start, edge)) / 2 for edge in EDGES)
    return Terms(
        drifting,
        wandering,
        distance=np.bitwise_count(routes_to_pawn_start()[trees, PLAYER_START]).astype(int),
        rarity=np.log2(CERTAIN / maze_table().weights[trees]),
        early_choice=np.sum([lean * (masks >> bit & 1) for bit, lean in enumerate(leanings)], 0),
    )


def sighted_turns(trees: Array) -> Array:
    """[drifting or wandering, tree]: the value of the opening position."""
    return np.stack([solve(trees, odds)[:, PLAYER_START, PAWN_START] for odds in (DRIFT, _EVENLY)])


@built_once
def stored_turns() -> Array:
    """`sighted_turns` of every maze."""
    with open(TABLE_PATH, "rb") as file:
        return np.frombuffer(zlib.decompress(file.read()), TABLE_TYPE).reshape(2, -1)


def _lean_to_start(cell: Cell) -> int:
    """From -3 on D1 to 3 on A4."""
    column, row = column_and_row(cell)
    return row - column
