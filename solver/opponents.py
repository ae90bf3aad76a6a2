"""The four honest opponents. Each keeps its own belief about the player's maze.

Share codes replay their choices for ever, so nothing that decides one may change: not the numbers
here, the order of draws, the prior, nor `Worlds.sample`. Add a new level instead.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..rules.buttons import DIGS, SLIDES, Button
from ..rules.chance import Chance
from ..rules.grid import CELLS, PAWN_START, PLAYER_START, Cell
from ..rules.honest import Exchange, OpponentView, refereed
from ..rules.matches import Answer
from ..rules.maze import Maze
from ..rules.turns import slide
from .mazes import BLOCKED, DIGGING, SLIDING, maze_table, routes_to_player_start
from .worlds import SAMPLE_SIZE, HistoryCache, Worlds, all_worlds

_STRIKE_WORTH = 4  # against a dig that tells every pair of mazes apart


@dataclass(frozen=True)
class Level:
    """Any maze stays winnable because a share of the slides is left to chance.

    Without that, a pawn could stand for ever on the way to D1, or for ever beside A4.
    """

    idle_slides: int  # in a hundred
    idle_digs: int
    stride: int = 3  # the longest slide that it makes on purpose
    blocks: bool = False

    @property
    def plans(self) -> bool:
        return self.idle_slides < 100

    def reply(self, view: OpponentView, chance: Chance) -> Button:
        digs = view.press.digs
        if chance.below(100) < (self.idle_digs if digs else self.idle_slides):
            return chance.choice(DIGS if digs else SLIDES)
        known = _knowledge.state_after(view.own, view.seen)
        return chance.choice(
            best_digs(known.worlds) if digs else self._best_slides(known, view.press)
        )

    def _best_slides(self, known: "_Knowledge", press: Button) -> list[Button]:
        slides = [button for button in SLIDES if button.steps <= self.stride]
        if self.blocks:
            slides = _cheapest(slides, _blocking_costs(known, press))
        return _cheapest(slides, attacking_costs(known.worlds, press))


# From the easiest to the hardest.
LEVELS = {
    "wanderer": Level(idle_slides=100, idle_digs=100),
    "stalker": Level(idle_slides=50, idle_digs=50, stride=1),
    "hunter": Level(idle_slides=25, idle_digs=0),
    "warden": Level(idle_slides=30, idle_digs=0, blocks=True),
}


def answer_of(level: str) -> Answer:
    """Its tables are built now, so that no reply has to wait for them."""
    all_worlds()
    if LEVELS[level].plans:
        routes_to_player_start()
    return refereed(LEVELS[level].reply)


class _Knowledge(NamedTuple):
    maze: Maze  # its own, where it sees both pieces
    you: Cell  # the player's piece there
    pawn: Cell
    worlds: Worlds  # what the player's grid may be

    def after(self, exchange: Exchange) -> "_Knowledge":
        press, reply, _ = exchange
        worlds = worlds_after(self.worlds, exchange)
        if press.digs:
            return self._replace(worlds=worlds)
        you = slide(self.maze, self.you, self.pawn, press)
        return _Knowledge(self.maze, you, slide(self.maze, self.pawn, you, reply), worlds)


def worlds_after(worlds: Worlds, exchange: Exchange) -> Worlds:
    """What an opponent takes the player's grid to be, a turn later."""
    press, reply, dug = exchange
    if not press.digs:
        return worlds.after_press(press).after_reply(reply)
    fits = worlds.dug_by_pawn(reply) == (BLOCKED if dug is None else dug)
    # Only another dig rule or an imperfect maze can contradict it. It plays on.
    return worlds.where(fits) if fits.any() else worlds


_knowledge: HistoryCache[Maze, Exchange, _Knowledge] = HistoryCache(
    lambda maze: _Knowledge(maze, PLAYER_START, PAWN_START, all_worlds()), _Knowledge.after
)


def _cheapest(buttons: Sequence[Button], costs: dict[Button, int]) -> list[Button]:
    least = min(costs[button] for button in buttons)
    return [button for button in buttons if costs[button] == least]


def best_digs(worlds: Worlds) -> list[Button]:
    """Those that best combine the chance of a strike with news of the player's maze."""
    trees, you, pawn = worlds.sample
    costs = {}
    for dig, dug in zip(DIGS, maze_table().reached_by_all(trees, pawn, you)[DIGGING], strict=True):
        tally = np.bincount(dug, minlength=len(CELLS)).tolist()
        pairs_alike = sum(count * count for count in tally)
        costs[dig] = pairs_alike - _STRIKE_WORTH * SAMPLE_SIZE * tally[PLAYER_START]
    return _cheapest(DIGS, costs)


def attacking_costs(worlds: Worlds, press: Button | None) -> dict[Button, int]:
    """How far each slide should leave the pawn from a cell that opens onto A4."""
    trees, you, pawn = worlds.sample
    if press is not None:
        you = maze_table().reached(trees, you, pawn, press)
    pawns = maze_table().reached_by_all(trees, pawn, you)[SLIDING]
    distances = np.bitwise_count(routes_to_player_start()[trees, pawns]).astype(np.int64)
    return dict(zip(SLIDES, np.abs(distances - 1).sum(axis=1).tolist(), strict=True))


def _blocking_costs(known: _Knowledge, press: Button) -> dict[Button, int]:
    """The detour through the pawn that each slide leaves, on the player's way to D1."""
    you = slide(known.maze, known.you, known.pawn, press)
    from_player, from_goal = distances_from(known.maze, you), distances_from(known.maze, PAWN_START)
    stops = {button: slide(known.maze, known.pawn, you, button) for button in SLIDES}
    return {button: from_player.get(to, 0) + from_goal[to] for button, to in stops.items()}


@lru_cache(maxsize=128)
def distances_from(maze: Maze, start: Cell) -> dict[Cell, int]:
    distances, queue = {start: 0}, [start]
    for cell in queue:
        for other in maze.exits[cell]:
            if other is not None and other not in distances:
                distances[other] = distances[cell] + 1
                queue.append(other)
    return distances
