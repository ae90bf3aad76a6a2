"""Sampled maps that fit the announcements, and walking and shooting in them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ....rules.chance import Chance
from ..deduction.board import Board, board_of, spots
from ..deduction.elimination import Elimination, Layout
from ..deduction.odds import WALLS_IN_TEN, drawn_evenly, likely_layouts
from ..deduction.trail import Trail
from ..maps.checks import NEAREST_START
from ..master.grid import DIRECTIONS, Direction

_WALL_PATTERNS = 127
# Bombs beyond these change no plan, and would slow each one down.
_MOST_BOMBS = 3


class World(NamedTuple):
    """One sampled map. Its sets of cells and edges are bit masks on the `Board`."""

    board: Board
    weight: float
    # By player, the spot of each one whose trail was laid.
    players: dict[int, int]
    open_edges: int
    pillars: int
    arsenals: int
    unvisited: int
    # The cells where the treasure may lie; none while it is carried.
    hiding: int

    def is_open(self, spot: int, way: Direction) -> bool:
        return bool(self.open_edges >> spot + self.board.steps[way] & 1)

    def ray(self, spot: int, way: Direction) -> Iterator[int]:
        yield spot
        while self.is_open(spot, way):
            spot += 2 * self.board.steps[way]
            yield spot

    def in_sight_of(self, cells: int) -> int:
        """The cells on an open line from any of these."""
        seen = cells
        for spot in spots(cells):
            for way in DIRECTIONS:
                for cell in self.ray(spot, way):
                    seen |= 1 << cell
        return seen

    def flood(self, spot: int, bombs: int, refill: int) -> Iterator[int]:
        """The cells within reach on arriving at `spot`, one turn later, and so on."""
        spread, edges = self.board.spread, self.board.edges
        # At each index, the cells that can be reached with that many bombs left.
        levels = [(left <= bombs) << spot for left in range(min(refill, _MOST_BOMBS) + 1)]
        earlier = [0] * len(levels)
        while True:
            yield levels[0]
            stocked = levels[0] & self.arsenals
            blasted = spread(stocked, edges) if stocked and refill else 0
            later = levels.copy()
            for left in reversed(range(len(levels))):
                # Whoever has just entered a pillar sits out a turn.
                free = levels[left] & ~self.pillars | earlier[left] | stocked
                later[left] |= spread(free, self.open_edges) | blasted
                blasted = spread(free, edges) if left else 0
            if later == levels == earlier:
                return
            earlier, levels = levels, later


def sample_worlds(
    elimination: Elimination, trails: list[Trail], count: int, chance: Chance
) -> list[World]:
    layouts = likely_layouts(elimination, trails, chance)
    patterns = _wall_patterns(elimination.knowledge.board.size)
    first = chance.below(len(patterns))
    return [
        _completed(elimination, layouts[index][0], patterns[(first + number) % len(patterns)])
        for number, index in enumerate(drawn_evenly(layouts, count, chance))
    ]


@cache
def _wall_patterns(size: int) -> list[int]:
    """Random walls, drawn once: drawing them for each world would take most of the time."""
    chance, edges = Chance("wall patterns", size), list(spots(board_of(size).inner_edges))
    return [
        sum(1 << edge for edge in edges if chance.below(10) < WALLS_IN_TEN)
        for _ in range(_WALL_PATTERNS)
    ]


def _completed(elimination: Elimination, layout: Layout, guessed_walls: int) -> World:
    knowledge = elimination.knowledge
    board = knowledge.board
    walls = layout.walls | guessed_walls & ~(layout.crossed | layout.shot_through)
    for blocker in layout.blockers:
        if not blocker & walls:
            walls |= blocker & -blocker
    breached = layout.crossed | layout.bombed | layout.shot_through
    hiding, weight = _hiding(elimination, layout, board.inner_edges & ~walls)
    return World(
        board=board,
        weight=weight,
        players={
            player: layout.starts[trail] + trail.here
            for player, trail in knowledge.current.items()
            if trail in layout.starts
        },
        open_edges=board.edges & (breached | ~(walls | board.outer_wall)),
        pillars=layout.pillars,
        arsenals=layout.arsenals,
        unvisited=board.inside & ~(layout.plain | layout.pillars | layout.arsenals),
        hiding=hiding,
    )


def _hiding(elimination: Elimination, layout: Layout, first_open: int) -> tuple[int, float]:
    """Where the treasure may lie, and the world's weight.

    A generated map keeps the treasure away from the starts, so a world in which few cells are far
    enough from them is unlikely.
    """
    knowledge = elimination.knowledge
    if not knowledge.is_treasure_untouched:
        place = knowledge.dropped_at
        is_laid = place is not None and place.trail in layout.starts
        return (1 << layout.starts[place.trail] + place.offset if place and is_laid else 0), 1.0
    unsearched = elimination.hiding_places() & ~layout.searched
    if not knowledge.briefing.is_generated:
        return unsearched, 1.0
    near = 0
    for trail in knowledge.trails[: len(knowledge.briefing.names)]:
        near |= 1 << layout.starts[trail] if trail in layout.starts else 0
    for _ in range(NEAREST_START - 1):
        near |= knowledge.board.spread(near & ~layout.pillars, first_open)
    far = unsearched & ~near
    # A guessed gap may be a wall after all, so the world keeps a little weight.
    return far or unsearched, (far.bit_count() or 0.05) / unsearched.bit_count()
