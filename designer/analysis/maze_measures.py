"""Every perfect maze, with the measures that a designer can ask for."""

from functools import cached_property

import numpy as np

from ...rules.colours import COLOURS
from ...rules.grid import DIRECTIONS, EDGES, PAWN_START, PLAYER_START, Edge
from ...solver.mazes import (
    Array,
    Symmetry,
    built_once,
    maze_table,
    open_run,
    routes_to_pawn_start,
    transformed,
)
from ...solver.par import pars
from ..squares import Squares

# The highest par of each difficulty but the last. Each takes about a fifth of the mazes dealt.
PAR_LIMITS = (12, 16, 21, 28)


def _letters_by_openings() -> Array:
    letters = np.zeros(1 << len(DIRECTIONS), np.uint8)
    for colour in COLOURS:
        letters[sum(1 << way for way in DIRECTIONS if way not in colour.walls)] = ord(colour.letter)
    return letters


class MazeMeasures:
    """Each array has a row for each tree of the forest, and is made when first asked for."""

    def __init__(self) -> None:
        self.masks = maze_table().masks
        self.weights = maze_table().weights
        sights = maze_table().sights
        self._openings = np.zeros(sights.shape, np.uint8)
        for way in DIRECTIONS:
            self._openings |= (open_run(sights, way) > 0).view(np.uint8) << int(way)
        self.letters = _letters_by_openings()[self._openings]  # [tree, cell]

    def __len__(self) -> int:
        return len(self.masks)

    def warm_up(self) -> None:
        """Work out every array now, so that no later call has to wait."""
        for name, member in vars(MazeMeasures).items():
            if isinstance(member, cached_property):
                getattr(self, name)

    def squares(self, trees: Array) -> list[Squares]:
        return [each.decode() for each in self._spellings[trees].tolist()]

    def trees(self, grids: list[Squares]) -> Array:
        """For grids that are perfect mazes."""
        wanted = np.array([squares.encode() for squares in grids], self._spellings.dtype)
        order, sorted_spellings = self._alphabetical
        return order[np.searchsorted(sorted_spellings, wanted)]

    def has_passage(self, edge: Edge) -> Array:
        return self.masks >> EDGES.index(edge) & 1 == 1

    def images(self, symmetry: Symmetry) -> Array:
        """The tree that each becomes when it is turned or mirrored."""
        return np.searchsorted(self.masks, transformed(self.masks, symmetry))

    @cached_property
    def length(self) -> Array:
        return np.bitwise_count(routes_to_pawn_start()[:, PLAYER_START])

    @cached_property
    def exits(self) -> Array:
        """[tree, cell]"""
        return np.bitwise_count(self._openings)

    @cached_property
    def dead_ends(self) -> Array:
        return (self.exits == 1).sum(axis=1)

    @cached_property
    def junctions(self) -> Array:
        return (self.exits > 2).sum(axis=1)

    @cached_property
    def winnable(self) -> Array:
        return (self.junctions > 0) | (self.exits[:, PAWN_START] > 1)

    @cached_property
    def par(self) -> Array:
        """Of a layout with this hidden maze, as the game shows it."""
        return pars(np.arange(len(self))).round().astype(int)

    @cached_property
    def difficulty(self) -> Array:
        return 1 + np.searchsorted(PAR_LIMITS, self.par)

    @cached_property
    def numbers(self) -> Array:
        """As `maze_number` gives them: the rank, when the first edge counts for most."""
        reversed_masks = np.zeros_like(self.masks)
        for bit in range(len(EDGES)):
            reversed_masks = reversed_masks << 1 | self.masks >> bit & 1
        return np.argsort(np.argsort(reversed_masks))

    @property
    def _spellings(self) -> Array:
        return self.letters.view(f"S{self.letters.shape[1]}").ravel()

    @cached_property
    def _alphabetical(self) -> tuple[Array, Array]:
        order = np.argsort(self._spellings)
        return order, self._spellings[order]


@built_once
def maze_measures() -> MazeMeasures:
    return MazeMeasures()
