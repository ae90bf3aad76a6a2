from collections import Counter
from functools import cache

import numpy as np
import pytest

from fossoyeur.rules.buttons import DIGS, SLIDES
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.formats.maze_numbers import PERFECT_MAZES
from fossoyeur.rules.generator import grow_maze
from fossoyeur.rules.grid import CELLS, NEIGHBOURS, PAWN_START, PLAYER_START
from fossoyeur.rules.turns import dig, slide
from fossoyeur.solver.mazes import (
    BLOCKED,
    CERTAIN,
    PRESSES,
    maze_table,
    routes_to_pawn_start,
    routes_to_player_start,
)
from fossoyeur.solver.values import DRIFT, SWEEPS, TURN, solve

SOME_TREES = range(17, PERFECT_MAZES, 2503)
PAIRS = [(mover, rival) for mover in CELLS for rival in CELLS if mover != rival]


def test_the_forest_holds_every_perfect_maze_once():
    assert len(np.unique(maze_table().masks)) == len(maze_table().masks) == PERFECT_MAZES
    for tree in SOME_TREES:
        assert maze_table().tree_of(maze_table().maze_of(tree)) == tree
    assert maze_table().weights.sum() / CERTAIN == pytest.approx(1, abs=1e-7)


@pytest.mark.parametrize("tree", SOME_TREES[::8])
def test_a_mazes_weight_is_the_sum_over_its_growth_orders(tree):
    exits = maze_table().maze_of(tree).exits

    @cache
    def chance_to_finish(reached):
        rooms = {cell: set(NEIGHBOURS[cell]) - reached - {None} for cell in reached}
        rooms = {cell: room for cell, room in rooms.items() if room}
        if not rooms:
            return 1
        return sum(
            chance_to_finish(reached | {other}) / len(rooms) / len(room)
            for cell, room in rooms.items()
            for other in room.intersection(exits[cell])
        )

    exact = sum(chance_to_finish(frozenset({cell})) for cell in CELLS) / len(CELLS)
    assert maze_table().weights[tree] / CERTAIN == pytest.approx(exact, rel=1e-4)


def test_the_generator_deals_mazes_as_the_prior_weighs_them():
    groups, dealt, chance = 20, 4000, Chance("prior")
    order = np.argsort(maze_table().weights, kind="stable")
    group_of = np.empty(PERFECT_MAZES, int)
    group_of[order] = maze_table().weights[order].cumsum() * groups // CERTAIN
    counts = Counter(group_of[maze_table().tree_of(grow_maze(chance))] for _ in range(dealt))
    expected = dealt / groups
    chi_square = sum((counts[group] - expected) ** 2 / expected for group in range(groups))
    assert chi_square < 43.8  # passed 999 times in 1,000


def test_presses_on_arrays_agree_with_the_plain_rules():
    movers, rivals = np.array(PAIRS, np.uint8).T
    for tree in SOME_TREES:
        maze, trees = maze_table().maze_of(tree), np.full(len(PAIRS), tree)
        together = maze_table().reached_by_all(trees, movers, rivals)
        for button, row in zip(PRESSES, together, strict=True):
            plain = [(dig if button.digs else slide)(maze, *pair, button) for pair in PAIRS]
            expected = [BLOCKED if cell is None else cell for cell in plain]
            assert row.tolist() == expected
            assert maze_table().reached(trees, movers, rivals, button).tolist() == expected


@pytest.mark.parametrize(
    ("routes", "goal"), [(routes_to_pawn_start, PAWN_START), (routes_to_player_start, PLAYER_START)]
)
def test_a_route_is_a_step_and_then_the_next_cells_route(routes, goal):
    for tree in SOME_TREES:
        exits, route = maze_table().maze_of(tree).exits, routes()[tree].tolist()
        assert route[goal] == 0
        for cell in set(CELLS) - {goal}:
            assert route[cell] in [route[to] | 1 << to for to in exits[cell] if to is not None]
            assert not route[cell] >> cell & 1


@pytest.mark.parametrize("tree", SOME_TREES[::14])
def test_values_agree_with_value_iteration_by_the_plain_rules(tree):
    maze = maze_table().maze_of(tree)
    stops = {pair: [slide(maze, *pair, button) for button in SLIDES] for pair in PAIRS}
    winning = {pair for pair in PAIRS if any(dig(maze, *pair, d) == PAWN_START for d in DIGS)}
    odds = [DRIFT[button.direction] for button in SLIDES]
    values = dict.fromkeys(PAIRS, 0)
    for _ in range(SWEEPS):
        before = {
            (you, pawn): min(values[to, pawn] for to in stops[you, pawn]) for you, pawn in PAIRS
        }
        before |= dict.fromkeys(winning, 0)
        for you, pawn in PAIRS:
            total = sum(n * before[you, to] for n, to in zip(odds, stops[pawn, you], strict=True))
            values[you, pawn] = TURN + (total + sum(odds) // 2) // sum(odds)
    solved = solve(np.array([tree]))[0]
    assert {pair: solved[pair] for pair in PAIRS} == values
