"""Searching every layout for those that fit some constraints: how many, which, or why none."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ...common.errors import InputError
from ...common.language import tr
from ...rules.chance import Chance
from ...solver.mazes import MIRROR, Array, symmetry_of
from ..choices import TURNINGS
from ..layouts import HIDDEN, OWN, Design
from ..squares import Squares, is_perfect
from .constraints import Constraint
from .maze_measures import maze_measures

_MEASURES = ("difficulty", "length", "dead_ends", "junctions")
_SYMMETRIES = {
    "same": symmetry_of(swap=False, flip_columns=False, flip_rows=False),
    "left-right": symmetry_of(swap=False, flip_columns=True, flip_rows=False),
    "top-bottom": symmetry_of(swap=False, flip_columns=False, flip_rows=True),
    "half-turn": symmetry_of(swap=False, flip_columns=True, flip_rows=True),
    "diagonal": MIRROR,
}


class FittingLayouts:
    """The layouts that fit. Each is a perfect maze beside a perfect maze that can be won."""

    def __init__(self, constraints: Sequence[Constraint]) -> None:
        self._constraints = constraints
        fitting = {
            OWN: np.ones(len(maze_measures()), bool),
            HIDDEN: maze_measures().winnable.copy(),
        }
        self._twins: Array | None = None  # the own maze that goes with each hidden one
        for constraint in constraints:
            if constraint.name != "twins":
                fitting[constraint.grid] &= _fits(constraint.name, constraint.value)
            elif self._twins is None:
                self._twins = _images(constraint.value)
            else:
                fitting[HIDDEN] &= self._twins == _images(constraint.value)
        if self._twins is None:
            self.trees = {grid: np.flatnonzero(fits) for grid, fits in fitting.items()}
        else:
            hidden = np.flatnonzero(fitting[HIDDEN] & fitting[OWN][self._twins])
            self.trees = {OWN: self._twins[hidden], HIDDEN: hidden}

    def __len__(self) -> int:
        own_choices = len(self.trees[OWN]) if self._twins is None else 1
        return own_choices * len(self.trees[HIDDEN])

    def draw(self, count: int, seed: int | str) -> list[Design]:
        """That many different layouts, or all if there are fewer. Raises `InputError` if none.

        No maze comes twice while one that fits is unused, and a longer run extends a shorter.
        """
        if not self:
            raise self.clash_error()
        places = np.arange(min(count, len(self)))
        hidden = _shuffled(self.trees[HIDDEN], Chance("design", seed, HIDDEN))
        own = _shuffled(self.trees[OWN], Chance("design", seed, OWN))
        # Each list starts again at its end. Before a pair would repeat, one list skips a place.
        slips = places // math.lcm(len(own), len(hidden))
        hidden = hidden[places % len(hidden)]
        own = own[(places + slips) % len(own)] if self._twins is None else self._twins[hidden]
        return list(map(Design, maze_measures().squares(own), maze_measures().squares(hidden)))

    def pick(self, grid: str, chance: Chance, *, other_than: Squares) -> Squares | None:
        """One maze for the grid, as the game would deal it. None if no other fits."""
        trees = self.trees[grid]
        if is_perfect(other_than):
            trees = trees[trees != maze_measures().trees([other_than])[0]]
        if len(trees) == 0:
            return None
        running = maze_measures().weights[trees].cumsum()
        place = np.searchsorted(running, chance.below(int(running[-1])), side="right")
        return maze_measures().squares(trees[[place]])[0]

    def clash(self) -> list[Constraint]:
        """Constraints that no layout meets together, none of which could be left out."""
        needed = list(self._constraints)
        for constraint in self._constraints:
            others = [each for each in needed if each != constraint]
            if not FittingLayouts(others):
                needed = others
        return needed

    def clash_error(self) -> InputError:
        clash = self.clash()
        key = "design.error.impossible" if len(clash) == 1 else "design.error.clash"
        return InputError(key, constraints=", ".join(map(str, clash)), hint=_way_out(clash))


def _way_out(clash: Sequence[Constraint]) -> str:
    """The values that a measure in the clash could have beside the others."""
    measure = next((each for each in reversed(clash) if each.name in _MEASURES), None)
    if measure is None:
        return ""
    trees = FittingLayouts([each for each in clash if each != measure]).trees[measure.grid]
    values = ", ".join(map(str, np.unique(getattr(maze_measures(), measure.name)[trees])))
    instead = str(measure._replace(text="")).rstrip()
    return " " + tr("design.error.instead", flag=instead.rstrip(":"), values=values)


@lru_cache(maxsize=256)
def _fits(name: str, value: object) -> Array:
    mazes = maze_measures()
    match name, value:
        case _, range() as allowed:
            measure = getattr(mazes, name)
            return (measure >= allowed.start) & (measure < allowed.stop)
        case "wall" | "passage", (int(first), int(second)):
            return mazes.has_passage((first, second)) == (name == "passage")
        case "require" | "forbid", str(letter):
            return (mazes.letters == ord(letter)).any(axis=1) == (name == "require")
        case "square", (int(cell), str(letter)):
            return mazes.letters[:, cell] == ord(letter)
        case "symmetry", str(word):
            turnings = (word,) if word in TURNINGS else TURNINGS
            kept = [_images(each) == np.arange(len(mazes)) for each in turnings]
            return np.any(kept, axis=0) == (word != "none")
        case _:
            return np.arange(len(mazes)) == mazes.trees([str(value)])[0]


@lru_cache(maxsize=len(_SYMMETRIES))
def _images(turning: str) -> Array:
    return maze_measures().images(_SYMMETRIES[turning])


def _shuffled(trees: Array, chance: Chance) -> Array:
    """A maze that the game deals twice as often is about twice as likely to come first.

    The tickets are a hash in whole numbers, since numpy's own generators may change.
    """
    tickets = (trees.astype(np.uint64) + np.uint64(chance.below(2**53))) * _STRIDE
    for shift, factor in _MIXING:
        tickets = (tickets ^ tickets >> np.uint64(shift)) * np.uint64(factor)
    weights = maze_measures().weights[trees].astype(np.uint64)
    return trees[np.argsort(tickets // weights, kind="stable")]


# The constants of the SplitMix64 hash.
_STRIDE = np.uint64(0x9E3779B97F4A7C15)
_MIXING = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB))
