"""Players to measure the solver against: one that sees everything, and two like people."""

import numpy as np

from fossoyeur.rules.buttons import DIGS, SLIDES, Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.grid import (
    CELLS,
    DIRECTIONS,
    NEIGHBOURS,
    PAWN_START,
    PLAYER_START,
    Cell,
    Direction,
    Edge,
    edge_between,
)
from fossoyeur.rules.matches import Player
from fossoyeur.rules.maze import Layout
from fossoyeur.rules.rounds import PlayerView
from fossoyeur.rules.turns import DigRule, Observation, Positions, play_turn, slide, wins
from fossoyeur.solver.forest import forest
from fossoyeur.solver.own_grid import OwnGrid
from fossoyeur.solver.tables import value_table

_STEPS = {button.direction: button for button in SLIDES if button.steps == 1}


def all_seeing(layout: Layout) -> Player:
    """Follows the value table of the true hidden maze. It is good, but not proven the best."""
    tree = forest().tree_of(layout.hidden)
    values = value_table().covering(np.array([tree]))[tree].reshape(len(CELLS), -1)
    at = Positions()

    def press(view: PlayerView, chance: Chance) -> Button:
        nonlocal at
        if view.seen:
            at = play_turn(layout, at, view.seen[-1].press, view.seen[-1].flash).after
        winning = [dig for dig in DIGS if wins(layout, at, dig)]
        you, pawn = at.you_hidden, at.pawn_hidden
        costs = {move: values[slide(layout.hidden, you, pawn, move), pawn] for move in SLIDES}
        least = min(costs.values())
        return chance.choice(winning or [move for move in SLIDES if costs[move] == least])

    return press


class HumanLike:
    """Digs towards D1, steps where it is green, maps the walls, and backs off when stuck.

    It does not follow the pawn on the hidden grid, so it can take the pawn for a wall. It finds
    out when its map leaves no way to D1. A careful one never digs under threat. One plays a game.
    """

    def __init__(self, careful: bool) -> None:
        self._careful = careful
        self._grid: OwnGrid | None = None
        self._cell = PLAYER_START  # where it takes its piece to be
        self._walls: set[Edge] = set()
        self._passages: set[Edge] = set()
        self._plan: list[Button] = []

    def __call__(self, view: PlayerView, chance: Chance) -> Button:
        self._grid = self._grid or OwnGrid(view.own, "classic", DigRule.MANUAL)
        if view.seen:
            last = view.seen[-1]
            assert last.flash is not None
            self._grid = self._grid.after(last.press, last.flash)
            self._note(last)
        press = self._plan.pop() if self._plan else self._next_press(chance)
        if press.digs and self._careful and self._grid.threatened:
            return self._marking_time(chance)
        return press

    def _note(self, seen: Observation) -> None:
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
        if self._cell not in distances:
            return self._backing_off(chance)
        ways = {way: distances[to] for way, to in self._ways(self._cell) if to in distances}
        if not ways:
            return self._backing_off(chance)
        least = min(ways.values())
        return DIGS[chance.choice([way for way in ways if ways[way] == least])]

    def _backing_off(self, chance: Chance) -> Button:
        """Some wall on the map must be the pawn: forget the doubtful ones, and make room."""
        doubtful = self._walls & self._passages
        self._walls -= doubtful or {wall for wall in sorted(self._walls) if chance.below(2)}
        known = self._known_ways() or DIRECTIONS
        self._plan = [_STEPS[chance.choice(DIRECTIONS)] for _ in range(chance.below(3))]
        return _STEPS[chance.choice(known)]

    def _marking_time(self, chance: Chance) -> Button:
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

    def _known_ways(self) -> list[Direction]:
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
