from dataclasses import replace

import pytest

from fossoyeur.common.errors import InputError
from fossoyeur.puzzles.bank import entries
from fossoyeur.puzzles.model import Kind
from fossoyeur.puzzles.plan import engine
from fossoyeur.puzzles.search.position import Status
from fossoyeur.rules.buttons import BUTTONS, Button
from fossoyeur.rules.grid import CELL_NAMES, PAWN_START
from fossoyeur.rules.maze import Maze
from fossoyeur.rules.turns import Positions

from drafts import draft
from plain_search import mirrored, plain_plan

COMB = Maze.parse("MZZPGGGGGGGGRRRR")  # row 1 and every column are open


def on_combs(cells, *graves):
    start = Positions(*map(CELL_NAMES.index, cells.split()))
    edges = {"walls": frozenset(COMB.inner_walls), "passages": COMB.passages}
    graves = frozenset(map(CELL_NAMES.index, graves))
    return replace(draft("plan", 0), own=COMB, start=start, graves=graves, **edges)


def played(puzzle, presses):
    position = engine.start(puzzle)
    for name in presses.split():
        position = position.press(Button.parse(name))
    return position


def test_the_limit_and_first_presses_are_those_of_the_plain_search():
    puzzles = [draft("plan", seed, graves=seed % 2) for seed in range(12)]
    puzzles += [entry.puzzle for entry in entries(Kind.PLAN, 2, "two_grids")[:4]]
    for puzzle in puzzles:
        found = engine.examine(puzzle)
        expected = (found.limit, found.first_presses) if found.limit <= 6 else (None, ())
        assert plain_plan(puzzle, 6) == expected
        if found.limit <= 6:
            blind, _ = plain_plan(puzzle, 6, has_strikes=False)
            assert found.needs_own_grid == (blind < found.limit)


def test_the_pawn_mirrors_each_press():
    position = engine.start(on_combs("B2 C3 B3 C2"))
    for press in BUTTONS:
        assert position.press(press).turns[-1].flash == mirrored(press)


def test_d1_must_wait_for_the_graves():
    puzzle = on_combs("D4 D1 C1 A4", "B1")
    assert played(puzzle, "D4 D2").status is Status.WON
    hasty = played(puzzle, "D2")
    assert hasty.status is Status.TOO_SOON
    assert hasty.refutation().sentence == "D1 comes last, and the grave on B1 was still to be dug."


def test_digging_up_is_a_strike_when_the_pawn_is_above_an_empty_a4():
    struck = played(on_combs("D4 A3 C2 A4", "C1"), "D1")
    assert (struck.status, struck.refutation().reply) == (Status.STRIKE, Button.parse("D3"))
    assert played(on_combs("A4 A3 C2 A4", "C1"), "D1").is_winnable


def test_the_refutation_is_of_the_first_wrong_press():
    position = played(on_combs("D4 D1 C1 A4", "B1"), "D1 D4")
    assert position.status is Status.OUT_OF_PRESSES
    assert (position.refutation().turn, position.hint()) == (1, None)
    with pytest.raises(InputError, match="the puzzle is over"):
        position.press(BUTTONS[0])


def test_a_grave_that_is_dug_in_passing_is_spare():
    found = engine.examine(on_combs("D4 D1 C1 A4", "B1", "C4"))
    assert found.spare_graves == (CELL_NAMES.index("B1"),)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"limit": 9}, "given as 9, but the fewest presses that are sure to win are 2"),
        ({"graves": frozenset({PAWN_START})}, "D1 cannot be one of them"),
        ({"graves": frozenset(range(4, 9))}, "at most 4 graves"),
    ],
)
def test_a_faulty_puzzle_is_refused(change, message):
    puzzle = replace(on_combs("D4 D1 C1 A4", "B1"), **change)
    with pytest.raises(InputError, match=message):
        engine.solve(puzzle)
    assert message in str(engine.examine(puzzle).problem)
