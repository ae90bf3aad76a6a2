from itertools import pairwise

import numpy as np
import pytest

from fossoyeur import InputError
from fossoyeur.designer.analysis.checking import FaultKind, check, findings_record
from fossoyeur.designer.analysis.maze_measures import maze_measures
from fossoyeur.designer.layouts import Design
from fossoyeur.designer.squares import is_perfect, squares_of, with_edge, with_side
from fossoyeur.rules.buttons import DIGS, SLIDES
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.colours import COLOUR_BY_LETTER
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.grid import CELLS, DIRECTIONS, EDGES, PAWN_START, PLAYER_START
from fossoyeur.rules.maze import Maze
from fossoyeur.rules.turns import dig, slide

GOOD = Design("AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC")


def kinds(design):
    findings = check(design)
    return [(fault.kind, fault.grid) for fault in (*findings.problems, *findings.warnings)]


def corridor(*cells):
    return squares_of({tuple(sorted(pair)) for pair in pairwise(cells)})


def damaged(chance):
    design = Design.of(deal_layout(chance))
    grids = [design.own, design.hidden]
    for _ in range(1 + chance.below(5)):
        which, wall = chance.below(2), bool(chance.below(2))
        if chance.below(2):
            grids[which] = with_edge(grids[which], chance.choice(EDGES), wall=wall)
        else:
            cell, side = chance.choice(CELLS), chance.choice(DIRECTIONS)
            grids[which] = with_side(grids[which], cell, side, wall=wall)
    return Design(*grids)


def is_playable(design):
    try:
        design.playable()
    except InputError:
        return False
    return True


def can_dig(maze, start, goal):
    """By trying every slide of both pieces."""
    seen = [(start, goal)]
    for digger, other in seen:
        if any(dig(maze, digger, other, button) == goal for button in DIGS):
            return True
        after = {(slide(maze, digger, other, button), other) for button in SLIDES}
        after |= {(digger, slide(maze, other, digger, button)) for button in SLIDES}
        seen += after.difference(seen)
    return False


def test_each_kind_of_problem_is_found_and_named():
    assert kinds(GOOD) == []
    one_sided = with_side(GOOD.own, 0, DIRECTIONS[1], wall=False)
    assert kinds(Design(one_sided, GOOD.hidden)) == [(FaultKind.DISAGREEMENT, "own")]
    open_top = with_side(GOOD.hidden, 0, DIRECTIONS[0], wall=False)
    assert kinds(Design(GOOD.own, open_top)) == [(FaultKind.OPEN_BORDER, "hidden")]
    looped = Design(
        with_edge(GOOD.own, (0, 1), wall=False), with_edge(GOOD.hidden, (0, 4), wall=True)
    )
    loop, shut_in = findings_record(looped, check(looped))["problems"]
    assert (loop["kind"], shut_in["kind"], shut_in["squares"]) == ("loop", "unreachable", ["A1"])
    assert {"A1", "B1"} <= set(loop["squares"])
    assert (len(loop["build"]), len(shut_in["remove"])) == (1, 1)


def test_a_corridor_to_the_goal_is_a_problem_and_one_to_home_is_a_warning():
    to_d1 = corridor(3, 2, 1, 0, 4, 5, 6, 7, 11, 10, 9, 8, 12, 13, 14, 15)
    to_a4 = corridor(12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0)
    assert kinds(Design(GOOD.own, to_d1)) == [(FaultKind.GOAL, "hidden")]
    assert kinds(Design(to_a4, GOOD.hidden)) == [(FaultKind.NO_THREAT, "own")]
    assert (check(Design(GOOD.own, to_d1)).ok, check(Design(to_a4, GOOD.hidden)).ok) == (
        False,
        True,
    )


def test_the_verdict_on_every_corridor_and_on_other_mazes_agrees_with_a_search():
    mazes = maze_measures()
    trees = np.concatenate([np.flatnonzero(mazes.junctions == 0), np.arange(0, len(mazes), 997)])
    for squares in mazes.squares(trees):
        maze, findings = Maze.parse(squares), check(Design(squares, squares))
        assert findings.ok == can_dig(maze, PLAYER_START, PAWN_START), squares
        assert (not findings.warnings) == can_dig(maze, PAWN_START, PLAYER_START), squares


@pytest.mark.parametrize("seed", range(4))
def test_ok_means_playable_and_no_maze_is_nearer_than_the_fix(seed):
    mazes = maze_measures()
    sides = np.zeros(128, np.uint8)
    for letter, colour in COLOUR_BY_LETTER.items():
        sides[ord(letter)] = sum(1 << way for way in colour.walls)
    every = sides[mazes.letters]

    def changes(squares):
        return np.bitwise_count(every ^ sides[list(squares.encode())]).sum(axis=1)

    for attempt in range(15):
        design = damaged(Chance("damage", seed, attempt))
        findings = check(design)
        assert findings.ok == is_playable(design)
        assert is_playable(findings.fixed)
        own, hidden = mazes.trees([findings.fixed.own, findings.fixed.hidden])
        assert changes(design.own)[own] == changes(design.own).min()
        assert changes(design.hidden)[hidden] == changes(design.hidden)[mazes.winnable].min()


def test_the_quick_test_for_a_perfect_maze_agrees_with_the_rules():
    for attempt in range(500):
        squares = damaged(Chance("quick", attempt)).own
        assert is_perfect(squares) == is_playable(Design(squares, GOOD.hidden))
