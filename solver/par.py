"""Par: the turns that the solver should need on a layout."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..rules.grid import PAWN_START, PLAYER_START
from ..rules.maze import Layout, Maze
from .forest import forest, routes_to_pawn_start
from .own_grid import CLASSIC
from .prior import CERTAIN
from .values import DRIFT, TURN, solve

_EVENLY = (1, 1, 1, 1)
_LEAST_PRICE = 2  # turns, of not seeing the grid: a straight line undershoots on the easiest mazes


class Terms(NamedTuple):
    """What par is a weighted sum of."""

    constant: float
    drifting_turns: float  # needed with the grid in sight, if the pawn drifts down and left
    wandering_turns: float  # the same if it has no favourite direction
    distance: float  # from A4 to D1
    rarity: float  # in bits: the solver looks for likely mazes first


# From `benchmarks/solver_par.py --fit`.
_WEIGHTS = {
    "classic": Terms(-16.63, 1.97, -0.18, 1.43, 0.72),
    "wanderer": Terms(-20.12, 1.01, 0.74, 0.54, 1.34),
    "stalker": Terms(-23.24, 2.16, -0.13, 0.81, 1.33),
    "hunter": Terms(-17.24, 5.11, -1.86, -2.28, 1.91),
    "warden": Terms(8.15, 4.53, -1.51, -1.44, 0.86),
}


def par(layout: Layout, opponent: str = CLASSIC) -> float:
    """It needs no value table. Raises `InputError` unless the hidden maze is perfect."""
    terms = terms_of(layout.hidden)
    fitted = sum(weight * term for weight, term in zip(_WEIGHTS[opponent], terms, strict=True))
    # Rounded, so that a last bit that differs between platforms never shows.
    return round(max(fitted, terms.drifting_turns + _LEAST_PRICE), 2)


@lru_cache(maxsize=1024)
def terms_of(hidden: Maze) -> Terms:
    tree = forest().tree_of(hidden)
    drifting, wandering = (
        int(solve(np.array([tree]), drift)[0, PLAYER_START, PAWN_START]) / TURN
        for drift in (DRIFT, _EVENLY)
    )
    distance = int(routes_to_pawn_start()[tree, PLAYER_START]).bit_count()
    return Terms(1, drifting, wandering, distance, float(np.log2(CERTAIN / forest().weights[tree])))
