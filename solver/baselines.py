"""Simple players to measure against: a careful newcomer, and cycles that never look.

They need no numpy. Each is an ordinary `Player`.
"""

from collections.abc import Sequence

from ..rules.buttons import DIGS, SLIDES, Button
from ..rules.chance import Chance
from ..rules.grid import (
    DIRECTIONS,
    NEIGHBOURS,
    PAWN_START,
    PLAYER_START,
    Cell,
    Direction,
    Edge,
    edge_between,
)
from ..rules.matches import Player
from ..rules.maze import Maze
from ..rules.rounds import PlayerView
from ..rules.turns import Observation, is_threat, slide

_STEPS = {button.direction: button for button in SLIDES if button.steps == 1}


def blind_cycle(steps: str) -> Player:
    """Repeats steps such as `A1/B1 C2 D1`, where `/` parts the buttons to pick from at random."""
    cycle = [[Button.parse(name) for name in step.split("/")] for step in steps.split()]

    def press(view: PlayerView, chance: Chance) -> Button:
        return chance.choice(cycle[len(view.seen) % len(cycle)])

    return press


# The first wins most often in a long game, since backing off lets the pawn out of the way.
BLIND_CYCLES = {
    "back_off": blind_cycle("A3/B3/C3/A4/B4/C4 A1/B1/C1 A2/B2/C2 D1 D2"),
    "any_length": blind_cycle("A1/B1/C1 A2/B2/C2 D1 D2"),
    "long": blind_cycle("C1 C2 D1 D2"),
    "short": blind_cycle("A1 A2 D1 D2"),
}


class CarefulPlayer:
    """Digs towards D1, steps where it is green, maps the walls, and backs off when stuck.

    It does not follow the pawn on the hidden grid, so it can take the pawn for a wall. It never
    digs under threat, unless it ignores the own grid. It keeps notes, so it plays one round at a
    time, from the first turn.
    """

    def __init__(self, ignores_own_grid: bool = False) -> None:
        self._ignores_own_grid = ignores_own_grid
        self._start_round()

    def __call__(self, view: PlayerView, chance: Chance) -> Button:
        if view.seen:
            self._follow_own_grid(view.own, view.seen[-1])
            self._map_hidden_grid(view.seen[-1])
        else:
            self._start_round()
        press = self._plan.pop() if self._plan else self._next_press(chance)
        if press.digs and not self._ignores_own_grid and is_threat(view.own, self._you, self._pawn):
            return self._waiting_slide(chance)
        return press

    def _start_round(self) -> None:
        self._you, self._pawn = PLAYER_START, PAWN_START  # on the own grid
        self._cell = PLAYER_START  # where it takes its piece to be on the hidden grid
        self._walls: set[Edge] = set()
        self._passages: set[Edge] = set()
        self._plan: list[Button] = []

    def _follow_own_grid(self, own: Maze, seen: Observation) -> None:
        if seen.flash is not None and not seen.press.digs:
            self._you = slide(own, self._you, self._pawn, seen.press)
            self._pawn = slide(own, self._pawn, self._you, seen.flash)

    def _map_hidden_grid(self, seen: Observation) -> None:
        way = seen.press.direction
        ahead = NEIGHBOURS[self._cell][way]
        if not seen.press.digs:
            if ahead is not None and edge_between(self._cell, ahead) in self._passages:
                self._cell = ahead
        elif seen.dug is not None:
            self._cell = seen.dug - way.offset
            self._passages.add(edge_between(self._cell, seen.dug))
            self._walls -= self._passages
            self._plan = [_STEPS[way]]
        elif ahead is not None:
            self._walls.add(edge_between(self._cell, ahead))

    def _next_press(self, chance: Chance) -> Button:
        distances = self._distances()
        ways = {way: distances[to] for way, to in self._ways(self._cell) if to in distances}
        if not ways:
            return self._back_off(chance)
        least = min(ways.values())
        return DIGS[chance.choice([way for way in ways if ways[way] == least])]

    def _back_off(self, chance: Chance) -> Button:
        """Some wall on the map must be the pawn, so forget the doubtful ones and make room."""
        doubtful = self._walls & self._passages
        self._walls -= doubtful or {wall for wall in sorted(self._walls) if chance.below(2)}
        known = self._known_ways() or DIRECTIONS
        self._plan = [_STEPS[chance.choice(DIRECTIONS)] for _ in range(chance.below(3))]
        return _STEPS[chance.choice(known)]

    def _waiting_slide(self, chance: Chance) -> Button:
        """A slide into what looks like a wall, if there is one."""
        open_ways = [way for way, _ in self._ways(self._cell)]
        shut = [way for way in DIRECTIONS if way not in open_ways]
        return _STEPS[chance.choice(shut or DIRECTIONS)]

    def _ways(self, cell: Cell) -> list[tuple[Direction, Cell]]:
        return [
            (way, to)
            for way, to in zip(DIRECTIONS, NEIGHBOURS[cell], strict=True)
            if to is not None and edge_between(cell, to) not in self._walls
        ]

    def _known_ways(self) -> Sequence[Direction]:
        here = self._cell
        return [way for way, to in self._ways(here) if edge_between(here, to) in self._passages]

    def _distances(self) -> dict[Cell, int]:
        """From D1, taking every edge to be open unless it is mapped as a wall."""
        distances, queue = {PAWN_START: 0}, [PAWN_START]
        for cell in queue:
            for _, other in self._ways(cell):
                if other not in distances:
                    distances[other] = distances[cell] + 1
                    queue.append(other)
        return distances
